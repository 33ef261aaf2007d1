//! 精检测：某一时刻，一对形状真正挡得住对方的流形。

use step07_rotation::Body;
use step08_polygons::{Manifold, Pose};
use step12_queries::Convex;

use crate::broad_phase::BroadPhase;
use crate::collider::Collider;
use crate::context::Geometry;
use crate::shape_pair::{Poses, ShapePair};

/// 某一时刻的世界。
#[derive(Clone, Copy)]
pub struct NarrowPhase<'a> {
    /// 形状和墙。
    pub geometry: Geometry<'a>,
    /// 粗检测。
    pub broad_phase: &'a BroadPhase,
    /// 刚体；只看它们可不可动。
    pub bodies: &'a [Body],
    /// 刚体在那一刻的位姿。
    pub poses: Poses<'a>,
    /// 是否去掉内部边上的接触。
    pub hides_seams: bool,
}

impl NarrowPhase<'_> {
    /// 缝隙不超过 `margin`（m）的点都留下。
    pub fn manifold(&self, pair: &ShapePair, margin: f32) -> Option<Manifold> {
        self.exposed(pair, pair.collide(|it| self.placed(it).1, margin)?, margin)
    }

    #[inline]
    pub(crate) fn placed<'a>(&self, collider: &'a Collider) -> (&'a Convex, Pose) {
        (&collider.shape, collider.pose((self.poses)(collider.body)))
    }

    pub(crate) fn is_fixed(&self, body: usize) -> bool {
        self.bodies.get(body).is_some_and(|it| !it.is_movable())
    }
}
