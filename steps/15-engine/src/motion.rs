//! 让醒着的刚体走一步：在第 13 步的流水线前后，添上阻尼和重力的倍数。

use glam::Vec2;
use step07_rotation::Body;
use step13_continuous::StepContext;
use step14_speed::Pipeline;

use crate::body_set::is_static;
use crate::traits::Traits;
use crate::world::World;

impl World {
    /// 流水线，和它要前进的东西。
    pub(crate) fn split(&mut self) -> (&mut Pipeline, StepContext<'_>) {
        let context = StepContext {
            bodies: &mut self.bodies,
            joints: &mut self.joints,
            geometry: self.set.geometry(),
            gravity: self.gravity,
        };
        (&mut self.pipeline, context)
    }

    pub(crate) fn begin_step(&mut self) {
        if std::mem::replace(&mut self.islands.gravity, self.gravity) != self.gravity {
            self.wake_all();
        }
        self.pipeline.begin(self.dt);
        for &slot in &self.pipeline.broad_phase.awake {
            let (body, traits) = (&mut self.bodies[slot], &self.set.traits[slot]);
            join(body, traits, self.gravity, self.dt);
        }
    }

    /// 过目走完了的刚体。静态的刚体，从此不再过问。
    pub(crate) fn finish_step(&mut self) {
        let dt = self.dt;
        let (pipeline, mut world) = self.split();
        pipeline.finish(&mut world, dt);
        for &slot in self.pipeline.states.bodies() {
            damp(&mut self.bodies[slot], &self.set.traits[slot], dt / 2.0);
            let (body, record) = (&self.bodies[slot], &mut self.set.records[slot]);
            let is_resting = !self.islands.is_sleep_off && record.is_resting(body, dt);
            record.rest = if is_resting { record.rest + dt } else { 0.0 };
            // 有谁大得溢出了，下一步会报告它。
            if !(body.position + body.velocity + (body.angle + body.spin)).is_finite() {
                self.unchecked.push(slot);
                continue;
            }
            record.known = *body;
            if is_static(body) {
                self.pipeline.broad_phase.set_awake(slot, false);
            }
        }
    }
}

/// 一个刚体加入长 `dt` 秒的这一步。
#[inline]
pub(crate) fn join(body: &mut Body, traits: &Traits, gravity: Vec2, dt: f32) {
    if traits.gravity_scale != 1.0 && body.is_movable() {
        body.force += body.mass * (traits.gravity_scale - 1.0) * gravity;
    }
    damp(body, traits, dt / 2.0);
}

/// 前后各一半：像速度韦尔莱那样对称，误差就是二阶的。
fn damp(body: &mut Body, traits: &Traits, seconds: f32) {
    if traits.damping + traits.spin_damping > 0.0 {
        body.velocity *= libm::expf(-traits.damping * seconds);
        body.spin *= libm::expf(-traits.spin_damping * seconds);
    }
}
