//! 第 14、15 步：与别家比，与关掉了各项改进的自己比，与小十倍的场景比。
//!
//! 别家在 `pyramid` 和 `pile` 里的误差由 `stacks.rs` 量。

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use divan::Bencher;
use glam::vec2;
use step05_broad_phase::Bounds;
use step07_rotation::scenes::lab::{movable, state};
use step10_stacking::scenes::pile::RADIUS;
use step13_continuous::scenes::track::Track;
use step14_speed::scenes::{PHASES, STEP, crowds, step_by_phases, switches};
use step14_speed::{Pipeline, Without};
use step15_engine::scenes::rebuild::rebuild;
use viewer::{BodyState, Run};

use super::stacks::{TANK, pile_trial, pyramid_trial};
use crate::clock::clock;
use crate::engine::{DT, Engine, World};
use crate::errors::{deepest_overlap, escaped};
use crate::report::Report;
use crate::rooms::{self, Room};
use crate::trial::Trial;

/// 完成的引擎与 Box2D 轮流走；第 14 步在这里只是为了量出各个阶段的比例。
const ALL: [Engine; 4] = [OURS[0], OURS[1], Engine::Rapier, Engine::Box2d];
const OURS: [Engine; 2] = [Engine::Step14, Engine::Step15];

type Laps = Rc<RefCell<[Duration; PHASES.len()]>>;

/// 第 14 步，每做完一个阶段看一次钟。
struct Profiled(Track, Pipeline, Laps);

impl World for Profiled {
    fn step(&mut self) {
        let Self(track, pipeline, laps) = self;
        let stepped = track.lend(|world| {
            let mut last = clock();
            step_by_phases(pipeline, world, DT, |phase| {
                let now = clock();
                laps.borrow_mut()[phase] += now - std::mem::replace(&mut last, now);
            })
        });
        stepped.expect("第 14 步没能走完一步");
    }

    fn bodies(&mut self) -> Vec<BodyState> {
        movable(&self.0.bodies).map(state).collect()
    }
}

struct Plain(Track, step13_continuous::Pipeline);

impl World for Plain {
    fn step(&mut self) {
        self.0.step(&mut self.1, DT).expect("第 13 步没能走完一步");
    }

    fn bodies(&mut self) -> Vec<BodyState> {
        movable(&self.0.bodies).map(state).collect()
    }
}

fn build(engine: Engine, (track, switches): &(Track, Without), laps: &Laps) -> Box<dyn World> {
    match engine {
        Engine::Step13 => Box::new(Plain(track.clone(), Default::default())),
        Engine::Step14 => {
            let mut pipeline = Pipeline::default();
            pipeline.solver.without = *switches;
            Box::new(Profiled(track.clone(), pipeline, laps.clone()))
        }
        Engine::Step15 => {
            let (mut world, _) = rebuild(track).expect("第 15 步拒绝了这个场景");
            world.allow_sleep(false);
            Box::new(world)
        }
        peer => peer.copy(track),
    }
}

fn set_up(line: &str) -> (Track, Without) {
    let settings = Run::parse(&STEP, line).expect(line).settings;
    (
        crowds::set_up(&settings).expect(line).0,
        switches(&settings),
    )
}

/// 与 `engine` 轮流走的对手：完成的引擎对 Box2D，量每一招时是第 14 步对第 13 步。
fn rival(engine: Engine, line: &str, scene: &(Track, Without)) -> Option<Trial> {
    let same = |other| Trial::of(other, line, || build(other, scene, &Laps::default()));
    Some(match (engine, line) {
        (Engine::Step15, "pyramid base=20") => pyramid_trial(Engine::Box2d, 20),
        (Engine::Step15, "pyramid base=100") => pyramid_trial(Engine::Box2d, 100),
        (Engine::Step15, "pile count=10000") => pile_trial(Engine::Box2d),
        (Engine::Step15, _) if !line.starts_with("scaling") => same(Engine::Box2d),
        (Engine::Step14, _) if line.starts_with(SMALL) => same(Engine::Step13),
        _ => return None,
    })
}

/// 计时，记下每个阶段占几成，返回起初和最后的物体。
fn time(
    bencher: Bencher,
    engine: Engine,
    line: &str,
    scene: &(Track, Without),
) -> (Report, [Vec<BodyState>; 2]) {
    let laps = Laps::default();
    let mut trial = Trial::of(engine, line, || build(engine, scene, &laps));
    let end = trial.time_beside(bencher, rival(engine, line, scene));
    let total = laps.borrow().iter().sum::<Duration>();
    for ((key, _), lap) in PHASES.iter().zip(laps.take()).filter(|_| !total.is_zero()) {
        trial
            .report
            .add(&key.replace("_ms", "_share"), lap.div_duration_f64(total));
    }
    (trial.report, [trial.start, end])
}

/// 每 `every` 个箱子是一座金字塔，误差是挪得最远的那个塔顶。
fn stand(bencher: Bencher, engine: Engine, line: &str, every: usize) {
    let (mut report, [start, end]) = time(bencher, engine, line, &set_up(line));
    let tops = start.iter().zip(&end).skip(every - 1).step_by(every);
    let drifts = tops.map(|(start, end)| start.position.distance(end.position));
    report.add("drift_m", drifts.fold(0.0, f32::max).into());
    report.save();
}

#[divan::bench(args = [Engine::Step15], sample_count = 600)]
fn pyramid_20(bencher: Bencher, engine: Engine) {
    stand(bencher, engine, "pyramid base=20", 210);
}

#[divan::bench(args = OURS, sample_count = 600)]
fn pyramid_100(bencher: Bencher, engine: Engine) {
    stand(bencher, engine, "pyramid base=100", 5050);
}

#[divan::bench(args = ALL, sample_count = 120)]
fn pyramids_20(bencher: Bencher, engine: Engine) {
    stand(bencher, engine, "pyramids side=20", 55);
}

#[divan::bench(args = OURS, sample_count = 600)]
fn pile_10000(bencher: Bencher, engine: Engine) {
    let line = "pile count=10000";
    let (mut report, [_, end]) = time(bencher, engine, line, &set_up(line));
    report.add("overlap_m", deepest_overlap(&end, RADIUS));
    report.add("escaped", escaped(&end, TANK));
    report.save();
}

const NET_STEPS: u32 = 360;

#[divan::bench(args = ALL, sample_count = NET_STEPS)]
fn net_100(bencher: Bencher, engine: Engine) {
    let (line, scene) = ("net side=100", set_up("net side=100"));
    let (mut report, _) = time(bencher, engine, line, &scene);
    // 网一直在荡，所以再走一遍，找全程的最低点。
    let (mut world, mut lowest) = (build(engine, &scene, &Laps::default()), 0.0_f32);
    for _ in 0..NET_STEPS {
        world.step();
        lowest = world
            .bodies()
            .iter()
            .map(|body| body.position.y)
            .fold(lowest, f32::min);
    }
    report.add("lowest_m", lowest.into());
    report.save();
}

#[divan::bench(args = ALL, sample_count = 600)]
fn drum_45(bencher: Bencher, engine: Engine) {
    let line = "drum side=45";
    let (mut report, [_, mut end]) = time(bencher, engine, line, &set_up(line));
    let (drum, boxes) = end.split_first_mut().expect("第一个是滚筒");
    let back = glam::Vec2::from_angle(-drum.angle);
    boxes
        .iter_mut()
        .for_each(|body| body.position = back.rotate(body.position));
    report.add(
        "escaped",
        escaped(
            boxes,
            Bounds {
                min: vec2(-9.5, -9.5),
                max: vec2(9.5, 9.5),
            },
        ),
    );
    report.add("drum_rad_s", drum.omega.into());
    report.save();
}

/// 误差是跑出了房间的物体数。
fn in_a_room(bencher: Bencher, engine: Engine, name: &str, room: Room) {
    let (track, inside) = room.expect(name);
    let (mut report, [_, end]) = time(bencher, engine, name, &(track, Without::default()));
    report.add("escaped", escaped(&end, inside));
    report.save();
}

#[divan::bench(args = ALL, sample_count = 300)]
fn explosion(bencher: Bencher, engine: Engine) {
    in_a_room(bencher, engine, "explosion", rooms::explosion());
}

#[divan::bench(args = ALL, sample_count = 120)]
fn bullets(bencher: Bencher, engine: Engine) {
    in_a_room(bencher, engine, "bullets", rooms::bullets());
}

#[divan::bench(args = ALL, sample_count = 300)]
fn balls(bencher: Bencher, engine: Engine) {
    in_a_room(bencher, engine, "balls", rooms::balls());
}

#[divan::bench(args = ALL, sample_count = 300)]
fn ragdolls(bencher: Bencher, engine: Engine) {
    in_a_room(bencher, engine, "ragdolls", rooms::ragdolls());
}

const SMALL: &str = "pyramids side=4";

/// 一招一招地加上去。
const MOVES: [&str; 4] = ["keep=off colour=off", "colour=off", "wide=off", ""];

#[divan::bench(args = MOVES, sample_count = 200)]
fn moves(bencher: Bencher, switches: &str) {
    stand(
        bencher,
        Engine::Step14,
        format!("{SMALL} {switches}").trim(),
        55,
    );
}

#[divan::bench(sample_count = 200)]
fn no_moves(bencher: Bencher) {
    stand(bencher, Engine::Step13, SMALL, 55);
}

/// 箱子数是 880、9295 和 101695。
#[divan::bench(args = [4, 13, 43], sample_count = 30)]
fn scaling(bencher: Bencher, side: usize) {
    let scene = (
        crowds::pyramids(side).expect("布置得出来").0,
        Without::default(),
    );
    time(
        bencher,
        Engine::Step15,
        &format!("scaling pyramids side={side}"),
        &scene,
    )
    .0
    .save();
}
