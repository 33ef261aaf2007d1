//! 关不住的笼子，滚不停的球，和挤在一起出生的箱子。

use glam::{Vec2, vec2};
use step02_collision_check::Wall;
use step07_rotation::scenes::lab::{G, Moment, Notes, energy, movable};
use step07_rotation::{Boundary, Material};
use step12_queries::Convex;
use viewer::{Color, Layer, Parameter, Reading, Scene, Settings, View};

use super::track::{ENGINE, Setup, Track, run};

/// 笼子的半边长（m）。
const HALF_SIDE: f32 = 2.0;

pub const CAGE: Scene = Scene {
    name: "cage",
    title: "笼子",
    summary: "四壁是没有厚度的线段。不管飞得多快、转得多快，一个也跑不出去。",
    parameters: &[
        Parameter::real("speed", "速率（m/s）", 30.0, 0.0, 1000.0),
        Parameter::integer("count", "物体数", 9, 1, 36),
        Parameter::restitution(1.0),
        Parameter::SEED,
        ENGINE,
    ],
    layers: &[],
    plot: &["energy"],
    build: |settings| run(settings, cage(settings)?),
};

pub const ROLLING: Scene = Scene {
    name: "rolling",
    title: "滚动摩阻",
    summary: "摩擦拦不住纯滚动的球。有了滚动摩阻，它才会停在虚线那里。",
    parameters: &[
        Parameter::real("rolling", "滚动摩阻系数 b（m）", 0.02, 0.0, 0.1),
        Parameter::real("speed", "速率（m/s）", 2.0, 0.0, 8.0),
        ENGINE,
    ],
    layers: &[Layer::Velocity, Layer::Exact],
    plot: &["speed"],
    build: |settings| run(settings, rolling(settings)?),
};

pub const CROWDED: Scene = Scene {
    name: "crowded",
    title: "挤着出生",
    summary: "箱子一放进去就互相重叠。它们应当慢慢撑开，而不是被弹上天。",
    parameters: &[
        Parameter::real("pitch", "中心的间距（m）", 0.9, 0.2, 1.2),
        Parameter::integer("count", "箱子数", 10, 2, 40),
        ENGINE,
    ],
    layers: &[Layer::Velocity],
    plot: &["fastest"],
    build: |settings| run(settings, crowded(settings)?),
};

pub fn cage(settings: &Settings) -> Setup {
    let (mut track, material) = (Track::default(), Material::new(settings.real("e"), 0.0)?);
    let mut random = fastrand::Rng::with_seed(settings.integer("seed") as u64);
    let speed = settings.real("speed");
    for i in 0..settings.integer("count") {
        let shape = match i % 3 {
            0 => Convex::circle(0.12)?,
            1 => Convex::rectangle(0.3, 0.15)?,
            _ => Convex::capsule(vec2(-0.12, 0.0), vec2(0.12, 0.0), 0.08)?,
        };
        let position = 0.6 * vec2((i % 6) as f32, (i / 6) as f32) - 1.5;
        let body = track.add(shape, 1.0, position, material)?;
        body.velocity = speed * Vec2::from_angle(std::f32::consts::TAU * random.f32());
    }
    let corners = [
        (-1.0, -1.0),
        (1.0, -1.0),
        (1.0, 1.0),
        (-1.0, 1.0),
        (-1.0, -1.0),
    ];
    track.add_terrain(&corners.map(|(x, y)| HALF_SIDE * vec2(x, y)), material)?;
    let readings = |moment: &Moment| {
        let outside =
            movable(moment.bodies).filter(|body| body.position.abs().max_element() > HALF_SIDE);
        vec![
            Reading::new("escaped", "跑出去的", outside.count() as f32, ""),
            energy(moment.bodies),
        ]
    };
    let notes = Notes {
        readings: Box::new(readings),
        ..Notes::new(View::new(-2.6, -2.3, 2.6, 2.3), 30.0)
    };
    Ok((track, notes))
}

/// 有重力，有地面。
fn floor(material: Material) -> Track {
    Track {
        boundaries: vec![Boundary {
            wall: Wall::FLOOR,
            material,
        }],
        ..Track::on_earth()
    }
}

pub fn rolling(settings: &Settings) -> Setup {
    let (lever, speed, radius) = (settings.real("rolling"), settings.real("speed"), 0.25);
    let material = Material::new(0.0, 0.6)?;
    let mut track = floor(material);
    let ball = track.add_ball(radius, vec2(0.0, radius), material)?;
    (ball.velocity.x, ball.spin) = (speed, -speed / radius);
    track.colliders[0].rolling = lever;
    let slowing = 2.0 / 3.0 * G * lever / radius;
    let stop = (speed * speed / (2.0 * slowing)).min(1e3);
    let notes = Notes {
        overlay: Box::new(move |_, canvas| {
            canvas
                .layer(Layer::Exact)
                .line(vec2(stop, 0.0), vec2(stop, 1.0), Color::Ink)
                .dashed();
        }),
        readings: Box::new(|moment| {
            vec![Reading::new(
                "speed",
                "球的速度",
                moment.bodies[0].velocity.x,
                "m/s",
            )]
        }),
        follows: stop > 20.0,
        ..Notes::new(
            View::new(-0.5, -0.4, stop.clamp(4.0, 20.0) + 1.5, 1.6),
            (speed / slowing + 2.0).min(30.0),
        )
    };
    Ok((track, notes))
}

pub fn crowded(settings: &Settings) -> Setup {
    let (pitch, count) = (settings.real("pitch"), settings.integer("count"));
    let material = Material::new(0.0, 0.6)?;
    let mut track = floor(material);
    for level in 0..count {
        track.add(
            Convex::rectangle(1.0, 1.0)?,
            1.0,
            vec2(0.0, 0.5 + pitch * level as f32),
            material,
        )?;
    }
    let readings = |moment: &Moment| {
        let speeds = moment.bodies.iter().map(|body| body.velocity.length());
        vec![Reading::new(
            "fastest",
            "最大的速率",
            speeds.fold(0.0, f32::max),
            "m/s",
        )]
    };
    let height = 1.5 * count as f32 + 1.0;
    let notes = Notes {
        readings: Box::new(readings),
        ..Notes::new(View::new(-4.0, -0.4, 4.0, height), 6.0)
    };
    Ok((track, notes))
}
