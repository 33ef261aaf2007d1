//! 练习 11b：滑轮。
//!
//! 一根绳子绕过两个固定的滑轮，两头各钩着一个刚体。B 的那一边是滑轮组，绳子绕了 `ratio` 股，
//! 所以绳子的总长是 ℓ_A + ratio·ℓ_B，其中 ℓ 是从钩子到它那个滑轮的距离。
//! 书里没有推导这种关节：请自己写出 C，求导，再解出 j。
//!
//!     cargo exercise 11b --show
//!     cargo exercise 11b

use glam::Vec2;
use step07_rotation::Body;

/// 绳子此刻是绷紧的。给两个刚体施加冲量，使总长不再增加；总长正在缩短时，什么也不做。
///
/// `hooks` 和 `wheels` 是两个钩子和两个滑轮的世界坐标，A 的在前。滑轮看成一个点，不会与钩子重合。
pub fn pulley(a: &mut Body, b: &mut Body, hooks: [Vec2; 2], wheels: [Vec2; 2], ratio: f32) {
    todo!()
}
