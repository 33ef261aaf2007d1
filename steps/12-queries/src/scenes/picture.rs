//! 把凸形状画出来。以后各步的场景也用它。

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use step08_polygons::Pose;
use viewer::{Canvas, Color, Mark};

use crate::Convex;

/// 圆角用折线代替，每一小段最多转这么多（rad）。
const ARC_STEP: f32 = TAU / 48.0;

pub fn draw_convex<'a>(
    canvas: &'a mut Canvas,
    shape: &Convex,
    pose: Pose,
    color: Color,
) -> &'a mut Mark {
    let mark = match (shape.points(), shape.radius()) {
        ([_], radius) => canvas.circle(pose.position, radius, color),
        (&[p, q], 0.0) => canvas.line(pose.apply(p), pose.apply(q), color),
        _ => canvas.polygon(outline(shape).map(|point| pose.apply(point)), color),
    };
    mark.carrier = Some((pose.position, pose.rotation));
    mark
}

/// 形状，连同它里面的核。
pub fn draw_with_core(canvas: &mut Canvas, shape: &Convex, pose: Pose, color: Color) {
    draw_convex(canvas, shape, pose, color);
    let points = shape.points();
    if shape.is_circle() {
        canvas.dot(pose.position, color);
    } else if shape.radius() > 0.0 {
        let ring = points.iter().chain(&points[..1]);
        canvas.rigid(pose.position, pose.rotation, |canvas| {
            canvas
                .path(ring.map(|&point| pose.apply(point)), color)
                .thin();
        });
    }
}

fn outline(shape: &Convex) -> impl Iterator<Item = Vec2> {
    shape.faces().enumerate().flat_map(move |(i, (_, normal))| {
        let (corner, next) = (
            shape.points()[shape.after(i)],
            shape.normals()[shape.after(i)],
        );
        let turn = vec2(normal.dot(next), normal.perp_dot(next).abs()).to_angle();
        let pieces = if shape.radius() > 0.0 {
            (turn / ARC_STEP).ceil()
        } else {
            0.0
        };
        (0..=pieces as u32).map(move |k| {
            let rotation = Vec2::from_angle(turn * k as f32 / pieces.max(1.0));
            corner + shape.radius() * rotation.rotate(normal)
        })
    })
}
