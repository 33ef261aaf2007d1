//! 关节的误差和耗时。

use super::results::Row;
use crate::draw::prelude::*;

pub fn against_peers() -> Result<Table> {
    let engines = ["ours", "box2d", "rapier", "rapier-multibody"];
    let mut table = Table::new(["量什么", "第 11 步", "Box2D", "Rapier", "Rapier 多体"]);
    let kept: fn(f64) -> String = |x| percent(x, 2);
    let plain: fn(f64) -> String = |x| fixed(x.max(0.0), 4);
    for (question, figure, show) in [
        ("`pendulum`：剩下的能量", "pendulum_kept", kept),
        ("`double`：剩下的能量", "double_kept", kept),
        ("`wrecking-ball`：伸长（m）", "stretch_m", plain),
        ("同上，80 节", "long_stretch_m", plain),
        ("同上，质量比 1000", "heavy_stretch_m", plain),
        ("`windmill`：最大的速率（m/s）", "windmill_speed", plain),
    ] {
        let mut row = vec![question.to_string()];
        for engine in engines {
            let value = Row::find("joints", engine)?.get(figure)?;
            row.push(if value.is_finite() {
                show(value)
            } else {
                "发散".into()
            });
        }
        table.row(row);
    }
    let mut row = vec!["`wrecking-ball`：每步（ms）".to_string()];
    for engine in &engines[..3] {
        row.push(significant(Row::find("wrecking-ball", engine)?.time()?, 2));
    }
    row.push(significant(
        Row::find("wrecking-ball multibody", "rapier")?.time()?,
        2,
    ));
    table.row(row);
    Ok(table)
}
