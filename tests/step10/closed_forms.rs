//! 前几章有公式可对的场景，完成了的引擎用同一套设置也要对得上。

use glam::{Vec2, vec2};
use test_harness::assert_near;

use crate::{run_for, start};

const G: f32 = 9.8;

/// 球的底部每一次到达的最高处（m）。
fn apexes(line: &str, steps: u64) -> Vec<f32> {
    let mut run = start(line);
    let mut apexes = Vec::new();
    for _ in 0..steps {
        let before = run.bodies()[0];
        run.step().unwrap();
        if before.velocity.y > 0.0 && run.bodies()[0].velocity.y <= 0.0 {
            apexes.push(before.position.y - 0.5 + before.velocity.y.powi(2) / (2.0 * G));
        }
    }
    apexes
}

#[test]
fn free_fall_follows_the_parabola() {
    let ball = run_for("bounce height=20", 60).bodies()[0];
    assert_near(ball.position.y, 20.5 - G / 2.0, 1e-3, "1 s 后的高度");
}

#[test]
fn an_elastic_ball_keeps_its_height_for_a_minute() {
    for height in [0.3, 1.0, 2.7, 5.0, 20.0] {
        let apexes = apexes(&format!("bounce height={height}"), 3600);
        let period = 2.0 * (2.0 * height / G).sqrt();
        assert_near(
            apexes.len() as f32,
            60.0 / period,
            0.1 * 60.0 / period,
            "次数",
        );
        for apex in apexes {
            assert_near(apex, height, 0.01 * height, "最高点");
        }
    }
}

#[test]
fn each_apex_is_e_squared_times_the_last() {
    for e in [0.3_f32, 0.5, 0.7, 0.9] {
        for height in [2.0, 5.0, 13.0] {
            let line = format!("bounce e={e} height={height}");
            let mut apexes = apexes(&line, 2400).into_iter();
            let mut last = height;
            while e * e * last > 0.1 {
                let (apex, expected) = (apexes.next().expect(&line), e * e * last);
                assert_near(apex, expected, 0.01 * expected, &line);
                last = apex;
            }
        }
    }
}

#[test]
fn a_ball_that_has_stopped_bouncing_lies_still() {
    for line in ["bounce e=0.5", "bounce e=0", "bounce e=1 height=0"] {
        let mut run = run_for(line, 210);
        for _ in 0..120 {
            let ball = run.bodies()[0];
            assert_near(ball.velocity, Vec2::ZERO, 1e-3, line);
            assert_near(ball.position.y, 0.5, 0.01, line);
            run.step().unwrap();
        }
    }
}

#[test]
fn only_the_last_ball_of_a_cradle_leaves() {
    // 第 13 步起，撞击一轮只传过一个球，至多 32 轮。
    let is_step_10 = env!("CARGO_PKG_NAME") == "step10-stacking";
    for (count, speed, gap) in [
        (5, 2.0, 0.0),
        (2, 0.05, 0.0),
        (if is_step_10 { 50 } else { 32 }, 20.0, 0.0),
        (5, 2.0, 0.01),
        (5, 2.0, 0.3),
        (8, 0.5, 0.015),
    ] {
        let line = format!("cradle count={count} speed={speed} gap={gap}");
        let balls = run_for(&line, (240.0 / speed) as u64).bodies();
        for (index, ball) in balls.iter().enumerate() {
            let expected = if index + 1 == count { speed } else { 0.0 };
            assert_near(ball.velocity, vec2(expected, 0.0), 0.01 * speed, &line);
        }
    }
}

/// 第 1 秒到第 2 秒的加速度（m/s²）。
fn acceleration(line: &str) -> f32 {
    let speed = |steps| run_for(line, steps).bodies()[0].velocity.length();
    speed(120) - speed(60)
}

#[test]
fn a_disc_rolls_or_slides_down_a_slope() {
    for degrees in [5.0_f32, 30.0, 45.0, 70.0] {
        for friction in [0.0, 0.1, 0.5, 1.0] {
            let (sin, cos) = degrees.to_radians().sin_cos();
            let expected = match friction >= sin / cos / 3.0 {
                true => 2.0 / 3.0 * G * sin,
                false => G * (sin - friction * cos),
            };
            let line = format!("slope degrees={degrees} friction={friction}");
            assert_near(acceleration(&line), expected, 0.01 * expected, &line);
        }
    }
}

#[test]
fn a_box_holds_below_the_friction_angle_and_slides_above_it() {
    for friction in [0.1_f32, 0.3, 0.5, 0.7, 0.9] {
        let limit = friction.atan().to_degrees();
        let line = |degrees| format!("incline degrees={degrees} friction={friction}");
        for line in [0.75 * limit, limit - 1.0].map(line) {
            let position = |steps| run_for(&line, steps).bodies()[0].position;
            assert_near(position(600), position(0), 0.01, &line);
        }
        for degrees in [limit + 1.0, limit + 15.0] {
            let (sin, cos) = degrees.to_radians().sin_cos();
            let (line, expected) = (line(degrees), G * (sin - friction * cos));
            assert_near(acceleration(&line), expected, 0.02 * expected, &line);
        }
    }
}
