//! 画关节。

use glam::Vec2;
use step06_springs::scenes::network::coil;
use step07_rotation::Body;
use step08_polygons::Pose;
use viewer::{Canvas, Color};

use crate::{Freedom, Joint, Kind, Pulley};

/// `size`（m）是销钉和弹簧画多粗。
pub fn draw_joint(canvas: &mut Canvas, joint: &Joint, bodies: &[Body], size: f32) {
    let [a, b] = joint.anchors(bodies);
    let frame_a = Pose::of(joint.ends(bodies)[0]);
    match joint.kind {
        Kind::Distance(Freedom {
            spring: Some(_), ..
        }) => draw_coil(canvas, a, b, 2.0 * size),
        Kind::Distance(Freedom { limit, .. }) => {
            let line = canvas.line(a, b, Color::Ink);
            if limit.is_some_and(|limit| a.distance(b) < 0.99 * limit.upper) {
                line.dashed();
            }
        }
        Kind::Slider(axis, Freedom { limit, .. }) => {
            let axis = frame_a.rotation.rotate(axis.normalize());
            let ends = limit.map_or([-100.0, 100.0], |limit| [limit.lower, limit.upper]);
            let ends = ends.map(|end| a + end * axis);
            canvas.line(ends[0], ends[1], Color::Gray);
            for end in ends {
                let half = 2.0 * size * axis.perp();
                canvas.line(end - half, end + half, Color::Gray);
            }
        }
        Kind::Wheel(..) => draw_coil(canvas, frame_a.apply(joint.anchor_a.with_y(0.0)), b, size),
        Kind::Target { .. } => canvas.line(a, b, Color::Red).thin(),
        Kind::Pulley(Pulley { wheels, .. }, _) => {
            canvas.path([a, wheels[0], wheels[1], b], Color::Ink);
            for wheel in wheels {
                canvas.circle(wheel, size, Color::Gray);
            }
        }
        Kind::Hinge(_) | Kind::Weld => {}
    }
    if joint.a.is_none() {
        canvas.circle(a, size, Color::Gray);
    }
    canvas.dot(b, Color::Ink);
}

/// 一根弹簧。
pub fn draw_coil(canvas: &mut Canvas, from: Vec2, to: Vec2, width: f32) {
    canvas.path(coil(from, to, width, 6), Color::Ink).thin();
}
