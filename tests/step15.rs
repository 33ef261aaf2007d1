//! 第 15 步的快照；定律测试在 `step15/` 里。

use step15_engine::scenes::STEP;
use test_harness::{check_every_scene, snapshot_table};

mod step15 {
    pub mod adapter;
    pub mod borrowed;
    mod pinball;
    mod platformer;
    mod scenes;
}
use step15::adapter::{Pipeline, step};
use step15::borrowed::{run_for, start};

const SLEEP: &str = "on";

/// 物体太多的场景，少放几个。
const SMALL: [&str; 12] = [
    "wake count=2",
    "rain rate=1",
    "pyramid base=2",
    "tower count=3",
    "pile count=4",
    "wrecking-ball links=3",
    "crowded count=3",
    "pyramids side=1",
    "net side=3",
    "drum side=2",
    "level tiles=100",
    "car bumps=0",
];

#[test]
fn snapshot_scenes() {
    for scene in STEP.scenes {
        let is_its = |line: &&str| line.split(' ').next() == Some(scene.name);
        let line = SMALL.into_iter().find(is_its).unwrap_or(scene.name);
        let step = match scene.name {
            "wake" => 310,
            "rain" => 5,
            _ => 40,
        };
        insta::assert_snapshot!(scene.name, snapshot_table(&STEP, line, &[step]));
    }
}

#[test]
fn every_scene_keeps_the_contract() {
    check_every_scene(&STEP);
}
