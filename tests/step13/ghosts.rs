//! 没有碰到的，不交换冲量。

use glam::{Vec2, vec2};
use step08_polygons::Pose;
use step12_queries::distance;
use step13_continuous::Path;
use step13_continuous::scenes::track::Track;
use test_harness::for_random_cases;

use super::tools::{DT, any_shape, material, watch};

#[test]
fn shapes_whose_paths_stay_4_mm_apart_exchange_no_impulse() {
    for_random_cases(300, |random| {
        let surface = material([0.0, 1.0][random.count(0, 1)], 0.5);
        let mut track = Track::default();
        let (speed, steps) = (random.magnitude(0.5, 200.0), 12);
        for _ in 0..2 {
            let reach = random.magnitude(0.05, 1.0);
            let body = track
                .add(any_shape(random, reach), 1.0, Vec2::ZERO, surface)
                .unwrap();
            (body.angle, body.spin) = (
                random.between(0.0, 6.3),
                random.between(-10.0, 10.0).max(0.0),
            );
        }
        if random.count(0, 1) == 0 {
            (track.bodies[0].mass, track.bodies[0].inertia) = (f32::INFINITY, f32::INFINITY);
        }
        let flyer = &mut track.bodies[1];
        (flyer.position, flyer.velocity) = (
            vec2(-speed * DT * random.between(3.0, 9.0), 2.1),
            vec2(speed, 0.0),
        );

        // 把路线往下挪，直到全程最近的地方恰好还剩 4 mm。
        let nearest = |track: &Track| {
            let gap = |time: f32| {
                let [a, b] = [0, 1].map(|i| {
                    (
                        &track.colliders[i].shape,
                        Path::of(&track.bodies[i]).pose(time),
                    )
                });
                let at: (_, Pose) = a;
                distance(at.0, at.1, b.0, b.1).distance
            };
            // 两次取样之间最多相对走 2 mm，所以真正的最小值不会比取样的小 1 mm 以上。
            let (mut time, mut least) = (0.0, f32::MAX);
            while time < steps as f32 * DT {
                let width = gap(time);
                least = least.min(width);
                time += (width - least).max(0.002) / (speed + 20.0);
            }
            least
        };
        for _ in 0..30 {
            let spare = nearest(&track) - 0.005;
            if spare < 1e-4 {
                break;
            }
            track.bodies[1].position.y -= spare;
        }
        watch(&mut track, steps, |_, pipeline| {
            assert_eq!(pipeline.impulses(), [])
        });
    });
}

#[test]
fn a_wall_shields_what_stands_right_behind_it() {
    for_random_cases(200, |random| {
        let surface = material([0.0, 0.7][random.count(0, 1)], 0.3);
        let mut track = Track::default();
        let shot = random.magnitude(1.0, 1000.0) * Vec2::from_angle(random.between(-0.5, 0.5));
        let start = vec2(-0.05, 0.0) - shot.normalize() * random.magnitude(0.001, 2.0);
        track.add_ball(0.05, start, surface).unwrap().velocity = shot;
        track.add_ball(0.2, vec2(0.208, 0.0), surface).unwrap();
        track
            .add_terrain(&[vec2(0.0, -50.0), vec2(0.0, 50.0)], surface)
            .unwrap();
        watch(&mut track, 130, |track, _| {
            assert_eq!(track.bodies[1].velocity, Vec2::ZERO)
        });
    });
}
