//! 场景以外的测试共用的几样东西。

use glam::{Vec2, vec2};
use step07_rotation::{Body, Material};
use step12_queries::Convex;
use step13_continuous::scenes::track::Track;
use test_harness::Random;

use crate::Pipeline;
pub(crate) use crate::step as advance;

pub const DT: f32 = 1.0 / 60.0;
pub const G: f32 = 9.8;

pub fn material(restitution: f32, friction: f32) -> Material {
    Material::new(restitution, friction).unwrap()
}

/// 走 `steps` 步，每走一步看一眼。
pub fn watch(track: &mut Track, steps: usize, mut look: impl FnMut(&Track, &Pipeline)) {
    let mut pipeline = Pipeline::default();
    for _ in 0..steps {
        advance(track, &mut pipeline, DT).unwrap();
        look(track, &pipeline);
    }
}

/// 圆、矩形、胶囊或者三角形，质心在原点，离原点不超过 `reach`。
pub fn any_shape(random: &mut Random, reach: f32) -> Convex {
    let slim = reach * random.between(0.1, 0.7);
    let corner = |k: f32| reach * Vec2::from_angle(k * std::f32::consts::TAU / 3.0);
    match random.count(0, 3) {
        0 => Convex::circle(reach),
        1 => Convex::rectangle(1.4 * reach, 2.0 * slim),
        2 => Convex::capsule(vec2(slim - reach, 0.0), vec2(reach - slim, 0.0), slim),
        _ => Convex::polygon(&[0.0, 1.0, 2.0].map(corner)),
    }
    .unwrap()
}

/// 动能加势能（J）。
pub fn energy(track: &Track) -> f32 {
    let each = |body: &Body| body.kinetic_energy() - body.mass * track.gravity.dot(body.position);
    track
        .bodies
        .iter()
        .filter(|body| body.is_movable())
        .map(each)
        .sum()
}
