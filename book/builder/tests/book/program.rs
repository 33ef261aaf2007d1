//! 命令行和服务器。

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use book_builder::serve;

use crate::{Site, assert_contains};

fn program(site: &Site) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_book-builder"));
    command
        .env("CARGO_MANIFEST_DIR", site.0.path().join("book/builder"))
        .env_remove("BOOK_DEMO_TOOLCHAIN")
        .env_remove("BOOK_REPOSITORY")
        .current_dir(site.0.path());
    command
}

/// 对 `site` 运行程序，返回（退出码，标准错误）。
fn run(site: &Site, args: &[&str]) -> (i32, String) {
    let output = program(site).args(args).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn refusals_name_the_cause() {
    let site = Site::write("$\\oops$\n");
    let taken = serve::listen(0).unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    for (args, expected_code, cause) in [
        (["--port", &port].as_slice(), 1, "已被别的程序占用"),
        (&["--port", "70000"], 2, "0 到 65535"),
        (&["--port"], 2, "缺少一个值"),
        (&["--port", "0", "--site", "gone"], 1, "没有“gone”"),
        (&["build", "--site", "book"], 2, "只用于阅读"),
        (&["biuld"], 2, "看不懂“biuld”"),
        (&["build"], 1, "ch01/index.md:1: 公式有误"),
        (&["build", "--only", "ch77"], 1, "没有哪一页"),
    ] {
        let (code, message) = run(&site, args);
        assert_contains(&message, &[cause]);
        assert_eq!(code, expected_code, "{args:?}");
    }
}

#[test]
fn only_skips_the_other_pages() {
    let site = Site::write("$\\oops$\n");
    assert_eq!(run(&site, &["build", "--only", "other"]).0, 0);
    assert_contains(&site.read("other.html"), &["<math"]);
}

#[test]
fn a_demo_can_be_saved_as_a_file_with_its_own_colours() {
    let site = Site::write("");
    assert_eq!(run(&site, &["svg", "demo 03 collide | at=5", "a.svg"]).0, 0);
    let svg = fs::read_to_string(site.0.path().join("a.svg")).unwrap();
    assert_contains(&svg, &["<svg xmlns=", "--blue:#", "<circle"]);
}

#[test]
fn the_server_gives_the_site_and_nothing_else() {
    let site = Site::build("# 圆\n").unwrap();
    let folder = site.0.path().join("book/book");
    fs::write(folder.join("演示.wasm"), "wasm").unwrap();
    let listener = serve::listen(0).unwrap();
    let address = listener.local_addr().unwrap();
    assert!(address.ip().is_loopback());
    thread::spawn(move || serve::serve(listener, &folder));
    let get = |path: &str| {
        let mut stream = TcpStream::connect(address).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    };
    assert_contains(&get("/"), &["200 OK", "text/html", "no-cache", "圆"]);
    assert_contains(
        &get("/%E6%BC%94%E7%A4%BA.wasm?v=1"),
        &["200 OK", "application/wasm"],
    );
    assert_contains(&get("/ch01?a=1"), &["307", "location: /ch01/?a=1"]);
    assert_contains(&get("/ch01/"), &["200 OK", "圆"]);
    for path in ["//ch01", "/gone.html", "/../book.toml", "/%2e%2e/book.toml"] {
        assert_contains(&get(path), &["404 Not Found", "没有这一页"]);
    }
}

/// 浏览器一次开好几个连接，得到回答之后也不关。
#[test]
fn the_server_answers_every_connection_while_the_others_stay_open() {
    let site = Site::write("");
    let folder = site.0.path().to_owned();
    let listener = serve::listen(0).unwrap();
    let address = listener.local_addr().unwrap();
    let mut streams: Vec<_> = (0..32)
        .map(|_| TcpStream::connect(address).unwrap())
        .collect();
    thread::spawn(move || serve::serve(listener, &folder));
    for stream in streams.iter_mut().rev() {
        write!(stream, "GET /code.rs HTTP/1.1\r\nHost: {address}\r\n\r\n").unwrap();
        // 只是免得失败时永远等下去。
        let patience = Duration::from_secs(120);
        stream.set_read_timeout(Some(patience)).unwrap();
        let mut status = String::new();
        BufReader::new(stream).read_line(&mut status).unwrap();
        assert_contains(&status, &["200 OK"]);
    }
}

#[test]
fn a_running_server_can_leave_its_place_to_the_linker() {
    let site = Site::write("# 圆\n");
    let folder = site.0.path();
    let [program, leftover] = ["book.exe", "book-server-0.exe"].map(|name| folder.join(name));
    fs::write(&program, "新").unwrap();
    fs::write(&leftover, "旧").unwrap();
    serve::step_aside(&program).unwrap();
    assert!(!program.exists() && !leftover.exists());
}

#[test]
#[ignore = "需要 Git"]
fn only_a_public_address_is_printed_and_never_its_password() {
    let page = |origin: &str, given: &str| {
        let site = Site::write("{{#repository}}\n");
        for args in [&["init"][..], &["remote", "add", "origin", origin]] {
            let git = Command::new("git").args(args).current_dir(&site.0).output();
            assert!(git.unwrap().status.success());
        }
        let mut build = program(&site);
        build.args(["build", "--no-demos"]);
        let built = build.env("BOOK_REPOSITORY", given).output().unwrap();
        built.status.success().then(|| site.read("ch01/index.html"))
    };
    for origin in [
        "git@github.com:a/b.git",
        "https://me:secret@github.com/a/b/",
    ] {
        let html = page(origin, "").unwrap();
        assert_contains(&html, &["git clone https://github.com/a/b\ncd b\n"]);
        assert!(!html.contains("secret"));
    }
    for origin in ["/home/secret/b.git", "https://secret.invalid/a/b"] {
        let html = page(origin, "").unwrap();
        assert!(html.contains("没有公开的仓库地址") && !html.contains("secret"));
    }
    let html = page("/b.git", "https://school.invalid/a/b").unwrap();
    assert_contains(&html, &[r#"href="https://school.invalid/a/b""#]);
    assert_eq!(page("/b.git", "/home/b"), None);
}

/// 把 `PATH` 清空，程序就找不到任何能编译 WebAssembly 的工具链。
fn build_without_wasm(site: &Site, toolchain: &str, flags: &[&str]) -> (bool, String) {
    let output = program(site)
        .env("PATH", "")
        .env("BOOK_DEMO_TOOLCHAIN", toolchain)
        .arg("build")
        .args(flags)
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    (output.status.success(), message)
}

#[test]
fn without_the_wasm_target_the_book_has_pictures_and_names_the_cure() {
    let site = Site::write("{{#demo 03 collide | 对撞}}\n");
    let (succeeded, message) = build_without_wasm(&site, "", &[]);
    assert!(succeeded, "{message}");
    assert_contains(&message, &["rustup target add wasm32-unknown-unknown"]);
    let html = site.read("ch01/index.html");
    assert_contains(&html, &["<circle"]);
    assert!(!html.contains("demos-are-compiled"));
}

#[test]
fn a_named_toolchain_must_work_unless_demos_are_skipped() {
    let site = Site::write("{{#demo 03 collide | 对撞}}\n");
    let (succeeded, message) = build_without_wasm(&site, "nowhere", &[]);
    assert!(!succeeded);
    assert_contains(&message, &["BOOK_DEMO_TOOLCHAIN", "nowhere"]);
    let skipped = build_without_wasm(&site, "nowhere", &["--no-demos"]);
    assert_eq!(skipped, (true, String::new()));
}
