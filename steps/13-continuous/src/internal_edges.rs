//! 内部边：拼在一起的形状，有些边和角其实埋在邻居里。落在那里的接触不是真的。

use glam::Vec2;
use step02_collision_check::Wall;
use step05_broad_phase::Bounds;
use step08_polygons::{ContactPoint, Manifold, Pose, clip};
use step12_queries::{Convex, collide_wall};

use crate::collider::Collider;
use crate::narrow_phase::NarrowPhase;
use crate::shape_pair::{ShapePair, are_sharp, extent};
use crate::tolerance::{CORE, SKIN, SLIGHT};

impl NarrowPhase<'_> {
    // ANCHOR: exposed
    /// 流形要是埋在邻居里，就换成露在外面的那条边上的，或者根本不要。
    #[inline]
    pub fn exposed(
        &self,
        pair: &ShapePair,
        mut manifold: Manifold,
        margin: f32,
    ) -> Option<Manifold> {
        if let (Some(a), b, true) = (pair.collider_a(), pair.b, self.hides_seams) {
            let [on_a, on_b] = [self.surface(a, b, true), self.surface(b, a, false)];
            if on_a.only_grazes(&manifold) {
                return None;
            } else if on_a.has_neighbours() && on_a.is_buried(&manifold) {
                manifold = on_a.replacement(&manifold, margin)?;
            } else if on_b.has_neighbours() && on_b.is_buried(&manifold.swapped()) {
                manifold = on_b.replacement(&manifold, margin)?.swapped();
            }
        }
        (self.geometry.blocks(pair, manifold.normal, self.poses)).then_some(manifold)
    }
    // ANCHOR_END: exposed

    /// `probe` 不转动地沿 `way` 走，以 `manifold` 碰到了 `own`：它是不是只蹭到一条接缝。
    pub fn skims(&self, own: &Collider, probe: &Collider, manifold: &Manifold, way: Vec2) -> bool {
        let surface = self.surface(own, probe, true);
        surface.overlap(way.perp()) < SLIGHT * probe.size && surface.is_buried(manifold)
    }

    fn surface<'a>(&'a self, own: &'a Collider, other: &'a Collider, is_b: bool) -> Surface<'a> {
        Surface {
            world: self,
            own,
            other,
            size: if is_b { other.size } else { own.size },
            is_other_b: is_b,
        }
    }
}

/// `own` 的表面，被 `other` 碰着。法线都从 `own` 指向 `other`。
struct Surface<'a> {
    world: &'a NarrowPhase<'a>,
    own: &'a Collider,
    other: &'a Collider,
    /// 这一对的尺寸（m），和 `other` 是不是这一对的 B。
    size: f32,
    is_other_b: bool,
}

impl Surface<'_> {
    // ANCHOR: only_grazes
    /// 两个尖角的形状沿切线错开一点点就互不相干了。并排的可动箱子不算邻居，它们之间的缝靠这一条。
    #[inline]
    fn only_grazes(&self, manifold: &Manifold) -> bool {
        let (tangent, least) = (manifold.normal.perp(), SLIGHT * self.size);
        let is_long = matches!(manifold.points(), [p, q]
            if (q.position - p.position).dot(tangent).abs() > least);
        !is_long && are_sharp(&self.own.shape, &self.other.shape) && self.overlap(tangent) < least
    }

    /// 两个形状在 `axis` 上的投影重叠多少（m）。
    fn overlap(&self, axis: Vec2) -> f32 {
        let [(a, pose_a), (b, pose_b)] = [self.own, self.other].map(|c| self.world.placed(c));
        let origin = pose_a.position;
        let along = |axis| extent(a, pose_a, origin, axis) + extent(b, pose_b, origin, -axis);
        along(axis).min(along(-axis))
    }
    // ANCHOR_END: only_grazes

    #[inline]
    fn has_neighbours(&self) -> bool {
        let (world, body) = (self.world, self.own.body);
        world.is_fixed(body) || world.broad_phase.entry(body).colliders.len() > 1
    }

    // ANCHOR: is_buried
    /// 流形是不是整个落在被邻居埋住的地方。
    fn is_buried(&self, manifold: &Manifold) -> bool {
        let ((shape, pose), n) = (self.world.placed(self.own), manifold.normal);
        let facing = |normal: &Vec2| normal.abs_diff_eq(pose.turn_back(n), 0.1 * SKIN);
        let Some(i) = shape.normals().iter().position(facing) else {
            // 法线不属于任何一条边，碰到的就是一个角。
            let corner = pose.apply(shape.support(pose.turn_back(n))) + shape.radius() * n;
            return self.is_covered(corner, n, SLIGHT * self.size);
        };
        // 墙角里的接触总有一头露在外面，所以沿着这条边朝两头各多看一段。
        let ([start, end], along, points) = (edge(shape, pose, i), n.perp(), manifold.points());
        let length = start.distance(end);
        let place = |k: usize| (points[k].position - start).dot(along).max(0.0).min(length);
        let (p, q) = (place(0), place(points.len() - 1));
        let low = (p.min(q) - CORE * self.size).max(0.0);
        let high = (p.max(q) + CORE * self.size).min(length);
        let crack = (SLIGHT * self.size).min((high - low) / 4.0);
        let probes = [(low + high) / 2.0, low, high].map(|place| start + place * along);
        probes.iter().all(|&it| self.is_covered(it, n, crack))
    }
    // ANCHOR_END: is_buried

    // ANCHOR: is_covered
    /// 有没有一个邻居离 `point` 不到 `crack`（m），而且沿 `normal` 比 `own` 伸得更远。
    fn is_covered(&self, point: Vec2, normal: Vec2, crack: f32) -> bool {
        let (world, own, other) = (self.world, self.own, self.other);
        let filter = world.geometry.filter;
        let (shape, pose) = world.placed(own);
        let top = extent(shape, pose, point, normal) + 0.1 * SKIN * self.size;
        let mut is_covered = false;
        let around = Bounds::around_circle(point, crack);
        world.broad_phase.for_each_near(around, |k| {
            let next = &world.geometry.colliders[k];
            let is_joined =
                next.body == own.body || (world.is_fixed(own.body) && world.is_fixed(next.body));
            if !is_covered && is_joined && !std::ptr::eq(next, own) {
                let (shape, pose) = world.placed(next);
                is_covered = extent(shape, pose, point, normal) > top
                    && shape.distance_to(pose, point) <= crack
                    // 对方碰不到的形状，也就埋不住什么。
                    && filter.notices(Some(next.body), other.body)
                    && filter.blocks(next, other, normal, world.poses);
            }
        });
        // ANCHOR_END: is_covered
        // 墙是所有固定的形状的邻居。它无限长，除了沿它自己的法线，朝哪边都伸得更远。
        let mut walls = world.geometry.boundaries.iter().map(|it| it.wall);
        let covers = |wall: Wall| {
            let is_parallel = wall.normal.abs_diff_eq(normal, 0.1 * SKIN);
            !is_parallel && (point - wall.point).dot(wall.normal) <= crack
        };
        is_covered || (world.is_fixed(own.body) && walls.any(covers))
    }

    // ANCHOR: replacement
    /// 只用露在外面的边重新求流形，取陷得最浅的。
    fn replacement(&self, buried: &Manifold, margin: f32) -> Option<Manifold> {
        let ((shape, pose), other) = (self.world.placed(self.own), self.world.placed(self.other));
        let center = (self.world.poses)(self.other.body).apply(self.other.center);
        // 深得多的出路是穿过 `own` 的，除非 B 本来就被摆在了里面。A 可能很长，它的中心在哪里不说明什么。
        let is_inside = self.is_other_b && shape.distance_to(pose, center) <= SLIGHT * self.size;
        let deepest = buried.depth().max(0.0) + CORE * self.size;
        let through = |i: usize| {
            let ends = edge(shape, pose, i);
            let n = pose.rotation.rotate(shape.normals()[i]);
            let whole = collide_wall(&Wall::new(ends[0], n).ok()?, other.0, other.1, f32::MAX)?;
            if !is_inside && ((center - ends[0]).dot(n) <= 0.0 || whole.depth() < -margin) {
                return None;
            }
            // 在凹处，这条边的延长线钻到了邻居下面，不会绊住谁，就不必裁剪。
            let lowest = other.1.apply(other.0.support(other.1.turn_back(-n)));
            let foot = lowest - (lowest - ends[0]).dot(n) * n;
            let is_hollow = self.is_covered(foot, n, SLIGHT * self.size);
            let manifold = clipped(whole, ends, is_hollow, margin)?;
            let is_fair = is_inside || manifold.depth() < deepest;
            (is_fair && !self.is_buried(&manifold)).then_some(manifold)
        };
        let ways = (0..shape.normals().len()).filter_map(through);
        ways.min_by(|first, second| first.depth().total_cmp(&second.depth()))
    }
    // ANCHOR_END: replacement
}

/// 表面上第 `i` 条边的两端。
fn edge(shape: &Convex, pose: Pose, i: usize) -> [Vec2; 2] {
    let (points, outward) = (shape.points(), shape.radius() * shape.normals()[i]);
    [i, (i + 1) % points.len()].map(|k| pose.apply(points[k] + outward))
}

// ANCHOR: clipped
/// 把对着一面墙的流形剪到 `start` 和 `end` 之间。剪没了的话，`may_overhang` 就原样留着。
fn clipped(
    whole: Manifold,
    [start, end]: [Vec2; 2],
    may_overhang: bool,
    margin: f32,
) -> Option<Manifold> {
    let (n, old) = (whole.normal, whole.points());
    let ends = [0, old.len() - 1].map(|k| old[k].position - n * (old[k].depth / 2.0));
    let inside = clip(ends, start, -n.perp()).and_then(|ends| clip(ends, end, n.perp()));
    let ends = inside.or(may_overhang.then_some(ends))?;
    let point = |k: usize| {
        let id = old[k].id.map(|id| id as usize);
        ContactPoint::new(ends[k], n, (start - ends[k]).dot(n), id)
    };
    Manifold::new(n, &[point(0), point(old.len() - 1)][..old.len()], margin)
}
// ANCHOR_END: clipped
