//! 同一个世界走两遍，其中一遍差了一个比特。

use std::cell::RefCell;
use std::iter::zip;
use std::rc::Rc;

use glam::vec2;
use step07_rotation::Material;
use step07_rotation::scenes::lab::{Lab, Moment, Notes, movable};
use step13_continuous::scenes::track::Track;
use viewer::{Built, Canvas, Color, Layer, Parameter, Reading, Scene, Settings, View};

use crate::Pipeline;

const RADIUS: f32 = 0.3;

pub const LAST_BIT: Scene = Scene {
    name: "last-bit",
    title: "差一个比特",
    summary: "虚线圈是另一台机器上的回放。只要有一个坐标的最后一位不同，几秒以后就对不上了。",
    parameters: &[Parameter::choice(
        "replay",
        "回放的起点",
        0,
        &[("nudged", "差一个比特"), ("same", "完全相同")],
    )],
    layers: &[Layer::Guides],
    plot: &["apart"],
    build,
};

fn build(settings: &Settings) -> Built {
    let (mut track, rubber) = (Track::on_earth(), Material::new(1.0, 0.0)?);
    let corners = [
        (-3.0, 0.0),
        (3.0, 0.0),
        (3.0, 4.0),
        (-3.0, 4.0),
        (-3.0, 0.0),
    ];
    for k in 0..12_u8 {
        let (column, row) = (f32::from(k % 4), f32::from(k / 4));
        let place = vec2(column - 1.7 + 0.2 * row, 1.0 + row + 0.1 * column);
        track.add_ball(RADIUS, place, rubber)?;
    }
    track.add_terrain(&corners.map(Into::into), rubber)?;
    let mut replay = track.clone();
    if settings.integer("replay") == 0 {
        replay.bodies[0].position.x = replay.bodies[0].position.x.next_up();
    }

    let replay = Rc::new(RefCell::new(replay));
    let (drawn, measured) = (replay.clone(), replay.clone());
    let overlay = move |_: &Moment, canvas: &mut Canvas| {
        canvas.layer(Layer::Guides);
        for body in movable(&drawn.borrow().bodies) {
            (canvas.circle(body.position, RADIUS + 0.05, Color::Ink)).dashed();
        }
    };
    let readings = move |moment: &Moment| {
        let other = measured.borrow();
        let each = zip(moment.bodies, &other.bodies).map(|(p, q)| p.position.distance(q.position));
        let apart = each.fold(0.0, f32::max);
        vec![Reading::new("apart", "最多相差", apart, "m")]
    };
    let notes = Notes {
        overlay: Box::new(overlay),
        readings: Box::new(readings),
        ..Notes::new(View::new(-3.3, -0.3, 3.3, 4.3), 12.0)
    };
    let [mut own, mut other] = [Pipeline::default(), Pipeline::default()];
    let stepper = move |track: &mut Track, dt| {
        replay.borrow_mut().step(&mut other, dt)?;
        track.step(&mut own, dt).map(|()| Vec::new())
    };
    Ok(Lab::fallible(settings, (track, notes), stepper))
}
