//! 精检测：贴着的一对用此刻的流形，还隔着缝的就往前看，用碰上那一刻的流形。

use glam::Vec2;
use step07_rotation::Body;

use crate::broad_phase::{BroadPhase, Edit};
use crate::contact::Contact;
use crate::context::Geometry;
use crate::internal_edges::Survey;
use crate::path::Path;
use crate::rungs::Rungs;
use crate::shape_pair::{PairKey, ShapePair};
use crate::tolerance::{CORE, SKIN, SLIGHT};

/// 找接触要看的东西。
#[derive(Clone, Copy)]
pub(crate) struct NarrowPhase<'a> {
    /// 形状和墙。
    pub geometry: Geometry<'a>,
    /// 每个刚体在哪里，要去哪里。
    pub broad_phase: &'a BroadPhase,
    /// 刚体。
    pub bodies: &'a [Body],
    /// 开关。
    pub rungs: Rungs,
    /// 往前看多久（s）。
    pub horizon: f32,
}

impl NarrowPhase<'_> {
    /// 这一对接下来的接触，带着上一次的记忆 `old`。
    #[inline]
    pub fn find(&self, key: PairKey, old: Option<&Contact>) -> Option<Contact> {
        let pair = self.geometry.pair(key, self.bodies);
        let [a, b] = pair.bodies();
        let entries = [self.broad_phase.entry(a), self.broad_phase.entry(b)];
        let mut contact = self.look((key, &pair), [entries[0].path, entries[1].path])?;
        // ANCHOR: allowance
        let edit = entries[0].edit.max(entries[1].edit);
        if let Some(old) = old.filter(|_| edit < Edit::Replaced) {
            contact.inherit(old);
        }
        // 程序刚摆出来的重叠先不追究。已经托着东西的接触不算：那份深度是压出来的。
        if edit >= Edit::Placed && !contact.is_loaded && self.rungs.easing {
            contact.allowance = contact.depth().max(0.0);
        }
        // ANCHOR_END: allowance
        Some(contact)
    }

    // ANCHOR: look
    #[inline]
    fn look(&self, (key, pair): (PairKey, &ShapePair), paths: [Path; 2]) -> Option<Contact> {
        let (size, horizon) = (pair.b.size, self.horizon);
        let travel = pair.relative_speed(paths) * horizon;
        // 一个点碰上以后，转动还可能把另一个点带下来，所以那个点也得留着。
        let turn = ((paths[1].spin - paths[0].spin).abs() * horizon).min(1.0);
        let mut margin = CORE * size + turn * 2.0 * pair.b.reach;
        if !self.rungs.look_ahead {
            margin += travel;
        }
        let present = self.contact_at((key, pair), paths, 0.0, margin);
        let touches = present.is_some_and(|it| it.depth() > -SKIN * size);
        if touches || travel < SLIGHT * size || !self.rungs.look_ahead {
            return present;
        }
        match pair.time_of_impact(paths, horizon) {
            // 撞上以后还会转得更快，所以余量再放宽。
            Some(time) => self.contact_at((key, pair), paths, time, margin + travel),
            // 碰不到。此刻的接触要是不挡这条路，就留着它，万一被别的东西推了过去。
            None => present.filter(|it| depth_after(it, paths, horizon) < -SKIN * size),
        }
    }
    // ANCHOR_END: look

    // ANCHOR: contact_at
    /// `time` 时的流形，深度倒推回此刻。
    #[inline(always)]
    fn contact_at(
        &self,
        (key, pair): (PairKey, &ShapePair),
        paths: [Path; 2],
        time: f32,
        margin: f32,
    ) -> Option<Contact> {
        let poses = |body: usize| match self.broad_phase.entry(body) {
            entry if time == 0.0 || !entry.is_awake => entry.pose,
            entry => entry.path.pose(time),
        };
        let survey = Survey {
            geometry: self.geometry,
            broad_phase: self.broad_phase,
            bodies: self.bodies,
            poses: &poses,
        };
        let manifold = survey.manifold(pair, margin, self.rungs.internal_edges)?;
        let centers = [paths[0].from(time).position, paths[1].from(time).position];
        let is_loose = pair.bodies()[0].is_some_and(|a| self.bodies[a].is_movable());
        let mut contact = Contact::new((key, pair), &manifold, centers, is_loose);
        if time > 0.0 {
            contact.time = time;
            for point in contact.points_mut() {
                let closing = closing(point.anchors, manifold.normal, paths);
                point.depth = (point.depth - closing * time).min(0.0);
            }
        }
        Some(contact)
    }
    // ANCHOR_END: contact_at
}

/// 沿 `paths` 走，两个锚点沿法线靠近的速率（m/s）。
#[inline]
fn closing([r_a, r_b]: [Vec2; 2], normal: Vec2, [a, b]: [Path; 2]) -> f32 {
    (a.velocity_at(r_a) - b.velocity_at(r_b)).dot(normal)
}

/// 照接触的切线算，沿 `paths` 走 `seconds` 秒以后最深有多深（m）。
#[inline]
fn depth_after(contact: &Contact, paths: [Path; 2], seconds: f32) -> f32 {
    let each = contact.points().iter();
    let depths = each.map(|it| it.depth + closing(it.anchors, contact.normal, paths) * seconds);
    depths.fold(f32::NEG_INFINITY, f32::max)
}

// ANCHOR: ease
/// 宽限每秒按这个比率（1/s）缩小。
const EASING: f32 = 2.5;
/// 每秒至多收回这么多个尺寸，摆进墙里很深的刚体才不会像炮弹一样射出来。
const FASTEST_EASING: f32 = 20.0;

/// 过了 `seconds` 秒，收回一点宽限。已经分开了的那一份也不再留着。
#[inline]
pub(crate) fn ease(contact: &mut Contact, seconds: f32) {
    if contact.allowance > 0.0 {
        let owed = contact.allowance.min(contact.depth());
        let least = owed - FASTEST_EASING * contact.size * seconds;
        let left = least.max(owed / (1.0 + EASING * seconds));
        contact.allowance = if left > 0.1 * SKIN * contact.size {
            left
        } else {
            0.0
        };
    }
}
// ANCHOR_END: ease
