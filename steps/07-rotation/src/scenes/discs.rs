//! 摆放和画出圆盘。

use glam::Vec2;
use step01_moving_circle::InvalidValue;
use viewer::{Canvas, Color, Grip};

use super::lab::{Rig, color_of};
use crate::{Body, Disc, Material, World, disc_inertia};

pub const RADIUS: f32 = 0.5;

/// 加入一个静止的实心圆盘。
pub fn add_disc(
    world: &mut World,
    position: Vec2,
    mass: f32,
    material: Material,
) -> Result<&mut Body, InvalidValue> {
    let body = Body::new(position, mass, disc_inertia(mass, RADIUS))?;
    let index = world.add(body, Disc::new(RADIUS, material)?);
    Ok(&mut world.bodies[index])
}

/// 圆怎么转都一样，所以画一根辐条。`rotation` 是 (cos θ, sin θ)。
pub fn draw_disc(canvas: &mut Canvas, center: Vec2, radius: f32, rotation: Vec2, color: Color) {
    canvas.rigid(center, rotation, |canvas| {
        canvas.circle(center, radius, color);
        canvas.line(center, center + radius * rotation, color);
    });
}

impl Rig for World {
    fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    fn bodies_mut(&mut self) -> &mut [Body] {
        &mut self.bodies
    }

    fn draw(&self, canvas: &mut Canvas) {
        for boundary in &self.boundaries {
            canvas.wall(boundary.wall.point, boundary.wall.normal);
        }
        for (index, (body, disc)) in self.bodies.iter().zip(&self.discs).enumerate() {
            let (rotation, color) = (Vec2::from_angle(body.angle), color_of(index, body));
            draw_disc(canvas, body.position, disc.radius, rotation, color);
        }
    }

    fn body_at(&self, point: Vec2) -> Option<usize> {
        let circles = self.bodies.iter().zip(&self.discs);
        let circles = circles.map(|(body, disc)| (body.position, disc.radius));
        Grip::on_circles(point, circles).map(|grip| grip.index)
    }
}
