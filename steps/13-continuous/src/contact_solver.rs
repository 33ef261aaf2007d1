//! 在子步里解接触：第 10 步的约束，加上滚动摩阻和流动的表面。

use step08_polygons::Pose;
use step10_stacking::parts::{Constraint, Mover, Softness};
use step11_joints::{BodyStates, Constraints, Joint, JointSolver};

use crate::broad_phase::BroadPhase;
use crate::contact::Contact;

/// 解接触的办法。第 14 步换上更快的一种。
pub trait ContactSolver: Constraints {
    /// 把接触抄成求解用的样子，子步长 `h` 秒。
    fn load(&mut self, contacts: &[Contact], states: &BodyStates, h: f32);

    /// 把力和冲量写回接触。
    fn store(&self, contacts: &mut [Contact]);

    /// 双方到了 `poses`。能不做精检测就把 `contact` 更新到此刻，就返回真。
    fn recycle(&mut self, _contact: &mut Contact, _poses: [Pose; 2]) -> bool {
        false
    }

    /// `contact` 刚在 `poses` 做完精检测。
    fn cache(&self, _contact: &mut Contact, _poses: [Pose; 2]) {}

    /// 是否连大网里的铰链也接过来，和接触一起解。是的话，就要实现下面两个方法。
    fn takes_hinges(&self) -> bool {
        false
    }

    /// 在 `load` 之后，把 [`JointSolver::hinges`] 也抄来。
    fn load_hinges(&mut self, _: (&[Joint], &JointSolver), _: &BodyStates, _: &BroadPhase) {}

    /// 把力和冲量写回这些铰链。
    fn store_hinges(&self, _joints: &mut [Joint]) {}
}

/// 一个接触点。
#[derive(Debug, Clone)]
struct Row {
    /// 第几个接触的第几个点。
    source: [u32; 2],
    constraint: Constraint,
    surface_speed: f32,
}

/// 一对形状之间的滚动摩阻。
#[derive(Debug, Clone)]
struct Rolling {
    contact: usize,
    ends: [u32; 2],
    /// 一个子步里的角冲量，和它的上限（N·m·s）。
    impulse: f32,
    limit: f32,
}

/// 一个点一个点地解。
#[derive(Debug, Clone, Default)]
pub struct SequentialSolver {
    rows: Vec<Row>,
    rolling: Vec<Rolling>,
    h: f32,
}

impl SequentialSolver {
    /// 添上第 `index` 个接触。
    pub fn add(&mut self, index: usize, contact: &Contact, states: &BodyStates) {
        let (mut load, h) = (0.0, self.h);
        for (k, point) in (0..).zip(contact.points()) {
            let mut constraint = contact.constraint(point, states);
            constraint.normal.impulse = point.force.x * h;
            constraint.tangent.impulse = point.force.y * h;
            load += point.force.x;
            self.rows.push(Row {
                source: [index as u32, k],
                constraint,
                surface_speed: contact.surface_speed,
            });
        }
        let limit = contact.rolling * load * h;
        if limit > 0.0 {
            self.rolling.push(Rolling {
                contact: index,
                ends: contact.ends(states).map(|end| end as u32),
                impulse: (contact.torque * h).clamp(-limit, limit),
                limit,
            });
        }
    }
}

impl ContactSolver for SequentialSolver {
    fn load(&mut self, contacts: &[Contact], states: &BodyStates, h: f32) {
        self.rows.clear();
        self.rolling.clear();
        self.h = h;
        // 像第 10 步那样把相邻的错开。总是从下往上解，一座塔就会朝一边歪。
        for index in [0, 1]
            .into_iter()
            .flat_map(|first| (first..contacts.len()).step_by(2))
        {
            self.add(index, &contacts[index], states);
        }
    }

    fn store(&self, contacts: &mut [Contact]) {
        for row in &self.rows {
            let ([index, k], done) = (row.source.map(|it| it as usize), &row.constraint);
            contacts[index].record(k, done.impulse(), done.total, self.h);
        }
        for row in &self.rolling {
            contacts[row.contact].torque = row.impulse / self.h;
        }
    }
}

impl Constraints for SequentialSolver {
    fn warm_start(&mut self, movers: &mut [Mover]) {
        for Row { constraint, .. } in self.rows.iter().filter(|it| !it.constraint.is_idle()) {
            let [a, b] = both(movers, constraint.movers);
            constraint.warm_start(a, b);
        }
        for row in &self.rolling {
            twist(both(movers, row.ends), row.impulse);
        }
    }

    fn solve(&mut self, movers: &mut [Mover]) {
        let (spring, gap) = (Softness::spring(self.h), Softness::rigid(self.h));
        for row in &mut self.rows {
            let [a, b] = both(movers, row.constraint.movers);
            // 同第 10 步，只是推开的速度不设上限：它与深度成正比，本来就跟着尺寸变。
            let depth = row.constraint.depth_now(a, b);
            let Softness { rate, scale } = if depth > 0.0 { spring } else { gap };
            let n = &mut row.constraint.normal;
            let rigid = n.impulse + n.effective_mass * (rate * depth - n.speed(a, b));
            n.settle(a, b, (scale * rigid).max(0.0));
            row.solve_friction(a, b);
        }
    }

    fn relax(&mut self, movers: &mut [Mover]) {
        for row in self.rows.iter_mut().filter(|it| !it.constraint.is_idle()) {
            let [a, b] = both(movers, row.constraint.movers);
            row.constraint.relax(a, b);
            row.solve_friction(a, b);
            row.constraint.total += row.constraint.impulse();
        }
        // ANCHOR: rolling
        // 想让相对转动停下，但力矩不超过上限。与摩擦是同一个样子。
        for row in &mut self.rolling {
            let [a, b] = both(movers, row.ends);
            let give = a.inverse_inertia + b.inverse_inertia;
            if give > 0.0 {
                let stopping = row.impulse - (b.spin - a.spin) / give;
                let impulse = stopping.clamp(-row.limit, row.limit);
                twist([a, b], impulse - row.impulse);
                row.impulse = impulse;
            }
        }
        // ANCHOR_END: rolling
    }
}

impl Row {
    // ANCHOR: friction
    #[inline]
    fn solve_friction(&mut self, a: &mut Mover, b: &mut Mover) {
        let limit = self.constraint.friction * self.constraint.normal.impulse;
        let t = &mut self.constraint.tangent;
        let sticking = t.impulse - t.effective_mass * (t.speed(a, b) + self.surface_speed);
        t.settle(a, b, sticking.min(limit).max(-limit));
    }
    // ANCHOR_END: friction
}

#[inline]
pub(crate) fn both(movers: &mut [Mover], ends: [u32; 2]) -> [&mut Mover; 2] {
    let both = movers.get_disjoint_mut(ends.map(|end| end as usize));
    both.expect("双方是不同的刚体")
}

/// B 得到角冲量 `impulse`（N·m·s），A 得到相反的。
fn twist([a, b]: [&mut Mover; 2], impulse: f32) {
    a.spin -= a.inverse_inertia * impulse;
    b.spin += b.inverse_inertia * impulse;
}
