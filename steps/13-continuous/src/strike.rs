//! 同时发生的一组撞击：一起解出冲量，再缩放到恰好做恢复系数要求的那么多功。

use glam::Vec2;
use step10_stacking::parts::{Constraint, Mover};
use step11_joints::JointSolver;

use crate::contact_solver::both;

/// 一组撞击至多扫这么多遍，修正量小于冲量的 `SETTLED` 倍就提前结束。
const MOST_PASSES: usize = 32;
const SETTLED: f32 = 1e-4;

/// 撞在一个点上。
#[derive(Debug, Clone, Copy)]
pub(crate) struct Blow {
    /// 解完以后，冲量留在它的两个方向里。
    pub constraint: Constraint,
    pub restitution: f32,
    /// 撞上时沿法线靠近的速率，和沿切线滑动的速度（m/s）。
    pub closing: f32,
    pub sliding: f32,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Strike {
    pub blows: Vec<Blow>,
    /// 与求解器的刚体一一对应，但速度和角速度是撞击带来的改变 Δv、Δω。用完要清零。
    pub changes: Vec<Mover>,
    /// 冲量传得到的刚体和机构。
    pub reached: Vec<usize>,
    mechanisms: Vec<usize>,
}

impl Strike {
    // ANCHOR: resolve
    /// 解出 `blows`，把速度的改变写进 `changes`。`movers` 是撞击之前的刚体。
    pub fn resolve(&mut self, movers: &[Mover], joints: &mut JointSolver) {
        self.find_reached(joints);
        self.solve_normals();
        // 双方眼下若不完全守着关节，关节的冲量也会做功。
        let free = self.product(movers);
        self.transmit(joints);
        let by_joints = (self.product(movers) - free).max(0.0);
        let asked = |blow: &Blow| blow.constraint.normal.impulse * blow.wanted();
        let (asked, got) = (
            self.blows.iter().map(asked).sum::<f32>(),
            self.product(&self.changes),
        );
        // 冲量互相抵消，几乎没有改变速度：双方卡死了，没有什么可弹的。
        let is_jammed = got <= SETTLED * asked || !got.is_normal();
        let scale = if is_jammed {
            0.0
        } else {
            (asked - 2.0 * by_joints).max(0.0) / got
        };
        for &i in &self.reached {
            self.changes[i].velocity *= scale;
            self.changes[i].spin *= scale;
        }
        self.mechanisms
            .iter()
            .for_each(|&it| joints.record(it, scale));
        if self.solve_friction(scale) {
            self.transmit(joints);
            self.mechanisms
                .iter()
                .for_each(|&it| joints.record(it, 1.0));
        }
    }
    // ANCHOR_END: resolve

    // ANCHOR: solve_normals
    /// 第 8 步的累积冲量，从零开始。
    fn solve_normals(&mut self) {
        for _ in 0..if self.blows.len() == 1 {
            1
        } else {
            MOST_PASSES
        } {
            let mut is_settled = true;
            for blow in &mut self.blows {
                let [a, b] = both(&mut self.changes, blow.constraint.movers);
                let (wanted, n) = (blow.wanted(), &mut blow.constraint.normal);
                let total = (n.impulse + n.effective_mass * (wanted - n.speed(a, b))).max(0.0);
                is_settled &= (total - n.impulse).abs() <= SETTLED * total;
                n.settle(a, b, total);
            }
            if is_settled {
                break;
            }
        }
    }
    // ANCHOR_END: solve_normals

    // ANCHOR: solve_friction
    /// 法向的冲量已经缩放了 `scale` 倍。返回有没有摩擦。
    fn solve_friction(&mut self, scale: f32) -> bool {
        for Blow {
            constraint,
            sliding,
            ..
        } in &mut self.blows
        {
            let [a, b] = both(&mut self.changes, constraint.movers);
            constraint.normal.impulse *= scale;
            let limit = constraint.friction * constraint.normal.impulse;
            let t = &mut constraint.tangent;
            let sticking = -t.effective_mass * (*sliding + t.speed(a, b));
            t.settle(a, b, sticking.min(limit).max(-limit));
        }
        (self.blows.iter()).any(|blow| blow.constraint.tangent.impulse != 0.0)
    }
    // ANCHOR_END: solve_friction

    // ANCHOR: product
    /// Σ (m·Δv·v + I·Δω·ω)，v 和 ω 取自 `movers`。推不动、转不动的那一项是零。
    fn product(&self, movers: &[Mover]) -> f32 {
        let term = |inverse: f32, product: f32| {
            if inverse > 0.0 {
                product / inverse
            } else {
                0.0
            }
        };
        let each = |&i: &usize| {
            let (change, mover) = (&self.changes[i], &movers[i]);
            term(
                change.inverse_mass,
                Vec2::dot(change.velocity, mover.velocity),
            ) + term(change.inverse_inertia, change.spin * mover.spin)
        };
        self.reached.iter().map(each).sum()
    }
    // ANCHOR_END: product

    fn transmit(&mut self, joints: &mut JointSolver) {
        for &mechanism in &self.mechanisms {
            joints.transmit(mechanism, &mut self.changes);
        }
    }

    fn find_reached(&mut self, joints: &JointSolver) {
        self.reached.clear();
        self.mechanisms.clear();
        for end in self.blows.iter().flat_map(|blow| blow.constraint.movers) {
            match joints.mechanism_of(end as usize) {
                Some(mechanism) => self.mechanisms.push(mechanism),
                None if yields(&self.changes[end as usize]) => self.reached.push(end as usize),
                None => {}
            }
        }
        for list in [&mut self.reached, &mut self.mechanisms] {
            list.sort_unstable();
            list.dedup();
        }
        let members = self.mechanisms.iter().flat_map(|&it| joints.members(it));
        self.reached.extend(members);
    }
}

impl Blow {
    /// 沿法线的相对速度应当改变多少（m/s）。正在分开的点按 e = 1 算，它才不会做正功。
    fn wanted(&self) -> f32 {
        ((1.0 + self.restitution) * self.closing).min(2.0 * self.closing)
    }
}

/// 推得动，或者至少转得动。
#[inline]
pub fn yields(mover: &Mover) -> bool {
    mover.inverse_mass + mover.inverse_inertia > 0.0
}
