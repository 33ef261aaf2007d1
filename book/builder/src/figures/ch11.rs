//! 第 11 章的图、表和数。写法见 [`crate::draw`]。

mod diagrams;
mod measurements;

use crate::draw::prelude::*;

pub const ITEMS: &[Item] = &[
    Item::Figure("rod", diagrams::rod),
    Item::Figure("virtual-work", diagrams::virtual_work),
    Item::Figure("folding", diagrams::folding),
    Item::Figure("elimination", diagrams::elimination),
    Item::Figure("coupling", diagrams::coupling),
    Item::Figure("chord", diagrams::chord),
    Item::Figure("kinds", diagrams::kinds),
    Item::Figure("amplitudes", measurements::amplitudes),
    Item::Table("periods", measurements::periods),
    Item::Table("ladder", measurements::ladder),
    Item::Table("stretch", measurements::stretch),
    Item::Value("double-kept", measurements::double_kept),
];
