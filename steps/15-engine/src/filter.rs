//! 谁和谁会相碰：层、组、关节、传感器和单向平台。

use glam::Vec2;
use step12_queries::distance;
use step13_continuous::{CORE, Collider, Filter, Geometry, Poses, SLIGHT};

use crate::body_set::BodySet;

// ANCHOR: filter
impl Filter for BodySet {
    fn notices(&self, a: Option<usize>, b: usize) -> bool {
        let q = &self.traits[b];
        let Some((a, p)) = a.map(|a| (a, &self.traits[a])) else {
            return !q.is_sensor;
        };
        (p.layers & q.mask != 0 && q.layers & p.mask != 0)
            && (p.group == 0 || p.group != q.group)
            && !(p.is_sensor && q.is_sensor)
            && !self.are_joined(a, b)
    }

    fn blocks(&self, a: &Collider, b: &Collider, normal: Vec2, poses: Poses) -> bool {
        let stops = |own: &Collider, other: &Collider, normal| {
            let traits = &self.traits[own.body];
            !traits.is_sensor && (!traits.is_one_way || self.holds_up(own, other, normal, poses))
        };
        self.porous_count == 0 || (stops(a, b, normal) && stops(b, a, -normal))
    }
}
// ANCHOR_END: filter

impl BodySet {
    pub fn geometry(&self) -> Geometry<'_> {
        Geometry {
            colliders: &self.colliders,
            boundaries: &self.boundaries,
            filter: self,
        }
    }

    // ANCHOR: one_way
    /// 单向的 `platform` 沿 `normal` 托不托 `visitor`：法线得朝上，而且它的整个刚体都已经上来了。
    fn holds_up(
        &self,
        platform: &Collider,
        visitor: &Collider,
        normal: Vec2,
        poses: Poses,
    ) -> bool {
        let (frame, there) = (poses(platform.body), poses(visitor.body));
        let (up, pose) = (frame.rotation.perp(), platform.pose(frame));
        let is_passing = |part: &Collider| {
            let gap = distance(&platform.shape, pose, &part.shape, part.pose(there));
            // 还嵌在平台里，或者正对着它的底面。垂在平台外面的不算。
            let is_face = |face: &Vec2| face.abs_diff_eq(pose.turn_back(gap.normal), SLIGHT);
            let is_below =
                gap.normal.dot(up) < -SLIGHT && platform.shape.normals().iter().any(is_face);
            gap.distance < -CORE * part.size || is_below
        };
        normal.dot(up) > SLIGHT && !self.colliders_of(visitor.body).any(is_passing)
    }
    // ANCHOR_END: one_way
}
