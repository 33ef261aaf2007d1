//! 用第 11 步的 `step` 来走一个布置。

use step01_moving_circle::InvalidValue;
use step10_stacking::parts::{Geometry, LastingContact};
use step11_joints::scenes::machine::Machine;
use step11_joints::{JointSolver, step};

/// 不弹的撞击是否也传过关节。那是第 13 章的事。
pub const HAS_IMPACTS: bool = false;

#[derive(Clone, Default)]
pub struct Engine {
    contacts: Vec<LastingContact>,
    pub solver: JointSolver,
}

impl Engine {
    pub fn step(&mut self, machine: &mut Machine, dt: f32) -> Result<(), InvalidValue> {
        let Machine { stage, joints, .. } = machine;
        let geometry = Geometry {
            colliders: &stage.colliders,
            ids: &Vec::from_iter(0..stage.colliders.len() as u64),
            boundaries: &stage.boundaries,
        };
        let (bodies, Self { contacts, solver }) = (&mut stage.bodies, self);
        step(
            bodies,
            geometry,
            contacts,
            joints,
            solver,
            stage.gravity,
            dt,
        )
    }
}
