//! Getting the models, and doing without them. The tests that run them are ignored unless asked for.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::Path;
use std::process::Command;

use roundel::{Deck, Kind, ModelFile};

use crate::support::photos::{head, jpeg, scene};
use crate::support::*;

fn portraits() -> Vec<(String, Vec<u8>)> {
    let portrait =
        |n: u8| scene(&head(300.0 + 90.0 * f64::from(n), 250.0, 2.0, &format!("#{}21", 3 * n)));
    (1..=3).map(|n| (format!("in/{n}.jpg"), jpeg(portrait(n)))).collect()
}

/// A stand-in for the hub, which answers each request with what `body` gives for its first line.
fn hub(body: impl Fn(&ModelFile) -> Vec<u8> + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let request: String = lines.take_while(|line| !line.is_empty()).collect();
            let file =
                ModelFile::ALL.into_iter().find(|file| request.contains(&file.url(""))).unwrap();
            let head = format!("HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n", file.size);
            let _ = stream.write_all(head.as_bytes()).and_then(|()| stream.write_all(&body(&file)));
        }
    });
    address
}

/// With caches of its own in `folder`, and with `hub` for Hugging Face.
fn isolated(folder: &Path, arguments: &str, hub: &str) -> (bool, String) {
    let mut command: Command = command(folder, arguments);
    command
        .env("XDG_CACHE_HOME", folder.join("caches"))
        .env("HF_ENDPOINT", hub)
        .env("HF_HUB_DOWNLOAD_TIMEOUT", "3")
        .env("NO_PROXY", "*");
    let output = command
        .env_remove("HF_HOME")
        .env_remove("HF_HUB_CACHE")
        .env_remove("HF_HUB_OFFLINE")
        .output()
        .unwrap();
    (output.status.success(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn without_models_one_error_says_which_files_to_put_where() {
    let mut source = memory(portraits());
    let error = Deck::load(&source, &request("input=in; symbols.cutout=subject")).err().unwrap();
    let [problem] = error.diagnostics() else { panic!("{error}") };
    assert_eq!(problem.kind(), Kind::NoModels);
    assert_says(
        &problem.to_string(),
        &["167 MB", "FOLDER/sam2.1-hiera-tiny/model.safetensors", "symbols.models"],
    );
    source.insert("mine/detr-resnet-50/model.safetensors", "other bytes");
    let refused = refusal(&source, "input=in; symbols.cutout=subject; symbols.models=mine");
    assert_says(&refused, &["mine:", "detr-resnet-50 is cut short or altered"]);
}

#[cfg(feature = "download")]
#[test]
fn a_download_that_is_cut_short_or_altered_is_named_and_leaves_nothing() {
    let dir = tempfile::tempdir().unwrap();
    write_all(dir.path(), portraits());
    let hubs = [
        (hub(|_| vec![0; 2_000_000]), "cut short after 2 MB"),
        (hub(|file| vec![0; file.size as usize]), "altered"),
    ];
    for (hub, cause) in hubs {
        let (is_built, said) = isolated(dir.path(), "build in --set symbols.cutout=subject", &hub);
        assert_says(
            &said,
            &["Downloading the model facebook/detr-resnet-50 (167 MB)", cause, "try again"],
        );
        assert!(!is_built && said.matches("Downloading").count() == 1, "{said}");
        assert!(!dir.path().join("caches").exists());
    }
}

#[cfg(feature = "download")]
#[test]
fn a_download_waits_out_a_429_gives_up_on_silence_and_goes_on_from_there() {
    let size = ModelFile::ALL[0].size;
    let answers = [
        ("429 Too Many Requests\r\nRetry-After: 0".to_owned(), 0, 0),
        ("429 Too Many Requests\r\nRateLimit: \"resolvers\";r=0;t=1".to_owned(), 0, 0),
        ("200 OK".to_owned(), size, 1000),
        (
            format!("206 Partial Content\r\nContent-Range: bytes 1000-{}/{size}", size - 1),
            size - 1000,
            size - 1000,
        ),
    ];
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let hub = std::thread::spawn(move || {
        let answer = |(status, promised, sent): (String, u64, u64)| {
            let (mut stream, _) = listener.accept().unwrap();
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let request: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
            let head =
                format!("HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {promised}");
            write!(stream, "{head}\r\n\r\n").unwrap();
            stream.write_all(&vec![0; sent as usize]).unwrap();
            // The connection stays open, and silent.
            (request.into_iter().find(|line| line.to_lowercase().starts_with("range")), stream)
        };
        answers.map(answer)
    });
    let dir = tempfile::tempdir().unwrap();
    write_all(dir.path(), portraits());
    let (_, said) = isolated(dir.path(), "build in --set symbols.cutout=subject", &address);
    // Only a file that arrived whole is checked.
    assert_says(&said, &["Waiting 0 s", "Waiting 1 s", "altered"]);
    let ranges = hub.join().unwrap().map(|(range, _)| range.unwrap_or_default());
    assert_eq!(ranges, ["", "", "", "range: bytes=1000-"]);
}

#[cfg(feature = "download")]
#[test]
#[ignore = "needs the models"]
fn the_next_try_works_and_then_no_model_is_needed_again() {
    let dir = tempfile::tempdir().unwrap();
    write_all(dir.path(), portraits());
    let build = "build in --set symbols.cutout=subject --set pictures.'1.jpg'.box=[0.2,0.1,0.66,1] \
        --set pictures.'2.jpg'.box=[0.3,0.1,0.76,1] --set pictures.'2.jpg'.drop=[0.45,0.9]";
    let broken = hub(|_| Vec::new());
    assert!(!isolated(dir.path(), build, &broken).0);
    let (is_built, said) =
        isolated(dir.path(), build, &hub(|file| std::fs::read(file.cache_path()).unwrap()));
    assert!(is_built, "{said}");
    let first = read_all(&dir.path().join("out"));

    std::fs::remove_dir_all(dir.path().join("caches/huggingface")).unwrap();
    assert!(isolated(dir.path(), &format!("{build} --set card.diameter=90 -o large"), &broken).0);
    std::fs::remove_dir_all(dir.path().join("caches")).unwrap();
    assert!(isolated(dir.path(), "build out/deck.json -o again", &broken).0);
    assert!(read_all(&dir.path().join("again")) == first);

    assert!(isolated(dir.path(), "cutout out/deck.json --uncropped -o cut", &broken).0);
    let is_kept = |name: &str, x, y| {
        image::open(dir.path().join("cut").join(name)).unwrap().into_rgba8().get_pixel(x, y)[3]
            > 127
    };
    assert_eq!(
        [(390, 120), (390, 520), (230, 200)].map(|(x, y)| is_kept("1.png", x, y)),
        [true, true, false]
    );
    assert_eq!([(480, 250), (405, 540)].map(|(x, y)| is_kept("2.png", x, y)), [true, false]);
}
