//! 第 11 步的场景有自己的规则，会添箱子、断关节、改马达。规则改的是布置，这里再转告世界。

use glam::{Vec2, vec2};
use step11_joints::Joint;
use step11_joints::scenes::machine::{Input, Setup};
use step13_continuous::scenes::track::Track;
use step13_continuous::scenes::track::upgrade;
use viewer::{Arrow, Built, Pointer, Reading, Settings};

use super::desk::{Desk, Rules};
use super::rebuild::{add_body, rebuild};
use crate::{Handle, JointHandle};

struct Scripted {
    setup: Setup,
    handles: Vec<Handle>,
    /// 还没有断的关节，和它在布置里的样子。
    joints: Vec<(JointHandle, Joint)>,
    input: Input,
    time: f32,
}

pub fn run(settings: &Settings, setup: Setup) -> Built {
    let mut track = Track::from(setup.machine.stage.clone());
    track.joints.clone_from(&setup.machine.joints);
    let (mut world, handles) = rebuild(&track)?;
    for &handle in handles.iter().filter(|_| setup.machine.is_ghostly) {
        world.edit(handle, |_, traits| traits.mask = 0)?;
    }
    let joints = world.joints().map(|(handle, _)| handle);
    let scripted = Scripted {
        joints: joints.zip(track.joints).collect(),
        setup,
        handles,
        input: Input::default(),
        time: 0.0,
    };
    Desk::new(world, scripted.setup.view).run(settings, scripted)
}

impl Rules for Scripted {
    fn before_step(&mut self, desk: &mut Desk) {
        let machine = &mut self.setup.machine;
        (self.setup.script)(machine, self.input);
        self.input.click = None;
        for collider in &machine.stage.colliders[self.handles.len()..] {
            let body = &machine.stage.bodies[collider.body];
            let added = add_body(&mut desk.world, body, &[upgrade(collider)]);
            self.handles.push(added.expect("布置已经查过这个刚体了"));
            desk.movers.extend(self.handles.last());
        }
        let key = |joint: &Joint| (joint.a, joint.b, joint.anchor_b);
        let mut whole = machine.joints.iter().peekable();
        self.joints.retain(|(handle, old)| {
            let Some(joint) = whole.next_if(|joint| key(joint) == key(old)) else {
                desk.world.remove_joint(*handle);
                return false;
            };
            let freedom = joint.kind.freedom();
            freedom.is_none_or(|freedom| desk.world.set_freedom(*handle, freedom).is_ok())
        });
    }

    fn after_step(&mut self, desk: &mut Desk, dt: f32) {
        let machine = &mut self.setup.machine;
        for (body, (_, now)) in machine.stage.bodies.iter_mut().zip(desk.world.bodies()) {
            *body = *now;
        }
        for (joint, (_, now)) in machine.joints.iter_mut().zip(desk.world.joints()) {
            let (force, torque) = (now.force, now.torque);
            joint.impulse = force.extend(torque);
            joint.finish(1.0);
        }
        self.time += dt;
        if self.setup.follows {
            let shift = vec2(machine.stage.bodies[0].position.x, 0.0);
            desk.view.min = self.setup.view.min + shift;
            desk.view.max = self.setup.view.max + shift;
        }
    }

    fn readings(&self, _desk: &Desk) -> Vec<Reading> {
        (self.setup.readings)(&self.setup.machine, self.time)
    }

    fn played_out(&self, _desk: &Desk, time: f32) -> bool {
        time > self.setup.duration
    }

    fn pointer(&mut self, _desk: &mut Desk, event: Pointer) {
        if let Pointer::Released(point) = event {
            self.input.click = Some(point);
        }
    }

    fn steering(&self) -> &'static [(Arrow, &'static str)] {
        self.setup.steering
    }

    fn steer(&mut self, direction: Vec2) {
        self.input.steering = Some(direction);
    }
}
