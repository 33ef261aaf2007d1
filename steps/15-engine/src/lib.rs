//! 第 15 步：完成的引擎。做游戏、做实验要用的东西都从这里导出，它们都在兼容承诺之内。
//!
//! 单位是米、千克、秒；y 向上；角度用弧度，逆时针为正。同样的输入总是得到同样的结果。
//! 容差都跟着形状的尺寸走，所以换成别的长度单位也行。为第 10 步写的游戏，换个包名就能用。
//!
//! ```
//! use step15_engine::{Event, Material, Shape, World, solid, vec2};
//!
//! let rubber = Material::new(0.5, 0.6)?;
//! let disc = solid(Shape::circle(0.25)?, 1.0, rubber)?;
//! let mut world = World::new(vec2(0.0, -9.8))?;
//! let ground = world.add_terrain(&[vec2(-5.0, 0.0), vec2(5.0, 0.0)], rubber)?;
//! let coin = world.add_fixed_with(&disc, vec2(0.0, 1.5), |_, traits| traits.is_sensor = true)?;
//! let ball = world.add(&disc, vec2(0.0, 3.0))?;
//!
//! // 球落下去，吃掉金币，弹几下，然后睡着。
//! while !world.is_asleep(ball) {
//!     world.step(1.0 / 60.0)?;
//!     if world.events().contains(&Event::Begin { a: Some(coin), b: ball }) {
//!         world.remove(coin);
//!     }
//! }
//! assert!(world.body(coin).is_none());
//! assert_eq!(world.touching(ball)[0].other, Some(ground));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | 要做什么 | 从哪里看起 |
//! | --- | --- |
//! | 画图纸 | [`Shape`]、[`solid`]、[`Compound`] |
//! | 添加、修改、移走刚体 | [`World::add_with`]、[`World::add_terrain`]、[`World::body_mut`]、[`World::edit`]、[`World::remove`] |
//! | 分层、分组、传感器、单向平台、传送带、阻尼 | [`Traits`] |
//! | 关节 | [`World::add_joint`]、[`JointKind`] |
//! | 谁碰了谁 | [`World::events`]、[`World::touching`]、[`World::contacts`] |
//! | 瞄准、视线、爆炸 | [`World::cast_ray`]、[`World::cast_shape`]、[`World::bodies_overlapping`] |
//! | 自己的存档 | [`World::parts`]、[`World::terrain`]、[`World::walls`] |
//! | 画出来 | [`World::shapes`]、[`World::joints`]；不想自己画，就用 [`show`] |
//!
//! 两种 [`Material`] 相碰时，恢复系数取较小的，摩擦系数取几何平均。连续碰撞检测对每个刚体都开着。

#![warn(missing_docs)]

// 游戏的规则是照使用者的写法写的；场景要引用它们，就得认得这个名字。
extern crate self as step15_engine;

mod body_set;
mod compound;
mod edit;
mod error;
mod event;
mod events;
mod filter;
mod islands;
mod joint;
mod motion;
mod population;
mod query;
mod report;
#[doc(hidden)]
pub mod scenes;
#[cfg(feature = "window")]
mod screen;
mod sensor;
mod shape;
mod show;
mod sleep;
mod slots;
mod touches;
mod traits;
mod world;

pub use step10_stacking::{
    Body, Bounds, Edge, InvalidShape, InvalidValue, MassProperties, Material, Polygon, Pose, Vec2,
    Wall, vec2,
};
pub use step11_joints::{Freedom, Kind as JointKind, Limit, Motor, Pulley, Spring};

pub use compound::{Compound, Part, solid};
pub use error::Error;
pub use event::Event;
pub use joint::JointState;
pub use query::Hit;
pub use report::{Contact, Touch};
#[cfg(feature = "window")]
pub use screen::Screen;
pub use shape::Shape;
pub use show::show;
pub use slots::{Handle, JointHandle};
pub use traits::Traits;
pub use world::World;
