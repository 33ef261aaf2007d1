//! 睡着的塔，脚下的台子被抽走了。

use glam::vec2;
use step07_rotation::scenes::lab::GRAVITY;
use viewer::{Built, Parameter, Reading, Scene, Settings, View};

use super::desk::{Desk, Rules, SLEEP};
use crate::{Handle, Material, Shape, Wall, World, solid};

/// 台面的高度（m），和它在第几步之后被移走。
const TOP: f32 = 3.0;
const LAST_STEP: u32 = 300;

pub const SCENE: Scene = Scene {
    name: "wake",
    title: "抽走台子",
    summary: "塔睡着了就变成蓝色。第 300 步之后台子被移走，整座塔应当立刻醒来，一起落下。",
    parameters: &[Parameter::integer("count", "箱子数", 5, 1, 20), SLEEP],
    layers: &[],
    plot: &["awake"],
    build,
};

struct Wake {
    table: Handle,
    steps: u32,
}

fn build(settings: &Settings) -> Built {
    let (count, wood) = (settings.integer("count"), Material::new(0.0, 0.6)?);
    let mut world = World::new(GRAVITY)?;
    world.add_wall(Wall::FLOOR, wood)?;
    let slab = solid(Shape::rectangle(3.0, 0.5)?, 1.0, wood)?;
    let table = world.add_fixed(&slab, vec2(0.0, TOP - 0.25))?;
    let block = solid(Shape::rectangle(1.0, 1.0)?, 1.0, wood)?;
    for level in 0..count {
        world.add(&block, vec2(0.0, TOP + 0.5 + level as f32))?;
    }
    let view = View::new(-4.0, -0.4, 4.0, TOP + count as f32 + 1.0);
    Desk::new(world, view).run(settings, Wake { table, steps: 0 })
}

impl Rules for Wake {
    fn before_step(&mut self, desk: &mut Desk) {
        if self.steps == LAST_STEP {
            desk.world.remove(self.table);
        }
        self.steps = self.steps.saturating_add(1);
    }

    fn readings(&self, desk: &Desk) -> Vec<Reading> {
        let contacts = desk.world.contacts().count() as f32;
        let top = desk.movers.last().and_then(|&top| desk.world.body(top));
        vec![
            Reading::new("contacts", "用着力的接触点", contacts, ""),
            Reading::new(
                "vy",
                "塔顶的速度",
                top.map_or(0.0, |it| it.velocity.y),
                "m/s",
            ),
        ]
    }

    fn played_out(&self, _desk: &Desk, _time: f32) -> bool {
        self.steps > 2 * LAST_STEP
    }
}
