//! 本章的场景。内部模块，不承诺兼容。

mod atwood;
mod bridge;
mod car;
mod chains;
mod drives;
mod impacts;
pub mod machine;
pub mod pendulums;
pub mod picture;
mod ragdoll;
mod show;
mod spring;
mod windmill;

use std::error::Error;

use viewer::{Run, Step};

use self::machine::{Machine, Setup};
use self::show::Show;

/// 每个场景，和布置它的函数。
macro_rules! scenes {
    ($($scene:path => $setup:path,)*) => {
        pub static STEP: Step = Step {
            package: env!("CARGO_PKG_NAME"),
            title: env!("CARGO_PKG_DESCRIPTION"),
            scenes: &[$($scene),*],
        };

        /// 只布置，不选引擎。`settings` 必须属于本章的场景，或者与它同名、参数也相同。
        pub fn set_up(settings: &viewer::Settings) -> Result<Setup, Box<dyn Error>> {
            match settings.scene.name {
                $(name if name == $scene.name => $setup(settings),)*
                name => Err(format!("第 11 步没有场景 {name}").into()),
            }
        }
    };
}

scenes! {
    pendulums::PENDULUM => pendulums::pendulum,
    pendulums::DOUBLE => pendulums::double,
    chains::WRECKING_BALL => chains::wrecking_ball,
    windmill::SCENE => windmill::set_up,
    chains::ROPE => chains::rope,
    spring::SCENE => spring::set_up,
    drives::MOTOR => drives::motor,
    drives::LIMIT => drives::limit,
    drives::SLIDER => drives::slider,
    atwood::SCENE => atwood::set_up,
    impacts::BALLISTIC => impacts::ballistic,
    impacts::NEWTON => impacts::newton,
    bridge::SCENE => bridge::set_up,
    car::SCENE => car::set_up,
    ragdoll::SCENE => ragdoll::set_up,
}

/// 和 [`Run::parse`] 一样，只是每一步都由 `stepper` 来走。以后的引擎用它重做本章的场景。
pub fn rerun(
    line: &str,
    stepper: impl FnMut(&mut Machine, f32) + 'static,
) -> Result<Run, Box<dyn Error>> {
    let mut run = Run::parse(&STEP, line)?;
    run.simulation = Show::new(&run.settings, set_up(&run.settings)?, stepper);
    Ok(run)
}
