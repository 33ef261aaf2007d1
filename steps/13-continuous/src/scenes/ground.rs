//! 拼起来的地面：地砖和线段。

use std::error::Error;
use std::f32::consts::PI;

use glam::{Vec2, vec2};
use step07_rotation::Material;
use step07_rotation::scenes::lab::{G, Moment, Notes};
use step12_queries::Convex;
use viewer::{Color, Layer, Parameter, Reading, Scene, Settings, View};

use super::track::{ENGINE, Setup, Track, run};

pub const JUNCTION: Scene = Scene {
    name: "junction",
    title: "落在接缝旁",
    summary: "地面是平的，球应当直上直下，不管旁边那块地砖的角离它多近。",
    parameters: &[
        Parameter::real("x", "起点的 x（m）", 0.175, -0.7, 0.7),
        Parameter::real("y", "起点的 y（m）", 1.27, 0.3, 6.0),
        ENGINE,
    ],
    layers: &[Layer::Velocity, Layer::Trail],
    plot: &["vx"],
    build: |settings| run(settings, junction(settings)?),
};

pub const LANDING: Scene = Scene {
    name: "landing",
    title: "落在接缝上",
    summary: "小箱子正好落在两块地砖之间。它应当停在上面，而不是卡进缝里。",
    parameters: &[
        Parameter::real("size", "边长（m）", 0.1, 0.025, 0.6),
        Parameter::real("y", "起点的 y（m）", 1.3, 0.3, 6.0),
        Parameter::real("speed", "向下的速率（m/s）", 0.0, 0.0, 50.0),
        ENGINE,
    ],
    layers: &[],
    plot: &["height"],
    build: |settings| run(settings, landing(settings)?),
};

pub const TILES: Scene = Scene {
    name: "tiles",
    title: "地砖",
    summary: "没有摩擦，落地以后速度就不该再变，也不该再离开地面。",
    parameters: &[
        Parameter::choice(
            "shape",
            "形状",
            0,
            &[("box", "箱子"), ("disc", "圆盘"), ("capsule", "胶囊")],
        ),
        Parameter::real("speed", "速率（m/s）", 6.0, 0.0, 24.0),
        Parameter::real("height", "起初离地多高（m）", 2.0, 0.0, 8.0),
        Parameter::real("pitch", "地砖的边长（m）", 1.0, 0.25, 4.0),
        ENGINE,
    ],
    layers: &[Layer::Trail],
    plot: &["vx"],
    build: |settings| run(settings, tiles(settings)?),
};

pub const HALF_PIPE: Scene = Scene {
    name: "half-pipe",
    title: "半圆形的滑道",
    summary: "滑道是许多条线段。每过一个折角都要损失一点能量，但圆盘决不会高过虚线。",
    parameters: &[
        Parameter::integer("segments", "线段数", 64, 4, 1024),
        ENGINE,
    ],
    layers: &[Layer::Exact, Layer::Velocity],
    plot: &["energy"],
    build: |settings| run(settings, half_pipe(settings)?),
};

/// 从 `left` 起向右铺 `count` 块正方形的地砖，顶面在 y = 0。
fn pave(
    track: &mut Track,
    left: f32,
    pitch: f32,
    count: usize,
    material: Material,
) -> Result<(), Box<dyn Error>> {
    for i in 0..count {
        let center = vec2(left + pitch * (i as f32 + 0.5), -pitch / 2.0);
        track.add_block(Vec2::splat(pitch), center, material)?;
    }
    Ok(())
}

/// 第 0 个刚体的水平速度，和它的底（在质心下面 `below` 处）离地多高。
fn footing(view: View, duration: f32, below: f32) -> Notes {
    let readings = move |moment: &Moment| {
        let body = &moment.bodies[0];
        vec![
            Reading::new("vx", "水平速度", body.velocity.x, "m/s"),
            Reading::new("height", "离地的高度", body.position.y - below, "m"),
        ]
    };
    Notes {
        readings: Box::new(readings),
        ..Notes::new(view, duration)
    }
}

pub fn junction(settings: &Settings) -> Setup {
    let (mut track, material) = (Track::on_earth(), Material::new(0.8, 0.0)?);
    let start = vec2(settings.real("x"), settings.real("y"));
    track.add_ball(0.25, start, material)?;
    pave(&mut track, -1.0, 1.0, 2, material)?;
    Ok((
        track,
        footing(View::new(-1.5, -1.1, 1.5, start.y + 0.5), 6.0, 0.25),
    ))
}

pub fn landing(settings: &Settings) -> Setup {
    let [size, y, speed] = ["size", "y", "speed"].map(|name| settings.real(name));
    let (mut track, ice) = (Track::on_earth(), Material::default());
    track
        .add(Convex::rectangle(size, size)?, 1.0, vec2(0.0, y), ice)?
        .velocity
        .y = -speed;
    pave(&mut track, -1.0, 1.0, 2, ice)?;
    Ok((
        track,
        footing(View::new(-1.2, -1.1, 1.2, y + size), 3.0, size / 2.0),
    ))
}

pub fn tiles(settings: &Settings) -> Setup {
    let [speed, height, pitch] = ["speed", "height", "pitch"].map(|name| settings.real(name));
    let (mut track, ice) = (Track::on_earth(), Material::default());
    let start = |below: f32| vec2(0.0, height + below);
    let body = match settings.integer("shape") {
        0 => {
            let body = track.add(Convex::rectangle(0.8, 1.8)?, 1.0, start(0.9), ice)?;
            body.inertia = f32::INFINITY;
            body
        }
        1 => track.add_ball(0.25, start(0.25), ice)?,
        _ => track.add(
            Convex::capsule(vec2(-0.25, 0.0), vec2(0.25, 0.0), 0.25)?,
            1.0,
            start(0.25),
            ice,
        )?,
    };
    body.velocity.x = speed;
    let below = body.position.y - height;
    pave(
        &mut track,
        -5.0,
        pitch,
        (210.0 / pitch).ceil() as usize,
        ice,
    )?;
    let view = View::new(-5.0, -1.2, 5.0, height + 2.2);
    Ok((
        track,
        Notes {
            follows: true,
            ..footing(view, (200.0 / speed).min(10.0), below)
        },
    ))
}

pub fn half_pipe(settings: &Settings) -> Setup {
    let (mut track, ice) = (Track::on_earth(), Material::default());
    let count = settings.integer("segments");
    let corner = |k| -3.0 * Vec2::from_angle(PI * k as f32 / count as f32);
    track.add_ball(0.25, vec2(-2.75, 0.0), ice)?;
    track.add_terrain(&(0..=count).map(corner).collect::<Vec<_>>(), ice)?;
    let notes = Notes {
        overlay: Box::new(|_, canvas| {
            canvas
                .layer(Layer::Exact)
                .line(vec2(-3.0, 0.0), vec2(3.0, 0.0), Color::Ink)
                .dashed();
        }),
        readings: Box::new(|moment| {
            let disc = &moment.bodies[0];
            let energy = disc.kinetic_energy() + disc.mass * G * (disc.position.y + 2.75);
            vec![Reading::new("energy", "动能加势能", energy, "J")]
        }),
        ..Notes::new(View::new(-3.5, -3.3, 3.5, 0.8), 20.0)
    };
    Ok((track, notes))
}
