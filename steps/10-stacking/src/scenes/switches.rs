//! 把一个布置交给引擎，以及逐项关掉本章改进的开关。

use std::mem;

use step07_rotation::Impact;
use step07_rotation::scenes::lab::{Lab, Notes};
use step08_polygons::scenes::stage::Stage;
use viewer::{Built, Parameter, Settings};

use crate::lasting::LastingContact;
use crate::tuning::Tuning;
use crate::{Handle, World};

/// 一个布置和它的注解，还没有交给引擎。
pub type Setup = Result<(Stage, Notes), Box<dyn std::error::Error>>;

pub const fn switch(name: &'static str, label: &'static str) -> Parameter {
    Parameter::choice(name, label, 0, &[("on", "开"), ("off", "关")])
}

/// 选了第 9 步的引擎，其余的开关就不起作用。
pub const ENGINE: Parameter = Parameter::choice(
    "engine",
    "引擎",
    0,
    &[("step10", "第 10 步"), ("step09", "第 9 步")],
);
pub const ACCUMULATE: Parameter = switch("accumulate", "累积冲量");
pub const WARM_START: Parameter = switch("warm_start", "热启动");
pub const SOFT: Parameter = switch("soft", "软约束");
pub const SKIP_SEAMS: Parameter = switch("skip_seams", "跳过接缝");
pub const SUBSTEPS: Parameter =
    Parameter::integer("substeps", "子步数", Tuning::DEFAULT.substeps as u32, 1, 32);

/// 场景没有声明的开关保持默认。
pub fn run(settings: &Settings, (stage, notes): (Stage, Notes)) -> Built {
    let chosen = |parameter: Parameter| match settings.index_of(parameter.name) {
        Ok(index) => settings.values[index] as usize,
        Err(_) => parameter.default as usize,
    };
    if chosen(ENGINE) == 1 {
        return Ok(Lab::new(settings, (stage, notes), Stage::step));
    }
    let mut world = World::new(stage.gravity)?;
    world.handles = (0..stage.bodies.len() as u64).map(Handle).collect();
    world.colliders.clone_from(&stage.colliders);
    world.collider_ids = (0..stage.colliders.len() as u64).collect();
    world.boundaries.clone_from(&stage.boundaries);
    world.tuning = Tuning {
        accumulate: chosen(ACCUMULATE) == 0,
        warm_start: chosen(WARM_START) == 0,
        soft: chosen(SOFT) == 0,
        substeps: chosen(SUBSTEPS),
        skip_seams: chosen(SKIP_SEAMS) == 0,
    };
    // 刚体平时放在布置里，供实验台画图和拖动，只在走一步时借给引擎。
    let step = move |stage: &mut Stage, dt| {
        mem::swap(&mut world.bodies, &mut stage.bodies);
        let outcome = world.step(dt);
        mem::swap(&mut world.bodies, &mut stage.bodies);
        outcome.map(|()| impacts(&world.contacts))
    };
    Ok(Lab::fallible(settings, (stage, notes), step))
}

fn impacts(contacts: &[LastingContact]) -> Vec<Impact> {
    let mut impacts = Vec::with_capacity(contacts.len());
    let pushing = contacts.iter().filter(|contact| contact.impulse.x > 0.0);
    impacts.extend(pushing.map(|contact| Impact {
        collision: contact.collision,
        normal_impulse: contact.impulse.x,
        tangent_impulse: contact.impulse.y,
    }));
    impacts
}
