//! 物体很多的场景。基准测试让别家的引擎也照着它们搭。

use std::error::Error;

use glam::{Vec2, vec2};
use step02_collision_check::Wall;
use step07_rotation::{Body, Boundary, Material};
use step08_polygons::Pose;
use step10_stacking::scenes::pile::{FRICTION, HALF_WIDTH, RADIUS};
use step11_joints::{Freedom, Joint, Kind};
use step12_queries::Convex;
use step13_continuous::Collider;
use step13_continuous::scenes::track::Track;
use viewer::{Layer, Parameter, Scene, Settings, View};

use super::show::{Show, with_switches};

pub const PYRAMID: Scene = Scene {
    name: "pyramid",
    title: "金字塔",
    summary: "同一种颜色的接触不共用箱子，可以同时解。把本章的招数逐个关掉，看哪个阶段变慢。",
    parameters: &with_switches(Parameter::integer("base", "底层的箱子数", 20, 1, 100)),
    layers: &[Layer::Guides],
    plot: &["total_ms"],
    build: |settings| Show::build(settings, set_up(settings)?),
};

pub const PILE: Scene = Scene {
    name: "pile",
    title: "一堆圆盘",
    summary: "落下来的时候，时间多花在检测和撞击上；停稳以后，花在求解上。",
    parameters: &{
        let [a, b, c, d] = with_switches(Parameter::integer("count", "圆盘数", 1000, 1, 20_000));
        [a, b, c, d, Parameter::SEED]
    },
    ..PYRAMID
};

pub const PYRAMIDS: Scene = Scene {
    name: "pyramids",
    title: "许多金字塔",
    summary: "互不相干的许多小堆。一捆里的几个接触，可以来自不同的金字塔。",
    parameters: &with_switches(Parameter::integer("side", "每边的个数", 4, 1, 20)),
    ..PYRAMID
};

pub const NET: Scene = Scene {
    name: "net",
    title: "网",
    summary: "没有接触，只有铰链。网够大时，它们也一捆一捆地解。",
    parameters: &with_switches(Parameter::integer("side", "每边的个数", 30, 1, 120)),
    ..PYRAMID
};

pub const DRUM: Scene = Scene {
    name: "drum",
    title: "滚筒",
    summary: "滚筒一个刚体就有很多接触，颜色不够用了：红圈里的那些只能一个一个地解。",
    parameters: &with_switches(Parameter::integer("side", "每边的个数", 20, 1, 45)),
    ..PYRAMID
};

/// 网里圆盘的半径（m）。
pub const KNOT: f32 = 0.4;
/// 除了圆盘堆，所有表面的摩擦系数。
const GRIP: f32 = 0.6;

type Setup = Result<(Track, View), Box<dyn Error>>;

/// 只布置，不选引擎。`settings` 必须属于本章的场景，或者与它同名、参数也相同。
pub fn set_up(settings: &Settings) -> Setup {
    let material = Material::new(0.0, GRIP)?;
    match settings.scene.name {
        "pyramid" => pyramid(settings.integer("base"), material),
        "pile" => pile(settings.integer("count"), settings.integer("seed") as u64),
        "pyramids" => pyramids(settings.integer("side")),
        "net" => net(settings.integer("side")),
        "drum" => drum(settings.integer("side"), material),
        name => Err(format!("第 14 步没有场景 {name}").into()),
    }
}

/// 底边的中点在 `foot` 的金字塔，顶上的箱子最后加入。
fn add_pyramid(
    track: &mut Track,
    base: usize,
    foot: Vec2,
    material: Material,
) -> Result<(), Box<dyn Error>> {
    for level in 0..base {
        let left = -((base - level - 1) as f32) / 2.0;
        for i in 0..base - level {
            let position = foot + vec2(left + i as f32, level as f32 + 0.5);
            track.add(Convex::rectangle(1.0, 1.0)?, 1.0, position, material)?;
        }
    }
    Ok(())
}

fn pyramid(base: usize, material: Material) -> Setup {
    let mut track = Track::on_earth();
    track.boundaries.push(Boundary {
        wall: Wall::FLOOR,
        material,
    });
    add_pyramid(&mut track, base, Vec2::ZERO, material)?;
    let reach = base as f32 / 2.0 + 1.5;
    Ok((track, View::new(-reach, -0.4, reach, base as f32 + 1.0)))
}

/// `side` 层架子，每层 `side` 座金字塔。基准测试用它比较不同的规模，所以不限 `side`。
pub fn pyramids(side: usize) -> Setup {
    let material = Material::new(0.0, GRIP)?;
    let (mut track, width) = (Track::on_earth(), 11.0 * side as f32);
    for shelf in 0..side {
        let top = 12.0 * shelf as f32;
        track.add_block(vec2(width, 0.5), vec2(0.0, top - 0.25), material)?;
        for i in 0..side {
            add_pyramid(
                &mut track,
                10,
                vec2(11.0 * i as f32 + 5.5 - width / 2.0, top),
                material,
            )?;
        }
    }
    Ok((
        track,
        View::new(
            -width / 2.0 - 1.0,
            -1.0,
            width / 2.0 + 1.0,
            12.0 * side as f32 - 1.0,
        ),
    ))
}

fn pile(count: usize, seed: u64) -> Setup {
    let (mut track, material) = (Track::on_earth(), Material::new(0.0, FRICTION)?);
    let [left, right, floor, _] = Wall::enclosure(vec2(-HALF_WIDTH, 0.0), vec2(HALF_WIDTH, 1.0))?;
    track.boundaries = [floor, left, right]
        .map(|wall| Boundary { wall, material })
        .into();
    for position in step10_stacking::scenes::pile::places(count, seed) {
        track.add_ball(RADIUS, position, material)?;
    }
    let height = track.bodies[count - 1].position.y + 1.5;
    Ok((
        track,
        View::new(-HALF_WIDTH - 0.5, -0.5, HALF_WIDTH + 0.5, height),
    ))
}

/// 谁也不碰谁，所以圆盘不需要碰撞体。第 i 列第 j 行的圆盘是第 `i * side + j` 个。
fn net(side: usize) -> Setup {
    let (mut track, disc) = (
        Track::on_earth(),
        Convex::circle(KNOT)?.mass_properties(1.0)?,
    );
    for (i, j) in (0..side).flat_map(|i| (0..side).map(move |j| (i, j))) {
        let (position, b) = (vec2(i as f32, -(j as f32)), track.bodies.len());
        track
            .bodies
            .push(match j == 0 && i.abs_diff(side / 2) <= 3 {
                true => Body::immovable(position)?,
                false => Body::new(position, disc.mass, disc.inertia)?,
            });
        for a in [(j > 0).then(|| b - 1), (i > 0).then(|| b - side)]
            .into_iter()
            .flatten()
        {
            if track.bodies[a].is_movable() || track.bodies[b].is_movable() {
                let middle = position.midpoint(track.bodies[a].position);
                let hinge = Joint::new(
                    Kind::Hinge(Freedom::FREE),
                    &track.bodies,
                    (Some(a), b),
                    [middle; 2],
                )?;
                track.joints.push(hinge);
            }
        }
    }
    let size = side as f32;
    Ok((
        track,
        View::new(
            -0.2 * size - 1.0,
            -1.3 * size - 1.0,
            1.2 * size + 1.0,
            0.1 * size + 1.0,
        ),
    ))
}

fn drum(side: usize, material: Material) -> Setup {
    let (mut track, wall) = (Track::on_earth(), Convex::rectangle(20.0, 1.0)?);
    let one = wall.mass_properties(50.0)?;
    track.bodies.push(Body::new(
        Vec2::ZERO,
        4.0 * one.mass,
        4.0 * (one.inertia + 100.0 * one.mass),
    )?);
    for rotation in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let placement = Pose {
            position: 10.0 * rotation.perp(),
            rotation,
        };
        track
            .colliders
            .push(Collider::new(0, wall.clone(), placement, material));
    }
    let motor = Kind::Hinge(Freedom::FREE.with_motor(25_f32.to_radians(), 1e8));
    track.joints.push(Joint::new(
        motor,
        &track.bodies,
        (None, 0),
        [Vec2::ZERO; 2],
    )?);
    for index in 0..side * side {
        let place = vec2((index % side) as f32, (index / side) as f32) - (side - 1) as f32 / 2.0;
        track.add(Convex::rectangle(0.25, 0.25)?, 1.0, 0.4 * place, material)?;
    }
    Ok((track, View::new(-15.0, -15.0, 15.0, 15.0)))
}
