//! 把 README 和书里印着的每一条 `cargo run` 都运行一遍，只是不开窗口。
//!
//! 命令取自构建好的书，所以演示下面自动生成的那些也在其中：
//!
//! ```sh
//! cargo book build
//! cargo test -p printed-commands -- --ignored
//! ```

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use regex::Regex;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const CSV_HEADER: &str = "step,time,body,mass,x,y,vx,vy,angle,omega\n";

/// 窗口会一直运行下去，这里只走这么多步。
const STEPS: &str = "120";

/// 带着这些选项的命令，书里本来就说它会发散。
const MEANT_TO_DIVERGE: &[&str] = &["--set k=15000 --set substeps=1"];

/// 不带 `-p` 的命令运行的是读者自己的项目，它在这里的替身是 `my_engine` 示例。
fn commands_in(text: &str) -> BTreeSet<String> {
    let command = Regex::new(r"cargo run( --release)? -p [^\n`<#|]+").unwrap();
    let found = command.find_iter(text);
    found
        .map(|found| html_escape::decode_html_entities(found.as_str().trim()).into_owned())
        .collect()
}

/// 交给 Cargo 的参数。
fn windowless(command: &str) -> Vec<&str> {
    let (cargo, program) = command.split_once(" -- ").unwrap_or((command, ""));
    let mut arguments: Vec<_> = cargo.split_whitespace().skip(1).collect();
    if let [.., "--example", example] = arguments[..] {
        // 这些示例离不开窗口。这里只编译，由 window-tests 打开它们。
        let games = ["my_engine", "slingshot", "platformer", "pinball", "crane"];
        if games.iter().any(|name| example.starts_with(name)) {
            arguments[0] = "build";
        }
        // 只有它用的是实验台，认得各步的选项。
        if example != "experiment" {
            return arguments;
        }
    }

    arguments.push("--");
    let mut words = program.split_whitespace();
    while let Some(word) = words.next() {
        match word {
            "--screenshot" => drop(words.next()),
            "--stop-at-impact" => {}
            word => arguments.push(word),
        }
    }
    let never_opens_a_window = ["--csv", "--readings", "--list", "--help"];
    if !never_opens_a_window
        .iter()
        .any(|flag| arguments.contains(flag))
    {
        if !arguments.contains(&"--steps") {
            arguments.extend(["--steps", STEPS]);
        }
        arguments.extend(["--every", STEPS, "--csv", "-"]);
    }
    arguments
}

/// 在 `folder` 里运行，命令写出的文件才不会留在仓库里。
fn run(command: &str, folder: &Path) -> Result<(), String> {
    let arguments = windowless(command);
    let output = Command::new(env!("CARGO"))
        .args([arguments[0], "--quiet", "--locked", "--manifest-path"])
        .arg(Path::new(ROOT).join("Cargo.toml"))
        .args(&arguments[1..])
        .current_dir(folder)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap();
    let diverges = MEANT_TO_DIVERGE.iter().any(|part| command.contains(part));
    if output.status.code() != Some(diverges.into()) {
        let message = String::from_utf8_lossy(&output.stderr);
        return Err(format!("{command}\n  {}\n  {message}", output.status));
    }
    if arguments.ends_with(&["--csv", "-"]) && !output.stdout.starts_with(CSV_HEADER.as_bytes()) {
        return Err(format!("{command}\n  没有输出 CSV"));
    }
    Ok(())
}

#[test]
#[ignore = "需要先运行 cargo book build"]
fn every_printed_command_runs() {
    let folder = tempfile::tempdir().unwrap();
    let mut failures = Vec::new();
    for file in ["README.md", "book/book/print.html"] {
        let text = fs::read_to_string(Path::new(ROOT).join(file)).expect(file);
        assert!(!text.contains("跳过了这一页"), "请不带 --only 构建全书");
        let commands = commands_in(&text);
        assert!(!commands.is_empty(), "{file} 里没有找到命令");
        println!("{file}：{} 条不同的命令", commands.len());
        let results = commands.iter().map(|command| run(command, folder.path()));
        failures.extend(results.filter_map(Result::err));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// Windows 的 cmd 不认 `#`，会把注释当成参数。
#[test]
fn no_printed_command_ends_in_a_comment() {
    let commented = Regex::new(r"(?m)^(cargo|rustup|git|python3?|cd) .* #.*").unwrap();
    assert!(commented.is_match("先运行：\ncargo test  # 注释"));
    let mut paths = vec![
        Path::new(ROOT).join("README.md"),
        Path::new(ROOT).join("book/src"),
    ];
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|it| it.unwrap().path()));
        } else if path.extension() == Some("md".as_ref()) {
            let text = fs::read_to_string(&path).unwrap();
            let found = commented.find(&text).map(|found| found.as_str());
            assert_eq!(found, None, "{}", path.display());
        }
    }
}

#[test]
fn commands_are_found_in_markdown_and_html() {
    let text = "`cargo run -p a`，\ncargo run -p b -- --list  # 注释\n<code>cargo run -p c</code>";
    let expected = [
        "cargo run -p a",
        "cargo run -p b -- --list",
        "cargo run -p c",
    ];
    assert_eq!(commands_in(text), expected.map(String::from).into());
}

#[test]
fn only_the_window_is_taken_away() {
    let arguments = |command| windowless(command).join(" ");
    assert_eq!(
        arguments("cargo run -p a -- --steps 47 --screenshot hit.png --set e=0"),
        "run -p a -- --steps 47 --set e=0 --every 120 --csv -"
    );
    assert_eq!(
        arguments("cargo run -p a -- --csv out.csv"),
        "run -p a -- --csv out.csv"
    );
}
