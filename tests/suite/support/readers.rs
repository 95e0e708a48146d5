//! One function for each reader that this project wrote. None may panic, whatever the bytes.
//!
//! The property tests and the targets in `fuzz/` both call these. Each says whether its input was
//! accepted.

use std::path::{Component, Path};

use roundel::{
    Bundle, Cache, Deck, Format, Memory, Page, Project, Request, SettingsFile, Table, TableFormat,
};

pub struct Reader {
    pub name: &'static str,
    pub read: fn(&[u8]) -> bool,
    /// Good files, to be damaged.
    pub seeds: &'static [&'static [u8]],
}

const SAIL: &[u8] = include_bytes!("../../data/format-1/pictures/sail.svg");
const SETTINGS: &[u8] = include_bytes!("../../data/format-1/deck.toml");

pub const READERS: [Reader; 9] = [
    Reader {
        name: "list",
        read: list,
        seeds: &[
            "\u{feff}Week 3;\r\nWord;Meaning\r\nfox;\"a \"\"sly\"\" one\"\r\n🐙;é\r\nart/a.svg;7 × \
             8\r\n".as_bytes(),
            b"sep=,\n#,word\n1,one\n2,caf\xe9\n3,six\n",
            b"\xff\xfea\0\t\0b\0\n\0c\0\t\0d\0",
            b"#separator:tab\n#html:true\n#guid column:1\nx\t<b>a</b>[sound:a]\t{{c1::b::c}}&amp;\ny\t<img src=a.png>\tc\n",
            b"Week 3:\n\n1.\tcat\n(2) dog\nc) hen\n- owl\n",
        ],
    },
    Reader {
        name: "workbook",
        read: workbook,
        seeds: &[
            include_bytes!("../../data/sums.xlsx"),
            include_bytes!("../../data/sums.xls"),
            include_bytes!("../../data/sums.ods"),
        ],
    },
    Reader {
        name: "table",
        read: table,
        seeds: &[
            b"1 2 3\n1 4 5\n1 6 7\n2 4 6\n2 5 7\n3 4 7\n",
            b"Card;A;B\r\n1;\"a b\";c\r\n2;c;d\r\n3;d;\"a b\"\r\n",
            b"1,1,0\n0,1,1\n1,0,1\n",
            br#"{"cards": [[0, 1], [1, 2], {"placements": [{"symbol": 0}, {"symbol": "2"}]}]}"#,
        ],
    },
    Reader { name: "settings", read: settings, seeds: &[SETTINGS, b"card = { gap = '1mm' }\nsheet.paper = '320x450'"] },
    Reader {
        name: "stored",
        read: stored,
        seeds: &[include_bytes!("../../data/format-1/deck.json"), include_bytes!("../../data/format-1/deck.edits.json")],
    },
    Reader { name: "rules", read: rules, seeds: &["Snap\nShout it.\n\nשלום\nسمع é \
        🐙\n".as_bytes()] },
    Reader {
        name: "zip",
        read: zip,
        seeds: &[include_bytes!("../../data/small.zip"), include_bytes!("../../data/small-nested.zip")],
    },
    Reader {
        name: "theme",
        read: theme,
        seeds: &[
            include_bytes!("../../../assets/themes/birthday.toml"),
            include_bytes!("../../../assets/themes/classroom.toml"),
            br##"art = { dots = true, title_size = 9 }
layer.a = { place = "grid", spacing = 60, colors = ["$soft"], svg = '<path d="M0 0H9V9z" stroke="currentColor" stroke-dasharray="2 1"/>' }
layer.b = { place = "ring", count = 3, radius = 70, svg = '<g id="a" opacity=".5"><circle r="3"/></g><use href="#a" x="4"/>' }"##,
        ],
    },
    Reader {
        name: "picture",
        read: picture,
        seeds: &[
            SAIL,
            br##"<!DOCTYPE svg [<!ENTITY c "red">]><svg xmlns="http://www.w3.org/2000/svg"><!-- a --><g id="a"><rect width="9" height="4" fill="&c;"/></g><use href="#a" y="6"/></svg>"##,
            br##"<svg><style>:root{--a:oklch(60% .2 30);--b:var(--a)}@media screen{.k,g>*{fill:var(--b,red)!important}}</style><path class="k" d="M0 0H9V9z" style="stroke:light-dark(color-mix(in lab,red 9%,#00f),tan);transform:rotate(9deg)"/></svg>"##,
            br##"<?xml version="1.0" encoding="latin1"?><svg><path id="a b" d="M0 0H9V9z" fill="var(--c)"/><use href="#a%20b" x="9" style="--c:red"/><switch><foreignObject/><image href="pictures/s%61il.svg"/></switch></svg>"##,
            br##"<svg viewBox="0 0 9 9"><filter id="f"><feGaussianBlur stdDeviation=".2"/></filter><pattern id="p" width=".5" height=".5"><circle r="3"/></pattern><mask id="m"><circle r="8" fill="#fff"/></mask><path d="M0 0H9V9z" fill="url(#p)" mask="url(#m)" filter="url(#f)"/></svg>"##,
            include_bytes!("../../data/flag.jpg"),
            include_bytes!("../../data/flag-tiled.heic"),
            include_bytes!("../../data/pictures/alpha-turned.heic"),
            include_bytes!("../../data/pictures/pq-2020.heic"),
            include_bytes!("../../data/pictures/cropped.avif"),
            include_bytes!("../../data/pictures/alpha-grid.avif"),
            include_bytes!("../../data/pictures/alpha-track-only.avif"),
            include_bytes!("../../data/pictures/palette-8.tif"),
            include_bytes!("../../data/pictures/tiled-planar.tif"),
            include_bytes!("../../data/pictures/ycbcr-subsampled.tif"),
            include_bytes!("../../data/pictures/ycbcr-jpeg.tif"),
            include_bytes!("../../data/pictures/big-turned.tif"),
        ],
    },
];

fn source(name: &str, bytes: &[u8]) -> Memory {
    let mut source = Memory::new();
    source.insert("pictures/sail.svg", SAIL);
    source.insert("deck.toml", if name.ends_with("edits.json") { SETTINGS } else { b"" });
    source.insert(name, bytes);
    source
}

/// An error must be fit to show.
fn accepted<T>(result: roundel::Result<T>) -> bool {
    result.inspect_err(|error| assert!(!error.to_string().is_empty())).is_ok()
}

fn list(bytes: &[u8]) -> bool {
    let requests = [Request::new(), Request::new().set("symbols.columns", "['Word+2', 1]")];
    let open = |name: &str| {
        requests
            .clone()
            .map(|request| accepted(Project::open(&source(name, bytes), &request.input(name))))
    };
    ["a.txt", "a.csv"].map(open).as_flattened().contains(&true)
}

fn workbook(bytes: &[u8]) -> bool {
    accepted(Project::open(&source("a.xlsx", bytes), &Request::new().input("a.xlsx")))
}

fn table(bytes: &[u8]) -> bool {
    accepted(Table::read(&source("a.txt", bytes), Path::new("a.txt")).inspect(|table| {
        assert!(!table.report().is_empty());
        if let Ok(missing) = table.missing() {
            let whole = [table.cards(), missing.cards()].concat();
            let shared =
                |a: &[&str], b: &[&str]| a.iter().filter(|symbol| b.contains(symbol)).count();
            assert!(
                (0..whole.len().min(60))
                    .all(|i| whole[..i].iter().all(|other| shared(&whole[i], other) == 1))
            );
        }
        accepted(table.write(TableFormat::Json));
    }))
}

fn settings(bytes: &[u8]) -> bool {
    if let Ok(mut file) = SettingsFile::parse(bytes) {
        accepted(file.set("card.gap", "3"));
        file.remove("title");
        assert!(
            SettingsFile::parse(file.to_string().as_bytes()).is_ok(),
            "a change must leave the file readable"
        );
    }
    accepted(Project::open(&source("deck.toml", bytes), &Request::new()))
}

fn stored(bytes: &[u8]) -> bool {
    let built = Deck::load(&source("deck.json", bytes), &Request::new().input("deck.json"));
    accepted(built) | accepted(Deck::load(&source("deck.edits.json", bytes), &Request::new()))
}

fn rules(bytes: &[u8]) -> bool {
    thread_local!(static CACHE: Cache = Cache::new());
    let (source, request) = (
        source("a.txt", bytes),
        Request::new().set("rules.text", "a.txt").set("deck.symbols_per_card", 2),
    );
    accepted(
        Project::open(&source, &request)
            .and_then(|project| CACHE.with(|cache| project.deck(&source, cache))),
    )
}

fn zip(bytes: &[u8]) -> bool {
    let unpacked = Bundle::of_zip(bytes).inspect(|bundle| {
        let is_plain = |part| matches!(part, Component::Normal(_));
        assert!(bundle.files().all(|(path, _)| Path::new(path).components().all(is_plain)));
    });
    let in_place = Project::open(&source("a.zip", bytes), &Request::new().input("a.zip"));
    accepted(unpacked) | accepted(in_place)
}

fn theme(bytes: &[u8]) -> bool {
    thread_local!(static CACHE: Cache = Cache::new());
    let (source, request) = (
        source("a.toml", bytes),
        Request::new().set("theme", "a.toml").set("deck.symbols_per_card", 2),
    );
    accepted(
        Project::open(&source, &request)
            .and_then(|project| CACHE.with(|cache| project.deck(&source, cache)))
            .and_then(|deck| deck.render(Page::Back(0), Format::Svg)),
    )
}

fn picture(bytes: &[u8]) -> bool {
    let (source, request) =
        (source("a.png", bytes), Request::new().set("symbols.extra", "['a.png']"));
    accepted(
        Project::open(&source, &request)
            .and_then(|project| project.thumbnail(&source, &Cache::new(), "a.png", false)),
    )
}
