//! 保守推进本身。

use glam::{Vec2, vec2};
use step08_polygons::Pose;
use step12_queries::{Convex, distance};
use step13_continuous::{Gap, Path, TOLERANCE, time_of_impact};
use test_harness::{assert_near, for_random_cases};

use super::tools::any_shape;

/// 静止在原点的 `a` 与沿 `path` 运动的 `b`：缝隙随时间的变化，和 1 s 之内的碰撞时刻。
fn advance<'a>(
    a: &'a Convex,
    b: &'a Convex,
    path: Path,
) -> (impl Fn(f32) -> Gap + 'a, Option<f32>) {
    let gap_at = move |time| {
        let nearest = distance(a, Pose::IDENTITY, b, path.pose(time));
        Gap {
            width: nearest.distance,
            normal: nearest.normal,
        }
    };
    let reach = b
        .points()
        .iter()
        .map(|point| point.length())
        .fold(0.0, f32::max);
    (
        gap_at,
        time_of_impact(
            gap_at,
            path.velocity,
            path.spin.abs() * reach,
            (0.0, 1.0),
            TOLERANCE,
        ),
    )
}

fn path(position: Vec2, velocity: Vec2, spin: f32) -> Path {
    Path {
        since: 0.0,
        position,
        angle: 0.0,
        velocity,
        spin,
    }
}

#[test]
fn two_circles_meet_when_chapter_2_says() {
    for_random_cases(300, |random| {
        let (circle, offset) = (Convex::circle(0.5).unwrap(), 3.0 * random.direction());
        let velocity = random.vector(1.5) - offset;
        let exact = step02_collision_check::time_of_impact(offset, velocity, 1.0)
            .filter(|&time| time <= 1.0);
        let (_, found) = advance(&circle, &circle, path(offset, velocity, 50.0));
        assert_near(
            found.unwrap_or(-1.0),
            exact.unwrap_or(-1.0),
            1e-4,
            "碰撞时刻",
        );
    });
}

#[test]
fn a_turning_rod_meets_the_floor_when_its_end_has_dropped_far_enough() {
    let (floor, rod) = (
        Convex::segment(vec2(-5.0, 0.0), vec2(5.0, 0.0)),
        Convex::segment(Vec2::NEG_X, Vec2::X),
    );
    for height in [0.1_f32, 0.5, 0.9] {
        let (_, found) = advance(
            floor.as_ref().unwrap(),
            rod.as_ref().unwrap(),
            path(vec2(0.0, height), Vec2::ZERO, 2.0),
        );
        assert_near(found.unwrap(), height.asin() / 2.0, 1e-4, "碰撞时刻");
    }
}

#[test]
fn the_shapes_never_overlap_before_the_reported_time() {
    let mut hits = 0;
    for_random_cases(300, |random| {
        let (a, b, start) = (
            any_shape(random, 1.0),
            any_shape(random, 1.0),
            3.0 * random.direction(),
        );
        let (gap_at, found) = advance(
            &a,
            &b,
            path(start, random.vector(2.0) - start, random.between(-6.0, 6.0)),
        );
        for k in 0..=200 {
            assert!(gap_at(found.unwrap_or(1.0) * k as f32 / 200.0).width > -TOLERANCE);
        }
        hits += usize::from(found.is_some_and(|time| gap_at(time).width < TOLERANCE));
    });
    assert!(hits > 150, "只有 {hits} 次真的碰上");
}

#[test]
fn shapes_that_start_inside_each_other_meet_at_once_unless_they_are_parting() {
    let circle = Convex::circle(0.5).unwrap();
    for (velocity, expected) in [(-1.0, Some(0.0)), (0.0, None), (1.0, None)] {
        assert_eq!(
            advance(
                &circle,
                &circle,
                path(vec2(0.3, 0.0), velocity * Vec2::X, 0.0)
            )
            .1,
            expected
        );
    }
}
