//! 阻尼、重力的倍数、舍入的零头、能量，和一出生就重叠的刚体。

use std::f32::consts::TAU;

use step15_engine::{Freedom, JointKind, Material, Vec2, World, vec2};
use test_harness::assert_near;

use super::tools::*;

#[test]
fn damping_follows_the_exponential_and_gives_the_terminal_speed() {
    let mut world = in_the_air();
    let feather = world.add_with(&ball(0.5, wood()), Vec2::ZERO, |body, traits| {
        (body.velocity.x, body.spin) = (4.0, 3.0);
        (traits.damping, traits.spin_damping) = (2.0, 0.5);
    });
    run(&mut world, 60);
    let (body, left) = (world.body(feather.unwrap()).unwrap(), (-2_f32).exp());
    assert_near(
        body.velocity,
        vec2(4.0 * left, -G / 2.0 * (1.0 - left)),
        1e-3,
        "速度",
    );
    assert_near(body.position.x, 2.0 * (1.0 - left), 1e-3, "位置");
    assert_near(body.spin, 3.0 * (-0.5_f32).exp(), 1e-4, "角速度");
}

#[test]
fn a_gravity_scale_scales_the_fall_and_keeps_the_energy() {
    for scale in [-0.5, 0.0, 2.0] {
        let mut world = in_the_air();
        let balloon = world
            .add_with(&slab(1.0, 2.0), Vec2::Y, |_, traits| {
                traits.gravity_scale = scale
            })
            .unwrap();
        world
            .add_fixed_with(&slab(1.0, 1.0), vec2(9.0, 9.0), |_, traits| {
                traits.gravity_scale = scale
            })
            .unwrap();
        run(&mut world, 60);
        assert_near(
            position(&world, balloon).y,
            1.0 - scale * G / 2.0,
            1e-3,
            "高度",
        );
        assert_near(world.energy(), 2.0 * scale * G, 0.01, "能量");
    }
}

#[test]
fn rolling_resistance_slows_a_disc_as_theory_says() {
    // a = (2/3)·g·b/r。
    let mut world = on_a_floor(wood());
    let disc = world.add_with(&ball(0.5, wood()), vec2(0.0, 0.5), |body, traits| {
        (body.velocity.x, body.spin, traits.rolling) = (3.0, -6.0, 0.05);
    });
    run(&mut world, 120);
    assert_near(
        velocity(&world, disc.unwrap()).x,
        3.0 - 2.0 * (2.0 / 3.0 * G * 0.1),
        0.03,
        "速度",
    );
}

#[test]
fn slow_motion_survives_far_from_the_origin_and_after_many_turns() {
    for start in [vec2(5000.0, -5000.0), vec2(-5000.0, 9000.0)] {
        let (mut world, turns) = (World::default(), 10_000.0 * TAU);
        let drifter = world.add_with(&slab(1.0, 1.0), start, |body, _| {
            (body.velocity, body.angle, body.spin) = (vec2(0.05, -0.05), turns, 0.05);
        });
        run(&mut world, 600);
        let body = world.body(drifter.unwrap()).unwrap();
        assert_near(body.position - start, vec2(0.5, -0.5), 0.002, "位移");
        assert_near(body.angle - turns, 0.5, 0.005, "转角");
    }
}

#[test]
fn slow_sliding_on_a_floor_survives_far_from_the_origin() {
    let mut world = on_a_floor(Material::default());
    let slider = launch(
        &mut world,
        &slab(1.0, 1.0),
        vec2(5000.0, 0.5),
        vec2(0.05, 0.0),
    );
    run(&mut world, 600);
    assert_near(position(&world, slider).x - 5000.0, 0.5, 0.01, "位移");
}

#[test]
fn the_energy_counts_every_kind_of_spring() {
    let spring = Freedom::FREE.with_spring(0.5, 8.0, 0.0);
    let kinds = [
        JointKind::spring(0.5, 8.0, 0.0),
        JointKind::Hinge(spring),
        JointKind::Slider(vec2(0.0, 3.0), spring),
    ];
    for kind in kinds {
        let mut world = World::default();
        let block = world.add(&slab(1.0, 1.0), Vec2::ZERO).unwrap();
        let anchor = if matches!(kind, JointKind::Distance(_)) {
            Vec2::X
        } else {
            Vec2::ZERO
        };
        world
            .add_joint(kind, None, block, [anchor, Vec2::ZERO])
            .unwrap();
        for _ in 0..12 {
            assert_near(world.energy(), 0.5 * 8.0 * 0.5 * 0.5, 0.01, "½·k·x²");
            run(&mut world, 10);
        }
    }
}

/// 存档里只有位置。软接触的力由深度决定，所以照着位置再摆一遍，塔不该再被压矮一次。
#[test]
fn a_resting_stack_built_again_from_its_positions_does_not_sink_again() {
    for (count, side) in [(5, 0.5), (10, 1.0), (10, 10.0)] {
        let build = |heights: &[f32]| {
            let mut world = on_a_floor(wood());
            let add = |&y| world.add(&slab(side, side), vec2(0.0, y)).unwrap();
            let top = *Vec::from_iter(heights.iter().map(add)).last().unwrap();
            (world, top)
        };
        let heights = Vec::from_iter((0..count).map(|k| side * (0.5 + k as f32)));
        let (mut saved, top) = build(&heights);
        run(&mut saved, 300);
        let rest = position(&saved, top).y;
        let sag = heights[count - 1] - rest;
        let (mut loaded, top) = build(&Vec::from_iter(saved.bodies().map(|it| it.1.position.y)));
        for _ in 0..120 {
            run(&mut loaded, 1);
            assert_near(position(&loaded, top).y, rest, sag / 3.0, "塔顶");
        }
    }
}

#[test]
fn a_stack_created_overlapping_eases_apart() {
    for (side, pitch) in [(1.0, 0.9), (10.0, 9.9)] {
        let mut world = on_a_floor(wood());
        let add = |k| {
            let at = vec2(0.0, 0.5 * side + pitch * k as f32);
            world.add(&slab(side, side), at).unwrap()
        };
        let top = *Vec::from_iter((0..10).map(add)).last().unwrap();
        for _ in 0..600 {
            run(&mut world, 1);
            assert!(position(&world, top).y < 9.5 * side + 0.02, "被抛了起来");
        }
        assert_near(position(&world, top).y, 9.5 * side, 0.03, "塔顶");
        assert!(world.is_asleep(top));
    }
}
