//! 可能但别扭的关节，要保持有限和平静。第 15 步换掉 `engine`，再跑一遍。

use glam::{Vec2, vec2};
use step02_collision_check::Wall;
use step07_rotation::{Boundary, Material};
use step08_polygons::Shape;
use step11_joints::scenes::machine::HINGE;
use step11_joints::{Freedom, Kind};
use test_harness::{assert_near, for_random_cases};

use super::rig::{DT, G, Rig};

#[test]
fn redundant_joints_share_the_load() {
    let mut rig = Rig::with_gravity().chain(HINGE, 1, Vec2::X);
    for (kind, at) in [
        (HINGE, Vec2::ZERO),
        (HINGE, Vec2::X),
        (Kind::Weld, Vec2::X / 2.0),
    ] {
        rig.join(kind, None, 0, [at; 2]);
    }
    rig.advance(600);
    let forces = rig
        .machine
        .joints
        .iter()
        .map(|joint| joint.reaction().force);
    assert_near(forces.clone().sum(), vec2(0.0, 9.8), 0.01, "合力");
    assert!(forces.into_iter().all(|force| force.length() < 9.8) && rig.fastest() < 1e-3);
}

#[test]
fn contradictory_joints_come_to_a_standstill() {
    for_random_cases(60, |random| {
        let mut rig = Rig::with_gravity();
        rig.add(Vec2::ZERO, 1.0, 0.2);
        let kind = [HINGE, Kind::Weld, Kind::rod(0.5), Kind::rope(0.5)][random.count(0, 3)];
        let apart = random.between(1.2, 4.0);
        for side in [-1.0, 1.0] {
            rig.join(
                kind,
                None,
                0,
                [vec2(side * apart, 0.0), vec2(side * 0.5, 0.0)],
            );
        }
        rig.advance(600);
        let before = rig.bodies()[0].position;
        rig.advance(60);
        // 两根连杆绷着它，它会像琴弦一样轻轻地颤下去：没有阻尼。
        assert!(rig.fastest() < 0.1, "{kind:?}：{}", rig.fastest());
        assert_near(rig.bodies()[0].position, before, 0.005, "位置");
        assert!(before.length() < apart);
    });
}

#[test]
fn a_chain_too_short_for_its_span_stays_calm() {
    for (count, link, span) in [
        (10, 0.5, 8.0),
        (10, 0.5, 5.5),
        (10, 0.1, 1.5),
        (30, 0.2, 18.0),
    ] {
        let mut rig = Rig::with_gravity().chain(HINGE, count, vec2(link, 0.0));
        rig.join(
            HINGE,
            None,
            count - 1,
            [vec2(span, 0.3), vec2(count as f32 * link, 0.0)],
        );
        rig.advance(900);
        assert!(
            rig.fastest() < 0.05,
            "{count} 节跨 {span} m：{}",
            rig.fastest()
        );
    }
}

#[test]
fn a_rod_pulled_to_zero_length_stays_calm() {
    for kind in [Kind::rod, Kind::rope] {
        let mut rig = Rig::with_gravity();
        rig.add(Vec2::NEG_Y, 1.0, 0.1);
        rig.join(kind(1.0), None, 0, [Vec2::ZERO, Vec2::NEG_Y]);
        for step in (0..120).rev() {
            rig.machine.joints[0].kind = kind(step as f32 / 120.0);
            rig.advance(1);
            assert!(rig.fastest() < 1.0);
        }
        rig.body_mut(0).velocity = vec2(3.0, 1.0);
        rig.advance(30);
        assert!(rig.fastest() < 1e-3 && rig.machine.gap(0) < 1e-3);
    }
}

#[test]
fn a_rod_whose_ends_coincide_grows_to_its_length() {
    let mut rig = Rig::default();
    rig.add(Vec2::ZERO, 1.0, 0.1);
    rig.join(Kind::rod(1.0), None, 0, [Vec2::ZERO; 2]);
    rig.advance(30);
    assert_near(rig.machine.gap(0), 1.0, 1e-3, "长度");
    assert!(rig.fastest() < 1e-3);
}

#[test]
fn a_ball_on_a_slack_rope_flies_through_the_anchor() {
    let mut rig = Rig::default();
    rig.add(Vec2::X, 1.0, 0.1);
    rig.body_mut(0).velocity.x = -3.1;
    rig.join(Kind::rope(2.0), None, 0, [Vec2::ZERO, Vec2::X]);
    rig.advance(90);
    assert_near(
        rig.bodies()[0].position,
        vec2(-2.0, 0.0),
        0.001,
        "停在绳子的另一头",
    );
}

#[test]
fn a_motor_or_limit_on_a_body_that_cannot_turn_does_nothing() {
    let all = Freedom::FREE
        .with_limit(0.5, 1.0)
        .with_motor(1.0, 1.0)
        .with_spring(1.0, 1.0, 1.0);
    let mut rig = Rig::with_gravity().chain(Kind::Hinge(all), 1, Vec2::X);
    rig.body_mut(0).inertia = f32::INFINITY;
    rig.advance(60);
    assert!(rig.fastest() < 1e-3 && rig.bodies()[0].angle == 0.0);
}

#[test]
fn a_wildly_spinning_chain_gains_no_energy() {
    for spin in [100.0, 1000.0, 1e4] {
        let mut rig = Rig::default().chain(HINGE, 3, Vec2::X);
        rig.body_mut(2).spin = spin;
        let initial = rig.machine.energy();
        rig.advance(300);
        assert!(rig.machine.energy() <= initial, "{spin} rad/s");
    }
}

#[test]
fn a_step_that_keeps_changing_does_not_upset_a_hanging_chain() {
    for_random_cases(10, |random| {
        let mut rig = Rig::with_gravity().chain(HINGE, 10, Vec2::NEG_Y);
        rig.body_mut(9).mass = 20.0;
        rig.advance(120);
        for _ in 0..300 {
            rig.step(random.magnitude(1e-6, 1.0 / 30.0)).unwrap();
            assert!(rig.fastest() < 0.5, "{}", rig.fastest());
        }
    });
}

#[test]
fn no_motor_is_strong_enough_to_pass_its_limit() {
    for torque in [10.0, 1e5, 1e9] {
        let mut rig = Rig::with_gravity();
        rig.add_block(Vec2::ZERO, 1.0, Vec2::ONE);
        let driven = Freedom::FREE.with_limit(0.0, 0.7).with_motor(2.0, torque);
        rig.join(Kind::Hinge(driven), None, 0, [vec2(-0.4, 0.3); 2]);
        rig.advance(600);
        assert_near(rig.bodies()[0].angle, 0.7, 1e-3, "转角");
        assert!(rig.fastest() < 1e-3);
    }
}

#[test]
fn sliders_at_rest_stay_at_rest() {
    for_random_cases(40, |random| {
        let mut rig = Rig::default();
        rig.add_block(Vec2::ZERO, 1.0, vec2(0.3, 0.05));
        for b in 1..6 {
            let (at, travel) = (random.vector(0.6), Freedom::FREE.with_limit(-0.3, 0.3));
            rig.add_block(at, 1.0, vec2(random.between(0.3, 1.0), 0.1));
            rig.body_mut(b).angle = random.between(-3.0, 3.0);
            rig.join(
                Kind::Slider(random.direction(), travel),
                Some(0),
                b,
                [at / 2.0; 2],
            );
        }
        rig.advance(300);
        assert!(rig.fastest() < 1e-3, "{}", rig.fastest());
    });
}

#[test]
fn a_large_wheel_stays_on_a_tiny_carrier() {
    let mut rig = Rig::with_gravity();
    let axle = vec2(1.5, 0.5);
    rig.add_block(Vec2::ZERO, 2.0, Vec2::splat(0.04));
    rig.add_block(axle, 5.0, vec2(2.0, 0.4));
    rig.join(HINGE, None, 0, [vec2(0.1, 0.0); 2]);
    let sprung = Freedom::FREE
        .with_limit(-1.5, 1.5)
        .with_spring(0.0, 1000.0, 20.0);
    let axis = Vec2::from_angle(2.0);
    rig.join(Kind::Wheel(axis, sprung), Some(0), 1, [axle; 2]);
    let initial = rig.machine.energy();
    for _ in 0..600 {
        rig.advance(1);
        let [a, b] = rig.machine.joints[1].anchors(rig.bodies());
        let rail = Vec2::from_angle(rig.bodies()[0].angle).rotate(axis);
        assert_near(rail.perp_dot(b - a), 0.0, 0.005, "离轨道多远");
        assert!(rig.machine.energy() < initial + 0.5);
    }
}

#[test]
fn a_stiff_hinge_spring_thrown_at_a_wall_gains_no_energy() {
    let (mut rig, material) = (Rig::default(), Material::new(0.0, 0.5).unwrap());
    let wall = Wall::new(Vec2::X, Vec2::NEG_X).unwrap();
    rig.machine
        .stage
        .boundaries
        .push(Boundary { wall, material });
    for (width, pose) in [(0.3, (Vec2::ZERO, 0.0)), (1.0, (vec2(-0.6, 0.3), -0.5))] {
        let plank = Shape::rectangle(width, 0.1).unwrap();
        let body = rig.machine.add(plank, 1.0, pose, material).unwrap();
        rig.body_mut(body).velocity.x = 10.0;
    }
    let stiff = Kind::Hinge(Freedom::FREE.with_spring(0.0, 1e4, 200.0));
    rig.join(stiff, Some(0), 1, [vec2(-0.15, 0.05); 2]);
    for _ in 0..120 {
        rig.advance(1);
        assert!(rig.machine.energy() <= 100.1, "{} J", rig.machine.energy());
    }
    assert!(rig.machine.energy() < 50.0, "没有撞上");
}

#[test]
fn links_with_almost_no_inertia_swing_like_point_masses() {
    for kind in [HINGE, Kind::Weld] {
        let mut rig = Rig::with_gravity().chain(kind, 3, Vec2::X);
        rig.advance(1);
        (0..3).for_each(|link| rig.body_mut(link).inertia = 1e-9);
        for _ in 0..600 {
            rig.advance(1);
            assert!(rig.machine.energy() < 0.5, "{} J", rig.machine.energy());
            assert!((0..3).all(|joint| rig.machine.gap(joint) < 0.02));
        }
    }
}

#[test]
fn a_body_that_can_only_turn_is_turned_by_its_joints() {
    // 辘轳：半径 1 m，I = 1 kg·m²，挂着 1 kg，所以加速度是 g/2。
    let mut rig = Rig::with_gravity();
    rig.add(Vec2::ZERO, 1.0, 1.0);
    rig.body_mut(0).mass = f32::INFINITY;
    rig.add(vec2(1.0, -5.0), 1.0, 0.1);
    rig.join(Kind::rope(5.0), Some(0), 1, [Vec2::X, vec2(1.0, -5.0)]);
    rig.advance(3);
    assert_near(rig.bodies()[0].spin, -G / 2.0 * 3.0 * DT, 1e-3, "角速度");
}

#[test]
fn a_whirling_rod_keeps_its_angular_momentum() {
    let mut rig = Rig::default();
    let ends = [vec2(0.2, 2.0), vec2(-0.1, 2.2)];
    for at in ends {
        rig.add(at, 1.0, 0.002);
    }
    rig.join(Kind::rod(ends[0].distance(ends[1])), Some(0), 1, ends);
    rig.body_mut(1).velocity = vec2(-4.0, 47.0);
    let moment = |rig: &Rig| {
        let [a, b] = [rig.bodies()[0], rig.bodies()[1]];
        (b.position - a.position).perp_dot(b.velocity - a.velocity)
    };
    let start = moment(&rig);
    rig.advance(240);
    assert_near(moment(&rig), start, 1e-3 * start.abs(), "角动量");
}
