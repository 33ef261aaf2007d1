//! 阿特伍德机：一根绳子绕过滑轮，两头各挂一个重物。

use glam::vec2;
use step07_rotation::Material;
use step07_rotation::scenes::lab::G;
use step08_polygons::Shape;
use viewer::{Parameter, Reading, Scene, Settings, View};

use super::machine::{Machine, Planned, Setup};
use super::show::build;
use crate::Kind;

const DROP: f32 = 5.0;

pub const SCENE: Scene = Scene {
    name: "atwood",
    title: "阿特伍德机",
    summary: "推动两个重物的只是重量之差，要加速的却是质量之和，所以它们落得很慢。",
    parameters: &[
        Parameter::real("mass_a", "左边的质量（kg）", 1.0, 0.1, 10.0),
        Parameter::real("mass_b", "右边的质量（kg）", 1.2, 0.1, 10.0),
    ],
    layers: &[],
    plot: &["speed", "exact"],
    build,
};

pub fn set_up(settings: &Settings) -> Planned {
    let masses = [settings.real("mass_a"), settings.real("mass_b")];
    let mut machine = Machine::with_gravity();
    let wheels = [vec2(-1.0, 0.0), vec2(1.0, 0.0)];
    let hooks = wheels.map(|wheel| wheel.with_y(-DROP));
    for (hook, mass) in hooks.into_iter().zip(masses) {
        machine.add(
            Shape::rectangle(0.8, 0.8)?,
            mass,
            (hook, 0.0),
            Material::default(),
        )?;
    }
    machine.join(Kind::pulley(wheels, 1.0, 2.0 * DROP), Some(0), 1, hooks)?;

    let acceleration = G * (masses[1] - masses[0]) / (masses[0] + masses[1]);
    let readings = move |machine: &Machine, time: f32| {
        let speed = -machine.stage.bodies[1].velocity.y;
        vec![
            Reading::new("speed", "右边下落的速度", speed, "m/s"),
            Reading::new("exact", "精确解", acceleration * time, "m/s"),
            Reading::new("tension", "拉力", machine.joints[0].reaction().force.y, "N"),
        ]
    };
    // 轻的那个快要碰到滑轮时就重播。
    let duration = (2.0 * (DROP - 0.6) / acceleration.abs()).sqrt().min(20.0);
    Ok(Setup::new(
        machine,
        View::new(-6.0, -10.3, 6.0, 0.7),
        duration,
        readings,
    ))
}
