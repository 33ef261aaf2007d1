//! 把读者自己的世界交给实验台。

use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

use glam::Vec2;
use viewer::{Built, Reading, Scene, Settings, Step, View};

use crate::World;
use crate::scenes::desk::{Desk, Rules};

/// 重播时要从头再来，所以留着起初的世界。
static START: Mutex<Option<World>> = Mutex::new(None);

const SCENE: Scene = Scene {
    name: "experiment",
    title: "我的实验",
    summary: "可以拖动刚体；睡着的是蓝色的。",
    parameters: &[],
    layers: &[],
    plot: &["energy", "kinetic"],
    build,
};

/// 在实验台的窗口里运行 `world`，或者写出它的数据。返回值交给 `main`。
///
/// 它读取程序的命令行，选项与每一步的相同：`--csv` 写出每个可动刚体的状态，`--readings` 写出
/// 机械能和动能（`energy`、`kinetic`，J）、总动量（`px`、`py`，kg·m/s）和醒着的刚体数（`awake`）。
/// 这两个选项不开窗口，所以关掉 `window` 特性也能用。
///
/// ```no_run
/// # use step15_engine::*;
/// fn main() -> Result<std::process::ExitCode, Box<dyn std::error::Error>> {
///     let mut world = World::new(vec2(0.0, -9.8))?;
///     world.add_wall(Wall::FLOOR, Material::new(0.8, 0.0)?)?;
///     world.add(&solid(Shape::circle(0.5)?, 1.0, Material::new(0.8, 0.0)?)?, vec2(0.0, 3.0))?;
///     Ok(show(world))
/// }
/// ```
pub fn show(world: World) -> ExitCode {
    *START.lock().unwrap_or_else(PoisonError::into_inner) = Some(world);
    viewer::launch(Box::leak(Box::new(Step {
        package: program().leak(),
        title: SCENE.title,
        scenes: &[SCENE],
    })))
}

/// 帮助里跟在 `cargo run -p` 后面的那几个词。
fn program() -> String {
    let path = std::env::current_exe().unwrap_or_default();
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    match std::env::var("CARGO_PKG_NAME") {
        Ok(package) if path.parent().is_some_and(|it| it.ends_with("examples")) => {
            format!("{package} --example {name}")
        }
        package => package.unwrap_or(name.into()),
    }
}

struct Experiment {
    /// 镜头跟着刚体往外拉，但至多拉到这么宽（m）：掉下去的东西是追不完的。
    widest: f32,
}

fn build(settings: &Settings) -> Built {
    let start = START.lock().unwrap_or_else(PoisonError::into_inner);
    let world = start.clone().unwrap_or_default();
    world.check()?;
    let view = frame(&world);
    let widest = 10.0 * view.size().max_element();
    Desk::new(world, view).run(settings, Experiment { widest })
}

/// 装得下所有的形状和锚点，和每面墙上离它们最近的地方。
fn frame(world: &World) -> View {
    let boxes = world.shapes().map(|(_, shape, pose)| shape.bounds(pose));
    let mut points = Vec::from_iter(boxes.flat_map(|it| [it.min, it.max]));
    points.extend(world.joints().flat_map(|(_, joint)| joint.anchors));
    let first = points.first().copied().unwrap_or_default();
    let walls = world.walls().map(|(wall, _)| wall);
    points.extend(walls.map(|it| first - (first - it.point).dot(it.normal) * it.normal));
    let [min, max] = [Vec2::min, Vec2::max].map(|end| points.iter().copied().fold(first, end));
    let margin = 0.2 * (max - min).max_element().max(0.05);
    View {
        min: min - margin,
        max: max + margin,
    }
}

impl Rules for Experiment {
    fn after_step(&mut self, desk: &mut Desk, _dt: f32) {
        for body in desk.movers.iter().filter_map(|&it| desk.world.body(it)) {
            let wider = desk.view.including(body.position, 0.01 * self.widest);
            if wider.size().max_element() <= self.widest {
                desk.view = wider;
            }
        }
    }

    fn readings(&self, desk: &Desk) -> Vec<Reading> {
        let bodies = desk.movers.iter().filter_map(|&it| desk.world.body(it));
        let momentum: Vec2 = bodies.clone().map(|it| it.mass * it.velocity).sum();
        let kinetic = bodies.map(|body| body.kinetic_energy()).sum();
        vec![
            Reading::new("energy", "机械能", desk.world.energy(), "J"),
            Reading::new("kinetic", "动能", kinetic, "J"),
            Reading::new("px", "动量 x", momentum.x, "kg·m/s"),
            Reading::new("py", "动量 y", momentum.y, "kg·m/s"),
        ]
    }

    fn played_out(&self, desk: &Desk, _time: f32) -> bool {
        !desk.movers.is_empty() && desk.is_deserted()
    }
}
