//! 基准测试附录的图、表和数。写法见 [`crate::draw`]。

mod continuous;
pub mod gas;
mod joints;
pub mod results;
mod rigid;

use std::collections::BTreeSet;

use crate::draw::prelude::*;
use results::{ENGINES, Row};

pub const ITEMS: &[Item] = &[
    Item::Table("setup", setup),
    Item::Table("gas", gas::against_peers),
    Item::Table("scaling", gas::scaling),
    Item::Table("cloth", gas::cloth),
    Item::Figure("time-against-count", gas::time_against_count),
    Item::Value("gas-steps", || {
        Ok(fixed(gas::by_grid(100)?.get("steps")?, 0))
    }),
    Item::Value("giant-ratio", gas::giant_ratio),
    Item::Table("rigid-scaling", rigid::scaling),
    Item::Table("pyramids", rigid::pyramids),
    Item::Table("pile", rigid::pile),
    Item::Value("pile-escaped", rigid::pile_escaped),
    Item::Table("closed-forms", rigid::closed_forms),
    Item::Table("joints", joints::against_peers),
    Item::Table("continuous", continuous::against_peers),
    Item::Table("memory", memory),
];

/// 文件里的结果要是来自不同的机器或版本，就全都列出来。
fn setup() -> Result<Table> {
    let rows = Row::all()?;
    let distinct = |field: &dyn Fn(&Row) -> Option<&'static str>| {
        Vec::from_iter(BTreeSet::from_iter(rows.iter().filter_map(field))).join("；")
    };
    let mut table = Table::new(["项目", "测量时的情况"]);
    table.row(["机器", &distinct(&|row| Some(row.machine))]);
    table.row(["编译器", &distinct(&|row| Some(row.compiler))]);
    for (engine, name) in ENGINES {
        table.row([
            name,
            &distinct(&|row| (row.engine == engine).then_some(row.version)),
        ]);
    }
    Ok(table)
}

fn memory() -> Result<Table> {
    let mut table = Table::new(["场景", "个数", "步数", "峰值（MB）"]);
    for (line, name) in [
        ("gas side=1000", "第 5 步，`gas`"),
        ("pile count=10000", "第 10 步，`pile`"),
        ("pyramid base=100", "第 10 步，`pyramid`"),
    ] {
        let row = Row::find(&format!("memory {line}"), "ours")?;
        let cell = |figure| row.get(figure).map(|value| fixed(value, 0));
        table.row([name, &cell("bodies")?, &cell("steps")?, &cell("peak_mb")?]);
    }
    Ok(table)
}
