//! 大网里什么也没装的铰链：第 11 步迭代法的 `solve_pair`，每条通道一个。

use glam::vec2;
use step08_polygons::Pose;
use step10_stacking::parts::{Mover, remember};
use step11_joints::{COMPLIANCE, FASTEST_PULL, Joint};
use wide::CmpGe;

use crate::colouring::Bundle;
use crate::lanes::{Wide, WideVec, wide_vec};

/// 每条通道一个铰链。
#[derive(Debug, Clone, Default)]
pub struct Hinges {
    /// 双方的臂（m），和它们已经跟着转了多少（rad）。
    arms: [WideVec; 2],
    turns: [Wide; 2],
    /// 双方在上一个子步里的角速度（rad/s）。
    spins: [Wide; 2],
    /// 装填时从 A 的质心到 B 的质心（m）。
    between: WideVec,
    /// 锚点的相对速度应当是多少，和为了收回偏差再多要多少（m/s）。
    target: WideVec,
    bias: WideVec,
    /// 有效质量是对称矩阵：xx、xy、yy。
    mass: [Wide; 3],
    /// 这个子步里的冲量，和已经走完的子步的冲量之和（N·s）。
    impulse: WideVec,
    total: WideVec,
}

impl Hinges {
    /// 把一个关节抄进第 `lane` 条通道，力换成长 `h` 秒的子步里的冲量。
    #[inline]
    pub fn fill(&mut self, lane: usize, joint: &Joint, poses: [Pose; 2], spins: [f32; 2], h: f32) {
        for (k, anchor) in [joint.anchor_a, joint.anchor_b].into_iter().enumerate() {
            self.arms[k].set(lane, poses[k].rotation.rotate(anchor));
            self.spins[k].as_array_mut()[lane] = spins[k];
        }
        (self.between).set(lane, poses[1].position - poses[0].position);
        (self.impulse).set(lane, h * vec2(joint.memory[0], joint.memory[1]));
    }

    /// 把第 `lane` 条通道的力和冲量写回它的关节。
    #[inline]
    pub fn store(&self, lane: usize, joint: &mut Joint, h: f32) {
        let [x, y, ..] = &mut joint.memory;
        (*x, *y) = remember(vec2(*x, *y), self.impulse.get(lane), h).into();
        joint.impulse += self.total.get(lane).extend(0.0);
    }
}

impl Bundle<Hinges> {
    // ANCHOR: prepare
    /// 重新算力臂、目标和有效质量。`rate` 是每单位的偏差要求多大的修正速度。
    #[inline(always)]
    fn prepare(&mut self, movers: &[Mover], h: f32, rate: f32) {
        let it = &mut self.rows;
        let (mut anchors, mut inward) = ([WideVec::default(); 2], [WideVec::default(); 2]);
        for k in 0..2 {
            let (shift, turn) = self.ends[k].shifts(movers);
            // 一个子步转不了多少，级数的前几项就够了；正弦和余弦的 SIMD 版本各家的比特不同。
            let t = within(turn - it.turns[k], 1.0);
            let x = 1.0 - t * t * (0.5 - t * t * (1.0 / 24.0));
            let y = t - t * t * t * (1.0 / 6.0);
            (it.arms[k], it.turns[k]) = (wide_vec(x, y).rotate(it.arms[k]), turn);
            anchors[k] = shift + it.arms[k];
            let spin = within(it.spins[k], 1.0 / h);
            inward[k] = it.arms[k] * (spin * spin * (0.5 * h));
        }
        let pull = (anchors[0] - anchors[1] - it.between) * Wide::splat(rate);
        it.bias = wide_vec(within(pull.x, FASTEST_PULL), within(pull.y, FASTEST_PULL));
        it.target = inward[1] - inward[0];

        let ([a, b], [r_a, r_b]) = (&self.ends, it.arms);
        let (u_a, u_b) = (r_a * a.inverse_inertia, r_b * b.inverse_inertia);
        let xx = a.inverse_mass + b.inverse_mass + u_a.y * r_a.y + u_b.y * r_b.y;
        let yy = a.inverse_mass + b.inverse_mass + u_a.x * r_a.x + u_b.x * r_b.x;
        let yx = u_a.x * r_a.y + u_b.x * r_b.y;
        let determinant = xx * yy - yx * yx;
        let scale = determinant.cmp_ge(Wide::splat(f32::MIN_POSITIVE)) & (Wide::ONE / determinant);
        it.mass = [yy * scale, yx * scale, xx * scale];
    }
    // ANCHOR_END: prepare

    /// 先施加上一个子步的冲量。
    #[inline(always)]
    pub fn warm_start(&mut self, movers: &mut [Mover], h: f32, rate: f32) {
        self.prepare(movers, h, rate);
        self.push(movers, self.velocities(movers), self.rows.impulse);
    }

    /// 修正一遍。松弛之后，把这个子步的冲量记到总账上。
    #[inline(always)]
    pub fn solve(&mut self, movers: &mut [Mover], is_relaxing: bool) {
        let before @ [(v_a, spin_a), (v_b, spin_b)] = self.velocities(movers);
        let it = &mut self.rows;
        let ([r_a, r_b], [xx, xy, yy]) = (it.arms, it.mass);
        let velocity = (v_b - v_a) + (r_b.perp() * spin_b - r_a.perp() * spin_a);
        let (short, scale) = match is_relaxing {
            false => (it.target + it.bias - velocity, 1.0 / (1.0 + COMPLIANCE)),
            true => (it.target - velocity, 1.0),
        };
        let (x, y) = (xx * short.x + xy * short.y, xy * short.x + yy * short.y);
        let impulse = (it.impulse + wide_vec(x, y)) * Wide::splat(scale);
        let more = impulse - std::mem::replace(&mut it.impulse, impulse);
        if is_relaxing {
            (it.total, it.spins) = (it.total + impulse, [spin_a, spin_b]);
        }
        self.push(movers, before, more);
    }

    #[inline(always)]
    fn velocities(&self, movers: &[Mover]) -> [(WideVec, Wide); 2] {
        let [a, b] = &self.ends;
        [a.velocities(movers), b.velocities(movers)]
    }

    #[inline(always)]
    fn push(&self, movers: &mut [Mover], before: [(WideVec, Wide); 2], impulse: WideVec) {
        let ([a, b], [(v_a, spin_a), (v_b, spin_b)]) = (&self.ends, before);
        let spin_a = spin_a - a.inverse_inertia * self.rows.arms[0].perp_dot(impulse);
        let spin_b = spin_b + b.inverse_inertia * self.rows.arms[1].perp_dot(impulse);
        a.scatter(movers, v_a - impulse * a.inverse_mass, spin_a);
        b.scatter(movers, v_b + impulse * b.inverse_mass, spin_b);
    }
}

/// 限制在 ±`most` 之内。
#[inline(always)]
fn within(value: Wide, most: f32) -> Wide {
    value.fast_max((-most).into()).fast_min(most.into())
}
