//! 两个都有边的形状怎样接触：第 8 步的分离轴和裁剪，加上半径，再补上角对着角的情形。

use glam::Vec2;
use step08_polygons::{ContactPoint, Manifold, Pose, clip};

use crate::convex::highest;
use crate::{Convex, distance};

/// B 的轴要好出这么多（m）才选它。两条边平行时，参考边就不会因为舍入误差来回换。
const PREFER_A: f32 = 5e-4;
/// 两条法线的夹角小于这么多（rad）就算同一个方向。
const ALIGNED: f32 = 0.01;

/// `a` 的各条边里，把 `b` 的核分得最开的那一条：它的下标和间隔（m）。
#[inline(always)]
pub(crate) fn best_axis(a: &Convex, b: &Convex, b_in_a: Pose) -> (usize, f32) {
    // 四边形最常见。长度写明了，编译器就能让四条边并排着算。
    if let (&[p, q, r, s], &[k, l, m, n]) = (a.points(), a.normals()) {
        return highest(separations([p, q, r, s], [k, l, m, n], b, b_in_a).into_iter());
    }
    let each = |(start, normal)| separations([start], [normal], b, b_in_a)[0];
    highest(a.faces().map(each))
}

/// `N` 条边各自把 `b` 的核分开多远（m）。
#[inline(always)]
fn separations<const N: usize>(
    starts: [Vec2; N],
    normals: [Vec2; N],
    b: &Convex,
    b_in_a: Pose,
) -> [f32; N] {
    let (mut axes, mut lowest) = (normals, [f32::INFINITY; N]);
    for axis in &mut axes {
        *axis = b_in_a.turn_back(*axis);
    }
    for point in b.points() {
        for i in 0..N {
            let height = point.dot(axes[i]);
            if height < lowest[i] {
                lowest[i] = height;
            }
        }
    }
    for i in 0..N {
        lowest[i] += (b_in_a.position - starts[i]).dot(normals[i]);
    }
    lowest
}

pub(crate) fn face_to_face(
    (a, pose_a): (&Convex, Pose),
    (b, pose_b): (&Convex, Pose),
    margin: f32,
) -> Option<Manifold> {
    let radii = a.radius() + b.radius();
    let b_in_a = pose_b.seen_from(pose_a);
    let (edge_a, separation_a) = best_axis(a, b, b_in_a);
    if separation_a > radii + margin {
        return None;
    }
    let a_in_b = pose_a.seen_from(pose_b);
    let (edge_b, separation_b) = best_axis(b, a, a_in_b);
    if separation_b > radii + margin {
        return None;
    }
    let uses_b = separation_b > separation_a + PREFER_A;
    let (reference, edge, pose, incident, placement) = if uses_b {
        (b, edge_b, pose_b, a, a_in_b)
    } else {
        (a, edge_a, pose_a, b, b_in_a)
    };
    let points = clip_to_edge(reference, edge, incident, placement);
    let outward = pose.rotation.rotate(reference.normals()[edge]);
    let normal = if uses_b { -outward } else { outward };
    // ANCHOR: choose
    // 间隔是距离的下界。裁出来的点有这么近，最近点就没有被裁掉。尖角不必那么讲究。
    let deepest = points.map_or(f32::NEG_INFINITY, |[p, q]| p.depth.max(q.depth));
    let reaches = |depth: f32| deepest >= depth.max(-margin);
    let slack = if radii > 0.0 { 1e-5 } else { 2.0 * PREFER_A };
    if !reaches(radii - separation_a.max(separation_b) - slack) {
        // 角对着角，法线不属于任何一条边。它若与边的法线差不多，还是两个点站得稳。
        let gap = distance(a, pose_a, b, pose_b);
        if normal.distance(gap.normal) > ALIGNED || !reaches(-gap.distance - PREFER_A) {
            let corner = ContactPoint::new(gap.point_b, gap.normal, -gap.distance, gap.id);
            return Manifold::new(gap.normal, &[corner], margin);
        }
    }
    // ANCHOR_END: choose
    let points = points?.map(|mut point| {
        point.position = pose.apply(point.position);
        if uses_b {
            point.id.reverse();
        }
        point
    });
    Manifold::new(normal, &points, margin)
}

/// 入射边的下标：最正对着 `normal`（在 `shape` 自己的坐标系里）的那一条。
#[inline]
pub(crate) fn incident_edge(shape: &Convex, normal: Vec2) -> usize {
    highest(shape.normals().iter().map(|own| -own.dot(normal))).0
}

// ANCHOR: clip_to_edge
/// 以 `a` 的第 `i` 条边为参考边，在 `a` 的坐标系里求两个接触点。裁剪的是核，半径最后才算上。
#[inline]
fn clip_to_edge(a: &Convex, i: usize, b: &Convex, b_in_a: Pose) -> Option<[ContactPoint; 2]> {
    let (start, end, normal) = (a.points()[i], a.points()[a.after(i)], a.normals()[i]);
    let k = incident_edge(b, b_in_a.turn_back(normal));
    let incident = [b.points()[k], b.points()[b.after(k)]].map(|point| b_in_a.apply(point));
    let [p, q] = clip(clip(incident, start, -normal.perp())?, end, normal.perp())?;

    let point = |on_core: Vec2, id| {
        let on_b = on_core - b.radius() * normal;
        ContactPoint::new(on_b, normal, a.radius() - (on_b - start).dot(normal), id)
    };
    Some([point(p, [a.after(i), k]), point(q, [i, b.after(k)])])
}
// ANCHOR_END: clip_to_edge
