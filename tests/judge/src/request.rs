//! 读懂命令行。

use std::ffi::OsString;

use viewer::{Domain, typed};

use crate::law::Law;
use crate::laws::{self, LEVELS};
use crate::program::Program;

const EXAMPLE: &str = "cargo judge 03 -- python3 engine.py";
const SEED: Domain = Domain::Integer {
    min: 0,
    max: u32::MAX,
};
const TIMEOUT: Domain = Domain::Real {
    min: 0.1,
    max: 3600.0,
};

pub struct Request {
    pub level: u8,
    pub laws: Vec<&'static Law>,
    pub seed: u64,
    pub program: Program,
    /// 要开窗口的话，转交给它的选项。
    pub show: Option<Vec<OsString>>,
}

pub fn usage() -> String {
    let levels = LEVELS.map(|(level, title, _)| format!("  {level:02}  {title}\n"));
    format!(
        "用法：cargo judge 关卡 [选项] -- 运行你的引擎的命令\n例如：{EXAMPLE}

关卡就是章号：\n{}
选项：
  --law 名字     只测这一条定律
  --seed 整数    换一批参数，默认是 1
  --timeout 秒   每个场景至少等多久，默认是 5
  --show         在窗口里播放没通过的场景；都通过了，就播放最后一个
                 后面可以跟 --steps、--screenshot 等窗口的选项

输入和输出的格式见附录 I（book/src/appendix/judge.md）。",
        levels.concat()
    )
}

/// `args` 不含程序名。`None` 是要看用法；错误是给读者看的一句话。
pub fn parse(args: Vec<OsString>) -> Result<Option<Request>, String> {
    // 习惯了 cargo run 的人会在最前面多写一个“--”。
    let mut args = args.into_iter().skip_while(|arg| plain(arg) == "--");
    let (mut level, mut law, mut show) = (None, None, None);
    let (mut seed, mut timeout, mut command) = (1.0, 5.0, Vec::new());
    while let Some(arg) = args.next() {
        let text = plain(&arg);
        let (flag, attached) = text.split_once('=').unwrap_or((&text, ""));
        let mut value = || match attached {
            "" => args
                .next()
                .map(|arg| plain(&arg))
                .ok_or(format!("{flag} 后面少了值。")),
            _ => Ok(attached.to_string()),
        };
        match (flag, &mut show) {
            ("--help" | "-h", _) => return Ok(None),
            ("--", _) => break,
            ("--law", _) => law = Some(value()?),
            ("--seed", _) => seed = SEED.parse(flag, &value()?).map_err(|e| e.to_string())?,
            ("--timeout", _) => {
                timeout = TIMEOUT.parse(flag, &value()?).map_err(|e| e.to_string())?
            }
            ("--show", _) => show = Some(Vec::new()),
            _ if level.is_none() && !flag.starts_with('-') => level = Some(level_of(&text)?),
            (_, Some(flags)) if flag.starts_with('-') || !flags.is_empty() => flags.push(arg),
            _ if flag.starts_with('-') => {
                return Err(format!(
                    "看不懂“{}”。用 --help 查看所有的选项。",
                    arg.display()
                ));
            }
            // 少写了“--”，或者它被 PowerShell 吃掉了。
            _ => {
                command.push(arg);
                break;
            }
        }
    }
    command.extend(args);

    let Some(level) = level else {
        return match (&law, &show, &command[..]) {
            (None, None, []) => Ok(None),
            _ => Err(format!("请把关卡写在最前面，例如 {EXAMPLE}。")),
        };
    };
    let laws = select(level, law.as_deref())?;
    let Some((name, arguments)) = command.split_first() else {
        return Err(format!(
            "请在“--”后面写上运行你的引擎的命令，例如 {EXAMPLE}。"
        ));
    };
    let (name, arguments) = (name.clone(), arguments.to_vec());
    let program = Program {
        name,
        arguments,
        timeout,
    };
    Ok(Some(Request {
        level,
        laws,
        seed: seed as u64,
        program,
        show,
    }))
}

fn plain(arg: &OsString) -> String {
    typed::half_width(&arg.to_string_lossy())
        .trim()
        .to_lowercase()
}

/// 认得 `3`、`03`、`step03`、`ch3` 和 `第3章`。
fn level_of(text: &str) -> Result<u8, String> {
    let prefixes = ["step", "chapter", "ch", "level", "第"];
    let number = prefixes.iter().find_map(|prefix| text.strip_prefix(prefix));
    let number = number.unwrap_or(text).trim_end_matches(['章', '关']).trim();
    let found = LEVELS
        .iter()
        .find(|(level, ..)| number.parse() == Ok(*level));
    found.map(|(level, ..)| *level).ok_or_else(|| {
        let levels = LEVELS.map(|(level, ..)| format!("{level:02}")).join("、");
        format!("没有“{text}”这一关。关卡有 {levels}，例如 {EXAMPLE}。")
    })
}

fn select(level: u8, name: Option<&str>) -> Result<Vec<&'static Law>, String> {
    let is_meant = |law: &&Law| name.is_none_or(|name| typed::same_name(law.name, name));
    let chosen: Vec<_> = laws::of_level(level).filter(is_meant).collect();
    if chosen.is_empty() {
        let names = typed::list(laws::of_level(level).map(|law| law.name));
        let name = name.unwrap_or_default();
        return Err(format!(
            "第 {level:02} 关没有“{name}”这条定律。它的定律有：{names}。"
        ));
    }
    Ok(chosen)
}
