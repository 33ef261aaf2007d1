//! 第 13 章的图、表和数。写法见 [`crate::draw`]。

mod diagrams;

use std::f32::consts::TAU;

use step13_continuous::scenes::STEP;
use step13_continuous::scenes::advance::Advance;

use crate::draw::prelude::*;

pub const ITEMS: &[Item] = &[
    Item::Figure("band", diagrams::band),
    Item::Figure("ghost", diagrams::ghost),
    Item::Figure("stop", diagrams::stop),
    Item::Figure("wind-back", diagrams::wind_back),
    Item::Figure("head-start", diagrams::head_start),
    Item::Figure("cut", diagrams::cut),
    Item::Figure("clamp", diagrams::clamp),
    Item::Figure("hollow", diagrams::hollow),
    Item::Figure("buried", diagrams::buried),
    Item::Figure("rolling", diagrams::rolling),
    Item::Table("advances", advances),
    Item::Table("half-pipe", half_pipe),
    Item::Value("advances-at-6", || advances_at(6.0)),
    Item::Value("advances-at-12", || advances_at(12.0)),
];

/// 演示里棒的默认高度（m）。
const OFFSET: f32 = 0.4;

fn advances() -> Result<Table> {
    let mut table = Table::new(["推进的次数", "时刻（s）", "$D^*$（mm）"]);
    for (count, (time, gap)) in Advance::new(3.0, OFFSET)?.trials.iter().enumerate() {
        table.row([
            count.to_string(),
            fixed(*time, 5),
            fixed(1000.0 * gap.distance, 2),
        ]);
    }
    Ok(table)
}

fn advances_at(spin: f32) -> Result<String> {
    Ok((Advance::new(spin, OFFSET)?.trials.len() - 1).to_string())
}

fn half_pipe() -> Result<Table> {
    let mut table = Table::new(["线段数 $N$", "$2\\pi/N$", "实际损失的高度"]);
    for segments in [32_u16, 64, 128, 256] {
        let mut run = Run::parse(&STEP, &format!("half-pipe segments={segments}"))?;
        run.advance(60)?;
        let mut highest = f32::MIN;
        for _ in 0..90 {
            run.step()?;
            highest = highest.max(run.bodies()[0].position.y);
        }
        let theory = TAU / f32::from(segments);
        table.row([
            segments.to_string(),
            percent(theory, 1),
            percent(-highest / 2.75, 1),
        ]);
    }
    Ok(table)
}
