//! 第 13 步的快照；定律测试在 `step13/` 里。

use step01_moving_circle::InvalidValue;
use step13_continuous::scenes::STEP;
use step13_continuous::scenes::{rerun, track::Track};
use test_harness::{Run, check_every_scene, snapshot_table};

mod step13 {
    mod advancement;
    mod baseline;
    mod confinement;
    mod extras;
    mod ghosts;
    mod ground;
    mod impacts;
    mod shots;
    mod slab;
    mod tools;
}

// 前两步的场景，换上本章的引擎，应有的值一个也不能变。
#[path = "step10"]
mod step10 {
    mod closed_forms;
    mod stacks;
}
#[path = "step11"]
mod step11 {
    mod right_values;
}

type Pipeline = step13_continuous::Pipeline;

fn step(track: &mut Track, pipeline: &mut Pipeline, dt: f32) -> Result<(), InvalidValue> {
    track.step(pipeline, dt)
}

/// 定律测试只通过它、`step` 和 `Pipeline` 找到引擎，所以以后的引擎换掉这三样，就能重做同样的检查。
fn start(line: &str) -> Run {
    let mut pipeline = Pipeline::default();
    let stepper = move |track: &mut Track, dt| {
        track.step(&mut pipeline, dt).unwrap();
        pipeline.impulses()
    };
    Run::parse(&STEP, line).unwrap_or_else(|_| rerun(line, stepper).expect(line))
}

fn run_for(line: &str, steps: u64) -> Run {
    let mut run = start(line);
    run.advance(steps).expect(line);
    run
}

/// 场景（名字后面可以带参数），和要记下的那几步。
const SNAPSHOTS: [(&str, &[u64]); 13] = [
    ("bullet", &[0, 1, 2]),
    ("duel", &[0, 1, 2, 3]),
    ("ricochet", &[0, 1, 2]),
    ("cut", &[0, 6, 7, 20]),
    ("junction", &[0, 27, 28, 50]),
    ("landing", &[0, 30, 31, 60]),
    ("tiles", &[0, 38, 39, 300]),
    ("half-pipe", &[0, 30, 60]),
    ("flipper", &[0, 2, 3, 4]),
    ("advance", &[0, 31, 61, 300]),
    ("cage count=3", &[0, 1, 5]),
    ("rolling", &[0, 120, 300]),
    ("crowded count=3", &[0, 30, 300]),
];

#[test]
fn snapshot_scenes() {
    for (line, steps) in SNAPSHOTS {
        let name = line.split(' ').next().unwrap();
        insta::assert_snapshot!(name, snapshot_table(&STEP, line, steps));
    }
}

#[test]
fn every_scene_keeps_the_contract() {
    check_every_scene(&STEP);
}
