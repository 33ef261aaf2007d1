//! 只能拉的东西：链条和绳子。

use glam::{Vec2, vec2};
use step07_rotation::Material;
use step08_polygons::Shape;
use viewer::{Color, Layer, Parameter, Reading, Scene, Settings, View};

use super::machine::{HINGE, Machine, Planned, Setup};
use super::show::{DIRECT, build};
use crate::Kind;

const LINK_LENGTH: f32 = 0.5;
const LINK_MASS: f32 = 0.05;
const RADIUS: f32 = 0.5;

pub const WRECKING_BALL: Scene = Scene {
    name: "wrecking-ball",
    title: "链球",
    summary: "虚线是球心到得了的最远处。改回迭代法，球比链节重得越多，链条就被拉得越长。",
    parameters: &[
        Parameter::integer("links", "链节数", 20, 1, 80),
        Parameter::real("ratio", "球与链节的质量比", 100.0, 1.0, 1000.0),
        Parameter::choice("tether", "保险绳", 0, &[("off", "没有"), ("on", "有")]),
        DIRECT,
    ],
    layers: &[Layer::Exact, Layer::Trail],
    plot: &["stretch"],
    build,
};

pub const ROPE: Scene = Scene {
    name: "rope",
    title: "绳子和连杆",
    summary: "连杆能拉也能推，绳子只能拉。球不够快，绳子就会在半路上松掉。",
    parameters: &[
        Parameter::speed(8.5),
        Parameter::choice("kind", "关节", 0, &[("rope", "绳子"), ("rod", "连杆")]),
    ],
    layers: &[Layer::Trail],
    plot: &["tension"],
    build,
};

pub fn wrecking_ball(settings: &Settings) -> Planned {
    let (links, plain) = (settings.integer("links"), Material::default());
    let mut machine = Machine::with_gravity();
    machine.is_ghostly = true;
    let at = |index: usize| vec2(index as f32 * LINK_LENGTH, 0.0);
    for link in 0..links {
        let middle = (at(link) + at(link + 1)) / 2.0;
        machine.add(
            Shape::rectangle(LINK_LENGTH, 0.1)?,
            LINK_MASS,
            (middle, 0.0),
            plain,
        )?;
        machine.join(HINGE, link.checked_sub(1), link, [at(link); 2])?;
    }
    let (rim, reach) = (at(links), at(links).x + RADIUS);
    let mass = settings.real("ratio") * LINK_MASS;
    let ball = machine.add(Shape::circle(RADIUS)?, mass, (vec2(reach, 0.0), 0.0), plain)?;
    machine.join(HINGE, Some(links - 1), ball, [rim; 2])?;
    if settings.integer("tether") == 1 {
        machine.join(Kind::rope(rim.x), None, ball, [Vec2::ZERO, rim])?;
    }

    let readings = move |machine: &Machine, _| {
        let stretch = machine.stage.bodies[ball].position.length() - reach;
        let force = machine.joints[0].reaction().force.length();
        vec![
            Reading::new("stretch", "伸长", stretch, "m"),
            Reading::new("force", "第一个铰链的力", force, "N"),
        ]
    };
    let edge = 1.1 * reach + RADIUS;
    let mut setup = Setup::new(machine, View::new(-edge, -edge, edge, 1.5), 20.0, readings);
    setup.overlay = Box::new(move |_, _, canvas| {
        canvas
            .layer(Layer::Exact)
            .circle(Vec2::ZERO, reach, Color::Gray)
            .dashed();
    });
    Ok(setup)
}

pub fn rope(settings: &Settings) -> Planned {
    const LENGTH: f32 = 2.0;
    let mut machine = Machine::with_gravity();
    let start = vec2(0.0, -LENGTH);
    let ball = machine.add(Shape::circle(0.2)?, 1.0, (start, 0.0), Material::default())?;
    machine.stage.bodies[ball].velocity.x = settings.real("speed");
    let kind = [Kind::rope(LENGTH), Kind::rod(LENGTH)][settings.integer("kind")];
    machine.join(kind, None, ball, [Vec2::ZERO, start])?;

    let readings = |machine: &Machine, _| {
        let inward = -machine.stage.bodies[0].position.normalize_or_zero();
        let tension = machine.joints[0].reaction().force.dot(inward);
        let energy = machine.energy() - machine.stage.gravity.y * LENGTH;
        vec![
            Reading::new("tension", "拉力", tension, "N"),
            Reading::new("length", "到悬点的距离", machine.gap(0), "m"),
            Reading::new("energy", "机械能", energy, "J"),
        ]
    };
    Ok(Setup::new(
        machine,
        View::new(-2.4, -2.4, 2.4, 2.4),
        8.0,
        readings,
    ))
}
