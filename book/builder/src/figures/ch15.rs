//! 第 15 章的图、表和数。耗时都来自 `results.tsv`。写法见 [`crate::draw`]。

use super::benchmarks::results::Row;
use crate::draw::prelude::*;

pub const ITEMS: &[Item] = &[
    Item::Figure("islands", islands),
    Item::Figure("one-way", one_way),
    Item::Table("idle", idle),
    Item::Value("asleep-share", || {
        let share = time("asleep pyramid base=20")? / time("pyramid base=20")?;
        Ok(percent(share, 2))
    }),
    Item::Value("level-ratio", || {
        // 第一步要过目每一块地砖，平均数里有它。
        let median = |scene| Row::find(scene, "step15")?.get("median_ms");
        let ratio = median("level tiles=100000")? / median("level tiles=1000")?;
        Ok(fixed(ratio, 1))
    }),
    Item::Value("removal", || {
        Ok(significant(time("removal pyramids side=14")?, 2))
    }),
];

fn time(scene: &str) -> Result<f64> {
    Row::find(scene, "step15")?.time()
}

fn idle() -> Result<Table> {
    let mut table = Table::new(["做什么", "耗时（ms）"]);
    for (name, scene) in [
        ("210 个箱子睡着，走一步", "asleep pyramid base=20"),
        ("`level`，一千块地砖，走一步", "level tiles=1000"),
        ("`level`，十万块地砖，走一步", "level tiles=100000"),
        ("`rain rate=1`，第 1000 步起的一步", "rain from=1000"),
        ("`rain rate=1`，第 99000 步起的一步", "rain from=99000"),
        ("逐个移走 880 个箱子", "removal pyramids side=4"),
        ("逐个移走 10780 个箱子", "removal pyramids side=14"),
    ] {
        table.row([name.to_string(), significant(time(scene)?, 3)]);
    }
    Ok(table)
}

fn rectangle(canvas: &mut Canvas, center: Vec2, half: Vec2, color: Color) {
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    canvas.polygon(corners.map(|unit| center + Vec2::from(unit) * half), color);
}

fn islands() -> Result<Figure> {
    let mut canvas = Canvas::default();
    canvas.wall(Vec2::ZERO, Vec2::Y);
    let stack = [vec2(0.0, 0.5), vec2(0.65, 1.5), vec2(1.3, 0.5)];
    let chained = [vec2(5.6, 0.5), vec2(7.8, 0.5)];
    for (centers, color) in [
        (&stack[..], Color::Blue),
        (&[vec2(3.4, 0.5)], Color::Orange),
        (&chained, Color::Green),
    ] {
        for &center in centers {
            rectangle(&mut canvas, center, Vec2::splat(0.5), color);
            canvas.dot(center, Color::Ink);
        }
    }
    canvas.path(stack, Color::Ink);
    canvas.path(chained, Color::Ink);
    canvas.label(vec2(0.65, 2.5), "经接触相连", Color::Blue);
    canvas.label(vec2(3.4, 1.5), "独自一个", Color::Orange);
    canvas.label(vec2(6.7, 1.5), "经关节相连", Color::Green);
    Ok(Figure::diagram(canvas, View::new(-1.2, -0.4, 9.0, 3.0)))
}

fn one_way() -> Result<Figure> {
    let mut canvas = Canvas::default();
    rectangle(&mut canvas, vec2(4.0, -0.15), vec2(4.5, 0.15), Color::Gray);
    for (center, normal, name, color) in [
        (vec2(0.5, 1.0), Vec2::Y, "在上方", Color::Blue),
        (vec2(2.8, 0.5), Vec2::Y, "站着", Color::Blue),
        (vec2(5.1, 0.1), Vec2::Y, "陷得太深", Color::Orange),
        (vec2(7.4, -0.8), Vec2::NEG_Y, "在下方", Color::Orange),
    ] {
        canvas.circle(center, 0.5, color);
        canvas.arrow(center, 0.9 * normal, Color::Purple);
        canvas.label(center.with_y(2.4), name, color);
    }
    Ok(Figure::diagram(canvas, View::new(-0.9, -2.0, 8.9, 2.9)))
}
