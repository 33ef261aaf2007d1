//! 世界现在的样子：有哪些刚体，它们在哪里，挨着谁，用了多大的力。

use glam::Vec2;
use step07_rotation::Impact;
use step13_continuous::{Edit, PairKey};

use crate::events::touching_gap;
use crate::{Body, Handle, JointKind, Material, Part, Pose, Shape, Traits, Wall, World};

/// 上一步里用上了力的一个接触点。B 得到 [`Contact::impulse`]，A 得到它的反向量。
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// 刚体 A；A 是墙时为 `None`。
    pub a: Option<Handle>,
    /// 刚体 B。
    pub b: Handle,
    /// 那一步开始时（半路撞上的，是撞上时）接触点的位置（m）。
    pub point: Vec2,
    /// 从 A 指向 B 的单位向量。
    pub normal: Vec2,
    /// 那时的穿透深度（m）；负数表示还隔着一条缝。
    pub depth: f32,
    /// 整步里沿法线的冲量（N·s），是正数。除以步长就是平均的力。
    pub normal_impulse: f32,
    /// 整步里沿切线（法线逆时针转 90°）的冲量（N·s）。同一条边上两个点的加起来，才是摩擦的冲量。
    pub tangent_impulse: f32,
}

impl Contact {
    /// 冲量向量（N·s）。
    pub fn impulse(&self) -> Vec2 {
        self.normal_impulse * self.normal + self.tangent_impulse * self.normal.perp()
    }
}

/// 一个刚体此刻挨着别的东西的一个点。
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Touch {
    /// 挨着谁；墙是 `None`。
    pub other: Option<Handle>,
    /// 在哪里（m）。
    pub point: Vec2,
    /// 从对方指向自己的单位向量：站在平地上，它就朝正上方。
    pub normal: Vec2,
}

impl World {
    /// 刚体此刻的状态；已经移走了就是 `None`。
    pub fn body(&self, handle: Handle) -> Option<&Body> {
        self.set.find(handle).map(|slot| &self.bodies[slot])
    }

    /// 刚体的属性；已经移走了就是 `None`。要改，用 [`World::edit`]。
    pub fn traits(&self, handle: Handle) -> Option<&Traits> {
        self.set.find(handle).map(|slot| &self.set.traits[slot])
    }

    /// 所有的刚体，包括固定的，按加入的顺序。
    pub fn bodies(&self) -> impl Iterator<Item = (Handle, &Body)> {
        (self.set.slots.live.iter()).map(|&key| (Handle(key), &self.bodies[key.slot]))
    }

    /// 每个形状、它所属的刚体和它此刻的位姿，按加入的顺序。画图用它。
    pub fn shapes(&self) -> impl Iterator<Item = (Handle, &Shape, Pose)> {
        let own = |handle| self.shapes_of(handle).map(move |it| (handle, it.0, it.1));
        self.bodies().flat_map(move |(handle, _)| own(handle))
    }

    /// 一个刚体自己的形状，和它们此刻的位姿。
    pub fn shapes_of(&self, handle: Handle) -> impl Iterator<Item = (&Shape, Pose)> {
        let pose = self.body(handle).map_or(Pose::IDENTITY, Pose::of);
        (self.parts(handle).iter()).map(move |part| (&part.shape, pose.compose(part.placement)))
    }

    /// 一个刚体的零件，连同它们此刻的材料；原点在质心。已经移走了就是空的。
    ///
    /// 有了它和 [`World::body`]、[`World::traits`]，就能把刚体存下来，以后再添回去：
    ///
    /// ```
    /// # use step15_engine::*;
    /// # let (mut world, mut copy) = (World::default(), World::default());
    /// # let ball = world.add(&solid(Shape::circle(0.5)?, 1.0, Material::default())?, Vec2::X)?;
    /// let saved = (*world.body(ball).unwrap(), *world.traits(ball).unwrap());
    /// let plan = Compound::new(world.parts(ball).to_vec())?;
    /// let again = copy.add_with(&plan, Vec2::ZERO, |body, traits| (*body, *traits) = saved)?;
    /// assert_eq!(copy.body(again), world.body(ball));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parts(&self, handle: Handle) -> &[Part] {
        (self.set.find(handle)).map_or(&[], |slot| &self.set.records[slot].parts)
    }

    /// 交给 [`World::add_terrain`] 的点（m）和此刻的材料；这个刚体不是地形，就是 `None`。
    ///
    /// ```
    /// # use step15_engine::*;
    /// # let mut world = World::default();
    /// let hill = [vec2(0.0, 0.0), vec2(1.0, 0.5), vec2(2.0, 0.0)];
    /// let ground = world.add_terrain(&hill, Material::default())?;
    /// assert_eq!(world.terrain(ground), Some((hill.to_vec(), Material::default())));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn terrain(&self, handle: Handle) -> Option<(Vec<Vec2>, Material)> {
        // 只有地形的零件没有密度。
        let first = self.parts(handle).first().filter(|it| it.density == 0.0)?;
        let segments = self.set.colliders_of(handle.0.slot);
        let mut points = Vec::from_iter(segments.flat_map(|it| it.shape.points()).copied());
        points.dedup();
        Some((points, first.material))
    }

    /// 每面墙和它的材料，按加入的顺序。
    ///
    /// ```
    /// # use step15_engine::*;
    /// # let mut world = World::default();
    /// world.add_wall(Wall::FLOOR, Material::default())?;
    /// assert!(world.walls().eq([(Wall::FLOOR, Material::default())]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn walls(&self) -> impl Iterator<Item = (Wall, Material)> {
        self.set.boundaries.iter().map(|it| (it.wall, it.material))
    }

    /// 上一步里冲量不为零的接触点，睡着的也在内。贴在一起的两条边有两个。
    ///
    /// 它用来量力。只想知道碰没碰到，[`World::touching`] 和 [`World::events`] 更方便。
    pub fn contacts(&self) -> impl Iterator<Item = Contact> {
        // 睡着的接触，力不变；冲量要照最近的步长来折算。
        let asleep = self.islands.asleep.values().flat_map(|it| &it.contacts);
        let asleep = asleep.chain(&self.pipeline.incoming).flat_map(|contact| {
            let points = contact.points().iter();
            points.map(|point| contact.hit(point, point.force * self.dt).impact)
        });
        let all = self.pipeline.impulses().into_iter().chain(asleep);
        let is_there = |body| self.pipeline.broad_phase.entry(body).edit < Edit::Replaced;
        let is_real = move |it: &Impact| {
            it.normal_impulse > 0.0 && is_there(it.collision.a) && is_there(Some(it.collision.b))
        };
        all.filter(is_real).map(|impact| Contact {
            a: impact.collision.a.map(|a| self.set.handle(a)),
            b: self.set.handle(impact.collision.b),
            point: impact.collision.point,
            normal: impact.collision.normal,
            depth: impact.collision.depth,
            normal_impulse: impact.normal_impulse,
            tangent_impulse: impact.tangent_impulse,
        })
    }

    /// 这个刚体此刻挨着（相距不到 2 mm）哪些挡得住它的东西。睡着了也一样，埋在接缝里的角不算。
    ///
    /// ```
    /// # use step15_engine::*;
    /// # let mut world = World::new(vec2(0.0, -9.8))?;
    /// world.add_wall(Wall::FLOOR, Material::default())?;
    /// let hero = world.add(&solid(Shape::circle(0.5)?, 1.0, Material::default())?, vec2(0.0, 0.5))?;
    /// let is_on_the_ground = world.touching(hero).iter().any(|touch| touch.normal.y > 0.7);
    /// assert!(is_on_the_ground);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn touching(&self, handle: Handle) -> Vec<Touch> {
        let Ok(slot) = self.possible_slot(handle) else {
            return Vec::new();
        };
        let (geometry, mut keys) = (self.set.geometry(), Vec::new());
        let poses = &|slot| self.pose(slot);
        for &k in &self.pipeline.broad_phase.entry(slot).colliders {
            let own = &geometry.colliders[k as usize];
            let bounds = own.bounds(poses(slot)).expanded(touching_gap(own.size));
            let mut consider = |other| keys.extend(geometry.key(k as usize, other, &self.bodies));
            self.for_each_near(bounds, &mut consider);
            (PairKey::WALL..PairKey::WALL + geometry.boundaries.len()).for_each(consider);
        }
        // 树给出的顺序与它的来历有关，不该让外面看见。
        keys.sort_unstable();
        let (now, mut touches) = (self.narrow_phase(&self.set, poses), Vec::new());
        for pair in keys.into_iter().map(|key| geometry.pair(key)) {
            if let Some(manifold) = now.manifold(&pair, touching_gap(pair.b.size)) {
                let [a, b] = pair.bodies();
                let (other, sign) = if b == Some(slot) { (a, 1.0) } else { (b, -1.0) };
                touches.extend(manifold.points().iter().map(|point| Touch {
                    other: other.map(|other| self.set.handle(other)),
                    point: point.position,
                    normal: sign * manifold.normal,
                }));
            }
        }
        touches
    }

    /// 机械能（J）：可动刚体的动能和重力势能（以原点为零），加上关节里弹簧的势能。
    pub fn energy(&self) -> f32 {
        let bodies = self.bodies().map(|(handle, body)| {
            let mass = if body.is_movable() { body.mass } else { 0.0 };
            let weight = mass * self.set.traits[handle.0.slot].gravity_scale * self.gravity;
            body.kinetic_energy() - weight.dot(body.position)
        });
        let springs = self.joints().filter_map(|(_, joint)| {
            let spring = joint.kind.freedom()?.spring?;
            let value = match joint.kind {
                JointKind::Hinge(_) => joint.angle,
                _ => joint.distance,
            };
            Some(0.5 * spring.stiffness * (value - spring.rest).powi(2))
        });
        bodies.chain(springs).map(f64::from).sum::<f64>() as f32
    }
}
