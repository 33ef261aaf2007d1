//! 第 11 步关于关节的定律，换成 `World` 再跑一遍。

#[path = "../step11/hard_cases.rs"]
mod hard_cases;
#[path = "../step11/laws.rs"]
mod laws;
#[path = "../step11/rig.rs"]
mod rig;

mod engine {
    use step11_joints::Joint;
    use step11_joints::scenes::machine::Machine;
    use step13_continuous::scenes::track::Track;
    use step15_engine::scenes::rebuild::rebuild;
    use step15_engine::{Handle, InvalidValue, World};

    pub const HAS_IMPACTS: bool = true;

    /// 第一步才搭的世界，和每个刚体的句柄。
    #[derive(Clone, Default)]
    pub struct Engine(Option<(World, Vec<Handle>)>);

    impl Engine {
        /// 测试在两步之间改过的刚体和关节写进世界，走一步，再读回来。
        pub fn step(&mut self, machine: &mut Machine, dt: f32) -> Result<(), InvalidValue> {
            let (world, handles) = self.0.get_or_insert_with(|| {
                let mut track = Track::from(machine.stage.clone());
                track.joints.clone_from(&machine.joints);
                rebuild(&track).unwrap()
            });
            world.allow_sleep(false);
            for (&handle, body) in handles.iter().zip(&machine.stage.bodies) {
                if world.body(handle) != Some(body) {
                    *world.body_mut(handle).unwrap() = *body;
                }
            }
            let joints = Vec::from_iter(world.joints().map(|(handle, _)| handle));
            for (&handle, Joint { kind, .. }) in joints.iter().zip(&machine.joints) {
                if let Some(freedom) = kind.freedom() {
                    world.set_freedom(handle, freedom).unwrap();
                }
            }
            world.step(dt)?;
            for (&handle, body) in handles.iter().zip(&mut machine.stage.bodies) {
                *body = *world.body(handle).unwrap();
            }
            for (joint, (_, now)) in machine.joints.iter_mut().zip(world.joints()) {
                let (force, torque) = (now.force, now.torque);
                joint.impulse = force.extend(torque);
                joint.finish(1.0);
            }
            Ok(())
        }
    }
}
