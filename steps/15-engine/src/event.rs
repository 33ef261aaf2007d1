//! 事件。

use glam::Vec2;

use crate::slots::Handle;

// ANCHOR: event
/// 两个刚体之间发生的一件事。
///
/// 墙（`None`，几面墙算作一方）总是 `a`；其次轮到传感器，再次是固定的刚体；不分上下时，先加入的是 `a`。
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// 挨上了，或者进入了传感器。不管各有几个形状，都只报告一次。
    Begin {
        /// 刚体 A。
        a: Option<Handle>,
        /// 刚体 B。
        b: Handle,
    },
    /// 撞了一下。已经挨着的两个刚体也可能再撞。
    #[non_exhaustive]
    Hit {
        /// 刚体 A。
        a: Option<Handle>,
        /// 刚体 B。
        b: Handle,
        /// 撞在哪里（m）。
        point: Vec2,
        /// 从 A 指向 B 的单位向量。
        normal: Vec2,
        /// 沿法线靠近的速率（m/s）。
        speed: f32,
        /// 沿法线的冲量（N·s）。算伤害和音量用它：同样的速率，重的东西撞得更狠。
        impulse: f32,
    },
    /// 分开了，或者有一方被移走了。每个 `Begin` 至多对应一个 `End`，`a` 和 `b` 都不变。
    End {
        /// 刚体 A。
        a: Option<Handle>,
        /// 刚体 B。
        b: Handle,
    },
}
// ANCHOR_END: event
