//! 摞起来的箱子：金字塔、高塔，和重的压着轻的。

use glam::{Vec2, vec2};
use step07_rotation::scenes::lab::{G, Moment, Notes, movable};
use step08_polygons::scenes::stage::Stage;
use viewer::{Canvas, Color, Layer, Parameter, Reading, Scene, Settings, View};

use super::switches::{ACCUMULATE, ENGINE, SOFT, SUBSTEPS, Setup, WARM_START, run};
use crate::{Material, Shape, Wall};

const FRICTION: Parameter = Parameter::real("friction", "摩擦系数 μ", 0.6, 0.0, 2.0);

/// 场景自己的一个参数，后面跟着共同的那些。
const fn with_switches(own: Parameter) -> [Parameter; 7] {
    [
        own, ENGINE, ACCUMULATE, WARM_START, SOFT, SUBSTEPS, FRICTION,
    ]
}

pub const PYRAMID: Scene = Scene {
    name: "pyramid",
    title: "金字塔",
    summary: "几百个箱子，纹丝不动。抽走一个试试，或者把本章的改进逐项关掉。",
    parameters: &with_switches(Parameter::integer("base", "底层的箱子数", 20, 1, 100)),
    layers: &[Layer::Exact],
    plot: &["drift"],
    build: |settings| run(settings, pyramid(settings)?),
};

pub const TOWER: Scene = Scene {
    name: "tower",
    title: "高塔",
    summary: "20 层以内，塔顶应当留在虚线框里，地面应当恰好托住全部的重量。换成第 9 步的引擎再看看。",
    parameters: &with_switches(Parameter::integer("count", "箱子数", 10, 1, 40)),
    layers: &[Layer::Impulse, Layer::Exact],
    build: |settings| run(settings, tower(settings)?),
    ..PYRAMID
};

pub const HEAVY: Scene = Scene {
    name: "heavy",
    title: "重的压着轻的",
    summary: "地面的支持力要经过轻箱子才传得上去。质量相差越大，传得越慢。",
    parameters: &with_switches(Parameter::real("ratio", "质量之比", 100.0, 0.001, 1000.0)),
    build: |settings| run(settings, heavy(settings)?),
    ..TOWER
};

pub fn tower(settings: &Settings) -> Setup {
    let boxes = (0..settings.integer("count")).map(|i| (vec2(0.0, i as f32 + 0.5), 1.0));
    stack(settings, boxes.collect())
}

pub fn heavy(settings: &Settings) -> Setup {
    let upper = (vec2(0.0, 1.5), settings.real("ratio"));
    stack(settings, vec![(vec2(0.0, 0.5), 1.0), upper])
}

pub fn pyramid(settings: &Settings) -> Setup {
    let base = settings.integer("base");
    let row = |level: usize| {
        let left = -((base - level - 1) as f32) / 2.0;
        (0..base - level).map(move |i| (vec2(left + i as f32, level as f32 + 0.5), 1.0))
    };
    stack(settings, (0..base).flat_map(row).collect())
}

/// 地面上的一些单位正方形：位置和密度。第一个在左下角，最后一个在顶上。
fn stack(settings: &Settings, boxes: Vec<(Vec2, f32)>) -> Setup {
    let material = Material::new(0.0, settings.real("friction"))?;
    let mut stage = Stage::with_gravity(&[Wall::FLOOR], material);
    for &(position, density) in &boxes {
        stage.add(Shape::rectangle(1.0, 1.0)?, density, position, material)?;
    }
    let (corner, top) = (boxes[0].0, boxes[boxes.len() - 1].0);
    let weight = G * boxes.iter().map(|(_, mass)| mass).sum::<f32>();
    let reach = (2.0 - corner.x).max(0.4 * top.y);
    let view = View::new(-reach, -0.4, reach, 1.05 * top.y + 1.0);
    let notes = Notes {
        // 地面上的两个箭头各长 0.8 m 左右。
        impulse_scale: 100.0 / weight,
        overlay: Box::new(move |_, canvas| draw_start(canvas, top)),
        readings: Box::new(move |moment| readings(moment, top, weight)),
        ..Notes::new(view, 120.0)
    };
    Ok((stage, notes))
}

fn draw_start(canvas: &mut Canvas, center: Vec2) {
    let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
    let corners = corners.map(|(x, y)| center + vec2(x, y));
    canvas
        .layer(Layer::Exact)
        .polygon(corners, Color::Ink)
        .dashed();
}

fn readings(moment: &Moment, top_start: Vec2, weight: f32) -> Vec<Reading> {
    let top = moment.bodies[moment.bodies.len() - 1].position;
    let speeds = movable(moment.bodies).map(|body| body.velocity.length());
    let on_floor = moment.impacts.iter().filter(|i| i.collision.a.is_none());
    let support: f32 = on_floor.map(|impact| impact.normal_impulse).sum();
    vec![
        Reading::new("drift", "顶上箱子的位移", top.distance(top_start), "m"),
        Reading::new("fastest", "最大的速率", speeds.fold(0.0, f32::max), "m/s"),
        Reading::new("floor_impulse", "地面这一步的冲量", support, "N·s"),
        Reading::new("weight", "总重量", weight, "N"),
    ]
}
