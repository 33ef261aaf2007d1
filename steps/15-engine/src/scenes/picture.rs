//! 把任何一个世界画出来：醒着的橙色，睡着的蓝色，固定的灰色，传感器是绿色的虚线。

use glam::Vec2;
use step11_joints::scenes::picture::draw_coil;
use step12_queries::scenes::picture::draw_convex;
use viewer::{Canvas, Color, Layer, View};

use crate::{Bounds, Freedom, Handle, JointKind, JointState, Pose, Pulley, Shape, World};

/// 画出墙、所有的刚体和关节。`view` 只用来决定销钉和弹簧画多粗。
pub fn draw_world(canvas: &mut Canvas, world: &World, view: View) {
    draw_walls(canvas.layer(Layer::Bodies), world);
    for (handle, _) in world.bodies() {
        draw_body(canvas, world, handle, color_of(world, handle));
    }
    draw_joints(canvas, world, view);
}

/// 看得见的刚体。窗口的长宽比与 `view` 不同，会多露出一些，所以四周各留一个视野。
pub fn visible(world: &World, view: View) -> Vec<Handle> {
    let (min, max) = (view.min, view.max);
    let around = Bounds { min, max }.expanded(view.size().max_element());
    world.bodies_in(around, |_, _| true)
}

pub fn color_of(world: &World, handle: Handle) -> Color {
    if is_sensor(world, handle) {
        Color::Green
    } else if world.is_asleep(handle) {
        Color::Blue
    } else if world.body(handle).is_some_and(|body| body.is_movable()) {
        Color::Orange
    } else {
        Color::Gray
    }
}

fn is_sensor(world: &World, handle: Handle) -> bool {
    world.traits(handle).is_some_and(|traits| traits.is_sensor)
}

pub fn draw_walls(canvas: &mut Canvas, world: &World) {
    for boundary in &world.set.boundaries {
        canvas.wall(boundary.wall.point, boundary.wall.normal);
    }
}

pub fn draw_body(canvas: &mut Canvas, world: &World, handle: Handle, color: Color) {
    let Some(body) = world.body(handle) else {
        return;
    };
    let is_sensor = is_sensor(world, handle);
    let can_turn = body.inertia.is_finite() || body.spin != 0.0;
    let Pose { position, rotation } = Pose::of(body);
    canvas.rigid(position, rotation, |canvas| {
        for (shape, pose) in world.shapes_of(handle) {
            let Ok(convex) = shape.convex() else { continue };
            let mark = draw_convex(canvas, &convex, pose, color);
            if is_sensor {
                mark.dashed();
            } else if let Shape::Circle { radius } = *shape
                && can_turn
            {
                // 画一条半径，才看得出圆在转。
                let rim = pose.apply(radius * Vec2::X);
                canvas.line(pose.position, rim, color).thin();
            }
        }
    });
}

pub fn draw_outline(canvas: &mut Canvas, shape: &Shape, pose: Pose, color: Color) {
    if let Ok(convex) = shape.convex() {
        draw_convex(canvas, &convex, pose, color);
    }
}

fn draw_joints(canvas: &mut Canvas, world: &World, view: View) {
    for (_, joint) in world.joints() {
        draw_joint(canvas, world, &joint, 0.015 * view.size().y);
    }
}

/// `size`（m）是销钉和弹簧画多粗。
fn draw_joint(canvas: &mut Canvas, world: &World, joint: &JointState, size: f32) {
    let [a, b] = joint.anchors;
    match joint.kind {
        JointKind::Distance(Freedom {
            spring: Some(_), ..
        }) => draw_coil(canvas, a, b, 2.0 * size),
        JointKind::Distance(Freedom { limit, .. }) => {
            let line = canvas.line(a, b, Color::Ink);
            if limit.is_some_and(|limit| joint.distance < 0.99 * limit.upper) {
                line.dashed();
            }
        }
        JointKind::Slider(axis, Freedom { limit, .. }) => {
            let ends = limit.map_or([-100.0, 100.0], |limit| [limit.lower, limit.upper]);
            let [from, to] = ends.map(|end| a + end * axis.normalize());
            canvas.line(from, to, Color::Gray);
        }
        JointKind::Wheel(..) => {
            // 弹簧的上端画在车身的中线上。
            let frame = joint.a.and_then(|a| world.body(a)).map(Pose::of);
            let top = frame.map_or(a, |frame| frame.apply(frame.undo(a).with_y(0.0)));
            draw_coil(canvas, top, b, size);
        }
        JointKind::Target { .. } => canvas.line(a, b, Color::Red).thin(),
        JointKind::Pulley(Pulley { wheels, .. }, _) => {
            canvas.path([a, wheels[0], wheels[1], b], Color::Ink);
            for wheel in wheels {
                canvas.circle(wheel, size, Color::Gray);
            }
        }
        _ => {}
    }
    if joint.a.is_none() {
        canvas.circle(a, size, Color::Gray);
    }
    canvas.dot(b, Color::Ink);
}
