//! 子步的循环。从这一步到第 15 步，用的都是它。

use step10_stacking::parts::Mover;

use crate::states::BodyStates;

/// 一组约束。每个子步里，这三个方法各有自己的时机，见 [`run_substeps`]。
pub trait Constraints {
    /// 先施加上一个子步的力。
    fn warm_start(&mut self, movers: &mut [Mover]);
    /// 修正速度，顺带消除位置的偏差。
    fn solve(&mut self, movers: &mut [Mover]);
    /// 移动之后，收回为消除偏差而多给的速度。
    fn relax(&mut self, movers: &mut [Mover]);
}

// ANCHOR: substeps
/// 走 `substeps` 个长 `h` 秒的子步。
pub fn run_substeps(
    states: &mut BodyStates,
    joints: &mut impl Constraints,
    contacts: &mut impl Constraints,
    h: f32,
    substeps: usize,
) {
    let movers = &mut states.movers[..];
    for _ in 0..substeps {
        for (mover, &(linear, angular)) in movers.iter_mut().zip(&states.accelerations) {
            mover.velocity += linear * h;
            mover.spin += angular * h;
        }
        joints.warm_start(movers);
        contacts.warm_start(movers);

        joints.solve(movers);
        contacts.solve(movers);
        joints.solve(movers);

        for mover in movers.iter_mut() {
            mover.shift += mover.velocity * h;
            mover.turn += mover.spin * h;
        }
        contacts.relax(movers);
        joints.relax(movers);
    }
}
// ANCHOR_END: substeps
