//! 可能相碰的一对形状。墙和碰撞体的区别到这里为止。

use glam::Vec2;
use step07_rotation::Boundary;
use step08_polygons::{Manifold, Pose};
use step12_queries::{Convex, collide, collide_wall, distance, separation};

use crate::advancement::{Gap, time_of_impact};
use crate::collider::Collider;
use crate::path::Path;
use crate::tolerance::SKIN;

/// 由刚体的下标得到它的位姿。
pub type Poses<'a> = &'a dyn Fn(usize) -> Pose;

/// 一对形状的名字：两个下标拼成的一个数。
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PairKey(u64);

impl PairKey {
    /// 墙的下标从这里算起。
    pub(crate) const WALL: usize = 1 << 31;

    /// 两个碰撞体，不分先后。
    #[inline]
    pub fn new(i: usize, k: usize) -> Self {
        Self((i.min(k) as u64) << 32 | i.max(k) as u64)
    }

    /// 一个碰撞体和一面墙。
    pub fn with_wall(collider: usize, wall: usize) -> Self {
        Self::new(collider, Self::WALL + wall)
    }

    /// 小的在前，所以第一个总是碰撞体。
    #[inline]
    pub fn ends(self) -> (usize, usize) {
        ((self.0 >> 32) as usize, self.0 as u32 as usize)
    }
}

/// 相碰的一方。
#[derive(Debug, Clone, Copy)]
pub enum Side<'a> {
    /// 一面墙。
    Wall(&'a Boundary),
    /// 一个碰撞体。
    Collider(&'a Collider),
}

/// B 总是可动的；两个都可动时，B 是较薄的那个。这一对的尺寸就是 B 的尺寸。
#[derive(Debug, Clone, Copy)]
pub struct ShapePair<'a> {
    /// A。
    pub a: Side<'a>,
    /// B。
    pub b: &'a Collider,
}

impl<'a> ShapePair<'a> {
    /// A，如果它不是墙。
    #[inline]
    pub fn collider_a(&self) -> Option<&'a Collider> {
        match self.a {
            Side::Wall(_) => None,
            Side::Collider(a) => Some(a),
        }
    }

    /// 双方的刚体；墙没有。
    #[inline]
    pub fn bodies(&self) -> [Option<usize>; 2] {
        [self.collider_a().map(|a| a.body), Some(self.b.body)]
    }

    /// 两个刚体摆在 `poses` 时的流形。
    #[inline]
    pub fn collide(&self, [pose_a, pose_b]: [Pose; 2], margin: f32) -> Option<Manifold> {
        let (b, pose_b) = (&self.b.shape, self.b.pose(pose_b));
        match self.a {
            Side::Wall(a) => collide_wall(&a.wall, b, pose_b, margin),
            Side::Collider(a) => collide(&a.shape, a.pose(pose_a), b, pose_b, margin),
        }
    }

    /// `time` 时的缝隙（m）。尖角的形状只沿分离轴量：角对着角时会偏窄，却比 GJK 便宜得多。
    #[inline]
    pub fn gap(&self, [path_a, path_b]: [Path; 2], time: f32) -> Gap {
        let (b, pose_b) = (&self.b.shape, self.b.pose_along(path_b, time));
        let (width, normal) = match self.a {
            Side::Wall(Boundary { wall, .. }) => {
                (-extent(b, pose_b, wall.point, -wall.normal), wall.normal)
            }
            Side::Collider(a) if are_sharp(&a.shape, b) => {
                separation(&a.shape, a.pose_along(path_a, time), b, pose_b)
            }
            Side::Collider(a) => {
                let nearest = distance(&a.shape, a.pose_along(path_a, time), b, pose_b);
                (nearest.distance, nearest.normal)
            }
        };
        Gap { width, normal }
    }

    // ANCHOR: approach
    /// B 相对于 A 的速度，和转动能让两个表面靠近得多快（m/s）。
    #[inline]
    fn approach(&self, [path_a, path_b]: [Path; 2]) -> (Vec2, f32) {
        let reach_a = self.collider_a().map_or(0.0, |a| a.reach);
        let swing = path_a.spin.abs() * reach_a + path_b.spin.abs() * self.b.reach;
        (path_b.velocity - path_a.velocity, swing)
    }

    /// 双方各沿 `paths` 走，在 `until` 以前第一次碰到的时刻（s）。
    pub fn time_of_impact(&self, paths: [Path; 2], until: f32) -> Option<f32> {
        let span = (paths[0].since.max(paths[1].since), until);
        if !self.may_touch(paths, span) {
            return None;
        }
        let ((velocity, swing), size) = (self.approach(paths), self.b.size);
        let gap_at = |time| {
            let gap = self.gap(paths, time);
            let width = gap.width / size;
            Gap { width, ..gap }
        };
        time_of_impact(gap_at, velocity / size, swing / size, span)
    }
    // ANCHOR_END: approach

    /// 两个表面相对运动的速率（m/s）不会超过它。
    #[inline]
    pub fn relative_speed(&self, paths: [Path; 2]) -> f32 {
        let (velocity, swing) = self.approach(paths);
        velocity.length() + swing
    }

    /// 把双方看作绕着质心的两个圆，从 `from` 到 `until` 它们碰不碰得到：第 2 章的扫掠检测。
    #[inline]
    pub fn may_touch(&self, [path_a, path_b]: [Path; 2], (from, until): (f32, f32)) -> bool {
        let (Side::Collider(a), b) = (self.a, self.b) else {
            return true;
        };
        let offset = path_b.from(from).position - path_a.from(from).position;
        let shift = (path_b.velocity - path_a.velocity) * (until - from);
        // 相对静止时是 0/0，`max` 会把 NaN 换成 0。
        let share = (-offset.dot(shift) / shift.dot(shift)).max(0.0);
        let radii = a.reach + a.shape.radius() + b.reach + b.shape.radius() + SKIN * b.size;
        (offset + share.min(1.0) * shift).length_squared() <= radii * radii
    }
}

/// 双方都是尖角的，又不都是线段。这时分离轴量出的间隔是正是负，与真的距离一致。
#[inline]
pub(crate) fn are_sharp(a: &Convex, b: &Convex) -> bool {
    a.radius() + b.radius() == 0.0 && a.points().len() + b.points().len() > 4
}

/// 从 `origin` 沿 `axis` 量，形状最远伸到哪里（m）。
#[inline]
pub(crate) fn extent(shape: &Convex, pose: Pose, origin: Vec2, axis: Vec2) -> f32 {
    let local_axis = pose.turn_back(axis);
    (pose.position - origin).dot(axis) + shape.support(local_axis).dot(local_axis) + shape.radius()
}
