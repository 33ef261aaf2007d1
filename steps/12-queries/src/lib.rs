//! 第 12 步：几何查询。
//!
//! 凸形状（[`Convex`]）是几个点加一个半径。可以问它们相距多远（[`distance`]）、怎样接触
//! （[`collide`]）、被射线或别的形状撞在哪里（[`ray_cast`]、[`shape_cast`]）；形状很多时，
//! 先问包围盒树（[`Tree`]）。
//!
//! 这里只有几何，没有运动。导出的一切都是教学材料，不在兼容承诺之内。
//! 形状在建立时检查；位姿由调用者保证是有限的（见 `Pose::checked`）。
//!
//! ```
//! use glam::{Vec2, vec2};
//! use step08_polygons::Pose;
//! use step12_queries::{Convex, Ray, distance, ray_cast};
//!
//! let square = Convex::rectangle(1.0, 1.0)?;
//! let capsule = Convex::capsule(vec2(-1.0, 0.0), vec2(1.0, 0.0), 0.25)?;
//! let above = Pose::new(vec2(0.0, 2.0), 0.0);
//!
//! let gap = distance(&square, Pose::IDENTITY, &capsule, above);
//! assert_eq!((gap.distance, gap.normal), (1.25, Vec2::Y));
//!
//! let ray = Ray::new(vec2(0.0, 4.25), vec2(0.0, -4.0));
//! assert_eq!(ray_cast(&capsule, above, ray).unwrap().fraction, 0.5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod convex;
mod distance;
mod faces;
mod gjk;
mod mass;
mod narrow_phase;
mod ray;
#[doc(hidden)]
pub mod scenes;
mod shape_cast;
mod simplex;
mod tree;

pub use convex::Convex;
pub use distance::{Distance, distance, separation};
pub use narrow_phase::{collide, collide_wall};
pub use ray::{Hit, Ray, ray_cast};
pub use shape_cast::shape_cast;
pub use tree::{Leaf, Tree, encloses};
