//! 本章的场景。内部模块，不承诺兼容。

mod arcade;
mod belt;
mod borrowed;
pub(crate) mod desk;
pub(crate) mod experiment;
mod hand;
mod level;
mod machine;
mod picture;
pub mod pinball;
pub mod platformer;
mod rain;
pub mod rebuild;
mod sandbox;
mod wake;

use step10_stacking::scenes::STEP as TEN;
use step11_joints::scenes::STEP as ELEVEN;
use step13_continuous::scenes::STEP as THIRTEEN;
use step14_speed::scenes::STEP as FOURTEEN;
use viewer::{Groups, Step};

use borrowed::borrow;

pub const GROUPS: Groups = &[
    ("本章", "sandbox"),
    ("堆叠", "pyramid"),
    ("关节", "pendulum"),
    ("高速与地形", "bullet"),
    ("大场面", "pyramids"),
];

pub static STEP: Step = Step {
    package: env!("CARGO_PKG_NAME"),
    title: env!("CARGO_PKG_DESCRIPTION"),
    scenes: &[
        sandbox::SCENE,
        platformer::SCENE,
        pinball::SCENE,
        wake::SCENE,
        level::SCENE,
        rain::SCENE,
        belt::SCENE,
        borrow!(TEN "pyramid": "base" "friction"),
        borrow!(TEN "tower": "count" "friction"),
        borrow!(TEN "heavy": "ratio" "friction"),
        borrow!(TEN "seams": "speed" "shape"),
        borrow!(TEN "pile": "count" "seed"),
        borrow!(TEN "bounce": "height" "e"),
        borrow!(TEN "cradle": "count" "speed" "gap"),
        borrow!(TEN "slope": "degrees" "friction"),
        borrow!(TEN "incline": "degrees" "friction"),
        borrow!(ELEVEN "pendulum": "length" "degrees"),
        borrow!(ELEVEN "double": "degrees"),
        borrow!(ELEVEN "wrecking-ball": "links" "ratio" "tether"),
        borrow!(ELEVEN "windmill": "blades" "hub"),
        borrow!(ELEVEN "rope": "speed" "kind"),
        borrow!(ELEVEN "spring": "k" "damping"),
        borrow!(ELEVEN "motor": "speed" "torque"),
        borrow!(ELEVEN "limit": "mass" "spin" "degrees"),
        borrow!(ELEVEN "slider": "degrees" "travel"),
        borrow!(ELEVEN "atwood": "mass_a" "mass_b"),
        borrow!(ELEVEN "ballistic": "offset"),
        borrow!(ELEVEN "newton": "degrees"),
        borrow!(ELEVEN "bridge": "load" "strength"),
        borrow!(ELEVEN "car": "speed" "torque" "k" "bumps"),
        borrow!(ELEVEN "ragdoll": "speed" "friction"),
        borrow!(THIRTEEN "bullet": "speed" "radius" "distance" "e"),
        borrow!(THIRTEEN "duel": "speed" "radius" "distance"),
        borrow!(THIRTEEN "cut": "speed" "radius" "fraction"),
        borrow!(THIRTEEN "junction": "x" "y"),
        borrow!(THIRTEEN "landing": "size" "y" "speed"),
        borrow!(THIRTEEN "tiles": "shape" "speed" "height" "pitch"),
        borrow!(THIRTEEN "half-pipe": "segments"),
        borrow!(THIRTEEN "flipper": "spin" "reach" "degrees"),
        borrow!(THIRTEEN "crowded": "pitch" "count"),
        borrow!(FOURTEEN "pyramids": "side"),
        borrow!(FOURTEEN "net": "side"),
        borrow!(FOURTEEN "drum": "side"),
    ],
};
