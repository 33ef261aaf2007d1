//! 运行读者的程序。它可能不存在、崩溃、卡住、不停地输出，或者留下子进程。

use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, is_separator};
use std::process::{self, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, RwLock};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::film::{Film, excerpt};
use crate::law::{Finding, Kind};
use crate::scene::Scene;

/// 场景越大，等得越久：每个物体的每一步再给这么多秒。没有优化的 Python 也绰绰有余。
const SECONDS_PER_LINE: f64 = 0.003;
const BYTES_PER_LINE: usize = 256;
/// 标准错误只留最后这么多字节；标准输出也多给这么多。
const SPARE_BYTES: usize = 16 * 1024;
/// 时间是一小段一小段数出来的：整台机器卡住一阵，只会用掉其中一段。
const TICK: f64 = 0.002;

/// Windows 上没有这个命令时的退出码。没装 Python 时，python 是应用商店的一个替身，也这样退出。
const NO_SUCH_COMMAND: i32 = 9009;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// 有程序在运行时，就有人拿着它的读锁。
static RUNNING: RwLock<()> = RwLock::new(());

/// 读者的程序自成一个进程组，收不到终端的 Ctrl+C，所以要先替它收场，再退出。
pub fn clean_up_when_interrupted() {
    _ = ctrlc::set_handler(|| {
        INTERRUPTED.store(true, Ordering::SeqCst);
        let _idle = RUNNING.write();
        process::exit(130);
    });
}

#[derive(Debug, Clone, PartialEq)]
pub struct Program {
    pub name: OsString,
    pub arguments: Vec<OsString>,
    /// 再小的场景也等这么多秒。
    pub timeout: f64,
}

enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

impl Program {
    /// 外层的错误是程序根本没能运行，内层的是它运行得不对。
    pub fn film(&self, scene: &Scene, level: u8) -> Result<Result<Film, Finding>, String> {
        let lines = scene.steps * scene.bodies.len();
        let seconds = self.timeout + SECONDS_PER_LINE * lines as f64;
        let most_bytes = SPARE_BYTES + BYTES_PER_LINE * lines;
        let ran = self.run(scene.to_string(), seconds, most_bytes);
        let (ending, output, errors) = ran.map_err(|error| self.cannot_start(&error))?;

        let result = match ending {
            Ending::Exited(status) if status.success() => Film::read(&output, scene, level),
            Ending::Exited(status)
                if status.code() == Some(NO_SUCH_COMMAND) && !self.is_a_file() =>
            {
                return Err(self.cannot_start(&ErrorKind::NotFound.into()));
            }
            Ending::Exited(status) => Err(crash(status)),
            Ending::TimedOut => Err(Finding::error(
                Kind::Accident,
                format!("等了 {seconds:.0} 秒，程序还没有结束，只好终止它。"),
                Some(
                    "有结束不了的循环，读到输入的末尾还在等，或者开了窗口（命令的最后少了 judge？）。如果只是慢，或者还在编译，就加上 --timeout 60。",
                ),
            )),
            Ending::Flooded => Err(Finding::error(
                Kind::Format,
                format!(
                    "只该输出 {lines} 行，程序却写了 {} KB 以上，只好终止它。",
                    most_bytes / 1024
                ),
                Some("输出写在了结束不了的循环里，或者夹着调试信息。调试信息请写到标准错误。"),
            )),
        };
        Ok(result.map_err(|mut finding| {
            finding.fault += &last_words(&errors);
            finding
        }))
    }

    fn run(
        &self,
        input: String,
        seconds: f64,
        most_bytes: usize,
    ) -> io::Result<(Ending, Vec<u8>, Vec<u8>)> {
        let running = RUNNING.read();
        let mut child = self.spawn()?;
        // 三根管道各用一个线程：程序不读输入，或者写满了哪一根，都卡不住我们。
        if let Some(mut stdin) = child.stdin().take() {
            thread::spawn(move || stdin.write_all(input.as_bytes()));
        }
        let output = Tail::of(child.stdout().take(), most_bytes);
        let errors = Tail::of(child.stderr().take(), SPARE_BYTES);

        let mut status = Ok(None);
        for _ in 0..(seconds / TICK) as u64 {
            status = child.inner_mut().try_wait();
            if !matches!(status, Ok(None)) || output.is_full() || INTERRUPTED.load(Ordering::SeqCst)
            {
                break;
            }
            thread::sleep(Duration::from_secs_f64(TICK));
        }
        // 正常结束的程序也可能留下子进程。已经没有进程可以终止时，这里会出错，不用管。
        _ = child.start_kill();
        _ = child.inner_mut().kill();
        drop(running);
        while INTERRUPTED.load(Ordering::SeqCst) {
            thread::park();
        }

        let output = output.finish();
        let ending = match status? {
            _ if output.len() == most_bytes => Ending::Flooded,
            Some(status) => Ending::Exited(status),
            None => Ending::TimedOut,
        };
        Ok((ending, output, errors.finish()))
    }

    /// 放进进程组（Windows 上是作业对象），才能连同它的子进程一起终止。
    fn spawn(&self) -> io::Result<Box<dyn ChildWrapper>> {
        // 标准库在 Windows 上只找 .exe，而 npx、kotlin 这些命令是 .cmd 或 .bat。
        let path = which::which(&self.name).map_err(|_| ErrorKind::NotFound)?;
        let mut command = CommandWrap::with_new(path, |command| {
            // 否则 Python 往管道里写的是系统的代码页。
            command.env("PYTHONIOENCODING", "utf-8");
            command.args(&self.arguments).stdin(Stdio::piped());
            command.stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }

    fn is_a_file(&self) -> bool {
        Path::new(&self.name).is_file()
    }

    fn cannot_start(&self, error: &io::Error) -> String {
        let name = self.name.to_string_lossy();
        if self.is_a_file() {
            let advice = "脚本前面要写上解释器，如 python3 engine.py（Windows 上是 python）。";
            return format!("无法运行“{name}”。当前文件夹里的程序要写成 ./engine 这样；{advice}");
        }
        match (error.kind(), &*name) {
            (ErrorKind::NotFound, "python" | "python3" | "py") => {
                let others = ["python3", "python", "py"]
                    .into_iter()
                    .filter(|other| *other != name);
                let others = others.collect::<Vec<_>>().join(" 或 ");
                format!(
                    "找不到程序“{name}”。请先安装 Python，再新开一个终端；已经装了的话，它也许叫 {others}。"
                )
            }
            (ErrorKind::NotFound, _) => format!(
                "找不到程序“{name}”。它装好了、编译好了吗？路径从当前文件夹算起，如 ./engine；整条命令不要加引号。"
            ),
            _ => format!("无法运行“{name}”：{error}。"),
        }
    }

    /// 可以贴进终端的命令：Windows 上是 PowerShell，别处是 sh。
    pub fn command_line(&self) -> String {
        let words = [&self.name].into_iter().chain(&self.arguments);
        words.map(quoted).collect::<Vec<_>>().join(" ")
    }

    /// 把一个文件交给它的命令。PowerShell 把引号开头的当作字符串，前面要加 &。
    pub fn rerun(&self, input: &Path) -> String {
        let command = self.command_line();
        let call = if cfg!(windows) && command.starts_with('\'') {
            "& "
        } else {
            ""
        };
        format!("cat {} | {call}{command}", quoted(input))
    }
}

/// 单引号里的字在 sh 和 PowerShell 里都不会被展开，只是单引号自己的写法不同。
fn quoted(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    let is_plain = |c: char| c.is_alphanumeric() || "-_./:=".contains(c) || is_separator(c);
    // PowerShell 会把 -Da.b 这样的词从句点处切开。
    let splits = word.starts_with('-') && word.contains(['.', ':']);
    if !word.is_empty() && word.chars().all(is_plain) && !splits {
        return word.into_owned();
    }
    let quote = if cfg!(windows) { "''" } else { r"'\''" };
    format!("'{}'", word.replace('\'', quote))
}

fn crash(status: ExitStatus) -> Finding {
    // Windows 用很大的退出码报告异常，查资料时要用十六进制。
    let code = status.code().map(i32::cast_unsigned);
    let fault = match code {
        Some(code @ 0xC000_0000..) => format!("程序崩溃了，退出码是 0x{code:X}。"),
        Some(code) => format!("程序崩溃了，退出码是 {code}。"),
        None => format!("程序崩溃了（{status}）。"),
    };
    let likely = match code {
        Some(0xC000_0005) => Some("访问了不该访问的内存：下标越界，或者用了空指针。"),
        Some(0xC000_0094) => Some("整数除以了 0。"),
        Some(0xC000_00FD) => Some("栈溢出了：递归停不下来，或者局部的数组太大。"),
        Some(0xC000_0135) => {
            Some("找不到程序要用的 DLL。把编译器的 bin 文件夹加进 PATH，或者静态链接。")
        }
        Some(0xC000_0409) => Some("程序自己中止了：断言失败，或者有没接住的异常。"),
        _ => None,
    };
    Finding::error(Kind::Accident, fault, likely)
}

/// 标准错误的最后几行，那里通常写着崩溃的原因。
fn last_words(errors: &[u8]) -> String {
    let text = String::from_utf8_lossy(errors);
    let lines: Vec<_> = text.trim().lines().collect();
    let last = &lines[lines.len().saturating_sub(12)..];
    let quoted: String = last
        .iter()
        .map(|line| format!("\n  │ {}", excerpt(line)))
        .collect();
    match last {
        [] => quoted,
        _ => format!("\n它写到标准错误的最后几行是：{quoted}"),
    }
}

/// 一根管道里最后的至多 `limit` 个字节，由另一个线程不停地读着。
struct Tail {
    bytes: Arc<Mutex<Vec<u8>>>,
    limit: usize,
    reader: JoinHandle<()>,
}

impl Tail {
    fn of(pipe: Option<impl Read + Send + 'static>, limit: usize) -> Self {
        let mut pipe = pipe.expect("spawn 接好了管道");
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(count @ 1..) = pipe.read(&mut chunk) {
                let mut bytes = shared.lock().expect("拿着锁时不会 panic");
                bytes.extend_from_slice(&chunk[..count]);
                let excess = bytes.len().saturating_sub(limit);
                bytes.drain(..excess);
            }
        });
        Self {
            bytes,
            limit,
            reader,
        }
    }

    fn is_full(&self) -> bool {
        self.bytes
            .lock()
            .is_ok_and(|bytes| bytes.len() == self.limit)
    }

    /// 脱离了进程组的后台服务（比如编译服务器）会一直占着管道，所以最多只等一秒。
    fn finish(self) -> Vec<u8> {
        for _ in 0..(1.0 / TICK) as u64 {
            if self.reader.is_finished() {
                break;
            }
            thread::sleep(Duration::from_secs_f64(TICK));
        }
        self.bytes.lock().expect("拿着锁时不会 panic").clone()
    }
}
