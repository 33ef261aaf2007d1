//! 看：贴着的一对用此刻的流形，还隔着缝的就往前看，用碰上那一刻的流形。

use std::mem::take;

use glam::Vec2;
use step08_polygons::{ContactPoint, Manifold};

use crate::broad_phase::{Edit, merge};
use crate::contact::Contact;
use crate::contact_solver::ContactSolver;
use crate::context::StepContext;
use crate::narrow_phase::NarrowPhase;
use crate::path::Path;
use crate::pipeline::Pipeline;
use crate::shape_pair::{PairKey, ShapePair};
use crate::tolerance::{CORE, SKIN, SLIGHT};

/// 平常的载荷就能把软接触压到这么深（m），与尺寸无关。
const SAG: f32 = 0.005;

impl<S: ContactSolver> Pipeline<S> {
    /// 找出预测的路上的接触。
    pub fn look(&mut self, world: &StepContext) {
        let (mut contacts, mut fresh) = (take(&mut self.contacts), take(&mut self.incoming));
        merge(&mut contacts, &mut fresh, |it| it.key);
        let mut is_moving = false;
        let now = NarrowPhase {
            geometry: world.geometry,
            broad_phase: &self.broad_phase,
            bodies: world.bodies,
            poses: &|body| self.broad_phase.entry(body).pose,
            hides_seams: !self.without.internal_edges,
        };
        // 两张表都排好了序，像第 10 步那样并排走一遍。老的接触就地更新。
        let mut keys = self.broad_phase.pairs.iter().copied().peekable();
        contacts.retain_mut(|old| {
            while let Some(key) = keys.next_if(|&key| key < old.key) {
                fresh.extend(self.find(&now, key, None));
            }
            let renew = |old: &mut Contact| self.find(&now, old.key, Some(old)).map(|it| *old = it);
            let is_kept =
                keys.next_if_eq(&old.key).is_some() && (self.recycle(old) || renew(old).is_some());
            is_moving |= is_kept && old.travel > SKIN;
            is_kept
        });
        fresh.extend(keys.filter_map(|key| self.find(&now, key, None)));
        self.is_moving = is_moving || fresh.iter().any(|it| it.travel > SKIN);
        merge(&mut contacts, &mut fresh, |it| it.key);
        (self.contacts, self.incoming) = (contacts, fresh);
    }

    /// 第 14 步的办法：不做精检测，就把 `contact` 更新到此刻。走得快的，和隔着缝又在动的，都得重新看。
    #[inline]
    fn recycle(&self, contact: &mut Contact) -> bool {
        let [a, b] = self.broad_phase.both(contact.bodies());
        contact.attach(&self.states, a.speed_against(b) * self.horizon());
        (a.edit.max(b.edit) == Edit::None && contact.travel < CORE)
            && self.solver.recycle(contact, [a.pose, b.pose])
            && (contact.travel < SLIGHT || contact.depth() > -SKIN * contact.size)
    }

    /// 这一对接下来的接触，带着上一次的记忆 `old`。
    #[inline(always)]
    fn find(&self, now: &NarrowPhase, key: PairKey, old: Option<&Contact>) -> Option<Contact> {
        let pair = now.geometry.pair(key);
        let [a, b] = self.broad_phase.both(pair.bodies());
        let paths = [a.path, b.path];
        let (time, manifold) = self.look_ahead(now, &pair, paths)?;
        // ANCHOR: wind_back
        let centers = [a.path.from(time).position, b.path.from(time).position];
        let mut contact = Contact::new((key, &pair), &manifold, centers, now.bodies);
        contact.time = time;
        for point in contact.points_mut().iter_mut().filter(|_| time > 0.0) {
            let closing = closing(point.anchors, manifold.normal, paths);
            point.depth = (point.depth - closing * time).min(0.0);
        }
        // ANCHOR_END: wind_back
        // ANCHOR: allowance
        let edit = a.edit.max(b.edit);
        if let Some(old) = old.filter(|_| edit < Edit::Replaced) {
            contact.inherit(old);
        }
        // 程序刚摆出来的重叠先不追究。已经托着东西的接触不算：那份深度是压出来的。
        if edit >= Edit::Placed && !contact.is_loaded && !self.without.easing {
            contact.allowance = (contact.depth() - SAG.min(SLIGHT * contact.size)).max(0.0);
        }
        // ANCHOR_END: allowance
        contact.attach(&self.states, a.speed_against(b) * self.horizon());
        self.solver.cache(&mut contact, [a.pose, b.pose]);
        Some(contact)
    }

    // ANCHOR: look
    /// 该用哪一刻（s）的流形，和那个流形。
    fn look_ahead(
        &self,
        now: &NarrowPhase,
        pair: &ShapePair,
        paths: [Path; 2],
    ) -> Option<(f32, Manifold)> {
        let (size, horizon, [a, b]) = (pair.b.size, self.horizon(), paths);
        let (velocity, swing) = pair.approach(paths);
        let travel = (velocity.length() + swing) * horizon;
        // 一个点碰上以后，转动还可能把另一个点带下来，所以那个点也得留着。
        let turn = ((b.spin - a.spin).abs() * horizon).min(1.0);
        let mut margin = CORE * size + turn * 2.0 * pair.b.reach;
        if self.without.look_ahead {
            margin += travel;
        }
        let nearest = pair.collide(|it| now.placed(it).1, margin);
        let present = nearest.and_then(|it| now.exposed(pair, it, margin));
        let touches = present.is_some_and(|it| it.depth() > -SKIN * size);
        if touches || travel < SLIGHT * size || self.without.look_ahead {
            return Some((0.0, present?));
        }
        // 不挡这条路的接触，碰不到也留着，万一被别的东西推了过去。
        let is_clear = |it: &ContactPoint, normal: Vec2| {
            let anchors = [it.position - a.position, it.position - b.position];
            it.depth + closing(anchors, normal, paths) * horizon < -SKIN * size
        };
        let clear = present.filter(|all| all.points().iter().all(|it| is_clear(it, all.normal)));
        // 流形以外的点都隔着余量，走不出余量就碰不到。
        let stays = |it: Manifold| (swing - velocity.dot(it.normal)) * horizon < CORE * size;
        let misses = nearest.map_or(travel < margin, |it| clear.is_some() && stays(it));
        if !misses && let Some(time) = pair.time_of_impact(paths, horizon) {
            let poses = &|body| match self.broad_phase.entry(body) {
                entry if !entry.is_awake => entry.pose,
                entry => entry.path.pose(time),
            };
            // 撞上以后还会转得更快，所以余量再放宽。
            let manifold = NarrowPhase { poses, ..*now }.manifold(pair, margin + travel);
            return Some((time, manifold?));
        }
        Some((0.0, clear?))
    }
    // ANCHOR_END: look
}

/// 沿 `paths` 走，两个锚点沿法线靠近的速率（m/s）。
#[inline]
fn closing([r_a, r_b]: [Vec2; 2], normal: Vec2, [a, b]: [Path; 2]) -> f32 {
    (a.velocity + a.spin * r_a.perp() - b.velocity - b.spin * r_b.perp()).dot(normal)
}
