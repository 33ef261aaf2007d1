//! 一次撞击带来的速度改变。冲量在一瞬间传遍所有的关节，所以被撞的刚体显得比它自己重。

use std::mem::take;

use glam::{Vec2, Vec3};
use step07_rotation::Body;
use step10_stacking::parts::Mover;

use crate::jacobian::{inverse_mass, reciprocal, velocity, yields};
use crate::solver::JointSolver;

/// 草稿纸。依次是 [`begin`](Self::begin)、给 `changes` 冲量、[`transmit`](Self::transmit)、
/// [`scale`](Self::scale)，最后 [`take`](Self::take) 走每个波及到的刚体的改变。
#[derive(Debug, Clone, Default)]
pub struct Kick {
    /// 与求解器的刚体一一对应，但速度和角速度是撞击带来的改变 Δv、Δω。
    pub changes: Vec<Mover>,
    /// 冲量波及的刚体。
    pub reached: Vec<usize>,
    mechanisms: Vec<usize>,
}

impl Kick {
    /// 撞在 `movers` 的 `ends` 这几项上。
    pub fn begin(&mut self, ends: impl Iterator<Item = usize>, movers: &[Mover], by: &JointSolver) {
        self.changes.resize(movers.len(), Mover::new(&Body::GROUND));
        self.reached.clear();
        self.mechanisms.clear();
        for end in ends {
            match by.mechanism_of(end) {
                Some(mechanism) if self.mechanisms.contains(&mechanism) => {}
                Some(mechanism) => {
                    self.mechanisms.push(mechanism);
                    self.reached.extend(&by.mechanisms[mechanism].members);
                }
                None => self.reached.push(end),
            }
        }
        for &i in &self.reached {
            self.changes[i].inverse_mass = movers[i].inverse_mass;
            self.changes[i].inverse_inertia = movers[i].inverse_inertia;
        }
        self.reached.retain(|&i| yields(&movers[i]));
        self.reached.sort_unstable();
        self.reached.dedup();
    }

    // ANCHOR: product
    /// Σ (m·Δv·v + I·Δω·ω)，v 和 ω 取自 `movers`。推不动、转不动的那一项是零。
    pub fn product(&self, movers: &[Mover]) -> f32 {
        let each = |&i: &usize| {
            let mass = Vec3::from(inverse_mass(&movers[i]).to_array().map(reciprocal));
            (mass * velocity(&self.changes[i])).dot(velocity(&movers[i]))
        };
        self.reached.iter().map(each).sum()
    }
    // ANCHOR_END: product

    /// 补上关节的冲量，使 `changes` 不违反锁定和顶住了的限位。
    pub fn transmit(&mut self, joints: &mut JointSolver) {
        for &mechanism in &self.mechanisms {
            joints.mechanisms[mechanism].transmit(&mut self.changes);
        }
    }

    /// 把所有的改变都乘上 `factor`。关节刚传递的冲量也照这个倍数记到总账上。
    pub fn scale(&mut self, factor: f32, joints: &mut JointSolver) {
        for &i in &self.reached {
            self.changes[i].velocity *= factor;
            self.changes[i].spin *= factor;
        }
        for &mechanism in &self.mechanisms {
            joints.mechanisms[mechanism].record_transmitted(factor);
        }
    }

    /// 取走每个刚体的 Δv 和 Δω，草稿纸就干净了。
    pub fn take(&mut self) -> impl Iterator<Item = (usize, Vec2, f32)> {
        self.reached.iter().map(|&i| {
            let change = &mut self.changes[i];
            (i, take(&mut change.velocity), take(&mut change.spin))
        })
    }
}
