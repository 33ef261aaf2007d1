//! 求解时的刚体。

use glam::Vec2;
use step07_rotation::Body;

// 字段照写的顺序排在内存里，第 14 步才能一次读四个。
#[repr(C)]
// ANCHOR: mover
/// 求解时的刚体：只留下子步要用的量。
#[derive(Debug, Clone, Copy)]
pub struct Mover {
    /// 质心的速度（m/s）。
    pub velocity: Vec2,
    /// 角速度（rad/s）。
    pub spin: f32,
    /// 从这一步开始到现在挪了多少（m）。小量加在小量上；直接加到很大的坐标上，就被舍入掉了。
    pub shift: Vec2,
    /// 从这一步开始到现在转了多少（rad）。
    pub turn: f32,
    /// 1/m（1/kg）；固定的刚体是 0。
    pub inverse_mass: f32,
    /// 1/I（1/(kg·m²)）；固定的刚体是 0。
    pub inverse_inertia: f32,
}
// ANCHOR_END: mover

impl Mover {
    /// 这一步开始时的 `body`。
    pub fn new(body: &Body) -> Self {
        Self {
            velocity: body.velocity,
            spin: body.spin,
            shift: Vec2::ZERO,
            turn: 0.0,
            inverse_mass: 1.0 / body.mass,
            inverse_inertia: 1.0 / body.inertia,
        }
    }

    /// 这一步开始时从质心量起是 `r`（世界的方向）的那一点，此刻从质心量起是多少。
    #[inline]
    pub fn turned(&self, r: Vec2) -> Vec2 {
        Vec2::from_angle(self.turn).rotate(r)
    }
}
