//! 两个凸形状相距多远，最近的是哪两个点。

use glam::Vec2;
use step08_polygons::Pose;

use crate::Convex;
use crate::faces::best_axis;
use crate::gjk::{Placed, gjk};
use crate::simplex::Simplex;

// ANCHOR: result
/// 两个形状之间的缝。总有 `point_b − point_a = distance · normal`。
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Distance {
    /// 距离（m）。重叠时是负的穿透深度：B 沿法线挪这么远就恰好分开，别的方向都更远。
    pub distance: f32,
    /// 从 A 指向 B 的单位向量。几个方向一样好时（例如同心圆）是其中的一个。
    pub normal: Vec2,
    /// A 的表面上的最近点（m）。两条边平行时是许多对中的一对。
    pub point_a: Vec2,
    /// B 的表面上的最近点（m）。
    pub point_b: Vec2,
    /// 最近点挨着 A 的第几个顶点、B 的第几个顶点。
    pub(crate) id: [usize; 2],
}
// ANCHOR_END: result

/// A 与 B 的距离、法线和最近点（世界坐标）。重叠的形状也有答案，见 [`Distance`]。
#[inline]
pub fn distance(a: &Convex, pose_a: Pose, b: &Convex, pose_b: Pose) -> Distance {
    if !(a.is_circle() && b.is_circle()) {
        return by_gjk(a, pose_a, b, pose_b);
    }
    // 两个圆用不着迭代。
    let offset = pose_b.position - pose_a.position;
    let normal = offset.normalize_or(Vec2::X);
    Distance {
        distance: offset.length() - a.radius() - b.radius(),
        normal,
        point_a: pose_a.position + a.radius() * normal,
        point_b: pose_b.position - b.radius() * normal,
        id: [0, 0],
    }
}

/// 沿某条边的法线（从 A 指向 B）量出的间隔（m），和那条法线。它不超过 [`distance`]，却便宜得多。
///
/// 两个圆没有边，间隔是负无穷。
#[inline]
pub fn separation(a: &Convex, pose_a: Pose, b: &Convex, pose_b: Pose) -> (f32, Vec2) {
    let (i, gap_a) = best_axis(a, b, pose_b.seen_from(pose_a));
    let (k, gap_b) = best_axis(b, a, pose_a.seen_from(pose_b));
    let (gap, normal) = match (a.normals().get(i), b.normals().get(k)) {
        (Some(&normal), _) if gap_a >= gap_b => (gap_a, pose_a.rotation.rotate(normal)),
        (_, Some(&normal)) => (gap_b, -pose_b.rotation.rotate(normal)),
        _ => (f32::NEG_INFINITY, Vec2::X),
    };
    (gap - a.radius() - b.radius(), normal)
}

fn by_gjk(a: &Convex, pose_a: Pose, b: &Convex, pose_b: Pose) -> Distance {
    let core_a = Placed::new(a, pose_a);
    let (simplex, gap) = gjk(&core_a, &Placed::new(b, pose_b), |_| {});
    if gap > 0.0 {
        return between_surfaces(&core_a, b, &simplex, gap);
    }
    // 核重叠了，GJK 说不出有多深，分离轴说得出。
    let axis_a = best_axis(a, b, pose_b.seen_from(pose_a));
    let axis_b = best_axis(b, a, pose_a.seen_from(pose_b));
    if b.is_circle() || axis_a.1 > axis_b.1 {
        return sunk_into((a, pose_a), (b, pose_b), axis_a);
    }
    let seen_from_b = sunk_into((b, pose_b), (a, pose_a), axis_b);
    Distance {
        normal: -seen_from_b.normal,
        point_a: seen_from_b.point_b,
        point_b: seen_from_b.point_a,
        id: [seen_from_b.id[1], seen_from_b.id[0]],
        ..seen_from_b
    }
}

// ANCHOR: between_surfaces
/// 两个核相距 `gap`；各自向前胀出一个半径，就是两个表面。
#[inline]
pub(crate) fn between_surfaces(a: &Placed, b: &Convex, simplex: &Simplex, gap: f64) -> Distance {
    // 最近点在单纯形的几分之几处，它在 A 上的来源就在那两个顶点之间的几分之几处。
    let [p, q] = simplex.ends.map(|end| a.vertex(end.id[0]));
    let (radius_a, radius_b) = (f64::from(a.shape.radius()), f64::from(b.radius()));
    let normal = simplex.normal;
    let point_a = p.lerp(q, simplex.fraction) + radius_a * normal;
    let distance = gap - radius_a - radius_b;
    Distance {
        distance: distance as f32,
        normal: normal.as_vec2(),
        point_a: point_a.as_vec2(),
        point_b: (point_a + distance * normal).as_vec2(),
        id: simplex.ends[usize::from(simplex.fraction > 0.5)].id,
    }
}
// ANCHOR_END: between_surfaces

/// B 的核陷进了 A 的第 `i` 条边。
#[inline(always)]
fn sunk_into(
    (a, pose_a): (&Convex, Pose),
    (b, pose_b): (&Convex, Pose),
    (i, separation): (usize, f32),
) -> Distance {
    let (start, end, outward) = (a.points()[i], a.points()[a.after(i)], a.normals()[i]);
    let b_in_a = pose_b.seen_from(pose_a);
    let k = b.farthest(b_in_a.turn_back(-outward));
    // 最深的顶点正对着这条边上的哪一点。两条边平行时它可能伸在外面，那就取边的端点。
    let edge = end - start;
    let fraction =
        ((b_in_a.apply(b.points()[k]) - start).dot(edge) / edge.dot(edge)).clamp(0.0, 1.0);
    let point_a = pose_a.apply(start + fraction * edge + a.radius() * outward);
    let distance = separation - a.radius() - b.radius();
    let normal = pose_a.rotation.rotate(outward);
    Distance {
        distance,
        normal,
        point_a,
        point_b: point_a + distance * normal,
        id: [if fraction > 0.5 { a.after(i) } else { i }, k],
    }
}
