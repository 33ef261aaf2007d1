//! 传送带：板不动，它的表面在动。

use glam::vec2;
use step07_rotation::scenes::lab::{FRICTION, G, GRAVITY};
use viewer::{Built, Parameter, Reading, Scene, Settings, View};

use super::desk::{Desk, Rules, SLEEP};
use crate::{Material, Shape, World, solid};

pub const SCENE: Scene = Scene {
    name: "belt",
    title: "传送带",
    summary: "箱子起初静止。摩擦让它以 μg 加速，直到与带面一样快。",
    parameters: &[
        Parameter::real("speed", "带面的速度（m/s）", 2.0, -8.0, 8.0),
        FRICTION,
        SLEEP,
    ],
    layers: &[],
    plot: &["vx", "exact"],
    build,
};

const VIEW: View = View::new(-5.0, -1.2, 5.0, 2.5);

struct Belt {
    speed: f32,
    friction: f32,
    time: f32,
}

fn build(settings: &Settings) -> Built {
    let (speed, friction) = (settings.real("speed"), settings.real("friction"));
    let (mut world, rubber) = (World::new(GRAVITY)?, Material::new(0.0, friction)?);
    let belt = solid(Shape::rectangle(200.0, 1.0)?, 1.0, rubber)?;
    world.add_fixed_with(&belt, vec2(0.0, -0.5), |_, it| it.surface_speed = speed)?;
    world.add(
        &solid(Shape::rectangle(1.0, 1.0)?, 1.0, rubber)?,
        vec2(0.0, 0.5),
    )?;
    let time = 0.0;
    Desk::new(world, VIEW).run(
        settings,
        Belt {
            speed,
            friction,
            time,
        },
    )
}

impl Rules for Belt {
    fn after_step(&mut self, desk: &mut Desk, dt: f32) {
        self.time += dt;
        if let Some(parcel) = desk.world.body(desk.movers[0]) {
            desk.view = VIEW.including(parcel.position, 1.0);
        }
    }

    fn readings(&self, desk: &Desk) -> Vec<Reading> {
        let vx = desk
            .world
            .body(desk.movers[0])
            .map_or(0.0, |it| it.velocity.x);
        let exact = (self.friction * G * self.time).min(self.speed.abs());
        vec![
            Reading::new("vx", "箱子的速度", vx, "m/s"),
            Reading::new("exact", "应有的速度", exact.copysign(self.speed), "m/s"),
        ]
    }

    fn played_out(&self, _desk: &Desk, time: f32) -> bool {
        time > 4.0
    }
}
