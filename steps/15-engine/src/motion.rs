//! 让醒着的刚体走一步：第 13 步的各个阶段，前后添上阻尼、重力的倍数和舍入的零头。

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
            joints: self.joints.awake_mut(),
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
        self.pipeline.broad_phase.tidy();
        for k in 0..self.pipeline.broad_phase.awake().len() {
            self.apply_traits(self.pipeline.broad_phase.awake()[k]);
        }
    }

    /// 一个刚体加入这一步。
    #[inline]
    pub(crate) fn apply_traits(&mut self, slot: usize) {
        let (body, traits) = (&mut self.bodies[slot], &self.set.traits[slot]);
        if traits.gravity_scale != 1.0 && body.is_movable() {
            body.force += body.mass * (traits.gravity_scale - 1.0) * self.gravity;
        }
        damp(body, traits, self.dt / 2.0);
    }

    // ANCHOR: advance
    /// 走完看过的这一段。
    pub(crate) fn advance(&mut self) {
        let (pipeline, mut world) = self.split();
        pipeline.cut(&world);
        pipeline.resolve_impacts(&world);
        pipeline.solve(&mut world);
        pipeline.clamp(&world);
        pipeline.report(&mut world);
        self.sight_sensors();
        self.carry_remainders();
        let (pipeline, world) = self.split();
        pipeline.follow(&world);
    }
    // ANCHOR_END: advance

    fn carry_remainders(&mut self) {
        let states = &self.pipeline.states;
        for (&slot, mover) in states.bodies().iter().zip(&states.movers) {
            let (body, start) = (
                &mut self.bodies[slot],
                &self.pipeline.broad_phase.entry(slot).path,
            );
            let [x, y, angle] = &mut self.set.records[slot].remainder;
            body.position.x = carry(start.position.x, mover.shift.x, x);
            body.position.y = carry(start.position.y, mover.shift.y, y);
            body.angle = carry(start.angle, mover.turn, angle);
        }
    }

    /// 过目走完了的刚体。静态的刚体，从此不再过问。
    pub(crate) fn finish_step(&mut self) {
        let dt = self.dt;
        let (pipeline, mut world) = self.split();
        pipeline.finish(&mut world, dt);
        for &slot in self.pipeline.states.bodies() {
            damp(&mut self.bodies[slot], &self.set.traits[slot], dt / 2.0);
            let is_possible = self.check_slot(slot).is_ok();
            let (body, record) = (&self.bodies[slot], &mut self.set.records[slot]);
            let is_resting =
                is_possible && !self.islands.is_sleep_off && record.is_resting(body, dt);
            record.rest = if is_resting { record.rest + dt } else { 0.0 };
            if !is_possible {
                // 大得溢出了。下一步会报告它。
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

/// 前后各一半：像速度韦尔莱那样对称，误差就是二阶的。
fn damp(body: &mut Body, traits: &Traits, seconds: f32) {
    if traits.damping + traits.spin_damping > 0.0 {
        body.velocity *= libm::expf(-traits.damping * seconds);
        body.spin *= libm::expf(-traits.spin_damping * seconds);
    }
}

// ANCHOR: carry
/// `start + change`。舍入丢掉的零头攒在 `spare` 里，攒够了就还回来。
fn carry(start: f32, change: f32, spare: &mut f32) -> f32 {
    let wanted = change + *spare;
    let end = start + wanted;
    *spare = wanted - (end - start);
    end
}
// ANCHOR_END: carry
