//! 球：会反弹的圆。

use glam::Vec2;
use step01_moving_circle::{InvalidValue, check};

// ANCHOR: ball
/// 比第 1 章的圆多了恢复系数，而且质量可以是无穷大。
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Ball {
    /// 球心的位置（m）。
    pub position: Vec2,
    /// 速度（m/s）。
    pub velocity: Vec2,
    /// 半径（m）。
    pub radius: f32,
    /// 质量（kg）；推不动的球是 `f32::INFINITY`。
    pub mass: f32,
    /// 恢复系数：0 完全不弹，1 完全弹性。
    pub restitution: f32,
}
// ANCHOR_END: ball

impl Ball {
    // ANCHOR: wall
    /// 碰撞时代替墙的球：不动，推不动，恢复系数为 1，所以弹多少只看撞上来的球。
    pub(crate) const WALL: Self = Self {
        position: Vec2::ZERO,
        velocity: Vec2::ZERO,
        radius: 0.0,
        mass: f32::INFINITY,
        restitution: 1.0,
    };
    // ANCHOR_END: wall

    /// 推得动的球。半径和质量必须是有限的正数，恢复系数在 0 和 1 之间。
    pub fn new(
        position: Vec2,
        velocity: Vec2,
        radius: f32,
        mass: f32,
        restitution: f32,
    ) -> Result<Self, InvalidValue> {
        Ok(Self {
            velocity: check::finite("速度", velocity)?,
            mass: check::positive("质量", mass)?,
            ..Self::immovable(position, radius, restitution)?
        })
    }

    /// 推不动的球，比如弹珠台上的钉子。
    pub fn immovable(position: Vec2, radius: f32, restitution: f32) -> Result<Self, InvalidValue> {
        Ok(Self {
            position: check::finite("位置", position)?,
            velocity: Vec2::ZERO,
            radius: check::positive("半径", radius)?,
            mass: f32::INFINITY,
            restitution: check::fraction("恢复系数", restitution)?,
        })
    }

    // ANCHOR: inverse_mass
    /// 质量的倒数（1/kg）。浮点数里 1/∞ 恰好是 0，推不动的球不需要特殊对待。
    pub fn inverse_mass(&self) -> f32 {
        1.0 / self.mass
    }
    // ANCHOR_END: inverse_mass

    /// 冲量和力能不能改变它的运动。
    pub fn is_movable(&self) -> bool {
        self.mass.is_finite()
    }
}
