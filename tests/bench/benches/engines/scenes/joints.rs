//! 第 11 步的关节：摆剩下多少能量，链条被拉长多少，风车会不会自己转起来。

use divan::Bencher;
use glam::Vec2;
use step07_rotation::Body;
use step07_rotation::scenes::lab::{G, state};
use step11_joints::Kind;
use step11_joints::scenes::machine::Machine;
use step11_joints::scenes::{STEP, set_up};
use viewer::{BodyState, Run};

use crate::blueprint::{Blueprint, Shape};
use crate::engine::{Engine, World};
use crate::report::Report;
use crate::trial::Trial;

const MULTIBODY: &str = "rapier-multibody";

#[divan::bench(args = Engine::OURS_AND_PEERS, sample_count = 1)]
fn joints_errors(bencher: Bencher, engine: Engine) {
    bencher.bench_local(|| record_errors(engine, &engine.to_string()));
}

#[divan::bench(sample_count = 1)]
fn joints_errors_of_multibodies(bencher: Bencher) {
    bencher.bench_local(|| record_errors(Engine::Rapier, MULTIBODY));
}

#[divan::bench(args = Engine::OURS_AND_PEERS, sample_count = 600)]
fn joints_time(bencher: Bencher, engine: Engine) {
    Trial::new(engine, &STEP, "wrecking-ball", describe).time_only(bencher);
}

#[divan::bench(sample_count = 600)]
fn joints_time_of_multibodies(bencher: Bencher) {
    let build = || build(Engine::Rapier, MULTIBODY, "wrecking-ball").0;
    let mut trial = Trial::of(Engine::Rapier, "wrecking-ball multibody", build);
    trial.time(bencher);
    trial.report.save();
}

fn record_errors(engine: Engine, name: &str) {
    let mut report = Report::new("joints", name, &engine.version());
    for (figure, line) in [("pendulum_kept", "pendulum"), ("double_kept", "double")] {
        report.add(figure, energy_kept(build(engine, name, line)).into());
    }
    for (figure, line) in [
        ("stretch_m", "wrecking-ball"),
        ("long_stretch_m", "wrecking-ball links=80"),
        ("heavy_stretch_m", "wrecking-ball ratio=1000"),
    ] {
        report.add(figure, stretch(build(engine, name, line)).into());
    }
    report.add(
        "windmill_speed",
        fastest(build(engine, name, "windmill").0).into(),
    );
    report.save();
}

fn machine(run: &Run) -> Machine {
    set_up(&run.settings).expect("场景已经搭过一次").machine
}

fn describe(run: &Run) -> Blueprint {
    let Machine { stage, joints, .. } = machine(run);
    // 朝向算进顶点里，每个刚体起初的角度就都是零。
    let each = stage
        .colliders
        .iter()
        .zip(&stage.bodies)
        .map(|(collider, body)| {
            let turned = |corner| Vec2::from_angle(body.angle).rotate(corner);
            let shape = match &collider.shape {
                &step08_polygons::Shape::Circle { radius, .. } => Shape::Disc { radius },
                step08_polygons::Shape::Polygon(polygon) => {
                    Shape::Polygon(polygon.vertices().map(turned).collect())
                }
                other => panic!("别家的引擎里还没有对应的形状：{other:?}"),
            };
            (
                BodyState {
                    angle: 0.0,
                    ..state(body)
                },
                shape,
            )
        });
    let hinges = joints
        .iter()
        .map(|j| (j.a, j.b, j.anchors(&stage.bodies)[0]));
    Blueprint {
        gravity: stage.gravity,
        bodies: each.collect(),
        hinges: hinges.collect(),
        welded: (0..joints.len())
            .filter(|&k| joints[k].kind == Kind::Weld)
            .collect(),
        is_ghostly: true,
        ..Blueprint::default()
    }
}

/// 搭好的场景，和其中的刚体起初的样子。
fn build(engine: Engine, name: &str, line: &str) -> (Box<dyn World>, Vec<Body>) {
    let run = Run::parse(&STEP, line).expect(line);
    let (mut blueprint, bodies) = (describe(&run), machine(&run).stage.bodies);
    blueprint.is_multibody = name == MULTIBODY;
    match engine {
        Engine::Ours => (Box::new(run), bodies),
        _ => (engine.build(&blueprint), bodies),
    }
}

/// 一分钟以后，机械能是起初的几倍。起初是水平的，所以垂下时每个刚体下降它到原点的距离。
fn energy_kept((mut world, bodies): (Box<dyn World>, Vec<Body>)) -> f32 {
    let energy = |states: Vec<BodyState>| -> f32 {
        let each = |(now, body): (&BodyState, &Body)| {
            let height = now.position.y + body.position.length();
            let kinetic =
                body.mass * now.velocity.length_squared() + body.inertia * now.omega.powi(2);
            kinetic / 2.0 + body.mass * G * height
        };
        states.iter().zip(&bodies).map(each).sum()
    };
    let initial = energy(world.bodies());
    (0..3600).for_each(|_| world.step());
    energy(world.bodies()) / initial
}

/// 10 s 里，球到过的最远处比起初远多少（m）。发散了就是 NaN。
fn stretch((mut world, bodies): (Box<dyn World>, Vec<Body>)) -> f32 {
    let ball = bodies.len() - 1;
    let distances = (0..600).map(|_| {
        world.step();
        world.bodies()[ball].position.length().abs()
    });
    distances.max_by(f32::total_cmp).unwrap_or(f32::NAN) - bodies[ball].position.length()
}

/// 20 s 里出现过的最大的速率（m/s）。发散了就是 NaN。
fn fastest(mut world: Box<dyn World>) -> f32 {
    let speeds = (0..1200).flat_map(|_| {
        world.step();
        let bodies = world.bodies().into_iter();
        bodies.map(|body| body.velocity.length().abs())
    });
    speeds.max_by(f32::total_cmp).unwrap_or(f32::NAN)
}
