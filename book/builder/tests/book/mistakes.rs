//! 写错的东西让构建失败，而且一次全部报告，带着页和行。

use crate::{Site, assert_contains};

/// （写错的一行，消息里该有的话）。
const MISTAKES: &[(&str, &str)] = &[
    ("{{#listing gone.rs}}", "读不到文件“gone.rs”"),
    ("{{#listing code.rs:out}}", "找不到“ANCHOR: out”"),
    (
        "{{#listing code.rs:endless}}",
        "找不到“ANCHOR_END: endless”",
    ),
    ("{{#listing code.rs:empty}}", "是空的"),
    ("{{#include code.rs}}", "没有“include”这条指令"),
    ("见 {{#table ch01/speeds}}", "独占一行"),
    ("{{#table ch01/speeds", "没有在这一行"),
    ("{{#figure ch01/gone | 说明}}", "没有图“ch01/gone”"),
    ("{{#figure ch01/ball}}", "缺少说明"),
    (r"{{#figure ch01/ball | $\oops$}}", "公式有误"),
    ("{{#table ch99/speeds}}", "没有表“ch99/speeds”"),
    ("{{#table ch01/ragged}}", "表头有 2 格"),
    ("是 {{#value ch01/ball}}。", "没有数“ch01/ball”"),
    ("是 {{#value ch01/broken}}。", "panic"),
    ("**圆**（circle），**圆**（disc）", "在前面是 circle"),
    ("{{#scenes 99}}", "step03-impulse"),
    ("{{#demo 03 gone | 说明}}", "没有名为“gone”的场景"),
    ("{{#demo 03 collide gone=1 | 说明}}", "没有参数“gone”"),
    ("{{#demo 03 collide e_a=7 | 说明}}", "不能取“7”"),
    (
        "{{#demo 03 collide | layers=grid | 说明}}",
        "没有图层“grid”",
    ),
    (
        "{{#demo 03 collide | controls=gone | 说明}}",
        "没有控件“gone”",
    ),
    (
        "{{#demo 03 collide | layers=速度 | 说明}}",
        "没有图层“速度”",
    ),
    ("{{#demo 03 collide | at=-1 | 说明}}", "必须是步数"),
    ("{{#demo 03 collide | fast | 说明}}", "没有选项“fast”"),
    (r"$\sqrt2$", "要有花括号"),
    (r"$\frac{1}$", "公式有误"),
    ("只有一个 $ 符号", "没有配对"),
    (r"$$ y \tag{1.1} \tag{1.2} $$", "只能有一个"),
    (r"$y \tag{1.3}$", "公式有误"),
    ("见式（1.9）", "没有公式带着"),
    ("见式（9.1）和（9.2）", "（9.2）"),
    ("**没有结束", "没有配对"),
    ("[死](gone.md)", "书里没有 ch01/gone.md"),
    ("[死](../other.md#丙节)", "没有这个锚点"),
    ("[死](#乙节)", "没有这个锚点"),
    ("[死](../../../code.rs)", "书的外面"),
    ("[死](/other.md)", "相对路径"),
    (r#"<img src="gone.png">"#, "书里没有 ch01/gone.png"),
    ("{{#table ch01/speeds | [死](gone.md)}}", "是死的"),
    ("一个 Vec<Ball> 列表", "<Ball> 没有结束"),
    ("</details>", "前面没有"),
    ("上文 --- 下文", "“---”会原样印"),
    ("两条 `---` 之间", "“---”会原样印"),
    ("| 没有 | 表头 |", "会原样印"),
    ("##少了空格", "“##”会原样印"),
    ("[带空格](../other.md#乙 节)", "会原样印"),
];

fn failure(text: &str) -> String {
    format!("{:#}", Site::build(text).err().expect("构建应当失败"))
}

#[test]
fn every_mistake_is_reported_once_with_its_line() {
    let lines: Vec<_> = MISTAKES.iter().map(|mistake| mistake.0).collect();
    let report = failure(&lines.join("\n\n"));
    assert_eq!(report.lines().count(), MISTAKES.len() + 1, "{report}");
    for (index, (line, mistake)) in report.lines().skip(1).zip(MISTAKES).enumerate() {
        let place = format!("book/src/ch01/index.md:{}: ", 2 * index + 1);
        assert_contains(line, &[&place, mistake.1]);
    }
}

#[test]
fn a_repeated_tag_names_both_pages() {
    let report = failure("$$\ny \\tag{9.1}\n$$\n");
    assert_contains(&report, &["other.md:5: 公式编号 9.1 重复了：ch01/index.md"]);
}

#[test]
fn a_table_row_has_as_many_cells_as_its_head() {
    let report = failure("| 甲 | 乙 |\n| - | - |\n| 1 |\n| $|v|$ | `\\|` |\n| 1 | 2 | 3 |\n");
    assert_contains(
        &report,
        &["有 2 处问题", ":3: 表头有 2 格", ":5: 表头有 2 格"],
    );
}
