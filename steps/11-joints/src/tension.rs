//! 张力 F 把链节往直线上扳，像一根显式积分的弹簧；链节太轻，它就越过第 6 步的稳定极限。
//! 这时按各行此刻的力加上阻尼，恰好补足所缺的惯性。平常一个也不用加。

use glam::Vec3;
use step10_stacking::parts::Mover;

use crate::constraint::{Constraint, SHORTEST};
use crate::direct::Direct;
use crate::jacobian::reciprocal;
use crate::row::{Row, Rule};

/// `pulls` 是草稿纸，给每个刚体记它的各个关节的 F·r：总和，以及其中最大的。
pub fn damp_tension(
    (joints, rows): (&[Constraint], &mut [Row]),
    (direct, pulls): (&mut Direct, &mut Vec<(f32, f32)>),
    movers: &[Mover],
    h: f32,
) {
    let mut raise = |damping: &mut f32, stiffness: f32, response: f32| {
        if 2.0 * stiffness * h * h * response > 1.0 {
            let needed = 2.0 * stiffness * h - reciprocal(response) / h;
            direct.is_factored &= needed <= *damping;
            *damping = damping.max(needed);
        }
    };
    pulls.clear();
    pulls.resize(direct.unknowns.len() + 1, (0.0, 0.0));
    for joint in joints {
        let rows = &mut rows[joint.rows.clone()];
        let add =
            |[a, b]: [Vec3; 2], row: &Row| [a + row.force * row.of.a, b + row.force * row.of.b];
        let forces = rows.iter().fold([Vec3::ZERO; 2], add).map(Vec3::truncate);
        for (end, place) in joint.places.into_iter().enumerate() {
            let pull = (forces[end].length_squared() * joint.arms[end].length_squared()).sqrt();
            pulls[place] = (pulls[place].0 + pull, pulls[place].1.max(pull));
            // 长 L 的绳子或者连杆，横着看是一根劲度系数为 F/L 的弹簧。
            if let Some(row) = rows.get_mut(end)
                && let Rule::Damper = row.rule
            {
                let [a, b] = joint.ends.map(|end| &movers[end]);
                let stiffness = forces[end].length() / joint.lengths[end].max(SHORTEST);
                raise(&mut row.weight, stiffness, row.of.response(&row.of, a, b));
            }
        }
    }
    // 两头都被拉着才会抖，只挂在一个铰链上的摆不会，所以最大的那一个不算。
    for (body, (sum, most)) in direct.unknowns.iter_mut().zip(pulls) {
        let response = movers[body.mover].inverse_inertia;
        raise(&mut body.damping, *sum - *most, response);
    }
}
