//! 场景的布置：刚体、碰撞体和墙。以后各步的场景也用它。

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use step01_moving_circle::InvalidValue;
use step02_collision_check::Wall;
use step05_broad_phase::Grid;
use step07_rotation::scenes::discs::draw_disc;
use step07_rotation::scenes::lab::{GRAVITY, Rig, color_of};
use step07_rotation::{Body, Boundary, Impact, Material, World};
use viewer::{Canvas, Color};

use crate::{Collider, InvalidShape, Pose, Shape, advance};

#[derive(Debug, Clone, Default)]
pub struct Stage {
    pub bodies: Vec<Body>,
    pub colliders: Vec<Collider>,
    pub boundaries: Vec<Boundary>,
    pub gravity: Vec2,
    pub grid: Grid,
}

impl Stage {
    /// 有重力，有这些墙。
    pub fn with_gravity(walls: &[Wall], material: Material) -> Self {
        Self {
            boundaries: walls
                .iter()
                .map(|&wall| Boundary { wall, material })
                .collect(),
            gravity: GRAVITY,
            ..Self::default()
        }
    }

    /// 地面，加上 x = 0 和 x = `width` 处的两面墙。
    pub fn bin(width: f32, material: Material) -> Result<Self, InvalidValue> {
        let [left, right, floor, _] = Wall::enclosure(Vec2::ZERO, vec2(width, 1.0))?;
        Ok(Self::with_gravity(&[floor, left, right], material))
    }

    /// 加入一个只有一个形状的静止刚体，质心在 `position`。
    pub fn add(
        &mut self,
        shape: Shape,
        density: f32,
        position: Vec2,
        material: Material,
    ) -> Result<&mut Body, InvalidValue> {
        let properties = shape.mass_properties(density)?;
        let index = self.bodies.len();
        self.bodies
            .push(Body::new(position, properties.mass, properties.inertia)?);
        self.colliders
            .push(Collider::new(index, shape.centered(), material));
        Ok(&mut self.bodies[index])
    }

    pub fn step(&mut self, dt: f32) -> Vec<Impact> {
        let (bodies, grid) = (&mut self.bodies, &mut self.grid);
        advance(
            bodies,
            &self.colliders,
            &self.boundaries,
            self.gravity,
            grid,
            dt,
        )
    }
}

/// 第 7 步的布置，圆盘换成了碰撞体。
impl From<World> for Stage {
    fn from(world: World) -> Self {
        let discs = world.discs.iter().enumerate();
        let colliders = discs.map(|(index, disc)| {
            Collider::new(
                index,
                Shape::Circle {
                    radius: disc.radius,
                },
                disc.material,
            )
        });
        Self {
            colliders: colliders.collect(),
            bodies: world.bodies,
            boundaries: world.boundaries,
            gravity: world.gravity,
            grid: Grid::default(),
        }
    }
}

impl Rig for Stage {
    fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    fn bodies_mut(&mut self) -> &mut [Body] {
        &mut self.bodies
    }

    fn draw(&self, canvas: &mut Canvas) {
        for Boundary { wall, .. } in &self.boundaries {
            canvas.wall(wall.point, wall.normal);
        }
        for collider in &self.colliders {
            let color = color_of(collider.body, &self.bodies[collider.body]);
            let Pose { position, rotation } = Pose::of(&self.bodies[collider.body]);
            canvas.rigid(position, rotation, |canvas| {
                draw_shape(canvas, &collider.shape, collider.pose(&self.bodies), color);
            });
        }
    }

    fn body_at(&self, point: Vec2) -> Option<usize> {
        // 细小的形状不好点，所以周围一圈也试一试。
        let nearby = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        nearby.into_iter().find_map(|offset| {
            let covers =
                |c: &&Collider| c.shape.contains(c.pose(&self.bodies), point + 0.1 * offset);
            self.colliders
                .iter()
                .rfind(covers)
                .map(|collider| collider.body)
        })
    }
}

pub fn draw_shape(canvas: &mut Canvas, shape: &Shape, pose: Pose, color: Color) {
    match shape {
        Shape::Circle { radius } => draw_disc(canvas, pose.position, *radius, pose.rotation, color),
        Shape::Polygon(polygon) => canvas.rigid(pose.position, pose.rotation, |canvas| {
            canvas.polygon(polygon.vertices().map(|vertex| pose.apply(vertex)), color);
        }),
    }
}

/// 内接于半轴为 `radii` 的椭圆；两个半轴相等就是正多边形。
pub fn inscribed(sides: u32, radii: Vec2) -> Result<Shape, InvalidShape> {
    let vertex = |k| radii * Vec2::from_angle(TAU * (k as f32 + 0.5) / sides as f32);
    Shape::polygon(&(0..sides).map(vertex).collect::<Vec<_>>())
}
