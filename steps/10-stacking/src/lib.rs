//! 第 10 步：稳定的堆叠。这已经是一个完整的引擎，做游戏要用的东西都从这里导出。
//!
//! 单位是米、千克、秒；y 向上；角度用弧度，逆时针为正。同样的输入总是得到同样的结果。
//! 容差是按 0.1 m 到 10 m 的物体定的，所以不要拿像素当单位。
//!
//! 先用 [`solid`] 或 [`Compound`] 画好图纸，再照着它往 [`World`] 里添刚体，以后凭 [`Handle`] 找到它们。
//!
//! ```
//! use step10_stacking::{Material, Shape, Wall, World, solid, vec2};
//!
//! let wood = Material::new(0.0, 0.6)?;
//! let block = solid(Shape::rectangle(1.0, 1.0)?, 1.0, wood)?;
//! let mut world = World::new(vec2(0.0, -9.8))?;
//! world.add_wall(Wall::FLOOR, wood)?;
//! let lower = world.add(&block, vec2(0.0, 0.5))?;
//! let upper = world.add(&block, vec2(0.0, 1.5))?;
//!
//! let dt = 1.0 / 60.0;
//! for _ in 0..60 {
//!     world.step(dt)?;
//! }
//! // 地面托着两个箱子的重量。
//! let on_floor = world.contacts().filter(|contact| contact.a.is_none());
//! let force: f32 = on_floor.map(|contact| contact.normal_impulse / dt).sum();
//! assert!((force - 2.0 * 9.8).abs() < 0.1);
//!
//! // 抽走下面的，再横着推一下上面的。
//! assert_eq!(world.body_at(vec2(0.2, 0.3)), Some(lower));
//! world.remove(lower);
//! assert!(world.body(lower).is_none());
//! if let Some(body) = world.body_mut(upper) {
//!     body.apply_impulse_at(vec2(1.0, 0.0), vec2(0.0, 1.9));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! 两种 [`Material`] 相碰时，恢复系数取较小的，摩擦系数取几何平均。
//!
//! 引擎没有关节、休眠和连续碰撞检测：一步走的路超过两个物体厚度之和的一半，就可能穿过去，
//! 只有 [`Wall`] 例外。落在接缝上的物体可能被绊住或者弹歪，所以地面尽量用墙或者一整块凸的形状。
//! 弹簧这样随位置变的力，请乘上步长，用 [`Body::apply_impulse_at`] 施加；当作力施加会越振越大。
//!
//! 一个完整的游戏：`cargo run -p step10-stacking --example slingshot`。

#![warn(missing_docs)]

// 弹弓的规则是照使用者的写法写的；场景要引用它，就得认得这个名字。
extern crate self as step10_stacking;

mod bounce;
mod constraint;
mod detect;
mod lasting;
mod mover;
mod order;
pub mod parts;
mod query;
mod roster;
mod round;
#[doc(hidden)]
pub mod scenes;
mod seam;
mod softness;
mod solver;
mod tuning;
mod world;

pub use glam::{Vec2, vec2};
pub use step01_moving_circle::InvalidValue;
pub use step02_collision_check::Wall;
pub use step05_broad_phase::Bounds;
pub use step07_rotation::{Body, Material};
pub use step08_polygons::{Edge, InvalidShape, MassProperties, Polygon, Pose, Shape};
pub use step09_compound::{Compound, Part};
pub use viewer::FONT;

pub use query::Contact;
pub use roster::{Handle, solid};
pub use world::World;
