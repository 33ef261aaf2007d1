//! 装在刚体上的第 12 步的形状，以及由线段连成的地形。

use glam::Vec2;
use step01_moving_circle::InvalidValue;
use step05_broad_phase::Bounds;
use step07_rotation::Material;
use step08_polygons::{InvalidShape, Pose};
use step12_queries::Convex;

use crate::path::Path;
use crate::tolerance::CORE;

/// 再薄的形状，尺寸也按这么大（m）算。线段就没有厚度。
const THINNEST: f32 = 1e-4;

/// 装在刚体上的一个形状。
#[derive(Debug, Clone)]
pub struct Collider {
    /// 它所属的刚体的下标。
    pub body: usize,
    /// 形状，在它自己的坐标系里。
    pub shape: Convex,
    /// 形状相对于刚体质心的偏移和角度。
    pub placement: Pose,
    /// 表面的材料。
    pub material: Material,
    /// 滚动摩阻系数 b（m）：阻碍滚动的力矩至多是 b 乘以法向力。一对表面取较大的。
    pub rolling: f32,
    /// 表面像传送带一样顺时针流动的速率（m/s）。
    pub surface_speed: f32,
    /// 形状的中心，也就是顶点的平均，在刚体的坐标系里（m）。
    pub center: Vec2,
    /// 尺寸：从中心到表面最近有多远（m）。
    pub size: f32,
    /// 顶点离刚体的质心最远有多远（m）。半径不算：圆转起来，轮廓并不动。
    pub reach: f32,
}

impl Collider {
    /// 没有滚动摩阻，表面也不流动。
    pub fn new(body: usize, shape: Convex, placement: Pose, material: Material) -> Self {
        // ANCHOR: size
        let points = shape.points();
        let center = points.iter().sum::<Vec2>() / points.len() as f32;
        let edges = points.iter().zip(shape.normals());
        let nearest_edge = edges.map(|(p, n)| (*p - center).dot(*n)).reduce(f32::min);
        let size = (nearest_edge.unwrap_or(0.0) + shape.radius()).max(THINNEST);
        let distances = points.iter().map(|&point| placement.apply(point).length());
        let reach = distances.fold(0.0, f32::max);
        // ANCHOR_END: size
        Self {
            body,
            shape,
            placement,
            material,
            rolling: 0.0,
            surface_speed: 0.0,
            center: placement.apply(center),
            size,
            reach,
        }
    }

    /// 核心：形状中心的一个小圆。
    pub fn core(&self) -> Self {
        let shape = Convex::circle(CORE * self.size).unwrap_or_else(|_| self.shape.clone());
        let mut core = Self { shape, ..*self };
        (core.placement.position, core.reach) = (self.center, self.center.length());
        core
    }

    /// 刚体的位姿是 `body_pose` 时，形状在世界里的位姿。
    #[inline]
    pub fn pose(&self, body_pose: Pose) -> Pose {
        body_pose.compose(self.placement)
    }

    /// 刚体沿 `path` 走到 `time` 时，形状的位姿。质心上的圆转不转都一样，就省掉三角函数。
    #[inline]
    pub fn pose_along(&self, path: Path, time: f32) -> Pose {
        let then = path.from(time);
        let angle = if self.reach > 0.0 { then.angle } else { 0.0 };
        self.pose(Pose::new(then.position, angle))
    }

    /// 刚体的位姿是 `body_pose` 时的包围盒。
    #[inline(always)]
    pub fn bounds(&self, body_pose: Pose) -> Bounds {
        self.shape.bounds(self.pose(body_pose))
    }
}

// ANCHOR: terrain
/// 把 `points`（相对于第 `body` 个刚体）依次连成线段。线段两面都挡得住；紧挨着的重复点只算一个。
pub fn terrain(
    body: usize,
    points: &[Vec2],
    material: Material,
) -> Result<Vec<Collider>, InvalidShape> {
    let (mut points, material) = (points.to_vec(), material.checked()?);
    points.dedup_by(|next, last| next.distance(*last) < 1e-5);
    if points.len() < 2 {
        return Err(InvalidValue::new("地形里不同的点数", points.len(), "不小于 2 的数").into());
    }
    let link = |ends: &[Vec2]| {
        let segment = Convex::segment(ends[0], ends[1])?;
        Ok(Collider::new(body, segment, Pose::IDENTITY, material))
    };
    points.windows(2).map(link).collect()
}
// ANCHOR_END: terrain
