//! 一个箱子，两个接触点。

use glam::{Vec2, vec2};
use step02_collision_check::Wall;
use step07_rotation::Material;
use step07_rotation::scenes::lab::{FRICTION, Lab, Moment, Notes};
use step07_rotation::scenes::rolling::{LASTING_IMPULSE_SCALE, Slope, degrees};
use viewer::{Built, Canvas, Color, Layer, Parameter, Reading, Scene, Settings, View};

use super::faulty::{FAULT, PASSES, stepper};
use super::stage::Stage;
use crate::{InvalidShape, Polygon, Pose, Shape};

pub const LAND: Scene = Scene {
    name: "land",
    title: "平着落地",
    summary: "箱子应当稳稳地停在虚线框里。换一种错误的解法，看它怎样转起来、爬出去。",
    parameters: &[
        Parameter::speed(2.0),
        Parameter::real("height", "箱子的高（m）", 1.0, 0.2, 3.0),
        FRICTION,
        FAULT,
        PASSES,
    ],
    layers: &[Layer::Velocity, Layer::Impulse, Layer::Exact],
    plot: &["spin"],
    build: land,
};

pub const INCLINE: Scene = Scene {
    name: "incline",
    title: "斜坡上的箱子",
    summary: "倾角的正切小于 μ 时箱子不滑，否则下滑。靠下的那个角分到的冲量更大；坡太陡，箱子就绕着它翻倒。",
    parameters: &[degrees(20.0), FRICTION, FAULT, PASSES],
    plot: &["distance"],
    build: |settings| Ok(Lab::new(settings, incline(settings)?, stepper(settings))),
    ..LAND
};

fn land(settings: &Settings) -> Built {
    let material = Material::new(0.0, settings.real("friction"))?;
    let height = settings.real("height");
    let outline = Polygon::rectangle(1.0, height)?;
    let at_rest = Pose::new(vec2(0.0, height / 2.0), 0.0);
    let start = at_rest.position + vec2(0.0, 0.1);
    let mut stage = Stage::with_gravity(&[Wall::FLOOR], material);
    // 密度取面积的倒数，不论多高，质量都是 1 kg。
    let shape = Shape::Polygon(outline.clone());
    let body = stage.add(shape, 1.0 / height, start, material)?;
    body.velocity.y = -settings.real("speed");
    let notes = Notes {
        impulse_scale: LASTING_IMPULSE_SCALE,
        overlay: Box::new(move |_, canvas| {
            draw_ghost(canvas.layer(Layer::Exact), &outline, at_rest)
        }),
        readings: Box::new(land_readings),
        ..Notes::new(View::new(-2.0, -0.4, 2.0, height + 0.9), 10.0)
    };
    Ok(Lab::new(settings, (stage, notes), stepper(settings)))
}

fn land_readings(moment: &Moment) -> Vec<Reading> {
    let body = &moment.bodies[0];
    vec![
        Reading::new("spin", "角速度 ω", body.spin, "rad/s"),
        Reading::new("distance", "爬出的距离", body.position.x, "m"),
    ]
}

/// 场景 `incline` 的布置和注解，不含推进它的办法。读取参数 `degrees` 和 `friction`。
pub fn incline(settings: &Settings) -> Result<(Stage, Notes), InvalidShape> {
    let slope = Slope::new(settings)?;
    let (wall, material) = (slope.boundary.wall, slope.boundary.material);
    let (square, start) = (Polygon::rectangle(1.0, 1.0)?, 0.5 * wall.normal);
    let angle = -settings.real("degrees").to_radians();
    let mut stage = Stage::with_gravity(&[wall], material);
    stage
        .add(Shape::Polygon(square.clone()), 1.0, start, material)?
        .angle = angle;

    let ghost =
        move |canvas: &mut Canvas, at: Vec2| draw_ghost(canvas, &square, Pose::new(at, angle));
    let exact = slope.sliding_acceleration().max(0.0);
    Ok((stage, slope.notes(start, exact, ghost)))
}

fn draw_ghost(canvas: &mut Canvas, polygon: &Polygon, pose: Pose) {
    let corners = polygon.vertices().map(|vertex| pose.apply(vertex));
    canvas.polygon(corners, Color::Gray).dashed();
}
