//! 报告：把结果写回刚体。一个接触点在一步里的冲量来自撞击和好几段的求解，要加在一起。

use step07_rotation::Impact;

use crate::broad_phase::Edit;
use crate::contact::{Contact, Hit};
use crate::contact_solver::ContactSolver;
use crate::context::StepContext;
use crate::pipeline::Pipeline;
use crate::tolerance::SKIN;

impl<S: ContactSolver> Pipeline<S> {
    /// 把这一段的结果写回刚体，让粗检测跟到终点。
    pub fn report(&mut self, world: &mut StepContext) {
        while let Some(body) = self.broad_phase.edited.pop_first() {
            self.broad_phase.entries[body].edit = Edit::None;
        }
        if self.taken < self.left {
            self.hits.extend(pushes(&self.contacts));
        }
        self.states.store(world.bodies);
        for (state, &index) in self.states.bodies().iter().enumerate() {
            let (body, mover) = (&world.bodies[index], &self.states.movers[state]);
            let entry = &mut self.broad_phase.entries[index];
            entry.is_held = self.states.held[state];
            // ANCHOR: carry
            // 位移加到位置上时，舍入丢掉了零头。存起来，下一段的位移就从它算起。
            let moved = (body.position - entry.path.position).extend(body.angle - entry.path.angle);
            entry.remainder = mover.shift.extend(mover.turn) - moved;
            // ANCHOR_END: carry
            // 大得溢出了的刚体不能进树，这一步就到此为止。
            match (body.position + body.velocity + (body.angle + body.spin)).is_finite() {
                true => self.broad_phase.put(index, body, world.geometry.colliders),
                false => (self.left, entry.remainder) = (self.taken, glam::Vec3::ZERO),
            }
        }
    }

    /// 上一步里每个接触点一共得到的冲量，撞击也算在内。法线不同的冲量不能按分量相加，就分开列。
    pub fn impulses(&self) -> Vec<Impact> {
        let mut all = Vec::from_iter(self.hits.iter().copied().chain(pushes(&self.contacts)));
        all.sort_by_key(|hit| hit.feature);
        all.dedup_by(|next, sum| {
            let [n, m] = [next.impact.collision.normal, sum.impact.collision.normal];
            let is_same = next.feature == sum.feature && n.abs_diff_eq(m, SKIN);
            if is_same {
                sum.impact.normal_impulse += next.impact.normal_impulse;
                sum.impact.tangent_impulse += next.impact.tangent_impulse;
            }
            is_same
        });
        all.into_iter().map(|hit| hit.impact).collect()
    }
}

/// 求解器在最近一段里给的冲量。
fn pushes(contacts: &[Contact]) -> impl Iterator<Item = Hit> {
    contacts.iter().flat_map(|contact| {
        let pushing = contact.points().iter().filter(|it| it.impulse.x > 0.0);
        pushing.map(|point| contact.hit(point, point.impulse))
    })
}
