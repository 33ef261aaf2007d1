//! 第 11 步：关节。接触只能推，关节还能拉。
//!
//! **这里导出的一切都是教学材料，不在兼容承诺之内**，会随着书的修订而改变；第 15 步转手导出的几个类型除外。
//!
//! 一个关节（[`Joint`]）由几行约束拼成，和第 10 步的接触在同样的子步里求解。
//!
//! ```
//! use glam::{Vec2, vec2};
//! use step07_rotation::Body;
//! use step10_stacking::parts::Geometry;
//! use step11_joints::{Joint, JointSolver, Kind, step};
//!
//! // 2 kg 的物体用 1 m 长的绳子吊在原点下面。它不和谁碰撞，所以不需要形状。
//! let mut bodies = [Body::new(vec2(0.0, -1.0), 2.0, 0.1)?];
//! let ends = [Vec2::ZERO, bodies[0].position];
//! let mut joints = [Joint::new(Kind::rope(1.0), &bodies, (None, 0), ends)?];
//! let geometry = Geometry { colliders: &[], ids: &[], boundaries: &[] };
//!
//! let (mut contacts, mut solver) = (Vec::new(), JointSolver::default());
//! let (gravity, dt) = (vec2(0.0, -9.8), 1.0 / 60.0);
//! for _ in 0..60 {
//!     step(&mut bodies, geometry, &mut contacts, &mut joints, &mut solver, gravity, dt)?;
//! }
//! assert!((joints[0].reaction().force.y - 2.0 * 9.8).abs() < 0.01);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod bounce;
mod cholesky;
mod constraint;
mod direct;
mod iterative;
mod jacobian;
mod joint;
mod kick;
mod kind;
mod mechanism;
mod row;
#[doc(hidden)]
pub mod scenes;
mod solver;
mod states;
mod step;
mod substeps;
mod tension;
mod union_find;

pub use iterative::COMPLIANCE;
pub use jacobian::yields;
pub use joint::{Joint, Reaction};
pub use kick::Kick;
pub use kind::{Freedom, Kind, Limit, Motor, Pulley, Spring, finite};
pub use row::{BAUMGARTE, FASTEST_PULL, pull_rate};
pub use solver::{JointSolver, Without};
pub use states::BodyStates;
pub use step::{check_input, step};
pub use substeps::{Constraints, run_substeps};
pub use union_find::UnionFind;
