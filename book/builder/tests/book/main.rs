//! 在临时文件夹里写一本两页的小书，真的构建它。

mod mistakes;
mod pages;
mod program;

use std::fs;

use book_builder::draw::prelude::*;
use book_builder::figures::Catalog;
use book_builder::site::Builder;
use tempfile::TempDir;

const CODE: &str = "\
// ANCHOR: head
impl Ball {
    // ANCHOR: outer
    fn speed() {
        // ANCHOR: inner
        measure();
        // ANCHOR_END: inner
        // ANCHOR_END: head
    }
    // ANCHOR_END: outer
}
// ANCHOR: empty
// ANCHOR_END: empty
// ANCHOR: endless
";

const CATALOG: Catalog = Catalog(&[(
    "ch01",
    &[
        Item::Value("small", || Ok(scientific(-0.00125, 3))),
        Item::Value("broken", || panic!("故意的")),
        Item::Table("speeds", || {
            Ok(Table::new(["物体", "$|v|$"]).row(["A", "1.5"]).clone())
        }),
        Item::Table("ragged", || Ok(Table::new(["甲", "乙"]).row(["1"]).clone())),
        Item::Figure("ball", || {
            let mut canvas = Canvas::default();
            canvas.circle(vec2(0.0, 0.5), 0.25, Color::Blue);
            canvas.label(Vec2::ZERO, "v_A < 0", Color::Green);
            Ok(Figure::diagram(canvas, View::new(-1.0, -1.0, 1.0, 1.0)))
        }),
    ],
)]);

struct Site(TempDir);

impl Site {
    /// `text` 是 ch01/index.md；另一页 other.md 有“乙节”和式（9.1）。
    fn write(text: &str) -> Self {
        let root = TempDir::new().unwrap();
        fs::create_dir_all(root.path().join("book/src/ch01")).unwrap();
        for (path, content) in [
            ("code.rs", CODE),
            ("table.snap", "---\nsource: tests\n---\nstep  x\n   0  1\n"),
            (
                "book/book.toml",
                "[build]\nuse-default-preprocessors = false\n",
            ),
            (
                "book/src/SUMMARY.md",
                "- [圆](ch01/index.md)\n  - [别的](other.md)\n",
            ),
            (
                "book/src/other.md",
                "# 别的\n\n## 乙节\n\n$$\nx \\tag{9.1}\n$$\n",
            ),
            ("book/src/ch01/index.md", text),
        ] {
            fs::write(root.path().join(path), content).unwrap();
        }
        Self(root)
    }

    fn build(text: &str) -> Result<Self> {
        let site = Self::write(text);
        let builder = Builder {
            catalog: CATALOG,
            only: String::new(),
            has_demos: false,
        };
        builder.build(&site.0.path().join("book"))?;
        Ok(site)
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.0.path().join("book/book").join(path)).unwrap()
    }
}

#[track_caller]
fn assert_contains(text: &str, expected: &[&str]) {
    for part in expected {
        assert!(text.contains(part), "找不到 {part}：\n{text}");
    }
}
