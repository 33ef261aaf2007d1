//! 滑动与滚动。

use glam::Vec2;
use step01_moving_circle::InvalidValue;
use step02_collision_check::Wall;
use viewer::{Built, Canvas, Color, Layer, Parameter, Reading, Scene, Settings, View};

use super::discs::{RADIUS, add_disc};
use super::faulty::{FAULT, step_with_normal_mass};
use super::lab::{ARROW_SECONDS, FRICTION, G, GRAVITY, Lab, Moment, Notes, energy};
use crate::{Body, Boundary, Collision, Material, World};

pub const SKID: Scene = Scene {
    name: "skid",
    title: "从滑动到滚动",
    summary: "摩擦让圆盘减速，也让它转起来。起初不转的话，等接触点停住，速度恰好剩下三分之二。",
    parameters: &[
        Parameter::speed(3.0),
        FRICTION,
        Parameter::real("spin", "初始角速度（rad/s）", 0.0, -40.0, 40.0),
        FAULT,
    ],
    layers: &[Layer::Velocity, Layer::Impulse, Layer::Trail],
    plot: &["speed", "rim_speed", "slip"],
    build: skid,
};

pub const SLOPE: Scene = Scene {
    name: "slope",
    title: "滚下斜坡",
    summary: "摩擦够大就纯滚动，不够就连滚带滑。虚线的圆是公式给出的位置，红色虚线是摩擦锥。",
    parameters: &[degrees(30.0), FRICTION],
    layers: &[Layer::Velocity, Layer::Impulse, Layer::Exact],
    plot: &["acceleration", "exact_acceleration"],
    build: |settings| {
        let (mut world, notes) = slope(settings)?;
        // 这一步的引擎只认重叠。深度恰好为零的话，有没有接触就由舍入误差说了算，所以先陷进去一点。
        world.bodies[0].position -= SUNK * world.boundaries[0].wall.normal;
        Ok(Lab::new(settings, (world, notes), World::step))
    },
};

/// 圆盘起初陷进斜坡多深（m）。
const SUNK: f32 = 4e-5;

pub const fn degrees(default: f64) -> Parameter {
    Parameter::real("degrees", "倾角（°）", default, 0.0, 80.0)
}

/// 持续的接触每步只给 m·g·Δt 那么一点冲量，要放大才看得见。
pub const LASTING_IMPULSE_SCALE: f32 = 8.0;

fn skid(settings: &Settings) -> Built {
    let material = Material::new(0.0, settings.real("friction"))?;
    let mut world = disc_on(Wall::FLOOR, material)?;
    let (speed, spin) = (settings.real("speed"), settings.real("spin"));
    (world.bodies[0].velocity.x, world.bodies[0].spin) = (speed, spin);

    // 倒旋够大的圆盘会滚回来。
    let left = if 2.0 * speed < spin * RADIUS {
        -4.0
    } else {
        -1.0
    };
    let view = View::new(left - 0.2, -0.7, left + (2.0 * speed).max(7.0), 2.0);
    // 摩擦让接触点的速度每秒减少 3μg；纯滚动之后再演 3 s。
    let slip = (speed + spin * RADIUS).abs();
    let skidding = match material.friction {
        0.0 => 0.0,
        friction => slip / (3.0 * friction * G),
    };
    let notes = Notes {
        impulse_scale: LASTING_IMPULSE_SCALE,
        overlay: Box::new(|moment, canvas| draw_rim(canvas, &moment.bodies[0])),
        readings: Box::new(skid_readings),
        follows: true,
        ..Notes::new(view, skidding + 3.0)
    };
    let stepper = [World::step, step_with_normal_mass][settings.integer("fault")];
    Ok(Lab::new(settings, (world, notes), stepper))
}

fn disc_on(wall: Wall, material: Material) -> Result<World, InvalidValue> {
    let mut world = World::default();
    world.gravity = GRAVITY;
    world.boundaries.push(Boundary { wall, material });
    add_disc(&mut world, RADIUS * wall.normal, 1.0, material)?;
    Ok(world)
}

/// 最高点和接触点的速度，以及轮缘上一点的轨迹：纯滚动时它是摆线。
fn draw_rim(canvas: &mut Canvas, disc: &Body) {
    for side in [Vec2::Y, Vec2::NEG_Y] {
        let point = disc.position + RADIUS * side;
        canvas.layer(Layer::Velocity).dot(point, Color::Green);
        canvas.arrow(point, disc.velocity_at(point) * ARROW_SECONDS, Color::Green);
    }
    let spoke_tip = disc.position + RADIUS * Vec2::from_angle(disc.angle);
    canvas.trace(spoke_tip, Color::Orange);
}

fn skid_readings(moment: &Moment) -> Vec<Reading> {
    let (speed, rim_speed) = (moment.bodies[0].velocity.x, -moment.bodies[0].spin * RADIUS);
    vec![
        Reading::new("speed", "质心速度 v", speed, "m/s"),
        Reading::new("rim_speed", "轮缘速度 −ωr", rim_speed, "m/s"),
        Reading::new("slip", "接触点的速度", speed - rim_speed, "m/s"),
        energy(moment.bodies),
    ]
}

/// 过原点、朝 +x 下降的斜坡。读取参数 `degrees` 和 `friction`。
#[derive(Debug, Clone, Copy)]
pub struct Slope {
    pub boundary: Boundary,
    /// 沿坡向下的单位向量 (cos φ, −sin φ)，φ 是倾角。
    pub downhill: Vec2,
}

impl Slope {
    pub fn new(settings: &Settings) -> Result<Self, InvalidValue> {
        let downhill = Vec2::from_angle(-settings.real("degrees").to_radians());
        let wall = Wall::new(Vec2::ZERO, downhill.perp())?;
        let material = Material::new(0.0, settings.real("friction"))?;
        let boundary = Boundary { wall, material };
        Ok(Self { boundary, downhill })
    }

    /// 一直打滑时的加速度 g(sin φ − μ·cos φ)。
    pub fn sliding_acceleration(&self) -> f32 {
        G * (-self.downhill.y - self.boundary.material.friction * self.downhill.x)
    }

    /// 把从 `start` 出发的第 0 个刚体与加速度 `exact` 比较；`ghost` 在给定的位置画它的虚影。
    pub fn notes(
        self,
        start: Vec2,
        exact: f32,
        ghost: impl Fn(&mut Canvas, Vec2) + 'static,
    ) -> Notes {
        let end = 7.0 * self.downhill;
        let view = View::new(-1.2, end.y.min(-1.0) - 0.2, end.x.max(2.5) + 0.5, 1.8);
        Notes {
            impulse_scale: LASTING_IMPULSE_SCALE,
            overlay: Box::new(move |moment, canvas| {
                let distance = 0.5 * exact * moment.time * moment.time;
                ghost(canvas.layer(Layer::Exact), start + distance * self.downhill);
            }),
            readings: Box::new(move |moment| {
                let measured = moment.acceleration.dot(self.downhill);
                let distance = (moment.bodies[0].position - start).dot(self.downhill);
                vec![
                    Reading::new("acceleration", "加速度", measured, "m/s²"),
                    Reading::new("exact_acceleration", "公式给出的加速度", exact, "m/s²"),
                    Reading::new("distance", "下滑的距离", distance, "m"),
                ]
            }),
            ..Notes::new(view, 10.0)
        }
    }
}

/// 场景 `slope` 的布置和注解，不含推进它的办法。
pub fn slope(settings: &Settings) -> Result<(World, Notes), InvalidValue> {
    let slope = Slope::new(settings)?;
    let world = disc_on(slope.boundary.wall, slope.boundary.material)?;
    let rolling = 2.0 / 3.0 * GRAVITY.dot(slope.downhill);
    // 摩擦不够用时，打滑的那个加速度恰好是较大的一个。
    let exact = rolling.max(slope.sliding_acceleration());
    let ghost = |canvas: &mut Canvas, at| canvas.circle(at, RADIUS, Color::Gray).dashed();
    let mut notes = slope.notes(world.bodies[0].position, exact, ghost);
    let draw_ghost = notes.overlay;
    notes.overlay = Box::new(move |moment, canvas| {
        draw_ghost(moment, canvas);
        if let Some(impact) = moment.impacts.first() {
            draw_friction_cone(canvas, &impact.collision);
        }
    });
    Ok((world, notes))
}

/// 冲量只能落在这两条线之间。
fn draw_friction_cone(canvas: &mut Canvas, collision: &Collision) {
    canvas.layer(Layer::Impulse);
    for friction in [collision.material.friction, -collision.material.friction] {
        let edge = (collision.normal + friction * collision.tangent()).normalize();
        let end = collision.point + 1.5 * edge;
        canvas.line(collision.point, end, Color::Red).dashed();
    }
}
