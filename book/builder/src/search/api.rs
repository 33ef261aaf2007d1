//! 各步公开的函数、类型和常量，每个都指向那一章里讲它的小节。
//!
//! 条目带着声明、文档的第一段和文件名，所以书里没有提到的函数也查得到，只是不带链接。

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex::Regex;
use serde_json::{Value, json};

use super::{Place, one_line};

/// 代码都经过 rustfmt，所以不必真的解析：缩进的声明属于它上面最近的 `impl`。
static DECLARATION: LazyLock<Regex> = LazyLock::new(|| {
    let alternatives = [
        r"^impl(?:<.*?>)? (?<owner>\w+)",
        r"(?<doc>(?:^ *(?:///|//|#\[).*\n)*)^(?<indent> *)(?<signature>pub (?:const fn|fn|struct|enum|trait|type|const|static) (?<name>\w+)(?:\[[^\]]*\]|[^\[{;])*)",
    ];
    Regex::new(&format!("(?m){}", alternatives.join("|"))).unwrap()
});

struct Item {
    /// 从工作区的根目录算起。
    file: String,
    name: String,
    /// 方法带着类型，如 `World::step`。
    full_name: String,
    signature: String,
    summary: String,
}

pub(super) fn entries(root: &Path, places: &[Place]) -> Result<Vec<Value>> {
    let mut entries = Vec::new();
    for step in names_in(&root.join("steps")) {
        let chapter = format!("ch{}/", step.split('-').next().unwrap_or_default());
        let mut lessons: Vec<_> = places
            .iter()
            .filter(|place| place.page.path.starts_with(&chapter))
            .collect();
        if lessons.is_empty() {
            continue;
        }
        // 同样切题的几节，`max_by_key` 取最后一个，我们要的是书里最早的。
        lessons.reverse();
        for item in items_in(root, &format!("steps/{step}/src"))? {
            let text = format!("{} // {}（{}）", item.signature, item.summary, item.file);
            let names = json!([[item.name]]);
            let ranked = lessons.iter().map(|place| (relevance(place, &item), place));
            let best = ranked
                .filter(|(reasons, _)| reasons.contains(&true))
                .max_by_key(|(reasons, _)| *reasons);
            entries.push(match best {
                Some((_, place)) => {
                    place.describe("code", &place.section.id, &item.full_name, names, &text)
                }
                None => json!({
                    "kind": "code",
                    "url": "",
                    "trail": "只在源代码里",
                    "heading": item.full_name,
                    "names": names,
                    "text": text,
                }),
            });
        }
    }
    Ok(entries)
}

/// 几条理由，越靠前的越有力。每一条都要求这一节里有它的名字。
fn relevance(place: &Place, item: &Item) -> [bool; 4] {
    let has = |text: &str, name: &str| {
        let mut words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        words.any(|word| word == name)
    };
    let in_prose = |name| has(&place.section.text, name);
    let in_code = |name| place.listings().any(|listing| has(&listing.code, name));
    let own_file = || place.listings().filter(|listing| listing.file == item.file);
    // `new` 这样的名字到处都有，还得看是谁的。
    let is_ours = item.name.contains('_')
        || own_file().next().is_some()
        || (item.full_name.split("::")).all(|part| in_prose(part) || in_code(part));
    [
        own_file().any(|listing| one_line(&listing.code).contains(&item.signature)),
        is_ours && in_prose(&item.name) && !place.page.path.ends_with("practice.md"),
        own_file().any(|listing| has(&listing.code, &item.name)),
        is_ours && (in_prose(&item.name) || in_code(&item.name)),
    ]
}

/// 场景是内部的，不算。
fn items_in(root: &Path, folder: &str) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    for name in names_in(&root.join(folder)) {
        let path = format!("{folder}/{name}");
        match name.strip_suffix(".rs") {
            _ if name.starts_with("scenes") => {}
            Some(_) => {
                let source = fs::read_to_string(root.join(&path))
                    .with_context(|| format!("读不了“{path}”"))?;
                items.extend(declared_in(&path, &source));
            }
            None => items.extend(items_in(root, &path)?),
        }
    }
    Ok(items)
}

fn declared_in(file: &str, source: &str) -> Vec<Item> {
    let (mut items, mut owner) = (Vec::new(), "");
    for found in DECLARATION.captures_iter(source) {
        let Some(name) = found.name("name").map(|name| name.as_str()) else {
            owner = found.name("owner").map_or("", |owner| owner.as_str());
            continue;
        };
        let doc = found["doc"].lines();
        let doc = doc.filter_map(|line| Some(line.trim().strip_prefix("///")?.trim()));
        let summary: String = doc.take_while(|line| !line.is_empty()).collect();
        items.push(Item {
            file: file.into(),
            name: name.into(),
            full_name: match found["indent"].is_empty() || owner.is_empty() {
                true => name.into(),
                false => format!("{owner}::{name}"),
            },
            signature: one_line(&found["signature"]),
            summary: summary.replace("[`", "").replace("`]", "").replace('`', ""),
        });
    }
    items
}

/// 按名字排好；不是文件夹就什么也没有。
fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    names.sort();
    names
}
