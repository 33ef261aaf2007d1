//! 四个动得厉害的场景，都在固定的矩形围成的房间里。

use std::error::Error;

use fastrand::Rng;
use glam::{Vec2, vec2};
use step05_broad_phase::Bounds;
use step07_rotation::Material;
use step11_joints::{Freedom, Joint, Kind};
use step12_queries::Convex;
use step13_continuous::scenes::track::Track;

/// 一个布置，和房间的里面。
pub type Room = Result<(Track, Bounds), Box<dyn Error>>;

const FRICTION: f32 = 0.6;

/// 地面的中点在原点，墙厚 1 m。
fn room(width: f32, height: f32, material: Material) -> Room {
    let mut track = Track::on_earth();
    for side in [-1.0, 1.0] {
        let (x, y) = (side * (width + 1.0), height + side * (height + 1.0));
        track.add_block(vec2(width + 2.0, 1.0), vec2(0.0, y / 2.0), material)?;
        track.add_block(vec2(1.0, height), vec2(x, height) / 2.0, material)?;
    }
    let (min, max) = (vec2(-width / 2.0, 0.0), vec2(width / 2.0, height));
    Ok((track, Bounds { min, max }))
}

/// 立在地面正中的 `columns` × `rows` 个格子的中心。
fn grid(columns: u16, rows: u16, pitch: f32) -> impl Iterator<Item = Vec2> {
    let cell = move |k| vec2(f32::from(k % columns), f32::from(k / columns)) + 0.5;
    (0..columns * rows).map(move |k| (cell(k) - Vec2::X * f32::from(columns) / 2.0) * pitch)
}

/// 两个分量都在 −1 和 1 之间。
fn jitter(random: &mut Rng) -> Vec2 {
    2.0 * vec2(random.f32(), random.f32()) - 1.0
}

/// 1600 个叠好的箱子从里面炸开，最快的 60 m/s。
pub fn explosion() -> Room {
    let material = Material::new(0.0, FRICTION)?;
    let (mut track, inside) = room(40.0, 60.0, material)?;
    for place in grid(40, 40, 0.5) {
        let away = place - vec2(0.1, 6.6);
        let speed = 60.0 * (1.0 - away.length() / 10.0).max(0.0);
        let body = track.add(Convex::rectangle(0.5, 0.5)?, 1.0, place, material)?;
        body.velocity = speed * away.normalize();
    }
    Ok((track, inside))
}

/// 200 颗 300 m/s 的子弹射向 400 个箱子。
pub fn bullets() -> Room {
    let (material, random) = (Material::new(0.0, FRICTION)?, &mut Rng::with_seed(1));
    let (mut track, inside) = room(40.0, 30.0, material)?;
    for place in grid(20, 20, 0.5) {
        track.add(Convex::rectangle(0.5, 0.5)?, 1.0, place, material)?;
    }
    for place in grid(10, 20, 0.5) {
        let place = place - 15.0 * Vec2::X + 0.2 * jitter(random);
        let body = track.add(Convex::circle(0.025)?, 10.0, place, material)?;
        body.velocity = 300.0 * Vec2::from_angle(0.03 * jitter(random).x);
    }
    Ok((track, inside))
}

/// 1600 个恢复系数为 0.7 的球落成一堆。
pub fn balls() -> Room {
    let (material, random) = (Material::new(0.7, FRICTION)?, &mut Rng::with_seed(2));
    let (mut track, inside) = room(20.0, 60.0, material)?;
    for place in grid(40, 40, 0.5) {
        let place = place + 0.04 * jitter(random);
        track.add(Convex::circle(0.2)?, 1.0, place, material)?;
    }
    Ok((track, inside))
}

/// 布娃娃的一节：连在第几节上，从关节到另一头的两个点（m），半径（m）。
const BONES: [(usize, [f32; 2], [f32; 2], f32); 11] = [
    (0, [0.0, 0.9], [0.0, 1.1], 0.12),
    (0, [0.0, 1.1], [0.0, 1.45], 0.13),
    (1, [0.0, 1.58], [0.0, 1.7], 0.1),
    (1, [0.17, 1.4], [0.45, 1.4], 0.05),
    (3, [0.45, 1.4], [0.75, 1.4], 0.04),
    (1, [-0.17, 1.4], [-0.45, 1.4], 0.05),
    (5, [-0.45, 1.4], [-0.75, 1.4], 0.04),
    (0, [0.09, 0.85], [0.12, 0.45], 0.07),
    (7, [0.12, 0.45], [0.12, 0.06], 0.05),
    (0, [-0.09, 0.85], [-0.12, 0.45], 0.07),
    (9, [-0.12, 0.45], [-0.12, 0.06], 0.05),
];

/// 150 个布娃娃落成一堆，每个有 11 节胶囊和 10 个带限位的铰链。
pub fn ragdolls() -> Room {
    let (material, random) = (Material::new(0.0, FRICTION)?, &mut Rng::with_seed(3));
    let (mut track, inside) = room(30.0, 30.0, material)?;
    let hinge = Kind::Hinge(Freedom::FREE.with_limit(-1.0, 1.0));
    for place in grid(15, 10, 2.0) {
        let (feet, first) = (place + 0.1 * jitter(random), track.bodies.len());
        let velocity = jitter(random);
        for (k, (parent, from, to, radius)) in BONES.into_iter().enumerate() {
            let (at, half) = (
                feet + Vec2::from(from),
                (Vec2::from(to) - Vec2::from(from)) / 2.0,
            );
            let bone = Convex::capsule(-half, half, radius)?;
            track.add(bone, 100.0, at + half, material)?.velocity = velocity;
            if k > 0 {
                let ends = (Some(first + parent), first + k);
                (track.joints).push(Joint::new(hinge, &track.bodies, ends, [at; 2])?);
            }
        }
    }
    Ok((track, inside))
}
