//! `cargo judge`。退出码：0 是全部通过，1 是引擎没通过，2 是命令没法执行。

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use exercise_runner::report::{FAILED, PASSED, REFUSED, Report, Section};
use judge::law::{Case, FORMAT, Finding, Kind, Law, ROUNDS};
use judge::laws::LEVELS;
use judge::request::{self, Request};
use judge::{program, show};

/// 更长的输入只在文件里给出。
const LONGEST_INPUT_SHOWN: usize = 6;

fn main() -> ExitCode {
    let outcome =
        request::parse(env::args_os().skip(1).collect()).and_then(|request| match request {
            Some(request) => judge(&request),
            None => {
                _ = writeln!(io::stdout(), "{}", request::usage());
                Ok(PASSED.into())
            }
        });
    outcome.unwrap_or_else(|message| {
        eprintln!("错误：{message}");
        REFUSED.into()
    })
}

fn judge(request: &Request) -> Result<ExitCode, String> {
    // 有 --show 时标准输出留给场景，`--csv -` 才是干净的。管道提前关闭不算错。
    let say = |text: String| match request.show {
        Some(_) => _ = writeln!(io::stderr(), "{text}"),
        None => _ = writeln!(io::stdout(), "{text}"),
    };
    program::clean_up_when_interrupted();
    let (level, count) = (request.level, request.laws.len());
    say(format!("第 {level:02} 关，种子 {}", request.seed));

    let (mut latest, mut code) = (None, PASSED);
    // 引擎已经读懂过的那些词。
    let mut understood = BTreeSet::new();
    'laws: for (index, &law) in request.laws.iter().enumerate() {
        for case in law.cases(request.seed) {
            let film = request.program.film(&case.scene, level)?;
            let verdict = film
                .as_ref()
                .map_err(Finding::clone)
                .and_then(|film| case.check(film));
            let (input, known) = (case.scene.to_string(), understood.len());
            understood.extend(
                input
                    .lines()
                    .filter_map(|line| Some(line.split_once(' ')?.0.to_owned())),
            );
            if let Err(mut finding) = verdict {
                // 一见到新的词就崩溃，问题多半在读输入的地方。
                if finding.kind == Kind::Accident && understood.len() > known {
                    finding.see = Some(FORMAT);
                }
                say(report(request, law, &case, &finding));
                say(format!("  {count} 条定律，已经过了 {index} 条。"));
                code = FAILED;
            }
            latest = film.ok().map(|film| (law, case, film));
            if code == FAILED {
                break 'laws;
            }
        }
        say(format!("  ✓ {:<12}  {}", law.name, law.claim));
    }
    if code == PASSED {
        say(format!(
            "通过！{count} 条定律各试了 {ROUNDS} 个场景，全都成立。"
        ));
    }

    if let (Some(flags), Some((law, case, film))) = (&request.show, latest) {
        let shown = show::show(law, case, film, flags.clone());
        if shown != ExitCode::SUCCESS {
            return Ok(shown);
        }
    }
    Ok(code.into())
}

fn report(request: &Request, law: &Law, case: &Case, finding: &Finding) -> String {
    let input = case.scene.to_string();
    let saved = save(&format!("{:02}-{}.txt", request.level, law.name), &input);
    let mut lines: Vec<_> = input.lines().map(String::from).collect();
    if lines.len() > LONGEST_INPUT_SHOWN && saved.is_ok() {
        let note = format!("……共 {} 行", lines.len());
        lines.splice(LONGEST_INPUT_SHOWN - 2.., [note]);
    }
    let (see, note) = where_to_read(request.level, law, finding);
    let mut text = Report {
        claim: &format!("{:<12}  {}", law.name, law.claim),
        inputs: &lines,
        fault: &(finding.fault.clone() + &note),
        likely: finding.likely,
        see,
    }
    .to_string();

    if let Ok(path) = saved {
        text += &format!("\n      重跑：{}", request.program.rerun(&path));
    }
    if finding.kind == Kind::Physics && request.show.is_none() {
        let (level, name, seed) = (request.level, law.name, request.seed);
        let command = request.program.command_line();
        text += &format!(
            "\n      回放：cargo judge {level:02} --law {name} --seed {seed} --show -- {command}"
        );
    }
    text
}

/// 该重读的小节，和一句附注。旧的定律不成立，又认不出原因时，该看的是这一关新添的代码。
fn where_to_read(level: u8, law: &Law, finding: &Finding) -> (Section, String) {
    let since = *law.levels.start();
    let is_named = finding.kind == Kind::Physics && finding.likely.is_some();
    match (finding.kind, finding.see) {
        (Kind::Format, _) => (FORMAT, String::new()),
        (_, Some(see)) => (see, String::new()),
        _ if is_named || since == level => (law.see, String::new()),
        _ => {
            let (.., page) = LEVELS.into_iter().find(|l| l.0 == level).expect("有这一关");
            let note = format!(
                "\n注意：这是第 {since:02} 关的定律。那时通过了的话，错就在后来改过的地方。"
            );
            (page, note)
        }
    }
}

/// 存进 `target/judge`。返回的路径尽量从当前文件夹算起。
fn save(name: &str, input: &str) -> io::Result<PathBuf> {
    let program = env::current_exe()?;
    let target = program.ancestors().nth(2).unwrap_or(Path::new("."));
    let folder = target.join("judge");
    fs::create_dir_all(&folder)?;
    let path = folder.join(name);
    fs::write(&path, input)?;
    Ok(path
        .strip_prefix(env::current_dir()?)
        .unwrap_or(&path)
        .into())
}
