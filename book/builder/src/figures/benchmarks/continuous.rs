//! 连续碰撞检测做对了几次。

use super::results::Row;
use crate::draw::prelude::*;

pub fn against_peers() -> Result<Table> {
    let mut table = Table::new([
        "一百次里做对了几次",
        "第 13 步",
        "第 10 步",
        "Box2D",
        "Rapier",
    ]);
    for (question, figure) in [
        ("`bullet`：弹了回来", "bullet_stopped"),
        ("同上，每一步都差不到 1 cm", "bullet_on_path"),
        ("`duel`：弹了回来", "duel_stopped"),
        ("同上，每一步都差不到 1 cm", "duel_on_path"),
        ("`cut`：方向差不到 0.5°", "cut"),
        ("`junction`：直上直下", "junction"),
        ("`landing`：最后停在上面", "landing_on_top"),
        ("同上，从未陷下 1 cm", "landing_never_sunk"),
        ("`tiles`：箱子不减速", "tiles_box"),
        ("同上，圆盘", "tiles_disc"),
    ] {
        let mut row = vec![question.to_string()];
        for engine in ["ours", "step10", "box2d", "rapier"] {
            row.push(fixed(Row::find("continuous", engine)?.get(figure)?, 0));
        }
        table.row(row);
    }
    Ok(table)
}
