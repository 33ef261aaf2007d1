//! 在子步里解接触：第 10 步的约束，加上滚动摩阻和流动的表面。

use glam::Vec2;
use step08_polygons::Pose;
use step10_stacking::parts::{Axis, Constraint, Mover, Softness};
use step11_joints::{BodyStates, Constraints, Joint, JointSolver};

use crate::broad_phase::BroadPhase;
use crate::contact::Contact;

/// 解接触的办法。第 14 步换上更快的一种。
pub trait ContactSolver: Constraints {
    /// 把接触抄成求解用的样子，子步长 `h` 秒。
    fn load(&mut self, contacts: &[Contact], states: &BodyStates, h: f32);

    /// 把力和冲量写回接触，和接过来的铰链。
    fn store(&mut self, contacts: &mut [Contact], joints: &mut [Joint]);

    /// 双方到了 `poses`。能不做精检测就把 `contact` 更新到此刻，就返回真。
    fn recycle(&self, _contact: &mut Contact, _poses: [Pose; 2]) -> bool {
        false
    }

    /// `contact` 刚在 `poses` 做完精检测。
    fn cache(&self, _contact: &mut Contact, _poses: [Pose; 2]) {}

    /// 是否连大网里的铰链也接过来，和接触一起解。是的话，就要实现下一个方法。
    fn takes_hinges(&self) -> bool {
        false
    }

    /// 在 `load` 之后，把 [`JointSolver::hinges`] 也抄来。
    fn load_hinges(&mut self, _: (&[Joint], &JointSolver), _: &BodyStates, _: &BroadPhase) {}
}

/// 一个接触点。
#[derive(Debug, Clone)]
struct Row {
    /// 第几个接触的第几个点。
    source: [usize; 2],
    constraint: Constraint,
    surface_speed: f32,
    /// 滚动摩阻系数（m），和它管的“方向”：相对转动。
    rolling: Option<(f32, Axis)>,
}

/// 一个点一个点地解。
#[derive(Debug, Clone, Default)]
pub struct SequentialSolver {
    rows: Vec<Row>,
    h: f32,
}

impl SequentialSolver {
    /// 添上第 `index` 个接触。
    pub fn add(&mut self, index: usize, contact: &Contact, states: &BodyStates) {
        let [a, b] = contact.movers(states);
        for (k, point) in contact.points().iter().enumerate() {
            let mut constraint = contact.constraint(point, states);
            (constraint.normal.impulse, constraint.tangent.impulse) = (point.force * self.h).into();
            // ANCHOR: turning
            let turning = Axis {
                direction: Vec2::ZERO,
                lever_a: 1.0,
                lever_b: 1.0,
                effective_mass: 1.0 / (a.inverse_inertia + b.inverse_inertia),
                impulse: point.torque * self.h,
            };
            // ANCHOR_END: turning
            let resists = contact.rolling > 0.0 && turning.effective_mass.is_finite();
            self.rows.push(Row {
                source: [index, k],
                constraint,
                surface_speed: contact.surface_speed,
                rolling: resists.then_some((contact.rolling, turning)),
            });
        }
    }
}

impl ContactSolver for SequentialSolver {
    fn load(&mut self, contacts: &[Contact], states: &BodyStates, h: f32) {
        self.rows.clear();
        self.h = h;
        // 像第 10 步那样把相邻的错开。总是从下往上解，一座塔就会朝一边歪。
        let every_other = |first| (first..contacts.len()).step_by(2);
        for index in every_other(0).chain(every_other(1)) {
            self.add(index, &contacts[index], states);
        }
    }

    fn store(&mut self, contacts: &mut [Contact], _: &mut [Joint]) {
        for row in &self.rows {
            let ([index, k], done) = (row.source, &row.constraint);
            contacts[index].record(k, done.impulse(), done.total, self.h);
            contacts[index].points_mut()[k].torque =
                row.rolling.map_or(0.0, |it| it.1.impulse / self.h);
        }
    }
}

impl Constraints for SequentialSolver {
    fn warm_start(&mut self, movers: &mut [Mover]) {
        for row in self.rows.iter().filter(|it| !it.constraint.is_idle()) {
            let [a, b] = both(movers, row.constraint.movers);
            row.constraint.warm_start(a, b);
            (row.rolling).inspect(|(_, turning)| turning.push(a, b, turning.impulse));
        }
    }

    fn solve(&mut self, movers: &mut [Mover]) {
        let (spring, gap) = (Softness::spring(self.h), Softness::rigid(self.h));
        for row in &mut self.rows {
            let [a, b] = both(movers, row.constraint.movers);
            // 同第 10 步，只是推开的速度不设上限：它与深度成正比，本来就跟着尺寸变。
            let depth = row.constraint.depth_now(a, b);
            let Softness { rate, scale } = if depth > 0.0 { spring } else { gap };
            let n = &row.constraint.normal;
            let rigid = n.impulse + n.effective_mass * (rate * depth - n.speed(a, b));
            if rigid > 0.0 || !row.constraint.is_idle() {
                row.constraint.normal.settle(a, b, (scale * rigid).max(0.0));
                row.solve_friction(a, b);
            }
        }
    }

    fn relax(&mut self, movers: &mut [Mover]) {
        for row in self.rows.iter_mut().filter(|it| !it.constraint.is_idle()) {
            let [a, b] = both(movers, row.constraint.movers);
            row.constraint.relax(a, b);
            row.solve_friction(a, b);
            row.constraint.total += row.constraint.impulse();
        }
    }
}

// ANCHOR: friction
impl Row {
    #[inline]
    fn solve_friction(&mut self, a: &mut Mover, b: &mut Mover) {
        let (it, flow) = (&mut self.constraint, self.surface_speed);
        let load = it.normal.impulse;
        resist(&mut it.tangent, [a, b], flow, it.friction * load);
        if let Some((rolling, turning)) = &mut self.rolling {
            resist(turning, [a, b], 0.0, *rolling * load);
        }
    }
}

/// 想让 `axis` 上的相对速度加上 `offset` 变成零，但冲量不超过 `limit`。
#[inline]
pub(crate) fn resist(axis: &mut Axis, [a, b]: [&mut Mover; 2], offset: f32, limit: f32) {
    let sticking = axis.impulse - axis.effective_mass * (axis.speed(a, b) + offset);
    axis.settle(a, b, sticking.min(limit).max(-limit));
}
// ANCHOR_END: friction

#[inline]
pub(crate) fn both(movers: &mut [Mover], ends: [u32; 2]) -> [&mut Mover; 2] {
    let both = movers.get_disjoint_mut(ends.map(|end| end as usize));
    both.expect("双方是不同的刚体")
}
