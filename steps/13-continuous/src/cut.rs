//! 切段：接触把表面当作一条直线，只在碰上的地方附近才像。走远了，就得重新看。

use crate::contact::Contact;
use crate::contact_solver::ContactSolver;
use crate::context::StepContext;
use crate::pipeline::Pipeline;
use crate::tolerance::{CORE, SKIN, SLIGHT};

impl<S: ContactSolver> Pipeline<S> {
    /// 把关节抄给求解器，定下这一段走几个子步。
    pub fn cut(&mut self, world: &StepContext) {
        let awake = (0..world.joints.len()).filter(|&joint| self.awake_joints[joint]);
        let joints = (&*world.joints, awake);
        self.joint_solver.leaves_hinges = self.solver.takes_hinges();
        (self.joint_solver).load(joints, world.bodies, &mut self.states, self.h);
        // ANCHOR: cut
        self.taken = self.ahead();
        if self.is_moving && !self.without.cut {
            // 用此刻的流形、相对又走不到一个尺寸的，不必切。
            let is_fast = |it: &&Contact| it.travel > 1.0 || it.time > 0.0;
            let fast = self.contacts.iter().filter(is_fast);
            let seconds = fast.fold(f32::INFINITY, |least, it| least.min(self.trusted(it)));
            self.taken = ((seconds / self.h) as usize).clamp(1, self.taken);
        }
        // ANCHOR_END: cut
    }

    // ANCHOR: trusted
    /// 这个接触可以信多久（s）：碰上以后，再相对走过一个尺寸，但不超过 `straight`。
    #[inline]
    fn trusted(&self, contact: &Contact) -> f32 {
        let [a, b] = contact.movers(&self.states);
        let meeting = contact.points().iter().filter_map(|point| {
            let closing = contact.closing(point, a, b).max(0.0);
            (point.depth + closing * self.horizon() > -SKIN * contact.size).then_some(closing)
        });
        let closing = meeting.reduce(f32::max);
        let straight = self.straight(contact, closing.unwrap_or(0.0));
        let speed = if contact.time > 0.0 {
            let [r_a, r_b] = contact.points()[0].anchors;
            let passing = b.velocity - a.velocity - a.spin * (r_a - r_b).perp();
            // 被撞的一方会带着至多 1 + e 倍的速率，去撞还没有看过的东西。
            (1.0 + contact.material.restitution) * passing.length()
        } else if let Some(closing) = closing {
            closing
        } else {
            return straight;
        };
        let speed = speed.max((b.spin - a.spin).abs() * contact.reach);
        straight.min(contact.time + contact.size / speed)
    }
    // ANCHOR_END: trusted

    // ANCHOR: straight
    /// 双方的路可以当作直线多久（s）。它们正以 `closing`（m/s）靠近。
    #[inline]
    fn straight(&self, contact: &Contact, closing: f32) -> f32 {
        let spin = |&end: &u32| self.joint_solver.fastest_spin(end as usize);
        let Some(spin) = contact.ends.iter().filter_map(spin).reduce(f32::max) else {
            return f32::INFINITY;
        };
        // 转过 θ，圆弧偏离切线的距离是半径的 θ²/2。
        let seconds = (2.0 * SLIGHT).sqrt() / spin;
        // 撞击也不能把起点沿直线往回挪得太远。会弹的，另一个角晚一点撞上时也是如此。
        let near = CORE * contact.size / closing;
        match contact.time > self.h.max(near) || contact.material.restitution > 0.0 {
            true => seconds.min(contact.time.max(near)),
            false => seconds,
        }
    }
    // ANCHOR_END: straight
}
