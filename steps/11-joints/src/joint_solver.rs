//! 所有的关节，按机构分组。

use step07_rotation::Body;
use step10_stacking::parts::Mover;

use crate::{BodyStates, Constraints, Joint, JointConstraint, Pass, Reaction, UnionFind};

/// 关节的求解器。
#[derive(Debug, Clone, Default)]
pub struct JointSolver {
    h: f32,
    constraints: Vec<(JointConstraint, Reaction)>,
    sets: UnionFind,
    mechanism_of: Vec<Option<usize>>,
    mechanisms: Vec<(Vec<usize>, Vec<usize>)>,
    transmitted: Vec<JointConstraint>,
    movers: Vec<Mover>,
}

impl JointSolver {
    /// 装填。不改变速度。
    pub fn load(&mut self, joints: &[Joint], bodies: &[Body], states: &mut BodyStates, h: f32) {
        self.h = h;
        self.constraints.clear();
        self.mechanisms.clear();
        self.mechanism_of.clear();
        self.mechanism_of.resize(states.movers.len(), None);
        self.sets.reset(states.movers.len());
        self.movers.clone_from(&states.movers);
        let movable = |end: &usize| self.movers[*end].inverse_mass > 0.0;
        for joint in joints {
            let mut constraint = JointConstraint::new(joint, bodies);
            constraint.forces = joint.memory;
            constraint.movers = [states.index(joint.a), states.index(Some(joint.b))];
            if constraint.movers.iter().all(movable) {
                self.sets.union(constraint.movers[0], constraint.movers[1]);
            }
            self.constraints.push((constraint, Reaction::default()));
        }
        for (index, (constraint, _)) in self.constraints.iter().enumerate() {
            for (k, end) in constraint.movers.into_iter().filter(movable).enumerate() {
                let mechanism = *self.mechanism_of[self.sets.find(end)].get_or_insert_with(|| {
                    self.mechanisms.push(Default::default());
                    self.mechanisms.len() - 1
                });
                self.mechanism_of[end] = Some(mechanism);
                if std::mem::take(&mut states.flying[end]) {
                    self.mechanisms[mechanism].0.push(end);
                }
                if k == 0 {
                    self.mechanisms[mechanism].1.push(index);
                }
            }
        }
    }

    /// 第 `state` 项刚体所在的机构。
    pub fn mechanism_of(&self, state: usize) -> Option<usize> {
        self.mechanism_of[state]
    }

    /// 机构里可动的刚体。
    pub fn members(&self, mechanism: usize) -> &[usize] {
        &self.mechanisms[mechanism].0
    }

    /// 给速度的改变补上关节的冲量。
    pub fn transmit(&mut self, mechanism: usize, changes: &mut [Mover]) {
        self.transmitted.clear();
        for &index in &self.mechanisms[mechanism].1 {
            let mut constraint = self.constraints[index].0.clone();
            constraint.forces = Default::default();
            let [a, b] = constraint.movers.map(|end| &self.movers[end]);
            if !constraint.is_target() {
                constraint.aim(a, b, 1.0);
            }
            constraint.rows = constraint
                .rows
                .map(|row| row.and_then(crate::bounce::in_an_instant));
            self.transmitted.push(constraint);
        }
        for _ in 0..32 {
            for constraint in &mut self.transmitted {
                let [a, b] = changes
                    .get_disjoint_mut(constraint.movers)
                    .expect("两个不同的刚体");
                constraint.solve(a, b, Pass::rigid(1.0));
            }
        }
        for (&index, constraint) in self.mechanisms[mechanism].1.iter().zip(&self.transmitted) {
            self.constraints[index].0.instant = constraint.reaction();
        }
    }

    /// 把上一次传递的冲量的 `factor` 倍记在关节上。
    pub fn record(&mut self, mechanism: usize, factor: f32) {
        for &index in &self.mechanisms[mechanism].1 {
            let (constraint, impulse) = &mut self.constraints[index];
            impulse.add(constraint.instant, factor);
        }
    }

    /// 子步开始之前。
    pub fn begin(&mut self, _states: &mut BodyStates) {}

    /// 把力和冲量写回关节。
    pub fn store(&mut self, joints: &mut [Joint], _states: &mut BodyStates) {
        for (joint, (constraint, impulse)) in joints.iter_mut().zip(&self.constraints) {
            joint.memory.remember(constraint.forces, self.h);
            joint.record(*impulse, 1.0);
        }
    }

    fn sweep(
        &mut self,
        movers: &mut [Mover],
        visit: impl Fn(&mut JointConstraint, &mut Mover, &mut Mover),
    ) {
        for (constraint, _) in &mut self.constraints {
            let [a, b] = movers
                .get_disjoint_mut(constraint.movers)
                .expect("两个不同的刚体");
            visit(constraint, a, b);
        }
    }
}

impl Constraints for JointSolver {
    fn warm_start(&mut self, movers: &mut [Mover]) {
        let h = self.h;
        self.sweep(movers, |joint, a, b| joint.aim(a, b, h));
        self.sweep(movers, |joint, a, b| joint.warm_start(a, b, h));
    }

    fn solve(&mut self, movers: &mut [Mover]) {
        let pass = Pass {
            ahead: 0.5 * self.h,
            ..Pass::rigid(self.h)
        }
        .soft(90.0, 2.0);
        self.sweep(movers, |joint, a, b| joint.solve(a, b, pass));
    }

    fn relax(&mut self, movers: &mut [Mover]) {
        let pass = Pass {
            ahead: 0.5 * self.h,
            ..Pass::rigid(self.h)
        };
        self.sweep(movers, |joint, a, b| joint.solve(a, b, pass));
        for (constraint, impulse) in &mut self.constraints {
            impulse.add(constraint.reaction(), self.h);
        }
    }
}
