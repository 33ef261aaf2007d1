//! 带半径的形状的质量性质：直边围成的部分切成三角形，每个顶点再补一个扇形。

use glam::Vec2;
use step01_moving_circle::{InvalidValue, check};
use step08_polygons::MassProperties;

use crate::Convex;

/// 一块面积对原点的三个积分：∫dS、∫x dS 和 ∫|x|² dS。
type Moments = (f32, Vec2, f32);

impl Convex {
    /// 用面密度为 `density`（kg/m²，有限的正数）的材料做成这个形状。线段没有质量，会被拒绝。
    pub fn mass_properties(&self, density: f32) -> Result<MassProperties, InvalidValue> {
        let density = check::positive("密度", density)?;
        if self.points().len() == 2 && self.radius() == 0.0 {
            let need = "正数：要有质量，请改用胶囊";
            return Err(InvalidValue::new("线段的面积", 0, need));
        }
        // 同第 8 步：先从一个顶点量出质心，再从质心量出转动惯量。
        let first = self.points()[0];
        let (area, moment, _) = self.moments_about(first);
        let center = first + moment / area;
        let (_, _, second_moment) = self.moments_about(center);
        Ok(MassProperties {
            mass: check::positive("质量", density * area)?,
            center,
            inertia: check::positive("转动惯量", density * second_moment)?,
        })
    }

    // ANCHOR: moments
    fn moments_about(&self, origin: Vec2) -> Moments {
        let radius = self.radius();
        if self.is_circle() {
            return sector(-origin, radius, std::f32::consts::TAU, Vec2::ZERO);
        }
        let pieces = self.faces().enumerate().flat_map(|(i, (start, normal))| {
            let next = self.after(i);
            let (p, q) = (start - origin, self.points()[next] - origin);
            let (out, next_normal) = (radius * normal, self.normals()[next]);
            let turn = Vec2::new(normal.dot(next_normal), normal.perp_dot(next_normal).abs());
            [
                // 从 p 向外走一个半径，沿着边走，再回到 q；然后是 q 处的圆角。
                triangle(p, p + out),
                triangle(p + out, q + out),
                triangle(q + out, q),
                sector(q, radius, turn.to_angle(), (normal - next_normal).perp()),
            ]
        });
        pieces.fold((0.0, Vec2::ZERO, 0.0), |sum, piece| {
            (sum.0 + piece.0, sum.1 + piece.1, sum.2 + piece.2)
        })
    }
    // ANCHOR_END: moments
}

/// 原点、`u`、`w` 围成的三角形；顺时针时各项都是负的。
fn triangle(u: Vec2, w: Vec2) -> Moments {
    let area = u.perp_dot(w) / 2.0;
    let second_moment = area * (u.dot(u) + u.dot(w) + w.dot(w)) / 6.0;
    (area, area * (u + w) / 3.0, second_moment)
}

// ANCHOR: sector
/// 圆心在 `apex`、张角为 `angle` 的扇形。`spread` 是扫过的单位向量对角度的积分。
fn sector(apex: Vec2, radius: f32, angle: f32, spread: Vec2) -> Moments {
    let area = angle * radius * radius / 2.0;
    let moment = radius * radius * radius / 3.0 * spread;
    // 圆心不是扇形的质心，所以平移时的交叉项不能丢。
    let second_moment = area * (radius * radius / 2.0 + apex.dot(apex)) + 2.0 * apex.dot(moment);
    (area, area * apex + moment, second_moment)
}
// ANCHOR_END: sector
