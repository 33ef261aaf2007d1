//! 可能相碰的一对形状。墙和碰撞体的区别到这里为止。

use std::hint::select_unpredictable;

use glam::Vec2;
use step07_rotation::Boundary;
use step08_polygons::{Manifold, Pose};
use step12_queries::{Convex, collide, collide_wall, separation};

use crate::advancement::{Gap, time_of_impact};
use crate::collider::Collider;
use crate::path::Path;
use crate::tolerance::SKIN;

/// 由刚体的下标得到它的位姿。
pub type Poses<'a> = &'a dyn Fn(usize) -> Pose;

/// 一对形状的名字：较小的下标，较大的下标，和 A 是不是较大的那个，拼成一个数。
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PairKey(u64);

impl PairKey {
    /// 墙的下标从这里算起。
    pub const WALL: usize = 1 << 30;

    /// A 是碰撞体（或者墙）`a`，B 是碰撞体 `b`。
    #[inline]
    pub fn new(a: usize, b: usize) -> Self {
        Self((a.min(b) as u64) << 32 | (a.max(b) as u64) << 1 | u64::from(a > b))
    }

    /// A 和 B。
    #[inline]
    pub fn ends(self) -> [usize; 2] {
        let (low, high) = ((self.0 >> 32) as usize, (self.0 as u32 >> 1) as usize);
        select_unpredictable(self.0 & 1 == 0, [low, high], [high, low])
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

    /// 两个形状各摆在 `place` 给出的位姿时的流形。
    #[inline]
    pub fn collide(&self, place: impl Fn(&Collider) -> Pose, margin: f32) -> Option<Manifold> {
        let (b, pose_b) = (&self.b.shape, place(self.b));
        match self.a {
            Side::Wall(a) => collide_wall(&a.wall, b, pose_b, margin),
            Side::Collider(a) => collide(&a.shape, place(a), b, pose_b, margin),
        }
    }

    /// `time` 时的缝隙（m）。尖角的形状只沿分离轴量：角对着角时会偏窄，却便宜得多。
    #[inline]
    pub fn gap(&self, paths: [Path; 2], time: f32) -> Gap {
        let place = |it: &Collider| it.pose_along(paths[usize::from(it.body == self.b.body)], time);
        let (width, normal) = match self.a {
            Side::Collider(a) if are_sharp(&a.shape, &self.b.shape) => {
                separation(&a.shape, place(a), &self.b.shape, place(self.b))
            }
            _ => (self.collide(place, f32::MAX))
                .map_or((f32::MAX, Vec2::X), |it| (-it.depth(), it.normal)),
        };
        Gap { width, normal }
    }

    // ANCHOR: approach
    /// B 相对于 A 的速度，和转动能让两个表面靠近得多快（m/s）。
    #[inline]
    pub fn approach(&self, [path_a, path_b]: [Path; 2]) -> (Vec2, f32) {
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
        let ((velocity, swing), gap_at) = (self.approach(paths), |time| self.gap(paths, time));
        time_of_impact(gap_at, velocity, swing, span, 0.5 * SKIN * self.b.size)
    }
    // ANCHOR_END: approach

    /// 把双方看作绕着质心的两个圆，从 `from` 到 `until` 它们碰不碰得到：第 2 章的扫掠检测。
    #[inline]
    fn may_touch(&self, [path_a, path_b]: [Path; 2], (from, until): (f32, f32)) -> bool {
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
