//! 读者的程序出了意外：要很快地说清楚，而且不留下进程。

use std::net::TcpStream;
use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use crate::run_judge;
use crate::workshop::stand_in;

fn level_01(behaviour: &[&str]) -> (i32, String) {
    run_judge([&["01", "--timeout", "300", "--", stand_in()], behaviour].concat())
}

#[test]
fn a_missing_program_is_refused() {
    let (code, text) = run_judge(["03", "--", "./no-such-engine"]);
    assert_eq!(code, 2);
    assert!(text.contains("找不到程序“./no-such-engine”"), "{text}");
    let (code, text) = run_judge([
        "03",
        "--",
        concat!(env!("CARGO_MANIFEST_DIR"), "/engine.py"),
    ]);
    assert_eq!(code, 2);
    assert!(text.contains("解释器"), "{text}");
}

#[test]
fn each_accident_is_named_in_a_few_lines() {
    for (behaviour, explanation) in [
        ("panic", "退出码是 101"),
        ("panic", "下标越界"),
        ("abort", "崩溃"),
        ("nan", "NaN"),
        ("never-reads", "应当输出 5 行，实际是 0 行"),
        ("flood", "只该输出 5 行"),
    ] {
        let (code, text) = level_01(&[behaviour]);
        assert_eq!(code, 1, "{text}");
        assert!(text.contains(explanation) && text.len() < 4000, "{text}");
    }
}

#[cfg(windows)]
#[test]
fn a_windows_exception_is_explained() {
    let (_, text) = level_01(&["access-violation"]);
    assert!(
        text.contains("0xC0000005") && text.contains("内存"),
        "{text}"
    );
}

#[cfg(windows)]
#[test]
fn a_cmd_file_is_found_without_its_extension() {
    let folder = tempfile::tempdir().unwrap();
    let engine = folder.path().join("my engine");
    fs::write(
        engine.with_extension("cmd"),
        format!("@\"{}\" right", stand_in()),
    )
    .unwrap();
    let (code, text) = run_judge(["01", "--timeout=300", engine.to_str().unwrap()]);
    assert_eq!(code, 0, "{text}");
}

#[test]
fn a_program_that_hangs_is_stopped() {
    let (code, text) = run_judge(["01", "--timeout", "0.2", "--", stand_in(), "hang"]);
    assert_eq!(code, 1);
    assert!(
        text.contains("还没有结束") && text.contains("--timeout"),
        "{text}"
    );
}

#[test]
fn any_amount_of_debugging_output_is_allowed() {
    let (code, text) = run_judge([
        "01",
        "--law=one-step",
        "--timeout=300",
        stand_in(),
        "chatter",
    ]);
    assert_eq!(code, 0, "{text}");
}

fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..6000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        holds()
    })
}

/// 替身的子进程活着，就连得上它写在 `file` 里的端口。
fn child_is_alive(file: &Path) -> bool {
    TcpStream::connect(fs::read_to_string(file).unwrap_or_default()).is_ok()
}

#[test]
fn no_child_is_left_behind() {
    for behaviour in ["leave-child", "leave-child-and-flood"] {
        let file = tempfile::NamedTempFile::new().unwrap();
        let (code, text) = level_01(&[behaviour, file.path().to_str().unwrap()]);
        assert_eq!(code, 1, "{text}");
        assert!(fs::read_to_string(&file).unwrap().starts_with("127.0.0.1:"));
        assert!(eventually(|| !child_is_alive(file.path())), "{behaviour}");
    }
}

#[cfg(unix)]
#[test]
fn no_child_is_left_behind_after_ctrl_c() {
    use std::process::{Command, Stdio};

    let file = tempfile::NamedTempFile::new().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_judge"));
    command.args(["01", "--timeout=300", stand_in(), "leave-child-and-hang"]);
    let mut judge = command
        .arg(file.path())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    assert!(eventually(|| child_is_alive(file.path())));
    let interrupt = format!("kill -INT {}", judge.id());
    Command::new("sh")
        .args(["-c", &interrupt])
        .status()
        .unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert!(eventually(|| !child_is_alive(file.path())));
}
