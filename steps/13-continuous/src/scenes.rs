//! 本章的场景。内部模块，不承诺兼容。

pub mod advance;
mod baseline;
pub mod extras;
pub mod ground;
pub mod shots;
pub mod track;

use std::error::Error;

use step07_rotation::Impact;
use step07_rotation::scenes::lab::Lab;
use step11_joints::scenes::machine::Machine;
use viewer::{Run, Settings, Step};

use self::track::{Setup, Track};

pub static STEP: Step = Step {
    package: env!("CARGO_PKG_NAME"),
    title: env!("CARGO_PKG_DESCRIPTION"),
    scenes: &[
        shots::BULLET,
        shots::DUEL,
        shots::RICOCHET,
        shots::CUT,
        ground::JUNCTION,
        ground::LANDING,
        ground::TILES,
        ground::HALF_PIPE,
        shots::FLIPPER,
        advance::SCENE,
        extras::CAGE,
        extras::ROLLING,
        extras::CROWDED,
    ],
};

/// 只布置，不选引擎。本章和第 10 步的场景都行。
pub fn set_up(settings: &Settings) -> Setup {
    match settings.scene.name {
        "bullet" => shots::bullet(settings),
        "duel" => shots::duel(settings),
        "ricochet" => shots::ricochet(settings),
        "cut" => shots::cut(settings),
        "flipper" => shots::flipper(settings),
        "junction" => ground::junction(settings),
        "landing" => ground::landing(settings),
        "tiles" => ground::tiles(settings),
        "half-pipe" => ground::half_pipe(settings),
        "cage" => extras::cage(settings),
        "rolling" => extras::rolling(settings),
        "crowded" => extras::crowded(settings),
        _ => step10_stacking::scenes::set_up(settings).map(|(stage, notes)| (stage.into(), notes)),
    }
}

/// 和 [`Run::parse`] 一样，只是场景可以来自第 10、11 或 13 步，每一步都由 `stepper` 来走。
pub fn rerun(
    line: &str,
    mut stepper: impl FnMut(&mut Track, f32) -> Vec<Impact> + 'static,
) -> Result<Run, Box<dyn Error>> {
    if let Ok(mut run) =
        Run::parse(&STEP, line).or_else(|_| Run::parse(&step10_stacking::scenes::STEP, line))
    {
        run.simulation = Lab::new(&run.settings, set_up(&run.settings)?, stepper);
        return Ok(run);
    }
    let mut track = Track::default();
    step11_joints::scenes::rerun(line, move |machine: &mut Machine, dt| {
        if track.colliders.len() != machine.colliders().len() {
            track.colliders = machine.colliders().iter().map(track::upgrade).collect();
        }
        track.boundaries.clone_from(&machine.stage.boundaries);
        track.gravity = machine.stage.gravity;
        let mut lend = |track: &mut Track| {
            std::mem::swap(&mut track.bodies, &mut machine.stage.bodies);
            std::mem::swap(&mut track.joints, &mut machine.joints);
        };
        lend(&mut track);
        stepper(&mut track, dt);
        lend(&mut track);
    })
}
