//! 第 10 步的反弹，带上关节。

use glam::Vec2;
use step07_rotation::Body;
use step10_stacking::parts::{LastingContact, MOST_PASSES, bounce};

use crate::kick::Kick;
use crate::solver::JointSolver;
use crate::states::BodyStates;

/// 第 10 步的 `bounce_all`，只是每弹一次，都让冲量传过关节。所有的刚体都要醒着。
pub fn bounce_all(
    (bodies, states): (&mut [Body], &BodyStates),
    contacts: &mut [LastingContact],
    joints: &mut JointSolver,
    gravity: Vec2,
    dt: f32,
) {
    let same_pair = |first: &LastingContact, second: &LastingContact| first.pair == second.pair;
    let elastic = |points: &&mut [LastingContact]| points[0].collision.material.restitution > 0.0;
    let mut pairs: Vec<_> = contacts.chunk_by_mut(same_pair).filter(elastic).collect();
    let mut kick = Kick::default();
    for _ in 0..MOST_PASSES {
        for points in &mut pairs {
            let collision = points[0].collision;
            let ends = collision.a.into_iter().chain([collision.b]);
            let before = Vec::from_iter(ends.clone().map(|i| (i, bodies[i])));
            let earlier = Vec::from_iter(points.iter().map(|point| point.impulse));
            let has_bounced =
                collision.with_bodies(bodies, |a, b| bounce(a, b, points, gravity, dt));
            if !has_bounced || ends.clone().all(|i| joints.mechanism_of(i).is_none()) {
                continue;
            }
            // ANCHOR: redo
            // 刚才把双方当作了自由的刚体。撤销，带上关节重来。
            kick.begin(ends, &states.movers, joints);
            for (i, before) in before {
                kick.changes[i].velocity = bodies[i].velocity - before.velocity;
                kick.changes[i].spin = bodies[i].spin - before.spin;
                bodies[i] = before;
            }
            let free = kick.product(&kick.changes);
            kick.transmit(joints);
            let jointed = kick.product(&kick.changes);
            // 两者之比就是有效质量之比。关节把这个方向锁死了，就没有什么可弹的。
            let is_locked = jointed <= 1e-6 * free;
            let factor = if is_locked { 0.0 } else { free / jointed };
            kick.scale(factor, joints);
            // ANCHOR_END: redo
            for (i, velocity, spin) in kick.take() {
                bodies[i].velocity += velocity;
                bodies[i].spin += spin;
            }
            for (point, earlier) in points.iter_mut().zip(earlier) {
                point.impulse = earlier.lerp(point.impulse, factor);
            }
        }
        pairs.reverse();
    }
}
