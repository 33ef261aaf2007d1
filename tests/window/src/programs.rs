//! 找出 steps/ 下的每一步和每个示例。

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// steps/ 下的所有文件夹，包括 viewer。
pub fn step_folders() -> Vec<PathBuf> {
    let mut folders = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../steps"));
    folders.retain(|folder| folder.join("Cargo.toml").exists());
    folders
}

pub fn step_packages() -> Vec<String> {
    let folders = step_folders().into_iter();
    folders
        .filter(|folder| folder.join("src/main.rs").exists())
        .map(|folder| format!("step{}", stem(&folder)))
        .collect()
}

/// 会开窗口的示例，写法与 [`program`] 的参数一致。
pub fn macroquad_examples() -> Vec<String> {
    let uses_macroquad = |file: &PathBuf| {
        let source = fs::read_to_string(file).unwrap_or_default();
        source.contains("macroquad::")
    };
    let folders = step_folders().into_iter();
    folders
        .flat_map(|folder| entries(&folder.join("examples")))
        .filter(|example| example.is_file() || example.join("main.rs").exists())
        .filter(|example| files_under(example).iter().any(uses_macroquad))
        .map(|example| format!("examples/{}", stem(&example)))
        .collect()
}

/// 已经编译好的程序；`name` 相对于 target/debug。
pub fn program(name: &str) -> Command {
    let test = std::env::current_exe().unwrap();
    let path = test.ancestors().nth(2).unwrap().join(name);
    assert!(
        path.exists(),
        "找不到 {}。请先运行 cargo build --workspace --bins --examples",
        path.display()
    );
    let mut command = Command::new(path);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// `path` 之下的所有文件；它本身是文件的话，就是它自己。
pub fn files_under(path: &Path) -> Vec<PathBuf> {
    match path.is_dir() {
        true => entries(path)
            .iter()
            .flat_map(|entry| files_under(entry))
            .collect(),
        false => vec![path.to_owned()],
    }
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let listing = fs::read_dir(folder).into_iter().flatten();
    let mut paths: Vec<PathBuf> = listing.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap().to_string_lossy().into_owned()
}
