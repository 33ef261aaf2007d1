//! 约束的几何：要管住的那个量 C 是多少，它怎样随双方的速度变化。

use glam::{Vec2, Vec3, vec2};
use step10_stacking::parts::Mover;

// ANCHOR: jacobian
/// 两个刚体之间的一个量 C（距离、转角……），和它的雅可比矩阵：Ċ = J_A·V_A + J_B·V_B，V = (v_x, v_y, ω)。
#[derive(Debug, Clone, Copy, Default)]
pub struct Jacobian {
    /// C 此刻的值（m 或 rad）。
    pub value: f32,
    /// J_A。
    pub a: Vec3,
    /// J_B。
    pub b: Vec3,
    /// 速度不变，方向和力臂却在转：接下来的一个子步里，C 的平均变化率比 J·V 多这么多。
    pub bend: f32,
}
// ANCHOR_END: jacobian

/// V。
#[inline]
pub fn velocity(mover: &Mover) -> Vec3 {
    mover.velocity.extend(mover.spin)
}

/// 质量矩阵 M 是对角的，所以 M⁻¹ 只是三个倒数。
#[inline]
pub fn inverse_mass(mover: &Mover) -> Vec3 {
    Vec2::splat(mover.inverse_mass).extend(mover.inverse_inertia)
}

/// 推得动，或者至少转得动。
#[inline]
pub fn yields(mover: &Mover) -> bool {
    mover.inverse_mass + mover.inverse_inertia > 0.0
}

/// 倒数。谁也推不动的方向上 `response` 是零，我们让那一行不出力。
#[inline]
pub fn reciprocal(x: f32) -> f32 {
    if x.is_normal() { 1.0 / x } else { 0.0 }
}

impl Jacobian {
    // ANCHOR: products
    /// Ċ = J·V。
    #[inline]
    pub fn speed(&self, a: &Mover, b: &Mover) -> f32 {
        self.a.dot(velocity(a)) + self.b.dot(velocity(b))
    }

    /// ΔV = M⁻¹·Jᵀ·j。
    #[inline]
    pub fn push(&self, a: &mut Mover, b: &mut Mover, impulse: f32) {
        for (mover, own) in [(a, self.a), (b, self.b)] {
            let change = inverse_mass(mover) * own * impulse;
            mover.velocity += change.truncate();
            mover.spin += change.z;
        }
    }

    /// 沿 `other` 施加单位冲量，这个量的速度改变多少。`other` 是它自己时，就是 1/m_eff。
    #[inline]
    pub fn response(&self, other: &Self, a: &Mover, b: &Mover) -> f32 {
        self.a.dot(inverse_mass(a) * other.a) + self.b.dot(inverse_mass(b) * other.b)
    }
    // ANCHOR_END: products

    // ANCHOR: angle
    /// C = θ_B − θ_A。
    pub fn angle(value: f32) -> Self {
        let (a, b, bend) = (-Vec3::Z, Vec3::Z, 0.0);
        Self { value, a, b, bend }
    }
    // ANCHOR_END: angle
}

/// 一个子步里转过的角（rad）超过它，就不再指望“速度不变”能预言锚点的去处。
const LARGEST_TURN: f32 = 1.0;

/// 固定在刚体上的一个点此刻的样子。向量都沿世界坐标系的轴。
#[derive(Debug, Clone, Copy)]
pub struct Anchor {
    /// 从质心指向它的臂 r（m）。
    pub arm: Vec2,
    /// 位置（m）。关节的两个锚点从同一个地方量起。
    pub position: Vec2,
    velocity: Vec2,
    /// 沿弦的速度减去沿切线的速度（m/s）。
    bend: Vec2,
}

impl Anchor {
    // ANCHOR: chord
    /// 质心在 `center`，臂是 `arm`，子步长是 `h`。
    #[inline]
    pub fn new(mover: &Mover, center: Vec2, arm: Vec2, h: f32) -> Self {
        let turn = (mover.spin * h).clamp(-LARGEST_TURN, LARGEST_TURN);
        // 转过 θ，弦是 (cos θ − 1, sin θ)，切线是 (0, θ)。两者之差各取级数的前两项，免得大数相减。
        let square = turn * turn;
        let excess = square * vec2(square / 24.0 - 0.5, turn * (square / 120.0 - 1.0 / 6.0));
        Self {
            arm,
            position: center + arm,
            velocity: mover.velocity + mover.spin * arm.perp(),
            bend: excess.rotate(arm) / h,
        }
    }
    // ANCHOR_END: chord
}

// ANCHOR: along
/// C = n·d。d 从 A 的锚点指向 B 的锚点，n 是一个不转的单位向量。
#[inline]
pub fn along(a: &Anchor, b: &Anchor, n: Vec2) -> Jacobian {
    Jacobian {
        value: n.dot(b.position - a.position),
        a: -n.extend(a.arm.perp_dot(n)),
        b: n.extend(b.arm.perp_dot(n)),
        bend: n.dot(b.bend - a.bend),
    }
}
// ANCHOR_END: along

/// C = |d|，和与它垂直的方向。锚点重合时 d 没有方向，随便取一个。
pub fn distance(a: &Anchor, b: &Anchor, h: f32) -> [Jacobian; 2] {
    let n = (b.position - a.position).try_normalize().unwrap_or(Vec2::X);
    let mut distance = along(a, b, n);
    let sideways = n.perp_dot(b.velocity - a.velocity).abs();
    // 横着走 s·|d|，要落回圆上，就得朝里走 (1 − √(1 − s²))·|d|。
    let s = (sideways * h / distance.value).min(0.8 * LARGEST_TURN);
    distance.bend += sideways * s / (1.0 + (1.0 - s * s).sqrt());
    [distance, along(a, b, n.perp())]
}

// ANCHOR: rail
/// C = n·d，但 n 跟着 A（`rail`）转。`span` 是力作用的时间：h，或者 h/2。
pub fn along_rail(rail: &Mover, [a, b]: [&Anchor; 2], n: Vec2, h: f32, span: f32) -> Jacobian {
    // 受力的是 A 上压在 B 的锚点底下的那一点。C 仍从 A 的锚点量起。
    let mut under = Anchor::new(rail, Vec2::ZERO, a.arm + (b.position - a.position), h);
    under.position = a.position;
    let mut slide = along(&under, b, n);
    let sliding = b.velocity - under.velocity - (2.0 * span / h - 1.0) * (b.bend - under.bend);
    // 这一项与速度成正比。转得太快，它就不再是修正，反而越算越大。
    let turn = rail.spin * h;
    slide.bend += turn * f32::from(turn.abs() < LARGEST_TURN) * n.perp_dot(sliding);
    slide
}
// ANCHOR_END: rail
