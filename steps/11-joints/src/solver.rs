//! 所有的关节：分成机构，插进子步里。

use glam::Vec3;
use step07_rotation::Body;
use step10_stacking::parts::Mover;

use crate::constraint::Constraint;
use crate::jacobian::inverse_mass;
use crate::joint::{Joint, Reaction};
use crate::kind::{Freedom, Kind};
use crate::mechanism::{Link, Mechanism, group};
use crate::row::{Substep, pull_rate};
use crate::states::BodyStates;
use crate::substeps::Constraints;

/// 本章的每一项改进一个开关，默认全部打开。场景把它们关掉，看每一项治的是什么病。
#[derive(Debug, Clone, Copy)]
pub struct Cures {
    /// 把已经漂开的锚点拉回来。
    pub drift: bool,
    /// 沿着弦走，而不是沿着切线。
    pub chord: bool,
    /// 悬空的机构在一步的两头各受半个子步的力。
    pub half_kicks: bool,
    /// 一个机构一起解，而不是一行一行地迭代。
    pub direct: bool,
    /// 撞击的冲量传过关节。
    pub transmit: bool,
}

impl Default for Cures {
    fn default() -> Self {
        Self {
            drift: true,
            chord: true,
            half_kicks: true,
            direct: true,
            transmit: true,
        }
    }
}

/// 关节的求解器。依次是 [`load`](Self::load)、撞击、[`begin`](Self::begin)、
/// [`run_substeps`](crate::run_substeps) 和 [`store`](Self::store)。留着它，消元的顺序就不必每一步重排。
#[derive(Debug, Clone, Default)]
pub struct JointSolver {
    /// 用迭代法的机构里，什么也没装的铰链不在这里解，留给别人，见 [`hinges`](Self::hinges)。
    pub leaves_hinges: bool,
    cures: Cures,
    /// 子步长（s）。
    h: f32,
    /// 每个关节一项。它不变，机构就不变。
    links: Vec<Link>,
    mechanisms: Vec<Mechanism>,
    /// [`BodyStates`] 的每一项受了撞击，冲量传遍哪个机构。
    mechanism_of: Vec<Option<usize>>,
    /// 撞击时的草稿纸，和每个关节上一次传递的力。
    instant: Vec<Constraint>,
    transmitted: Vec<Reaction>,
}

impl JointSolver {
    /// 关掉了某些改进的求解器。
    pub fn with(cures: Cures) -> Self {
        Self {
            cures,
            ..Self::default()
        }
    }

    /// 把关节抄成求解用的样子，不改变速度。每个关节都要有一端醒着而且可动。不检查输入。
    pub fn load(&mut self, joints: &[Joint], bodies: &[Body], states: &mut BodyStates, h: f32) {
        let rate = f32::from(self.cures.drift) * pull_rate(h);
        let substep = Substep {
            h,
            span: h,
            rate,
            chord: self.cures.chord,
            is_relaxing: false,
        };
        let index = |body: usize| states.index(Some(body));
        let is_movable = |&body: &usize| inverse_mass(&states.movers[index(body)]) != Vec3::ZERO;
        let links = joints.iter().map(|joint| Link {
            ends: [joint.a, Some(joint.b)].map(|end| end.filter(is_movable)),
            may_leave: self.leaves_hinges && matches!(joint.kind, Kind::Hinge(Freedom::FREE)),
        });
        if !links.clone().eq(self.links.iter().copied()) {
            self.links = links.collect();
            self.mechanisms = group(&self.links, states);
            for mechanism in self.mechanisms.iter_mut().filter(|_| self.cures.direct) {
                mechanism.plan(&self.links);
            }
            self.transmitted.resize(joints.len(), Reaction::default());
        }
        self.h = h;
        self.mechanism_of.clear();
        self.mechanism_of.resize(states.movers.len(), None);
        for (number, mechanism) in self.mechanisms.iter_mut().enumerate() {
            mechanism.load(joints, bodies, states, substep);
            for &member in &mechanism.members {
                states.flying[member] = false;
                // 迭代法解的机构是软的，一瞬间里传不了什么。
                let transmits = self.cures.transmit && mechanism.direct.is_some();
                self.mechanism_of[member] = transmits.then_some(number);
            }
        }
    }

    /// 留给别人的铰链各是第几个关节。
    pub fn hinges(&self) -> impl Iterator<Item = usize> {
        self.mechanisms.iter().flat_map(|it| &it.hinges).copied()
    }

    /// 撞在第 `state` 项刚体上的冲量会传遍哪个机构。没有关节的刚体和固定的刚体是 `None`。
    #[inline]
    pub fn mechanism_of(&self, state: usize) -> Option<usize> {
        self.mechanism_of[state]
    }

    /// 机构里的刚体各是第几项。
    pub fn members(&self, mechanism: usize) -> &[usize] {
        &self.mechanisms[mechanism].members
    }

    /// `changes` 与 [`BodyStates::movers`] 一一对应，只是速度换成了撞击造成的改变。
    /// 给它补上关节的冲量，使它不违反锁定和顶住了的限位。
    pub fn transmit(&mut self, mechanism: usize, changes: &mut [Mover]) {
        let mechanism = &mut self.mechanisms[mechanism];
        let (direct, at) = (mechanism.direct.as_mut(), mechanism.substep);
        let direct = direct.expect("只有直接法解的机构才传递撞击");
        let instant = mechanism.constraints.iter().map(|it| it.in_an_instant(at));
        self.instant.clear();
        self.instant.extend(instant);
        direct.restart(&self.instant);
        direct.solve(&mut self.instant, changes, at);
        for (&joint, instant) in mechanism.joints.iter().zip(&self.instant) {
            self.transmitted[joint] = instant.reaction();
        }
    }

    /// 把这个机构上一次传递的冲量的 `factor` 倍记到关节的总账上。
    pub fn record(&mut self, mechanism: usize, factor: f32) {
        let (mechanism, seconds) = (&mut self.mechanisms[mechanism], factor * self.h);
        for (&joint, constraint) in mechanism.joints.iter().zip(&mut mechanism.constraints) {
            constraint.impulse.add(self.transmitted[joint], seconds);
        }
    }

    // ANCHOR: half_kicks
    /// 第一个子步会给一整份力，先扣掉半份。
    pub fn begin(&mut self, states: &mut BodyStates) {
        for mechanism in self.mechanisms.iter_mut().filter(|_| self.cures.half_kicks) {
            mechanism.half_kick(states, -0.5 * self.h);
        }
    }

    /// 子步里的速度是半个子步以前的。补上最后半份力，速度和位置才属于同一时刻。再把力和冲量写回关节。
    pub fn store(&mut self, joints: &mut [Joint], states: &mut BodyStates) {
        for mechanism in &mut self.mechanisms {
            for (&joint, constraint) in mechanism.joints.iter().zip(&mechanism.constraints) {
                constraint.remember(&mut joints[joint], self.h);
            }
            if self.cures.half_kicks && mechanism.half_kick(states, 0.5 * self.h) {
                mechanism.substep.chord = false;
                mechanism.warm_start(&mut states.movers);
                mechanism.relax(&mut states.movers);
            }
            for (&joint, constraint) in mechanism.joints.iter().zip(&mechanism.constraints) {
                joints[joint].record(constraint.impulse);
            }
        }
    }
    // ANCHOR_END: half_kicks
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
