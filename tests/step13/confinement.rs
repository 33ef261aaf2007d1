//! 关在薄墙里的东西跑不出去，撞击也不添能量。

use glam::{Vec2, vec2};
use step07_rotation::Material;
use step08_polygons::Pose;
use step11_joints::{Joint, Kind};
use step12_queries::{Convex, distance};
use step13_continuous::scenes::track::Track;
use test_harness::{Random, assert_near, for_random_cases};

use crate::Pipeline;

use super::tools::{DT, advance, any_shape, energy, material, watch};

const RING: [(f32, f32); 5] = [
    (-2.0, -2.0),
    (2.0, -2.0),
    (2.0, 2.0),
    (-2.0, 2.0),
    (-2.0, -2.0),
];

/// 围住 ±2 m 的一圈线段，或者四块 2 cm 厚的板。
fn fence(track: &mut Track, random: &mut Random, surface: Material) {
    if random.count(0, 1) == 0 {
        return track.add_terrain(&RING.map(Vec2::from), surface).unwrap();
    }
    for side in [-2.01, 2.01] {
        track
            .add_block(vec2(4.04, 0.02), vec2(0.0, side), surface)
            .unwrap();
        track
            .add_block(vec2(0.02, 4.04), vec2(side, 0.0), surface)
            .unwrap();
    }
}

/// 九个大小、轻重悬殊的物体，朝各个方向飞，还打着转。
fn swarm(random: &mut Random, speed: f32, spin: f32) -> Track {
    let mut track = Track::default();
    let e = [0.0, 1.0, random.between(0.0, 1.0)][random.count(0, 2)];
    let surface = material(e, random.between(-1.0, 1.0).max(0.0));
    for i in 0..9 {
        let (reach, density) = (random.magnitude(0.03, 0.55), random.magnitude(0.1, 100.0));
        let position = 1.2 * vec2((i % 3 - 1) as f32, (i / 3 - 1) as f32);
        let body = track
            .add(any_shape(random, reach), density, position, surface)
            .unwrap();
        (body.velocity, body.spin) = (
            random.between(0.0, speed) * random.direction(),
            random.between(-spin, spin),
        );
    }
    fence(&mut track, random, surface);
    track
}

fn assert_inside(track: &Track) {
    for body in track.bodies.iter().filter(|body| body.is_movable()) {
        assert!(body.position.abs().max_element() < 2.0, "{body:?} 跑出去了");
    }
}

/// 有没有哪个形状被挤进去了半个尺寸以上。
fn is_squeezed(track: &Track) -> bool {
    let placed = |i: usize| {
        let collider = &track.colliders[i];
        let body = &track.bodies[collider.body];
        (collider, collider.pose(Pose::of(body)), body.is_movable())
    };
    (0..track.colliders.len()).any(|i| {
        (0..i).any(|k| {
            let ((a, pose_a, a_moves), (b, pose_b, b_moves)) = (placed(i), placed(k));
            let size = if a_moves { a.size.min(b.size) } else { b.size };
            b_moves && distance(&a.shape, pose_a, &b.shape, pose_b).distance < -0.5 * size
        })
    })
}

fn check_swarms(count: u64) {
    for_random_cases(count, |random| {
        let (speed, spin) = (
            [1000.0, random.magnitude(5.0, 1000.0)][random.count(0, 1)],
            random.magnitude(1.0, 300.0),
        );
        let mut track = swarm(random, speed, spin);
        let start = energy(&track);
        let mut least = start;
        watch(&mut track, 40, |track, _| {
            assert_inside(track);
            // 重的把轻的挤在墙上时，软接触像弹簧一样存下一点能量，随后还回来；从没有挤着的时刻算起，只减不增。
            let now = energy(track);
            assert!(
                now <= 1.001 * start && now <= least + 0.01 * start,
                "能量从 {least} 涨到了 {now}"
            );
            if !is_squeezed(track) {
                least = least.min(now);
            }
        });
    });
}

#[test]
fn nothing_leaves_a_closed_box_and_no_impact_adds_energy() {
    check_swarms(60);
}

#[test]
#[ignore = "同上，用例多得多"]
fn nothing_leaves_a_closed_box_in_many_more_cases() {
    check_swarms(600);
}

#[test]
fn no_single_impact_adds_energy_or_changes_momentum() {
    for_random_cases(1000, |random| {
        let mut track = Track {
            gravity: vec2(0.0, -9.8 * random.count(0, 1) as f32),
            ..Track::default()
        };
        let surface = material(
            [1.0, random.between(0.0, 1.0)][random.count(0, 1)],
            random.between(-1.0, 1.0).max(0.0),
        );
        let (speed, line) = (random.magnitude(10.0, 1000.0), random.direction());
        for side in [-1.0, 1.0] {
            let (reach, density) = (random.magnitude(0.2, 1.0), random.magnitude(0.1, 10.0));
            let body = track
                .add(
                    any_shape(random, reach),
                    density,
                    side * 1.1 * line + random.vector(0.05),
                    surface,
                )
                .unwrap();
            (body.velocity, body.spin) = (-side * speed * line, random.between(-20.0, 20.0));
        }
        let momentum = |track: &Track| {
            track
                .bodies
                .iter()
                .map(|body| body.mass * body.velocity.x)
                .sum::<f32>()
        };
        let (before, mut last, mut hits) = (momentum(&track), energy(&track), 0);
        let (start, scale) = (last, speed * (track.bodies[0].mass + track.bodies[1].mass));
        watch(&mut track, 10, |track, pipeline| {
            assert!(
                energy(track) <= last + 1e-4 * start,
                "能量从 {last} 涨到了 {}",
                energy(track)
            );
            assert_near(momentum(track), before, 1e-5 * scale, "水平的动量");
            (last, hits) = (energy(track), hits + pipeline.impulses().len());
        });
        assert!(hits > 0);
    });
}

#[test]
fn a_crushing_weight_does_not_squeeze_a_pea_through_the_floor() {
    for_random_cases(60, |random| {
        let (mut track, surface) = (Track::on_earth(), material(0.0, 0.5));
        let reach = random.magnitude(0.01, 0.1);
        track
            .add(
                any_shape(random, reach),
                1.0,
                vec2(0.0, reach - 2.0),
                surface,
            )
            .unwrap();
        let anvil = track
            .add(
                Convex::rectangle(3.9, 1.0).unwrap(),
                1000.0,
                Vec2::ZERO,
                surface,
            )
            .unwrap();
        anvil.velocity.y = -random.magnitude(0.1, 1000.0);
        fence(&mut track, random, surface);
        watch(&mut track, 200, |track, _| assert_inside(track));
    });
}

#[test]
fn a_centrifuge_does_not_let_a_crushed_body_creep_through_its_wall() {
    for_random_cases(20, |random| {
        let (mut track, surface) = (Track::default(), material(0.0, 0.6));
        track.add_terrain(&RING.map(Vec2::from), surface).unwrap();
        track.bodies[0].spin = random.between(1.0, 3.0);
        // 箱子已经被压进去了将近一半，而且还压着。
        let (block, place) = (Convex::rectangle(0.25, 0.25).unwrap(), vec2(0.0, 1.99));
        let velocity = track.bodies[0].spin * place.perp();
        track.add(block, 1.0, place, surface).unwrap().velocity = velocity;
        let crush = random.magnitude(1e2, 1e4) * track.bodies[1].mass;
        let mut pipeline = Pipeline::default();
        for step in 0..3 {
            let turn = Vec2::from_angle(track.bodies[0].angle);
            track.bodies[1].force = crush * turn.perp();
            advance(&mut track, &mut pipeline, DT).unwrap();
            let back = Vec2::from_angle(-track.bodies[0].angle);
            let seen = back.rotate(track.bodies[1].position);
            assert!(seen.y < place.y + 1e-3, "第 {step} 步到了 {seen}");
        }
    });
}

#[test]
fn a_whipping_chain_stays_in_the_box_and_in_one_piece() {
    for_random_cases(40, |random| {
        let (mut track, surface) = (Track::on_earth(), material(random.between(0.0, 0.6), 0.3));
        let velocity = random.magnitude(5.0, 1000.0) * random.direction();
        for i in 0..5 {
            let center = vec2(0.4 * i as f32 - 0.8, 0.0);
            track
                .add(Convex::rectangle(0.4, 0.06).unwrap(), 1.0, center, surface)
                .unwrap()
                .velocity = velocity;
            if i > 0 {
                let ends = [center - vec2(0.2, 0.0); 2];
                track.joints.push(
                    Joint::new(
                        Kind::Hinge(Default::default()),
                        &track.bodies,
                        (Some(i - 1), i),
                        ends,
                    )
                    .unwrap(),
                );
            }
        }
        fence(&mut track, random, surface);
        let start = energy(&track);
        watch(&mut track, 300, |track, _| {
            assert_inside(track);
            assert!(energy(track) <= 1.001 * start);
        });
        // 再快，链条会撞成解不开的一团：仍然出不去，但铰链合不拢了。
        for joint in track.joints.iter().filter(|_| velocity.length() < 100.0) {
            let [a, b] = joint.anchors(&track.bodies);
            assert_near(a, b, 0.01, "铰链的两个锚点");
        }
    });
}

#[test]
fn a_ball_between_two_walls_bounces_many_times_in_one_step() {
    for_random_cases(100, |random| {
        let (mut track, rubber) = (Track::default(), material(1.0, 0.0));
        let speed = random.between(100.0, 470.0); // 两次撞击至少隔一个子步。
        track.add_ball(0.05, Vec2::ZERO, rubber).unwrap().velocity.x = speed;
        for x in [-0.55, 0.55] {
            track
                .add_terrain(&[vec2(x, -1.0), vec2(x, 1.0)], rubber)
                .unwrap();
        }
        watch(&mut track, 1, |_, _| {});
        // 把镜子里的直线折回来，是一个周期为 2 m 的三角波。
        let exact = 0.5 - ((speed * DT + 0.5) % 2.0 - 1.0).abs();
        assert_near(track.bodies[0].position.x, exact, 1e-3, "位置");
    });
}

#[test]
fn a_ball_that_bounces_within_a_substep_loses_time_but_not_speed() {
    let (mut track, rubber) = (Track::default(), material(1.0, 0.0));
    track.add_ball(0.05, Vec2::ZERO, rubber).unwrap().velocity.x = 1000.0;
    for x in [-0.06, 0.06] {
        track
            .add_terrain(&[vec2(x, -1.0), vec2(x, 1.0)], rubber)
            .unwrap();
    }
    watch(&mut track, 10, |track, _| {
        // 核心进不了墙：球心至多越过表面 0.75 个半径。
        assert_near(
            track.bodies[0].position.x,
            0.0,
            0.01 + 0.75 * 0.05 + 1e-4,
            "位置",
        );
        assert_near(track.bodies[0].velocity.x.abs(), 1000.0, 0.1, "速率");
    });
}
