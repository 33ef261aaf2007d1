//! 迭代法（Gauss-Seidel）：和第 10 步的接触一样，一行一行地修正，后一行用的是前一行改过的速度。

use glam::{Mat2, vec2};
use step10_stacking::parts::Mover;

use crate::constraint::{Constraint, axis_of};
use crate::jacobian::{Jacobian, reciprocal};
use crate::row::{Row, Rule, Substep};

// ANCHOR: compliance
/// 迭代法里硬的一行有多软，即第 10 章的 1/χ。再硬，普通的机构就会抖起来。
pub const COMPLIANCE: f32 = 0.2;
// ANCHOR_END: compliance

/// 热启动：先施加记着的力。
pub fn warm_start(joint: &mut Constraint, a: &mut Mover, b: &mut Mover, substep: Substep) {
    for (k, row) in joint.rows.iter().enumerate() {
        let force = row.map_or(0.0, |row| row.force);
        joint.jacobians[axis_of(k)].push(a, b, force * substep.span);
    }
}

/// 把一个关节的每一行修正一遍。后解的说了算，所以锁定的前两行留到最后。
pub fn solve(joint: &mut Constraint, a: &mut Mover, b: &mut Mover, substep: Substep) {
    let is_pair = joint.rows[1].is_some_and(|row| matches!(row.rule, Rule::Lock(_)));
    for &k in if is_pair {
        &[2, 3, 4, 5][..]
    } else {
        &[2, 3, 4, 5, 1, 0]
    } {
        if let Some(row) = &mut joint.rows[k] {
            solve_row(row, &joint.jacobians[axis_of(k)], a, b, substep);
        }
    }
    if let ([Some(x), Some(y), ..], true) = (&mut joint.rows, is_pair) {
        solve_pair([x, y], &joint.jacobians, a, b, substep);
    }
}

// ANCHOR: row
/// 硬的一行还差多少速度，算出来的力给多大一部分。
fn shortfall(row: &Row, speed: f32, at: Substep) -> (f32, f32) {
    match at.is_relaxing {
        false => (
            row.target + row.bias - speed,
            at.span / (at.span + COMPLIANCE * at.h),
        ),
        true => (row.target - speed, 1.0),
    }
}

/// 修正一行累积的力，只施加差额。
fn solve_row(row: &mut Row, of: &Jacobian, a: &mut Mover, b: &mut Mover, at: Substep) {
    let (speed, speed_per_force) = (of.speed(a, b), of.response(of, a, b) * at.span);
    let total = row.clamp(if row.is_hard() {
        let (shortfall, scale) = shortfall(row, speed, at);
        scale * (row.force + shortfall * reciprocal(speed_per_force))
    } else {
        // 弹簧的力取决于它作用之后的速度。
        let missing = row.wanted(speed.into(), at.is_relaxing) as f32 - row.force;
        row.force + missing / (1.0 + row.weight * speed_per_force)
    });
    of.push(a, b, (total - row.force) * at.span);
    row.force = total;
}
// ANCHOR_END: row

// ANCHOR: pair
/// 两行都锁着：它们互相牵连，所以当作一个 2 × 2 的方程组一起解。
fn solve_pair(rows: [&mut Row; 2], of: &[Jacobian; 3], a: &mut Mover, b: &mut Mover, at: Substep) {
    let [x, y, _] = of;
    let (xx, yy) = (x.response(x, a, b), y.response(y, a, b));
    let xy = x.response(y, a, b);
    let mass = Mat2::from_cols(vec2(yy, -xy), vec2(-xy, xx)) * reciprocal(xx * yy - xy * xy);
    let (along_x, scale) = shortfall(rows[0], x.speed(a, b), at);
    let (along_y, _) = shortfall(rows[1], y.speed(a, b), at);
    let more = mass * vec2(along_x, along_y) / at.span;
    for k in 0..2 {
        let total = scale * (rows[k].force + more[k]);
        of[k].push(a, b, (total - rows[k].force) * at.span);
        rows[k].force = total;
    }
}
// ANCHOR_END: pair
