//! 迭代法（Gauss-Seidel）：和第 10 步的接触一样，一行一行地修正，后一行用的是前一行改过的速度。

use glam::{Mat2, vec2};
use step10_stacking::parts::Mover;

use crate::constraint::{Constraint, axis_of};
use crate::jacobian::{Jacobian, reciprocal};
use crate::row::{Pass, Row, Rule};

// ANCHOR: compliance
/// 迭代法里硬的一行有多软：移动之前，它的力只给 1/(1 + 这个数)。再硬，一遍就稳不住了。
pub const COMPLIANCE: f32 = 0.2;
// ANCHOR_END: compliance

/// 热启动：让记着的力作用 `span` 秒。
pub fn warm_start(joint: &Constraint, a: &mut Mover, b: &mut Mover, span: f32) {
    for (k, row) in joint.rows.iter().enumerate() {
        if let Some(row) = row {
            joint.jacobians[axis_of(k)].push(a, b, row.force * span);
        }
    }
}

// ANCHOR: solve
/// 把一个关节的每一行修正一遍，力作用 `span` 秒。后解的说了算，所以前两个量留到最后。
pub fn solve(joint: &mut Constraint, a: &mut Mover, b: &mut Mover, span: f32, pass: Pass) {
    let Constraint {
        jacobians, rows, ..
    } = joint;
    let [first, second, rest @ ..] = rows;
    for row in rest.iter_mut().flatten() {
        solve_row(row, &jacobians[2], a, b, span, pass);
    }
    if let (
        Some(x),
        Some(
            y @ Row {
                rule: Rule::Lock(_),
                ..
            },
        ),
    ) = (&mut *first, &mut *second)
    {
        return solve_pair([x, y], jacobians, a, b, span, pass);
    }
    for (row, of) in [(second, &jacobians[1]), (first, &jacobians[0])] {
        if let Some(row) = row {
            solve_row(row, of, a, b, span, pass);
        }
    }
}
// ANCHOR_END: solve

// ANCHOR: row
/// 这一遍里，硬的一行还差多少速度，算出来的力给多大一部分。
fn shortfall(row: &Row, speed: f32, pass: Pass) -> (f32, f32) {
    match pass {
        Pass::Solve => (row.target + row.bias - speed, 1.0 / (1.0 + COMPLIANCE)),
        Pass::Relax => (row.target - speed, 1.0),
    }
}

/// 修正一行累积的力，只施加差额。
fn solve_row(row: &mut Row, of: &Jacobian, a: &mut Mover, b: &mut Mover, span: f32, pass: Pass) {
    let (speed, response) = (of.speed(a, b), of.response(of, a, b) * span);
    let total = row.clamp(if row.is_hard() {
        let (shortfall, scale) = shortfall(row, speed, pass);
        scale * (row.force + shortfall * reciprocal(response))
    } else {
        // 弹簧的力取决于它作用之后的速度。
        let missing = row.wanted(speed.into(), pass) as f32 - row.force;
        row.force + missing / (1.0 + row.weight * response)
    });
    of.push(a, b, (total - row.force) * span);
    row.force = total;
}
// ANCHOR_END: row

// ANCHOR: pair
/// 两行都锁着：它们互相牵连，所以当作一个 2 × 2 的方程组一起解。
fn solve_pair(
    rows: [&mut Row; 2],
    of: &[Jacobian; 3],
    a: &mut Mover,
    b: &mut Mover,
    span: f32,
    pass: Pass,
) {
    let [x, y, _] = of;
    let (xx, xy, yy) = (
        x.response(x, a, b),
        x.response(y, a, b),
        y.response(y, a, b),
    );
    let mass = Mat2::from_cols(vec2(yy, -xy), vec2(-xy, xx)) * reciprocal(xx * yy - xy * xy);
    let (along_x, scale) = shortfall(rows[0], x.speed(a, b), pass);
    let (along_y, _) = shortfall(rows[1], y.speed(a, b), pass);
    let more = mass * vec2(along_x, along_y) / span;
    for ((row, of), more) in rows.into_iter().zip(of).zip(more.to_array()) {
        let total = scale * (row.force + more);
        of.push(a, b, (total - row.force) * span);
        row.force = total;
    }
}
// ANCHOR_END: pair
