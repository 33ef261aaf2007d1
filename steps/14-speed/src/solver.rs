//! 一捆一捆地解接触。

use glam::Vec2;
use step08_polygons::Pose;
use step10_stacking::parts::{Mover, Softness};
use step11_joints::{BodyStates, Constraints, Joint, JointSolver, pull_rate};
use step13_continuous::{BroadPhase, Contact, ContactSolver, SequentialSolver};

use crate::bundle::Manifolds;
use crate::colouring::{Bundle, COLOURS, Colouring};
use crate::hinges::Hinges;
use crate::recycling::{cache, recycle};

/// 要拆掉本章的哪几招，默认一招也不拆。基准测试用它来看每一招值多少。
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Without {
    /// 复用没怎么动的接触。
    pub recycling: bool,
    /// 按颜色排顺序。拆掉就是第 13 步的求解器，也就没有捆。
    pub colours: bool,
    /// 一次解一捆。拆掉就照颜色的顺序，一个一个地解。
    pub lanes: bool,
}

/// 第 13 步的 [`ContactSolver`]，换上 SIMD。
#[derive(Debug, Clone, Default)]
pub struct WideSolver {
    /// 开关。
    pub without: Without,
    bundles: Colouring<Manifolds>,
    /// 进不了捆的接触。
    rest: SequentialSolver,
    /// 大网里的铰链。
    hinges: Colouring<Hinges>,
    /// 接触在上一个子步里给了每个刚体多少速度；子步走到一半时，存的是热启动之前的速度。
    given: Vec<(Vec2, f32)>,
    /// 速度的改变全都来自接触，才能照原样重放。
    can_replay: bool,
    h: f32,
}

impl WideSolver {
    /// 按颜色的顺序，每个着了色的接触的颜色和下标。
    pub fn colours(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let mut all = Vec::from_iter(self.bundles.members().map(|it| it.0));
        all.sort_unstable();
        all.into_iter()
    }

    #[inline(always)]
    fn for_each(&mut self, visit: impl FnMut(&mut Bundle<Manifolds>)) {
        if !self.without.lanes {
            self.bundles.for_each(visit);
        }
    }
}

impl ContactSolver for WideSolver {
    // ANCHOR: load
    fn load(&mut self, contacts: &[Contact], states: &BodyStates, h: f32) {
        self.h = h;
        self.given.clear();
        self.rest.load(&[], states, h);
        self.bundles.clear(states.movers.len());
        for (index, contact) in contacts.iter().enumerate() {
            let (ends, count) = (contact.ends.map(|end| end as usize), contact.points().len());
            // 滚动摩阻和传送带很少见，不值得让每一捆都为它们多算几行。
            let is_plain = count > 0 && contact.rolling == 0.0 && contact.surface_speed == 0.0;
            if (is_plain && !self.without.colours)
                && let colour @ ..COLOURS = self.bundles.paint(ends, &states.movers)
            {
                let kind = (colour, 2 * usize::from(contact.is_loaded) + count - 1);
                let (bundle, lane) = self.bundles.place(index, ends, kind, &states.movers);
                bundle.fill(lane, contact);
            } else {
                self.rest.add(index, contact, states);
            }
        }
        self.for_each(|bundle| bundle.prepare(h));
        // ANCHOR_END: load
        if self.without.lanes {
            (self.colours()).for_each(|(_, k)| self.rest.add(k, &contacts[k], states));
        }
    }

    fn store(&mut self, contacts: &mut [Contact], joints: &mut [Joint]) {
        // 一捆的接触散在各处；照接触的顺序写回，内存才是顺着走的。
        for ((_, k), rows, lane) in self.bundles.members().filter(|_| !self.without.lanes) {
            rows.store(lane, &mut contacts[k], self.h);
        }
        for ((_, k), rows, lane) in self.hinges.members() {
            rows.store(lane, &mut joints[k], self.h);
        }
        self.rest.store(contacts, joints);
    }

    #[inline]
    fn recycle(&self, contact: &mut Contact, poses: [Pose; 2]) -> bool {
        !self.without.recycling && recycle(contact, poses).is_some()
    }

    #[inline]
    fn cache(&self, contact: &mut Contact, poses: [Pose; 2]) {
        if !self.without.recycling {
            cache(contact, poses);
        }
    }

    fn takes_hinges(&self) -> bool {
        !self.without.colours && !self.without.lanes
    }

    fn load_hinges(&mut self, all: (&[Joint], &JointSolver), states: &BodyStates, at: &BroadPhase) {
        self.hinges.clear(states.movers.len());
        self.can_replay = all.1.is_empty() && self.takes_hinges();
        for index in all.1.hinges() {
            let (joint, movers) = (&all.0[index], &states.movers);
            let ends @ [a, b] = [states.index(joint.a), states.index(Some(joint.b))];
            let colour = self.hinges.paint(ends, movers);
            let (bundle, lane) = self.hinges.place(index, ends, (colour, 0), movers);
            let poses = [at.entry(joint.a).pose, at.entry(joint.b).pose];
            bundle.fill(lane, joint, poses, [movers[a].spin, movers[b].spin], self.h);
        }
    }
}

// ANCHOR: constraints
impl Constraints for WideSolver {
    fn warm_start(&mut self, movers: &mut [Mover]) {
        if !self.given.is_empty() {
            for (mover, given) in movers.iter_mut().zip(&mut self.given) {
                let (velocity, spin) = std::mem::replace(given, (mover.velocity, mover.spin));
                (mover.velocity, mover.spin) = (mover.velocity + velocity, mover.spin + spin);
            }
            return;
        } else if self.can_replay {
            (self.given).extend(movers.iter().map(|it| (it.velocity, it.spin)));
        }
        let (h, rate) = (self.h, pull_rate(self.h));
        self.hinges.for_each(|it| it.warm_start(movers, h, rate));
        self.for_each(|bundle| bundle.warm_start(movers));
        self.rest.warm_start(movers);
    }

    fn solve(&mut self, movers: &mut [Mover]) {
        let (overlap, gap) = (Softness::spring(self.h), Softness::rigid(self.h));
        self.hinges.for_each(|bundle| bundle.solve(movers, false));
        self.for_each(|bundle| bundle.solve(movers, overlap, gap));
        self.rest.solve(movers);
    }

    fn relax(&mut self, movers: &mut [Mover]) {
        self.hinges.for_each(|bundle| bundle.solve(movers, true));
        self.for_each(|bundle| bundle.relax(movers));
        self.rest.relax(movers);
        for (mover, given) in movers.iter().zip(&mut self.given) {
            *given = (mover.velocity - given.0, mover.spin - given.1);
        }
    }
}
// ANCHOR_END: constraints
