//! 只有第 11 步才有的入口：检查输入，迭代法，传递冲量。

use glam::{Vec2, vec2};
use step02_collision_check::Wall;
use step07_rotation::{Body, Boundary, Material};
use step08_polygons::Shape;
use step10_stacking::{World, solid};
use step11_joints::scenes::machine::HINGE;
use step11_joints::{BAUMGARTE, BodyStates, COMPLIANCE, Freedom, Joint, JointSolver, Kick, Kind};
use test_harness::assert_near;

use super::rig::{DT, G, Rig};

#[test]
fn impossible_joints_are_refused_by_name() {
    let bodies = [
        Body::new(Vec2::ZERO, 1.0, 1.0).unwrap(),
        Body::GROUND,
        Body::GROUND,
    ];
    let refuses = |kind, ends, anchor, words: &str| {
        let message = Joint::new(kind, &bodies, ends, [Vec2::ZERO, anchor])
            .unwrap_err()
            .to_string();
        assert!(message.contains(words), "“{message}”里没有“{words}”");
    };
    refuses(HINGE, (Some(0), 0), Vec2::X, "0 号和 0 号");
    refuses(HINGE, (Some(1), 2), Vec2::X, "1 号和 2 号");
    refuses(HINGE, (None, 1), Vec2::X, "背景");
    refuses(HINGE, (Some(7), 0), Vec2::X, "7 号");
    refuses(HINGE, (None, 0), Vec2::NAN, "锚点不能是 [NaN");

    let (free, nan, infinity) = (Freedom::FREE, f32::NAN, f32::INFINITY);
    let target = |frequency, max_force| Kind::Target {
        frequency,
        max_force,
    };
    for (kind, words) in [
        (Kind::rod(-1.0), "长度不能是 -1"),
        (Kind::rope(-2.0), "长度不能是 -2"),
        (Kind::rope(infinity), "长度不能是 inf"),
        (Kind::spring(-3.0, 1.0, 0.0), "长度不能是 -3"),
        (Kind::spring(1.0, -4.0, 0.0), "劲度系数不能是 -4"),
        (Kind::spring(1.0, 1.0, nan), "阻尼系数不能是 NaN"),
        (
            Kind::Hinge(free.with_limit(2.0, 1.0)),
            "下限不能是 2（上限是 1）",
        ),
        (Kind::Hinge(free.with_limit(0.0, nan)), "上限不能是 NaN"),
        (
            Kind::Hinge(free.with_spring(nan, 1.0, 1.0)),
            "平衡位置不能是 NaN",
        ),
        (Kind::Slider(Vec2::ZERO, free), "方向不能是 [0, 0]"),
        (
            Kind::Slider(Vec2::X, free.with_motor(nan, 1.0)),
            "速度不能是 NaN",
        ),
        (
            Kind::Wheel(Vec2::Y, free.with_motor(1.0, -5.0)),
            "力不能是 -5",
        ),
        (Kind::pulley([Vec2::X; 2], 0.0, 1.0), "股数不能是 0"),
        (Kind::pulley([Vec2::X; 2], 1.0, -6.0), "长度不能是 -6"),
        (Kind::pulley([Vec2::NAN; 2], 1.0, 1.0), "滑轮的位置不能是"),
        (target(0.0, 1.0), "频率不能是 0"),
        (target(1.0, infinity), "力不能是 inf"),
    ] {
        refuses(kind, (None, 0), Vec2::X, words);
    }
}

#[test]
fn a_joint_spoiled_later_stops_the_step_and_nothing_changes() {
    let mut rig = Rig::with_gravity().chain(HINGE, 2, Vec2::X);
    rig.advance(5);
    rig.machine.joints[1].kind = Kind::rod(-1.0);
    let before = rig.clone();
    assert!(rig.step(DT).unwrap_err().to_string().contains("长度"));
    assert_eq!(
        (rig.bodies(), &rig.machine.joints),
        (before.bodies(), &before.machine.joints)
    );
}

#[test]
fn an_iterated_chain_stretches_like_its_springs() {
    let mut rig = Rig::with_gravity().chain(HINGE, 10, Vec2::NEG_Y);
    rig.engine.solver.without.direct = true;
    rig.body_mut(9).mass = 10.0;
    rig.advance(1200);
    // 中间的铰链：有效质量是 0.5 kg，下面挂着 14 kg。
    let exact = 14.0 * G / 0.5 * (DT / 8.0).powi(2) * COMPLIANCE / BAUMGARTE;
    assert_near(rig.machine.gap(5), exact, 0.02 * exact, "张开");
}

/// 第 `struck` 个刚体的速度突然改变 `change`。返回传过关节以后每个刚体的改变，关节的冲量记在关节上。
fn transmit(rig: &mut Rig, struck: usize, change: Vec2) -> Vec<Vec2> {
    let (bodies, joints) = (&rig.machine.stage.bodies, &mut rig.machine.joints);
    let (mut states, mut solver) = (BodyStates::default(), JointSolver::default());
    states.load(bodies, 0..bodies.len(), Vec2::ZERO);
    solver.load((joints, 0..joints.len()), bodies, &mut states, DT);
    let mut kick = Kick::default();
    kick.begin([struck].into_iter(), &states.movers, &solver);
    kick.changes[struck].velocity = change;
    kick.transmit(&mut solver);
    kick.scale(1.0, &mut solver);
    solver.store(joints, &mut states);
    joints.iter_mut().for_each(|joint| joint.finish(1.0));
    kick.changes[..bodies.len()]
        .iter()
        .map(|change| change.velocity)
        .collect()
}

#[test]
fn transmitted_changes_respect_the_joints_and_keep_momentum() {
    let mut rig = Rig::default().chain(Kind::Weld, 3, Vec2::X);
    rig.machine.joints.remove(0);
    for change in transmit(&mut rig, 1, vec2(3.0, 0.0)) {
        assert_near(change, Vec2::X, 1e-3, "三节一起走");
    }
    assert_near(
        rig.machine.joints[1].reaction().force,
        Vec2::X,
        1e-3,
        "最后一节得到的冲量",
    );
}

#[test]
fn a_taut_rope_transmits_only_a_pull_and_a_slack_one_nothing() {
    for (length, push, left) in [(1.0, 1.0, 0.0), (1.0, -1.0, -1.0), (1.5, 1.0, 1.0)] {
        let mut rig = Rig::default();
        rig.add(Vec2::X, 1.0, 1.0);
        rig.join(Kind::rope(length), None, 0, [Vec2::ZERO, Vec2::X]);
        assert_near(
            transmit(&mut rig, 0, vec2(push, 2.0))[0],
            vec2(left, 2.0),
            2e-5,
            "剩下的速度",
        );
    }
}

#[test]
fn without_joints_it_is_step_10_to_the_bit() {
    let material = Material::new(0.3, 0.6).unwrap();
    let plan = solid(Shape::rectangle(1.0, 1.0).unwrap(), 1.0, material).unwrap();
    let (mut world, mut rig) = (World::new(vec2(0.0, -G)).unwrap(), Rig::with_gravity());
    world.add_wall(Wall::FLOOR, material).unwrap();
    let stage = &mut rig.machine.stage;
    stage.boundaries.push(Boundary {
        wall: Wall::FLOOR,
        material,
    });
    for index in 0..5 {
        let position = vec2(0.3 * index as f32, 0.6 + 1.2 * index as f32);
        world.add(&plan, position).unwrap();
        stage.bodies.push(plan.body(position).unwrap());
        stage.colliders.extend(plan.colliders(index));
    }
    rig.advance(200);
    (0..200).for_each(|_| world.step(DT).unwrap());
    assert!(world.bodies().map(|(_, body)| body).eq(rig.bodies()));
}
