//! 精检测：任意两个凸形状，或者形状与墙。这里的函数都不分配内存。

use glam::Vec2;
use step02_collision_check::{Wall, circle_contact};
use step08_polygons::{ContactPoint, Manifold, Pose};

use crate::Convex;
use crate::convex::highest;
use crate::faces::{face_to_face, incident_edge};

// ANCHOR: collide
/// A 与 B 的接触流形（世界坐标）。缝隙不超过 `margin`（m）就有，隔着缝的点深度是负数。
///
/// 两边的边一样好时用 A 的。角对着角时只有一个点，法线沿着两个最近点的连线。
#[inline]
pub fn collide(
    a: &Convex,
    pose_a: Pose,
    b: &Convex,
    pose_b: Pose,
    margin: f32,
) -> Option<Manifold> {
    match (a.is_circle(), b.is_circle()) {
        (false, false) => face_to_face((a, pose_a), (b, pose_b), margin),
        (false, true) => face_to_circle((a, pose_a), (b, pose_b), margin),
        (true, false) => face_to_circle((b, pose_b), (a, pose_a), margin).map(Manifold::swapped),
        (true, true) => {
            let (center, radius) = (pose_b.position, b.radius());
            // 深度不经过 `margin` 算：它可能很大，加上再减去就丢了精度。
            let normal =
                circle_contact(pose_a.position, a.radius() + margin, center, radius)?.normal;
            let depth = a.radius() + radius - (center - pose_a.position).dot(normal);
            let point = ContactPoint::new(center - radius * normal, normal, depth, [0, 0]);
            Manifold::new(normal, &[point], margin)
        }
    }
}
// ANCHOR_END: collide

/// 墙（A）与形状（B）的接触流形。`margin` 的意思同 [`collide`]。
#[inline]
pub fn collide_wall(wall: &Wall, b: &Convex, pose: Pose, margin: f32) -> Option<Manifold> {
    let point = |k: usize| {
        let on_b = pose.apply(b.points()[k]) - b.radius() * wall.normal;
        let depth = (wall.point - on_b).dot(wall.normal);
        ContactPoint::new(on_b, wall.normal, depth, [0, k])
    };
    if b.is_circle() {
        return Manifold::new(wall.normal, &[point(0)], margin);
    }
    let k = incident_edge(b, pose.turn_back(wall.normal));
    Manifold::new(wall.normal, &[point(k), point(b.after(k))], margin)
}

fn face_to_circle(
    (a, pose_a): (&Convex, Pose),
    (b, pose_b): (&Convex, Pose),
    margin: f32,
) -> Option<Manifold> {
    let (normal, gap) = nearest_to_point(a, pose_a.undo(pose_b.position));
    let normal = pose_a.rotation.rotate(normal);
    let on_b = pose_b.position - b.radius() * normal;
    let point = ContactPoint::new(on_b, normal, a.radius() + b.radius() - gap, [0, 0]);
    Manifold::new(normal, &[point], margin)
}

/// 从有边的核指向 `point` 的法线，和它们的距离（在核里面是负数）。都在形状自己的坐标系里。
#[inline]
pub(crate) fn nearest_to_point(shape: &Convex, point: Vec2) -> (Vec2, f32) {
    let heights = shape
        .faces()
        .map(|(start, normal)| (point - start).dot(normal));
    let (i, height) = highest(heights);
    let (points, normal) = (shape.points(), shape.normals()[i]);
    // 线段没有里面：延长线上的点高度是 0，却可以离得很远。
    if height > 0.0 || points.len() == 2 {
        for (vertex, outward) in [(i, -normal.perp()), (shape.after(i), normal.perp())] {
            let offset = point - points[vertex];
            if offset.dot(outward) > 0.0 {
                return (offset.normalize_or(normal), offset.length());
            }
        }
    }
    (normal, height)
}
