//! 同时发生的一组撞击：一起解出冲量，再缩放到恰好做恢复系数要求的那么多功。

use step10_stacking::parts::{Constraint, Mover};
use step11_joints::{JointSolver, Kick};

use crate::contact_solver::{both, resist};

/// 一遍里的修正合起来小于冲量的这么多倍，就算解完了。
const SETTLED: f32 = 1e-5;

/// 撞在一个点上。
#[derive(Debug, Clone, Copy)]
pub(crate) struct Blow {
    /// 解完以后，冲量留在它的两个方向里。
    pub constraint: Constraint,
    /// 沿法线的相对速度应当改变多少，撞上时靠近的和沿切线滑动的速度（m/s）。
    pub wanted: f32,
    pub closing: f32,
    pub sliding: f32,
}

// ANCHOR: strike
/// 解出 `blows`，把速度的改变写进 `kick`。`movers` 是撞击之前的刚体。
pub(crate) fn strike(
    blows: &mut [Blow],
    kick: &mut Kick,
    movers: &[Mover],
    joints: &mut JointSolver,
) {
    let ends = blows.iter().flat_map(|blow| blow.constraint.movers);
    kick.begin(ends.map(|end| end as usize), movers, joints);
    solve(blows, &mut kick.changes);
    let (mut asked, mut most) = (0.0, 0.0);
    for blow in &*blows {
        let it = &blow.constraint;
        let [a, b] = both(&mut kick.changes, it.movers);
        asked += it.normal.impulse * blow.wanted + it.tangent.impulse * it.tangent.speed(a, b);
        most += 2.0 * (it.normal.impulse * blow.closing - it.tangent.impulse * blow.sliding);
    }
    // 双方眼下若不完全守着关节，关节的冲量也会做功。
    let free = kick.product(movers);
    kick.transmit(joints);
    let by_joints = (kick.product(movers) - free).max(0.0);
    let got = kick.product(&kick.changes);
    // 冲量互相抵消，几乎没有改变速度：双方卡死了，没有什么可弹的。
    let is_free = got > SETTLED * asked && got.is_normal();
    let work = (asked.min(most) - 2.0 * by_joints).max(0.0);
    let scale = if is_free { work / got } else { 0.0 };
    kick.scale(scale, joints);
    for it in blows.iter_mut().map(|blow| &mut blow.constraint) {
        it.normal.impulse *= scale;
        it.tangent.impulse *= scale;
    }
}
// ANCHOR_END: strike

// ANCHOR: solve
/// 第 8 步的累积冲量，连同摩擦。
fn solve(blows: &mut [Blow], changes: &mut [Mover]) {
    // 很大的一组反正收敛不了，剩下的留给下一轮。
    for _ in 0..(512 / blows.len()).clamp(4, 32) {
        let (mut corrected, mut sum) = (0.0, 0.0);
        for blow in &mut *blows {
            let it = &mut blow.constraint;
            let (before, [a, b]) = (it.impulse(), both(changes, it.movers));
            let n = &mut it.normal;
            let total = (n.impulse + n.effective_mass * (blow.wanted - n.speed(a, b))).max(0.0);
            n.settle(a, b, total);
            resist(&mut it.tangent, [a, b], blow.sliding, it.friction * total);
            corrected += (it.impulse() - before).abs().element_sum();
            sum += total;
        }
        if corrected <= SETTLED * sum {
            break;
        }
    }
}
// ANCHOR_END: solve
