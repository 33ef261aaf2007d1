//! 凸形状：几个点围成的核，再向外胀出一个半径。

use std::hint::select_unpredictable;

use glam::Vec2;
use smallvec::{SmallVec, smallvec};
use step01_moving_circle::{InvalidValue, check};
use step05_broad_phase::Bounds;
use step08_polygons::{InvalidShape, Pose, Shape};

use crate::narrow_phase::nearest_to_point;

// ANCHOR: convex
/// 离核不超过 `radius` 的所有的点。核是一个点（圆）、两个点（线段、胶囊）或者凸多边形。
#[derive(Debug, Clone, PartialEq)]
pub struct Convex {
    /// `SmallVec` 的用法同 `Vec`，只是不超过四个就存在原地，不必再跳到堆上去取。
    points: SmallVec<[Vec2; 4]>,
    normals: SmallVec<[Vec2; 4]>,
    radius: f32,
}
// ANCHOR_END: convex

impl Convex {
    /// 以原点为圆心的圆。只有一个点的核总在原点。
    pub fn circle(radius: f32) -> Result<Self, InvalidShape> {
        Ok(Self::from(&Shape::circle(radius)?))
    }

    /// 以原点为中心的矩形。
    pub fn rectangle(width: f32, height: f32) -> Result<Self, InvalidShape> {
        Ok(Self::from(&Shape::rectangle(width, height)?))
    }

    /// 凸多边形，对顶点的要求同 [`Shape::polygon`]。
    pub fn polygon(vertices: &[Vec2]) -> Result<Self, InvalidShape> {
        Ok(Self::from(&Shape::polygon(vertices)?))
    }

    // ANCHOR: capsule
    /// 没有厚度的线段，两面都能碰。两端不能重合。
    pub fn segment(p: Vec2, q: Vec2) -> Result<Self, InvalidShape> {
        let (p, q) = (check::finite("端点", p)?, check::finite("端点", q)?);
        let length = p.distance(q);
        if !(1e-6..=1e7).contains(&length) {
            let wanted = "一微米到一万千米之间的长度（两端重合的胶囊请改用圆）";
            return Err(InvalidValue::new("两端的距离", length, wanted).into());
        }
        // 看作只有两条边的多边形：从 p 走到 q，再走回来。
        let normal = (p - q).perp() / length;
        Ok(Self {
            points: smallvec![p, q],
            normals: smallvec![normal, -normal],
            radius: 0.0,
        })
    }

    /// 胶囊：`p`、`q` 是两端半圆的圆心。
    pub fn capsule(p: Vec2, q: Vec2, radius: f32) -> Result<Self, InvalidShape> {
        Self::segment(p, q)?.inflated(check::positive("半径", radius)?)
    }

    /// 向外再胀出 `margin`（m），尖角就成了圆角。
    pub fn inflated(mut self, margin: f32) -> Result<Self, InvalidShape> {
        self.radius += check::non_negative("半径", margin)?;
        Ok(self)
    }
    // ANCHOR_END: capsule

    /// 核的顶点，逆时针。
    #[inline]
    pub fn points(&self) -> &[Vec2] {
        &self.points
    }

    /// 各条边朝外的单位法线；第 i 条边从第 i 个顶点出发。线段和胶囊有两条，圆没有。
    #[inline]
    pub fn normals(&self) -> &[Vec2] {
        &self.normals
    }

    /// 半径（m）；线段和尖角的多边形是 0。
    #[inline]
    pub fn radius(&self) -> f32 {
        self.radius
    }

    // ANCHOR: support
    /// 支撑函数：核上沿 `direction` 最远的点。方向和结果都在形状自己的坐标系里。
    #[inline]
    pub fn support(&self, direction: Vec2) -> Vec2 {
        self.points[self.farthest(direction)]
    }

    #[inline]
    pub(crate) fn farthest(&self, direction: Vec2) -> usize {
        highest(self.points.iter().map(|point| point.dot(direction))).0
    }
    // ANCHOR_END: support

    /// 摆在 `pose` 时的包围盒。
    #[inline(always)]
    pub fn bounds(&self, pose: Pose) -> Bounds {
        if self.is_circle() {
            return Bounds::around_circle(pose.position, self.radius);
        }
        // `f32::min` 还要照顾 NaN，比一次比较慢好几倍。
        let first = pose.apply(self.points[0]);
        let (mut min, mut max) = (first, first);
        for point in self.points[1..].iter().map(|&point| pose.apply(point)) {
            min = Vec2::select(point.cmplt(min), point, min);
            max = Vec2::select(point.cmpgt(max), point, max);
        }
        let rounding = 1e-6 * (1.0 + (min.abs() + max.abs()).element_sum() + self.radius);
        Bounds { min, max }.expanded(self.radius + rounding)
    }

    /// 摆在 `pose` 时是否盖住 `point`。边界也算。
    pub fn contains(&self, pose: Pose, point: Vec2) -> bool {
        self.distance_to(pose, point) <= 0.0
    }

    /// 摆在 `pose` 时，`point` 离表面多远（m）；在里面是负数。
    pub fn distance_to(&self, pose: Pose, point: Vec2) -> f32 {
        if self.is_circle() {
            return point.distance(pose.position) - self.radius;
        }
        nearest_to_point(self, pose.undo(point)).1 - self.radius
    }

    #[inline]
    pub(crate) fn is_circle(&self) -> bool {
        self.normals.is_empty()
    }

    /// 第 `i` 个顶点的下一个。
    #[inline]
    pub(crate) fn after(&self, i: usize) -> usize {
        if i + 1 < self.points.len() { i + 1 } else { 0 }
    }

    /// 每条边的起点和法线。
    #[inline]
    pub(crate) fn faces(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        std::iter::zip(self.points.iter().copied(), self.normals.iter().copied())
    }
}

impl From<&Shape> for Convex {
    fn from(shape: &Shape) -> Self {
        let (points, normals, radius) = match shape {
            Shape::Circle { radius, .. } => (smallvec![Vec2::ZERO], smallvec![], *radius),
            Shape::Polygon(polygon) => {
                let normals = polygon.edges().iter().map(|edge| edge.normal);
                (polygon.vertices().collect(), normals.collect(), 0.0)
            }
            _ => unreachable!("第 8 步只有圆和多边形"),
        };
        Self {
            points,
            normals,
            radius,
        }
    }
}

/// 最高的得分：它的下标和它自己。并列时取靠前的；一个也没有就是负无穷。
#[inline(always)]
pub(crate) fn highest<T: Copy + PartialOrd + From<f32>>(
    scores: impl Iterator<Item = T>,
) -> (usize, T) {
    let (mut index, mut best) = (0, T::from(f32::NEG_INFINITY));
    for (i, score) in scores.enumerate() {
        // 谁最高是猜不着的，所以请编译器不要用分支。
        index = select_unpredictable(score > best, i, index);
        best = if score > best { score } else { best };
    }
    (index, best)
}
