//! 路径：一个刚体在一小段时间里的运动，当作匀速直线加匀速转动。

use glam::Vec2;
use step07_rotation::Body;
use step08_polygons::Pose;

// ANCHOR: path
/// 一个刚体从 `since` 起要走的路。
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Path {
    /// 起点的时刻（s）。
    pub since: f32,
    /// 那时质心的位置（m）。
    pub position: Vec2,
    /// 那时的角度（rad）。
    pub angle: f32,
    /// 沿这条路的速度（m/s）。
    pub velocity: Vec2,
    /// 沿这条路的角速度（rad/s）。
    pub spin: f32,
}

impl Path {
    /// 剩下的那一段：从 `time` 起的同一条路。
    #[inline]
    pub fn from(self, time: f32) -> Self {
        Self {
            since: time,
            position: self.position + self.velocity * (time - self.since),
            angle: self.angle + self.spin * (time - self.since),
            ..self
        }
    }
    // ANCHOR_END: path

    /// 从刚体此刻的位置出发，照它此刻的速度走。
    #[inline]
    pub const fn of(body: &Body) -> Self {
        Self {
            since: 0.0,
            position: body.position,
            angle: body.angle,
            velocity: body.velocity,
            spin: body.spin,
        }
    }

    /// 起点不变，改成恰好到达 `end` 的起点。
    pub fn toward(self, end: Self) -> Self {
        // 两个时刻重合时路的长度也是零，别让它除以 0。
        let seconds = (end.since - self.since).max(f32::MIN_POSITIVE);
        Self {
            velocity: (end.position - self.position) / seconds,
            spin: (end.angle - self.angle) / seconds,
            ..self
        }
    }

    /// `time` 时的位姿。
    #[inline]
    pub fn pose(self, time: f32) -> Pose {
        let then = self.from(time);
        Pose::new(then.position, then.angle)
    }
}
