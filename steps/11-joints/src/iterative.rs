//! 迭代法（Gauss-Seidel）：和第 10 步的接触一样，一行一行地修正，后一行用的是前一行改过的速度。

use glam::{Mat2, vec2};
use step10_stacking::parts::Mover;

use crate::jacobian::reciprocal;
use crate::row::{Row, Rule, Substep};

// ANCHOR: compliance
/// 迭代法里硬的一行有多软，即第 10 章的 1/χ。再硬，普通的机构就会抖起来。
pub const COMPLIANCE: f32 = 0.2;
// ANCHOR_END: compliance

/// 热启动：先施加记着的力。
pub fn warm_start(rows: &[Row], [a, b]: [&mut Mover; 2], at: Substep) {
    (rows.iter()).for_each(|row| row.of.push(a, b, row.force * at.span));
}

/// 把一个关节的每一行修正一遍。后解的说了算，所以锁定的前两行留到最后。
pub fn solve(rows: &mut [Row], [a, b]: [&mut Mover; 2], at: Substep) {
    let (first, rest) = rows.split_at_mut(rows.partition_point(|row| row.slot < 2));
    rest.iter_mut().for_each(|row| solve_row(row, a, b, at));
    match matches!(first, [_, second] if matches!(second.rule, Rule::Lock(_))) {
        true => solve_pair(first, a, b, at),
        false => (first.iter_mut().rev()).for_each(|row| solve_row(row, a, b, at)),
    }
}

// ANCHOR: row
/// 硬的一行还差多少速度，算出来的力给多大一部分。
fn shortfall(row: &Row, speed: f32, at: Substep) -> (f32, f32) {
    let scale = at.span / (at.span + COMPLIANCE * at.h);
    match at.is_relaxing {
        false => (row.target + row.bias - speed, scale),
        true => (row.target - speed, 1.0),
    }
}

/// 修正一行累积的力，只施加差额。
fn solve_row(row: &mut Row, a: &mut Mover, b: &mut Mover, at: Substep) {
    let of = &row.of;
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
fn solve_pair(rows: &mut [Row], a: &mut Mover, b: &mut Mover, at: Substep) {
    let (x, y) = (&rows[0].of, &rows[1].of);
    let (xx, yy) = (x.response(x, a, b), y.response(y, a, b));
    let xy = x.response(y, a, b);
    let mass = Mat2::from_cols(vec2(yy, -xy), vec2(-xy, xx)) * reciprocal(xx * yy - xy * xy);
    let (along_x, scale) = shortfall(&rows[0], x.speed(a, b), at);
    let (along_y, _) = shortfall(&rows[1], y.speed(a, b), at);
    let more = mass * vec2(along_x, along_y) / at.span;
    for (row, more) in rows.iter_mut().zip(more.to_array()) {
        let total = scale * (row.force + more);
        row.of.push(a, b, (total - row.force) * at.span);
        row.force = total;
    }
}
// ANCHOR_END: pair
