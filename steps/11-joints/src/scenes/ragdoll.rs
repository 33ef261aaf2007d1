//! 布娃娃：十个零件，九个带限位和摩擦的铰链。

use std::error::Error;

use glam::{Vec2, vec2};
use step02_collision_check::Wall;
use step07_rotation::Material;
use step07_rotation::scenes::lab::movable;
use step08_polygons::Shape;
use step08_polygons::scenes::stage::Stage;
use viewer::{Parameter, Reading, Scene, Settings, View};

use super::machine::{Machine, Planned, Setup};
use super::show::build;
use crate::{Freedom, Joint, Kind};

const STAIRS: usize = 8;
const STAIR: Vec2 = vec2(0.4, 0.3);

pub const SCENE: Scene = Scene {
    name: "ragdoll",
    title: "布娃娃",
    summary: "每个关节都有限位，还有一个转速为零的马达充当摩擦。可以拎起来再扔一次。",
    parameters: &[
        Parameter::real("speed", "推它的速率（m/s）", 2.5, 0.0, 10.0),
        Parameter::real("friction", "关节的摩擦（N·m）", 1.0, 0.1, 20.0),
    ],
    layers: &[],
    plot: &["energy"],
    build,
};

pub fn set_up(settings: &Settings) -> Planned {
    let cloth = Material::new(0.0, 0.4)?;
    let far_wall = Wall::new(vec2(8.0, 0.0), Vec2::NEG_X)?;
    let stage = Stage::with_gravity(&[Wall::FLOOR, far_wall], cloth);
    let mut machine = Machine {
        stage,
        ..Machine::default()
    };
    let feet = vec2(-0.1, STAIRS as f32 * STAIR.y + 0.05);
    add_doll(&mut machine, feet, settings.real("friction"), cloth)?;
    for body in &mut machine.stage.bodies {
        body.velocity.x = settings.real("speed");
    }
    for index in 0..STAIRS {
        let size = vec2(2.0 + index as f32 * STAIR.x, STAIR.y);
        let center = vec2(
            size.x / 2.0 - 1.8,
            (STAIRS - index) as f32 * STAIR.y - STAIR.y / 2.0,
        );
        machine.add(
            Shape::rectangle(size.x, size.y)?,
            f32::INFINITY,
            (center, 0.0),
            cloth,
        )?;
    }

    let readings = |machine: &Machine, _| {
        let bodies = &machine.stage.bodies;
        let past = |joint: &Joint| match joint.kind {
            Kind::Hinge(Freedom {
                limit: Some(limit), ..
            }) => {
                let angle = joint.angle(bodies);
                (limit.lower - angle).max(angle - limit.upper).to_degrees()
            }
            _ => 0.0,
        };
        let overshoot = machine.joints.iter().map(past).fold(0.0, f32::max);
        let energy = movable(bodies).map(|body| body.kinetic_energy()).sum();
        vec![
            Reading::new("energy", "动能", energy, "J"),
            Reading::new("overshoot", "超出限位", overshoot, "°"),
        ]
    };
    Ok(Setup::new(
        machine,
        View::new(-1.9, -0.3, 8.2, 5.4),
        10.0,
        readings,
    ))
}

/// 一个正面站着、手脚张开的人，高 1.8 m。
fn add_doll(
    machine: &mut Machine,
    feet: Vec2,
    friction: f32,
    cloth: Material,
) -> Result<(), Box<dyn Error>> {
    let hinge = |lower: f32, upper: f32| {
        let limited = Freedom::FREE.with_limit(lower.to_radians(), upper.to_radians());
        Kind::Hinge(limited.with_motor(0.0, friction))
    };
    let (neck, hips) = (feet + vec2(0.0, 1.52), feet + vec2(0.0, 0.92));
    let torso = machine.add_rod([neck, hips], 0.32, 14.0, cloth)?;
    let head = machine.add(
        Shape::circle(0.14)?,
        4.0,
        (neck + vec2(0.0, 0.14), 0.0),
        cloth,
    )?;
    machine.join(hinge(-35.0, 35.0), Some(torso), head, [neck; 2])?;

    // 右手和右脚：三个端点，两节的质量，粗细，两个关节的活动范围（°）。左边是它们的镜像。
    let arm = (
        [(0.2, 1.46), (0.46, 1.2), (0.74, 0.92)],
        [4.0, 4.0],
        0.1,
        [(-35.0, 110.0), (0.0, 120.0)],
    );
    let leg = (
        [(0.1, 0.92), (0.16, 0.46), (0.2, 0.0)],
        [5.0, 5.0],
        0.14,
        [(-20.0, 80.0), (-110.0, 0.0)],
    );
    for side in [1.0, -1.0] {
        for (points, masses, width, ranges) in [arm, leg] {
            let points = points.map(|(x, y)| feet + vec2(side * x, y));
            let mut parent = torso;
            for (part, (lower, upper)) in ranges.into_iter().enumerate() {
                let ends = [points[part], points[part + 1]];
                let limb = machine.add_rod(ends, width, masses[part], cloth)?;
                let kind = if side > 0.0 {
                    hinge(lower, upper)
                } else {
                    hinge(-upper, -lower)
                };
                machine.join(kind, Some(parent), limb, [ends[0]; 2])?;
                parent = limb;
            }
        }
    }
    Ok(())
}
