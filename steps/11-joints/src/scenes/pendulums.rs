//! 单摆和双摆：没有摩擦，能量应当一直不变。

use std::error::Error;
use std::f64::consts::TAU;

use glam::Vec2;
use step07_rotation::Material;
use step07_rotation::scenes::lab::G;
use viewer::{Color, Layer, Parameter, Reading, Scene, Settings, View};

use super::machine::{HINGE, Machine, Planned, Setup};
use super::show::{CHORD, DIRECT, DRIFT, HALF_KICKS, build};

const WIDTH: f32 = 0.1;
const DEGREES: Parameter = Parameter::real("degrees", "起始角（°）", 90.0, 1.0, 170.0);

pub const PENDULUM: Scene = Scene {
    name: "pendulum",
    title: "摆",
    summary: "一根杆，一个铰链。每过一个精确的周期，它都应当回到虚线上。",
    parameters: &[
        Parameter::real("length", "杆长（m）", 1.0, 0.25, 4.0),
        DEGREES,
        DRIFT,
        CHORD,
        HALF_KICKS,
        DIRECT,
    ],
    layers: &[Layer::Impulse, Layer::Exact],
    plot: &["kept"],
    build,
};

pub const DOUBLE: Scene = Scene {
    name: "double",
    title: "双摆",
    summary: "轨迹对初值极其敏感，没有公式可对，但能量仍然应当不变。",
    parameters: &[DEGREES, DRIFT, CHORD, HALF_KICKS, DIRECT],
    layers: &[Layer::Trail],
    plot: &["kept"],
    build,
};

// ANCHOR: exact_period
/// 一端挂起的杆从 `degrees` 度放手，摆一个来回要多少秒。
pub fn exact_period(length: f32, degrees: f32) -> f32 {
    let inertia_per_mass = (length * length + WIDTH * WIDTH) / 12.0 + length * length / 4.0;
    let small_swing = TAU * f64::from(inertia_per_mass / (G * length / 2.0)).sqrt();
    // 椭圆积分可以用算术几何平均来算，几轮就收敛。
    let (mut x, mut y) = (1.0, libm::cos(f64::from(degrees).to_radians() / 2.0));
    for _ in 0..8 {
        (x, y) = ((x + y) / 2.0, (x * y).sqrt());
    }
    (small_swing / x) as f32
}
// ANCHOR_END: exact_period

pub fn pendulum(settings: &Settings) -> Planned {
    let (length, degrees) = (settings.real("length"), settings.real("degrees"));
    let machine = rods(1, length, degrees)?;
    let (period, start) = (exact_period(length, degrees), tip(length, degrees));
    let common = readings(&machine, 1, length);
    let readings = move |machine: &Machine, _| {
        let force = machine.joints[0].reaction().force.length();
        let mut readings = common(machine);
        readings.push(Reading::new("force", "铰链的力", force, "N"));
        readings.push(Reading::new("period", "精确的周期", period, "s"));
        readings
    };
    let mut setup = Setup::new(machine, view(length, degrees), 60.0, readings);
    setup.overlay = Box::new(move |machine, _, canvas| {
        canvas
            .layer(Layer::Exact)
            .line(Vec2::ZERO, start, Color::Gray)
            .dashed();
        let arrow = machine.joints[0].reaction().force * length / 60.0;
        canvas.layer(Layer::Impulse).vector(
            Vec2::ZERO,
            arrow.clamp_length_max(length),
            "F",
            Color::Red,
        );
    });
    Ok(setup)
}

pub fn double(settings: &Settings) -> Planned {
    let degrees = settings.real("degrees");
    let machine = rods(2, 1.0, degrees)?;
    let common = readings(&machine, 2, 1.0);
    Ok(Setup::new(
        machine,
        view(2.0, degrees),
        60.0,
        move |machine, _| common(machine),
    ))
}

fn tip(length: f32, degrees: f32) -> Vec2 {
    length * Vec2::from_angle(degrees.to_radians()).rotate(Vec2::NEG_Y)
}

/// 首尾相接、排成一条直线的杆，第一根挂在原点。
fn rods(count: usize, length: f32, degrees: f32) -> Result<Machine, Box<dyn Error>> {
    let mut machine = Machine::with_gravity();
    for index in 0..count {
        let ends = [index, index + 1].map(|end| tip(end as f32 * length, degrees));
        machine.add_rod(ends, WIDTH, 1.0, Material::default())?;
        machine.join(HINGE, index.checked_sub(1), index, [ends[0]; 2])?;
    }
    Ok(machine)
}

fn view(reach: f32, degrees: f32) -> View {
    let top = tip(reach, degrees).y.max(0.35 * reach);
    View::new(
        -1.15 * reach,
        -1.25 * reach,
        1.15 * reach,
        top + 0.1 * reach,
    )
}

/// 能量从全部垂下、静止不动时算起。
fn readings(
    machine: &Machine,
    count: usize,
    length: f32,
) -> impl Fn(&Machine) -> Vec<Reading> + use<> {
    let lowest = -G * length * (count * count) as f32 / 2.0;
    let initial = machine.energy() - lowest;
    move |machine| {
        let energy = machine.energy() - lowest;
        let gap = (0..count)
            .map(|joint| machine.gap(joint))
            .fold(0.0, f32::max);
        vec![
            Reading::new("energy", "机械能", energy, "J"),
            Reading::new("kept", "与起初相比", 100.0 * energy / initial, "%"),
            Reading::new("gap", "铰链张开", 1000.0 * gap, "mm"),
        ]
    }
}
