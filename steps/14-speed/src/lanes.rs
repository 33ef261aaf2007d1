//! 一次算好几个数。
//!
//! 只用加、减、乘、除、开方和比较：IEEE 754 规定了它们的每一位，所以结果与处理器无关。
//! `fast_min` 和 `fast_max` 遇到 NaN 时各家处理器不同，可那时这一步已经发散，下一步就会被拒绝。

use std::array;
use std::ops::{Add, Mul, Sub};

use bytemuck::cast;
use glam::{Vec2, vec2};
use step10_stacking::parts::Mover;
use wide::f32x4;

// ANCHOR: wide
/// 并排的几个 `f32`，每一个占一条通道。
pub type Wide = wide::f32x8;
/// 通道的条数。
pub const LANES: usize = size_of::<Wide>() / size_of::<f32>();

/// 每条通道一个向量：所有的 x 放在一起，所有的 y 放在一起。
#[derive(Debug, Clone, Copy, Default)]
pub struct WideVec {
    pub x: Wide,
    pub y: Wide,
}

#[inline(always)]
pub fn wide_vec(x: Wide, y: Wide) -> WideVec {
    WideVec { x, y }
}

impl WideVec {
    #[inline(always)]
    pub fn dot(self, other: Self) -> Wide {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub fn perp_dot(self, other: Self) -> Wide {
        self.x * other.y - self.y * other.x
    }
    // ANCHOR_END: wide

    #[inline(always)]
    pub fn perp(self) -> Self {
        wide_vec(-self.y, self.x)
    }

    #[inline(always)]
    pub fn rotate(self, other: Self) -> Self {
        let x = self.x * other.x - self.y * other.y;
        wide_vec(x, self.y * other.x + self.x * other.y)
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, value: Vec2) {
        (self.x.as_array_mut()[lane], self.y.as_array_mut()[lane]) = (value.x, value.y);
    }

    /// 0 和 −0 取哪个作最大值，各家处理器不同；加上 0，就都成了 0。
    #[inline(always)]
    pub fn get(&self, lane: usize) -> Vec2 {
        vec2(self.x.as_array_ref()[lane], self.y.as_array_ref()[lane]) + 0.0
    }
}

impl Add for WideVec {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        wide_vec(self.x + other.x, self.y + other.y)
    }
}

impl Sub for WideVec {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        wide_vec(self.x - other.x, self.y - other.y)
    }
}

impl Mul<Wide> for WideVec {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: Wide) -> Self {
        wide_vec(self.x * factor, self.y * factor)
    }
}

// ANCHOR: gather
/// 一捆约束的一方（A 或者 B），每条通道一个刚体。
#[derive(Debug, Clone, Copy, Default)]
pub struct WideBodies {
    /// 在求解器里的下标。空着的通道指向地面。
    pub indices: [u32; LANES],
    pub inverse_mass: Wide,
    pub inverse_inertia: Wide,
}

impl WideBodies {
    /// 收集：每条通道的刚体给出一行四个数，转置成四列。
    #[inline(always)]
    fn gather(&self, movers: &[Mover], row: impl Fn(&Mover) -> [f32; 4]) -> (WideVec, Wide) {
        let mut columns = [[f32x4::ZERO; LANES / 4]; 4];
        for block in 0..LANES / 4 {
            let row = |k: usize| f32x4::new(row(&movers[self.indices[4 * block + k] as usize]));
            let turned = f32x4::transpose([row(0), row(1), row(2), row(3)]);
            for k in 0..4 {
                columns[k][block] = turned[k];
            }
        }
        let [x, y, angular, _] = cast(columns);
        (wide_vec(x, y), angular)
    }

    /// 散布：把速度和角速度转置回去。两条通道写同一个刚体，先写的就丢了。
    #[inline(always)]
    pub fn scatter(&self, movers: &mut [Mover], velocity: WideVec, spin: Wide) {
        let columns: [[f32x4; LANES / 4]; 4] = cast([velocity.x, velocity.y, spin, spin]);
        for block in 0..LANES / 4 {
            let turned = f32x4::transpose(array::from_fn(|k| columns[k][block]));
            for k in 0..4 {
                let [x, y, spin, _] = turned[k].to_array();
                let mover = &mut movers[self.indices[4 * block + k] as usize];
                (mover.velocity, mover.spin) = (vec2(x, y), spin);
            }
        }
    }
    // ANCHOR_END: gather

    /// 第 `lane` 条通道是第 `index` 个刚体。
    #[inline(always)]
    pub fn set(&mut self, lane: usize, index: usize, mover: &Mover) {
        self.indices[lane] = index as u32;
        self.inverse_mass.as_array_mut()[lane] = mover.inverse_mass;
        self.inverse_inertia.as_array_mut()[lane] = mover.inverse_inertia;
    }

    /// 速度和角速度。第四个数用不着，带上它只是为了一条指令读完一行。
    #[inline(always)]
    pub fn velocities(&self, movers: &[Mover]) -> (WideVec, Wide) {
        self.gather(movers, |m| [m.velocity.x, m.velocity.y, m.spin, m.shift.x])
    }

    /// 位移和转角。
    #[inline(always)]
    pub fn shifts(&self, movers: &[Mover]) -> (WideVec, Wide) {
        self.gather(movers, |m| [m.shift.x, m.shift.y, m.turn, m.inverse_mass])
    }
}
