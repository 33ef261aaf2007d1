//! 前几步的场景，换上完成的引擎，应有的值一个也不能变。休眠开着和关着各跑一遍。

use step15_engine::scenes::STEP;
use test_harness::Run;

#[path = "../step10"]
mod step10 {
    mod closed_forms;
    mod stacks;
}
#[path = "../step11/right_values.rs"]
mod step11;
#[path = "../step13"]
mod step13 {
    mod confinement;
    mod ghosts;
    mod ground;
    mod shots;
    mod slab;
    mod tools;
}
#[path = "../step14/right_values.rs"]
mod step14;

pub fn start(line: &str) -> Run {
    test_harness::start(&STEP, &format!("{line} sleep={}", crate::SLEEP))
}

pub fn run_for(line: &str, steps: u64) -> Run {
    let mut run = start(line);
    run.advance(steps).expect(line);
    run
}

#[test]
fn the_switch_decides_whether_a_pyramid_sleeps() {
    let awake = if crate::SLEEP == "on" { 0.0 } else { 210.0 };
    assert_eq!(run_for("pyramid", 300).reading("awake"), Some(awake));
}

#[test]
fn boxes_created_overlapping_are_not_launched() {
    for pitch in [0.6, 0.9, 0.99] {
        let mut run = start(&format!("crowded pitch={pitch}"));
        for _ in 0..300 {
            run.step().unwrap();
            assert!(run.bodies()[9].position.y < 9.52, "间距 {pitch}");
        }
        assert!(run.bodies()[9].position.y > 9.46, "间距 {pitch}");
    }
}

#[test]
fn a_belt_speeds_a_box_up_at_mu_g_until_it_rides_along() {
    for (speed, friction) in [(2.0_f32, 0.5), (-5.0, 0.3), (0.5, 0.9)] {
        let mut run = start(&format!("belt speed={speed} friction={friction}"));
        for _ in 0..240 {
            run.step().unwrap();
            let exact = (friction * 9.8 * run.time as f32).min(speed.abs());
            let vx = run.bodies()[0].velocity.x;
            test_harness::assert_near(vx, exact.copysign(speed), 0.01 * speed.abs(), "速度");
        }
    }
}
