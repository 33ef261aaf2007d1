//! 在 Rapier 里搭场景。

use glam::{Vec2, vec2};
use rapier2d::prelude::{
    ColliderBuilder, InteractionGroups, MassProperties, MotorModel, PhysicsWorld,
    RevoluteJointBuilder, RigidBodyBuilder, RigidBodyHandle, Vector,
};
use step13_continuous::scenes::track::Track;
use viewer::BodyState;

use super::{DT, World};
use crate::blueprint::{Blueprint, Shape, freedom_of, is_bullet};

pub struct Rapier {
    world: PhysicsWorld,
    handles: Vec<RigidBodyHandle>,
}

impl Rapier {
    pub fn new(blueprint: &Blueprint) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = vector(blueprint.gravity);
        world.integration_parameters.dt = DT;
        for (position, shape) in &blueprint.fixed {
            let body = RigidBodyBuilder::fixed().translation(vector(*position));
            world.insert(body, collider(blueprint, shape));
        }
        let mut handles = Vec::new();
        for (state, shape) in &blueprint.bodies {
            let body = RigidBodyBuilder::dynamic()
                .translation(vector(state.position))
                .rotation(state.angle)
                .linvel(vector(state.velocity))
                .angvel(state.omega)
                .ccd_enabled(blueprint.leads_with_bullet && handles.is_empty())
                .can_sleep(false);
            let body = if blueprint.is_upright {
                body.lock_rotations()
            } else {
                body
            };
            let collider = collider(blueprint, shape).mass(state.mass);
            handles.push(world.insert(body, collider).0);
        }
        if !blueprint.hinges.is_empty() {
            let ground = world.bodies.insert(RigidBodyBuilder::fixed());
            for (index, &(a, b, at)) in blueprint.hinges.iter().enumerate() {
                let (a, b) = (a.map_or(ground, |a| handles[a]), handles[b]);
                // 多体关节由坐标系定出起始的角度，所以两边的坐标系起初要完全重合。
                let frame = |body: RigidBodyHandle| {
                    let pose = rapier2d::math::Pose::from_translation(vector(at));
                    world.bodies[body].position().inverse() * pose
                };
                let mut hinge = RevoluteJointBuilder::new().contacts_enabled(false).build();
                hinge
                    .data
                    .set_local_frame1(frame(a))
                    .set_local_frame2(frame(b));
                if blueprint.welded.contains(&index) {
                    hinge.data.locked_axes = rapier2d::dynamics::JointAxesMask::LOCKED_FIXED_AXES;
                }
                if blueprint.is_multibody {
                    world
                        .insert_multibody_joint(a, b, hinge)
                        .expect("多体关节不能连成环");
                } else {
                    world.insert_impulse_joint(a, b, hinge);
                }
            }
        }
        Self { world, handles }
    }

    pub fn copy(track: &Track) -> Self {
        let Self {
            mut world,
            mut handles,
        } = Self::new(&Blueprint {
            gravity: track.gravity,
            ..Blueprint::default()
        });
        let mut all = Vec::new();
        for body in &track.bodies {
            let mass = || MassProperties::new(Vector::ZERO, body.mass, body.inertia);
            let builder = match body.is_movable() {
                true => RigidBodyBuilder::dynamic()
                    .additional_mass_properties(mass())
                    .linvel(vector(body.velocity))
                    .ccd_enabled(is_bullet(body))
                    .can_sleep(false),
                false => RigidBodyBuilder::fixed(),
            };
            let handle = world.insert_body(
                builder
                    .translation(vector(body.position))
                    .rotation(body.angle),
            );
            handles.extend(body.is_movable().then_some(handle));
            all.push(handle);
        }
        for ours in &track.colliders {
            let theirs = match *ours.shape.points() {
                [_] => ColliderBuilder::ball(ours.shape.radius()),
                [p, q] => ColliderBuilder::capsule_from_endpoints(
                    vector(p),
                    vector(q),
                    ours.shape.radius(),
                ),
                ref corners => polygon(corners),
            };
            let theirs = theirs
                .density(0.0)
                .friction(ours.material.friction)
                .restitution(ours.material.restitution)
                .translation(vector(ours.placement.position))
                .rotation(ours.placement.rotation.to_angle());
            world.insert_collider(theirs, Some(all[ours.body]));
        }
        let ground = world.insert_body(RigidBodyBuilder::fixed());
        for joint in &track.joints {
            let mut hinge = RevoluteJointBuilder::new()
                .contacts_enabled(false)
                .local_anchor1(vector(joint.anchor_a))
                .local_anchor2(vector(joint.anchor_b));
            if let Some(limit) = freedom_of(joint).limit {
                hinge = hinge.limits([limit.lower, limit.upper]);
            }
            if let Some(motor) = freedom_of(joint).motor {
                hinge = hinge
                    .motor_model(MotorModel::AccelerationBased)
                    .motor_velocity(motor.speed, 1e4)
                    .motor_max_force(motor.max_force);
            }
            world.insert_impulse_joint(joint.a.map_or(ground, |a| all[a]), all[joint.b], hinge);
        }
        Self { world, handles }
    }
}

impl World for Rapier {
    fn step(&mut self) {
        self.world.step();
    }

    fn bodies(&mut self) -> Vec<BodyState> {
        let state = |handle: &RigidBodyHandle| {
            let body = &self.world.bodies[*handle];
            BodyState {
                mass: body.mass(),
                position: vec2(body.translation().x, body.translation().y),
                velocity: vec2(body.linvel().x, body.linvel().y),
                angle: body.rotation().angle(),
                omega: body.angvel(),
            }
        };
        self.handles.iter().map(state).collect()
    }
}

fn collider(blueprint: &Blueprint, shape: &Shape) -> ColliderBuilder {
    let collider = match shape {
        Shape::Disc { radius } => ColliderBuilder::ball(*radius),
        Shape::Polygon(corners) => polygon(corners),
    };
    let groups = match blueprint.is_ghostly {
        true => InteractionGroups::none(),
        false => InteractionGroups::all(),
    };
    collider
        .collision_groups(groups)
        .friction(blueprint.friction)
        .restitution(blueprint.restitution)
}

fn polygon(corners: &[Vec2]) -> ColliderBuilder {
    match *corners {
        // Rapier 对矩形有专门的快速算法，它的用户也会这样建。
        [a, b, c, d] if a == -c && b == -d && a.abs() == b.abs() => {
            ColliderBuilder::cuboid(a.x.abs(), a.y.abs())
        }
        _ => ColliderBuilder::convex_polyline(corners.iter().copied().map(vector).collect())
            .expect("顶点围成一个凸多边形"),
    }
}

/// Rapier 用的是另一个版本的 glam。
fn vector(value: Vec2) -> Vector {
    Vector::new(value.x, value.y)
}
