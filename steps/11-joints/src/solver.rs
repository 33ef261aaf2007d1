//! 把关节插进第 10 步的子步里。

use glam::Vec2;
use step07_rotation::Body;
use step10_stacking::parts::{self, LastingContact, Mover, Tuning};

use crate::linkage::mechanisms;
use crate::tension::overstrung;
use crate::{Joint, JointConstraint, Pass, Reaction};

/// 本章的每一项改进一个开关，默认全部打开。场景把它们关掉，看每一项治的是什么病。
#[derive(Debug, Clone, Copy)]
pub struct Cures {
    /// 把已经漂开的锚点拉回来。
    pub drift: bool,
    /// 沿着弦走，而不是沿着切线。
    pub chord: bool,
    /// 悬空的机构在一步的两头各受半个子步的力。
    pub half_kicks: bool,
    /// 撞击的冲量传过关节。只有 [`step`](crate::step()) 看它。
    pub transmit: bool,
}

impl Default for Cures {
    fn default() -> Self {
        Self {
            drift: true,
            chord: true,
            half_kicks: true,
            transmit: true,
        }
    }
}

impl Cures {
    /// 移动之前和之后的两遍。
    fn passes(self, h: f32) -> (Pass, Pass) {
        let mut relax = Pass::rigid(h);
        if self.chord {
            relax.ahead = 0.5 * h;
        }
        match self.drift {
            true => (relax.against_drift(), relax),
            false => (relax, relax),
        }
    }
}

/// 一步之内的工作台：先 [`load`](Self::load)，再走 `tuning.substeps` 次
/// [`substep`](Self::substep)，最后 [`store`](Self::store)。
#[derive(Debug, Clone, Default)]
pub struct Solver {
    /// 第 10 步的求解器：刚体和接触都在它里面。
    pub base: parts::Solver,
    /// 开关。
    pub cures: Cures,
    /// 每个关节一个，顺序不变。
    joints: Vec<Slot>,
    /// 被绷得太紧的刚体，和它的转动惯量放大了几倍。
    overstrung: Vec<(usize, f32)>,
    /// 每个刚体所在的机构；没有关节的刚体和固定的刚体是 `None`。
    mechanisms: Vec<Option<usize>>,
}

#[derive(Debug, Clone)]
struct Slot {
    constraint: JointConstraint,
    /// 接下来这个关节的力作用多久（s）。
    span: f32,
    /// 已经走完的子步的冲量之和。
    impulse: Reaction,
}

impl Solver {
    /// 把刚体、接触和关节抄成求解用的样子。不检查输入。
    pub fn load(
        &mut self,
        bodies: &[Body],
        contacts: &[LastingContact],
        joints: &[Joint],
        gravity: Vec2,
        tuning: Tuning,
        dt: f32,
    ) {
        self.base.load(bodies, contacts, gravity, tuning, dt);
        let (h, leaders) = (self.base.h, mechanisms(bodies, joints));
        self.mechanisms = vec![None; self.base.movers.len()];
        self.joints.clear();
        for joint in joints {
            let mut constraint = JointConstraint::new(joint, bodies);
            constraint.forces = joint.memory;
            for end in constraint.movers {
                if bodies.get(end).is_some_and(Body::is_movable) {
                    self.mechanisms[end] = Some(leaders[end]);
                    self.base.flying[end] = false;
                }
            }
            let (span, impulse) = (h, Reaction::default());
            self.joints.push(Slot {
                constraint,
                span,
                impulse,
            });
        }
        self.overstrung = overstrung(joints, &self.base.movers, h);
        for &(body, factor) in &self.overstrung {
            self.base.movers[body].inverse_inertia /= factor;
        }
        // 第一个子步会给一整份力，先扣掉半份。
        self.half_kick(-0.5 * h, h);
    }

    // ANCHOR: substep
    /// 前进一个子步。关节排在接触前面：两者争执不下时，宁可关节松一点，也不要陷进地里。
    pub fn substep(&mut self) {
        let h = self.base.h;
        let (solve, relax) = self.cures.passes(h);
        self.calm();
        self.sweep(|joint, a, b, _| joint.aim(a, b, h));
        self.base.accelerate();
        self.sweep(|joint, a, b, span| joint.warm_start(a, b, span));
        self.base.warm_start();
        self.solve(solve);
        self.base.solve();
        self.base.advance();
        self.solve(relax);
        self.base.relax();
        self.tally();
    }
    // ANCHOR_END: substep

    /// 把结果写回刚体，把力留给下一步的接触和关节。
    pub fn store(
        &mut self,
        bodies: &mut [Body],
        contacts: &mut [LastingContact],
        joints: &mut [Joint],
    ) {
        let h = self.base.h;
        for (joint, slot) in joints.iter_mut().zip(&self.joints) {
            joint.memory.remember(slot.constraint.forces, h);
        }
        // ANCHOR: finish
        // 子步里的速度是半个子步以前的。补上最后半份力，速度和位置才属于同一时刻。
        self.half_kick(0.5 * h, 0.0);
        self.sweep(|joint, a, b, _| joint.aim(a, b, h));
        self.sweep(|joint, a, b, span| joint.warm_start(a, b, span));
        self.solve(Pass::rigid(h));
        self.tally();
        // ANCHOR_END: finish

        self.base.store(bodies, contacts);
        let dt = h * self.base.tuning.substeps as f32;
        for (joint, slot) in joints.iter_mut().zip(&self.joints) {
            joint.record(slot.impulse, 1.0);
            joint.finish(dt);
        }
    }

    /// 让悬空的机构受 `seconds` 秒的外力，它们的关节接下来作用半个子步，其余的关节作用 `otherwise` 秒。
    ///
    /// 接触只认整份的力，所以只要有一处被接触托着，整个机构就照第 10 步的办法走。
    fn half_kick(&mut self, seconds: f32, otherwise: f32) {
        if self.joints.is_empty() {
            return;
        }
        let base = &mut self.base;
        let mut supported = vec![!self.cures.half_kicks; base.movers.len()];
        for contact in base.constraints.iter().filter(|contact| !contact.is_idle()) {
            for mechanism in contact.movers.map(|end| self.mechanisms[end as usize]) {
                mechanism.inspect(|&mechanism| supported[mechanism] = true);
            }
        }
        let hangs = |body: usize| self.mechanisms[body].is_some_and(|m| !supported[m]);
        for (body, &(linear, angular)) in base.accelerations.iter().enumerate() {
            if hangs(body) {
                base.movers[body].velocity += linear * seconds;
                base.movers[body].spin += angular * seconds;
            }
        }
        for slot in &mut self.joints {
            let hangs = slot.constraint.movers.into_iter().any(hangs);
            slot.span = if hangs { 0.5 * base.h } else { otherwise };
        }
    }

    /// 转动惯量放大了，角动量却不该跟着放大。合起来就是一份隐式的阻尼。
    fn calm(&mut self) {
        for &(body, factor) in &self.overstrung {
            self.base.movers[body].spin /= factor;
        }
    }

    fn solve(&mut self, pass: Pass) {
        self.sweep(|joint, a, b, span| joint.solve(a, b, Pass { span, ..pass }));
    }

    /// 把这个子步的冲量记到总账上。以后的子步都是整份的。
    fn tally(&mut self) {
        for slot in &mut self.joints {
            slot.impulse.add(slot.constraint.reaction(), slot.span);
            slot.span = self.base.h;
        }
    }

    fn sweep(&mut self, visit: impl Fn(&mut JointConstraint, &mut Mover, &mut Mover, f32)) {
        for slot in self.joints.iter_mut().filter(|slot| slot.span > 0.0) {
            let ends = self.base.movers.get_disjoint_mut(slot.constraint.movers);
            let [a, b] = ends.expect("关节连接两个不同的刚体");
            visit(&mut slot.constraint, a, b, slot.span);
        }
    }
}
