//! 本章的场景。内部模块，不承诺兼容。

pub mod crowds;
mod last_bit;
mod show;

use viewer::Step;

pub use show::{PHASES, recycled, step_by_phases, switches};

pub static STEP: Step = Step {
    package: env!("CARGO_PKG_NAME"),
    title: env!("CARGO_PKG_DESCRIPTION"),
    scenes: &[
        crowds::PYRAMID,
        crowds::PILE,
        crowds::PYRAMIDS,
        crowds::NET,
        crowds::DRUM,
        last_bit::LAST_BIT,
    ],
};
