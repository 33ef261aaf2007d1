//! 第 14 步的快照；定律测试在 `step14/` 里。

use step01_moving_circle::InvalidValue;
use step13_continuous::scenes::{rerun, track::Track};
use step14_speed::Pipeline;
use step14_speed::scenes::STEP;
use test_harness::{Run, check_every_scene, snapshot_table};

mod step14 {
    mod crowds;
    mod oracle;
    mod recycling;
    mod right_values;
}

// 前几步的场景，换上本章的引擎，应有的值一个也不能变。
#[path = "step10"]
mod step10 {
    mod closed_forms;
    mod stacks;
}
#[path = "step11"]
mod step11 {
    mod right_values;
}
#[path = "step13"]
mod step13 {
    mod confinement;
    mod extras;
    mod ghosts;
    mod ground;
    mod impacts;
    mod shots;
    mod slab;
    mod tools;
}

fn step(track: &mut Track, pipeline: &mut Pipeline, dt: f32) -> Result<(), InvalidValue> {
    track.step(pipeline, dt)
}

fn start(line: &str) -> Run {
    let mut pipeline = Pipeline::default();
    let stepper = move |track: &mut Track, dt| {
        track.step(&mut pipeline, dt).unwrap();
        pipeline.impulses()
    };
    rerun(line, stepper).unwrap_or_else(|_| test_harness::start(&STEP, line))
}

fn run_for(line: &str, steps: u64) -> Run {
    let mut run = start(line);
    run.advance(steps).expect(line);
    run
}

/// 场景，和要记下的那几步。
const SNAPSHOTS: [(&str, &[u64]); 6] = [
    ("pyramid base=3", &[0, 60]),
    ("pile count=6", &[0, 15, 60]),
    ("pyramids side=1", &[60]),
    ("net side=3", &[0, 30]),
    ("drum side=2", &[0, 60, 85]),
    ("last-bit", &[30]),
];

#[test]
fn snapshot_scenes() {
    for (line, steps) in SNAPSHOTS {
        let name = line.split(' ').next().unwrap();
        // 耗时每次都不同，不进快照。
        let untimed = |row: &str| {
            let cells = row.split("  ").filter(|cell| !cell.contains("_ms="));
            Vec::from_iter(cells).join("  ")
        };
        let untimed = Vec::from_iter(snapshot_table(&STEP, line, steps).lines().map(untimed));
        insta::assert_snapshot!(name, untimed.join("\n"));
    }
}

#[test]
fn a_replay_stays_only_if_its_last_bit_is_the_same() {
    let apart = |line| {
        test_harness::run_for(&STEP, line, 600)
            .simulation
            .readings()[0]
            .value
    };
    assert_eq!(apart("last-bit replay=same"), 0.0);
    assert!(apart("last-bit") > 0.3, "应当差出一个半径以上");
}

#[test]
fn every_scene_keeps_the_contract() {
    check_every_scene(&STEP);
}
