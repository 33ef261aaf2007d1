//! 第 13 步：连续碰撞检测。不穿过去，不陷进去，也不撞上并不存在的东西。
//!
//! **这里导出的一切都是教学材料，不在兼容承诺之内**，会随着书的修订而改变。
//!
//! ```
//! use glam::{Vec2, vec2};
//! use step07_rotation::{Body, Material};
//! use step08_polygons::Pose;
//! use step12_queries::Convex;
//! use step13_continuous::{Collider, Geometry, Pipeline, StepContext, terrain};
//!
//! // 600 m/s 的子弹，射向 4.05 m 外一条没有厚度的线。
//! let rubber = Material::new(1.0, 0.0)?;
//! let mut bodies = [Body::new(Vec2::ZERO, 0.01, 1e-5)?, Body::GROUND];
//! bodies[0].velocity.x = 600.0;
//! let mut colliders = vec![Collider::new(0, Convex::circle(0.05)?, Pose::IDENTITY, rubber)];
//! colliders.extend(terrain(1, &[vec2(4.05, -1.0), vec2(4.05, 1.0)], rubber)?);
//!
//! let geometry = Geometry { colliders: &colliders, boundaries: &[], filter: &() };
//! let mut world = StepContext { bodies: &mut bodies, joints: &mut [], geometry, gravity: Vec2::ZERO };
//! <Pipeline>::default().step(&mut world, 1.0 / 60.0)?;
//! // 一步走 10 m：去 4 m，回来 6 m。
//! assert!((bodies[0].position.x + 2.0).abs() < 1e-3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod advancement;
mod broad_phase;
mod clamp;
mod collider;
mod contact;
mod contact_solver;
mod context;
mod cut;
mod impacts;
mod internal_edges;
mod look;
mod narrow_phase;
mod path;
mod pipeline;
mod report;
#[doc(hidden)]
pub mod scenes;
mod shape_pair;
mod strike;
mod tolerance;
mod without;

pub use advancement::{Gap, MOST_ADVANCES, TOLERANCE, time_of_impact};
pub use broad_phase::{BroadPhase, Edit, Entry};
pub use collider::{Collider, terrain};
pub use contact::{Cache, Contact, Hit, Point};
pub use contact_solver::{ContactSolver, SequentialSolver};
pub use context::{Filter, Geometry, StepContext};
pub use narrow_phase::NarrowPhase;
pub use path::Path;
pub use pipeline::Pipeline;
pub use shape_pair::{PairKey, Poses, ShapePair, Side};
pub use tolerance::{CORE, SKIN, SLIGHT};
pub use without::Without;
