//! 写对的东西变成什么样的网页。

use crate::{Site, assert_contains};

fn html(text: &str) -> String {
    let page = Site::build(text).unwrap().read("ch01/index.html");
    page.split("main>").nth(1).unwrap().into()
}

#[test]
fn a_listing_is_dedented_and_named_and_has_no_markers() {
    let html = html("{{#listing code.rs:outer}}\n{{#listing table.snap}}\n");
    assert_contains(
        &html,
        &[
            "<figcaption>code.rs</figcaption>",
            ">fn speed() {\n    measure();\n}",
            ">step  x\n   0  1",
        ],
    );
    assert!(!html.contains("ANCHOR"));
}

#[test]
fn a_listing_that_stops_inside_blocks_closes_them() {
    let html = html("{{#listing code.rs:head}}\n");
    let ending = "measure();\n        // ……\n    }\n    // ……\n}";
    assert_contains(&html, &[ending]);
}

#[test]
fn code_is_shown_literally() {
    let html = html("`{{#value gone}}` 和 `$x$`\n\n```text\n{{#listing gone.rs}} ** $\n```\n");
    assert_contains(
        &html,
        &[
            "<code>{{#value gone}}</code>",
            "<code>$x$</code>",
            "{{#listing gone.rs}} ** $",
        ],
    );
}

#[test]
fn chinese_prose_keeps_its_bold_and_gains_no_spaces() {
    for newline in ["\n", "\r\n"] {
        let text =
            "**冲量：**它是**力**的\n积累，\n见\nBox2D。\n\n> 引\n> 文\n".replace('\n', newline);
        assert_contains(
            &html(&text),
            &[
                "<strong>冲量：</strong>它是<strong>力</strong>的积累，见\nBox2D。",
                "引文",
            ],
        );
    }
}

#[test]
fn markdown_does_not_reach_into_formulas() {
    let html = html("$$\na * b\n+ c * d\n=\ne\n$$\n\n| 模 |\n|---|\n| $|v|$ |\n");
    assert_eq!(html.matches("<math").count(), 2);
    assert_eq!(html.matches("<td").count(), 1);
    assert!(!["<li", "<em", "<h1"].iter().any(|tag| html.contains(tag)));
}

#[test]
fn punctuation_stays_in_the_box_of_its_formula() {
    assert_contains(
        &html("（$x$）。\n"),
        &[
            r#""katex-base"><span class="punctuation">（<"#,
            "）。</span></span></span></span>",
        ],
    );
}

#[test]
fn references_and_links_lead_to_their_targets() {
    let site =
        Site::build("# 速度 $v_A$\n\n式（9.1），[甲](#速度-va)，[乙](../other.md#乙节)\n").unwrap();
    assert_contains(
        &site.read("ch01/index.html"),
        &[r#"href="../other.html#eq-9-1""#, r#"id="速度-va""#],
    );
    assert_contains(
        &site.read("other.html"),
        &[r#"id="eq-9-1""#, r#"id="乙节""#, "(9.1)"],
    );
    assert_contains(&site.read("toc.html"), &["第 1 章　圆"]);
}

#[test]
fn values_go_into_sentences_and_formulas() {
    let html =
        html("是 {{#value ch01/small}}，$x = {{#value ch01/small}}$\n\n{{#table ch01/speeds}}\n");
    assert_contains(
        &html,
        &[
            "是 −1.25×10<sup>−3</sup>，",
            r"-1.25\times 10^{-3}",
            r#"right">1.5</td>"#,
        ],
    );
}

#[test]
fn a_diagram_has_y_up_and_subscripts() {
    // 宽版是 680 × 380，上下各留 14，所以 1 m 是 176 像素。
    let html = html("{{#figure ch01/ball | 一个球}}\n");
    assert_contains(
        &html,
        &[
            r#"cx="340.0" cy="102.0" r="44.0""#,
            r#"dy="4">A</tspan>"#,
            "&lt; 0",
            "drawing narrow",
        ],
    );
}

#[test]
fn a_demo_shows_its_step_and_the_command_that_opens_it() {
    let html = html(
        "{{#demo 03 collide e_a=0.5 dt=1/120 | at=30 controls=e_a,dt layers=normal stop-at-impact | 模 $|v|$}}\n",
    );
    assert_contains(
        &html,
        &[
            "cargo run -p step03-impulse -- --scene collide --set e_a=0.5 --dt 1/120 --stop-at-impact",
            r#"data-controls="e_a,dt" data-layers="normal""#,
            "第 30 步 <b>0.25 s</b>",
            "<math",
        ],
    );
    assert!(!html.contains(r#"class="green"#), "速度图层是关着的");
}

#[test]
fn the_search_index_is_plain_text_by_section() {
    let site = Site::build("# 圆\n\n**半径**（radius）和**别的**\n\n## 恢复系数 $e$\n\n{{#listing code.rs:inner}}\n\n**恢复\n系数**是 $\\frac{1+e}{m^2}$。\n\n{{#figure ch01/ball | 一个球}}\n").unwrap();
    assert_contains(
        &site.read("generated/search-index.js"),
        &[
            r#""heading":"恢复系数 e""#,
            r#""names":[["半径","radius"],["第 1 章","圆"]]"#,
            r#""trail":"第 1 章　圆 › 别的","url":"other.html#eq-9-1""#,
            r#""text":"恢复系数是 (1+e)/m^2。 一个球 code.rs measure();""#,
            r#""url":"ch01/index.html#恢复系数-e""#,
        ],
    );
}

#[test]
fn every_font_of_the_style_sheet_is_shipped_with_the_licence() {
    let site = Site::build("# 圆\n").unwrap();
    let urls: Vec<_> = include_str!("../../../theme/math.css")
        .split("url(\"../")
        .skip(1)
        .collect();
    assert!(!urls.is_empty());
    for url in urls {
        let font = url.split('"').next().unwrap();
        assert!(
            site.0.path().join("book/book").join(font).is_file(),
            "{font}"
        );
    }
    assert_contains(
        &site.read("generated/KaTeX-fonts-licence.txt"),
        &["OPEN FONT LICENSE"],
    );
    assert_contains(include_str!("../../../theme/math.css"), &["Khan Academy"]);
}

#[test]
fn the_glossary_lists_each_defined_term_in_english_order() {
    let html = html("# 圆\n\n**速度**（velocity）和**质量**（mass，单位是 kg）。\n\n{{#terms}}\n");
    let table = html.split("<tbody>").nth(1).unwrap();
    assert_contains(table, &[">质量<", ">速度<", "ch01/index.html"]);
    assert!(table.find(">mass<").unwrap() < table.find(">velocity<").unwrap());
}

#[test]
fn the_glossary_gives_aliases_but_not_remarks() {
    let text = "**点积**（dot product，也叫数量积、点乘），**包围盒**（box，AABB），简称盒子，**力**（force，单位是 N）";
    let html = html(&format!("# 圆\n\n{text}\n\n{{{{#terms}}}}\n"));
    let names = [">点积（数量积、点乘）<", ">包围盒（AABB、盒子）<", ">力<"];
    assert_contains(html.split("<tbody>").nth(1).unwrap(), &names);
}
