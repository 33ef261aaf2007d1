//! 读者交给 [`show`](crate::show) 的世界。

use std::sync::{Mutex, PoisonError};

use glam::Vec2;
use viewer::{Built, Reading, Scene, Settings, View};

use super::desk::{Desk, Rules};
use crate::World;

/// 重播时要从头再来，所以留着起初的世界。
pub static START: Mutex<Option<World>> = Mutex::new(None);

pub const SCENE: Scene = Scene {
    name: "experiment",
    title: "我的实验",
    summary: "可以拖动刚体；睡着的是蓝色的。",
    parameters: &[],
    layers: &[],
    plot: &["energy", "kinetic"],
    build,
};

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
