//! 参加比较的引擎，和它们共同的接口。

mod box2d;
mod rapier;
mod step10;

use std::fmt;

use step07_rotation::scenes::lab::state;
use step13_continuous::scenes::track::Track;
use viewer::{BodyState, Run};

use crate::blueprint::Blueprint;

pub const DT: f32 = viewer::DEFAULT_DT as f32;

/// 一个搭好的场景：单线程，不休眠，求解器用默认设置。
pub trait World {
    /// 前进 [`DT`] 秒。
    fn step(&mut self);

    /// 可动的物体，顺序与 [`Blueprint::bodies`] 相同。
    fn bodies(&mut self) -> Vec<BodyState>;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Engine {
    /// 窗口里的那个场景，由它所在的那一步的代码运行。
    Ours,
    /// 第 10 步的 `World`，和别家一样照着 [`Blueprint`] 搭，只用公开接口。
    Step10,
    Step13,
    Step14,
    Step15,
    Rapier,
    Box2d,
}

impl Engine {
    pub const ALL: [Self; 4] = [Self::Ours, Self::Step10, Self::Rapier, Self::Box2d];
    pub const OURS_AND_PEERS: [Self; 3] = [Self::Ours, Self::Rapier, Self::Box2d];
    pub const FROM_BLUEPRINT: [Self; 3] = [Self::Step10, Self::Rapier, Self::Box2d];

    /// 照着 `blueprint` 搭场景。只有 [`Engine::FROM_BLUEPRINT`] 会搭。
    pub fn build(self, blueprint: &Blueprint) -> Box<dyn World> {
        match self {
            Self::Ours | Self::Step13 | Self::Step14 | Self::Step15 => {
                panic!("{self} 不是照着描述搭的")
            }
            Self::Step10 => Box::new(step10::build(blueprint).expect("第 10 步拒绝了这个场景")),
            Self::Rapier => Box::new(rapier::Rapier::new(blueprint)),
            Self::Box2d => Box::new(box2d::Box2d::new(blueprint).expect("Box2D 拒绝了这个场景")),
        }
    }

    /// 让别家的引擎照搬一个布置：可以有组合的形状和铰链，但不能有墙。
    pub fn copy(self, track: &Track) -> Box<dyn World> {
        assert!(track.boundaries.is_empty(), "别家没有无限长的墙");
        match self {
            Self::Rapier => Box::new(rapier::Rapier::copy(track)),
            Self::Box2d => Box::new(box2d::Box2d::copy(track).expect("Box2D 拒绝了这个场景")),
            _ => panic!("{self} 不是别家的引擎"),
        }
    }

    pub fn version(self) -> String {
        match self {
            Self::Ours | Self::Step10 | Self::Step13 | Self::Step14 | Self::Step15 => {
                env!("CARGO_PKG_VERSION").to_string()
            }
            Self::Rapier => format!("rapier2d {}", locked_version("rapier2d")),
            Self::Box2d => format!("{}（boxdd {}）", box2d::version(), locked_version("boxdd")),
        }
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Ours => "ours",
            Self::Step10 => "step10",
            Self::Step13 => "step13",
            Self::Step14 => "step14",
            Self::Step15 if cfg!(feature = "avx2") => "step15-beside-avx2",
            Self::Step15 => "step15",
            Self::Rapier => "rapier",
            Self::Box2d if cfg!(feature = "avx2") => "box2d-avx2",
            Self::Box2d => "box2d",
        })
    }
}

impl World for Run {
    fn step(&mut self) {
        // 不经过 Run::step：它的发散检查不是物理，别家的计时里也没有。
        self.simulation.step(DT);
    }

    fn bodies(&mut self) -> Vec<BodyState> {
        self.simulation.bodies()
    }
}

impl World for step15_engine::World {
    fn step(&mut self) {
        self.step(DT).expect("第 15 步没能走完一步");
    }

    fn bodies(&mut self) -> Vec<BodyState> {
        let all = Self::bodies(self).map(|(_, body)| body);
        all.filter(|body| body.is_movable()).map(state).collect()
    }
}

fn locked_version(package: &str) -> &'static str {
    let lock = include_str!("../../../../Cargo.lock");
    let entry = lock.split_once(&format!("name = \"{package}\""));
    let version = entry.and_then(|(_, rest)| rest.split('"').nth(1));
    version.expect("Cargo.lock 里有每个依赖的版本")
}
