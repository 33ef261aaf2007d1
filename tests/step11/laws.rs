//! 对任何关节都成立的定律，和每种关节的静力学。

use glam::{Vec2, vec2};
use step02_collision_check::Wall;
use step07_rotation::{Body, Boundary, Material};
use step08_polygons::Shape;
use step10_stacking::{World, solid};
use step11_joints::scenes::machine::HINGE;
use step11_joints::{BAUMGARTE, BodyStates, COMPLIANCE, Cures, Freedom, JointSolver, Kind};
use test_harness::{Random, assert_near, for_random_cases};

use super::rig::{DT, Rig};

const G: f32 = 9.8;

/// 起初恰好满足、弹簧也不用力的关节。
fn random_kind(random: &mut Random, length: f32, motors: bool) -> Kind {
    let mut freedom = Freedom::FREE;
    if random.count(0, 1) == 1 {
        freedom = freedom.with_limit(random.between(-1.0, 0.0), random.between(0.0, 1.0));
    }
    if random.count(0, 1) == 1 {
        freedom = freedom.with_spring(0.0, random.magnitude(1.0, 1e4), random.between(0.0, 1.0));
    }
    if motors && random.count(0, 1) == 1 {
        freedom = freedom.with_motor(random.between(-2.0, 2.0), random.between(0.0, 5.0));
    }
    match random.count(0, 6) {
        0 => Kind::rod(length),
        1 => Kind::rope(length + random.between(0.0, 0.5)),
        2 => Kind::spring(length, random.magnitude(1.0, 1e4), random.between(0.0, 1.0)),
        3 => Kind::Hinge(freedom),
        4 => Kind::Slider(random.direction(), freedom),
        5 => Kind::Wheel(random.direction(), freedom),
        _ => Kind::Weld,
    }
}

/// 一棵随机的树，漂在太空里，速度也是随机的。
fn random_mechanism(random: &mut Random, count: usize, motors: bool) -> Rig {
    let mut rig = Rig::default();
    for b in 0..count {
        let mass = random.magnitude(0.3, 3.0);
        rig.add(random.vector(1.0), mass, mass * random.between(0.1, 0.5));
        let body = rig.body_mut(b);
        (body.velocity, body.spin) = (random.vector(2.0), random.between(-3.0, 3.0));
        body.angle = random.between(-7.0, 7.0);
        if b > 0 {
            let (here, length) = (random.vector(1.0), random.between(0.5, 1.5));
            let kind = random_kind(random, length, motors);
            let apart = if matches!(kind, Kind::Distance(_)) {
                length
            } else {
                0.0
            };
            let a = random.count(0, b as u32 - 1);
            rig.join(kind, Some(a), b, [here, here + apart * random.direction()]);
        }
    }
    rig
}

fn momenta(bodies: &[Body]) -> (Vec2, f32) {
    let linear = bodies.iter().map(|body| body.mass * body.velocity).sum();
    (linear, bodies.iter().map(Body::angular_momentum).sum())
}

#[test]
fn joints_between_free_bodies_keep_momentum_and_angular_momentum() {
    for_random_cases(300, |random| {
        let count = random.count(2, 5);
        let mut rig = random_mechanism(random, count, true);
        let (linear, angular) = momenta(rig.bodies());
        rig.advance(120);
        // 两者的量级都是 10。锚点张开时两个冲量不在同一点，所以角动量差得多一些。
        assert_near(momenta(rig.bodies()).0, linear, 1e-3, "动量");
        assert_near(momenta(rig.bodies()).1, angular, 0.05, "角动量");
    });
}

#[test]
fn without_a_motor_joints_add_no_energy() {
    for_random_cases(300, |random| {
        let count = random.count(2, 5);
        let mut rig = random_mechanism(random, count, false);
        let initial = rig.machine.energy();
        for _ in 0..300 {
            rig.advance(1);
            let energy = rig.machine.energy();
            assert!(
                energy <= 1.002 * initial,
                "动能从 {initial} 变成了 {energy}"
            );
        }
    });
}

#[test]
fn welded_and_stiffly_limited_chains_do_not_shake_themselves_apart() {
    for_random_cases(150, |random| {
        let (mut rig, mut end) = (Rig::default(), Vec2::ZERO);
        let narrow = Freedom::FREE.with_limit(-0.05, 0.05);
        let kinds = [
            Kind::Weld,
            Kind::Hinge(narrow),
            Kind::Slider(random.direction(), narrow),
        ];
        let kind = kinds[random.count(0, 2)];
        for index in 0..random.count(2, 8) {
            let link = random.between(0.2, 1.2) * Vec2::from_angle(random.between(-0.5, 0.5));
            let mass = random.magnitude(1.0, 30.0);
            rig.add(
                end + link / 2.0,
                mass,
                mass * (link.length_squared() + 0.01) / 12.0,
            );
            rig.body_mut(index).velocity = random.vector(2.0);
            rig.join(kind, index.checked_sub(1), index, [end; 2]);
            end += link;
        }
        let initial = rig.machine.energy();
        rig.advance(300);
        assert!(rig.machine.energy() <= initial);
    });
}

#[test]
fn swapping_a_and_b_only_reverses_signs() {
    let reversed = |mut freedom: Freedom| {
        freedom.limit = freedom
            .limit
            .and_then(|l| freedom.with_limit(-l.upper, -l.lower).limit);
        freedom
            .motor
            .iter_mut()
            .for_each(|motor| motor.speed *= -1.0);
        freedom
    };
    for_random_cases(300, |random| {
        let mut rig = random_mechanism(random, 2, true);
        let (mut swapped, joint) = (rig.clone(), rig.machine.joints[0]);
        let kind = match joint.kind {
            Kind::Wheel(..) => return,
            Kind::Hinge(freedom) => Kind::Hinge(reversed(freedom)),
            Kind::Slider(axis, freedom) => Kind::Slider(
                Vec2::from_angle(rig.bodies()[0].angle).rotate(axis),
                reversed(freedom),
            ),
            other => other,
        };
        let [on_a, on_b] = joint.anchors(rig.bodies());
        swapped.machine.joints.clear();
        swapped.join(kind, Some(1), 0, [on_b, on_a]);

        let mut difference = Vec2::ZERO;
        for _ in 0..30 {
            rig.advance(1);
            swapped.advance(1);
            difference += (rig.machine.joints[0].reaction().force
                + swapped.machine.joints[0].reaction().force)
                * DT;
        }
        assert_near(difference, Vec2::ZERO, 0.01, "两边的冲量之和");
        for (body, twin) in rig.bodies().iter().zip(swapped.bodies()) {
            assert_near(twin.position, body.position, 0.002, "位置");
            assert_near(twin.angle, body.angle, 0.002, "角度");
        }
        let angle = |rig: &Rig| rig.machine.joints[0].angle(rig.bodies());
        assert_near(angle(&swapped), -angle(&rig), 0.004, "转角");
    });
}

#[test]
fn the_reported_force_is_what_changed_the_momentum() {
    for_random_cases(100, |random| {
        let mut rig = random_mechanism(random, 2, true);
        for _ in 0..30 {
            let before = rig.bodies()[1];
            rig.advance(1);
            let impulse = before.mass * (rig.bodies()[1].velocity - before.velocity);
            assert_near(
                rig.machine.joints[0].reaction().force * DT,
                impulse,
                1e-4,
                "冲量",
            );
        }
    });
}

#[test]
fn every_kind_holds_a_beam_with_the_force_and_torque_of_statics() {
    let free = Freedom::FREE;
    let kinds = [
        Kind::Weld,
        Kind::Hinge(free.with_limit(0.0, 1.0)),
        Kind::Hinge(free.with_motor(0.0, 100.0)),
        Kind::Hinge(free.with_spring(0.1, 49.0, 5.0)),
        Kind::Slider(Vec2::X, free),
        Kind::Slider(Vec2::Y, free.with_limit(0.0, 1.0)),
        Kind::Slider(Vec2::Y, free.with_motor(0.0, 100.0)),
        Kind::Slider(Vec2::Y, free.with_spring(0.1, 98.0, 10.0)),
        Kind::Wheel(
            Vec2::Y,
            free.with_spring(0.1, 98.0, 10.0).with_motor(0.0, 100.0),
        ),
        Kind::Wheel(Vec2::Y, free.with_limit(0.0, 1.0).with_motor(0.0, 100.0)),
    ];
    for kind in kinds {
        let mut rig = Rig::with_gravity().chain(kind, 1, Vec2::X);
        rig.advance(300);
        let (reaction, what) = (rig.machine.joints[0].reaction(), format!("{kind:?}"));
        assert_near(reaction.force, vec2(0.0, G), 0.01, &what);
        assert_near(reaction.torque, G / 2.0, 0.01, &what);
        assert_near(rig.bodies()[0].position, vec2(0.5, 0.0), 0.002, &what);
    }
}

#[test]
fn an_iterated_chain_stretches_like_its_springs() {
    let mut rig = Rig::with_gravity().chain(HINGE, 10, Vec2::NEG_Y);
    rig.solver = JointSolver::with(Cures {
        direct: false,
        ..Cures::default()
    });
    rig.body_mut(9).mass = 10.0;
    rig.advance(1200);
    // 中间的铰链：有效质量是 0.5 kg，下面挂着 14 kg。
    let exact = 14.0 * G / 0.5 * (DT / 8.0).powi(2) * COMPLIANCE / BAUMGARTE;
    assert_near(rig.machine.gap(5), exact, 0.02 * exact, "张开");
}

#[test]
fn a_target_pulls_no_harder_than_it_may() {
    let mut rig = Rig::default();
    rig.add(Vec2::ZERO, 2.0, 1.0);
    let kind = Kind::Target {
        frequency: 5.0,
        max_force: 10.0,
    };
    rig.join(kind, None, 0, [vec2(30.0, 40.0), Vec2::ZERO]);
    rig.advance(60);
    assert_near(
        rig.bodies()[0].velocity,
        vec2(3.0, 4.0),
        0.01,
        "1 s 后的速度",
    );
}

#[test]
fn a_falling_mechanism_follows_the_parabola() {
    let mut rig = Rig::with_gravity().chain(HINGE, 3, Vec2::X);
    rig.machine.joints.remove(0);
    rig.advance(60);
    assert_near(
        rig.bodies()[1].position,
        vec2(1.5, -G / 2.0),
        1e-4,
        "1 s 后的位置",
    );
    assert_near(
        rig.bodies()[1].velocity,
        vec2(0.0, -G),
        1e-3,
        "1 s 后的速度",
    );
}

#[test]
fn a_moving_platform_carries_what_is_joined_to_it() {
    let mut rig = Rig::default();
    let mut platform = Body::GROUND;
    platform.spin = 2.0;
    rig.machine.stage.bodies.push(platform);
    rig.add(Vec2::X, 1.0, 0.1);
    rig.join(
        Kind::Slider(Vec2::X, Freedom::FREE),
        Some(0),
        1,
        [Vec2::X; 2],
    );
    rig.advance(60);
    // 转动的光滑直杆上的珠子：r = cosh(ω·t)。
    assert_near(
        rig.bodies()[1].position,
        2.0_f32.cosh() * Vec2::from_angle(2.0),
        0.01,
        "珠子",
    );
}

/// 第 `struck` 个刚体的速度突然改变 `change`。返回传过关节以后每个刚体的改变，关节的冲量记在关节上。
fn transmit(rig: &mut Rig, struck: usize, change: Vec2) -> Vec<Vec2> {
    let (bodies, joints) = (&rig.machine.stage.bodies, &mut rig.machine.joints);
    let (mut states, mut solver) = (BodyStates::default(), JointSolver::default());
    states.load(bodies, &Vec::from_iter(0..bodies.len()), Vec2::ZERO);
    solver.load(joints, bodies, &mut states, DT);
    let (mut changes, mechanism) = (states.movers.clone(), solver.mechanism_of(struck).unwrap());
    changes[struck].velocity = change;
    solver.transmit(mechanism, &mut changes);
    solver.record(mechanism, 1.0);
    solver.store(joints, &mut states);
    joints.iter_mut().for_each(|joint| joint.finish(1.0));
    changes[..bodies.len()]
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
fn no_bounce_off_a_chain_adds_energy() {
    for_random_cases(100, |random| {
        let material = Material::new(1.0, random.between(0.0, 1.0)).unwrap();
        let (mut rig, count) = (Rig::default(), random.count(1, 6));
        for index in 0..count {
            let ends = [index, index + 1].map(|end| vec2(0.0, -(end as f32)));
            rig.machine
                .add_rod(ends, 0.3, random.magnitude(0.3, 3.0), material)
                .unwrap();
            rig.join(HINGE, index.checked_sub(1), index, [ends[0]; 2]);
        }
        let start = vec2(-1.0, -random.between(0.2, count as f32 - 0.2));
        let ball = rig
            .machine
            .add(Shape::circle(0.3).unwrap(), 1.0, (start, 0.0), material)
            .unwrap();
        rig.body_mut(ball).velocity = vec2(3.0, 0.0);
        rig.advance(40);
        assert!(rig.bodies()[ball].velocity.x < 2.9, "没有撞上");
        assert!(
            rig.machine.energy() <= 4.5 * 1.002,
            "{} J",
            rig.machine.energy()
        );
    });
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
