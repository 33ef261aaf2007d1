//! 关掉一项改进，它治的病就要回来。

use step11_joints::scenes::STEP;
use test_harness::{assert_near, run_for};

fn after(line: &str, steps: u64, key: &str) -> f32 {
    run_for(&STEP, line, steps).reading(key).unwrap()
}

#[test]
fn along_the_tangent_a_hinge_drifts_open_or_loses_energy() {
    assert!(after("pendulum drift_cure=off chord=off", 3600, "gap") > 10.0);
    let lost = |line| 100.0 - after(line, 3600, "kept");
    assert!(lost("pendulum chord=off") > 5.0 * lost("pendulum").abs());
}

#[test]
fn without_half_kicks_the_energy_is_off_by_half_a_substep_of_work() {
    let run = run_for(&STEP, "pendulum half_kicks=off", 20);
    let work = -9.8 * run.bodies()[0].velocity.y / 960.0;
    assert_near(
        run.reading("energy").unwrap(),
        4.9 - work,
        0.1 * work,
        "机械能",
    );
}

#[test]
fn backward_euler_is_a_damper_of_k_times_h() {
    let exact = (-40.0_f32 / 480.0 / 2.0 * 10.0).exp();
    assert_near(
        after("spring method=soft", 600, "amplitude"),
        exact,
        0.01,
        "振幅",
    );
}

#[test]
fn a_bounce_that_ignores_the_hinge_loses_energy() {
    assert_near(
        after("ballistic offset=0.8", 40, "energy"),
        2.0,
        0.01,
        "动能",
    );
    assert!(after("ballistic offset=0.8 transmit=off", 40, "energy") < 1.5);
}

#[test]
fn one_sweep_at_a_time_stretches_a_chain_and_shakes_a_windmill_apart() {
    assert!(after("wrecking-ball direct=off", 100, "stretch") > 0.1);
    assert!(after("windmill blades=12 direct=off", 300, "fastest") > 1.0);
}
