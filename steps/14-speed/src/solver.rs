//! 一捆一捆地解接触。

use step08_polygons::Pose;
use step10_stacking::parts::{Mover, Softness};
use step11_joints::{BodyStates, Constraints, Joint, JointSolver, pull_rate};
use step13_continuous::{BroadPhase, Contact, ContactSolver, SequentialSolver};

use crate::bundle::ContactBundle;
use crate::colouring::Colouring;
use crate::hinges::HingeBundle;
use crate::recycling::{cache, recycle};

/// 本章的每一招一个开关，默认全部打开。基准测试把它们关掉，看每一招值多少。
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Switches {
    /// 复用没怎么动的接触。
    pub recycle: bool,
    /// 按颜色排顺序。关掉就是第 13 步的求解器，也就没有捆。
    pub colour: bool,
    /// 一次解一捆。关掉就照颜色的顺序，一个一个地解。
    pub wide: bool,
}

impl Default for Switches {
    fn default() -> Self {
        Self {
            recycle: true,
            colour: true,
            wide: true,
        }
    }
}

/// 第 13 步的 [`ContactSolver`]，换上 SIMD。
#[derive(Debug, Clone, Default)]
pub struct WideSolver {
    /// 开关。
    pub switches: Switches,
    /// 省掉了几次精检测。只增不减，由看的人清零。
    pub recycled: usize,
    bundles: Colouring<ContactBundle>,
    /// 进不了捆的接触。
    rest: SequentialSolver,
    /// 大网里的铰链。颜色不够用的，各占一捆。
    hinges: Colouring<HingeBundle>,
    lone_hinges: Vec<HingeBundle>,
    h: f32,
}

impl WideSolver {
    /// 按求解的顺序，每个着了色的接触的颜色和下标。
    pub fn colours(&self) -> impl Iterator<Item = (usize, usize)> {
        let bundles = self.bundles.iter();
        bundles.flat_map(|(colour, bundle)| bundle.sources().map(move |index| (colour, index)))
    }

    #[inline(always)]
    fn for_each(&mut self, visit: impl FnMut(&mut ContactBundle)) {
        if self.switches.wide {
            self.bundles.for_each(visit);
        }
    }

    #[inline(always)]
    fn for_each_hinge(&mut self, mut visit: impl FnMut(&mut HingeBundle)) {
        self.hinges.for_each(&mut visit);
        self.lone_hinges.iter_mut().for_each(visit);
    }
}

impl ContactSolver for WideSolver {
    // ANCHOR: load
    fn load(&mut self, contacts: &[Contact], states: &BodyStates, h: f32) {
        self.h = h;
        self.rest.load(&[], states, h);
        self.bundles.clear(states.movers.len());
        let vacant = || ContactBundle::vacant(states.ground());
        for (index, contact) in contacts.iter().enumerate() {
            let (ends, count) = (contact.ends(states), contact.points().len());
            // 滚动摩阻和传送带很少见，不值得让每一捆都为它们多算几行。
            let is_plain = count > 0 && contact.rolling == 0.0 && contact.surface_speed == 0.0;
            if (is_plain && self.switches.colour)
                && let Some(colour) = self.bundles.paint(ends, &states.movers)
            {
                let kind = 2 * usize::from(contact.is_loaded) + count - 1;
                let (bundle, lane) = self.bundles.place(colour, kind, vacant);
                bundle.fill(lane, (index, contact), ends);
            } else {
                self.rest.add(index, contact, states);
            }
        }
        self.for_each(|bundle| bundle.prepare(&states.movers, h));
        // ANCHOR_END: load
        if !self.switches.wide {
            for index in self.bundles.iter().flat_map(|it| it.1.sources()) {
                self.rest.add(index, &contacts[index], states);
            }
        }
    }

    fn store(&self, contacts: &mut [Contact]) {
        for (_, bundle) in self.bundles.iter().filter(|_| self.switches.wide) {
            bundle.store(contacts, self.h);
        }
        self.rest.store(contacts);
    }

    #[inline]
    fn recycle(&mut self, contact: &mut Contact, poses: [Pose; 2]) -> bool {
        let is_recycled = self.switches.recycle && recycle(contact, poses).is_some();
        self.recycled += usize::from(is_recycled);
        is_recycled
    }

    #[inline]
    fn cache(&self, contact: &mut Contact, poses: [Pose; 2]) {
        if self.switches.recycle {
            cache(contact, poses);
        }
    }

    fn takes_hinges(&self) -> bool {
        self.switches.colour && self.switches.wide
    }

    fn load_hinges(&mut self, all: (&[Joint], &JointSolver), states: &BodyStates, at: &BroadPhase) {
        let ((joints, solver), h) = (all, self.h);
        let vacant = || HingeBundle::vacant(states.ground());
        self.hinges.clear(states.movers.len());
        self.lone_hinges.clear();
        for index in solver.hinges() {
            let joint = &joints[index];
            let ends = [joint.a, Some(joint.b)].map(|it| (states.index(it), at.entry(it).pose));
            if let Some(colour) = self.hinges.paint([ends[0].0, ends[1].0], &states.movers) {
                let (bundle, lane) = self.hinges.place(colour, 0, vacant);
                bundle.fill(lane, index, joint, ends);
            } else {
                let mut bundle = vacant();
                bundle.fill(0, index, joint, ends);
                self.lone_hinges.push(bundle);
            }
        }
        self.for_each_hinge(|bundle| bundle.weigh(&states.movers, h));
    }

    fn store_hinges(&self, joints: &mut [Joint]) {
        for bundle in self.hinges.iter().map(|it| it.1).chain(&self.lone_hinges) {
            bundle.store(joints, self.h);
        }
    }
}

// ANCHOR: constraints
impl Constraints for WideSolver {
    fn warm_start(&mut self, movers: &mut [Mover]) {
        let (h, rate) = (self.h, pull_rate(self.h));
        self.for_each_hinge(|bundle| bundle.warm_start(movers, h, rate));
        self.for_each(|bundle| bundle.warm_start(movers));
        self.rest.warm_start(movers);
    }

    fn solve(&mut self, movers: &mut [Mover]) {
        let (overlap, gap) = (Softness::spring(self.h), Softness::rigid(self.h));
        self.for_each_hinge(|bundle| bundle.solve(movers, false));
        self.for_each(|bundle| bundle.solve(movers, overlap, gap));
        self.rest.solve(movers);
    }

    fn relax(&mut self, movers: &mut [Mover]) {
        self.for_each_hinge(|bundle| bundle.solve(movers, true));
        self.for_each(|bundle| bundle.relax(movers));
        self.rest.relax(movers);
    }
}
// ANCHOR_END: constraints
