//! 本章场景的布置，以及把它交给哪一个引擎。

use std::collections::BTreeSet;
use std::error::Error;

use glam::Vec2;
use step01_moving_circle::InvalidValue;
use step07_rotation::scenes::lab::{GRAVITY, Lab, Notes, Rig, color_of};
use step07_rotation::{Body, Boundary, Material};
use step08_polygons::Pose;
use step08_polygons::scenes::stage::Stage;
use step11_joints::Joint;
use step12_queries::Convex;
use step12_queries::scenes::picture::draw_convex;
use viewer::{Built, Canvas, Color, Parameter, Settings};

use super::baseline;
use crate::{Collider, ContactSolver, Filter, Geometry, Pipeline, StepContext, Without};

pub const ENGINE: Parameter = Parameter::choice(
    "engine",
    "引擎",
    0,
    &[
        ("step13", "第 13 步"),
        ("step10", "第 10 步"),
        ("stop", "碰到就停"),
        ("no-look", "不往前看"),
        ("no-impacts", "没有撞击"),
        ("no-cut", "不切段"),
        ("no-clamp", "没有钳制"),
        ("no-edges", "不管内部边"),
        ("no-easing", "没有宽限"),
    ],
);

/// 一个布置和它的注解，还没有交给引擎。
pub type Setup = Result<(Track, Notes), Box<dyn Error>>;

#[derive(Debug, Clone, Default)]
pub struct Track {
    pub bodies: Vec<Body>,
    pub colliders: Vec<Collider>,
    pub boundaries: Vec<Boundary>,
    pub joints: Vec<Joint>,
    pub gravity: Vec2,
}

impl Track {
    pub fn on_earth() -> Self {
        Self {
            gravity: GRAVITY,
            ..Self::default()
        }
    }

    /// 加入一个只有一个形状的静止刚体。形状的质心要在它的原点。
    pub fn add(
        &mut self,
        shape: Convex,
        density: f32,
        position: Vec2,
        material: Material,
    ) -> Result<&mut Body, InvalidValue> {
        let properties = shape.mass_properties(density)?;
        let body = Body::new(position, properties.mass, properties.inertia)?;
        Ok(self.mount(body, shape, material))
    }

    /// 加入一个 1 kg 的球。
    pub fn add_ball(
        &mut self,
        radius: f32,
        position: Vec2,
        material: Material,
    ) -> Result<&mut Body, Box<dyn Error>> {
        let body = Body::new(position, 1.0, step07_rotation::disc_inertia(1.0, radius))?;
        Ok(self.mount(body, Convex::circle(radius)?, material))
    }

    /// 加入一个固定的矩形。
    pub fn add_block(
        &mut self,
        size: Vec2,
        position: Vec2,
        material: Material,
    ) -> Result<&mut Body, Box<dyn Error>> {
        Ok(self.mount(
            Body::immovable(position)?,
            Convex::rectangle(size.x, size.y)?,
            material,
        ))
    }

    /// 加入一条地形。
    pub fn add_terrain(
        &mut self,
        points: &[Vec2],
        material: Material,
    ) -> Result<(), Box<dyn Error>> {
        self.colliders
            .extend(crate::terrain(self.bodies.len(), points, material)?);
        self.bodies.push(Body::GROUND);
        Ok(())
    }

    fn mount(&mut self, body: Body, shape: Convex, material: Material) -> &mut Body {
        let index = self.bodies.len();
        self.colliders
            .push(Collider::new(index, shape, Pose::IDENTITY, material));
        self.bodies.push(body);
        &mut self.bodies[index]
    }

    /// 把布置借给流水线。直接连着关节的两个刚体互不碰撞。
    pub fn lend<T>(&mut self, work: impl FnOnce(&mut StepContext) -> T) -> T {
        let joints = self.joints.iter().filter(|_| !self.colliders.is_empty());
        let ends = joints.filter_map(|joint| Some([joint.a?.min(joint.b), joint.a?.max(joint.b)]));
        work(&mut StepContext {
            geometry: Geometry {
                colliders: &self.colliders,
                boundaries: &self.boundaries,
                filter: &Joined(ends.collect()),
            },
            bodies: &mut self.bodies,
            joints: &mut self.joints,
            gravity: self.gravity,
        })
    }

    pub fn step(
        &mut self,
        pipeline: &mut Pipeline<impl ContactSolver>,
        dt: f32,
    ) -> Result<(), InvalidValue> {
        self.lend(|world| pipeline.step(world, dt))
    }

    fn placed<'a>(&self, collider: &'a Collider) -> (&'a Convex, Pose) {
        (
            &collider.shape,
            collider.pose(Pose::of(&self.bodies[collider.body])),
        )
    }
}

struct Joined(BTreeSet<[usize; 2]>);

impl Filter for Joined {
    fn notices(&self, a: Option<usize>, b: usize) -> bool {
        a.is_none_or(|a| !self.0.contains(&[a.min(b), a.max(b)]))
    }
}

/// 第 8 步的碰撞体，换上第 12 步的形状。
pub fn upgrade(old: &step08_polygons::Collider) -> Collider {
    Collider::new(old.body, (&old.shape).into(), old.placement, old.material)
}

impl From<Stage> for Track {
    fn from(stage: Stage) -> Self {
        Self {
            colliders: stage.colliders.iter().map(upgrade).collect(),
            bodies: stage.bodies,
            boundaries: stage.boundaries,
            joints: Vec::new(),
            gravity: stage.gravity,
        }
    }
}

impl Rig for Track {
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
            let (shape, pose) = self.placed(collider);
            let color: Color = color_of(collider.body, &self.bodies[collider.body]);
            let Pose { position, rotation } = Pose::of(&self.bodies[collider.body]);
            canvas.rigid(position, rotation, |it| {
                draw_convex(it, shape, pose, color);
            });
        }
    }

    fn body_at(&self, point: Vec2) -> Option<usize> {
        // 细小的形状不好点，所以用一个小圆去碰。
        let finger = (Convex::circle(0.1).ok()?, Pose::new(point, 0.0));
        let is_under = |collider: &&Collider| {
            let (shape, pose) = self.placed(collider);
            self.bodies[collider.body].is_movable()
                && step12_queries::distance(shape, pose, &finger.0, finger.1).distance <= 0.0
        };
        self.colliders
            .iter()
            .rfind(is_under)
            .map(|collider| collider.body)
    }
}

/// 场景没有声明 `engine` 就用本章的引擎。
pub fn run(settings: &Settings, (track, notes): (Track, Notes)) -> Built {
    let engine = settings
        .index_of(ENGINE.name)
        .map_or(0, |_| settings.integer(ENGINE.name));
    if let 1 | 2 = engine {
        let stepper = baseline::stepper(&track, engine == 2)?;
        return Ok(Lab::fallible(settings, (track, notes), stepper));
    }
    let [look_ahead, impacts, cut, clamp, internal_edges, easing] =
        [3, 4, 5, 6, 7, 8].map(|without| engine == without);
    let without = Without {
        look_ahead,
        impacts,
        cut,
        clamp,
        internal_edges,
        easing,
    };
    let mut pipeline: Pipeline = Pipeline {
        without,
        ..Pipeline::default()
    };
    let stepper =
        move |track: &mut Track, dt| track.step(&mut pipeline, dt).map(|()| pipeline.impulses());
    Ok(Lab::fallible(settings, (track, notes), stepper))
}
