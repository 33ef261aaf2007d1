//! 随机的世界：没有谁列过的场景，也得守同样的定律。

use step15_engine::{
    Compound, Freedom, Handle, JointKind, Material, Part, Pose, Shape, Vec2, Wall, World, solid,
    vec2,
};
use test_harness::{Random, assert_near, for_random_cases};

use super::tools::{DT, G, anything};

/// 房间从 −HALF 到 HALF（m）。
const HALF: f32 = 4.0;

/// 大约 `size` 那么大的圆、板、胶囊、十字或者杯子。
fn any_plan(random: &mut Random, size: f32, material: Material) -> Compound {
    let (half, thin) = (size / 2.0, size * random.between(0.15, 1.0));
    let part = |shape: Result<Shape, _>| Part::new(shape.unwrap(), Pose::IDENTITY, 1.0, material);
    let cup = [
        (-5, 0),
        (5, 0),
        (5, 6),
        (3, 6),
        (3, 2),
        (-3, 2),
        (-3, 6),
        (-5, 6),
    ];
    let cup = cup.map(|(x, y)| 0.1 * size * vec2(x as f32, y as f32));
    let parts = match random.count(0, 4) {
        0 => vec![part(Shape::circle(half))],
        1 => vec![part(Shape::rectangle(size, thin))],
        2 => vec![part(Shape::capsule(
            vec2(-0.3 * size, 0.0),
            vec2(0.3 * size, 0.0),
            0.2 * size,
        ))],
        3 => vec![
            part(Shape::rectangle(size, 0.2 * size)),
            part(Shape::rectangle(0.2 * size, size)),
        ],
        _ => return Compound::from_outline(&cup, 1.0, material).unwrap(),
    };
    Compound::new(parts).unwrap()
}

/// 用墙、线段或者一块块地砖围起来的房间。
fn room(random: &mut Random, world: &mut World, scale: f32) {
    let (hard, half) = (Material::new(1.0, 0.6).unwrap(), HALF * scale);
    let corners = [
        (-1.0, -1.0),
        (1.0, -1.0),
        (1.0, 1.0),
        (-1.0, 1.0),
        (-1.0, -1.0),
    ];
    match random.count(0, 2) {
        0 => {
            for wall in Wall::enclosure(Vec2::splat(-half), Vec2::splat(half)).unwrap() {
                world.add_wall(wall, hard).unwrap();
            }
        }
        1 => drop(world.add_terrain(&corners.map(|it| half * Vec2::from(it)), hard)),
        _ => {
            let tile = solid(Shape::rectangle(scale, scale).unwrap(), 1.0, hard).unwrap();
            for (x, y) in (0..100).map(|k| ((k % 10) as f32 - 4.5, (k / 10) as f32 - 4.5)) {
                if x.abs().max(y.abs()) > HALF {
                    world.add_fixed(&tile, scale * vec2(x, y)).unwrap();
                }
            }
        }
    }
}

/// 十六个形状、质量和材料各异的刚体，有的连着关节，以至多 `speed` 乱飞。长度都乘了 `scale`。
fn scatter(random: &mut Random, world: &mut World, speed: f32, e: f32, scale: f32) -> Vec<Handle> {
    let mut bodies: Vec<Handle> = Vec::new();
    for k in 0..16 {
        let material = Material::new(random.between(0.0, e), random.between(0.2, 1.0)).unwrap();
        let size = scale * random.magnitude(0.2, 1.2);
        let plan = any_plan(random, size, material);
        let plan = plan.with_mass(random.magnitude(1.0, 30.0)).unwrap();
        let at = scale * 1.8 * (vec2((k % 4) as f32, (k / 4) as f32) - 1.5);
        let (angle, velocity) = (random.between(0.0, 6.3), scale * random.vector(speed));
        let new = world.add_with(&plan, at, |body, _| {
            (body.angle, body.velocity) = (angle, velocity)
        });
        let new = new.unwrap();
        if k % 4 == 1 && random.count(0, 1) == 0 {
            let (other, from) = (bodies[k - 1], at - vec2(1.8 * scale, 0.0));
            let middle = [from.midpoint(at); 2];
            let (kind, anchors) = match random.count(0, 3) {
                0 => (JointKind::rope(2.0 * scale), [from, at]),
                1 => (JointKind::rod(1.8 * scale), [from, at]),
                2 => (JointKind::Weld, middle),
                _ => (
                    JointKind::Hinge(Freedom::FREE.with_limit(-0.5, 1.0)),
                    middle,
                ),
            };
            world.add_joint(kind, Some(other), new, anchors).unwrap();
        }
        bodies.push(new);
    }
    bodies
}

fn lively(random: &mut Random, speed: f32, e: f32, scale: f32) -> (World, Vec<Handle>) {
    let mut world = World::new(vec2(0.0, -G * scale)).unwrap();
    room(random, &mut world, scale);
    let bodies = scatter(random, &mut world, speed, e, scale);
    (world, bodies)
}

/// 桌面的大小、米和像素。
fn any_scale(random: &mut Random) -> f32 {
    [0.03, 1.0, 50.0][random.count(0, 2)]
}

#[test]
fn nothing_leaves_the_room_and_energy_never_passes_its_start() {
    for_random_cases(40, |random| {
        let (speed, scale) = (random.magnitude(1.0, 100.0), any_scale(random));
        let (mut world, bodies) = lively(random, speed, 1.0, scale);
        let mass: f32 = bodies.iter().map(|&it| world.body(it).unwrap().mass).sum();
        // 容差是把所有的刚体抬高 1 cm 的功。
        let most = world.energy() + mass * G * 0.01 * scale * scale;
        for _ in 0..240 {
            world.step(DT).unwrap();
            assert!(world.energy() <= most, "{} > {most}", world.energy());
            for body in bodies.iter().map(|&it| world.body(it).unwrap()) {
                assert!(body.position.abs().max_element() < HALF * scale, "{body:?}");
            }
        }
    });
}

#[test]
fn momentum_is_kept_in_open_space() {
    for_random_cases(100, |random| {
        let (mut world, speed) = (World::default(), random.magnitude(1.0, 100.0));
        scatter(random, &mut world, speed, 1.0, 1.0);
        let momentum = |world: &World| {
            world
                .bodies()
                .map(|(_, it)| it.mass * it.velocity)
                .sum::<Vec2>()
        };
        let (before, energy) = (momentum(&world), world.energy());
        (0..60).for_each(|_| world.step(DT).unwrap());
        assert_near(momentum(&world), before, 0.01 * speed, "总动量");
        assert!(world.energy() <= 1.001 * energy);
    });
}

#[test]
fn a_damped_heap_ends_up_still_and_solid_at_any_scale() {
    for_random_cases(30, |random| {
        let scale = any_scale(random);
        let (mut world, bodies) = lively(random, 10.0, 0.6, scale);
        for &body in &bodies {
            world
                .edit(body, |_, it| (it.damping, it.spin_damping) = (1.0, 1.0))
                .unwrap();
        }
        // 一堆东西可以撑上十几秒才垮，所以多等一会儿。
        (0..1800).for_each(|_| world.step(DT).unwrap());
        for &body in &bodies {
            assert_near(
                world.body(body).unwrap().velocity,
                Vec2::ZERO,
                0.05 * scale,
                "速度",
            );
            assert!(!world.touching(body).is_empty() || world.joints().count() > 0);
        }
        // 式（10.13）：全部质量都压在最轻的那个上，也只陷 480 × 0.07 mm；平常要浅得多。
        for contact in world.contacts() {
            assert!(contact.depth < 0.035 * scale, "{contact:?}");
        }
    });
}

#[test]
fn a_world_rebuilt_from_what_it_reads_back_goes_on_alike() {
    for_random_cases(60, |random| {
        let (mut world, _) = lively(random, 1.0, 1.0, 1.0);
        // 趁大家还在空中：一堆东西撞起来是混沌的，舍入误差也会放大。
        (0..10).for_each(|_| world.step(DT).unwrap());
        let mut copy = World::new(world.gravity).unwrap();
        for (wall, material) in world.walls() {
            copy.add_wall(wall, material).unwrap();
        }
        let mut handles = std::collections::BTreeMap::new();
        for (old, &body) in world.bodies() {
            let new = match world.terrain(old) {
                Some((points, material)) => copy.add_terrain(&points, material).unwrap(),
                None => copy
                    .add(
                        &Compound::new(world.parts(old).to_vec()).unwrap(),
                        Vec2::ZERO,
                    )
                    .unwrap(),
            };
            let traits = *world.traits(old).unwrap();
            copy.edit(new, |a, b| (*a, *b) = (body, traits)).unwrap();
            handles.insert(old, new);
        }
        for (_, joint) in world.joints() {
            let a = joint.a.map(|a| handles[&a]);
            let new = copy
                .add_joint(joint.kind, a, handles[&joint.b], joint.anchors)
                .unwrap();
            copy.set_joint_angle(new, joint.angle).unwrap();
        }
        for _ in 0..20 {
            world.step(DT).unwrap();
            copy.step(DT).unwrap();
        }
        for ((_, old), (_, new)) in world.bodies().zip(copy.bodies()) {
            assert_near(new.position, old.position, 0.002, "位置");
            assert_near(new.angle, old.angle, 0.01, "角度");
        }
        let ray = |world: &World| {
            world
                .cast_ray(vec2(3.9, 3.9), Vec2::ONE, anything)
                .map(|it| it.point)
        };
        assert_eq!(ray(&copy), ray(&world), "房间还在原处");
    });
}
