//! 同样的场景，第 10 步的引擎做不对。书里的演示靠的就是这些。

use crate::run_for;

fn reading(line: &str, steps: u64, key: &str) -> f32 {
    run_for(&format!("{line} engine=step10"), steps)
        .reading(key)
        .unwrap()
}

#[test]
fn step_10_tunnels_sinks_and_hits_ghosts() {
    assert!(reading("bullet", 3, "x") > 1.1);
    assert!(reading("duel", 3, "x") > 0.0);
    assert!(reading("cut fraction=0.9", 20, "angle") > 0.9_f32.asin().to_degrees() + 5.0);
    assert!(reading("junction", 40, "vx").abs() > 1.0);
    assert!(reading("landing", 60, "height") < -0.1);
    assert!(reading("tiles", 60, "vx") < 0.1);
    assert!(reading("cage", 120, "escaped") > 0.0);
    assert!(reading("crowded", 10, "fastest") > 5.0);
}

#[test]
fn each_rung_cures_what_its_section_shows() {
    // （场景，少了哪一级，走几步，读数，全都打开时应有的值，差多少算错）
    let cases = [
        ("bullet", "stop", 1, "error", 0.0, 0.5),
        (
            "cut fraction=0.9",
            "no-look",
            32,
            "angle",
            0.9_f32.asin().to_degrees(),
            2.0,
        ),
        ("bullet", "no-impacts", 2, "error", 0.0, 1.0),
        ("ricochet", "no-cut", 1, "error", 0.0, 0.1),
        ("cage speed=1000", "no-clamp", 60, "escaped", 0.0, 0.5),
        ("tiles", "no-edges", 120, "vx", 6.0, 1.0),
        ("crowded", "no-easing", 10, "fastest", 0.0, 3.0),
    ];
    for (line, without, steps, key, right, wrong_by) in cases {
        let miss = |engine: &str| {
            let run = run_for(&format!("{line} engine={engine}"), steps);
            (run.reading(key).unwrap() - right).abs()
        };
        assert!(
            miss("step13") < 0.5 * wrong_by,
            "{line}：差 {}",
            miss("step13")
        );
        assert!(
            miss(without) > wrong_by,
            "{line}，{without}：只差 {}",
            miss(without)
        );
    }
}

#[test]
fn a_plain_speculative_contact_knocks_a_ball_that_it_never_touches() {
    let struck = |engine: &str| {
        let run = run_for(&format!("cut fraction=1.02 speed=30 engine={engine}"), 12);
        run.bodies()[1].velocity.length()
    };
    assert!(struck("no-look") > 1.0);
    assert_eq!(struck("step13"), 0.0);
}
