//! 直接法：一个机构的所有的行一起解。
//!
//! 每一行的力都是 F = F₁ − w·J·V′，V′ 是力作用之后的速度，F₁ 是 V′ 为零时的力。代入牛顿第二定律，
//! 得到 (M/h_F + Σ w·Jᵀ·J)·V′ = M·V/h_F + Σ Jᵀ·F₁，h_F 是力作用的时间。w 很大，所以要用 `f64`。

use glam::{DMat3, DVec3};
use step10_stacking::parts::Mover;

use crate::cholesky::Cholesky;
use crate::jacobian::{inverse_mass, velocity};
use crate::row::Row;

/// 顶到上下限的行，只在头几轮里可以松开。以后就只钉不松，所以一定会结束。
const FREEING_ROUNDS: usize = 2;

/// 一个机构的方程组。刚体按消元的顺序排；推不动的都排在最后一位，它的 V′ 当作零。
#[derive(Debug, Clone, Default)]
pub struct Direct {
    pub matrix: Cholesky,
    /// 矩阵没有变，上一次的分解还能用。
    pub is_factored: bool,
    pub unknowns: Vec<Unknown>,
    /// 先放方程的右边，再放解。
    x: Vec<DVec3>,
}

/// 方程组里的一个刚体。
#[derive(Debug, Clone, Default)]
pub struct Unknown {
    /// 它在 `movers` 里的下标。
    pub mover: usize,
    /// M/h_F。
    mass: DVec3,
    /// 关节在这个子步里已经给了它多少速度。
    given: DVec3,
    /// 转动的阻尼系数（N·m·s），见 `tension.rs`。
    pub damping: f32,
}

impl Direct {
    /// 开始一个子步，力作用 `span` 秒。
    pub fn restart(&mut self, members: &[usize], movers: &[Mover], span: f32) {
        let unknown = |&mover: &usize| Unknown {
            mover,
            // 转不动的刚体，转动惯量用一个极大的数代替无穷大。
            mass: (f64::from(span) * inverse_mass(&movers[mover]).as_dvec3() + 1e-60).recip(),
            ..Unknown::default()
        };
        self.unknowns.clear();
        self.unknowns.extend(members.iter().map(unknown));
        self.x.resize(members.len() + 1, DVec3::ZERO);
        self.is_factored = false;
    }

    // ANCHOR: solve
    /// 解出各行的力，并施加它们。
    pub fn solve(&mut self, rows: &mut [Row], movers: &mut [Mover], is_relaxing: bool) {
        for round in 0.. {
            if !self.is_factored {
                self.assemble(rows);
                self.matrix.factor();
            }
            self.gather(rows, movers, is_relaxing);
            self.matrix.solve(&mut self.x);
            // 有哪一行顶到了上下限，或者离开了它，矩阵就变了，要再来一轮。
            self.is_factored = self.update_rows(rows, is_relaxing, round < FREEING_ROUNDS);
            if self.is_factored {
                break;
            }
        }
        for (body, new) in self.unknowns.iter_mut().zip(&self.x) {
            let mover = &mut movers[body.mover];
            body.given += *new - velocity(mover).as_dvec3();
            (mover.velocity, mover.spin) = (new.truncate().as_vec2(), new.z as f32);
        }
    }
    // ANCHOR_END: solve

    // ANCHOR: assemble
    /// 左边：M/h_F + Σ w·Jᵀ·J。钉在上下限上的行，力不随速度改变，所以不算。
    fn assemble(&mut self, rows: &[Row]) {
        let matrix = &mut self.matrix;
        matrix.blocks.fill(DMat3::ZERO);
        for (block, body) in matrix.diagonal.iter_mut().zip(&self.unknowns) {
            *block = DMat3::from_diagonal(body.mass + DVec3::Z * f64::from(body.damping));
        }
        for row in rows.iter().filter(|row| row.is_free && row.weight > 0.0) {
            let table = |p: DVec3, q: DVec3| {
                let p = f64::from(row.weight) * p;
                DMat3::from_cols(p * q.x, p * q.y, p * q.z)
            };
            let [a, b] = row.ends();
            let [(i, early), (k, late)] = if a.0 < b.0 { [a, b] } else { [b, a] };
            matrix.diagonal[i] += table(early, early);
            if k < self.unknowns.len() {
                matrix.diagonal[k] += table(late, late);
                *matrix.block(i, k) += table(early, late);
            }
        }
    }
    // ANCHOR_END: assemble

    // ANCHOR: gather
    /// 右边：M·V/h_F + Σ Jᵀ·F₁。V 是没有关节时的速度，所以要扣掉关节已经给的。
    fn gather(&mut self, rows: &[Row], movers: &[Mover], is_relaxing: bool) {
        let x = &mut self.x[..];
        for (x, body) in x.iter_mut().zip(&self.unknowns) {
            *x = body.mass * (velocity(&movers[body.mover]).as_dvec3() - body.given);
        }
        for row in rows.iter().filter(|row| row.is_free || row.force != 0.0) {
            let force = match row.is_free {
                true => row.wanted(0.0, is_relaxing),
                false => row.force.into(),
            };
            for (place, jacobian) in row.ends() {
                x[place] += jacobian * force;
            }
        }
        x[self.unknowns.len()] = DVec3::ZERO;
    }
    // ANCHOR_END: gather

    // ANCHOR: bounds
    /// 按解出的 V′ 更新各行的力：超出上下限的钉住，想回到里面的松开。没有这样的行，就返回 `true`。
    fn update_rows(&self, rows: &mut [Row], is_relaxing: bool, may_free: bool) -> bool {
        let mut is_settled = true;
        for row in rows {
            let [(i, a), (k, b)] = row.ends();
            let speed = a.dot(self.x[i]) + b.dot(self.x[k]);
            let wanted = row.wanted(speed, is_relaxing) as f32;
            let (force, was_free) = (row.clamp(wanted), row.is_free);
            if was_free {
                (row.force, row.is_free) = (force, force == wanted);
            } else if may_free && force != row.force {
                row.is_free = true;
            }
            is_settled &= row.is_free == was_free;
        }
        is_settled
    }
    // ANCHOR_END: bounds
}
