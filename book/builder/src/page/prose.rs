//! 读一遍正文：分出小节，给标题定下锚点，记下链接，去掉汉字之间的换行。

use std::sync::LazyLock;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use regex::Regex;

use super::html::Tags;
use super::{Edit, Page, Section, Source, splice};

/// 没有生效的分隔线、表格、代码块、标题和链接，会在正文里留下这些。
static RAW_MARKDOWN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"---|```|^#{2,}|^\|.*\|$|^\([\w./-]*(?:\.md|#)").unwrap());

/// `done` 是已经认出的公式和指令。
pub(super) fn read(page: &mut Page, source: Source, done: &[Edit]) -> (Vec<Edit>, Vec<Section>) {
    let masked = mask(source.text, done);
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES | Options::ENABLE_HEADING_ATTRIBUTES;
    let (mut edits, mut sections) = (Vec::new(), Vec::new());
    let mut tags = Tags::default();
    let mut section = Section::default();
    let mut is_in_code = false;
    let mut columns = 0;
    for (event, range) in Parser::new_ext(&masked, options).into_offset_iter() {
        match event {
            Event::Start(Tag::Heading { id, .. }) => {
                let id = id.as_deref().unwrap_or_default().into();
                sections.push(std::mem::replace(
                    &mut section,
                    Section {
                        line: source.line_at(range.start),
                        id,
                        ..Section::default()
                    },
                ));
            }
            Event::End(TagEnd::Heading(_)) => {
                section.heading = std::mem::take(&mut section.text);
                if section.id.is_empty() {
                    section.id = unique_id(&section.heading, &page.ids);
                    let end = range.start + masked[range].lines().next().unwrap_or_default().len();
                    let markdown = format!(" {{#{}}}", section.id);
                    edits.push(Edit {
                        range: end..end,
                        markdown,
                        plain: String::new(),
                    });
                }
                page.ids.push(section.id.clone());
            }
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                page.links
                    .push((source.line_at(range.start), dest_url.to_string()));
            }
            Event::InlineHtml(html) if &*html == "<br>" => section.text.push(' '),
            Event::Html(html) | Event::InlineHtml(html) => {
                tags.read(page, &html, source.line_at(range.start));
            }
            Event::Start(Tag::Table(alignments)) => columns = alignments.len(),
            // Markdown 会悄悄地补上少的格，扔掉多的。
            Event::Start(Tag::TableRow) => {
                let row = masked[range.clone()].replace("\\|", "");
                let cells = row.trim().trim_matches('|').split('|').count();
                if cells != columns {
                    let message = format!("表头有 {columns} 格，这一行却有 {cells} 格");
                    page.report(source.line_at(range.start), message);
                }
            }
            Event::Start(Tag::CodeBlock(_)) => is_in_code = true,
            Event::End(TagEnd::CodeBlock) => is_in_code = false,
            Event::Text(text) => {
                if let Some(raw) = RAW_MARKDOWN.find(&text).filter(|_| !is_in_code) {
                    page.report(source.line_at(range.start), printed_raw(raw.as_str()));
                }
                section.text += &splice(source.text, range, done, |edit| &edit.plain);
            }
            Event::Code(code) => {
                if &*code == "---" {
                    page.report(source.line_at(range.start), printed_raw(&code));
                }
                section.text += &code;
            }
            Event::SoftBreak => {
                let next = masked[range.end..].trim_start_matches([' ', '\t', '>']);
                let end = masked.len() - next.len();
                if joins_without_space(&source.text[..range.start], &source.text[end..]) {
                    edits.push(Edit {
                        range: range.start..end,
                        markdown: String::new(),
                        plain: String::new(),
                    });
                } else {
                    section.text.push(' ');
                }
            }
            Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell) => {
                section.text.push(' ')
            }
            _ => {}
        }
    }
    tags.finish(page);
    sections.push(section);
    (edits, sections)
}

fn printed_raw(markup: &str) -> String {
    format!("“{markup}”会原样印在页面上。请检查这里的 Markdown：空格、空行，表格每行的格数")
}

/// 把认出的部分涂成同样长的字母：Markdown 不会误读它们，各处的位置也不变。
fn mask(text: &str, done: &[Edit]) -> String {
    let mut masked = text.to_string();
    for Edit { range, .. } in done {
        masked.replace_range(range.clone(), &"x".repeat(range.len()));
    }
    masked
}

/// 汉字之间、全角标点两侧都不该有空格；汉字和西文之间的空格要留着。
fn joins_without_space(before: &str, after: &str) -> bool {
    let is_visible = |c: &char| !"*[ ".contains(*c);
    let sides = [
        before.chars().rev().find(is_visible),
        after.chars().find(is_visible),
    ];
    let is_han = |c| matches!(c, Some('\u{3400}'..='\u{9fff}'));
    let is_punctuation = |c| {
        matches!(
            c,
            Some('\u{3000}'..='\u{303f}' | '！'..='～' | '“' | '”' | '—' | '…')
        )
    };
    let touches_directive = after.starts_with("{{#") && !after.starts_with("{{#value");
    !touches_directive && (sides.into_iter().all(is_han) || sides.into_iter().any(is_punctuation))
}

/// 规则和 mdBook 的一样，但公式只算它的纯文字。
fn unique_id(heading: &str, taken: &[String]) -> String {
    let keep = |c: char| match c {
        _ if c.is_whitespace() => Some('-'),
        _ => (c.is_alphanumeric() || c == '_' || c == '-').then_some(c),
    };
    let stem: String = heading
        .trim()
        .to_lowercase()
        .chars()
        .filter_map(keep)
        .collect();
    let mut id = stem.clone();
    let mut copies = 0;
    while id.is_empty() || taken.contains(&id) {
        copies += 1;
        id = format!("{stem}-{copies}");
    }
    id
}
