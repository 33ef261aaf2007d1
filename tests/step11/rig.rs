//! 不经过场景，直接摆刚体和关节。

use glam::{Vec2, vec2};
use step01_moving_circle::InvalidValue;
use step07_rotation::Body;
use step11_joints::Kind;
use step11_joints::scenes::machine::Machine;

use super::engine::Engine;

pub const DT: f32 = 1.0 / 60.0;
pub const G: f32 = 9.8;

#[derive(Clone, Default)]
pub struct Rig {
    pub machine: Machine,
    pub engine: Engine,
}

impl Rig {
    pub fn with_gravity() -> Self {
        Self {
            machine: Machine::with_gravity(),
            ..Self::default()
        }
    }

    pub fn bodies(&self) -> &[Body] {
        &self.machine.stage.bodies
    }

    pub fn body_mut(&mut self, index: usize) -> &mut Body {
        &mut self.machine.stage.bodies[index]
    }

    /// 添一个没有形状的刚体。
    pub fn add(&mut self, position: Vec2, mass: f32, inertia: f32) -> usize {
        self.machine
            .stage
            .bodies
            .push(Body::new(position, mass, inertia).unwrap());
        self.bodies().len() - 1
    }

    /// 添一个没有形状的长方形。
    pub fn add_block(&mut self, position: Vec2, mass: f32, size: Vec2) -> usize {
        self.add(position, mass, mass * size.length_squared() / 12.0)
    }

    pub fn join(&mut self, kind: Kind, a: Option<usize>, b: usize, anchors: [Vec2; 2]) {
        self.machine.join(kind, a, b, anchors).unwrap();
    }

    /// 从原点起，每一节都是 1 kg、从头到尾是 `link` 的杆。
    pub fn chain(mut self, kind: Kind, count: usize, link: Vec2) -> Self {
        for index in 0..count {
            self.add(
                (index as f32 + 0.5) * link,
                1.0,
                (link.length_squared() + 0.01) / 12.0,
            );
            self.join(kind, index.checked_sub(1), index, [index as f32 * link; 2]);
        }
        self
    }

    pub fn step(&mut self, dt: f32) -> Result<(), InvalidValue> {
        self.engine.step(&mut self.machine, dt)
    }

    pub fn advance(&mut self, steps: usize) {
        (0..steps).try_for_each(|_| self.step(DT)).unwrap();
    }

    pub fn fastest(&self) -> f32 {
        let speeds = self
            .bodies()
            .iter()
            .map(|body| vec2(body.velocity.length(), body.spin.abs()));
        speeds
            .map(Vec2::max_element)
            .max_by(f32::total_cmp)
            .unwrap()
    }
}
