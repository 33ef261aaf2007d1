//! 撞在机构上。冲量在一瞬间传遍所有的关节，所以被撞的刚体显得比它自己重。

use glam::Vec2;
use step07_rotation::Body;
use step10_stacking::parts::{LastingContact, MOST_PASSES, Mover, bounce};

use crate::{Joint, JointConstraint, Kind, Limit, Linkage, Pass, Reaction, Row, Rule};

/// 传递一次冲量最多扫这么多遍。没有传完，只会弹得弱一些，不会添能量。
const MOST_SWEEPS: usize = 32;
/// 离限位不到这么远（m 或 rad），就算是顶住了，绳子就算是绷紧了。
const TAUT: f32 = 0.001;

/// 一个刚体的速度的改变。
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Change {
    /// Δv（m/s）。
    pub velocity: Vec2,
    /// Δω（rad/s）。
    pub spin: f32,
}

impl Change {
    /// m·Δv² + I·Δω²。
    pub fn size(&self, body: &Body) -> f32 {
        self.work(body, self.velocity, self.spin)
    }

    /// m·Δv·v + I·Δω·ω：这份冲量在给定的速度上做的功。推不动、转不动的那一项是零。
    pub fn work(&self, body: &Body, velocity: Vec2, spin: f32) -> f32 {
        let term = |mass: f32, product: f32| {
            if mass.is_finite() {
                mass * product
            } else {
                0.0
            }
        };
        term(body.mass, self.velocity.dot(velocity)) + term(body.inertia, self.spin * spin)
    }
}

/// 给 `changes`（每个刚体一个）补上关节的冲量，使它不违反 `which` 这些关节；返回每个关节的冲量。
///
/// 只碰这些关节连着的刚体，耗时与 `which` 的长度成正比。`changes` 放大正数倍，结果也放大同样的倍数。
pub fn transmit(
    joints: &[Joint],
    which: &[usize],
    bodies: &[Body],
    changes: &mut [Change],
) -> Vec<Reaction> {
    let mover = |index: usize, changes: &[Change]| {
        let Change { velocity, spin } = changes.get(index).copied().unwrap_or_default();
        let body = bodies.get(index).unwrap_or(&Body::GROUND);
        Mover {
            velocity,
            spin,
            ..Mover::new(body)
        }
    };
    let rigid = |&index: &usize| {
        let mut constraint = JointConstraint::new(&joints[index], bodies);
        let [a, b] = constraint.movers.map(|end| mover(end, changes));
        if !matches!(joints[index].kind, Kind::Target { .. }) {
            constraint.aim(&a, &b, 1.0);
        }
        constraint.rows = constraint.rows.map(|row| row.and_then(in_an_instant));
        constraint
    };
    let mut constraints: Vec<_> = which.iter().map(rigid).collect();
    for _ in 0..MOST_SWEEPS {
        let mut settled = true;
        for constraint in &mut constraints {
            let [mut a, mut b] = constraint.movers.map(|end| mover(end, changes));
            // 作用 1 秒的力，数值上就是冲量。
            constraint.solve(&mut a, &mut b, Pass::rigid(1.0));
            for (end, Mover { velocity, spin, .. }) in constraint.movers.into_iter().zip([a, b]) {
                if let Some(change) = changes.get_mut(end) {
                    let moved = velocity.distance(change.velocity) + (spin - change.spin).abs();
                    settled &= moved <= 1e-4 * (velocity.length() + spin.abs());
                    *change = Change { velocity, spin };
                }
            }
        }
        if settled {
            break;
        }
    }
    constraints.iter().map(JointConstraint::reaction).collect()
}

/// 这一行在一瞬间里的样子。有限的力来不及给出冲量，没有顶住的限位也不起作用。
pub(crate) fn in_an_instant(row: Row) -> Option<Row> {
    let value = row.coordinate.value;
    let rule = match row.rule {
        Rule::Lock(_) => row.rule,
        Rule::Limit(Limit { lower, upper }) => Rule::Limit(Limit {
            lower: if value < lower + TAUT {
                value
            } else {
                f32::NEG_INFINITY
            },
            upper: if value > upper - TAUT {
                value
            } else {
                f32::INFINITY
            },
        }),
        Rule::Motor(_) | Rule::Spring(_) => return None,
    };
    Some(Row { rule, ..row })
}

/// 第 10 步的 `bounce_all`，只是每弹一次，都让冲量传过关节。
pub fn bounce_all(
    bodies: &mut [Body],
    contacts: &mut [LastingContact],
    joints: &mut [Joint],
    linkage: &Linkage,
    gravity: Vec2,
    dt: f32,
) {
    let same_pair = |first: &LastingContact, second: &LastingContact| first.pair == second.pair;
    let elastic = |points: &&mut [LastingContact]| points[0].collision.material.restitution > 0.0;
    let mut pairs: Vec<_> = contacts.chunk_by_mut(same_pair).filter(elastic).collect();
    let mut changes = vec![Change::default(); bodies.len()];
    for _ in 0..MOST_PASSES {
        let mut bounced = false;
        for points in &mut pairs {
            let collision = points[0].collision;
            let ends = [collision.a, Some(collision.b)];
            let before = ends.map(|end| end.map(|index| (index, bodies[index])));
            let earlier = [points[0].impulse, points[points.len() - 1].impulse];
            if !collision.with_bodies(bodies, |a, b| bounce(a, b, points, gravity, dt)) {
                continue;
            }
            bounced = true;
            let which = linkage.joints_around(collision.a, collision.b);
            if !which.is_empty() {
                let struck = before.into_iter().flatten();
                let factor = redo(struck, bodies, joints, &which, &mut changes);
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
/// `struck` 是双方的下标和反弹之前的状态。`changes` 是草稿纸，用之前和用之后都全是零。
fn redo(
    struck: impl Iterator<Item = (usize, Body)>,
    bodies: &mut [Body],
    joints: &mut [Joint],
    which: &[usize],
    changes: &mut [Change],
) -> f32 {
    let mut reached = Vec::new();
    for (index, before) in struck {
        let velocity = bodies[index].velocity - before.velocity;
        let spin = bodies[index].spin - before.spin;
        (changes[index], bodies[index]) = (Change { velocity, spin }, before);
        reached.push(index);
    }
    reached.extend(
        which
            .iter()
            .flat_map(|&i| joints[i].a.into_iter().chain([joints[i].b])),
    );
    reached.sort_unstable();
    reached.dedup();

    // ANCHOR: redo
    let size = |changes: &[Change]| reached.iter().map(|&i| changes[i].size(&bodies[i])).sum();
    let free: f32 = size(changes);
    let impulses = transmit(joints, which, bodies, changes);
    let jointed: f32 = size(changes);
    // 两者之比就是有效质量之比。关节把这个方向锁死了，就没有什么可弹的。
    let factor = if jointed > 1e-6 * free {
        free / jointed
    } else {
        0.0
    };
    for &index in &reached {
        let change = std::mem::take(&mut changes[index]);
        bodies[index].velocity += factor * change.velocity;
        bodies[index].spin += factor * change.spin;
    }
    // ANCHOR_END: redo
    for (&index, impulse) in which.iter().zip(impulses) {
        joints[index].record(impulse, factor);
    }
    factor
}
