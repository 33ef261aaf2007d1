//! 滚动摩阻，重叠着出生的物体，不像样的输入，和弹性的笼子。

use glam::{Vec2, vec2};
use step02_collision_check::Wall;
use step07_rotation::Boundary;
use step13_continuous::scenes::track::Track;
use step13_continuous::terrain;
use test_harness::{assert_near, for_random_cases};

use crate::{run_for, start};

use super::tools::{DT, G, advance, any_shape, material, watch};
use crate::Pipeline;

#[test]
fn a_rolling_ball_slows_as_its_lever_says_and_stays_stopped() {
    for (lever, speed) in [(0.02, 2.0), (0.005, 1.0), (0.08, 8.0)] {
        let (line, slowing) = (
            format!("rolling rolling={lever} speed={speed}"),
            2.0 / 3.0 * G * lever / 0.25,
        );
        let ball = run_for(&line, (60.0 * speed / slowing) as u64 + 60).bodies()[0];
        let exact = speed * speed / (2.0 * slowing);
        assert_near(ball.position.x, exact, 0.02 * exact, &line);
        assert_near(ball.velocity, Vec2::ZERO, 1e-4, &line);
    }
    assert_near(
        run_for("rolling rolling=0", 600).bodies()[0].velocity.x,
        2.0,
        1e-3,
        "速度",
    );
}

#[test]
fn a_ball_holds_on_a_slope_until_its_weight_overhangs_the_lever() {
    let (radius, lever, surface) = (0.25, 0.05, material(0.0, 1.0));
    for tangent in [0.1_f32, 0.19, 0.21, 0.4] {
        let (mut track, normal) = (Track::on_earth(), vec2(tangent, 1.0).normalize());
        track.boundaries.push(Boundary {
            wall: Wall::new(Vec2::ZERO, normal).unwrap(),
            material: surface,
        });
        track.add_ball(radius, radius * normal, surface).unwrap();
        track.colliders[0].rolling = lever;
        watch(&mut track, 600, |_, _| {});
        let exact = (2.0 / 3.0 * G * (normal.x - lever / radius * normal.y)).max(0.0) * 10.0;
        assert_near(
            track.bodies[0].velocity.length(),
            exact,
            0.05 * exact + 1e-4,
            "10 s 后的速率",
        );
    }
}

#[test]
fn boxes_created_overlapping_ease_apart() {
    for pitch in [0.9, 0.99, 0.6] {
        let mut run = start(&format!("crowded pitch={pitch}"));
        for _ in 0..300 {
            run.step().unwrap();
            let top = run.bodies()[9];
            assert!(
                top.position.y < 9.52,
                "间距 {pitch}：顶上的箱子飞到了 {top:?}"
            );
        }
        assert_near(run.bodies()[9].position.y, 9.5, 0.04, "塔顶的高度");
        assert_near(run.bodies()[9].position.x, 0.0, 0.1, "塔顶的偏移");
    }
}

#[test]
fn shapes_created_in_one_spot_part_and_are_not_launched() {
    for_random_cases(40, |random| {
        let mut track = Track::default();
        for _ in 0..4 {
            let position = random.vector(0.3) * random.count(0, 1) as f32;
            track
                .add(any_shape(random, 0.5), 1.0, position, material(0.0, 0.3))
                .unwrap();
        }
        watch(&mut track, 240, |_, _| {});
        for body in &track.bodies {
            assert!(body.velocity.length() < 2.0, "{body:?}");
        }
    });
}

#[test]
fn terrain_skips_repeated_points_and_refuses_what_is_no_line() {
    let line =
        |points: &[Vec2]| terrain(0, points, material(0.0, 0.0)).map_err(|cause| cause.to_string());
    assert_eq!(
        line(&[Vec2::ZERO, Vec2::ZERO, Vec2::X, Vec2::X, Vec2::ONE])
            .unwrap()
            .len(),
        2
    );
    for points in [&[][..], &[Vec2::X], &[Vec2::X, Vec2::X]] {
        assert!(line(points).unwrap_err().contains("点数"));
    }
    assert!(line(&[Vec2::ZERO, Vec2::NAN]).unwrap_err().contains("NaN"));
}

#[test]
fn a_refused_step_changes_nothing() {
    let (mut track, mut pipeline) = (Track::on_earth(), Pipeline::default());
    for x in [0.0, 3.0] {
        track
            .add_ball(0.5, vec2(x, 0.0), material(0.0, 0.0))
            .unwrap();
    }
    let first = track.bodies[0];
    for dt in [0.0, -DT, f32::NAN] {
        assert!(
            advance(&mut track, &mut pipeline, dt)
                .unwrap_err()
                .to_string()
                .contains("步长")
        );
    }
    track.bodies[1].spin = f32::NAN;
    assert!(
        advance(&mut track, &mut pipeline, DT)
            .unwrap_err()
            .to_string()
            .contains("角速度")
    );
    assert_eq!(track.bodies[0], first);
}

#[test]
fn an_elastic_cage_keeps_its_energy() {
    let mut run = start("cage");
    let before = run.reading("energy").unwrap();
    run.advance(300).unwrap();
    assert_eq!(run.reading("escaped"), Some(0.0));
    assert_near(
        run.reading("energy").unwrap(),
        before,
        0.02 * before,
        "动能",
    );
}

#[test]
fn a_wedged_elastic_ball_is_still_held_after_its_hits_run_out() {
    let (mut track, rubber) = (Track::on_earth(), material(1.0, 0.0));
    for x in [-0.99, 0.99] {
        (track.add_block(vec2(1.0, 40.0), vec2(x, 0.0), rubber)).unwrap();
    }
    track.add_ball(0.5, Vec2::ZERO, rubber).unwrap().velocity.x = 3.0;
    watch(&mut track, 60, |track, _| {
        assert!(
            track.bodies[2].position.x.abs() < 0.2,
            "{:?}",
            track.bodies[2]
        );
    });
}
