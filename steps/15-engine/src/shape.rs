//! 形状：第 8 步的圆和凸多边形，加上第 12 步的胶囊。

use glam::Vec2;
use step01_moving_circle::check;
use step08_polygons::Shape as Plain;
use step12_queries::Convex;

use crate::{Bounds, InvalidShape, InvalidValue, MassProperties, Polygon, Pose};

/// 一个凸的形状，在它自己的坐标系里。
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// 以原点为圆心的圆。用 [`Shape::circle`] 建立。
    #[non_exhaustive]
    Circle {
        /// 半径（m）。
        radius: f32,
    },
    /// 凸多边形。
    Polygon(Polygon),
    /// 离一条线段不超过 `radius` 的所有的点。用 [`Shape::capsule`] 建立。
    #[non_exhaustive]
    Capsule {
        /// 一端的圆心（m）。
        start: Vec2,
        /// 另一端的圆心（m）。
        end: Vec2,
        /// 半径（m）。地形的每一段是半径为 0 的胶囊。
        radius: f32,
    },
}

impl Shape {
    /// 以原点为圆心的圆。半径（m）必须是有限的正数。
    pub fn circle(radius: f32) -> Result<Self, InvalidShape> {
        let radius = check::positive("半径", radius)?;
        Ok(Self::Circle { radius })
    }

    /// 以原点为中心的矩形，宽和高以米计。
    pub fn rectangle(width: f32, height: f32) -> Result<Self, InvalidShape> {
        Polygon::rectangle(width, height).map(Self::Polygon)
    }

    /// 凸多边形，对顶点（m）的要求见 [`Polygon::new`]。
    pub fn polygon(vertices: &[Vec2]) -> Result<Self, InvalidShape> {
        Polygon::new(vertices).map(Self::Polygon)
    }

    /// 胶囊：`start`、`end` 是两端半圆的圆心（m），不能重合；半径（m）必须是有限的正数。
    pub fn capsule(start: Vec2, end: Vec2, radius: f32) -> Result<Self, InvalidShape> {
        Convex::capsule(start, end, radius)?;
        Ok(Self::Capsule { start, end, radius })
    }

    /// 用面密度为 `density`（kg/m²，有限的正数）的材料做成这个形状。
    pub fn mass_properties(&self, density: f32) -> Result<MassProperties, InvalidValue> {
        self.convex()?.mass_properties(density)
    }

    /// 同一个形状，挪到质心在原点。
    pub fn centered(self) -> Self {
        match self {
            Self::Circle { .. } => self,
            Self::Polygon(polygon) => match Plain::Polygon(polygon).centered() {
                Plain::Polygon(polygon) => Self::Polygon(polygon),
                _ => unreachable!("挪过的多边形还是多边形"),
            },
            Self::Capsule { start, end, radius } => {
                let (start, end) = ((start - end) / 2.0, (end - start) / 2.0);
                Self::Capsule { start, end, radius }
            }
        }
    }

    /// 摆在 `pose` 时是否盖住 `point`（m）。边界也算。
    pub fn contains(&self, pose: Pose, point: Vec2) -> bool {
        self.convex().is_ok_and(|shape| shape.contains(pose, point))
    }

    /// 摆在 `pose` 时的包围盒（m）。
    pub fn bounds(&self, pose: Pose) -> Bounds {
        self.convex()
            .map_or(Bounds::around_points([]), |shape| shape.bounds(pose))
    }

    /// 引擎里面用的样子。枚举的字段拦不住人改，所以还可能失败。
    pub(crate) fn convex(&self) -> Result<Convex, InvalidValue> {
        let made = match *self {
            Self::Circle { radius } => Convex::circle(radius),
            Self::Polygon(ref polygon) => Ok((&Plain::Polygon(polygon.clone())).into()),
            Self::Capsule { start, end, radius } => {
                Convex::segment(start, end).and_then(|segment| segment.inflated(radius))
            }
        };
        made.map_err(cause)
    }
}

fn cause(error: InvalidShape) -> InvalidValue {
    match error {
        InvalidShape::Value(cause) => cause,
        _ => unreachable!("圆和胶囊只会错在数值上"),
    }
}
