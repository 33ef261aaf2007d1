//! 向空间提问：一条射线、一个形状会碰到谁，一块地方有谁。

use glam::Vec2;
use step12_queries::{Convex, Hit as Spot, Ray, collide, distance, ray_cast, shape_cast};
use step13_continuous::{CORE, Collider, Filter, NarrowPhase, Poses, SKIN, SLIGHT};

use crate::{Bounds, Handle, Material, Pose, Shape, Traits, Wall, World};

/// 射线或者形状第一次碰到东西的地方。
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// 碰到了谁；墙是 `None`。
    pub body: Option<Handle>,
    /// 它的表面上的点（m）。
    pub point: Vec2,
    /// 那里朝外的单位法线。
    pub normal: Vec2,
    /// 走了全程的几分之几，从 0 到 1。
    pub fraction: f32,
}

/// 能替邻居挡住投射的形状：查询想要它，投射的形状起初也没有深深嵌在它里面。
struct Wanted<F>(F, Pose);

impl<F: Fn(usize) -> bool> Filter for Wanted<F> {
    fn blocks(&self, a: &Collider, probe: &Collider, _normal: Vec2, poses: Poses) -> bool {
        let at_start = distance(&a.shape, a.pose(poses(a.body)), &probe.shape, self.1);
        self.0(a.body) && at_start.distance > -SLIGHT * probe.size
    }
}

/// 每个查询都只理会 `filter` 说“是”的刚体，传感器也不例外。给了不有限的数，就什么也找不到。
impl World {
    /// 从 `origin`（m）走过 `translation`（m）的射线，最先碰到什么。起点所在的形状不算。
    ///
    /// ```
    /// # use step15_engine::*;
    /// let mut world = World::default();
    /// let disc = solid(Shape::circle(1.0)?, 1.0, Material::default())?;
    /// world.add_with(&disc, vec2(3.0, 0.0), |_, traits| traits.is_sensor = true)?;
    /// let rock = world.add(&disc, vec2(6.0, 0.0))?;
    ///
    /// let hit = world.cast_ray(Vec2::ZERO, vec2(10.0, 0.0), |_, traits| !traits.is_sensor);
    /// assert_eq!(hit.map(|hit| (hit.body, hit.fraction)), Some((Some(rock), 0.5)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cast_ray(
        &self,
        origin: Vec2,
        translation: Vec2,
        filter: impl Fn(Handle, &Traits) -> bool,
    ) -> Option<Hit> {
        let ray = Ray::new(origin, translation);
        let tip = |wall: &Wall| ((origin - wall.point).dot(wall.normal) >= 0.0).then_some(origin);
        let test = |it: &Collider, pose| ray_cast(&it.shape, pose, ray);
        let start = (origin.is_finite()).then(|| Bounds::around_points([origin]))?;
        self.cast((start, translation), filter, test, tip)
    }

    /// 形状从 `pose` 不转动地走过 `translation`（m），最先碰到什么。
    ///
    /// 一开始就挨着或者重叠的，往深处走才算碰到，`fraction` 是 0。拼在一起的形状是一整块，接缝不算。
    pub fn cast_shape(
        &self,
        shape: &Shape,
        pose: Pose,
        translation: Vec2,
        filter: impl Fn(Handle, &Traits) -> bool,
    ) -> Option<Hit> {
        let (convex, start) = (shape.convex().ok()?, pose.checked().ok()?);
        let probe = &Collider::new(usize::MAX, convex, Pose::IDENTITY, Material::default());
        let tip = |wall: &Wall| {
            let lowest = probe.shape.support(start.turn_back(-wall.normal));
            Some(start.apply(lowest) - probe.shape.radius() * wall.normal)
        };
        let is_wanted = |slot: usize| filter(self.set.handle(slot), &self.set.traits[slot]);
        let test = |it: &Collider, pose| {
            let spot = shape_cast(&it.shape, pose, &probe.shape, start, translation)?;
            // 搁在地上的形状总有一点歪，贴着地面走也会深进去一点点。
            if spot.fraction == 0.0 && -spot.normal.dot(translation) < SKIN * probe.size {
                return None;
            }
            // 和接触一样，撞在内部边上的不算。
            let position = start.position + spot.fraction * translation;
            let (there, wanted) = (Pose { position, ..start }, Wanted(is_wanted, start));
            let poses = |slot| match slot == probe.body {
                true => there,
                false => self.pose(slot),
            };
            let (then, way) = (self.narrow_phase(&wanted, &poses), translation.normalize());
            let manifold = collide(&it.shape, pose, &probe.shape, there, CORE * probe.size);
            let skims = manifold.is_some_and(|manifold| then.skims(it, probe, &manifold, way));
            (!skims).then_some(spot)
        };
        self.cast((probe.bounds(start), translation), &filter, test, tip)
    }

    /// 盖住 `point`（m）的刚体；有好几个时，取最后加入的。墙不算。
    pub fn body_at(&self, point: Vec2) -> Option<Handle> {
        self.bodies_at(point, |_, _| true).pop()
    }

    /// 盖住 `point`（m）的刚体，按加入的顺序。
    pub fn bodies_at(&self, point: Vec2, filter: impl Fn(Handle, &Traits) -> bool) -> Vec<Handle> {
        self.gather(Bounds::around_points([point]), filter, |shape, pose| {
            point.is_finite() && shape.contains(pose, point)
        })
    }

    /// 某个形状的包围盒与 `bounds`（m）重叠的刚体，按加入的顺序。这里的盒子可以无限大。
    pub fn bodies_in(
        &self,
        bounds: Bounds,
        filter: impl Fn(Handle, &Traits) -> bool,
    ) -> Vec<Handle> {
        self.gather(bounds, filter, |shape, pose| {
            !bounds.is_empty() && shape.bounds(pose).overlaps(bounds)
        })
    }

    /// 与摆在 `pose` 的形状重叠的刚体，按加入的顺序。
    pub fn bodies_overlapping(
        &self,
        shape: &Shape,
        pose: Pose,
        filter: impl Fn(Handle, &Traits) -> bool,
    ) -> Vec<Handle> {
        let (Ok(probe), Ok(place)) = (shape.convex(), pose.checked()) else {
            return Vec::new();
        };
        self.gather(probe.bounds(place), filter, |shape, pose| {
            distance(shape, pose, &probe, place).distance <= 0.0
        })
    }

    /// `tip` 给出最先碰到一面墙的那一点。
    fn cast(
        &self,
        (start, translation): (Bounds, Vec2),
        filter: impl Fn(Handle, &Traits) -> bool,
        test: impl Fn(&Collider, Pose) -> Option<Spot>,
        tip: impl Fn(&Wall) -> Option<Vec2>,
    ) -> Option<Hit> {
        let test = |k| self.placed(k, &filter).and_then(|it| test(it.0, it.1));
        let tree = (translation.is_finite()).then_some(&self.pipeline.broad_phase.tree)?;
        let in_tree = tree.sweep(start, translation, |k| test(k as usize));
        let lent = self.lent().filter_map(|k| Some((k as u32, test(k)?)));
        let bodies = in_tree.into_iter().chain(lent).map(|(k, spot)| Hit {
            body: Some(self.set.handle(self.set.colliders[k as usize].body)),
            point: spot.point,
            normal: spot.normal,
            fraction: spot.fraction,
        });
        let walls = self.walls().filter_map(|(wall, _)| {
            let (tip, closing) = (tip(&wall)?, -translation.dot(wall.normal));
            let height = (tip - wall.point).dot(wall.normal);
            let fraction = height.max(0.0) / closing;
            (closing > 0.0 && fraction <= 1.0).then_some(Hit {
                body: None,
                point: tip + fraction * translation - height.min(0.0) * wall.normal,
                normal: wall.normal,
                fraction,
            })
        });
        (bodies.chain(walls)).min_by(|p, q| p.fraction.total_cmp(&q.fraction))
    }

    fn gather(
        &self,
        bounds: Bounds,
        filter: impl Fn(Handle, &Traits) -> bool,
        test: impl Fn(&Convex, Pose) -> bool,
    ) -> Vec<Handle> {
        let mut found = Vec::new();
        self.for_each_near(bounds, |k| {
            let own = self.placed(k, &filter).filter(|it| test(&it.0.shape, it.1));
            found.extend(own.map(|it| self.set.handle(it.0.body)));
        });
        found.sort_unstable();
        found.dedup();
        found
    }

    /// 问树；刚借出去的刚体可能已经不在树记着的地方了，所以另外问。
    pub(crate) fn for_each_near(&self, bounds: Bounds, mut visit: impl FnMut(usize)) {
        self.pipeline.broad_phase.for_each_near(bounds, |k| {
            if !self.unchecked.contains(&self.set.colliders[k].body) {
                visit(k);
            }
        });
        self.lent().for_each(visit);
    }

    /// 刚借出去的刚体的碰撞体。带着不可能的值的不算。
    fn lent(&self) -> impl Iterator<Item = usize> {
        let possible = (self.unchecked.iter()).filter(|&&slot| self.check_slot(slot).is_ok());
        let own = possible.flat_map(|&slot| &self.pipeline.broad_phase.entry(slot).colliders);
        own.map(|&k| k as usize)
    }

    /// 第 `k` 个碰撞体此刻的样子。不想要它，或者它的刚体带着不可能的值，就是 `None`。
    fn placed(
        &self,
        k: usize,
        filter: impl Fn(Handle, &Traits) -> bool,
    ) -> Option<(&Collider, Pose)> {
        let (slot, collider) = (self.set.colliders[k].body, &self.set.colliders[k]);
        let is_possible = !self.unchecked.contains(&slot) || self.check_slot(slot).is_ok();
        let is_wanted = is_possible && filter(self.set.handle(slot), &self.set.traits[slot]);
        is_wanted.then(|| (collider, collider.pose(self.pose(slot))))
    }

    /// 刚体摆在 `poses` 时的世界。
    pub(crate) fn narrow_phase<'a>(
        &'a self,
        filter: &'a dyn Filter,
        poses: Poses<'a>,
    ) -> NarrowPhase<'a> {
        let mut geometry = self.set.geometry();
        geometry.filter = filter;
        NarrowPhase {
            geometry,
            broad_phase: &self.pipeline.broad_phase,
            bodies: &self.bodies,
            poses,
            hides_seams: true,
        }
    }

    pub(crate) fn pose(&self, slot: usize) -> Pose {
        match self.unchecked.contains(&slot) && self.check_slot(slot).is_ok() {
            true => Pose::of(&self.bodies[slot]),
            false => self.pipeline.broad_phase.entry(slot).pose,
        }
    }
}
