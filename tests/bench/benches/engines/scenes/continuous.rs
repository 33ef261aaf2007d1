//! 第 13 步：每个场景换一百组参数，数一数各个引擎做对了几次。

use divan::Bencher;
use glam::vec2;
use step07_rotation::scenes::lab::state;
use step13_continuous::scenes::{STEP, set_up, track::Track};
use viewer::{BodyState, Run};

use crate::blueprint::{Blueprint, Shape};
use crate::engine::{DT, Engine, World};
use crate::report::Report;

#[divan::bench(args = Engine::ALL, sample_count = 1)]
fn continuous_errors(bencher: Bencher, engine: Engine) {
    bencher.bench_local(|| record_errors(engine));
}

/// 由 0 到 1 之间的一个数得到场景的参数；每一步之后的物体；这一组参数算不算做对。
type Case = (
    &'static str,
    fn(f32) -> String,
    usize,
    fn(f32, &[Vec<BodyState>]) -> bool,
);

const CASES: [Case; 10] = [
    ("bullet_stopped", bullet, 10, |_, steps| {
        last(steps)[0].velocity.x < 0.0
    }),
    ("bullet_on_path", bullet, 10, |u, steps| {
        turns_at(steps, 0.0, 0.95 + u * 100.0 * DT, 100.0)
    }),
    ("duel_stopped", duel, 10, |_, steps| {
        last(steps)[0].velocity.x < 0.0
    }),
    ("duel_on_path", duel, 10, |u, steps| {
        turns_at(steps, -1.5 - u, -0.05, 60.0)
    }),
    (
        "cut",
        |u| format!("cut fraction={u}"),
        30,
        |u, steps| {
            let velocity = last(steps)[1].velocity;
            velocity.x > 0.0 && (velocity.to_angle() - u.asin()).abs() < 0.5_f32.to_radians()
        },
    ),
    (
        "junction",
        |u| format!("junction x={} y={}", 0.25 * u, 1.0 + (37.0 * u).fract()),
        60,
        |_, steps| last(steps)[0].velocity.x.abs() < 0.01,
    ),
    ("landing_on_top", landing, 120, |_, steps| {
        (last(steps)[0].position.y - 0.05).abs() < 0.01
    }),
    ("landing_never_sunk", landing, 120, |_, steps| {
        steps.iter().all(|bodies| bodies[0].position.y > 0.04)
    }),
    (
        "tiles_box",
        |u| format!("tiles height={}", 4.0 * u),
        180,
        keeps_speed,
    ),
    (
        "tiles_disc",
        |u| format!("tiles shape=disc height={}", 4.0 * u),
        180,
        keeps_speed,
    ),
];

fn bullet(u: f32) -> String {
    format!("bullet distance={}", 1.0 + u * 100.0 * DT)
}

fn duel(u: f32) -> String {
    format!("duel distance={}", 3.0 + 2.0 * u)
}

fn landing(u: f32) -> String {
    format!("landing speed={}", 50.0 * u * u)
}

fn last(steps: &[Vec<BodyState>]) -> &[BodyState] {
    &steps[steps.len() - 1]
}

fn keeps_speed(_: f32, steps: &[Vec<BodyState>]) -> bool {
    steps
        .iter()
        .all(|bodies| (bodies[0].velocity.x - 6.0).abs() < 0.06)
}

/// 第一个物体从 `start` 走到 `turn` 再原速返回，每一步都差不到 1 cm。
fn turns_at(steps: &[Vec<BodyState>], start: f32, turn: f32, speed: f32) -> bool {
    let exact = |step: u16| turn - (start + speed * DT * f32::from(step) - turn).abs();
    (1..)
        .zip(steps)
        .all(|(step, bodies)| bodies[0].position.distance(vec2(exact(step), 0.0)) < 0.01)
}

fn record_errors(engine: Engine) {
    let mut report = Report::new("continuous", &engine.to_string(), &engine.version());
    for (figure, line, steps, is_right) in CASES {
        let passes = |&u: &f32| {
            let mut world = build(engine, &line(u));
            let step = |_| {
                world.step();
                world.bodies()
            };
            is_right(u, &(0..steps).map(step).collect::<Vec<_>>())
        };
        let evenly = (0..100_u8).map(|k| (f32::from(k) + 0.5) / 100.0);
        report.add(figure, evenly.filter(passes).count() as f64);
    }
    report.save();
}

fn build(engine: Engine, line: &str) -> Box<dyn World> {
    let run = |switch| Run::parse(&STEP, &format!("{line} {switch}")).expect(line);
    match engine {
        Engine::Ours => Box::new(run("")),
        Engine::Step10 => Box::new(run("engine=step10")),
        peer => peer.build(&describe(&set_up(&run("").settings).expect(line).0)),
    }
}

fn describe(track: &Track) -> Blueprint {
    let mut blueprint = Blueprint {
        gravity: track.gravity,
        restitution: track.colliders[0].material.restitution,
        leads_with_bullet: true,
        is_upright: track.bodies[0].inertia.is_infinite(),
        ..Blueprint::default()
    };
    for collider in &track.colliders {
        let (body, convex) = (&track.bodies[collider.body], &collider.shape);
        let shape = match convex.points() {
            [_] => Shape::Disc {
                radius: convex.radius(),
            },
            corners => Shape::Polygon(corners.to_vec()),
        };
        match body.is_movable() {
            true => blueprint.bodies.push((state(body), shape)),
            false => blueprint.fixed.push((body.position, shape)),
        }
    }
    blueprint
}
