//! Titles, numbering, columns and exports of other programs: what comes off a list, and what is
//! said of it.

use crate::support::*;

const ANIMALS: [&str; 7] = ["cat", "dog", "horse", "sheep", "rabbit", "mouse", "cow"];
const CLASS: &str =
    "Student ID,First Name,Last Name,Form\n40211,Ann,Lee,3a\n40587,Bo,Kim,3a\n41002,Cy,Roy,3b\n";

fn animals(line: impl Fn(usize, &str) -> String) -> String {
    ANIMALS.iter().enumerate().map(|(n, animal)| line(n, animal) + "\n").collect()
}

#[test]
fn every_kind_of_numbering_is_left_off() {
    let lists = [
        animals(|n, animal| format!("{}.\t{animal}", n + 1)),
        animals(|n, animal| format!("{}. {animal}", n + 11)),
        animals(|n, animal| format!("{}. {animal}", n % 4 + 1)),
        animals(|n, animal| format!("{}. {animal}", n + n / 4 + 1)),
        animals(|n, animal| format!("{}.{animal}", n + 1)),
        animals(|n, animal| format!("({}) {animal}", n + 1)),
        animals(|n, animal| format!("{} - {animal}", n + 1)),
        animals(|n, animal| format!("{}) {animal}", char::from(b'a' + n as u8))),
        animals(|_, animal| format!("•\t{animal}")),
        "Animals\n".to_owned() + &animals(|n, animal| format!("{}. {animal}", n + 1)),
    ];
    for list in lists {
        let (entries, said) = listed("a.txt", &list, "");
        assert_eq!(entries, ANIMALS, "{list}");
        assert_says(&said, &["a.txt", "numbers"]);
    }
}

#[test]
fn numbers_that_are_the_lesson_stay() {
    assert_eq!(listed("a.csv", "1,one\n2,two\n3,three", "").0, ["1|one", "2|two", "3|three"]);
    for kept in [
        ["1.5", "2.5", "3.5"],
        ["1 - 1", "2 - 1", "3 - 1"],
        ["-ing", "-ed", "-ly"],
        ["a.m.", "b.c.", "c.v."],
    ] {
        assert_eq!(listed("a.txt", kept.join("\n"), "").0, kept);
    }
    let places = ["1. gold", "2. silver", "3. bronze"];
    assert_eq!(listed("a.txt", places.join("\n"), "symbols.keep_numbers=true").0, places);
}

#[test]
fn a_title_is_skipped_and_named() {
    let plain = animals(|_, animal| animal.to_owned());
    for top in [
        "Farm animals\n\n",
        "Farm animals:\n",
        "# Farm animals\n",
        "Farm animals\n-----\n",
        "Year 2\nFarm animals\n\n",
    ] {
        let (entries, said) = listed("a.txt", format!("{top}{plain}"), "");
        assert_eq!(entries, ANIMALS, "{top}");
        assert_says(&said, &["a.txt:1", "Farm animals", "as a heading"]);
    }
    assert_eq!(listed("a.txt", plain.replace("rabbit", "Small ones:\nrabbit"), "").0, ANIMALS);
    assert_eq!(
        listed("a.txt", plain.replace('\n', "\n\n"), ""),
        (ANIMALS.map(String::from).to_vec(), String::new())
    );
    assert_eq!(listed("a.txt", format!("hen\n\n{plain}"), "symbols.header=false").0.len(), 8);
}

#[test]
fn a_first_row_that_may_be_a_heading_is_said_to_be_a_symbol() {
    let pairs = animals(|n, animal| format!("{animal};zwierzę{n}"));
    for (name, list) in
        [("a.csv", format!("Angielski;Polski\n{pairs}")), ("a.txt", "Name\nAnn\nBo\nCy".to_owned())]
    {
        assert_says(&listed(name, &list, "").1, &[":1", "as a symbol", "symbols.header = true"]);
        assert_eq!(listed(name, &list, "symbols.header=true").0.len(), list.lines().count() - 1);
    }
}

#[test]
fn a_column_of_row_numbers_is_not_a_form() {
    for list in [
        ",English,French\n0,cat,chat\n1,dog,chien\n2,hen,poule",
        ",a,b\n4,cat,chat\n7,dog,chien\n9,hen,poule",
    ] {
        assert_eq!(listed("a.csv", list, "").0, ["cat|chat", "dog|chien", "hen|poule"]);
    }
}

#[test]
fn a_half_filled_column_gives_pairs_where_it_can() {
    for (name, separator) in [("a.tsv", "\t"), ("a.txt", "\t"), ("a.csv", ","), ("a.csv", ";")] {
        let (entries, said) = listed(name, "cat\tchat\nhen\nowl\nfox".replace('\t', separator), "");
        assert_eq!(entries, ["cat|chat", "hen", "owl", "fox"]);
        assert_says(&said, &[":2", "\"hen\", \"owl\" and \"fox\" have no second form"]);
    }
    assert_eq!(
        listed("a.csv", "yes, please\n2,5\nhen\nowl\nfox", "").0[..2],
        ["yes, please", "2,5"]
    );
}

#[test]
fn quotation_marks_in_plain_text_are_text() {
    let entries = listed("a.txt", "\"Stop\" sign\tpanneau\n5\" nail\tclou\n\"hi\tsalut", "").0;
    assert_eq!(entries, ["\"Stop\" sign|panneau", "5\" nail|clou", "\"hi|salut"]);
}

#[test]
fn ankis_exports_give_their_fields() {
    let notes = "x1\tBasic\tPets\tder Hund&nbsp;\t<div>dog</div>\tnoun\n\
        \"x#2\"\tBasic\tPets\t<b>die</b> Katze[sound:k.mp3]\tcat<br>(pet)\t\n\
        x3\tCloze\tFood\t{{c1::Salz::S}} &amp; Pfeffer\t\"<i class=\"\"a\"\">salt</i>\"\tfood\n";
    let top = "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck \
        column:3\n#tags column:6\n";
    let (entries, said) = listed("a.txt", format!("{top}{notes}"), "");
    assert_eq!(
        (entries, said.as_str()),
        (
            ["der Hund|dog", "die Katze|cat (pet)", "Salz & Pfeffer|salt"]
                .map(String::from)
                .to_vec(),
            ""
        )
    );
    let plain =
        listed("a.txt", "#separator:Pipe\n#html:false\n<b>|bold\n&amp;|and\n<i>|italic", "").0;
    assert_eq!(plain, ["<b>|bold", "&amp;|and", "<i>|italic"]);
}

#[test]
fn columns_are_chosen_by_heading_or_number() {
    let chosen = |columns: &str| {
        listed("a.csv", format!("Form 3\n\n{CLASS}"), &format!("symbols.columns={columns}"))
    };
    assert_eq!(
        chosen("['First Name']"),
        (["Ann", "Bo", "Cy"].map(String::from).to_vec(), String::new())
    );
    assert_eq!(chosen("first name+LAST NAME").0, ["Ann Lee", "Bo Kim", "Cy Roy"]);
    assert_eq!(chosen("['Last Name', 2]").0, ["Lee|Ann", "Kim|Bo", "Roy|Cy"]);
    assert!(chosen("[3, 2, 1]").0.iter().all(|forms| forms.split('|').count() == 3));
    let refused = |columns: &str| {
        refusal(&memory([("a.csv", CLASS)]), &format!("input=a.csv; symbols.columns={columns}"))
    };
    assert_says(&refused("Frist Name"), &["a.csv", "did you mean \"First Name\"?", "4 \"Form\""]);
    assert_says(&refused("[9]"), &["\"9\"", "the columns are"]);
}

#[test]
fn many_columns_get_one_warning_and_a_class_list_an_error() {
    let list = "cat,chat,Katze,pet\ndog,chien,Hund,pet\nhen,poule,Huhn,pet";
    let (entries, said) =
        listed("a.csv", format!("English,French,German,Topic\n{list}"), "symbols.header=true");
    assert_eq!(entries, ["cat|chat", "dog|chien", "hen|poule"]);
    assert_says(
        &said,
        &["1 \"English\", 2 \"French\", 3 \"German\" and 4 \"Topic\"", "symbols.columns"],
    );
    assert_eq!(said.matches("a.csv").count(), 1);
    let headless = CLASS.split_once('\n').unwrap().1;
    for list in [
        CLASS,
        headless,
        "ID,First Name,Last Name\n1,Ann,Lee\n2,Bo,Kim\n3,Cy,Roy",
        "S1041,Ann,Lee\nS1042,Bo,Kim\nS2001,Cy,Roy",
    ] {
        assert_says(
            &refusal(&memory([("a.csv", list)]), "input=a.csv"),
            &["a.csv", "ID numbers", "the columns are", "symbols.columns"],
        );
    }
}

#[test]
fn a_workbooks_cell_gives_the_text_that_it_shows() {
    let shown = [
        "7 × 8|56",
        "a half|50%",
        "a price|$3.50",
        "an agent|007",
        "a day|9 March 2024",
        "three quarters|3/4",
        "salt & łyżka|0.3",
    ];
    let workbooks: [(&str, &[u8]); 3] = [
        ("a.xlsx", include_bytes!("../data/sums.xlsx")),
        ("a.XLS", include_bytes!("../data/sums.xls")),
        ("a.ods", include_bytes!("../data/sums.ods")),
    ];
    for (name, file) in workbooks {
        let (entries, said) = listed(name, file, "");
        assert_eq!(entries, shown, "{name}");
        assert_says(
            &said,
            &[
                "only the sheet \"Sums\" is used, and not \"Notes\"",
                "\"Week 3\" and \"Question, Answer\"",
            ],
        );
        let cut_short = memory([(name, &file[..file.len() / 2])]);
        assert_says(&refusal(&cut_short, &format!("input={name}")), &[name, "damaged"]);
    }
}
