//! 直接法：一个机构的所有的行一起解。
//!
//! 速度改变 ΔV，一行的力就改变 r − w·J·ΔV，r 是它此刻还欠的力。代入牛顿第二定律，
//! 得到 (M/t + Σ w·Jᵀ·J)·ΔV = Σ Jᵀ·r，t 是力作用的时间。w 很大，所以要用 `f64`。

use glam::{DMat3, DVec3};
use step10_stacking::parts::Mover;

use crate::cholesky::Cholesky;
use crate::constraint::{Constraint, SHORTEST, axis_of};
use crate::jacobian::{add_velocity, inverse_mass, reciprocal, velocity};
use crate::row::{Pass, Row, Rule};

/// 顶到上下限的行，只在头几轮里可以松开。以后就只钉不松，所以一定会结束。
const FREEING_ROUNDS: usize = 2;

/// 一个机构的方程组。刚体按消元的顺序排；推不动的都排在最后一位，它的 ΔV 总是零。
#[derive(Debug, Clone)]
pub struct Direct {
    matrix: Cholesky,
    /// 每个关节的两端排第几。
    places: Vec<[usize; 2]>,
    /// 每个刚体的 ΔV。
    changes: Vec<DVec3>,
    /// 每个关节的三个量在这一轮之前的速度。
    speeds: Vec<DVec3>,
    /// 每个刚体上代替张力的阻尼器，和它的各个关节的 T·r：总和，以及其中最大的。
    dampers: Vec<Row>,
    pulls: Vec<(f32, f32)>,
    is_factored: bool,
    /// 各行记着的力还没有施加过。
    is_fresh: bool,
}

impl Direct {
    pub fn new(matrix: Cholesky, places: Vec<[usize; 2]>) -> Self {
        let count = matrix.diagonal.len();
        Self {
            matrix,
            changes: vec![DVec3::ZERO; count + 1],
            speeds: vec![DVec3::ZERO; places.len()],
            dampers: vec![Row::new(Rule::Damper, 0.0, 0.0); count],
            pulls: vec![(0.0, 0.0); count + 1],
            places,
            is_factored: false,
            is_fresh: true,
        }
    }

    /// 各行重新准备过了。
    pub fn restart(&mut self) {
        (self.is_factored, self.is_fresh) = (false, true);
        self.dampers.fill(Row::new(Rule::Damper, 0.0, 0.0));
    }

    // ANCHOR: solve
    /// 解出 `joints` 各行的力，让它们作用 `span` 秒。`members` 是机构里的刚体在 `movers` 里的下标。
    pub fn solve(
        &mut self,
        joints: &mut [Constraint],
        members: &[usize],
        movers: &mut [Mover],
        span: f32,
        pass: Pass,
    ) {
        for round in 0.. {
            if !self.is_factored {
                self.assemble(joints, members, movers, span);
                self.matrix.factor();
            }
            self.gather(joints, members, movers, pass);
            self.matrix.solve(&mut self.changes);
            // 有哪一行顶到了上下限，或者离开了它，矩阵就变了，要再来一轮。
            self.is_factored = !self.update_rows(joints, pass, round < FREEING_ROUNDS);
            for ((&member, change), damper) in
                members.iter().zip(&self.changes).zip(&mut self.dampers)
            {
                damper.force =
                    damper.wanted(f64::from(movers[member].spin) + change.z, pass) as f32;
                add_velocity(&mut movers[member], change.as_vec3());
            }
            if self.is_factored {
                break;
            }
        }
    }
    // ANCHOR_END: solve

    // ANCHOR: assemble
    /// 左边：M/t + Σ w·Jᵀ·J。钉在上下限上的行，力不随速度改变，所以不算。
    fn assemble(&mut self, joints: &[Constraint], members: &[usize], movers: &[Mover], span: f32) {
        self.matrix.clear_blocks();
        for (i, &member) in members.iter().enumerate() {
            // 转不动的刚体，转动惯量用一个极大的数代替无穷大。
            let inverse = inverse_mass(&movers[member])
                .as_dvec3()
                .max(DVec3::splat(1e-60));
            let damping = DVec3::Z * f64::from(self.dampers[i].weight);
            self.matrix.diagonal[i] =
                DMat3::from_diagonal((inverse * f64::from(span)).recip() + damping);
        }
        for (joint, &[a, b]) in joints.iter().zip(&self.places) {
            let mut weights = DVec3::ZERO;
            for (k, row) in joint.rows.iter().enumerate() {
                if let Some(row @ Row { is_free: true, .. }) = row {
                    weights[axis_of(k)] += f64::from(row.weight);
                }
            }
            let [on_a, on_b] = transposed(joint);
            let ((i, early), (k, late)) = if a < b {
                ((a, on_a), (b, on_b))
            } else {
                ((b, on_b), (a, on_a))
            };
            let weighted = |m: DMat3| {
                DMat3::from_cols(
                    m.x_axis * weights.x,
                    m.y_axis * weights.y,
                    m.z_axis * weights.z,
                )
            };
            self.matrix.diagonal[i] += weighted(early) * early.transpose();
            if k < members.len() {
                self.matrix.diagonal[k] += weighted(late) * late.transpose();
                *self.matrix.block(i, k) += weighted(early) * late.transpose();
            }
        }
    }
    // ANCHOR_END: assemble

    /// 右边：Σ Jᵀ·r。
    fn gather(&mut self, joints: &[Constraint], members: &[usize], movers: &[Mover], pass: Pass) {
        let is_fresh = std::mem::take(&mut self.is_fresh);
        let owed = |row: &Row, speed: f64| {
            let force = if row.is_free {
                row.wanted(speed, pass)
            } else {
                row.clamp(row.force).into()
            };
            if is_fresh {
                force
            } else {
                force - f64::from(row.force)
            }
        };
        for ((change, &member), damper) in self.changes.iter_mut().zip(members).zip(&self.dampers) {
            *change = DVec3::Z * owed(damper, movers[member].spin.into());
        }
        for ((joint, &[a, b]), speeds) in joints.iter().zip(&self.places).zip(&mut self.speeds) {
            let [on_a, on_b] = transposed(joint);
            let [v_a, v_b] = joint.ends.map(|end| velocity(&movers[end]).as_dvec3());
            *speeds = on_a.transpose() * v_a + on_b.transpose() * v_b;
            let mut sums = DVec3::ZERO;
            for (k, row) in joint.rows.iter().enumerate() {
                if let Some(row) = row {
                    sums[axis_of(k)] += owed(row, speeds[axis_of(k)]);
                }
            }
            self.changes[a] += on_a * sums;
            self.changes[b] += on_b * sums;
        }
        self.changes[members.len()] = DVec3::ZERO;
    }

    // ANCHOR: bounds
    /// 按解出的 ΔV 更新各行的力：超出上下限的钉住，想回到里面的松开。返回是否有这样的行。
    fn update_rows(&self, joints: &mut [Constraint], pass: Pass, may_free: bool) -> bool {
        let mut has_changed = false;
        for ((joint, &[a, b]), &before) in joints.iter_mut().zip(&self.places).zip(&self.speeds) {
            let [on_a, on_b] = transposed(joint);
            let speeds =
                before + on_a.transpose() * self.changes[a] + on_b.transpose() * self.changes[b];
            for (k, row) in joint.rows.iter_mut().enumerate() {
                let Some(row) = row else { continue };
                let wanted = row.wanted(speeds[axis_of(k)], pass) as f32;
                row.force = if row.is_free {
                    wanted
                } else {
                    row.clamp(row.force)
                };
                let is_free = match row.is_free {
                    true => row.clamp(wanted) == wanted,
                    false => may_free && row.clamp(wanted) != row.force,
                };
                has_changed |= is_free != row.is_free;
                row.is_free = is_free;
            }
        }
        has_changed
    }
    // ANCHOR_END: bounds

    // ANCHOR: tension
    /// 张力 T 把链节往直线上扳，像一根显式积分的弹簧；链节太轻，它就越过第 6 步的稳定极限。
    /// 这时按各行此刻的力加上阻尼，恰好补足所缺的惯性。平常一个也不用加。
    pub fn damp_tension(
        &mut self,
        joints: &mut [Constraint],
        members: &[usize],
        movers: &[Mover],
        h: f32,
    ) {
        let mut raise = |damper: &mut Row, stiffness: f32, response: f32| {
            if 2.0 * stiffness * h * h * response > 1.0 {
                let needed = 2.0 * stiffness * h - reciprocal(response) / h;
                self.is_factored &= needed <= damper.weight;
                damper.weight = damper.weight.max(needed);
            }
        };
        self.pulls.fill((0.0, 0.0));
        for (joint, places) in joints.iter_mut().zip(&self.places) {
            let tensions = joint.forces().map(|force| force.truncate().length());
            for end in 0..2 {
                let ((sum, most), pull) = (
                    self.pulls[places[end]],
                    tensions[end] * joint.arms[end].length(),
                );
                self.pulls[places[end]] = (sum + pull, most.max(pull));
                // 长 L 的绳子或者连杆，横着看是一根劲度系数为 T/L 的弹簧。
                if let Some(
                    damper @ Row {
                        rule: Rule::Damper, ..
                    },
                ) = &mut joint.rows[end]
                {
                    let (of, [a, b]) = (&joint.jacobians[end], joint.ends.map(|end| &movers[end]));
                    raise(
                        damper,
                        tensions[0] / joint.lengths[end].max(SHORTEST),
                        of.response(of, a, b),
                    );
                }
            }
        }
        // 两头都被拉着才会抖，只挂在一个铰链上的摆不会，所以最大的那一个不算。
        for ((damper, &(sum, most)), &member) in
            self.dampers.iter_mut().zip(&self.pulls).zip(members)
        {
            raise(damper, sum - most, movers[member].inverse_inertia);
        }
    }
    // ANCHOR_END: tension
}

/// J_Aᵀ 和 J_Bᵀ：每个量占一列。
#[inline(always)]
fn transposed(joint: &Constraint) -> [DMat3; 2] {
    let [x, y, z] = &joint.jacobians;
    [
        DMat3::from_cols(x.a.as_dvec3(), y.a.as_dvec3(), z.a.as_dvec3()),
        DMat3::from_cols(x.b.as_dvec3(), y.b.as_dvec3(), z.b.as_dvec3()),
    ]
}
