//! 各步共用的“实验台”：场景的接口、命令行和窗口。这里没有物理。
//!
//! 这是本教程的内部设施，不承诺兼容；学习物理引擎不需要读它。

mod canvas;
pub mod cli;
mod clock;
mod csv;
mod failure;
mod history;
mod launch;
mod parameter;
pub mod readout;
mod run;
mod scene;
pub mod typed;
#[cfg(feature = "window")]
pub mod window;

pub use canvas::{Canvas, Color, Layer, Mark, Shape, Style, Theme, View};
pub use clock::{Clock, seconds};
pub use failure::Failure;
pub use history::History;
pub use launch::{launch, launch_grouped, launch_with};
pub use parameter::{Domain, Parameter, Settings};
pub use readout::{ImpactTable, Reading};
pub use run::{DEFAULT_DT, Run};
pub use scene::{Arrow, BodyState, Built, Grip, Groups, Pointer, Scene, Simulation, Step};

/// 窗口用的中文字体，OpenType 格式：Noto Sans CJK 里 GB 2312 的一级汉字和常用符号，许可证是 OFL。
pub const FONT: &[u8] = include_bytes!("../assets/labels.otf");
