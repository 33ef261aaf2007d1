//! 从真正运行的代码里摘出一段。

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{Part, framed};

/// `target` 是 `路径` 或 `路径:锚点`。
pub fn expand(root: &Path, target: &str) -> Result<Vec<Part>> {
    let (path, anchor) = target
        .split_once(':')
        .map_or((target, None), |(path, anchor)| (path, Some(anchor)));
    let source = fs::read_to_string(root.join(path))
        .with_context(|| format!("读不到文件“{path}”（路径从工作区的根目录算起）"))?;
    let mut lines: Vec<_> = source.lines().collect();
    let extension = path.rsplit('.').next().unwrap_or_default();
    if let Some(anchor) = anchor {
        lines = between_anchors(&lines, anchor)
            .with_context(|| format!("在 {path} 里"))?
            .to_vec();
    } else if extension == "snap" {
        lines = without_front_matter(&lines).to_vec();
    }
    lines.retain(|line| marker(line).is_none());
    let mut text = dedent(&lines);
    ensure!(!text.is_empty(), "{target} 是空的");
    if extension == "rs" {
        text += &omitted_ends(&text);
    }

    let language = match extension {
        "rs" => "rust",
        "toml" | "js" | "css" | "json" | "yml" | "sh" | "py" => extension,
        _ => "text",
    };
    Ok(framed(
        r#"class="listing""#,
        [
            Part::FileName(path.into()),
            Part::Code {
                language: language.into(),
                text,
            },
        ],
    ))
}

/// 锚点行的（种类，名字）。
fn marker(line: &str) -> Option<(&str, &str)> {
    let comment = line
        .trim()
        .strip_prefix("//")
        .or_else(|| line.trim().strip_prefix('#'))?;
    let (kind, name) = comment
        .trim_start_matches(['/', '!', ' '])
        .split_once(':')?;
    matches!(kind, "ANCHOR" | "ANCHOR_END").then(|| (kind, name.trim()))
}

fn between_anchors<'a, 'b>(lines: &'a [&'b str], anchor: &str) -> Result<&'a [&'b str]> {
    let find = |kind| {
        let mut found =
            (0..lines.len()).filter(|&index| marker(lines[index]) == Some((kind, anchor)));
        let first = found
            .next()
            .with_context(|| format!("找不到“{kind}: {anchor}”"))?;
        ensure!(found.next().is_none(), "“{kind}: {anchor}”出现了不止一次");
        Ok(first)
    };
    lines
        .get(find("ANCHOR")? + 1..find("ANCHOR_END")?)
        .context("ANCHOR_END 写在了 ANCHOR 前面")
}

/// insta 在快照的两行 `---` 之间记着它的来历，那不是快照的内容。
fn without_front_matter<'a, 'b>(lines: &'a [&'b str]) -> &'a [&'b str] {
    lines
        .splitn(3, |line| *line == "---")
        .nth(2)
        .unwrap_or(lines)
}

/// 摘录停在一个块的中间，就给每个没有写完的块补上省略号和右括号。
fn omitted_ends(code: &str) -> String {
    let mut open = Vec::new();
    for line in code.lines() {
        let content = line.trim_start();
        if content.starts_with('}') {
            open.pop();
        }
        if content.ends_with('{') {
            open.push(&line[..line.len() - content.len()]);
        }
    }
    let end = |indent: &&str| format!("\n{indent}    // ……\n{indent}}}");
    open.iter().rev().map(end).collect()
}

fn dedent(lines: &[&str]) -> String {
    let filled = lines.iter().filter(|line| !line.trim().is_empty());
    let indent = filled
        .map(|line| line.len() - line.trim_start_matches(' ').len())
        .min()
        .unwrap_or(0);
    let lines: Vec<_> = lines
        .iter()
        .map(|line| line.get(indent..).unwrap_or_default().trim_end())
        .collect();
    lines.join("\n").trim_matches('\n').to_string()
}
