//! 评测程序自己的测试：对的引擎都通过，错的都通不过，出了意外也说得清楚。

mod accidents;
mod command_line;
mod format;
mod laws;
mod mistakes;
mod sound;
mod workshop;

use std::ffi::OsStr;
use std::process::Command;

use judge::law::{Finding, Law};
use judge::program::Program;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// 运行 `cargo judge` 背后的程序，返回退出码和它说的话。
fn run_judge(args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_judge"));
    let output = command.args(args).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

/// 机器再忙，也不该因为超时而失败。
fn patient(name: impl AsRef<OsStr>, argument: impl AsRef<OsStr>) -> Program {
    Program {
        name: name.as_ref().into(),
        arguments: vec![argument.as_ref().into()],
        timeout: 300.0,
    }
}

fn first_failure(program: &Program, level: u8, seed: u64) -> Option<(&'static str, Finding)> {
    first_among(judge::laws::of_level(level), program, level, seed)
}

/// 第 10 关的场景很费时间。关节和子弹的改动很少碰得到它们，所以放到最后。
fn newest_first(level: u8) -> Vec<&'static Law> {
    let mut laws: Vec<_> = judge::laws::of_level(level).collect();
    laws.sort_by_key(|law| level > 10 && *law.levels.start() < level);
    laws
}

fn first_among(
    laws: impl IntoIterator<Item = &'static Law>,
    program: &Program,
    level: u8,
    seed: u64,
) -> Option<(&'static str, Finding)> {
    laws.into_iter().find_map(|law| {
        law.cases(seed).find_map(|case| {
            let film = program.film(&case.scene, level).unwrap();
            let finding = film.and_then(|film| case.check(&film)).err()?;
            Some((law.name, finding))
        })
    })
}
