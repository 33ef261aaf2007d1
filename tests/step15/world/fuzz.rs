//! 把每一个公开的调用随机地混在一起，每一次都核对。

use std::collections::BTreeSet;

use step12_queries::{Convex, Ray, distance, ray_cast, shape_cast};
use step15_engine::{
    Compound, Error, Event, Freedom, Handle, JointHandle, JointKind, Material, Pose, Shape, Traits,
    Vec2, Wall, World, solid, vec2,
};
use test_harness::{Random, assert_near, for_random_cases};

use super::tools::*;

/// 随机形状的尺寸（m）不超过它。
const THICKEST: f32 = 0.6;

/// 一个世界，和一个游戏会自己记着的东西。它们一起存档，一起恢复。
#[derive(Clone)]
struct Game {
    world: World,
    /// 发出过的句柄，包括已经失效的。
    handles: Vec<Handle>,
    joints: Vec<JointHandle>,
    /// 开始了还没有结束的。
    open: BTreeSet<(Option<Handle>, Handle)>,
}

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.count(0, items.len() as u32 - 1)]
}

fn place(random: &mut Random) -> Vec2 {
    random.vector(4.0) + 4.0 * Vec2::Y
}

fn material(random: &mut Random) -> Material {
    Material::new(
        pick(random, &[0.0, 0.0, 0.5, 1.0]),
        pick(random, &[0.0, 0.6, 0.6]),
    )
    .unwrap()
}

fn shape(random: &mut Random) -> Shape {
    let (long, short) = (random.between(0.3, 2.0), random.magnitude(0.05, THICKEST));
    let all = [
        Shape::circle(short),
        Shape::rectangle(long, short),
        Shape::capsule(Vec2::ZERO, long * random.direction(), short),
    ];
    all[random.count(0, 2)].clone().unwrap()
}

fn plan(random: &mut Random) -> Compound {
    let letter = [
        (0.0, 0.0),
        (1.0, 0.0),
        (1.0, 0.3),
        (0.3, 0.3),
        (0.3, 1.0),
        (0.0, 1.0),
    ]
    .map(Vec2::from);
    match random.count(0, 5) {
        0 => Compound::from_outline(&letter, 1.0, material(random)).unwrap(),
        _ => solid(shape(random), random.magnitude(0.3, 10.0), material(random)).unwrap(),
    }
}

fn retrain(random: &mut Random, traits: &mut Traits) {
    match random.count(0, 7) {
        0 => (traits.layers, traits.mask) = (random.count(0, 3) as u32, random.count(0, 3) as u32),
        1 => traits.is_sensor ^= true,
        2 => traits.is_one_way ^= true,
        3 => traits.gravity_scale = random.between(-0.5, 2.0),
        4 => *traits = Traits::default(),
        _ => (traits.damping, traits.spin_damping, traits.rolling) = (2.0, 2.0, 0.05),
    }
}

fn freedom(random: &mut Random) -> Freedom {
    let all = [
        Freedom::FREE,
        Freedom::FREE.with_limit(0.0, random.between(0.0, 2.0)),
        Freedom::FREE.with_motor(pick(random, &[0.0, 2.0]), 5.0),
        Freedom::FREE.with_spring(0.5, 20.0, 1.0),
    ];
    pick(random, &all)
}

impl Game {
    fn new(random: &mut Random) -> Self {
        let mut world = on_a_floor(wood());
        let first = world.add(&plan(random), place(random)).unwrap();
        let joint = world
            .add_joint(JointKind::rope(9.0), None, first, [Vec2::ZERO; 2])
            .unwrap();
        Self {
            world,
            handles: vec![first],
            joints: vec![joint],
            open: BTreeSet::new(),
        }
    }

    /// 多半是还在的。
    fn anyone(&self, random: &mut Random) -> Handle {
        let living = self.world.bodies().map(|(handle, _)| handle);
        let all = Vec::from_iter(living.chain([pick(random, &self.handles)]));
        pick(random, &all)
    }

    fn meddle(&mut self, random: &mut Random) {
        let (it, other) = (self.anyone(random), self.anyone(random));
        let joint = pick(random, &self.joints[self.joints.len().saturating_sub(5)..]);
        let (world, at) = (&mut self.world, place(random));
        let is_there = world.body(it).is_some();
        let is_full = world.bodies().count() > 24;
        match random.count(0, 19) {
            0..=5 if !is_full => {
                let added = match random.count(0, 7) {
                    0 => world
                        .add_terrain(&[at, place(random), place(random)], material(random))
                        .unwrap(),
                    1 => world
                        .add_fixed_with(&plan(random), at, |_, traits| retrain(random, traits))
                        .unwrap(),
                    2 => world.add_fixed(&plan(random), at).unwrap(),
                    3 => world.add(&plan(random), at).unwrap(),
                    _ => world
                        .add_with(&plan(random), at, |_, traits| retrain(random, traits))
                        .unwrap(),
                };
                assert!(self.handles.iter().all(|&old| old < added));
                self.handles.push(added);
            }
            0..=7 => assert_eq!(world.remove(it).is_some(), is_there),
            8 | 9 => {
                _ = world
                    .body_mut(it)
                    .map(|body| (body.position, body.angle) = (at, at.x))
            }
            10 => {
                _ = world
                    .body_mut(it)
                    .map(|body| body.apply_impulse_at(random.vector(1.0), body.position))
            }
            11 => {
                let speeds = [
                    0.0,
                    0.5,
                    if world.body(it).is_some_and(|body| body.is_movable()) {
                        200.0
                    } else {
                        0.0
                    },
                ];
                world
                    .body_mut(it)
                    .into_iter()
                    .for_each(|body| body.velocity = pick(random, &speeds) * random.direction());
            }
            12 | 13 => assert_eq!(
                world.edit(it, |_, traits| retrain(random, traits)).is_ok(),
                is_there
            ),
            14 => assert_eq!(world.set_material(it, material(random)).is_ok(), is_there),
            15 => {
                let (axis, free) = (random.direction(), freedom(random));
                let target = JointKind::Target {
                    frequency: 2.0,
                    max_force: 50.0,
                };
                let kinds = [
                    JointKind::Hinge(free),
                    JointKind::Distance(free),
                    JointKind::Slider(axis, free),
                    JointKind::Wheel(axis, free),
                    JointKind::Weld,
                    target,
                ];
                let (a, at) = (
                    pick(random, &[None, Some(other)]),
                    world.body(it).map_or(at, |body| body.position),
                );
                self.joints
                    .extend(world.add_joint(pick(random, &kinds), a, it, [at; 2]));
            }
            16 => assert_eq!(world.joint(joint), world.remove_joint(joint)),
            17 => {
                _ = (
                    world.set_freedom(joint, freedom(random)),
                    world.set_target(joint, at),
                )
            }
            18 => {
                let frozen = world.edit(it, |body, _| match body.is_movable() {
                    true => {
                        (body.mass, body.inertia, body.velocity, body.spin) =
                            (f32::INFINITY, f32::INFINITY, Vec2::ZERO, 0.0)
                    }
                    false => body.spin = 0.0,
                });
                assert_eq!(frozen.is_ok(), is_there);
            }
            _ => match random.count(0, 19) {
                0 => world
                    .add_wall(
                        Wall::new(9.0 * at.x.signum() * Vec2::X, -at.x * Vec2::X).unwrap(),
                        wood(),
                    )
                    .unwrap(),
                1..=4 => world.gravity = pick(random, &[Vec2::ZERO, vec2(0.0, -G), vec2(0.0, -G)]),
                other => world.allow_sleep(other > 7),
            },
        }
    }

    fn step(&mut self, dt: f32) {
        let fixed = self.world.bodies().filter(|(_, body)| !body.is_movable());
        let fixed = Vec::from_iter(fixed.map(|(it, body)| (it, body.velocity)));
        self.world.step(dt).unwrap();
        for (it, velocity) in fixed {
            let is_damped = self.world.traits(it).unwrap().damping > 0.0;
            assert!(is_damped || self.world.body(it).unwrap().velocity == velocity);
        }
        for event in self.world.events() {
            let pairs_up = match *event {
                Event::Begin { a, b } => {
                    !self.open.contains(&(Some(b), a.unwrap_or(b))) && self.open.insert((a, b))
                }
                Event::End { a, b } => self.open.remove(&(a, b)),
                Event::Hit { a, b, speed, .. } => {
                    speed > 0.0
                        && (self.open.contains(&(a, b))
                            || a.is_some_and(|a| self.open.contains(&(Some(b), a))))
                }
                _ => false,
            };
            assert!(pairs_up, "{event:?}");
        }
        assert_eq!(self.world.check(), Ok(()));
        assert!(self.world.energy().is_finite());
        assert!(
            self.world.contacts().all(
                |contact| contact.impulse().is_finite() && self.world.body(contact.b).is_some()
            )
        );
        assert!(
            self.world
                .joints()
                .all(|(_, joint)| joint.force.is_finite() && self.world.body(joint.b).is_some())
        );
        self.check_sensors();
    }

    /// 传感器里有谁，从事件推出来的与直接问的一样。
    fn check_sensors(&self) {
        let world = &self.world;
        for (sensor, shape, pose) in world.shapes() {
            let own = world.traits(sensor).unwrap();
            let is_joined = |it| {
                world.joints().any(|(_, j)| {
                    (j.a, j.b) == (Some(it), sensor) || (j.a, j.b) == (Some(sensor), it)
                })
            };
            let notices = |it, other: &Traits| {
                own.is_sensor
                    && !other.is_sensor
                    && own.layers & other.mask != 0
                    && other.layers & own.mask != 0
                    && !is_joined(it)
                    && [sensor, it].map(|it| world.body(it).unwrap().is_movable()) != [false; 2]
            };
            for it in world.bodies_overlapping(shape, pose, notices) {
                assert!(
                    self.open.contains(&(Some(sensor), it))
                        || self.open.contains(&(Some(it), sensor))
                );
            }
        }
    }

    /// 外面看得到的一切。
    fn portrait(&self) -> String {
        let world = &self.world;
        let bodies = world.bodies().map(|(it, body)| {
            (
                it,
                body,
                world.traits(it),
                world.is_asleep(it),
                world.touching(it),
            )
        });
        let (joints, contacts) = (
            Vec::from_iter(world.joints()),
            Vec::from_iter(world.contacts()),
        );
        format!(
            "{:?}",
            (Vec::from_iter(bodies), joints, contacts, world.events())
        )
    }

    fn try_the_impossible(&mut self, random: &mut Random) {
        let (before, it, joint) = (
            self.portrait(),
            self.anyone(random),
            pick(random, &self.joints),
        );
        let (world, bad) = (
            &mut self.world,
            pick(random, &[f32::NAN, f32::INFINITY, f32::NEG_INFINITY]),
        );
        let mut spoiled = wood();
        spoiled.friction = bad;
        let refusals = [
            world.step(bad).map_err(Error::from),
            world
                .add(&plan(random), Vec2::splat(bad))
                .map(drop)
                .map_err(Error::from),
            world
                .add_with(&plan(random), Vec2::Y, |_, traits| traits.damping = bad)
                .map(drop)
                .map_err(Error::from),
            world
                .add_fixed_with(&plan(random), Vec2::Y, |body, _| body.angle = bad)
                .map(drop)
                .map_err(Error::from),
            world.add_wall(Wall::FLOOR, spoiled).map_err(Error::from),
            world.edit(it, |body, traits| {
                (body.position, traits.gravity_scale) = (Vec2::ZERO, bad)
            }),
            world.edit(it, |body, traits| (body.spin, traits.tag) = (bad, 1)),
            world.set_material(it, spoiled),
            world
                .add_joint(JointKind::Weld, None, it, [Vec2::splat(bad); 2])
                .map(drop),
            world.set_freedom(joint, Freedom::FREE.with_motor(bad, 1.0)),
            world.set_target(joint, Vec2::splat(bad)),
        ];
        for refusal in refusals {
            match refusal.unwrap_err() {
                Error::Body(culprit, _) => assert_eq!(culprit, it),
                Error::Joint(culprit, _) => assert_eq!(culprit, joint),
                Error::NoBody(culprit) => assert!(world.body(culprit).is_none()),
                Error::NoJoint(culprit) => assert!(world.joint(culprit).is_none()),
                other => assert!(
                    ["NaN", "inf"]
                        .iter()
                        .any(|word| other.to_string().contains(word)),
                    "{other}"
                ),
            }
        }
        assert!(
            world
                .add_terrain(&[Vec2::ZERO, Vec2::splat(bad)], wood())
                .is_err()
        );
        assert_eq!(self.portrait(), before);

        // 借出去的刚体拦不住，要到下一步才拒绝。
        let Some(&sound) = self.world.body(it) else {
            return;
        };
        self.world.body_mut(it).unwrap().position.x = bad;
        self.check_queries(random);
        assert!(self.world.step(DT).is_err());
        assert!(matches!(self.world.check(), Err(Error::Body(culprit, _)) if culprit == it));
        *self.world.body_mut(it).unwrap() = sound;
        assert_eq!(self.portrait(), before);
    }

    fn check_queries(&self, random: &mut Random) {
        let (world, left_out) = (&self.world, self.anyone(random));
        let filter = |it, _: &Traits| it != left_out;
        let is_seen = |it, pose: Pose| {
            it != left_out && world.traits(it).unwrap().layers != 0 && pose.position.is_finite()
        };
        let all = Vec::from_iter(
            world
                .shapes()
                .filter(|&(it, _, pose)| is_seen(it, pose))
                .map(|(it, shape, pose)| (it, convex(shape), pose)),
        );
        let those = |test: &dyn Fn(&Convex, Pose) -> bool| {
            let found = all.iter().filter(|(_, shape, pose)| test(shape, *pose));
            Vec::from_iter(BTreeSet::from_iter(found.map(|entry| entry.0)))
        };
        // 多半瞄着某个刚体，不然什么也问不到。
        let aim = world
            .body(self.anyone(random))
            .map(|body| body.position)
            .filter(|aim| aim.is_finite());
        let (point, probe) = (aim.unwrap_or_default() + random.vector(0.3), shape(random));
        let (pose, solid) = (Pose::new(point, point.x), convex(&probe));
        assert_eq!(
            world.bodies_at(point, filter),
            those(&|shape, at| shape.contains(at, point))
        );
        assert_eq!(
            world.bodies_in(probe.bounds(pose), filter),
            those(&|shape, at| shape.bounds(at).overlaps(probe.bounds(pose)))
        );
        assert_eq!(
            world.bodies_overlapping(&probe, pose, filter),
            those(&|shape, at| distance(shape, at, &solid, pose).distance <= 0.0)
        );

        let start = Pose::new(place(random), 1.0);
        let path = 1.5 * (point - start.position);
        let rays = all
            .iter()
            .filter_map(|(_, shape, at)| ray_cast(shape, *at, Ray::new(start.position, path)));
        let nearest = rays.map(|hit| hit.fraction).fold(2.0, f32::min);
        match world.cast_ray(start.position, path, filter) {
            Some(wall) if wall.body.is_none() => assert!(wall.fraction <= nearest),
            found => assert_near(
                found.map_or(2.0, |hit| hit.fraction),
                nearest,
                1e-6,
                "最近的",
            ),
        }

        // 形状投射不理会擦过的内部边，所以可以比最近的晚一点，但不能因此多陷进去尺寸的 2% 以上。
        let found = world.cast_shape(&probe, start, path, filter);
        let end = found.map_or(1.0, |hit| hit.fraction);
        let mut is_explained = found.is_none_or(|hit| hit.body.is_none());
        for (_, shape, at) in &all {
            let Some(hit) = shape_cast(shape, *at, &solid, start, path) else {
                continue;
            };
            is_explained |= (hit.fraction - end).abs() <= 1e-6;
            let gap = |fraction: f32| {
                let position = start.position + fraction * path;
                distance(shape, *at, &solid, Pose { position, ..start }).distance
            };
            let way = (0..=8).map(|k| gap(hit.fraction + (end - hit.fraction) * k as f32 / 8.0));
            let sunk = gap(hit.fraction) - way.fold(f32::MAX, f32::min);
            assert!(
                hit.fraction >= end || sunk <= 0.02 * THICKEST,
                "多陷了 {sunk} m"
            );
        }
        assert!(is_explained, "{found:?} 不是任何一个形状的");
    }

    /// 一阵乱动，或者一段清静：清静了才睡得着。
    fn play_a_round(&mut self, random: &mut Random) {
        for _ in 0..random.count(0, 6) {
            self.meddle(random);
            self.check_queries(random);
        }
        for _ in 0..pick(random, &[1, 1, 1, 2, 5, 5, 100]) {
            let uneven = random.magnitude(1e-6, 0.05);
            self.step(pick(random, &[DT, DT, DT, DT, uneven]));
        }
        self.check_queries(random);
    }
}

fn convex(shape: &Shape) -> Convex {
    let made = match *shape {
        Shape::Circle { radius, .. } => Convex::circle(radius),
        Shape::Polygon(ref polygon) => {
            Ok((&step08_polygons::Shape::Polygon(polygon.clone())).into())
        }
        Shape::Capsule {
            start, end, radius, ..
        } => Convex::segment(start, end).unwrap().inflated(radius),
        _ => unreachable!(),
    };
    made.unwrap()
}

fn play(seeds: u64, rounds: usize) {
    let (mut sleepers, mut events) = (0, 0);
    for_random_cases(seeds, |random| {
        let mut game = Game::new(random);
        let mut saved = game.clone();
        for _ in 0..rounds {
            game.play_a_round(random);
            sleepers += game
                .handles
                .iter()
                .filter(|&&it| game.world.is_asleep(it))
                .count();
            events += game.world.events().len();
            assert!(game.world.bodies().map(|(it, _)| it).is_sorted());
            match random.count(0, 29) {
                0 => game = saved.clone(),
                1..=3 => game.try_the_impossible(random),
                4..=6 => {
                    game.meddle(random);
                    saved = game.clone();
                    let mut twin = game.clone();
                    for _ in 0..10 {
                        game.step(DT);
                        twin.step(DT);
                    }
                    assert_eq!(game.portrait(), twin.portrait());
                }
                _ => {}
            }
        }
        game.handles
            .iter()
            .for_each(|&it| _ = game.world.remove(it));
        game.step(DT);
        assert_eq!((game.open.len(), game.world.joints().count()), (0, 0));
    });
    assert!(sleepers > 100 && events > 100, "没有试到休眠和事件");
}

#[test]
fn random_calls_keep_every_promise() {
    play(6, 300);
}

#[test]
#[ignore = "要一分钟"]
fn long_runs_of_random_calls_keep_every_promise() {
    play(30, 1500);
}

#[test]
fn a_body_too_fast_for_f32_is_reported_and_can_be_removed() {
    for plan in [ball(0.5, wood()), slab(1.0, 1.0)] {
        for heading in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::ONE] {
            let mut world = on_a_floor(wood());
            let block = world.add(&slab(1.0, 1.0), vec2(0.0, 0.5)).unwrap();
            let rocket = launch(&mut world, &plan, 3e38 * heading + 9.0, 3e38 * heading);
            assert!((0..100).any(|_| world.step(DT).is_err()));
            assert!(matches!(world.check(), Err(Error::Body(culprit, _)) if culprit == rocket));
            world.remove(rocket);
            run(&mut world, 10);
            assert_eq!(world.body_at(vec2(0.0, 0.5)), Some(block));
        }
    }
}
