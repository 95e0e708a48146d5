//! Workbooks and other programs' exports are read as they look.

use std::io::{Cursor, Write};

use roundel::{Call, Kind, Project, Request, Session};
use serde_json::{Value, json};

use crate::support::session::{change, json_of, open, store};
use crate::support::*;

const LINKS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PAIRS: [&str; 4] = ["la casa|house", "el perro|dog", "el gato|cat", "el sol|sun"];

type Parts = Vec<(String, String)>;

fn zipped(parts: Parts) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each link is a type and a target, and has the id `r0`, `r1` and so on.
fn links<T: AsRef<str>>(links: impl IntoIterator<Item = (&'static str, T)>) -> String {
    let link = |(n, (kind, target)): (usize, (&str, T))| {
        format!(r#"<Relationship Id="r{n}" Type="{LINKS}/{kind}" Target="{}"/>"#, target.as_ref())
    };
    let all: String = links.into_iter().enumerate().map(link).collect();
    format!("<Relationships>{all}</Relationships>")
}

/// Each sheet is a name and its XML, and each of `others` a type, a path in `xl` and its text.
fn xlsx_parts(sheets: &[(&str, String)], others: &[(&'static str, &str, String)]) -> Parts {
    let mut parts = vec![("_rels/.rels".into(), links([("officeDocument", "xl/workbook.xml")]))];
    let mut targets = Vec::new();
    let mut tabs = String::new();
    for (n, (name, xml)) in sheets.iter().enumerate() {
        tabs += &format!(r#"<sheet name="{name}" sheetId="{}" r:id="r{n}"/>"#, n + 1);
        targets.push(("worksheet", format!("worksheets/{n}.xml")));
        parts.push((format!("xl/worksheets/{n}.xml"), format!("<worksheet>{xml}</worksheet>")));
    }
    for (kind, path, text) in others {
        targets.push((kind, path.to_string()));
        parts.push((format!("xl/{path}"), text.clone()));
    }
    let workbook = format!(r#"<workbook xmlns:r="{LINKS}"><sheets>{tabs}</sheets></workbook>"#);
    parts.push(("xl/workbook.xml".into(), workbook));
    parts.push(("xl/_rels/workbook.xml.rels".into(), links(targets)));
    parts
}

/// Rows with "|" between their cells. One that starts with "~" is hidden, and a cell may be XML.
fn sheet(rows: &[&str]) -> String {
    let cell = |text: &str| match text.starts_with('<') {
        true => text.to_owned(),
        false => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    let row = |row: &&str| {
        let cells: String = row.trim_start_matches('~').split('|').map(cell).collect();
        format!(r#"<row hidden="{}">{cells}</row>"#, u8::from(row.starts_with('~')))
    };
    format!("<sheetData>{}</sheetData>", rows.iter().map(row).collect::<String>())
}

fn xlsx(xml: String) -> Vec<u8> {
    zipped(xlsx_parts(&[("Words", xml)], &[]))
}

fn ods_parts(styles: &str, table: &str) -> Parts {
    let table = format!(r#"<table:table table:name="Words">{table}</table:table>"#);
    vec![("content.xml".into(), format!("<office:document>{styles}{table}</office:document>"))]
}

fn ods_row(attributes: &str, cells: &[&str]) -> String {
    let cell = |it: &&str| format!("<table:table-cell><text:p>{it}</text:p></table:table-cell>");
    let cells: String = cells.iter().map(cell).collect();
    format!("<table:table-row {attributes}>{cells}</table:table-row>")
}

fn preview(name: &str, bytes: impl Into<Vec<u8>>) -> Value {
    preview_in(&mut open(&store(0)), name, bytes)
}

fn preview_in(session: &mut Session, name: &str, bytes: impl Into<Vec<u8>>) -> Value {
    let (name, bytes) = (name.into(), bytes.into());
    let call = Call::List { name, bytes, columns: Vec::new(), header: None, keep_numbers: false };
    json_of(session.answer(&call))
}

/// Checks the command's entries and the studio's, and gives the warnings.
#[track_caller]
fn assert_reads(name: &str, file: impl AsRef<[u8]>, expected: &[&str]) -> String {
    let (entries, said) = listed(name, &file, "");
    assert_eq!(entries, expected, "{said}");
    let rows: Vec<Vec<&str>> = expected.iter().map(|row| row.split('|').collect()).collect();
    assert_eq!(preview(name, file.as_ref())["rows"], json!(rows));
    said
}

#[test]
fn superscripts_and_subscripts_of_an_xlsx_are_kept() {
    let runs = |plain: &str, script: &str, shifted: &str, rest: &str| {
        let font = format!(r#"<rPr><vertAlign val="{script}script"/></rPr>"#);
        format!("<r><t>{plain}</t></r><r>{font}<t>{shifted}</t></r><r><rPr/><t>{rest}</t></r>")
    };
    let inline = |runs: String| format!(r#"<c t="inlineStr"><is>{runs}</is></c>"#);
    let strings = format!("<sst><si><t>x</t></si><si>{}</si></sst>", runs("2", "super", "3", ""));
    let styles = r#"<styleSheet><fonts><font/><font><vertAlign val="superscript"/></font></fonts>
        <cellStyleXfs><xf fontId="0"/></cellStyleXfs>
        <cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs></styleSheet>"#;
    let cells = sheet(&[
        r#"<c t="s"><v>1</v></c>"#,
        &inline(runs("H", "sub", "2", "O")),
        r#"<c s="1"><v>45</v></c>"#,
        &inline(runs("2", "super", "ème", "")),
        &inline(runs("9", "super", "0.5", "")),
    ]);
    let others =
        [("sharedStrings", "sharedStrings.xml", strings), ("styles", "styles.xml", styles.into())];
    let file = zipped(xlsx_parts(&[("Powers", cells)], &others));
    let said = assert_reads("a.xlsx", file, &["2³", "H₂O", "⁴⁵", "2ᵉ\u{300}ᵐᵉ", "9^(0.5)"]);
    assert_says(&said, &["a.xlsx:5", "no raised or lowered form", "sheet \"Powers\""]);
    assert_reads("a.txt", "#html:true\nx<sup>n+1</sup>\nCO<sub>2</sub>\nx", &["xⁿ⁺¹", "CO₂", "x"]);
}

#[test]
fn an_ods_shows_its_scripts_and_only_its_visible_cells() {
    let style = |name: &str, position: &str| {
        let properties = format!(r#"<style:text-properties style:text-position="{position}"/>"#);
        format!(r#"<style:style style:name="{name}">{properties}</style:style>"#)
    };
    let table = [
        r#"<table:table-column/><table:table-column table:visibility="collapse"/>"#.into(),
        ods_row("", &[r#"2<text:span text:style-name="up">3</text:span>"#, "secret"]),
        ods_row(r#"table:visibility="filter" table:number-rows-repeated="2""#, &["old"]),
        ods_row("", &[r#"H<text:span text:style-name="down">2</text:span>O"#]),
        ods_row(r#"table:default-cell-style-name="up""#, &["45"]),
    ];
    let styles = style("up", "super 58%") + &style("down", "-33% 58%");
    let said =
        assert_reads("a.ods", zipped(ods_parts(&styles, &table.concat())), &["2³", "H₂O", "⁴⁵"]);
    assert_says(&said, &["2 hidden rows and 1 hidden column", "sheet \"Words\""]);
}

#[test]
fn an_xls_shows_its_scripts_and_only_its_visible_cells() {
    let words = |words: &[u16]| words.iter().flat_map(|it| it.to_le_bytes()).collect::<Vec<u8>>();
    let record = |kind, data: Vec<u8>| [words(&[kind, data.len() as u16]), data].concat();
    let begin = |kind| record(0x809, words(&[0x600, kind, 0, 0, 0, 0, 0, 0]));
    let font = |script| record(0x31, words(&[200, 0, 0, 400, script, 0, 0, 0]));
    let style = |font| record(0xe0, words(&[font, 0, 0, 0, 0, 0, 0, 0, 0, 0]));
    let cell = |row, column, style, string| record(0xfd, words(&[row, column, style, string, 0]));
    // "H2O" is split between two records, and goes on in UTF-16.
    let strings = [&words(&[4, 0, 4, 0])[..], b"\x03\0\0old\x02\0\0", b"45", b"\x03\0\x08\x02\0H"];
    let rest = [&b"\x012\0O\0"[..], &words(&[1, 5, 2, 0]), b"\x02\0\x08\x01\0", b"23\x01\0\x01\0"];
    let globals = |start: usize| {
        [
            begin(5),
            [0, 1, 0, 0, 2].map(font).concat(),
            [0, 1].map(style).concat(),
            record(0x85, [words(&[start as u16, 0, 0]), b"\x05\0Words".into()].concat()),
            record(0xfc, strings.concat()),
            record(0x3c, rest.concat()),
            record(0xa, Vec::new()),
        ]
        .concat()
    };
    let stream = [
        globals(globals(0).len()),
        begin(0x10),
        record(0x7d, words(&[1, 1, 2000, 0, 1, 0])),
        record(0x208, words(&[1, 0, 1, 255, 0, 0, 0x120, 0])),
        [cell(0, 0, 0, 3), cell(0, 1, 0, 0), cell(1, 0, 0, 0), cell(2, 0, 0, 2)].concat(),
        cell(3, 0, 1, 1),
        record(0x5d, words(&[0x15, 18, 8, 1])),
        record(0xa, Vec::new()),
    ];
    let mut compound = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    compound.create_stream("Workbook").unwrap().write_all(&stream.concat()).unwrap();
    let said = assert_reads("a.xls", compound.into_inner().into_inner(), &["2³", "H₂O", "⁴⁵"]);
    assert_says(&said, &["1 hidden row and 1 hidden column", "pictures of an .xls", "as .xlsx"]);
}

#[test]
fn hidden_rows_and_columns_are_left_out_and_make_no_gap() {
    let rows = ["ship|a", "~cat|b", "~dog|c", "shop|d", "fish|e", "dish|f"];
    let columns = r#"<cols><col min="2" max="3" hidden="1"/></cols>"#;
    let file = xlsx(columns.to_owned() + &sheet(&rows));
    let said = assert_reads("a.xlsx", file, &["ship", "shop", "fish", "dish"]);
    assert_says(&said, &["2 hidden rows and 1 hidden column", "filter", "sheet \"Words\""]);
    let numbered = ["1. ship", "~2. cat", "3. shop", "~4. dog", "5. fish"];
    assert_reads("a.xlsx", xlsx(sheet(&numbered)), &["ship", "shop", "fish"]);
    let all_hidden = memory([("a.xlsx", xlsx(sheet(&["~cat", "~dog", "~hen"])))]);
    assert_says(&refusal(&all_hidden, "input=a.xlsx"), &["3 hidden rows", "unhide"]);
}

const SHAPES: [&str; 3] = ["three", "four", "five"];

fn with_stars(mut parts: Parts, folder: &str) -> Vec<u8> {
    parts.extend((0..4).map(|n| (format!("{folder}/image{n}.svg"), star(n))));
    zipped(parts)
}

fn star_links() -> String {
    links((0..4).map(|n| ("image", format!("../media/image{n}.svg"))))
}

/// Each row has a word in column A, and the picture of its number in column B.
#[track_caller]
fn assert_has_pictures(name: &str, file: Vec<u8>, folder: &str) -> String {
    let shown = preview(name, file.clone());
    let source = memory([(name, file)]);
    let deck = load(&source, &format!("input={name}"));
    let alone = load(&source, &format!("input={name}; symbols.columns=['2']"));
    for (n, word) in SHAPES.into_iter().enumerate() {
        let part = format!("{folder}/image{n}.svg");
        for symbol in [&deck, &alone].map(|deck| &deck.project().symbols()[n]) {
            assert_eq!(symbol.name(), word);
            assert_eq!(symbol.file(), Some(format!("{name}/{part}").as_ref()));
        }
        assert_eq!(shown["rows"][n], json!([word, part]));
        assert_eq!(shown["pictures"][n]["name"], format!("{word}.svg"));
    }
    warnings(&deck)
}

#[test]
fn a_picture_over_a_cell_is_its_entry() {
    let anchor = |n: usize, column: usize, row: usize, offset: usize, height: usize| {
        format!(
            r#"<oneCellAnchor><from><col>{column}</col><colOff>0</colOff><row>{row}</row>
            <rowOff>{offset}</rowOff></from><ext cx="150000" cy="{height}"/>
            <pic><blipFill><blip r:embed="r{n}"/></blipFill></pic></oneCellAnchor>"#
        )
    };
    // One runs on below its cell, one starts just above its cell, and the last is a logo.
    let anchors = [
        anchor(0, 1, 0, 0, 900_000),
        anchor(1, 1, 0, 180_000, 150_000),
        anchor(2, 1, 2, 9_000, 150_000),
        anchor(3, 5, 0, 0, 2_000_000),
    ];
    let mut parts = xlsx_parts(&[("Stars", sheet(&SHAPES))], &[]);
    parts.extend([
        ("xl/worksheets/_rels/0.xml.rels".into(), links([("drawing", "/xl/drawings/d.xml")])),
        ("xl/drawings/d.xml".into(), format!("<wsDr>{}</wsDr>", anchors.concat())),
        ("xl/drawings/_rels/d.xml.rels".into(), star_links()),
    ]);
    let said = assert_has_pictures("a.xlsx", with_stars(parts, "xl/media"), "xl/media");
    assert_says(&said, &["the picture at F1", "not used", "sheet \"Stars\""]);
}

#[test]
fn a_picture_in_a_cell_is_its_entry() {
    let each = |item: &dyn Fn(usize) -> String| (0..3).map(item).collect::<String>();
    let row = |n: usize| format!(r#"{}|<c t="e" vm="{}"><v>#VALUE!</v></c>"#, SHAPES[n], n + 1);
    let blocks = each(&|n| format!(r#"<bk><rvb i="{}"/></bk>"#, 2 - n));
    let records = each(&|n| format!(r#"<bk><rc t="1" v="{n}"/></bk>"#));
    let values = each(&|n| format!(r#"<rv s="0"><v>5</v><v>{}</v></rv>"#, 2 - n));
    let keys = r#"<s><k n="CalcOrigin"/><k n="_rvRel:LocalImageIdentifier"/></s>"#;
    let others = [
        (
            "sheetMetadata",
            "m.xml",
            format!("<m>{blocks}<valueMetadata>{records}</valueMetadata></m>"),
        ),
        ("rdRichValue", "richData/v.xml", format!("<rvData>{values}</rvData>")),
        ("rdRichValueStructure", "richData/s.xml", keys.into()),
        ("richValueRel", "richData/r.xml", each(&|n| format!(r#"<rel r:id="r{n}"/>"#))),
    ];
    let mut parts = xlsx_parts(&[("Stars", sheet(&[&row(0), &row(1), &row(2)]))], &others);
    parts.push(("xl/richData/_rels/r.xml.rels".into(), star_links()));
    let said = assert_has_pictures("a.xlsx", with_stars(parts, "xl/media"), "xl/media");
    assert!(!said.contains("formula"), "{said}");
}

#[test]
fn a_picture_of_an_ods_is_the_entry_of_its_cell() {
    let frame = |n: usize, x: &str, y: &str| {
        format!(
            r#"<draw:frame svg:x="{x}" svg:y="{y}" svg:width="12pt" svg:height="12pt">
            <draw:image xlink:href="Pictures/image{n}.svg"/></draw:frame>"#
        )
    };
    let table = [
        format!("<table:shapes>{}</table:shapes>", frame(2, "2cm", "31pt")),
        ods_row("", &[SHAPES[0], &frame(0, "0cm", "0cm")]),
        ods_row("", &[SHAPES[1], &frame(1, "1mm", "1mm")]),
        ods_row("", &[SHAPES[2]]),
    ];
    assert_has_pictures(
        "a.ods",
        with_stars(ods_parts("", &table.concat()), "Pictures"),
        "Pictures",
    );
}

#[test]
fn a_header_may_have_two_rows() {
    let sums = ["a pair|2", "a trio|3", "a gross|144", "a decade|10"];
    for (top, body) in [
        (["Maths|Term one", "Question|Answer"], sums),
        (["Mathe|Klasse 3", "Aufgabe|Ergebnis"], sums),
        (["Unit 3|Home", "Spanish|English"], PAIRS),
        (["Word|Meaning", "Spanish|English"], PAIRS),
    ] {
        assert_reads("a.xlsx", xlsx(sheet(&[&top[..], &body].concat())), &body);
    }
    for words in [
        ["cat|chat", "name|nom", "dog|chien", "hen|poule", "cow|vache"],
        ["Cat|Chat", "Name|Nom", "Dog|Chien", "Hen|Poule", "Cow|Vache"],
    ] {
        assert_reads("a.xlsx", xlsx(sheet(&words)), &words);
    }
}

#[test]
fn the_summary_that_numbers_writes_is_passed_over() {
    for (tab, paragraph) in [
        ("Export Summary", "This document was exported from Numbers. Each table is a sheet."),
        ("Exportübersicht", "Dieses Dokument wurde aus Numbers exportiert, Tabelle für Tabelle."),
    ] {
        let summary = sheet(&[paragraph, "a|b|c", "Blatt", "|Tabelle 1|Blatt"]);
        let words = sheet(&["Tabelle 1", "Hund", "Katze", "Maus"]);
        let file = zipped(xlsx_parts(&[(tab, summary), ("Blatt", words)], &[]));
        assert!(!assert_reads("a.xlsx", file, &["Hund", "Katze", "Maus"]).contains(tab));
    }
}

#[test]
fn an_error_in_a_workbook_names_its_sheet() {
    let source = memory([("a.xlsx", xlsx(sheet(&["cat", &"long ".repeat(50), "dog"])))]);
    assert_says(&refusal(&source, "input=a.xlsx"), &["a.xlsx:2", "249 char", "sheet \"Words\""]);
    assert_says(&refusal(&source, "input=a.xlsx; symbols.columns=['9']"), &["sheet \"Words\""]);
}

#[test]
fn a_spaced_dash_makes_pairs_but_not_of_sums() {
    let lines = |dash| PAIRS.map(|pair| pair.replace('|', dash));
    for list in [
        lines(" - ").join("\n"),
        lines(" – ").join("\n").replacen('–', "-", 1),
        format!("Spanish - Week 3\n\n{}", lines(" — ").join("\n")),
        (1..).zip(lines(" - ")).map(|(n, line)| format!("{n} - {line}\n")).collect(),
    ] {
        assert_reads("a.txt", &list, &PAIRS);
        assert_reads("a.csv", &list, &PAIRS);
    }
    for whole in [
        ["7 - 3", "9 - 2", "8 - 5", "6 - 1"],
        ["x - 3", "2x - y", "£5 - £2", "5 apples - 2 apples"],
        ["cat", "dog", "up - down", "in - out"],
    ] {
        assert_reads("a.txt", whole.join("\n"), &whole);
    }
}

#[test]
fn quizlet_exports_are_pairs() {
    for between in ["\t", ",", " - "] {
        let cards = PAIRS.map(|pair| pair.replace('|', between) + ";").concat();
        assert_reads("a.txt", &cards, &PAIRS);
        let longer = cards.replace("house", "house; home").replace("dog", "dog\nhound");
        assert_reads(
            "a.txt",
            longer,
            &["la casa|house; home", "el perro|dog hound", PAIRS[2], PAIRS[3]],
        );
    }
    let two_lines = "la casa\thouse\nhome\nel perro\tdog\nel gato\t\nel sol\tsun\n";
    let said =
        assert_reads("a.txt", two_lines, &["la casa|house home", PAIRS[1], "el gato", PAIRS[3]]);
    assert_says(&said, &["a.txt:2", "Quizlet", "end it with a tab"]);
    let decimals = "1,1;1,2;1,3;a\n2,1;2,2;2,3;b\n3,1;3,2;3,3;c";
    assert_reads("a.csv", decimals, &["1,1|1,2", "2,1|2,2", "3,1|3,2"]);
}

#[test]
fn a_canvas_roster_gives_its_pupils() {
    let roster = "Student,ID,SIS User ID,Section,Quiz (9)\n,,,,Manual Posting\n\
        \x20   Points Possible,,,,10.00\n\"Lee, Ann\",41,701,P2,6\n\"Kim, Bo\",47,702,P2,7\n\
        \"Roy, Cy\",52,,P2,8\n\"Student, Test\",99,,P2,\n";
    let said = assert_reads("a.csv", roster, &["Lee, Ann", "Kim, Bo", "Roy, Cy"]);
    assert_says(&said, &["\"Points Possible\" and \"Student, Test\""]);
    assert_reads("a.csv", "Name,ID\nAnn,41\nBo,47\nCy,52", &["Ann", "Bo", "Cy"]);
    let apart = memory([("a.csv", "LastName,FirstName,ID,Section\nLee,Ann,41,P\nKim,Bo,47,P")]);
    assert_says(&refusal(&apart, "input=a.csv"), &["ID numbers", "LastName+FirstName"]);
}

#[test]
fn the_language_of_the_deck_is_the_hint_for_a_code_page() {
    for (language, encoding, list) in [
        ("en", encoding_rs::WINDOWS_1252, "£1\n£2\n£5\n£10\n50p"),
        ("en", encoding_rs::WINDOWS_1252, "½\n¼\n¾\n1/3"),
        ("fr", encoding_rs::WINDOWS_1252, "Tom\nHélène\nJack"),
        ("ru", encoding_rs::WINDOWS_1251, "я\nmy\nhe"),
    ] {
        let file = encoding.encode(list).0;
        assert_eq!(listed("a.csv", file, &format!("language={language}")).0.join("\n"), list);
    }
    let mut session = open(&store(0));
    json_of(change(&mut session, json!({ "do": "set", "key": "language", "value": "\"fr\"" })));
    let shown = preview_in(&mut session, "a.csv", *b"\xa31\n\xa32\n\xa35");
    assert_eq!((&shown["encoding"], &shown["rows"][0]), (&json!("windows-1252"), &json!(["£1"])));
    assert_eq!(preview("a.csv", "£1")["encoding"], Value::Null);
}

#[test]
fn a_list_of_too_many_cells_is_refused() {
    for list in ["a\t".repeat(30_000), ("\t".repeat(1000) + "a\n").repeat(2000)] {
        let error = Project::open(&memory([("a.txt", list)]), &Request::new().input("a.txt"));
        let error = error.err().unwrap();
        assert_eq!(error.diagnostics()[0].kind(), Kind::TooLarge);
        assert_says(&error.to_string(), &["a.txt:", "20,000 columns"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn empty_lines_and_cells_take_little_memory() {
    let folder = tempfile::tempdir().unwrap();
    for (command, name, filler) in [
        ("build", "a.txt", "\n"),
        ("build", "a.txt", "\t"),
        ("build", "a.txt", ";\n"),
        ("build", "a.csv", ","),
        ("check", "a.csv", "\t"),
        ("check", "a.txt", "-\n"),
        ("check", "a.json", "[[1]],"),
    ] {
        let start = if name == "a.json" { "[" } else { "" };
        let text = start.to_owned() + &filler.repeat(9_990_000 / filler.len());
        write_all(folder.path(), [(name, text)]);
        let mut limited = std::process::Command::new("sh");
        limited.args(["-c", r#"ulimit -d 200000; exec "$0" "$@""#, env!("CARGO_BIN_EXE_roundel")]);
        limited.args([command, name]).current_dir(folder.path()).env("RAYON_NUM_THREADS", "1");
        let output = limited.output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code().is_some() && said.contains(name), "{filler:?}: {said}");
    }
}
