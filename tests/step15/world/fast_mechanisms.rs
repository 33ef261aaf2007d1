//! 转得很快的机构：它的刚体不走直线，照直线猜出来的接触就不能多信。

use std::f32::consts::TAU;

use step15_engine::{Compound, Freedom, Handle, JointKind, Shape, Vec2, World, solid, vec2};
use test_harness::{assert_near, for_random_cases};

use super::tools::*;

fn add(world: &mut World, plan: Compound, mass: f32, at: Vec2) -> Handle {
    world.add(&plan.with_mass(mass).unwrap(), at).unwrap()
}

fn pin(world: &mut World, kind: JointKind, a: Option<Handle>, b: Handle, at: Vec2) {
    world.add_joint(kind, a, b, [at; 2]).unwrap();
}

#[test]
fn a_piston_that_clears_its_crank_never_hits_it() {
    const THROW: f32 = 0.04;
    const ROD: f32 = 0.14;
    for_random_cases(60, |random| {
        let speed = random.magnitude(100.0, 3000.0) * TAU / 60.0;
        // 一个子步之内总是当作直线，所以转得越快，留的缝也得越宽：3000 转时是 1 cm。
        let clearance = 0.001 + 0.5 * THROW * (speed * DT / 8.0).powi(2);
        let (mut world, end) = (in_the_air(), (THROW + ROD) * Vec2::X);
        let disc = ball(ROD - THROW - 0.025 - clearance, wood());
        let crank = add(&mut world, disc, 5.0, Vec2::ZERO);
        let rod = add(&mut world, slab(ROD, 0.01), 0.5, end - ROD / 2.0 * Vec2::X);
        let head = add(&mut world, slab(0.05, 0.08), 0.4, end);
        let motor = JointKind::Hinge(Freedom::FREE.with_motor(speed, 200.0));
        let hinge = JointKind::Hinge(Freedom::FREE);
        let cylinder = JointKind::Slider(Vec2::X, Freedom::FREE);
        pin(&mut world, motor, None, crank, Vec2::ZERO);
        pin(&mut world, hinge, Some(crank), rod, THROW * Vec2::X);
        pin(&mut world, hinge, Some(rod), head, end);
        pin(&mut world, cylinder, None, head, end);
        for _ in 0..120 {
            world.step(DT).unwrap();
            let impulse: f32 = world.contacts().map(|it| it.normal_impulse).sum();
            assert_eq!(impulse, 0.0, "{speed} rad/s");
            let at = THROW * Vec2::from_angle(world.body(crank).unwrap().angle);
            let exact = at.x + (ROD * ROD - at.y * at.y).sqrt();
            assert_near(position(&world, head).x, exact, 0.002, "活塞的位置");
        }
    });
}

#[test]
fn a_whirling_mechanism_that_hits_itself_keeps_its_angular_momentum() {
    for_random_cases(60, |random| {
        let mut world = World::default();
        let (left, right, far) = (vec2(-0.3, 0.6), vec2(0.1, 0.5), vec2(-1.8, 0.7));
        let hub = add(&mut world, slab(0.7, 0.5), 1.0, Vec2::ZERO);
        let big = add(&mut world, ball(0.3, wood()), 1.0, left);
        let small = add(&mut world, ball(0.1, wood()), 1.0, right);
        let weight = add(&mut world, ball(0.3, wood()), 1.0, far);
        let hinge = JointKind::Hinge(Freedom::FREE);
        pin(&mut world, hinge, Some(hub), big, vec2(-0.16, 0.34));
        pin(&mut world, hinge, Some(hub), small, vec2(0.1, 0.4));
        let rod = JointKind::rod(far.distance(right));
        (world.add_joint(rod, Some(weight), small, [far, right])).unwrap();
        world.body_mut(weight).unwrap().velocity = random.between(30.0, 70.0) * Vec2::Y;
        let angular_momentum = |world: &World| {
            let each = world.bodies().map(|(_, it)| it.angular_momentum());
            each.sum::<f32>()
        };
        let before = angular_momentum(&world);
        run(&mut world, 30);
        assert_near(angular_momentum(&world) / before, 1.0, 0.05, "角动量之比");
    });
}

#[test]
fn a_sprung_pair_that_bounces_on_two_corners_in_turn_gains_no_energy() {
    for_random_cases(200, |random| {
        let mut world = on_a_floor(rubber());
        let at = random.between(8.0, 10.0) * Vec2::Y;
        let plan = solid(Shape::rectangle(0.9, 0.44).unwrap(), 1.0, rubber()).unwrap();
        let foot = add(&mut world, plan, 1.0, at);
        world.body_mut(foot).unwrap().angle = random.between(0.0, 0.3);
        let load = add(&mut world, slab(0.7, 0.3), 1.0, at + vec2(-0.8, 1.0));
        let coil = JointKind::Hinge(Freedom::FREE.with_spring(0.0, 320.0, 6.4));
        pin(&mut world, coil, Some(load), foot, at + vec2(-0.4, 0.4));
        let before = world.energy();
        for _ in 0..100 {
            world.step(DT).unwrap();
            assert!(
                world.energy() < 1.02 * before,
                "{}",
                world.energy() / before
            );
        }
    });
}

#[test]
fn a_slider_on_a_whirling_rail_gains_no_energy() {
    let stops = Freedom::FREE.with_limit(-0.5, 0.5);
    let spring = Freedom::FREE.with_spring(0.0, 3000.0, 0.0);
    for freedom in [Freedom::FREE, stops, spring] {
        for_random_cases(200, |random| {
            let mut world = World::default();
            let at = vec2(random.between(-1.0, 1.0), random.between(-0.5, 0.5));
            let sizes = [2.0, 0.5, 1.0, 1.0].map(|most| random.between(0.2 * most, most));
            let rail = add(&mut world, slab(sizes[0], sizes[1]), sizes[0], Vec2::ZERO);
            let block = add(&mut world, slab(sizes[2], sizes[3]), sizes[2], at);
            let kind = match random.between(0.0, 1.0) < 0.5 {
                true => JointKind::Slider(Vec2::X, freedom),
                false => JointKind::Wheel(Vec2::X, freedom),
            };
            pin(&mut world, kind, Some(rail), block, at);
            // 最快时一个子步转过 2 rad，子步早已跟不上：能量可以少，仍然不许多。
            let spin = random.magnitude(20.0, 960.0);
            for handle in [rail, block] {
                let body = world.body_mut(handle).unwrap();
                (body.spin, body.velocity) = (spin, spin * body.position.perp());
            }
            let before = world.energy();
            for _ in 0..60 {
                world.step(DT).unwrap();
                let ratio = world.energy() / before;
                assert!(ratio < 1.02, "{spin} rad/s：能量是原来的 {ratio} 倍");
            }
        });
    }
}
