//! 搜索索引：每个小节的纯文字，和每个名字在哪里定义。
//!
//! 全书不大，theme/query.js 直接找子串，所以不用分词。条目的格式也见那里。

mod api;

use std::ops::Range;
use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};

use crate::glossary::Term;
use crate::math;
use crate::page::{Listing, Page, Section, exercise_anchor};

/// 书里的一个小节。
struct Place<'a> {
    page: &'a Page,
    section: &'a Section,
    /// 它在原稿里占的行。
    lines: Range<usize>,
    /// 这一页在目录里的位置。
    trail: Vec<String>,
    opens_page: bool,
}

/// 写成脚本而不是 JSON，从磁盘上直接打开的页面才能加载它。
pub fn index_script(
    pages: &[Page],
    root: &Path,
    trail: impl Fn(&str) -> Vec<String>,
) -> Result<String> {
    let places: Vec<_> = pages
        .iter()
        .flat_map(|page| places_in(page, trail(&page.path)))
        .collect();
    let terms = pages.iter().flat_map(|page| &page.terms);
    let terms: Vec<_> = terms.map(|(_, term)| term).collect();
    let mut entries: Vec<_> = places.iter().map(|place| place.entry(&terms)).collect();
    entries.extend(places.iter().flat_map(Place::equations));
    entries.extend(places.iter().flat_map(Place::exercises));
    entries.extend(api::entries(root, &places)?);
    Ok(format!(
        "document.dispatchEvent(new CustomEvent(\"search-index\", {{ detail: {} }}));\n",
        json!(entries)
    ))
}

fn places_in(page: &Page, trail: Vec<String>) -> Vec<Place<'_>> {
    let sections: Vec<_> = page
        .sections
        .iter()
        .filter(|section| !section.heading.is_empty())
        .collect();
    let end_of = |index: usize| sections.get(index + 1).map_or(usize::MAX, |next| next.line);
    let place = |index: usize| Place {
        page,
        section: sections[index],
        lines: sections[index].line..end_of(index),
        trail: trail.clone(),
        opens_page: index == 0,
    };
    (0..sections.len()).map(place).collect()
}

impl Place<'_> {
    fn listings(&self) -> impl Iterator<Item = &Listing> {
        self.within(&self.page.listings)
    }

    fn within<'a, T>(&self, things: &'a [(usize, T)]) -> impl Iterator<Item = &'a T> {
        let here = things.iter().filter(|(line, _)| self.lines.contains(line));
        here.map(|(_, thing)| thing)
    }

    /// `all_terms` 是全书的术语：别处给的别名，在这里也算数。
    fn entry(&self, all_terms: &[&Term]) -> Value {
        let mut names: Vec<Vec<&str>> = Vec::new();
        for Term { name, english, .. } in self.within(&self.page.terms) {
            let namesakes = all_terms.iter().filter(|term| term.name == *name);
            let aliases = namesakes.flat_map(|term| &term.aliases);
            let ways = [name, english].into_iter().chain(aliases);
            names.push(ways.map(String::as_str).collect());
        }
        if let Some(title) = self.trail.last().filter(|_| self.opens_page) {
            // “第 3 章　冲量”是两种叫法。
            names.push(title.split('　').collect());
        }
        // 代码排在正文后面：摘录取自第一处匹配，正文比代码好读。
        let mut text = self.section.text.clone();
        for Listing { file, code } in self.listings() {
            text += &format!(" {file} {code}");
        }
        let Section { id, heading, .. } = self.section;
        self.describe("section", id, heading, json!(names), &text)
    }

    fn equations(&self) -> impl Iterator<Item = Value> {
        self.within(&self.page.equations).map(|tag| {
            let (heading, text) = (format!("式（{tag}）"), &self.section.heading);
            self.describe(
                "equation",
                &math::anchor(tag),
                &heading,
                json!([[tag]]),
                text,
            )
        })
    }

    fn exercises(&self) -> impl Iterator<Item = Value> {
        self.within(&self.page.exercises).map(|number| {
            let heading = format!("练习 {number}");
            // 摘录从题号后面起，到第一句话结束，免得露出答案。
            let mut openings = [" ★", "　"].iter().map(|next| format!("{number}{next}"));
            let start = openings.find_map(|opening| self.section.text.find(&opening));
            let text = &self.section.text[start.map_or(0, |start| start + number.len())..];
            let excerpt = text.split_inclusive(['。', '？']).next().unwrap_or(text);
            let id = exercise_anchor(number);
            self.describe("exercise", &id, &heading, json!([[number]]), excerpt)
        })
    }

    fn describe(&self, kind: &str, id: &str, heading: &str, names: Value, text: &str) -> Value {
        json!({
            "kind": kind,
            "url": format!("{}.html#{id}", self.page.path.trim_end_matches(".md")),
            "trail": self.trail.join(" › "),
            "heading": heading,
            "names": names,
            "text": one_line(text),
        })
    }
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
