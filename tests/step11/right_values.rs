//! 每个场景应有的值，全部用默认的设置。

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, vec2};
use test_harness::{Run, assert_near};

use crate::start;

const G: f32 = 9.8;
const DT: f32 = 1.0 / 60.0;

/// 走 `steps` 步，每一步之后量一次。
fn watch<T>(line: &str, steps: usize, measure: impl Fn(&Run) -> T) -> Vec<T> {
    let mut run = start(line);
    let step = |_| {
        run.step().expect(line);
        measure(&run)
    };
    (0..steps).map(step).collect()
}

fn series(line: &str, steps: usize, key: &str) -> Vec<f32> {
    watch(line, steps, |run| run.reading(key).expect(key))
}

fn largest(values: &[f32]) -> f32 {
    values.iter().copied().max_by(f32::total_cmp).unwrap()
}

/// 头两次由正变负相隔多少秒。
fn period(values: &[f32]) -> f32 {
    let falling = values
        .windows(2)
        .enumerate()
        .filter(|(_, pair)| pair[0] > 0.0 && pair[1] <= 0.0);
    let times: Vec<_> = falling
        .map(|(step, pair)| step as f32 + pair[0] / (pair[0] - pair[1]))
        .collect();
    (times[1] - times[0]) * DT
}

#[test]
fn a_pendulum_has_the_period_of_the_elliptic_integral() {
    for length in [0.25_f32, 1.0, 4.0] {
        for degrees in [5.0_f32, 22.0, 90.0, 135.0, 170.0] {
            // 直接求积分，不用场景里的算术几何平均。
            let k = (degrees.to_radians() / 2.0).sin();
            let integrand =
                |i| 1.0 / (1.0 - (k * ((i as f32 + 0.5) * FRAC_PI_2 / 500.0).sin()).powi(2)).sqrt();
            let integral = (0..500).map(integrand).sum::<f32>() * FRAC_PI_2 / 500.0;
            let inertia = (length * length + 0.01) / 12.0 + length * length / 4.0;
            let exact = 4.0 * (inertia / (G * length / 2.0)).sqrt() * integral;

            let line = format!("pendulum length={length} degrees={degrees}");
            let angles = watch(&line, 900, |run| run.bodies()[0].angle);
            assert_near(period(&angles), exact, 0.002 * exact, &line);
            assert_near(
                start(&line).reading("period").unwrap(),
                exact,
                1e-4 * exact,
                "读数",
            );
        }
    }
}

#[test]
fn a_pendulum_keeps_its_energy_and_its_hinge_for_a_minute() {
    for length in [0.25_f32, 1.0, 4.0] {
        for degrees in [22.0_f32, 90.0, 170.0] {
            let line = format!("pendulum length={length} degrees={degrees}");
            let (arm, inertia) = (length / 2.0, (length * length + 0.01) / 12.0);
            let exact = G * arm * (1.0 - degrees.to_radians().cos());
            for rod in watch(&line, 3600, |run| run.bodies()[0]) {
                let kinetic = (rod.velocity.length_squared() + inertia * rod.omega.powi(2)) / 2.0;
                assert_near(
                    kinetic + G * (rod.position.y + arm),
                    exact,
                    0.005 * exact,
                    &line,
                );
                let end = rod.position + Vec2::from_angle(rod.angle).rotate(vec2(0.0, arm));
                assert_near(end, Vec2::ZERO, 0.001, &line);
            }
        }
    }
}

#[test]
fn a_double_pendulum_keeps_its_energy_for_a_minute() {
    for degrees in [22.0_f32, 60.0, 85.0, 90.0, 95.0, 130.0, 170.0] {
        let line = format!("double degrees={degrees}");
        let exact = 2.0 * G * (1.0 - degrees.to_radians().cos());
        for energy in series(&line, 3600, "energy") {
            assert_near(energy, exact, 0.03 * exact, &line);
        }
    }
}

#[test]
fn the_wrecking_ball_does_not_stretch_its_chain() {
    for links in [1, 5, 20, 80] {
        for ratio in [25, 100, 1000] {
            let line = format!("wrecking-ball links={links} ratio={ratio}");
            let distances = watch(&line, 600, |run| run.bodies()[links].position.length());
            let stretch = largest(&distances) - 0.5 * links as f32 - 0.5;
            assert!(stretch < 0.005, "{line}：伸长 {stretch} m");
        }
    }
}

#[test]
fn a_balanced_windmill_stays_at_rest() {
    for blades in [2, 3, 4, 5, 12] {
        for hub in [0.05, 0.2, 0.5] {
            let line = format!("windmill blades={blades} hub={hub}");
            let fastest = largest(&series(&line, 1200, "fastest"));
            assert!(fastest < 0.001, "{line}：{fastest} m/s");
        }
    }
}

#[test]
fn a_rope_goes_slack_where_a_rod_starts_to_push() {
    for speed in [7.0_f32, 8.5, 9.5] {
        let height = (speed * speed - 2.0 * G * 2.0) / (3.0 * G);
        let sample = |run: &Run| (run.bodies()[0].position, run.reading("tension").unwrap());
        let rope = watch(&format!("rope speed={speed}"), 480, sample);
        let slack = rope.iter().find(|(_, tension)| *tension == 0.0).unwrap();
        // 读数是整步的平均，所以至多晚两步。
        assert_near(
            slack.0.y,
            height,
            2.0 * DT * (G * height).sqrt(),
            "松掉的高度",
        );
        assert!(
            rope.iter()
                .all(|(at, tension)| at.length() < 2.002 && *tension >= 0.0)
        );
        assert!(rope.iter().any(|(at, _)| at.length() < 1.97));

        let rod = watch(&format!("rope speed={speed} kind=rod"), 480, sample);
        assert!(rod.iter().all(|(at, _)| (at.length() - 2.0).abs() < 0.001));
        assert!(rod.iter().any(|(_, tension)| *tension < -1.0));
    }
}

#[test]
fn a_spring_keeps_its_period_and_amplitude() {
    for k in [10.0_f32, 40.0, 160.0] {
        let line = format!("spring k={k}");
        let balls = watch(&line, 600, |run| run.bodies()[0]);
        let stretches: Vec<_> = balls.iter().map(|ball| ball.position.x - 2.0).collect();
        let exact = TAU / k.sqrt();
        assert_near(period(&stretches), exact, 0.005 * exact, &line);
        assert_near(
            stretches[599].hypot(balls[599].velocity.x / k.sqrt()),
            1.0,
            0.02,
            &line,
        );
    }
}

#[test]
fn a_damped_spring_follows_the_closed_form() {
    for k in [10.0_f32, 40.0, 160.0] {
        for c in [0.1_f32, 1.0, 4.0, 12.0, 50.0] {
            let line = format!("spring k={k} damping={c}");
            let (decay, rate) = (c / 2.0, (k - c * c / 4.0).abs().sqrt());
            let both = watch(&line, 600, |run| {
                (run.bodies()[0].position.x, run.reading("exact").unwrap())
            });
            for (step, (x, shown)) in both.into_iter().enumerate() {
                let t = (step + 1) as f32 * DT;
                let exact = if k > decay * decay {
                    (-decay * t).exp() * ((rate * t).cos() + decay / rate * (rate * t).sin())
                } else {
                    let (slow, fast) = (decay - rate, decay + rate);
                    (fast * (-slow * t).exp() - slow * (-fast * t).exp()) / (fast - slow)
                };
                assert_near(x - 2.0, exact, 0.01, &line);
                assert_near(shown, exact, 0.002, "读数");
            }
        }
    }
}

#[test]
fn no_spring_is_stiff_enough_to_grow() {
    for k in [1e3, 1e4, 5e4, 1e5, 2.3e5, 5e5, 1e6] {
        let amplitudes = series(&format!("spring k={k}"), 600, "amplitude");
        assert!(largest(&amplitudes) <= 1.0001, "k = {k}");
    }
}

#[test]
fn a_motor_accelerates_evenly_up_to_its_speed() {
    for speed in [-40.0_f32, 2.5, 10.0, 40.0] {
        for torque in [0.0, 0.125, 0.5, 2.0, 10.0] {
            let line = format!("motor speed={speed} torque={torque}");
            for (step, spin) in series(&line, 600, "spin").into_iter().enumerate() {
                let exact = (torque * (step + 1) as f32 * DT / 0.125).min(speed.abs());
                assert_near(spin, exact.copysign(speed), 0.01 * exact, &line);
            }
        }
    }
    assert_near(series("motor", 60, "torque")[59], 0.5, 1e-4, "加速时的力矩");
}

#[test]
fn a_limit_stops_any_mass() {
    for mass in [0.001, 1.0, 1000.0] {
        for spin in [-50.0_f32, -5.0, 1.25, 5.0, 20.0] {
            for degrees in [0.0_f32, 7.5, 30.0, 120.0, 720.0] {
                let line = format!("limit mass={mass} spin={spin} degrees={degrees}");
                let rods = watch(&line, 660, |run| run.bodies()[0]);
                assert!(
                    rods.iter()
                        .all(|rod| rod.angle.to_degrees().abs() < degrees + 1.0),
                    "{line}"
                );
                assert_near(
                    rods[659].angle.to_degrees(),
                    degrees.copysign(spin),
                    0.1,
                    &line,
                );
                assert_near(rods[659].omega, 0.0, 1e-3, &line);
            }
        }
    }
}

#[test]
fn a_slider_falls_along_its_rail_to_the_stop() {
    for degrees in [7.5_f32, 30.0, 90.0, 120.0] {
        for travel in [0.75, 3.0, 12.0] {
            let line = format!("slider degrees={degrees} travel={travel}");
            let axis = Vec2::from_angle(-degrees.to_radians());
            let boxes = watch(&line, 360, |run| run.bodies()[0]);
            let exact = G * degrees.to_radians().sin();
            assert_near(
                boxes[14].velocity.dot(axis) / 0.25,
                exact,
                0.005 * exact,
                &line,
            );
            assert!(
                boxes
                    .iter()
                    .all(|b| axis.perp_dot(b.position).abs() < 0.001 && b.angle.abs() < 1e-4)
            );
            assert_near(boxes[359].position, travel * axis, 0.005, &line);
            assert_near(boxes[359].velocity, Vec2::ZERO, 0.001, &line);
        }
    }
}

#[test]
fn the_heavier_side_of_a_pulley_falls_as_atwood_says() {
    for (a, b) in [(1.0, 1.2), (2.0, 1.0), (0.1, 10.0)] {
        let line = format!("atwood mass_a={a} mass_b={b}");
        let (speed, tension) = (G * (b - a) / (a + b) * 0.5, 2.0 * a * b * G / (a + b));
        let bodies = watch(&line, 30, Run::bodies).pop().unwrap();
        assert_near(bodies[0].velocity.y, speed, 0.005 * speed.abs(), &line);
        assert_near(bodies[1].velocity.y, -speed, 0.005 * speed.abs(), &line);
        assert_near(
            series(&line, 30, "tension")[29],
            tension,
            0.005 * tension,
            &line,
        );
    }
}

#[test]
fn a_hinged_rod_takes_the_impulse_of_its_inertia_about_the_hinge() {
    for offset in [-0.95_f32, -0.8, -0.2, 0.0, 0.2, 0.8, 0.95] {
        let line = format!("ballistic offset={offset}");
        let (d, inertia) = (1.0 - offset, 1.0 + 4.04 / 12.0);
        let j = 2.0 * 2.0 / (1.0 + d * d / inertia);
        let bodies = watch(&line, 40, Run::bodies).pop().unwrap();
        assert_near(2.0 - bodies[0].velocity.x, j, 0.02 * j, &line);
        assert_near(
            bodies[1].omega,
            j * d / inertia,
            0.02 * j * d / inertia,
            &line,
        );
    }
}

#[test]
fn the_last_ball_of_the_cradle_rises_as_high_as_the_first() {
    for degrees in [7.5, 15.0, 29.0, 30.0, 31.0, 45.0, 60.0, 90.0, 120.0] {
        let line = format!("newton degrees={degrees}");
        assert_near(
            largest(&series(&line, 180, "last")),
            degrees,
            0.02 * degrees,
            &line,
        );
    }
}

#[test]
fn the_banks_carry_the_weight_of_the_bridge() {
    for load in [2.5, 10.0, 40.0] {
        let line = format!("bridge load={load} strength=50000");
        let weight = (24.0 + load) * G;
        for support in &series(&line, 1200, "support")[1140..] {
            assert_near(*support, weight, 0.01 * weight, &line);
        }
    }
}

#[test]
fn the_bridge_breaks_only_past_its_strength() {
    assert_eq!(series("bridge", 600, "broken")[599], 0.0);
    let peak = largest(&series("bridge", 600, "largest"));
    let broken = |strength: f32| series(&format!("bridge strength={strength}"), 600, "broken")[599];
    assert_eq!(broken(1.01 * peak), 0.0);
    assert!(broken(0.99 * peak) >= 1.0);
}

#[test]
fn on_the_flat_the_car_reaches_its_wheels_speed() {
    for speed in [-10.0_f32, 2.5, 10.0, 40.0] {
        for (torque, k) in [(2.0, 150.0), (8.0, 600.0), (12.0, 2400.0)] {
            let line = format!("car bumps=0 speed={speed} torque={torque} k={k}");
            assert_near(
                series(&line, 1800, "speed")[1799],
                0.4 * speed,
                0.008 * speed.abs(),
                &line,
            );
        }
    }
}

#[test]
fn the_car_crosses_the_bumps_and_obeys_the_reader() {
    let mut run = start("car");
    run.advance(1200).unwrap();
    let chassis = run.bodies()[0];
    assert!(
        chassis.position.x > 60.0 && chassis.angle.abs() < 0.5,
        "{chassis:?}"
    );

    let mut run = start("car bumps=0");
    for keys in [-1.0, 0.0, 1.0] {
        run.simulation.steer(vec2(keys, 0.0));
        run.advance(600).unwrap();
        assert_near(run.bodies()[0].velocity.x, 4.0 * keys, 0.08, "车速");
    }
}

#[test]
fn the_ragdoll_comes_to_rest_within_its_limits() {
    for speed in [0.6, 2.0, 2.5, 3.0, 5.0, 10.0] {
        for friction in [0.25, 1.0, 4.0] {
            let line = format!("ragdoll speed={speed} friction={friction}");
            let frames = watch(&line, 900, |run| {
                (run.reading("overshoot").unwrap(), run.bodies())
            });
            let overshoot = frames.iter().map(|frame| frame.0).fold(0.0, f32::max);
            assert!(overshoot < 5.0, "{line}：超出 {overshoot}°");
            for body in &frames[899].1 {
                assert_near(body.velocity, Vec2::ZERO, 0.005, &line);
            }
        }
    }
}

#[test]
fn the_mouse_pulls_the_point_that_it_took_and_lets_go() {
    let mut run = start("pendulum");
    let grip = run.simulation.pick(vec2(0.9, 0.0)).unwrap();
    for _ in 0..120 {
        run.simulation.hold(grip.index, vec2(0.0, 0.9), Vec2::ZERO);
        run.step().unwrap();
        assert!(run.reading("gap").unwrap() < 3.0, "铰链被拉开了");
    }
    assert_near(
        run.bodies()[0].position,
        vec2(0.0, 0.5),
        0.01,
        "被拎到正上方",
    );
    run.simulation.hold(grip.index, vec2(0.5, 0.7), Vec2::ZERO);
    let heights: Vec<_> = (0..120)
        .map(|_| run.step().map(|()| -run.bodies()[0].position.y).unwrap())
        .collect();
    assert!(largest(&heights) > 0.49, "松手以后应当荡下去");
}
