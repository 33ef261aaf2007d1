//! 凭句柄使用关节。关节的物理在第 11 步的测试里。

use std::f32::consts::FRAC_PI_2;

use step15_engine::{Error, Freedom, JointKind, Vec2, World, vec2};
use test_harness::assert_near;

use super::tools::*;

#[test]
fn a_motor_and_a_limit_can_be_changed_and_read() {
    let mut world = in_the_air();
    let arm = world.add(&slab(2.0, 0.5), Vec2::X).unwrap();
    let braked = Freedom::FREE.with_motor(0.0, 100.0);
    let hinge = world
        .add_joint(JointKind::Hinge(braked), None, arm, [Vec2::ZERO; 2])
        .unwrap();
    for _ in 0..100 {
        world.set_freedom(hinge, braked).unwrap();
        run(&mut world, 1);
    }
    let state = world.joint(hinge).unwrap();
    assert!(world.is_asleep(arm) && (state.a, state.b) == (None, arm));
    assert_near(state.force, G * Vec2::Y, 0.01, "力");
    assert_near(state.torque, G, 0.01, "力矩");

    world
        .set_freedom(hinge, braked.with_motor(1.0, 100.0).with_limit(0.0, 0.75))
        .unwrap();
    run(&mut world, 30);
    assert_near(world.joint(hinge).unwrap().angle, 0.5, 0.01, "半秒后");
    run(&mut world, 30);
    assert_near(world.joint(hinge).unwrap().angle, 0.75, 0.01, "到了限位");
}

#[test]
fn a_slider_reports_its_axis_and_travel_in_world_terms() {
    let mut world = World::default();
    let rail = world
        .add_fixed_with(&slab(1.0, 1.0), Vec2::ZERO, |body, _| {
            body.angle = FRAC_PI_2
        })
        .unwrap();
    let cart = launch(&mut world, &slab(1.0, 1.0), Vec2::ZERO, vec2(-1.0, 5.0));
    let kind = JointKind::Slider(2.0 * Vec2::X, Freedom::FREE);
    let slider = world
        .add_joint(kind, Some(rail), cart, [Vec2::ZERO; 2])
        .unwrap();
    run(&mut world, 60);
    let state = world.joint(slider).unwrap();
    let JointKind::Slider(axis, _) = state.kind else {
        unreachable!()
    };
    assert_near(axis, 2.0 * Vec2::X, 1e-5, "方向");
    assert_near(state.distance, -1.0, 1e-3, "行程");
    assert_near(state.anchors[1], Vec2::NEG_X, 1e-3, "锚点");
}

#[test]
fn a_target_wakes_its_body_and_brings_it_along() {
    let mut world = World::default();
    let block = world.add(&slab(1.0, 1.0), Vec2::ZERO).unwrap();
    let kind = JointKind::Target {
        frequency: 3.0,
        max_force: 1000.0,
    };
    let hand = world.add_joint(kind, None, block, [Vec2::ZERO; 2]).unwrap();
    run(&mut world, 70);
    world.set_target(hand, vec2(1.0, 2.0)).unwrap();
    run(&mut world, 90);
    assert_near(position(&world, block), vec2(1.0, 2.0), 0.01, "位置");
}

#[test]
fn removing_a_body_removes_its_joints_and_keeps_the_order_of_the_rest() {
    let mut world = in_the_air();
    let links = [0.0, 1.0, 2.0, 3.0].map(|y| world.add(&slab(0.2, 1.0), vec2(0.0, -y)).unwrap());
    let joints = [0_usize, 1, 2, 3].map(|k| {
        let (above, at) = (
            k.checked_sub(1).map(|k| links[k]),
            vec2(0.0, 0.5 - k as f32),
        );
        world
            .add_joint(JointKind::Hinge(Freedom::FREE), above, links[k], [at; 2])
            .unwrap()
    });
    run(&mut world, 100);
    world.remove(links[1]);
    assert_eq!(
        Vec::from_iter(world.joints().map(|(handle, _)| handle)),
        [joints[0], joints[3]]
    );
    assert_eq!(
        world.set_freedom(joints[1], Freedom::FREE),
        Err(Error::NoJoint(joints[1]))
    );
    assert_eq!(world.remove_joint(joints[2]), None);
    run(&mut world, 30);
    assert_near(velocity(&world, links[0]).y, 0.0, 1e-3, "还挂着的");
    assert_near(velocity(&world, links[3]).y, -G / 2.0, 0.01, "掉下去的");
}

#[test]
fn a_jointed_body_can_be_frozen_and_thawed() {
    let (mut world, plan) = (in_the_air(), ball(0.1, wood()));
    let bob = world.add(&plan, Vec2::X).unwrap();
    world
        .add_joint(JointKind::rod(1.0), None, bob, [Vec2::ZERO, Vec2::X])
        .unwrap();
    world
        .edit(bob, |body, _| {
            (body.mass, body.inertia) = (f32::INFINITY, f32::INFINITY)
        })
        .unwrap();
    run(&mut world, 10);
    assert_eq!(position(&world, bob), Vec2::X);
    world
        .edit(bob, |body, _| *body = plan.body(Vec2::X).unwrap())
        .unwrap();
    run(&mut world, 30);
    assert!(position(&world, bob).y < -0.9);
    assert_near(position(&world, bob).length(), 1.0, 1e-3, "摆长");
}

#[test]
fn impossible_joints_are_refused_with_their_cause() {
    let mut world = World::default();
    let fixed = world.add_fixed(&slab(1.0, 1.0), Vec2::ZERO).unwrap();
    let [block, gone] = [2.0, 4.0].map(|x| world.add(&slab(1.0, 1.0), vec2(x, 0.0)).unwrap());
    world.remove(gone);
    let mut join = |kind, a, b| world.add_joint(kind, a, b, [Vec2::ZERO; 2]);
    let mut refusal = |kind, a, b| join(kind, a, b).unwrap_err().to_string();
    assert!(refusal(JointKind::Weld, Some(block), block).contains("Handle(1) 和 Handle(1)"));
    assert!(refusal(JointKind::Weld, None, fixed).contains("背景和 Handle(0)"));
    assert!(refusal(JointKind::Weld, Some(gone), block).contains("没有刚体 Handle(2)"));
    assert!(refusal(JointKind::rope(-1.0), None, block).contains("-1"));
    let weld = join(JointKind::Weld, Some(block), fixed).unwrap();
    let refusal = world.set_freedom(weld, Freedom::FREE).unwrap_err();
    assert!(matches!(refusal, Error::Joint(handle, _) if handle == weld));
    assert!(refusal.to_string().contains("焊接"));
    // 单位正方形的回转半径是 √(1/6) m，300 倍是 122.5 m。
    for (arm, is_allowed) in [(122.0, true), (123.0, false)] {
        let far = vec2(2.0, arm);
        let added = world.add_joint(JointKind::Weld, None, block, [far; 2]);
        assert_eq!(added.is_ok(), is_allowed);
        assert_eq!(world.set_target(weld, far).is_ok(), is_allowed);
    }
}

#[test]
fn a_slider_reports_how_far_it_slid_along_its_axis() {
    let (mut world, start, axis) = (World::default(), vec2(3.0, 4.0), vec2(0.6, 0.8));
    let block = launch(&mut world, &slab(1.0, 1.0), start, -2.0 * axis);
    let kind = JointKind::Slider(5.0 * axis, Freedom::FREE);
    let slider = world.add_joint(kind, None, block, [start; 2]).unwrap();
    run(&mut world, 30);
    assert_near(world.joint(slider).unwrap().distance, -1.0, 1e-3, "行程");
}

#[test]
fn joints_rebuilt_from_what_they_report_go_on_as_before() {
    let mut world = in_the_air();
    let free = Freedom::FREE;
    let kinds = [
        JointKind::Hinge(free.with_limit(-0.4, 0.4)),
        JointKind::Hinge(free.with_spring(0.0, 5.0, 1.0)),
        JointKind::Slider(Vec2::ONE, free.with_spring(0.0, 20.0, 1.0)),
        JointKind::Weld,
    ];
    let mut last = None;
    for (k, kind) in kinds.into_iter().enumerate() {
        let link = world
            .add(&slab(1.0, 0.2), vec2(k as f32 + 0.5, 0.0))
            .unwrap();
        let anchors = [vec2(k as f32, 0.0); 2];
        world
            .add_joint(kind, last.replace(link), link, anchors)
            .unwrap();
    }
    run(&mut world, 45);
    let mut copy = world.clone();
    for (handle, old) in world.joints() {
        copy.remove_joint(handle);
        let new = copy.add_joint(old.kind, old.a, old.b, old.anchors).unwrap();
        assert!(matches!(
            copy.set_joint_angle(new, f32::NAN),
            Err(Error::Joint(..))
        ));
        copy.set_joint_angle(new, old.angle).unwrap();
        assert_near(copy.joint(new).unwrap().angle, old.angle, 1e-6, "转角");
    }
    run(&mut world, 60);
    run(&mut copy, 60);
    for (handle, body) in world.bodies() {
        assert_near(position(&copy, handle), body.position, 1e-3, "位置");
    }
}
