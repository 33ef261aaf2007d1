//! 在 Box2D 里搭场景。

use boxdd::{
    BodyBuilder, BodyId, BodyType, Filter, Foundation, MassData, Position, Result, ShapeDef,
    SurfaceMaterial, WorldBuilder, shapes,
};
use glam::{Vec2, vec2};
use step13_continuous::scenes::track::Track;
use viewer::BodyState;

use super::{DT, World};
use crate::blueprint::{Blueprint, Shape, freedom_of, is_bullet};

/// Box2D 的文档里说的常用值。
const SUBSTEPS: i32 = 4;

pub struct Box2d {
    world: boxdd::World,
    ids: Vec<BodyId>,
}

impl Box2d {
    pub fn new(blueprint: &Blueprint) -> Result<Self> {
        let foundation = Foundation::initialize_default()?;
        let settings = WorldBuilder::from(foundation.world_def())
            .gravity(vector(blueprint.gravity))
            .enable_sleep(false);
        let mut world = foundation.create_world(settings.build()?)?;
        let body_at =
            |at: Vec2| BodyBuilder::from(foundation.body_def()).position(Position::new(at.x, at.y));
        let material = SurfaceMaterial::default()
            .with_friction(blueprint.friction)?
            .with_restitution(blueprint.restitution)?;

        let mut add = |body: BodyBuilder, shape: &Shape, mass: f32| -> Result<BodyId> {
            let id = world.create_body(body.build()?)?;
            let mut filter = Filter::default();
            if blueprint.is_ghostly {
                filter.mask_bits = 0;
            }
            let definition = ShapeDef::builder().material(material).filter(filter);
            let definition = definition.density(mass / shape.area()).build()?;
            let mut body = world.body(id)?;
            match shape {
                Shape::Disc { radius } => {
                    body.create_circle(&definition, &shapes::circle(vector(Vec2::ZERO), *radius)?)?
                }
                Shape::Polygon(corners) => {
                    let corners = corners.iter().copied().map(vector);
                    body.create_polygon(&definition, &shapes::polygon_from_points(corners, 0.0)?)?
                }
            };
            Ok(id)
        };
        for (position, shape) in &blueprint.fixed {
            add(body_at(*position), shape, 0.0)?;
        }
        let mut ids = Vec::new();
        for (state, shape) in &blueprint.bodies {
            let body = body_at(state.position)
                .body_type(BodyType::Dynamic)
                .bullet(blueprint.leads_with_bullet && ids.is_empty())
                .motion_locks(boxdd::MotionLocks::new(false, false, blueprint.is_upright))
                .angle(state.angle)
                .linear_velocity(vector(state.velocity))
                .angular_velocity(state.omega);
            ids.push(add(body, shape, state.mass)?);
        }
        if !blueprint.hinges.is_empty() {
            let ground = world.create_body(body_at(Vec2::ZERO).build()?)?;
            for (index, &(a, b, at)) in blueprint.hinges.iter().enumerate() {
                let a = a.map_or(ground, |a| ids[a]);
                let at = Position::new(at.x, at.y);
                match blueprint.welded.contains(&index) {
                    true => world.weld(a, ids[b]).anchor_world(at).build()?,
                    false => world.create_revolute_joint_world(a, ids[b], at)?,
                };
            }
        }
        Ok(Self { world, ids })
    }

    pub fn copy(track: &Track) -> Result<Self> {
        let Self { mut world, mut ids } = Self::new(&Blueprint {
            gravity: track.gravity,
            ..Blueprint::default()
        })?;
        let builder = || {
            Foundation::initialize_default()
                .map(|foundation| BodyBuilder::from(foundation.body_def()))
        };
        let mut all = Vec::new();
        for body in &track.bodies {
            let kind = if body.is_movable() {
                BodyType::Dynamic
            } else {
                BodyType::Static
            };
            let at = Position::new(body.position.x, body.position.y);
            all.push(
                world.create_body(
                    builder()?
                        .body_type(kind)
                        .position(at)
                        .angle(body.angle)
                        .linear_velocity(vector(body.velocity))
                        .bullet(is_bullet(body))
                        .build()?,
                )?,
            );
        }
        for collider in &track.colliders {
            let material = SurfaceMaterial::default()
                .with_friction(collider.material.friction)?
                .with_restitution(collider.material.restitution)?;
            let definition = ShapeDef::builder().material(material).build()?;
            let placed = |&point: &Vec2| vector(collider.placement.apply(point));
            let points = Vec::from_iter(collider.shape.points().iter().map(placed));
            let (mut body, radius) = (world.body(all[collider.body])?, collider.shape.radius());
            match points[..] {
                [center] => body.create_circle(&definition, &shapes::circle(center, radius)?)?,
                [p, q] => body.create_capsule(&definition, &shapes::capsule(p, q, radius)?)?,
                _ => {
                    body.create_polygon(&definition, &shapes::polygon_from_points(points, radius)?)?
                }
            };
        }
        for (body, &id) in track
            .bodies
            .iter()
            .zip(&all)
            .filter(|(body, _)| body.is_movable())
        {
            world.body(id)?.set_mass_data(MassData::new(
                body.mass,
                vector(Vec2::ZERO),
                body.inertia,
            )?)?;
            ids.push(id);
        }
        let ground = world.create_body(builder()?.build()?)?;
        for joint in &track.joints {
            let [at, _] = joint.anchors(&track.bodies);
            let hinge = world.revolute(joint.a.map_or(ground, |a| all[a]), all[joint.b]);
            let mut hinge = hinge.anchor_world(Position::new(at.x, at.y));
            if let Some(motor) = freedom_of(joint).motor {
                hinge = hinge.motor(motor.max_force, motor.speed);
            }
            if let Some(limit) = freedom_of(joint).limit {
                hinge = hinge.limit(limit.lower, limit.upper);
            }
            hinge.build()?;
        }
        Ok(Self { world, ids })
    }
}

impl World for Box2d {
    fn step(&mut self) {
        drop(self.world.step(DT, SUBSTEPS).expect("Box2D 没能走完一步"));
    }

    fn bodies(&mut self) -> Vec<BodyState> {
        let state = |id: &BodyId| -> Result<BodyState> {
            let body = self.world.body(*id)?;
            let (position, velocity) = (body.position()?, body.linear_velocity()?);
            Ok(BodyState {
                mass: body.mass()?,
                position: vec2(position.x, position.y),
                velocity: vec2(velocity.x, velocity.y),
                angle: body.rotation()?.angle(),
                omega: body.angular_velocity()?,
            })
        };
        let states: Result<_> = self.ids.iter().map(state).collect();
        states.expect("物体都还在")
    }
}

pub fn version() -> String {
    Foundation::initialize_default().expect("Box2D 能够启动");
    let version = boxdd::version().expect("Box2D 报得出自己的版本");
    // 见 `.cargo/config.toml`。断言会拖慢 Box2D，那样量出的数得有个记号。
    let is_release = option_env!("HOST_CFLAGS").is_some_and(|flags| flags.contains("NDEBUG"));
    let remark = if is_release { "" } else { "（开着断言）" };
    format!(
        "Box2D {}.{}.{}{remark}",
        version.major, version.minor, version.revision
    )
}

fn vector(value: Vec2) -> boxdd::Vec2 {
    boxdd::Vec2::new(value.x, value.y)
}
