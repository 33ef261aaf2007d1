//! 保守推进：每次只前进一段肯定碰不到的时间，直到缝隙小得可以不计。

use glam::Vec2;

/// 两个形状之间的缝隙。
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Gap {
    /// 宽度；重叠时是负数。
    pub width: f32,
    /// 从 A 指向 B 的单位向量。
    pub normal: Vec2,
}

/// 演示和代码练习用的容差（m）。引擎的容差跟着形状的尺寸走。
pub const TOLERANCE: f32 = 5e-5;

// ANCHOR: time_of_impact
/// 推进这么多次还没有结论，就返回已经推进到的时刻：报早了不要紧，报晚了才会穿过去。
pub const MOST_ADVANCES: usize = 64;

/// 从 `from` 到 `until`，两个形状第一次碰到的时刻（s）；碰不到是 `None`。
///
/// `velocity` 是 B 的速度减 A 的速度；`swing` 是转动能让表面靠近得多快。窄于 `tolerance` 的缝隙就算碰上了。
pub fn time_of_impact(
    gap_at: impl Fn(f32) -> Gap,
    velocity: Vec2,
    swing: f32,
    (from, until): (f32, f32),
    tolerance: f32,
) -> Option<f32> {
    let mut time = from;
    for _ in 0..MOST_ADVANCES {
        let gap = gap_at(time);
        let closing = swing - velocity.dot(gap.normal);
        let may_touch = closing > 0.0 && gap.width <= closing * (until - time);
        if !may_touch {
            return None;
        }
        time += gap.width.max(0.0) / closing;
        if gap.width < tolerance {
            break;
        }
    }
    Some(time.min(until))
}
// ANCHOR_END: time_of_impact
