//! 对任何关节都成立的定律，和每种关节的静力学。第 15 步换掉 `engine`，再跑一遍。

use glam::{Vec2, vec2};
use step07_rotation::{Body, Material};
use step08_polygons::Shape;
use step11_joints::scenes::machine::HINGE;
use step11_joints::{Freedom, Kind};
use test_harness::{Random, assert_near, for_random_cases};

use super::rig::{DT, G, Rig};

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
fn a_block_and_tackle_trades_force_for_distance_and_keeps_energy() {
    for ratio in [0.5, 2.0, 4.0] {
        let mut rig = Rig::with_gravity();
        let (wheels, hooks) = ([-Vec2::X, Vec2::X], [vec2(-1.0, -9.0), vec2(1.0, -9.0)]);
        rig.add(hooks[0], 1.0, 0.1);
        rig.add(hooks[1], 3.0, 0.1);
        rig.join(
            Kind::pulley(wheels, ratio, 9.0 + 9.0 * ratio),
            Some(0),
            1,
            hooks,
        );
        let mut swinging = rig.clone();
        rig.advance(30);
        let falling = 0.5 * G * (3.0 - ratio) / (3.0 + ratio * ratio);
        assert_near(rig.bodies()[1].velocity.y, -falling, 1e-3, "B 的速度");
        assert_near(
            rig.bodies()[0].velocity.y,
            ratio * falling,
            1e-3,
            "A 的速度",
        );

        (
            swinging.body_mut(0).velocity.x,
            swinging.body_mut(1).velocity.x,
        ) = (2.0, -3.0);
        let initial = swinging.machine.energy();
        swinging.advance(60);
        assert_near(swinging.machine.energy(), initial, 0.02, "机械能");
    }
}

#[test]
fn a_hit_is_in_the_force_of_its_own_step() {
    for restitution in [0.0, 0.5, 1.0] {
        let (mut rig, material) = (Rig::default(), Material::new(restitution, 0.0).unwrap());
        for x in [0.0, -1.0] {
            let (ball, at) = (Shape::circle(0.2).unwrap(), (vec2(x, 0.0), 0.0));
            rig.machine.add(ball, 1.0, at, material).unwrap();
        }
        rig.join(Kind::rod(1.0), None, 0, [Vec2::X, Vec2::ZERO]);
        rig.body_mut(1).velocity.x = 3.5;
        let momentum = |rig: &Rig| momenta(rig.bodies()).0;
        for _ in 0..20 {
            let before = momentum(&rig);
            rig.advance(1);
            let impulse = rig.machine.joints[0].reaction().force * DT;
            assert_near(impulse, momentum(&rig) - before, 1e-3, "连杆的冲量");
        }
        // 第 11 步把不弹的撞击留给求解器，它与关节轮流修正，会弹回一成左右。
        let is_exact = restitution > 0.0 || super::engine::HAS_IMPACTS;
        let allowed = if is_exact { 0.02 } else { 0.5 };
        let back = -momentum(&rig).x;
        assert_near(back, 3.5 * restitution, allowed, "弹回去的动量");
    }
}

#[test]
fn a_truss_carries_a_load_with_the_forces_of_statics() {
    // 16 m 的桁架，深 2 m。节点很轻，载荷在跨中。
    let mut rig = Rig::with_gravity();
    let node = |k: usize| vec2(2.0 * k as f32, -2.0 * (k % 2) as f32);
    for k in 0..9 {
        rig.add(node(k), if k == 4 { 3000.0 } else { 1.0 }, 1.0);
    }
    let bars = (0..7).map(|k| (k, k + 2)).chain((0..8).map(|k| (k, k + 1)));
    for (a, b) in bars {
        let ends = [node(a), node(b)];
        rig.join(Kind::rod(ends[0].distance(ends[1])), Some(a), b, ends);
    }
    rig.join(HINGE, None, 0, [node(0); 2]);
    rig.join(Kind::Wheel(Vec2::X, Freedom::FREE), None, 8, [node(8); 2]);
    // 下弦正中的那一根，力是跨中的弯矩除以深度。
    let exact = (3000.0 * 4.0 + 12.0) * G / 2.0;
    rig.advance(5);
    for _ in 0..120 {
        rig.advance(1);
        let force = rig.machine.joints[3].reaction().force;
        assert_near(force, vec2(-exact, 0.0), 0.02 * exact, "下弦的力");
    }
}

#[test]
fn a_net_too_large_to_solve_at_once_still_carries_its_weight() {
    const SIDE: usize = 24;
    let mut rig = Rig::with_gravity();
    let at = |k: usize| vec2((k % SIDE) as f32, -((k / SIDE) as f32));
    for k in 0..SIDE * SIDE {
        rig.add(at(k), 0.5, 0.04);
        let above = k.checked_sub(SIDE);
        rig.join(HINGE, above, k, [at(k) + 0.5 * Vec2::Y; 2]);
        if k % SIDE > 0 {
            // 添上不用力的马达，两种铰链就都有了。
            let kinds = [HINGE, Kind::Hinge(Freedom::FREE.with_motor(0.0, 0.0))];
            rig.join(kinds[k % 2], Some(k - 1), k, [at(k) - 0.5 * Vec2::X; 2]);
        }
    }
    rig.advance(300);
    let top = rig.machine.joints.iter().filter(|joint| joint.a.is_none());
    let weight = 0.5 * (SIDE * SIDE) as f32 * G;
    let support: Vec2 = top.map(|joint| joint.reaction().force).sum();
    assert_near(support, vec2(0.0, weight), 0.01 * weight, "顶上的合力");
    // 式（11.19）：一列 24 个铰链，一共张开 23 × 24 × g·h²，再加上顶上那个的 24 × g·h²。
    let sag = at(SIDE * SIDE - 1).y - rig.bodies()[SIDE * SIDE - 1].position.y;
    assert_near(sag, 24.0 * 24.0 * G * (DT / 8.0).powi(2), 0.002, "下垂");
}
