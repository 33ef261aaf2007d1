//! 一次撞击，对着手算的冲量。

use glam::{Vec2, vec2};
use step02_collision_check::Wall;
use step07_rotation::{Body, Boundary, Impact, Material};
use step08_polygons::Pose;
use step11_joints::{Joint, Kind};
use step12_queries::Convex;
use step13_continuous::Collider;
use step13_continuous::scenes::track::Track;
use test_harness::{assert_near, for_random_cases};

use super::tools::{DT, G, advance, material, watch};
use crate::Pipeline;

fn add_wall(track: &mut Track, normal: Vec2, material: Material) {
    let wall = Wall::new(Vec2::ZERO, normal).unwrap();
    track.boundaries.push(Boundary { wall, material });
}

#[test]
fn a_glancing_disc_loses_what_coulomb_allows_and_no_more_than_rolling_needs() {
    for_random_cases(100, |random| {
        let (e, friction) = (random.between(0.2, 1.0), random.between(0.0, 0.6));
        let (n, inward, along) = (random.direction(), 20.0, random.between(-40.0, 40.0));
        let (mut track, surface) = (Track::default(), material(e, friction));
        add_wall(&mut track, n, surface);
        track.add_ball(0.1, 0.3 * n, surface).unwrap().velocity = along * n.perp() - inward * n;
        watch(&mut track, 1, |_, _| {});
        // 圆盘丢掉切向速度的三分之一，就成了纯滚动。
        let loss = (friction * (1.0 + e) * inward).min(along.abs() / 3.0);
        let exact = e * inward * n + (along - loss.copysign(along)) * n.perp();
        assert_near(track.bodies[0].velocity, exact, 0.01, "撞完的速度");
    });
}

#[test]
fn a_lopsided_box_that_lands_flat_is_struck_under_its_centre_of_mass() {
    for_random_cases(50, |random| {
        let (mut track, rubber) = (Track::default(), material(1.0, 0.0));
        add_wall(&mut track, Vec2::Y, rubber);
        let (mass, offset) = (random.magnitude(0.1, 10.0), random.between(-0.45, 0.45));
        let mut body = Body::new(vec2(0.0, 0.7), mass, mass / 6.0).unwrap();
        body.velocity.y = -20.0;
        track.bodies.push(body);
        let (shape, placement) = (Convex::rectangle(1.0, 1.0), vec2(offset, 0.0));
        let collider = Collider::new(0, shape.unwrap(), Pose::new(placement, 0.0), rubber);
        track.colliders.push(collider);
        watch(&mut track, 1, |_, pipeline| {
            let moment = |it: &Impact| it.normal_impulse * it.collision.point;
            let center = pipeline.impulses().iter().map(moment).sum::<Vec2>() / (40.0 * mass);
            assert_near(center, Vec2::ZERO, 1e-3, "合冲量的作用点");
        });
        assert_near(track.bodies[0].velocity, vec2(0.0, 20.0), 0.01, "速度");
        assert_near(track.bodies[0].spin, 0.0, 0.01, "角速度");
    });
}

#[test]
fn a_plank_that_lands_on_two_loose_boxes_strikes_each_on_its_own_top() {
    let (mut track, rubber) = (Track::default(), material(1.0, 0.0));
    let square = || Convex::rectangle(1.0, 1.0).unwrap();
    for x in [-1.5, 1.5] {
        track.add(square(), 1.0, vec2(x, 0.0), rubber).unwrap();
    }
    let mut plank = Body::new(vec2(0.0, 0.8), 4.0, 6.0).unwrap();
    plank.velocity.y = -20.0;
    track.bodies.push(plank);
    for x in [-1.35, -0.45, 0.45, 1.35] {
        let (piece, placement) = (Convex::rectangle(0.9, 0.2), Pose::new(vec2(x, 0.0), 0.0));
        let collider = Collider::new(2, piece.unwrap(), placement, rubber);
        track.colliders.push(collider);
    }
    watch(&mut track, 1, |_, pipeline| {
        assert!(pipeline.impulses().len() >= 2);
        for at in pipeline
            .impulses()
            .into_iter()
            .map(|impact| impact.collision)
        {
            let x = [-1.5, 1.5][at.b.min(at.a.unwrap())];
            assert_near(at.point.x, x, 0.501, "冲量的作用点");
        }
    });
}

#[test]
fn a_blow_passes_through_the_joints_of_this_step_and_not_of_the_last() {
    let (mut pipeline, rubber) = (Pipeline::default(), material(1.0, 0.0));
    // 子弹从左边打中第 1 个球或者第 3 个球；它用连杆顶着下一个。
    for (struck, y) in [(1, 0.0), (3, 5.0)] {
        let mut track = Track::default();
        let bullet = track.add_ball(0.1, vec2(-0.5, y), rubber).unwrap();
        bullet.velocity.x = 30.0;
        for at in [(0.0, 0.0), (2.0, 0.0), (0.0, 5.0), (2.0, 5.0)] {
            track.add_ball(0.1, at.into(), rubber).unwrap();
        }
        let (ends, anchors) = ((Some(struck), struck + 1), [vec2(0.0, y), vec2(2.0, y)]);
        let rod = Kind::rod(2.0);
        track.joints = vec![Joint::new(rod, &track.bodies, ends, anchors).unwrap()];
        advance(&mut track, &mut pipeline, DT).unwrap();
        // 1 kg 撞 2 kg。
        for (body, exact) in [(0, -10.0), (struck, 20.0), (struck + 1, 20.0)] {
            assert_near(track.bodies[body].velocity.x, exact, 0.05, "撞完的速度");
        }
    }
}

#[test]
fn a_bouncy_ball_set_down_more_gently_than_one_step_of_falling_stays_down() {
    let (mut track, rubber) = (Track::on_earth(), material(1.0, 0.0));
    add_wall(&mut track, Vec2::Y, rubber);
    let ball = track.add_ball(0.5, vec2(0.0, 0.5), rubber).unwrap();
    ball.velocity.y = -0.5 * G * DT;
    watch(&mut track, 10, |track, _| {
        assert_near(track.bodies[0].position.y, 0.5, 5e-4, "高度");
        assert_near(track.bodies[0].velocity.y, 0.0, 0.01, "速度");
    });
}

#[test]
fn a_ball_created_inside_a_block_is_not_struck_by_it() {
    let (mut track, dull) = (Track::default(), material(0.0, 0.0));
    track
        .add_block(Vec2::splat(10.0), Vec2::ZERO, dull)
        .unwrap();
    // 最近的出路在上面；它横着飞，重叠既不加深，也不该让它停下。
    track
        .add_ball(0.1, vec2(-1.0, 3.0), dull)
        .unwrap()
        .velocity
        .x = 20.0;
    watch(&mut track, 6, |_, _| {});
    assert_near(track.bodies[1].position.x, 1.0, 1e-3, "位置");
}

#[test]
fn a_box_slides_over_a_step_of_three_millimetres_between_loose_boxes() {
    for direction in [1.0, -1.0] {
        let (mut track, ice) = (Track::on_earth(), material(0.0, 0.0));
        add_wall(&mut track, Vec2::Y, ice);
        for (x, height) in [(0.0, 1.0), (2.0 * direction, 1.003)] {
            let (slab, at) = (Convex::rectangle(2.0, height), vec2(x, height / 2.0));
            track.add(slab.unwrap(), 5.0, at, ice).unwrap();
        }
        let slider = Convex::rectangle(0.5, 0.5).unwrap();
        let slider = track.add(slider, 1.0, vec2(0.0, 1.25), ice).unwrap();
        slider.velocity.x = 2.0 * direction;
        watch(&mut track, 60, |_, _| {});
        assert_near(track.bodies[2].velocity.x, 2.0 * direction, 0.1, "速度");
    }
}

#[test]
fn a_slow_box_stops_at_the_surface_of_a_two_point_terrain() {
    let (mut track, dull) = (Track::default(), material(0.0, 0.0));
    let square = Convex::rectangle(1.0, 1.0).unwrap();
    // 一步只走 4 mm，用不着往前看：此刻的推测接触就让它在 2 mm 处停下。
    let body = track.add(square, 1.0, vec2(0.0, 0.502), dull).unwrap();
    body.velocity.y = -0.004 / DT;
    let ends = [vec2(-5.0, 0.0), vec2(5.0, 0.0)];
    track.add_terrain(&ends, dull).unwrap();
    watch(&mut track, 3, |track, _| {
        assert_near(track.bodies[0].position.y, 0.5, 2e-4, "高度");
    });
}

#[test]
fn rods_that_close_like_scissors_bounce_when_their_tips_meet() {
    let (mut track, rubber) = (Track::default(), material(1.0, 0.0));
    for side in [-1.0, 1.0] {
        let rod = Convex::capsule(Vec2::NEG_Y, Vec2::Y, 0.01).unwrap();
        let rod = track.add(rod, 1.0, vec2(0.06 * side, 0.0), rubber).unwrap();
        rod.spin = 4.0 * side;
    }
    // 上端在 0.0125 s 相碰。细杆的端点有效质量是 m/4，所以质心得到 2 × 4 m/s ÷ 4。
    watch(&mut track, 1, |_, _| {});
    for (rod, side) in track.bodies.iter().zip([-1.0, 1.0]) {
        assert_near(rod.velocity.x, 2.0 * side, 0.05, "质心的速度");
    }
}

#[test]
fn a_dull_box_that_lands_flat_while_sliding_neither_hops_nor_tips() {
    for_random_cases(100, |random| {
        // μ < 1 的正方形滑不翻；摩擦能拿走的，是 μ 乘以法向的全部冲量。
        let (friction, height) = (random.between(0.1, 0.8), random.between(0.3, 0.4));
        let (along, inward) = (random.between(-10.0, 10.0), random.between(3.0, 20.0));
        let (mut track, dull) = (Track::on_earth(), material(0.0, friction));
        add_wall(&mut track, Vec2::Y, dull);
        let square = Convex::rectangle(0.5, 0.5).unwrap();
        let body = track.add(square, 1.0, vec2(0.0, height), dull).unwrap();
        body.velocity = vec2(along, -inward);
        watch(&mut track, 12, |_, _| {});
        let left = (along.abs() - friction * (inward + G * 12.0 * DT)).max(0.0);
        let body = track.bodies[0];
        assert_near(body.angle, 0.0, 0.01, "转角");
        assert_near(body.position.y, 0.25, 0.005, "高度");
        assert_near(body.velocity, vec2(left.copysign(along), 0.0), 0.05, "速度");
    });
}
