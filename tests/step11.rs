//! 第 11 步的快照；定律在 `step11/` 里。

use step11_joints::scenes::STEP;
use test_harness::{Run, check_every_scene, snapshot_table};

mod step11 {
    mod cures;
    mod engine;
    mod hard_cases;
    mod laws;
    mod parts;
    mod rig;
    mod right_values;
}

/// `right_values` 只通过它建立场景，所以以后的引擎换掉它，就能重做同样的检查。
fn start(line: &str) -> Run {
    test_harness::start(&STEP, line)
}

#[test]
fn snapshot_pendulum() {
    insta::assert_snapshot!(
        "pendulum",
        snapshot_table(&STEP, "pendulum", &[0, 15, 30, 116])
    );
}

#[test]
fn snapshot_double() {
    insta::assert_snapshot!("double", snapshot_table(&STEP, "double", &[0, 30, 60]));
}

#[test]
fn snapshot_wrecking_ball() {
    insta::assert_snapshot!(
        "wrecking-ball",
        snapshot_table(&STEP, "wrecking-ball", &[0, 30, 60])
    );
}

#[test]
fn snapshot_windmill() {
    insta::assert_snapshot!("windmill", snapshot_table(&STEP, "windmill", &[0, 600]));
}

#[test]
fn snapshot_rope() {
    insta::assert_snapshot!("rope", snapshot_table(&STEP, "rope", &[0, 30, 60]));
}

#[test]
fn snapshot_spring() {
    insta::assert_snapshot!("spring", snapshot_table(&STEP, "spring", &[0, 15, 30, 600]));
}

#[test]
fn snapshot_motor() {
    insta::assert_snapshot!("motor", snapshot_table(&STEP, "motor", &[0, 60, 180]));
}

#[test]
fn snapshot_limit() {
    insta::assert_snapshot!("limit", snapshot_table(&STEP, "limit", &[0, 3, 60]));
}

#[test]
fn snapshot_slider() {
    insta::assert_snapshot!("slider", snapshot_table(&STEP, "slider", &[0, 30, 120]));
}

#[test]
fn snapshot_atwood() {
    insta::assert_snapshot!("atwood", snapshot_table(&STEP, "atwood", &[0, 60, 120]));
}

#[test]
fn snapshot_ballistic() {
    insta::assert_snapshot!("ballistic", snapshot_table(&STEP, "ballistic", &[0, 40]));
}

#[test]
fn snapshot_newton() {
    insta::assert_snapshot!("newton", snapshot_table(&STEP, "newton", &[0, 100]));
}

#[test]
fn snapshot_bridge() {
    insta::assert_snapshot!("bridge", snapshot_table(&STEP, "bridge", &[0, 10]));
}

#[test]
fn snapshot_car() {
    insta::assert_snapshot!("car", snapshot_table(&STEP, "car", &[0, 60, 120]));
}

#[test]
fn snapshot_ragdoll() {
    insta::assert_snapshot!("ragdoll", snapshot_table(&STEP, "ragdoll", &[0, 10]));
}

#[test]
fn every_scene_keeps_the_contract() {
    check_every_scene(&STEP);
}
