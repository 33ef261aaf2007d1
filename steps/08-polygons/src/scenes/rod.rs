//! 偏心的撞击：j 的分母里多出来的那一项。

use std::f32::consts::PI;

use glam::{Vec2, vec2};
use step07_rotation::scenes::lab::{Lab, Moment, Notes, collision_readings};
use step07_rotation::{Material, inverse_effective_mass};
use viewer::{Built, Color, Layer, Parameter, Reading, Scene, Settings, View};

use super::stage::Stage;
use crate::Shape;

pub const SCENE: Scene = Scene {
    name: "rod",
    title: "球撞杆",
    summary: "撞得越偏，杆越容易转着让开：有效质量变小，冲量 j 也跟着变小。",
    parameters: &[
        Parameter::real("offset", "偏心距（m）", 0.8, -1.2, 1.2),
        Parameter::restitution(1.0),
    ],
    layers: &[Layer::Velocity, Layer::Impulse, Layer::Trail],
    plot: &["energy"],
    build,
};

fn build(settings: &Settings) -> Built {
    let material = Material::new(settings.real("e"), 0.0)?;
    let start = vec2(-1.0, settings.real("offset"));
    let mut stage = Stage::default();
    // 密度取面积的倒数，质量就都是 1 kg。
    let ball = stage.add(Shape::circle(0.1)?, 1.0 / (PI * 0.01), start, material)?;
    ball.velocity.x = 2.0;
    stage.add(Shape::rectangle(0.2, 2.0)?, 2.5, Vec2::ZERO, material)?;

    let [ball, rod] = [0, 1].map(|index| &stage.bodies[index]);
    // 再偏，球就只擦到杆的角，或者根本碰不到，法线不再是水平的。
    let effective_mass = match start.y.abs() <= 1.0 {
        true => 1.0 / inverse_effective_mass(ball, rod, start, Vec2::X),
        false => f32::NAN,
    };
    let readings = move |moment: &Moment| {
        let mut readings = collision_readings(moment);
        readings.retain(|reading| reading.key != "j_t");
        readings.push(Reading::new(
            "effective_mass",
            "有效质量",
            effective_mass,
            "kg",
        ));
        readings
    };
    let notes = Notes {
        overlay: Box::new(|moment, canvas| {
            for (index, name) in ["A", "B"].into_iter().enumerate() {
                let at = moment.bodies[index].position - 0.1 * Vec2::ONE;
                let color = Color::of_body(index);
                canvas
                    .layer(Layer::Bodies)
                    .label_beside(at, Vec2::NEG_ONE, name, color);
            }
        }),
        readings: Box::new(readings),
        is_pair: true,
        ..Notes::new(View::new(-1.6, -1.5, 3.8, 1.6), 3.0)
    };
    Ok(Lab::new(settings, (stage, notes), Stage::step))
}
