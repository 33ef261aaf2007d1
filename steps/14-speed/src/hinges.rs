//! 大网里什么也没装的铰链：第 11 步迭代法的 `solve_pair`，每条通道一个。

use glam::vec2;
use step08_polygons::Pose;
use step10_stacking::parts::{Mover, remember};
use step11_joints::{COMPLIANCE, FASTEST_PULL, Joint, Reaction};
use wide::CmpGe;

use crate::lanes::{LANES, Wide, WideBodies, WideVec};

/// 一捆铰链。
#[derive(Debug, Clone)]
pub struct HingeBundle {
    ends: [WideBodies; 2],
    /// 每条通道来自第几个关节。
    sources: [u32; LANES],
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

impl HingeBundle {
    /// 所有的通道都空着。
    pub fn vacant(ground: usize) -> Self {
        let zero = WideVec::default();
        Self {
            ends: [WideBodies::vacant(ground); 2],
            sources: [u32::MAX; LANES],
            arms: [zero; 2],
            turns: [Wide::ZERO; 2],
            spins: [Wide::ZERO; 2],
            between: zero,
            target: zero,
            bias: zero,
            mass: [Wide::ZERO; 3],
            impulse: zero,
            total: zero,
        }
    }

    /// 把第 `index` 个关节抄进第 `lane` 条通道。`ends` 是双方在求解器里的下标和位姿。
    #[inline]
    pub fn fill(&mut self, lane: usize, index: usize, joint: &Joint, ends: [(usize, Pose); 2]) {
        for (k, anchor) in [joint.anchor_a, joint.anchor_b].into_iter().enumerate() {
            self.ends[k].indices[lane] = ends[k].0 as u32;
            self.arms[k].set(lane, ends[k].1.rotation.rotate(anchor));
        }
        self.sources[lane] = index as u32;
        self.between
            .set(lane, ends[1].1.position - ends[0].1.position);
        self.impulse
            .set(lane, vec2(joint.memory[0], joint.memory[1]));
    }

    /// 都抄好以后，抄来质量，把力换成长 `h` 秒的子步里的冲量。
    pub fn weigh(&mut self, movers: &[Mover], h: f32) {
        self.ends.iter_mut().for_each(|end| end.weigh(movers));
        self.spins = self.velocities(movers).map(|(_, spin)| spin);
        self.impulse = self.impulse * Wide::splat(h);
    }

    // ANCHOR: prepare
    /// 重新算力臂、目标和有效质量。`rate` 是每单位的偏差要求多大的修正速度。
    #[inline(always)]
    fn prepare(&mut self, movers: &[Mover], h: f32, rate: f32) {
        let (mut anchors, mut inward) = ([WideVec::default(); 2], [WideVec::default(); 2]);
        for k in 0..2 {
            let (shift, turn) = self.ends[k].shifts(movers);
            // 一个子步转不了多少，级数的前几项就够了；正弦和余弦的 SIMD 版本各家的比特不同。
            let t = within(turn - self.turns[k], 1.0);
            let x = 1.0 - t * t * (0.5 - t * t * (1.0 / 24.0));
            let y = t - t * t * t * (1.0 / 6.0);
            (self.arms[k], self.turns[k]) = (WideVec { x, y }.rotate(self.arms[k]), turn);
            anchors[k] = shift + self.arms[k];
            let spin = within(self.spins[k], 1.0 / h);
            inward[k] = self.arms[k] * (spin * spin * (0.5 * h));
        }
        let pull = (anchors[0] - anchors[1] - self.between) * Wide::splat(rate);
        (self.bias.x, self.bias.y) = (within(pull.x, FASTEST_PULL), within(pull.y, FASTEST_PULL));
        self.target = inward[1] - inward[0];

        let ([a, b], [r_a, r_b]) = (&self.ends, self.arms);
        let (u_a, u_b) = (r_a * a.inverse_inertia, r_b * b.inverse_inertia);
        let xx = a.inverse_mass + b.inverse_mass + u_a.y * r_a.y + u_b.y * r_b.y;
        let yy = a.inverse_mass + b.inverse_mass + u_a.x * r_a.x + u_b.x * r_b.x;
        let yx = u_a.x * r_a.y + u_b.x * r_b.y;
        let determinant = xx * yy - yx * yx;
        let scale = determinant.cmp_ge(Wide::splat(f32::MIN_POSITIVE)) & (Wide::ONE / determinant);
        self.mass = [yy * scale, yx * scale, xx * scale];
    }
    // ANCHOR_END: prepare

    /// 先施加上一个子步的冲量。
    #[inline(always)]
    pub fn warm_start(&mut self, movers: &mut [Mover], h: f32, rate: f32) {
        self.prepare(movers, h, rate);
        self.push(movers, self.velocities(movers), self.impulse);
    }

    /// 修正一遍。松弛之后，把这个子步的冲量记到总账上。
    #[inline(always)]
    pub fn solve(&mut self, movers: &mut [Mover], is_relaxing: bool) {
        let before @ [(v_a, spin_a), (v_b, spin_b)] = self.velocities(movers);
        let ([r_a, r_b], [xx, xy, yy]) = (self.arms, self.mass);
        let velocity = (v_b - v_a) + (r_b.perp() * spin_b - r_a.perp() * spin_a);
        let (short, scale) = match is_relaxing {
            false => (self.target + self.bias - velocity, 1.0 / (1.0 + COMPLIANCE)),
            true => (self.target - velocity, 1.0),
        };
        let (x, y) = (xx * short.x + xy * short.y, xy * short.x + yy * short.y);
        let impulse = (self.impulse + WideVec { x, y }) * Wide::splat(scale);
        self.push(movers, before, impulse - self.impulse);
        self.impulse = impulse;
        if is_relaxing {
            (self.total, self.spins) = (self.total + impulse, [spin_a, spin_b]);
        }
    }

    /// 把力和冲量写回关节。
    pub fn store(&self, joints: &mut [Joint], h: f32) {
        for (lane, &source) in self.sources.iter().enumerate() {
            if let Some(joint) = joints.get_mut(source as usize) {
                let [x, y, ..] = &mut joint.memory;
                (*x, *y) = remember(vec2(*x, *y), self.impulse.get(lane), h).into();
                let force = self.total.get(lane);
                joint.record(Reaction { force, torque: 0.0 });
            }
        }
    }

    #[inline(always)]
    fn velocities(&self, movers: &[Mover]) -> [(WideVec, Wide); 2] {
        let [a, b] = &self.ends;
        [a.velocities(movers), b.velocities(movers)]
    }

    #[inline(always)]
    fn push(&self, movers: &mut [Mover], before: [(WideVec, Wide); 2], impulse: WideVec) {
        let ([a, b], [(v_a, spin_a), (v_b, spin_b)]) = (&self.ends, before);
        let spin_a = spin_a - a.inverse_inertia * self.arms[0].perp_dot(impulse);
        let spin_b = spin_b + b.inverse_inertia * self.arms[1].perp_dot(impulse);
        a.scatter(movers, v_a - impulse * a.inverse_mass, spin_a);
        b.scatter(movers, v_b + impulse * b.inverse_mass, spin_b);
    }
}

/// 限制在 ±`most` 之内。
#[inline(always)]
fn within(value: Wide, most: f32) -> Wide {
    value.fast_max((-most).into()).fast_min(most.into())
}
