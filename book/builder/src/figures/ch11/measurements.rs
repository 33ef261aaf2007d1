//! 第 11 章量出来的表和曲线。

use step11_joints::scenes::STEP;
use step11_joints::scenes::pendulums::exact_period;

use crate::draw::prelude::*;

const MINUTE: usize = 3600;

/// 每一步之后的读数。
fn series(line: &str, steps: usize, key: &str) -> Result<Vec<f32>> {
    let mut run = Run::parse(&STEP, line)?;
    let next = |_| {
        run.step()?;
        run.reading(key).with_context(|| format!("没有读数 {key}"))
    };
    (0..steps).map(next).collect()
}

fn last(line: &str, steps: usize, key: &str) -> Result<f32> {
    series(line, steps, key)?.pop().context("一步也没有走")
}

fn farthest_from(center: f32, values: Vec<f32>) -> f32 {
    let distances = values.into_iter().map(|value| (value - center).abs());
    distances.fold(0.0, f32::max)
}

pub fn double_kept() -> Result<String> {
    Ok(percent(last("double", MINUTE, "kept")? / 100.0, 1))
}

pub fn periods() -> Result<Table> {
    let mut table = Table::new(["起始角", "小角度的公式（s）", "精确值（s）", "模拟（s）"]);
    for degrees in [5_u8, 45, 90, 135, 170] {
        let mut run = Run::parse(&STEP, &format!("pendulum degrees={degrees}"))?;
        let mut crossings = Vec::new();
        while crossings.len() < 2 {
            ensure!(run.time < 60.0, "摆没有摆起来");
            let before = run.bodies()[0].angle;
            run.step()?;
            let after = run.bodies()[0].angle;
            if before > 0.0 && after <= 0.0 {
                crossings.push(run.time + run.dt * f64::from(after / (before - after)));
            }
        }
        table.row([
            format!("{degrees}°"),
            fixed(exact_period(1.0, 0.0), 4),
            fixed(exact_period(1.0, degrees.into()), 4),
            fixed(crossings[1] - crossings[0], 4),
        ]);
    }
    Ok(table)
}

pub fn ladder() -> Result<Table> {
    let mut table = Table::new(["办法", "铰链张开（mm）", "摆的能量误差", "双摆的能量误差"]);
    for (name, switches) in [
        (
            "只管速度",
            "direct=off half_kicks=off chord=off drift_cure=off",
        ),
        ("拉回漂移", "direct=off half_kicks=off chord=off"),
        ("沿着弦走", "direct=off half_kicks=off"),
        ("两头各半份力", "direct=off"),
        ("整个机构一起解", ""),
    ] {
        let minute = |scene, key| series(&format!("{scene} {switches}"), MINUTE, key);
        let error = |scene| {
            minute(scene, "kept").map(|kept| percent(farthest_from(100.0, kept) / 100.0, 2))
        };
        let gap = fixed(farthest_from(0.0, minute("pendulum", "gap")?), 2);
        table.row([name.to_string(), gap, error("pendulum")?, error("double")?]);
    }
    Ok(table)
}

pub fn stretch() -> Result<Table> {
    let mut table = Table::new(["质量比", "迭代法", "迭代法，加一根绳子", "整个机构一起解"]);
    for ratio in [10, 100, 1000] {
        let mut row = vec![ratio.to_string()];
        for chain in ["direct=off", "direct=off tether=on", ""] {
            let stretches = series(
                &format!("wrecking-ball ratio={ratio} {chain}"),
                600,
                "stretch",
            )?;
            row.push(fixed(1000.0 * stretches.into_iter().fold(0.0, f32::max), 1));
        }
        table.row(row);
    }
    Ok(table)
}

pub fn amplitudes() -> Result<Figure> {
    let mut chart = Chart::new("劲度系数 k（N/m）", "剩下的振幅（%）").log_x();
    for (method, name, color) in [
        ("joint", "本章的弹簧", Color::Blue),
        ("soft", "软约束", Color::Orange),
    ] {
        let point = |quarter: u8| {
            let k = 10_f32.powf(f32::from(quarter) / 4.0);
            Ok((
                k,
                100.0 * last(&format!("spring k={k} method={method}"), 600, "amplitude")?,
            ))
        };
        chart = chart.line(
            name,
            color,
            (0..=20).map(point).collect::<Result<Vec<_>>>()?,
        );
    }
    Ok(chart.into())
}
