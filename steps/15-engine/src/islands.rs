//! 岛：经接触和关节连在一起的刚体。

use std::collections::BTreeMap;

use glam::Vec2;
use step07_rotation::Body;
use step11_joints::UnionFind;
use step13_continuous::Contact;

use crate::body_set::{Record, is_pushable};

// ANCHOR: rest
/// 一秒走不到自己半径的这么多倍，就算静止。
const STILL: f32 = 0.01;
/// 连续静止这么久（s）就可以睡了。
pub(crate) const DROWSY: f32 = 1.0;

impl Record {
    /// 刚体在 `dt` 秒里从 `known` 变成了 `now`：它还在静止吗？
    pub fn is_resting(&self, now: &Body, dt: f32) -> bool {
        // 看的是最快的那一点。
        let speed = |v: Vec2, spin: f32| v.length() + spin.abs() * self.reach;
        let old = &self.known;
        // 正被推出重叠的刚体没有速度，位置却在变。
        let moved = speed(now.position - old.position, now.angle - old.angle) / dt;
        // 刚失去支撑的刚体还很慢，所以再加上它 0.1 s 里会添的速度。
        let gained = speed(now.velocity - old.velocity, now.spin - old.spin) * (0.1 / dt);
        let fastest = moved.max(speed(now.velocity, now.spin) + gained);
        fastest < STILL * self.reach && is_pushable(now)
    }
}
// ANCHOR_END: rest

/// 一个睡着的岛。它的接触不在流水线里，醒来时连同记着的力一起放回去。
#[derive(Debug, Clone, Default)]
pub(crate) struct Island {
    pub slots: Vec<usize>,
    pub contacts: Vec<Contact>,
}

/// 岛用它的一个成员的槽位来称呼。
#[derive(Debug, Clone, Default)]
pub(crate) struct Islands {
    pub asleep: BTreeMap<usize, Island>,
    pub is_sleep_off: bool,
    /// 上一步的重力加速度。
    pub gravity: Vec2,
    /// 醒着的刚体怎样分成岛，和每个岛里静止得最短的那个静止了多久（s）。
    pub groups: UnionFind,
    pub rests: Vec<f32>,
}
