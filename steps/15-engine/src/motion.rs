//! 让醒着的刚体走一步：第 13 步的各个阶段，前后添上阻尼、重力的倍数和舍入的零头。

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
        let (pipeline, world) = self.split();
        pipeline.cut(&world);
        pipeline.resolve_impacts();
        self.restore_remainders();
        let (pipeline, mut world) = self.split();
        pipeline.solve(&mut world);
        pipeline.clamp(&world);
        pipeline.report(&mut world);
        self.sight_sensors();
        self.keep_remainders();
        let (pipeline, world) = self.split();
        pipeline.follow(&world);
    }
    // ANCHOR_END: advance

    // ANCHOR: carry
    /// 位移加到位置上时，舍入丢掉了零头。把它存起来。
    fn keep_remainders(&mut self) {
        let states = &self.pipeline.states;
        for (&slot, mover) in states.bodies().iter().zip(&states.movers) {
            let (body, start) = (
                &self.bodies[slot],
                &self.pipeline.broad_phase.entry(slot).path,
            );
            let shift = mover.shift - (body.position - start.position);
            let turn = mover.turn - (body.angle - start.angle);
            self.set.records[slot].remainder = [shift.x, shift.y, turn];
        }
    }

    /// 下一段的位移从零头算起。约束也看得见它，就不会把舍入当成偏差去纠正。
    fn restore_remainders(&mut self) {
        let states = &mut self.pipeline.states;
        for state in 0..states.ground() {
            let [x, y, turn] = self.set.records[states.bodies()[state]].remainder;
            states.movers[state].shift += Vec2::new(x, y);
            states.movers[state].turn += turn;
        }
    }
    // ANCHOR_END: carry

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
