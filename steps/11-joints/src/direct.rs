//! 直接法：一个机构的所有的行一起解。
//!
//! 速度改变 ΔV，一行的力就改变 r − w·J·ΔV，r 是它此刻还欠的力。代入牛顿第二定律，
//! 得到 (M/h_F + Σ w·Jᵀ·J)·ΔV = Σ Jᵀ·r，h_F 是力作用的时间。w 很大，所以要用 `f64`。

use glam::{DMat3, DVec3};
use step10_stacking::parts::Mover;

use crate::cholesky::Cholesky;
use crate::constraint::{Constraint, SHORTEST, axis_of};
use crate::jacobian::{add_velocity, inverse_mass, reciprocal, velocity};
use crate::row::{Row, Rule, Substep};

/// 顶到上下限的行，只在头几轮里可以松开。以后就只钉不松，所以一定会结束。
const FREEING_ROUNDS: usize = 2;

/// 一个机构的方程组。刚体按消元的顺序排；推不动的都排在最后一位，它的 ΔV 总是零。
#[derive(Debug, Clone, Default)]
pub struct Direct {
    /// 每个刚体在 `movers` 里的下标。
    pub members: Vec<usize>,
    matrix: Cholesky,
    links: Vec<Link>,
    /// 每个刚体的 ΔV。
    changes: Vec<DVec3>,
    /// 每个刚体上代替张力的阻尼器，和它的各个关节的 F·r：总和，以及其中最大的。
    dampers: Vec<Row>,
    pulls: Vec<(f32, f32)>,
    is_factored: bool,
    /// 各行记着的力已经施加过了。
    is_started: bool,
}

/// 方程组里的一个关节。
#[derive(Debug, Clone, Default)]
struct Link {
    /// 两端排第几。
    places: [usize; 2],
    /// J_Aᵀ 和 J_Bᵀ：每个量占一列。
    columns: [DMat3; 2],
    /// 三个量在这一轮之前的速度。
    speeds: DVec3,
}

impl Direct {
    /// `places` 是每个关节的两端排第几。
    pub fn new(matrix: Cholesky, places: impl Iterator<Item = [usize; 2]>) -> Self {
        let count = matrix.diagonal.len();
        let link = |places| Link {
            places,
            ..Link::default()
        };
        Self {
            matrix,
            links: places.map(link).collect(),
            changes: vec![DVec3::ZERO; count + 1],
            dampers: vec![Row::default(); count],
            pulls: vec![(0.0, 0.0); count + 1],
            ..Self::default()
        }
    }

    /// `joints` 重新准备过了。
    pub fn restart(&mut self, joints: &[Constraint]) {
        (self.is_factored, self.is_started) = (false, false);
        self.dampers.fill(Row::new(Rule::Damper, 0.0, 0.0));
        for (link, joint) in self.links.iter_mut().zip(joints) {
            link.columns = joint.columns().map(|columns| columns.as_dmat3());
        }
    }

    // ANCHOR: solve
    /// 解出各行的力，并施加它们。
    pub fn solve(&mut self, joints: &mut [Constraint], movers: &mut [Mover], at: Substep) {
        if !(self.is_started && at.is_relaxing) {
            self.damp_tension(joints, movers, at.h);
        }
        for round in 0.. {
            if !self.is_factored {
                self.assemble(joints, movers, at.span.into());
                self.matrix.factor();
            }
            self.gather(joints, movers, at.is_relaxing);
            self.matrix.solve(&mut self.changes);
            for (i, &member) in self.members.iter().enumerate() {
                let spin = f64::from(movers[member].spin) + self.changes[i].z;
                self.dampers[i].force = -self.dampers[i].weight * spin as f32;
                add_velocity(&mut movers[member], self.changes[i].as_vec3());
            }
            // 有哪一行顶到了上下限，或者离开了它，矩阵就变了，要再来一轮。
            self.is_factored = self.update_rows(joints, at.is_relaxing, round < FREEING_ROUNDS);
            if self.is_factored {
                break;
            }
        }
    }
    // ANCHOR_END: solve

    // ANCHOR: assemble
    /// 左边：M/h_F + Σ w·Jᵀ·J。钉在上下限上的行，力不随速度改变，所以不算。
    fn assemble(&mut self, joints: &[Constraint], movers: &[Mover], span: f64) {
        self.matrix.clear_blocks();
        for (i, &member) in self.members.iter().enumerate() {
            // 转不动的刚体，转动惯量用一个极大的数代替无穷大。
            let inverse = span * inverse_mass(&movers[member]).as_dvec3() + 1e-60;
            let damping = DVec3::new(0.0, 0.0, self.dampers[i].weight.into());
            self.matrix.diagonal[i] = DMat3::from_diagonal(inverse.recip() + damping);
        }
        for (joint, link) in joints.iter().zip(&self.links) {
            let w = joint.sum(|row, _| if row.is_free { row.weight.into() } else { 0.0 });
            let weighted =
                |m: DMat3| DMat3::from_cols(m.x_axis * w.x, m.y_axis * w.y, m.z_axis * w.z);
            let first = usize::from(link.places[1] < link.places[0]);
            let (i, early) = (link.places[first], link.columns[first]);
            let (k, late) = (link.places[1 - first], link.columns[1 - first]);
            self.matrix.diagonal[i] += weighted(early) * early.transpose();
            if k < self.members.len() {
                self.matrix.diagonal[k] += weighted(late) * late.transpose();
                *self.matrix.block(i, k) += weighted(early) * late.transpose();
            }
        }
    }
    // ANCHOR_END: assemble

    // ANCHOR: gather
    /// 右边：Σ Jᵀ·r。
    fn gather(&mut self, joints: &[Constraint], movers: &[Mover], is_relaxing: bool) {
        let applied = f32::from(std::mem::replace(&mut self.is_started, true));
        let owed = |row: &Row, speed: f64| match row.is_free {
            true => row.wanted(speed, is_relaxing) - f64::from(applied * row.force),
            false => f64::from(row.clamp(row.force)) - f64::from(applied * row.force),
        };
        for (i, &member) in self.members.iter().enumerate() {
            let torque = owed(&self.dampers[i], movers[member].spin.into());
            self.changes[i] = DVec3::new(0.0, 0.0, torque);
        }
        for (joint, link) in joints.iter().zip(&mut self.links) {
            link.speeds = link.speeds_at(joint.ends.map(|end| velocity(&movers[end]).as_dvec3()));
            let sums = joint.sum(|row, axis| owed(row, link.speeds[axis]));
            self.changes[link.places[0]] += link.columns[0] * sums;
            self.changes[link.places[1]] += link.columns[1] * sums;
        }
        self.changes[self.members.len()] = DVec3::ZERO;
    }
    // ANCHOR_END: gather

    // ANCHOR: bounds
    /// 按解出的 ΔV 更新各行的力：超出上下限的钉住，想回到里面的松开。没有这样的行，就返回 `true`。
    fn update_rows(&self, joints: &mut [Constraint], is_relaxing: bool, may_free: bool) -> bool {
        let mut is_settled = true;
        for (joint, link) in joints.iter_mut().zip(&self.links) {
            let more = link.speeds_at(link.places.map(|place| self.changes[place]));
            let speeds = (link.speeds + more).to_array();
            for (k, row) in joint.rows.iter_mut().enumerate() {
                let Some(row) = row else { continue };
                let wanted = row.wanted(speeds[axis_of(k)], is_relaxing) as f32;
                let was_free = row.is_free;
                if was_free {
                    row.force = wanted;
                    row.is_free = row.bounds.0 <= wanted && wanted <= row.bounds.1;
                } else {
                    row.force = row.clamp(row.force);
                    row.is_free = may_free && row.clamp(wanted) != row.force;
                }
                is_settled &= row.is_free == was_free;
            }
        }
        is_settled
    }
    // ANCHOR_END: bounds

    /// 张力 F 把链节往直线上扳，像一根显式积分的弹簧；链节太轻，它就越过第 6 步的稳定极限。
    /// 这时按各行此刻的力加上阻尼，恰好补足所缺的惯性。平常一个也不用加。
    fn damp_tension(&mut self, joints: &mut [Constraint], movers: &[Mover], h: f32) {
        let mut raise = |damper: &mut Row, stiffness: f32, response: f32| {
            if 2.0 * stiffness * h * h * response > 1.0 {
                let needed = 2.0 * stiffness * h - reciprocal(response) / h;
                self.is_factored &= needed <= damper.weight;
                damper.weight = damper.weight.max(needed);
            }
        };
        self.pulls.fill((0.0, 0.0));
        for (joint, link) in joints.iter_mut().zip(&self.links) {
            let forces = joint.sum(|row, _| row.force.into());
            for (end, place) in link.places.into_iter().enumerate() {
                let tension = (link.columns[end] * forces).truncate().length_squared() as f32;
                let pull = (tension * joint.arms[end].length_squared()).sqrt();
                self.pulls[place] = (self.pulls[place].0 + pull, self.pulls[place].1.max(pull));
                // 长 L 的绳子或者连杆，横着看是一根劲度系数为 F/L 的弹簧。
                if let Some(damper) = &mut joint.rows[end]
                    && matches!(damper.rule, Rule::Damper)
                {
                    let (of, [a, b]) = (&joint.jacobians[end], joint.ends.map(|end| &movers[end]));
                    let stiffness = tension.sqrt() / joint.lengths[end].max(SHORTEST);
                    raise(damper, stiffness, of.response(of, a, b));
                }
            }
        }
        // 两头都被拉着才会抖，只挂在一个铰链上的摆不会，所以最大的那一个不算。
        for (i, &member) in self.members.iter().enumerate() {
            let stiffness = self.pulls[i].0 - self.pulls[i].1;
            raise(
                &mut self.dampers[i],
                stiffness,
                movers[member].inverse_inertia,
            );
        }
    }
}

impl Link {
    /// J·V。
    #[inline(always)]
    fn speeds_at(&self, [a, b]: [DVec3; 2]) -> DVec3 {
        self.columns[0].transpose() * a + self.columns[1].transpose() * b
    }
}
