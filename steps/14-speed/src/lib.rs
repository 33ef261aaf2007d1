//! 第 14 步：更快。流水线还是第 13 步的，只是少做一些精检测，再一次解好几个约束。
//!
//! **这里导出的一切都是教学材料，不在兼容承诺之内**，会随着书的修订而改变。
//!
//! ```
//! use glam::vec2;
//! use step07_rotation::{Body, Material};
//! use step08_polygons::Pose;
//! use step12_queries::Convex;
//! use step13_continuous::{Collider, Geometry, StepContext, terrain};
//! use step14_speed::Pipeline;
//!
//! // 2 kg 的箱子搁在地上，地面每一步给它的冲量是 m·g·Δt。
//! let wood = Material::new(0.0, 0.6)?;
//! let mut bodies = [Body::new(vec2(0.0, 0.5), 2.0, 1.0 / 3.0)?, Body::GROUND];
//! let mut colliders = vec![Collider::new(0, Convex::rectangle(1.0, 1.0)?, Pose::IDENTITY, wood)];
//! colliders.extend(terrain(1, &[vec2(-5.0, 0.0), vec2(5.0, 0.0)], wood)?);
//!
//! let geometry = Geometry { colliders: &colliders, boundaries: &[], filter: &() };
//! let gravity = vec2(0.0, -9.8);
//! let mut world = StepContext { bodies: &mut bodies, joints: &mut [], geometry, gravity };
//! let mut pipeline = Pipeline::default();
//! for _ in 0..60 {
//!     pipeline.step(&mut world, 1.0 / 60.0)?;
//! }
//! let support: f32 = pipeline.impulses().iter().map(|impact| impact.normal_impulse).sum();
//! assert!((support - 2.0 * 9.8 / 60.0).abs() < 1e-4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod bundle;
mod colouring;
mod hinges;
mod lanes;
mod recycling;
#[doc(hidden)]
pub mod scenes;
mod solver;

pub use colouring::COLOURS;
pub use solver::{WideSolver, Without};

/// 第 13 步的流水线，配上本章的求解器。
pub type Pipeline = step13_continuous::Pipeline<WideSolver>;
