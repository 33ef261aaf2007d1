//! 求解器眼里的刚体。

use glam::Vec2;
use step07_rotation::Body;
use step10_stacking::parts::{Mover, acceleration};

/// 第 k 项是 `awake[k]` 号刚体；最后多一项地面，代替背景、墙和不在 `awake` 里的刚体。
#[derive(Debug, Clone, Default)]
pub struct BodyStates {
    /// 速度、位移和质量。
    pub movers: Vec<Mover>,
    /// 重力和外力给的加速度、角加速度。
    pub accelerations: Vec<(Vec2, f32)>,
    /// 是否在自由飞行。装填时都是；受了约束的，由约束改掉。
    pub flying: Vec<bool>,
    /// 此刻是否被接触托着。由接触的求解器填写。
    pub held: Vec<bool>,
    awake: Vec<usize>,
    /// 每个刚体在第几项；不在的是 `usize::MAX`。
    indices: Vec<usize>,
}

impl BodyStates {
    /// 抄下 `awake` 这些刚体。耗时与其余的刚体无关。
    pub fn load(&mut self, bodies: &[Body], awake: impl Iterator<Item = usize>, gravity: Vec2) {
        for body in self.awake.drain(..) {
            self.indices[body] = usize::MAX;
        }
        self.indices.resize(bodies.len(), usize::MAX);
        self.awake.extend(awake);
        for (index, &body) in self.awake.iter().enumerate() {
            self.indices[body] = index;
        }
        let all = self.awake.iter().map(|&i| &bodies[i]);
        let all = all.chain([&Body::GROUND]);
        let both = |body| (acceleration(body, gravity), body.torque / body.inertia);
        self.movers.clear();
        self.movers.extend(all.clone().map(Mover::new));
        self.accelerations.clear();
        self.accelerations.extend(all.map(both));
        self.flying.clear();
        self.flying.resize(self.movers.len(), true);
        self.held.clear();
        self.held.resize(self.movers.len(), false);
    }

    /// `body` 号刚体在第几项。
    #[inline]
    pub fn index(&self, body: Option<usize>) -> usize {
        body.map_or(self.ground(), |body| self.indices[body].min(self.ground()))
    }

    /// 地面在第几项。
    #[inline]
    pub fn ground(&self) -> usize {
        self.awake.len()
    }

    /// 每一项是几号刚体。
    #[inline]
    pub fn bodies(&self) -> &[usize] {
        &self.awake
    }

    /// 半隐式欧拉法每个子步多走 ½·a·h²。和第 10 步一样，给飞行中的刚体扣回来。
    pub fn finish_flight(&mut self, h: f32, substeps: usize) {
        let excess = 0.5 * h * h * substeps as f32;
        let all = self.movers.iter_mut().zip(&self.accelerations);
        for ((mover, &(linear, angular)), &flying) in all.zip(&self.flying) {
            if flying {
                mover.shift -= linear * excess;
                mover.turn -= angular * excess;
            }
        }
    }

    /// 把位置和速度写回刚体。
    pub fn store(&self, bodies: &mut [Body]) {
        for (mover, &index) in self.movers.iter().zip(&self.awake) {
            let body = &mut bodies[index];
            body.position += mover.shift;
            body.angle += mover.turn;
            (body.velocity, body.spin) = (mover.velocity, mover.spin);
        }
    }
}
