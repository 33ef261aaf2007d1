//! 平衡的风车：很轻的轮毂上焊着几片重的叶片。

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use step07_rotation::Material;
use step08_polygons::Shape;
use viewer::{Parameter, Reading, Scene, Settings, View};

use super::machine::{HINGE, Machine, Planned, Setup};
use super::show::{DIRECT, build};
use crate::Kind;

pub const SCENE: Scene = Scene {
    name: "windmill",
    title: "风车",
    summary: "叶片是平衡的，也没有风，它应当一动不动。改回迭代法，再多装几片，能量就凭空长出来。",
    parameters: &[
        Parameter::integer("blades", "叶片数", 3, 2, 12),
        Parameter::real("hub", "中心圆盘的半径（m）", 0.2, 0.05, 0.5),
        DIRECT,
    ],
    layers: &[],
    plot: &["fastest"],
    build,
};

pub fn set_up(settings: &Settings) -> Planned {
    let (blades, radius) = (settings.integer("blades"), settings.real("hub"));
    let (mut machine, plain) = (Machine::with_gravity(), Material::default());
    machine.is_ghostly = true;
    machine
        .stage
        .add(Shape::circle(radius)?, 1.0, Vec2::ZERO, plain)?;
    machine.join(HINGE, None, 0, [Vec2::ZERO; 2])?;
    for blade in 0..blades {
        let angle = TAU * blade as f32 / blades as f32;
        let at = |distance: f32| Vec2::from_angle(angle).rotate(vec2(distance, 0.0));
        machine
            .stage
            .add(Shape::rectangle(1.0, 0.2)?, 1.0, at(radius + 0.5), plain)?
            .angle = angle;
        machine.join(Kind::Weld, Some(0), blade + 1, [at(radius); 2])?;
    }

    let readings = |machine: &Machine, _| {
        let speeds = machine
            .stage
            .bodies
            .iter()
            .map(|body| body.velocity.length());
        vec![Reading::new(
            "fastest",
            "最大的速率",
            speeds.fold(0.0, f32::max),
            "m/s",
        )]
    };
    Ok(Setup::new(
        machine,
        View::new(-2.4, -1.7, 2.4, 1.7),
        20.0,
        readings,
    ))
}
