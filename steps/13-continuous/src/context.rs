//! 一步要用到的、属于调用者的东西。

use glam::Vec2;
use step07_rotation::{Body, Boundary};
use step11_joints::Joint;

use crate::collider::Collider;
use crate::shape_pair::{PairKey, Poses, ShapePair, Side};

/// 谁和谁会相碰。默认的回答都是“会”，`()` 就是这样一个过滤器。
pub trait Filter {
    /// 两个刚体理不理会对方；墙是 `None`。回答变了，要告诉粗检测。
    fn notices(&self, _a: Option<usize>, _b: usize) -> bool {
        true
    }

    /// 互相理会的两个形状碰上了，法线从 A 指向 B：A 挡不挡得住 B。
    fn blocks(&self, _a: &Collider, _b: &Collider, _normal: Vec2, _poses: Poses) -> bool {
        true
    }
}

impl Filter for () {}

/// 世界里所有能碰的东西。
#[derive(Clone, Copy)]
pub struct Geometry<'a> {
    /// 装在刚体上的形状。
    pub colliders: &'a [Collider],
    /// 墙。
    pub boundaries: &'a [Boundary],
    /// 过滤器。
    pub filter: &'a dyn Filter,
}

impl<'a> Geometry<'a> {
    /// 给碰撞体 `i` 和碰撞体（或者墙）`k` 分好角色。要属于不同的刚体，至少一方可动，而且互相理会。
    #[inline]
    pub fn key(self, i: usize, k: usize, bodies: &[Body]) -> Option<PairKey> {
        let is_movable = |it: &&Collider| bodies[it.body].is_movable();
        let thinness = |k| Some((-self.colliders.get(k).filter(is_movable)?.size, k));
        let is_b = thinness(i) > thinness(k);
        let (a, b) = if is_b { (k, i) } else { (i, k) };
        let own = self.colliders.get(b).filter(is_movable)?.body;
        let other = self.colliders.get(a).map(|a| a.body);
        (other != Some(own) && self.filter.notices(other, own)).then(|| PairKey::new(a, b))
    }

    /// 这个名字指的那一对。
    #[inline(always)]
    pub fn pair(self, key: PairKey) -> ShapePair<'a> {
        let [a, b] = key.ends();
        let wall = || Side::Wall(&self.boundaries[a - PairKey::WALL]);
        let a = self.colliders.get(a).map_or_else(wall, Side::Collider);
        let b = &self.colliders[b];
        ShapePair { a, b }
    }

    /// 见 [`Filter::blocks`]。墙总是挡得住。
    #[inline]
    pub fn blocks(self, pair: &ShapePair, normal: Vec2, poses: Poses) -> bool {
        let blocks = |a| self.filter.blocks(a, pair.b, normal, poses);
        pair.collider_a().is_none_or(blocks)
    }
}

/// 要前进的世界。
pub struct StepContext<'a> {
    /// 刚体。
    pub bodies: &'a mut [Body],
    /// 关节。
    pub joints: &'a mut [Joint],
    /// 形状和墙。
    pub geometry: Geometry<'a>,
    /// 重力加速度（m/s²）。
    pub gravity: Vec2,
}
