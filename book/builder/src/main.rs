//! `cargo book` 的命令行。

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs, io};

use anyhow::{Context, Result, bail, ensure};
use book_builder::demos::{self, Compiler};
use book_builder::figures::CATALOG;
use book_builder::site::Builder;
use book_builder::{directive, serve};
use lexopt::Arg::{Long, Short, Value};
use mdbook_preprocessor::Preprocessor;
use viewer::{Domain, Failure, typed};

const USAGE: &str = "\
用法：
  cargo book                  构建本书，并在本机提供阅读
  cargo book build            只构建，网站写在 book/book
  cargo book svg 图 文件      把一幅图存成 SVG 文件；“图”形如
                              \"figure ch03/名字\" 或 \"demo 03 collide | at=35\"
选项：
  --port 端口                 默认 3000；0 表示让系统来挑
  --site 文件夹               不构建，直接提供这个文件夹里现成的网站
  --only 开头                 只构建路径这样开头的页，如 ch03
  --no-demos                  不编译演示，书里只有它们的画面
环境变量：
  BOOK_DEMO_TOOLCHAIN         用这个文件夹里的 cargo 和 rustc 编译演示
  BOOK_REPOSITORY             印在“准备环境”里的仓库地址；默认取自 Git 的 origin";

const PORTS: Domain = Domain::Integer {
    min: 0,
    max: u16::MAX as u32,
};

enum Task {
    Help,
    Serve {
        port: u16,
        /// 没有就先构建。
        site: Option<PathBuf>,
    },
    Build,
    Svg {
        picture: String,
        file: PathBuf,
    },
    /// mdBook 询问预处理器是否支持某种输出。
    Supports {
        renderer: String,
    },
    Preprocess,
}

fn main() -> ExitCode {
    let outcome = match parse() {
        Ok((task, builder)) => run(task, builder).map_err(|error| (error, 1)),
        Err(error) => Err((error, 2)),
    };
    outcome.unwrap_or_else(|(error, code)| {
        eprintln!("错误：{error:#}");
        ExitCode::from(code)
    })
}

fn parse() -> Result<(Task, Builder)> {
    let (mut port, mut site, mut words) = (3000, None, Vec::new());
    let mut builder = Builder {
        catalog: CATALOG,
        only: String::new(),
        has_demos: true,
    };
    let mut parser = lexopt::Parser::from_env();
    let value = |parser: &mut lexopt::Parser, flag| {
        let value = parser
            .value()
            .ok()
            .with_context(|| format!("{flag} 后面缺少一个值"))?;
        anyhow::Ok(typed::half_width(&value.to_string_lossy()))
    };
    while let Some(arg) = parser.next()? {
        match arg {
            Long("help") | Short('h') => return Ok((Task::Help, builder)),
            Long("port") => port = PORTS.parse("--port", &value(&mut parser, "--port")?)? as u16,
            Long("site") => {
                let folder = parser.value().ok().context("--site 后面缺少一个值")?;
                site = Some(PathBuf::from(folder));
            }
            Long("only") if !builder.only.is_empty() => bail!("--only 只能写一次"),
            Long("only") => builder.only = value(&mut parser, "--only")?,
            Long("no-demos") => builder.has_demos = false,
            Value(word) => words.push(word.to_string_lossy().into_owned()),
            Long(name) => bail!("没有 --{name} 这个选项。\n{USAGE}"),
            Short(letter) => bail!("没有 -{letter} 这个选项。\n{USAGE}"),
        }
    }
    let task = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] | ["serve"] => Task::Serve { port, site },
        _ if site.is_some() => bail!("--site 只用于阅读，不能和“{}”一起写", words[0]),
        ["build"] => Task::Build,
        ["svg", picture, file] => Task::Svg {
            picture: picture.into(),
            file: file.into(),
        },
        ["preprocess"] => Task::Preprocess,
        ["preprocess", "supports", renderer] => Task::Supports {
            renderer: renderer.into(),
        },
        _ => bail!("看不懂“{}”。\n{USAGE}", words.join(" ")),
    };
    Ok((task, builder))
}

fn run(task: Task, builder: Builder) -> Result<ExitCode> {
    match task {
        Task::Help => println!("{USAGE}"),
        Task::Build => println!("书已写到 {}", build(builder)?.display()),
        Task::Serve { port, site } => {
            // 先占端口：它被占用时，不必等构建完才知道。
            let listener = serve::listen(port)?;
            if cfg!(windows) {
                // 挪不开也照样能读书，只是这期间不能重新编译。
                _ = env::current_exe().and_then(|program| serve::step_aside(&program));
            }
            let site = site.map_or_else(|| build(builder), Ok)?;
            ensure!(site.is_dir(), "没有“{}”这个文件夹", site.display());
            println!(
                "请用浏览器打开 http://{}/ ，按 Ctrl+C 结束。",
                listener.local_addr()?
            );
            serve::serve(listener, &site)?;
        }
        Task::Svg { picture, file } => {
            let svg = directive::standalone_svg(&picture, CATALOG)?;
            fs::write(&file, svg).map_err(|error| Failure::cannot_write(&file, &error))?;
        }
        Task::Supports { renderer } => return Ok(ExitCode::from(u8::from(renderer != "html"))),
        Task::Preprocess => {
            // mdBook 随后会清空网站的文件夹，这时没有地方放演示。
            let builder = Builder {
                has_demos: false,
                ..builder
            };
            let (context, book) = mdbook_preprocessor::parse_input(io::stdin().lock())?;
            println!("{}", serde_json::to_string(&builder.run(&context, book)?)?);
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// 构建网站，能编译演示就一并编译。
fn build(mut builder: Builder) -> Result<PathBuf> {
    let (book, wants_demos) = (book_dir(), builder.has_demos);
    let compiler = if wants_demos { Compiler::find()? } else { None };
    builder.has_demos = compiler.is_some();
    let site = builder.build(&book)?;
    match compiler {
        Some(compiler) => compiler.install(&book.join(".."), &site)?,
        None if wants_demos => eprintln!("{}", demos::HOW_TO_GET_THEM),
        None => {}
    }
    Ok(site)
}

/// 优先用 `cargo run` 此刻给的路径：工作区搬了家，编译时记下的那个就过时了。
fn book_dir() -> PathBuf {
    let builder =
        env::var_os("CARGO_MANIFEST_DIR").map_or(env!("CARGO_MANIFEST_DIR").into(), PathBuf::from);
    builder.parent().unwrap_or(Path::new(".")).into()
}
