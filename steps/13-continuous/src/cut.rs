//! 切段：接触把表面当作一条直线，只在碰上的地方附近才像。走远了，就得重新看。

use crate::contact::Contact;
use crate::contact_solver::ContactSolver;
use crate::context::StepContext;
use crate::pipeline::Pipeline;
use crate::tolerance::{SKIN, SLIGHT};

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
            // 相对走不到一个尺寸的，只有撞在机构上才可能要切。
            let is_fast = |it: &&Contact| it.travel > 1.0 || it.time > self.h;
            let fast = self.contacts.iter().filter(is_fast);
            let seconds = fast.fold(f32::INFINITY, |least, it| least.min(self.trusted(it)));
            self.taken = ((seconds / self.h) as usize).clamp(1, self.taken);
        }
        // ANCHOR_END: cut
    }

    // ANCHOR: trusted
    /// 这个接触可以信多久（s）：碰上以后，再相对走过一个尺寸。碰不上，就是无穷大。
    #[inline]
    fn trusted(&self, contact: &Contact) -> f32 {
        let [a, b] = contact.movers(&self.states);
        let mechanism = |end: u32| self.joint_solver.mechanism_of(end as usize);
        let is_jointed = contact.ends.iter().any(|&end| mechanism(end).is_some());
        // 连着关节的刚体走的是弧线，不能断定它碰不上。
        let (mut meets, mut speed) = (is_jointed, 0.0_f32);
        for point in contact.points() {
            let closing = contact.closing(point, a, b).max(0.0);
            if point.depth + closing * self.horizon() > -SKIN * contact.size {
                (meets, speed) = (true, speed.max(closing));
            }
        }
        // 它的起点也不能沿直线往回挪得太远，所以在它撞上之前切一刀。

        let is_bouncy = contact.material.restitution > 0.0;
        let farthest = if is_bouncy { SLIGHT } else { 1.0 } * contact.size;
        if is_jointed && contact.time > self.h && speed * contact.time > farthest {
            return contact.time;
        }
        // 本来就贴着的，沿着表面滑多快都不要紧；半路才碰上的，擦过去的那一份也算。
        if contact.time > 0.0 {
            let [r_a, r_b] = contact.points()[0].anchors;
            let passing = b.velocity - a.velocity - a.spin * (r_a - r_b).perp();
            // 被撞的一方会带着至多 1 + e 倍的速率，去撞还没有看过的东西。
            let kicked = (1.0 + contact.material.restitution) * passing.length();
            (meets, speed) = (true, kicked);
        }
        let speed = speed.max((b.spin - a.spin).abs() * contact.reach);
        contact.time + contact.size / (speed * f32::from(meets))
    }
    // ANCHOR_END: trusted
}
