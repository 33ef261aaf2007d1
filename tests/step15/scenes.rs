//! 本章自己的场景应有的值。

use step15_engine::scenes::STEP;
use step15_engine::{Vec2, vec2};
use test_harness::{Run, assert_near, run_for};
use viewer::Pointer;

#[test]
fn a_tower_sleeps_and_then_falls_freely_all_at_once() {
    for (line, awake) in [("wake", 0.0), ("wake sleep=off", 5.0)] {
        let mut run = run_for(&STEP, line, 300);
        assert_eq!(run.reading("awake"), Some(awake), "{line}");
        for step in 1..=40 {
            run.step().unwrap();
            assert_eq!(run.reading("awake"), Some(5.0), "{line}");
            // 被压紧的接触松开时会推一下，但不该比一步的重力给的多。
            for body in run.bodies() {
                assert_near(body.velocity.y, -9.8 * step as f32 / 60.0, 0.08, line);
            }
        }
    }
}

#[test]
fn the_balls_of_a_level_do_not_notice_its_length() {
    let [short, long] =
        [100, 20_000].map(|tiles| run_for(&STEP, &format!("level tiles={tiles}"), 600));
    assert_eq!(short.bodies(), long.bodies());
    for (index, ball) in long.bodies().iter().enumerate() {
        let apex = ball.position.y + ball.velocity.y.powi(2) / (2.0 * 9.8);
        let start = vec2(index as f32, 3.0 + 0.08 * index as f32);
        assert_near(vec2(ball.position.x, apex), start, 0.01 * start.y, "最高点");
    }
}

#[test]
fn the_sensor_counts_the_drops_that_are_in_it() {
    let mut run = run_for(&STEP, "rain rate=3", 200);
    for _ in 0..500 {
        run.step().unwrap();
        // 传感器是 |x| < 24，−2 < y < 8；雨滴的半径是 0.1。
        let within = |reach: f32| {
            let gap = |at: Vec2| ((at - vec2(0.0, 3.0)).abs() - vec2(24.0, 5.0)).max(Vec2::ZERO);
            let drops = run.bodies().into_iter();
            drops.filter(|it| gap(it.position).length() < reach).count() as f32
        };
        let inside = run.reading("inside").unwrap();
        assert!(
            (within(0.095)..=within(0.105)).contains(&inside),
            "{inside}"
        );
    }
    assert_eq!(run.bodies().len(), 900);
    assert!(run.reading("ended").unwrap() > 1000.0);
}

fn stroke(run: &mut Run, tool: &str, from: Vec2, to: Vec2) {
    run.settings.assign(&format!("tool={tool}")).unwrap();
    assert!(run.simulation.adapt(&run.settings));
    assert_eq!(run.simulation.pick(from), None, "{tool}");
    for event in [
        Pointer::Pressed(from),
        Pointer::Dragged(to),
        Pointer::Released(to),
    ] {
        run.simulation.pointer(event);
    }
}

#[test]
fn the_sandbox_adds_joins_and_removes() {
    let counts = |run: &Run| ["bodies", "joints"].map(|key| run.reading(key).unwrap());
    let (at, hook) = (vec2(-2.0, 5.0), vec2(-2.0, 7.0));
    // 圆盘重 π/4 × 9.8 N，弹簧的劲度系数是 20 N/m。
    for (tool, sag) in [("rope", 0.0), ("hinge", 0.0), ("spring", 0.385)] {
        let mut run = run_for(&STEP, "sandbox", 0);
        let [bodies, joints] = counts(&run);
        stroke(&mut run, "disc", at, at);
        stroke(&mut run, tool, hook, hook + Vec2::X);
        assert_eq!(counts(&run), [bodies + 1.0, joints], "两头都是空白");
        stroke(&mut run, tool, at, hook);
        assert_eq!(counts(&run), [bodies + 1.0, joints + 1.0]);
        run.advance(900).unwrap();
        let disc = run.bodies().pop().unwrap().position;
        assert_near(disc, at - sag * Vec2::Y, 0.01, tool);
        let on_joint = disc.midpoint(hook);
        stroke(&mut run, "remove", on_joint, on_joint);
        assert_eq!(counts(&run), [bodies + 1.0, joints], "只移走关节");
        stroke(&mut run, "remove", disc, disc);
        assert_eq!(counts(&run), [bodies, joints]);
    }
}

#[test]
fn two_clicks_in_the_sandbox_join_two_bodies_and_pin_neither() {
    for tool in ["rope", "hinge", "spring"] {
        let mut run = run_for(&STEP, "sandbox", 0);
        let joints = run.reading("joints").unwrap();
        let places = [vec2(-3.5, 7.0), vec2(-1.5, 7.0)];
        for at in places {
            stroke(&mut run, "disc", at, at);
        }
        stroke(&mut run, tool, places[0], places[0]);
        run.simulation.pointer(Pointer::Pressed(places[1]));
        run.simulation.pointer(Pointer::Released(places[1]));
        assert_eq!(run.reading("joints"), Some(joints + 1.0), "{tool}");
        // 连在一起的两个圆盘照样下落：半秒是 ½gt² = 1.225 m，阻力让它少 3%。
        run.advance(30).unwrap();
        for (disc, from) in run.bodies().iter().rev().zip(places.iter().rev()) {
            assert_near(disc.position, *from - 1.19 * Vec2::Y, 0.05, tool);
        }
    }
}

#[test]
fn every_group_starts_at_a_scene_and_they_come_in_order() {
    let starts = step15_engine::scenes::GROUPS.iter();
    let index = |name| STEP.scenes.iter().position(|scene| scene.name == name);
    let starts: Vec<_> = starts.map(|&(_, name)| index(name).unwrap()).collect();
    assert!(starts[0] == 0 && starts.is_sorted(), "{starts:?}");
}
