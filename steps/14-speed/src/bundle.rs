//! 一捆接触：第 10 步的 `Constraint`，每条通道一个流形。

use step10_stacking::parts::{Mover, Softness};
use step13_continuous::Contact;
use wide::CmpGt;

use crate::colouring::Bundle;
use crate::lanes::{Wide, WideBodies, WideVec, wide_vec};

// ANCHOR: bundle
/// 接触点上的一个方向。
#[derive(Debug, Clone, Copy, Default)]
struct Axis {
    lever_a: Wide,
    lever_b: Wide,
    /// 空着的通道里是 0，算出的冲量也就总是 0。
    effective_mass: Wide,
    impulse: Wide,
}

#[derive(Debug, Clone, Copy, Default)]
struct Point {
    normal: Axis,
    tangent: Axis,
    depth: Wide,
    /// 已经走完的子步的冲量之和：x 沿法线，y 沿切线。
    total: WideVec,
}

/// 一个流形的两个点共用双方和法线，所以收集一次速度，就能解四行。
#[derive(Debug, Clone, Default)]
pub struct Manifolds {
    normal: WideVec,
    friction: Wide,
    /// 每条通道有几个点。
    count: usize,
    points: [Point; 2],
}
// ANCHOR_END: bundle

/// 解一个流形时双方的速度。平动只留相对速度的法向和切向分量，每一行就省去了点积。
struct Motion {
    /// x 沿法线，y 沿切线；`pushed` 是收集以来 B 得到的冲量。
    relative: WideVec,
    pushed: WideVec,
    spins: [Wide; 2],
    inverse_mass: Wide,
    inverse_inertias: [Wide; 2],
}

impl Axis {
    #[inline(always)]
    fn speed(&self, linear: Wide, [a, b]: [Wide; 2]) -> Wide {
        linear + (b * self.lever_b - a * self.lever_a)
    }

    /// 从累积的冲量里收回 `excess`，双方的角速度跟着变。
    #[inline(always)]
    fn take_back(&mut self, motion: &mut Motion, excess: Wide) {
        self.impulse -= excess;
        motion.spins[0] += motion.inverse_inertias[0] * self.lever_a * excess;
        motion.spins[1] -= motion.inverse_inertias[1] * self.lever_b * excess;
    }
}

impl Point {
    #[inline(always)]
    fn impulse(&self) -> WideVec {
        wide_vec(self.normal.impulse, self.tangent.impulse)
    }

    #[inline(always)]
    fn take_back_normal(&mut self, motion: &mut Motion, excess: Wide) {
        self.normal.take_back(motion, excess);
        motion.relative.x -= motion.inverse_mass * excess;
        motion.pushed.x -= excess;
    }

    #[inline(always)]
    fn take_back_tangent(&mut self, motion: &mut Motion, excess: Wide) {
        self.tangent.take_back(motion, excess);
        motion.relative.y -= motion.inverse_mass * excess;
        motion.pushed.y -= excess;
    }

    // ANCHOR: friction
    #[inline(always)]
    fn solve_friction(&mut self, motion: &mut Motion, friction: Wide) {
        let (t, limit) = (&self.tangent, friction * self.normal.impulse);
        let excess = t.effective_mass * t.speed(motion.relative.y, motion.spins);
        let (least, most) = (t.impulse - limit, t.impulse + limit);
        self.take_back_tangent(motion, excess.fast_max(least).fast_min(most));
    }
    // ANCHOR_END: friction
}

impl Manifolds {
    /// 把一个接触抄进第 `lane` 条通道。锚点先借力臂的地方放着。
    #[inline]
    pub fn fill(&mut self, lane: usize, contact: &Contact) {
        let set = |wide: &mut Wide, value| wide.as_array_mut()[lane] = value;
        self.count = contact.points().len();
        self.normal.set(lane, contact.normal);
        set(&mut self.friction, contact.material.friction);
        for (point, source) in self.points.iter_mut().zip(contact.points()) {
            let [r_a, r_b] = source.anchors;
            for (axis, k) in [(&mut point.normal, 0), (&mut point.tangent, 1)] {
                set(&mut axis.lever_a, r_a[k]);
                set(&mut axis.lever_b, r_b[k]);
                set(&mut axis.impulse, source.force[k]);
            }
            set(&mut point.depth, source.depth - contact.allowance);
        }
    }

    /// 把第 `lane` 条通道的力和冲量写回它的接触。
    #[inline]
    pub fn store(&self, lane: usize, contact: &mut Contact, h: f32) {
        for (k, point) in self.points[..self.count].iter().enumerate() {
            contact.record(k, point.impulse().get(lane), point.total.get(lane), h);
        }
    }

    /// 没有一条通道在用力。
    #[inline(always)]
    fn is_idle(&self) -> bool {
        let sum = self.points[0].normal.impulse + self.points[1].normal.impulse;
        sum.cmp_gt(Wide::ZERO).none()
    }
}

impl Bundle<Manifolds> {
    /// 都抄好以后，算出力臂和有效质量，把力换成长 `h` 秒的子步里的冲量。
    #[inline]
    pub fn prepare(&mut self, h: f32) {
        let ([a, b], n) = (&self.ends, self.rows.normal);
        let give = |it: &WideBodies, lever| it.inverse_mass + it.inverse_inertia * lever * lever;
        for point in &mut self.rows.points[..self.rows.count] {
            let r_a = wide_vec(point.normal.lever_a, point.tangent.lever_a);
            let r_b = wide_vec(point.normal.lever_b, point.tangent.lever_b);
            for (axis, direction) in [(&mut point.normal, n), (&mut point.tangent, n.perp())] {
                (axis.lever_a, axis.lever_b) = (r_a.perp_dot(direction), r_b.perp_dot(direction));
                let give = give(a, axis.lever_a) + give(b, axis.lever_b);
                axis.effective_mass = give.cmp_gt(Wide::ZERO) & (Wide::ONE / give);
                axis.impulse *= Wide::splat(h);
            }
        }
    }

    // ANCHOR: visit
    #[inline(always)]
    fn gather(&self, movers: &[Mover]) -> (Motion, [WideVec; 2]) {
        let ([a, b], n) = (&self.ends, self.rows.normal);
        let ((v_a, spin_a), (v_b, spin_b)) = (a.velocities(movers), b.velocities(movers));
        let motion = Motion {
            relative: wide_vec(n.dot(v_b - v_a), n.perp_dot(v_b - v_a)),
            pushed: WideVec::default(),
            spins: [spin_a, spin_b],
            inverse_mass: a.inverse_mass + b.inverse_mass,
            inverse_inertias: [a.inverse_inertia, b.inverse_inertia],
        };
        (motion, [v_a, v_b])
    }

    /// 收集双方的速度，对每个点做 `work`，再把速度散布回去。
    #[inline(always)]
    fn visit(&mut self, movers: &mut [Mover], work: impl Fn(&mut Point, &mut Motion)) {
        let (mut motion, [v_a, v_b]) = self.gather(movers);
        for point in &mut self.rows.points[..self.rows.count] {
            work(point, &mut motion);
        }
        let ([a, b], impulse) = (&self.ends, self.rows.normal.rotate(motion.pushed));
        a.scatter(movers, v_a - impulse * a.inverse_mass, motion.spins[0]);
        b.scatter(movers, v_b + impulse * b.inverse_mass, motion.spins[1]);
    }
    // ANCHOR_END: visit

    /// 把记着的冲量原样给一次。
    #[inline]
    pub fn warm_start(&mut self, movers: &mut [Mover]) {
        if self.rows.is_idle() {
            return;
        }
        self.visit(movers, |point, motion| {
            let normal = std::mem::take(&mut point.normal.impulse);
            let tangent = std::mem::take(&mut point.tangent.impulse);
            point.take_back_normal(motion, -normal);
            point.take_back_tangent(motion, -tangent);
        });
    }

    // ANCHOR: solve
    /// 修正一遍。有重叠时按 `overlap` 推开；还隔着缝时按 `gap`，只许走完这条缝。
    #[inline]
    pub fn solve(&mut self, movers: &mut [Mover], overlap: Softness, gap: Softness) {
        let (shift_a, turn_a) = self.ends[0].shifts(movers);
        let (shift_b, turn_b) = self.ends[1].shifts(movers);
        let (parted, friction) = (self.rows.normal.dot(shift_b - shift_a), self.rows.friction);
        let excess = |point: &Point, motion: &Motion| {
            let n = &point.normal;
            let depth = point.depth - n.speed(parted, [turn_a, turn_b]);
            // 各条通道不能各走各的分支，只能按掩码挑。
            let overlaps = depth.cmp_gt(Wide::ZERO);
            let rate = overlaps.blend(overlap.rate.into(), gap.rate.into());
            let scale = overlaps.blend(overlap.scale.into(), gap.scale.into());
            let too_fast = n.speed(motion.relative.x - rate * depth, motion.spins);
            let excess = (Wide::ONE - scale) * n.impulse + scale * n.effective_mass * too_fast;
            excess.fast_min(n.impulse)
        };
        // 只是挨着的一捆，多半仍然不必用力。
        if self.rows.is_idle() {
            let motion = self.gather(movers).0;
            let pushes = |point| Wide::ZERO.cmp_gt(excess(point, &motion)).any();
            if !self.rows.points[..self.rows.count].iter().any(pushes) {
                return;
            }
        }
        self.visit(movers, |point, motion| {
            point.take_back_normal(motion, excess(point, motion));
            point.solve_friction(motion, friction);
        });
    }
    // ANCHOR_END: solve

    /// 松弛，再把这个子步的冲量记到总账上。没有用力的点没有什么可收回的。
    #[inline]
    pub fn relax(&mut self, movers: &mut [Mover]) {
        if self.rows.is_idle() {
            return;
        }
        let friction = self.rows.friction;
        self.visit(movers, |point, motion| {
            let n = &point.normal;
            let mass = n.impulse.cmp_gt(Wide::ZERO) & n.effective_mass;
            let excess = mass * n.speed(motion.relative.x, motion.spins);
            point.take_back_normal(motion, excess.fast_min(n.impulse));
            point.solve_friction(motion, friction);
            point.total = point.total + point.impulse();
        });
    }
}
