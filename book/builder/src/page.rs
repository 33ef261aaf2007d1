//! 把作者写的一页变成交给 mdBook 的 Markdown，同时记下它的小节、链接和问题。

mod html;
mod prose;
pub mod scan;

use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, bail};
use html_escape::encode_text;
use regex::Regex;

use crate::directive::{self, Part};
use crate::figures::Catalog;
use crate::glossary::{self, Term};
use crate::{draw, math};
use scan::Token;

static VALUE: LazyLock<Regex> = LazyLock::new(|| Regex::new(scan::VALUE).unwrap());
/// 一道练习的开头：`**3.3** ★`，代码练习则是 `**03a　题目** ★`。
static EXERCISE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^\*\*(\d+\.\d+|\d\d[a-z])(?:　.*?)?\*\* ★").unwrap());

/// 各页共用的东西。
pub struct Library<'a> {
    /// 工作区的根目录。
    pub root: &'a Path,
    pub catalog: Catalog,
    /// 每个公式编号在哪一页。
    pub equations: BTreeMap<String, String>,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub page: String,
    pub line: usize,
    pub message: String,
}

#[derive(Default)]
pub struct Page {
    /// 相对于 `book/src`，用正斜杠。
    pub path: String,
    pub markdown: String,
    pub sections: Vec<Section>,
    /// 页内可以链接到的位置。
    pub ids: Vec<String>,
    /// （行号，目标）。
    pub links: Vec<(usize, String)>,
    /// 以下四项也都带着行号。
    pub listings: Vec<(usize, Listing)>,
    pub terms: Vec<(usize, Term)>,
    /// 公式的编号。
    pub equations: Vec<(usize, String)>,
    /// 练习的题号。
    pub exercises: Vec<(usize, String)>,
    pub problems: Vec<Problem>,
    /// 下一段代码出自哪个文件。
    next_file: String,
}

pub struct Listing {
    /// 不是摘自文件就是空的。
    pub file: String,
    pub code: String,
}

#[derive(Default)]
pub struct Section {
    pub line: usize,
    pub id: String,
    pub heading: String,
    pub text: String,
}

/// 把原文的 `range` 换成 `markdown`；搜索索引里则写 `plain`。
struct Edit {
    range: Range<usize>,
    markdown: String,
    plain: String,
}

/// 一段 Markdown：整页，或者第 `line` 行的指令展开出的一段。
#[derive(Clone, Copy)]
struct Source<'a> {
    text: &'a str,
    line: Option<usize>,
}

impl Source<'_> {
    fn line_at(self, offset: usize) -> usize {
        self.line
            .unwrap_or_else(|| scan::line_at(self.text, offset))
    }
}

impl Page {
    pub fn render(path: &str, text: &str, library: &Library) -> Self {
        let mut page = Self {
            path: path.into(),
            terms: glossary::terms(text).collect(),
            ..Self::default()
        };
        (page.markdown, page.sections) = page.convert(Source { text, line: None }, library);
        page
    }

    fn report(&mut self, line: usize, message: String) {
        self.problems.push(Problem {
            page: self.path.clone(),
            line,
            message,
        });
    }

    fn convert(&mut self, source: Source, library: &Library) -> (String, Vec<Section>) {
        let mut edits = Vec::new();
        for (range, token) in scan::scan(source.text) {
            let line = source.line_at(range.start);
            // 画图的代码 panic 了，也要报告是哪一页哪一行。
            let outcome = catch_unwind(AssertUnwindSafe(|| self.replace(token, line, library)));
            let outcome =
                outcome.unwrap_or_else(|_| Err(anyhow!("计算时 panic 了，原因见上面的输出")));
            let (markdown, plain) = outcome.unwrap_or_else(|error| {
                self.report(line, format!("{error:#}"));
                Default::default()
            });
            edits.push(Edit {
                range,
                markdown,
                plain,
            });
        }
        let (more_edits, sections) = prose::read(self, source, &edits);
        edits.extend(more_edits);
        edits.extend(self.anchor_exercises(source));
        edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
        (
            splice(source.text, 0..source.text.len(), &edits, |edit| {
                &edit.markdown
            }),
            sections,
        )
    }

    fn anchor_exercises(&mut self, source: Source) -> Vec<Edit> {
        let anchor = |found: regex::Captures| {
            let (start, number) = (found.get(0).map_or(0, |all| all.start()), &found[1]);
            let id = exercise_anchor(number);
            let markdown = format!(r#"<span id="{id}"></span>"#);
            self.ids.push(id);
            self.exercises.push((source.line_at(start), number.into()));
            Edit {
                range: start..start,
                markdown,
                plain: String::new(),
            }
        };
        EXERCISE.captures_iter(source.text).map(anchor).collect()
    }

    /// 返回（Markdown，纯文字）。
    fn replace(
        &mut self,
        token: Token,
        line: usize,
        library: &Library,
    ) -> Result<(String, String)> {
        Ok(match token {
            Token::Mistake(message) => bail!(message),
            Token::Strong(tag) => (tag.into(), String::new()),
            Token::Exponent(raised) => (
                format!("10<sup>{}</sup>", draw::lowered(raised)),
                format!("10{raised}"),
            ),
            Token::InlineMath {
                opening,
                tex,
                closing,
            } => {
                let html = math::inline(&with_values(tex, library.catalog)?)?;
                let plain = format!("{opening}{}{closing}", math::plain_text(&html));
                (math::punctuated(opening, &html, closing), plain)
            }
            Token::DisplayMath(tex) => {
                for tag in math::tags(&tex) {
                    self.ids.push(math::anchor(tag));
                    self.equations.push((line, tag.into()));
                }
                (
                    math::display(&with_values(&tex, library.catalog)?)?,
                    " … ".into(),
                )
            }
            Token::Reference(tag) => {
                let page = library
                    .equations
                    .get(tag)
                    .with_context(|| format!("引用了式（{tag}），但没有公式带着 \\tag{{{tag}}}"))?;
                let to_root = "../".repeat(self.path.matches('/').count());
                let link = format!(
                    r#"<a href="{to_root}{page}#{}">（{tag}）</a>"#,
                    math::anchor(tag)
                );
                (link, format!("（{tag}）"))
            }
            Token::Value(name) => self.fragment(&library.catalog.value(name)?, line, library),
            Token::Directive { indent, text } => {
                let parts = directive::expand(text, library.root, library.catalog)?;
                let (blocks, plain): (Vec<_>, Vec<_>) = parts
                    .into_iter()
                    .map(|part| self.part(part, line, library))
                    .unzip();
                let markdown = format!("\n{}\n", blocks.join("\n\n"));
                (
                    markdown.replace('\n', &format!("\n{indent}")),
                    plain.join(" "),
                )
            }
        })
    }

    fn part(&mut self, part: Part, line: usize, library: &Library) -> (String, String) {
        match part {
            Part::Verbatim(markdown) => (markdown, String::new()),
            Part::Prose(markdown) => self.fragment(&markdown, line, library),
            Part::FileName(file) => {
                let caption = format!("<figcaption>{}</figcaption>", encode_text(&file));
                self.next_file = file;
                (caption, String::new())
            }
            Part::Code { language, text } => {
                let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
                let fence = "`".repeat(longest_run.max(2) + 1);
                let markdown = format!("{fence}{language}\n{text}\n{fence}");
                let file = std::mem::take(&mut self.next_file);
                self.listings.push((line, Listing { file, code: text }));
                (markdown, String::new())
            }
        }
    }

    fn fragment(&mut self, text: &str, line: usize, library: &Library) -> (String, String) {
        let (markdown, sections) = self.convert(
            Source {
                text,
                line: Some(line),
            },
            library,
        );
        (
            markdown,
            sections.iter().map(|section| section.text.trim()).collect(),
        )
    }
}

pub fn exercise_anchor(number: &str) -> String {
    format!("exercise-{}", number.replace('.', "-"))
}

fn with_values(tex: &str, catalog: Catalog) -> Result<String> {
    VALUE
        .captures_iter(tex)
        .try_fold(tex.to_string(), |tex, found| {
            let number = math::number_as_tex(&catalog.value(&found["value"])?);
            Ok(tex.replace(&found[0], &format!("{{{number}}}")))
        })
}

/// `text` 的 `range` 一段，其中的改动都已做完。`edits` 按位置排好，互不重叠。
fn splice(
    text: &str,
    range: Range<usize>,
    edits: &[Edit],
    replacement: fn(&Edit) -> &str,
) -> String {
    let first = edits.partition_point(|edit| edit.range.start < range.start);
    let (mut result, mut position) = (String::new(), range.start);
    for edit in edits[first..]
        .iter()
        .take_while(|edit| edit.range.end <= range.end)
    {
        result += &text[position..edit.range.start];
        result += replacement(edit);
        position = edit.range.end;
    }
    result + &text[position..range.end]
}
