//! 第 14 章的图、表和数。耗时都来自 `results.tsv`。写法见 [`crate::draw`]。

use step14_speed::scenes::{PHASES, STEP};

use super::benchmarks::results::Row;
use crate::draw::prelude::*;

pub const ITEMS: &[Item] = &[
    Item::Table("still", || rivals(&STILL)),
    Item::Table("moving", || rivals(&MOVING)),
    Item::Table("quality", quality),
    Item::Table("phases", phases),
    Item::Table("moves", moves),
    Item::Table("scaling", scaling),
    Item::Figure("cache-lines", cache_lines),
    Item::Figure("colours", || {
        Figure::scene_with(
            &mut Run::parse(&STEP, "pyramid base=5")?,
            30,
            &[Layer::Guides],
        )
    }),
    Item::Figure("transpose", transpose),
    Item::Figure("amdahl", amdahl),
    Item::Value("still-ratio", || Ok(fixed(mean_ratio(&STILL)?, 2))),
    Item::Value("moving-ratio", || Ok(fixed(mean_ratio(&MOVING)?, 2))),
    Item::Value("speed-up", || {
        Ok(fixed(before()?.time()? / rung_time(3)?, 1))
    }),
    Item::Value("plain-solve-share", || {
        Ok(percent(rung(0)?.get("solve_share")?, 0))
    }),
    Item::Value("solve-share", || {
        Ok(percent(rung(3)?.get("solve_share")?, 0))
    }),
    Item::Value("keep", || gain(1, "narrow")),
    Item::Value("colour", || gain(2, "solve")),
    Item::Value("wide", || gain(3, "solve")),
    Item::Value("ceiling", || {
        Ok(fixed(1.0 / (1.0 - rung(3)?.get("solve_share")?), 1))
    }),
];

/// 场景在文件里的名字和在书里的名字，以及在那里量的误差。
type Case = (&'static str, &'static str, Measure);
/// 误差的说法，它在文件里的名字，换算的倍数，小数的位数。
type Measure = (&'static str, &'static str, f64, usize);

const DRIFT: Measure = ("塔顶的位移（mm）", "drift_m", 1e3, 1);
const ESCAPED: Measure = ("跑出去的物体", "escaped", 1.0, 0);

const STILL: [Case; 5] = [
    ("pyramid base=20", "小金字塔", DRIFT),
    ("pyramid base=100", "大金字塔", DRIFT),
    ("pyramids side=20", "许多金字塔", DRIFT),
    (
        "net side=100",
        "网",
        ("最低点的高度（m）", "lowest_m", 1.0, 1),
    ),
    (
        "pile count=10000",
        "圆盘堆",
        ("最深的重叠（mm）", "overlap_m", 1e3, 1),
    ),
];
const MOVING: [Case; 5] = [
    ("drum side=45", "滚筒", ESCAPED),
    ("explosion", "爆炸", ESCAPED),
    ("bullets", "子弹", ESCAPED),
    ("balls", "弹力球", ESCAPED),
    ("ragdolls", "布娃娃", ESCAPED),
];

const OURS: &str = "step15";

/// 每一级比上一级多一招：它的名字，和这时还关着的开关。
const RUNGS: [(&str, &str); 4] = [
    ("都关掉", " keep=off colour=off"),
    ("复用接触", " colour=off"),
    ("着色", " wide=off"),
    ("一次解一捆", ""),
];

fn before() -> Result<Row> {
    Row::find("pyramids side=4", "step13")
}

fn rung(level: usize) -> Result<Row> {
    Row::find(&format!("pyramids side=4{}", RUNGS[level].1), "step14")
}

/// 每一级都是与第 13 步轮流走的，按这个比例折算，各级才比得起来。
fn rung_time(level: usize) -> Result<f64> {
    let row = rung(level)?;
    Ok(row.time()? / row.get("rival_ms")? * before()?.time()?)
}

fn phase_time(level: usize, phase: &str) -> Result<String> {
    let share = rung(level)?.get(&format!("{phase}_share"))?;
    Ok(fixed(rung_time(level)? * share, 2))
}

/// 第 `level` 招让一个阶段从多久变成了多久。
fn gain(level: usize, phase: &str) -> Result<String> {
    let (old, new) = (phase_time(level - 1, phase)?, phase_time(level, phase)?);
    Ok(format!("从 {old} ms 变成 {new} ms"))
}

/// 我们的耗时除以轮流走的那个 Box2D 的。
fn ratio(scene: &str) -> Result<f64> {
    let row = Row::find(scene, OURS)?;
    Ok(row.time()? / row.get("rival_ms")?)
}

fn mean_ratio(cases: &[Case]) -> Result<f64> {
    let logarithms = cases.iter().map(|case| Ok(ratio(case.0)?.ln()));
    Ok((logarithms.sum::<Result<f64>>()? / cases.len() as f64).exp())
}

fn rivals(cases: &[Case]) -> Result<Table> {
    let mut table = Table::new(["场景", "刚体数", "本书", "Box2D", "Rapier", "倍数"]);
    for &(scene, name, _) in cases {
        let ours = Row::find(scene, OURS)?;
        table.row([
            name.to_string(),
            fixed(ours.get("bodies")?, 0),
            significant(ours.time()?, 3),
            significant(ours.get("rival_ms")?, 3),
            significant(Row::find(scene, "rapier")?.time()?, 3),
            fixed(ratio(scene)?, 2),
        ]);
    }
    table.row(["几何平均", "", "", "", "", &fixed(mean_ratio(cases)?, 2)]);
    Ok(table)
}

fn quality() -> Result<Table> {
    let mut table = Table::new(["场景", "步数", "量的是", "本书", "Box2D", "Rapier"]);
    for (scene, name, (measure, figure, unit, decimals)) in STILL.into_iter().chain(MOVING) {
        let steps = fixed(Row::find(scene, OURS)?.get("steps")?, 0);
        let mut cells = vec![name.to_string(), steps, measure.to_string()];
        for engine in [OURS, "box2d", "rapier"] {
            let value = Row::find(scene, engine)?.get(figure)?;
            cells.push(fixed(unit * value, decimals));
        }
        table.row(cells);
    }
    Ok(table)
}

fn phases() -> Result<Table> {
    let mut table = Table::new(["场景"].into_iter().chain(PHASES.map(|(_, name)| name)));
    for (scene, name, _) in STILL[1..].iter().chain(&MOVING) {
        let (row, mut cells) = (Row::find(scene, "step14")?, vec![name.to_string()]);
        for (key, _) in PHASES {
            cells.push(percent(row.get(&key.replace("_ms", "_share"))?, 0));
        }
        table.row(cells);
    }
    Ok(table)
}

fn moves() -> Result<Table> {
    let mut table = Table::new(["加上这一招", "一步（ms）", "其中精检测", "求解", DRIFT.0]);
    for (level, (name, _)) in RUNGS.into_iter().enumerate() {
        table.row([
            name,
            &fixed(rung_time(level)?, 2),
            &phase_time(level, "narrow")?,
            &phase_time(level, "solve")?,
            &fixed(1e3 * rung(level)?.get("drift_m")?, 2),
        ]);
    }
    Ok(table)
}

fn scaling() -> Result<Table> {
    let mut table = Table::new([
        "箱子数",
        "一步（ms）",
        "耗时的增长",
        "峰值内存（MB）",
        "内存的增长",
    ]);
    let mut last = [None; 2];
    for side in [4, 13, 43] {
        let row = Row::find(&format!("scaling pyramids side={side}"), OURS)?;
        let peak = Row::find(&format!("memory pyramids side={side}"), OURS)?.get("peak_mb")?;
        let count = row.get("bodies")?;
        let mut cells = vec![fixed(count, 0)];
        for (cost, last) in [row.time()?, peak].into_iter().zip(&mut last) {
            let growth = last
                .replace(cost / count)
                .map(|last| 10.0 * cost / count / last);
            cells.extend([
                significant(cost, 3),
                growth.map_or("—".into(), |it| fixed(it, 1)),
            ]);
        }
        table.row(cells);
    }
    Ok(table)
}

fn cell(canvas: &mut Canvas, corner: Vec2, size: Vec2, color: Color) {
    let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
    canvas
        .polygon(corners.map(|unit| corner + unit * size), color)
        .thin();
}

/// 一格是一个 `f32`，十六格是一条缓存行。
fn cache_lines() -> Result<Figure> {
    let mut canvas = Canvas::default();
    let colors = [Color::Blue, Color::Orange, Color::Green, Color::Purple];
    for k in 0..16 {
        let fields = ["v_x", "v_y", "ω", "Δx", "Δy", "Δθ", "1/m", "1/I"];
        let constraint = ["n_x", "n_y", "δ", "j"];
        for (y, name, color) in [
            (7.0, fields[k % 8], colors[k / 8]),
            (3.5, constraint[k % 4], colors[k / 4]),
            (0.0, constraint[k / 4], colors[k % 4]),
        ] {
            let corner = vec2((k % 8) as f32, y - (k / 8) as f32);
            cell(&mut canvas, corner, Vec2::ONE, color);
            canvas.label(corner + 0.5, name, Color::Ink);
        }
    }
    for (y, name) in [
        (8.5, "两个 Mover"),
        (5.0, "四个接触，AoS"),
        (1.5, "四个接触，SoA"),
    ] {
        canvas.label(vec2(4.0, y), name, Color::Ink);
    }
    Ok(Figure::diagram(canvas, View::new(-3.0, -1.3, 11.0, 9.1)))
}

fn transpose() -> Result<Figure> {
    let mut canvas = Canvas::default();
    for (body, color) in [Color::Blue, Color::Orange, Color::Green, Color::Purple]
        .into_iter()
        .enumerate()
    {
        for (field, name) in ["v_x", "v_y", "ω", "Δx"].into_iter().enumerate() {
            let (body, field) = (body as f32, field as f32);
            for corner in [vec2(field, -1.2 * body), vec2(6.0 + body, -1.2 * field)] {
                cell(&mut canvas, corner, Vec2::ONE, color);
                canvas.label(corner + 0.5, name, Color::Ink);
            }
        }
    }
    canvas.arrow(vec2(4.3, -1.3), vec2(1.4, 0.0), Color::Ink);
    canvas.label(vec2(2.0, 1.5), "一行一个刚体", Color::Ink);
    canvas.label(vec2(8.0, 1.5), "一条通道一个刚体", Color::Ink);
    Ok(Figure::diagram(canvas, View::new(-0.5, -4.0, 10.5, 2.0)))
}

fn amdahl() -> Result<Figure> {
    let mut chart = Chart::new("这一部分快了几倍，s", "整体快了几倍，S");
    for (share, color) in [
        (0.95, Color::Blue),
        (0.8, Color::Orange),
        (0.5, Color::Green),
    ] {
        let point = |k| {
            (
                f64::from(k) / 4.0,
                1.0 / (1.0 - share + 4.0 * share / f64::from(k)),
            )
        };
        chart = chart.line(&format!("p = {share}"), color, (4..=64).map(point));
    }
    Ok(chart.into())
}
