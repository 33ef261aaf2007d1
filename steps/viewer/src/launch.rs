//! 每一步的 `main` 都只是调用这里。

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::cli::{self, Command, Output};
use crate::{Failure, Groups, Run, Step, csv};

pub fn launch(step: &'static Step) -> ExitCode {
    launch_grouped(step, &[])
}

/// 窗口里的场景列表按 `groups` 分组。
pub fn launch_grouped(step: &'static Step, groups: Groups) -> ExitCode {
    #[cfg(feature = "window")]
    if cfg!(target_arch = "wasm32") {
        crate::window::embed(step);
        return ExitCode::SUCCESS;
    }
    run(step, groups, std::env::args_os().skip(1).collect())
}

/// 选项不是直接来自命令行时用它。
pub fn launch_with(step: &'static Step, args: Vec<OsString>) -> ExitCode {
    run(step, &[], args)
}

fn run(step: &'static Step, groups: Groups, args: Vec<OsString>) -> ExitCode {
    match execute(step, groups, &args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => ExitCode::from(report(&failure)),
    }
}

/// 把错误告诉读者，返回退出码。
pub(crate) fn report(failure: &Failure) -> u8 {
    tell(&format!("错误：{failure}"));
    failure.exit_code()
}

/// 标准错误写不了的话，也没有别处可说了；`eprintln!` 却会因此 panic。
fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

fn print(text: &str) -> Result<(), Failure> {
    let mut out = io::stdout();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        // 管道提前关闭不算错：读的一方已经看够了。
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::cannot_write(Path::new("-"), &error))
        }
        _ => Ok(()),
    }
}

#[cfg_attr(not(feature = "window"), expect(unused_variables))]
fn execute(step: &'static Step, groups: Groups, args: &[OsString]) -> Result<(), Failure> {
    let args = || args.iter().cloned();
    let command = cli::parse(step, args());
    for remark in cli::remarks(args()) {
        tell(&format!("提示：{remark}"));
    }
    match command? {
        Command::Print(text) => print(&text),
        Command::Simulate {
            settings,
            dt,
            output,
        } => {
            // 先建好场景再碰文件：被拒绝的运行不会弄坏已有的输出。
            let run = Run::new(settings, dt)?;
            match output {
                Output::Csv(options) => csv::export(run, &options),
                #[cfg(feature = "window")]
                Output::Window(options) => crate::window::open(step, groups, run, options),
                #[cfg(not(feature = "window"))]
                Output::Window(_) => Err(Failure::Refused(
                    "编译时关掉了 window 特性，所以没有窗口。请打开它，或者用 --csv - 输出数据。"
                        .into(),
                )),
            }
        }
    }
}
