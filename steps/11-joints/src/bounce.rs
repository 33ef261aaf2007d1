//! 撞在机构上。冲量在一瞬间传遍所有的关节，所以被撞的刚体显得比它自己重。

use glam::Vec2;
use step07_rotation::Body;
use step10_stacking::parts::{LastingContact, MOST_PASSES, Mover, bounce};

use crate::jacobian::{reciprocal, velocity};
use crate::solver::JointSolver;

/// 第 10 步的 `bounce_all`，只是每弹一次，都让冲量传过关节。`joints` 装填时所有的刚体都要醒着。
pub fn bounce_all(
    bodies: &mut [Body],
    contacts: &mut [LastingContact],
    joints: &mut JointSolver,
    gravity: Vec2,
    dt: f32,
) {
    let same_pair = |first: &LastingContact, second: &LastingContact| first.pair == second.pair;
    let elastic = |points: &&mut [LastingContact]| points[0].collision.material.restitution > 0.0;
    let mut pairs: Vec<_> = contacts.chunk_by_mut(same_pair).filter(elastic).collect();
    let still = |body| Mover {
        velocity: Vec2::ZERO,
        spin: 0.0,
        ..Mover::new(body)
    };
    let mut changes: Vec<_> = bodies.iter().chain([&Body::GROUND]).map(still).collect();
    for _ in 0..MOST_PASSES {
        let mut bounced = false;
        for points in &mut pairs {
            let collision = points[0].collision;
            let before = [collision.a, Some(collision.b)].map(|end| end.map(|i| (i, bodies[i])));
            let earlier = [points[0].impulse, points[points.len() - 1].impulse];
            if !collision.with_bodies(bodies, |a, b| bounce(a, b, points, gravity, dt)) {
                continue;
            }
            bounced = true;
            let struck = before.iter().flatten();
            if struck
                .clone()
                .any(|&(index, _)| joints.mechanism_of(index).is_some())
            {
                let factor = redo(struck, bodies, joints, &mut changes);
                for (point, earlier) in points.iter_mut().zip(earlier) {
                    point.impulse = earlier + factor * (point.impulse - earlier);
                }
            }
        }
        if !bounced {
            break;
        }
        pairs.reverse();
    }
}

/// 撤销刚才把双方当作自由刚体的那次反弹，带上关节重来；返回冲量放大的倍数。
///
/// `struck` 是双方的下标和反弹之前的状态。`changes` 是草稿纸，用之前和用之后速度都是零。
fn redo<'a>(
    struck: impl Iterator<Item = &'a (usize, Body)>,
    bodies: &mut [Body],
    joints: &mut JointSolver,
    changes: &mut [Mover],
) -> f32 {
    let (mut reached, mut mechanisms) = (Vec::new(), Vec::new());
    for &(index, before) in struck {
        changes[index].velocity = bodies[index].velocity - before.velocity;
        changes[index].spin = bodies[index].spin - before.spin;
        bodies[index] = before;
        match joints.mechanism_of(index) {
            Some(mechanism) => mechanisms.push(mechanism),
            None => reached.push(index),
        }
    }
    mechanisms.dedup();
    reached.extend(
        mechanisms
            .iter()
            .flat_map(|&mechanism| joints.members(mechanism)),
    );

    // ANCHOR: redo
    let size = |changes: &[Mover]| reached.iter().map(|&i| twice_energy(&changes[i])).sum();
    let free: f32 = size(changes);
    mechanisms
        .iter()
        .for_each(|&mechanism| joints.transmit(mechanism, changes));
    let jointed: f32 = size(changes);
    // 两者之比就是有效质量之比。关节把这个方向锁死了，就没有什么可弹的。
    let factor = if jointed > 1e-6 * free {
        free / jointed
    } else {
        0.0
    };
    for &index in &reached {
        bodies[index].velocity += factor * std::mem::take(&mut changes[index].velocity);
        bodies[index].spin += factor * std::mem::take(&mut changes[index].spin);
    }
    // ANCHOR_END: redo
    mechanisms
        .iter()
        .for_each(|&mechanism| joints.record(mechanism, factor));
    factor
}

/// m·v² + I·ω²。推不动、转不动的那一项是零。
fn twice_energy(mover: &Mover) -> f32 {
    let square = velocity(mover) * velocity(mover);
    (square.x + square.y) * reciprocal(mover.inverse_mass)
        + square.z * reciprocal(mover.inverse_inertia)
}
