//! 所有的关节：分成机构，插进子步里。

use step07_rotation::Body;
use step10_stacking::parts::Mover;

use crate::jacobian::yields;
use crate::joint::Joint;
use crate::kind::{Freedom, Kind};
use crate::mechanism::{Link, Mechanism};
use crate::row::{Substep, pull_rate};
use crate::states::BodyStates;
use crate::substeps::Constraints;
use crate::union_find::UnionFind;

/// 要拆掉本章的哪几项改进，默认一项也不拆。场景用它来看每一项治的是什么病。
#[derive(Debug, Clone, Copy, Default)]
pub struct Without {
    /// 把已经漂开的锚点拉回来。
    pub drift_cure: bool,
    /// 沿着弦走，而不是沿着切线。
    pub chord: bool,
    /// 悬空的机构在一步的两头各受半个子步的力。
    pub half_kicks: bool,
    /// 一个机构一起解，而不是一行一行地迭代。
    pub direct: bool,
    /// 撞击的冲量传过关节。
    pub transmit: bool,
}

/// 关节的求解器。依次是 [`load`](Self::load)、撞击、[`begin`](Self::begin)、
/// [`run_substeps`](crate::run_substeps) 和 [`store`](Self::store)。留着它，消元的顺序就不必每一步重排。
#[derive(Debug, Clone, Default)]
pub struct JointSolver {
    /// 开关。要在第一步以前设好。
    pub without: Without,
    /// 用迭代法的机构里，什么也没装的铰链不在这里解，留给别人，见 [`hinges`](Self::hinges)。
    pub leaves_hinges: bool,
    /// 每个关节一项。它不变，机构就不变。
    links: Vec<Link>,
    pub(crate) mechanisms: Vec<Mechanism>,
    /// [`BodyStates`] 的每一项受了撞击，冲量传遍哪个机构。
    mechanism_of: Vec<Option<u32>>,
}

impl JointSolver {
    /// 把 `awake` 这些关节抄成求解用的样子，不改变速度。每一个都要有一端醒着而且可动。不检查输入。
    pub fn load(
        &mut self,
        (joints, awake): (&[Joint], impl Iterator<Item = usize> + Clone),
        bodies: &[Body],
        states: &mut BodyStates,
        h: f32,
    ) {
        let is_movable = |&body: &usize| yields(&states.movers[states.index(Some(body))]);
        let links = awake.map(|joint| Link {
            joint,
            ends: [joints[joint].a, Some(joints[joint].b)].map(|end| end.filter(is_movable)),
            may_leave: self.leaves_hinges
                && matches!(joints[joint].kind, Kind::Hinge(Freedom::FREE)),
        });
        if !links.clone().eq(self.links.iter().copied()) {
            self.links = links.collect();
            self.regroup(states);
        }
        let substep = Substep {
            h,
            span: h,
            rate: f32::from(!self.without.drift_cure) * pull_rate(h),
            chord: !self.without.chord,
            is_relaxing: false,
        };
        self.mechanism_of.clear();
        self.mechanism_of.resize(states.movers.len(), None);
        for (number, mechanism) in (0..).zip(&mut self.mechanisms) {
            mechanism.load(joints, bodies, states, substep);
            // 迭代法解的机构是软的，一瞬间里传不了什么。
            let transmits = !self.without.transmit && mechanism.direct.is_some();
            for &member in &mechanism.members {
                states.flying[member] = false;
                self.mechanism_of[member] = transmits.then_some(number);
            }
        }
    }

    /// 把关节分成机构。
    fn regroup(&mut self, states: &BodyStates) {
        let mut sets = UnionFind::default();
        sets.reset(states.ground());
        let ends = |it: &Link| [0, 1].map(|k| states.index(it.ends[k].or(it.ends[1 - k])));
        self.links.iter().for_each(|link| sets.union(ends(link)));
        let mut all = Vec::from_iter(self.links.iter().map(|it| (sets.find(ends(it)[0]), *it)));
        all.sort_by_key(|it| it.0);
        let groups = all.chunk_by(|p, q| p.0 == q.0);
        let groups = groups.map(|group| Vec::from_iter(group.iter().map(|it| it.1)));
        self.mechanisms =
            Vec::from_iter(groups.map(|it| Mechanism::new(&it, !self.without.direct)));
    }

    /// 一个关节也没有。
    pub fn is_empty(&self) -> bool {
        self.links.is_empty()
    }

    /// 留给别人的铰链各是几号关节。
    pub fn hinges(&self) -> impl Iterator<Item = usize> {
        self.mechanisms.iter().flat_map(|it| &it.hinges).copied()
    }

    /// 撞在第 `state` 项刚体上的冲量会传遍哪个机构。没有关节的刚体和固定的刚体是 `None`。
    #[inline]
    pub fn mechanism_of(&self, state: usize) -> Option<usize> {
        self.mechanism_of[state].map(|number| number as usize)
    }

    /// 这个机构里转得最快的刚体，装填时转得多快（rad/s）。
    #[inline]
    pub fn fastest_spin(&self, state: usize) -> Option<f32> {
        self.mechanism_of(state)
            .map(|it| self.mechanisms[it].fastest_spin)
    }

    // ANCHOR: half_kicks
    /// 第一个子步会给一整份力，先扣掉半份。
    pub fn begin(&mut self, states: &mut BodyStates) {
        if !self.without.half_kicks {
            for mechanism in &mut self.mechanisms {
                mechanism.half_kick(states, -0.5 * mechanism.substep.h);
            }
        }
    }

    /// 子步里的速度是半个子步以前的。补上最后半份力，速度和位置才属于同一时刻。再把力和冲量写回关节。
    pub fn store(&mut self, joints: &mut [Joint], states: &mut BodyStates) {
        for mechanism in &mut self.mechanisms {
            mechanism.store_forces(joints);
            if !self.without.half_kicks && mechanism.half_kick(states, 0.5 * mechanism.substep.h) {
                mechanism.substep.chord = false;
                mechanism.warm_start(&mut states.movers);
                mechanism.relax(&mut states.movers);
            }
            (mechanism.impulses()).for_each(|(k, impulse)| joints[k].impulse += impulse);
        }
    }
    // ANCHOR_END: half_kicks

    /// 长 `dt` 秒的一步结束了，把关节记下的冲量换算成平均的力。
    pub fn finish(&self, joints: &mut [Joint], dt: f32) {
        (self.links.iter()).for_each(|link| joints[link.joint].finish(dt));
    }
}

impl Constraints for JointSolver {
    fn warm_start(&mut self, movers: &mut [Mover]) {
        for mechanism in &mut self.mechanisms {
            mechanism.warm_start(movers);
        }
    }

    fn solve(&mut self, movers: &mut [Mover]) {
        for mechanism in &mut self.mechanisms {
            mechanism.solve(movers);
        }
    }

    fn relax(&mut self, movers: &mut [Mover]) {
        for mechanism in &mut self.mechanisms {
            mechanism.relax(movers);
        }
    }
}
