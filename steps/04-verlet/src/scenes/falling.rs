//! 在重力下运动的一个球：抛体，和有阻力的下落。

use glam::{Vec2, vec2};
use viewer::{
    BodyState, Built, Canvas, Color, Grip, Layer, Parameter, Reading, Scene, Settings, Simulation,
    View,
};

use super::motion::{INTEGRATOR, Method, Motion};
use crate::force::{self, EARTH_GRAVITY};
use crate::{Particle, State};

pub const PROJECTILE: Scene = Scene {
    name: "projectile",
    title: "抛体",
    summary: "重力加上一个水平的恒力。红色箭头是合力给的加速度，虚线是精确解。",
    parameters: &[
        Parameter::mass("mass", "质量（kg）", 2.0),
        Parameter::real("vx", "水平初速度（m/s）", 0.0, -20.0, 20.0),
        Parameter::real("vy", "竖直初速度（m/s）", 0.0, -20.0, 20.0),
        Parameter::real("force", "水平的力（N）", 5.0, -50.0, 50.0),
        INTEGRATOR,
    ],
    layers: &[
        Layer::Velocity,
        Layer::Acceleration,
        Layer::Exact,
        Layer::Trail,
    ],
    plot: &["error"],
    build: projectile,
};

pub const DRAG: Scene = Scene {
    name: "drag",
    title: "空气阻力",
    summary: "落得越快，阻力越大；阻力抵消重力之后，速度就不再增加。",
    parameters: &[
        Parameter::real("c", "阻力系数（N·s/m）", 2.0, 0.0, 20.0),
        INTEGRATOR,
    ],
    plot: &["speed", "exact_speed"],
    build: drag,
    ..PROJECTILE
};

const RADIUS: f32 = 0.5;

#[derive(Clone, Copy)]
struct Forces {
    mass: f32,
    push: Vec2,
    drag: f32,
}

impl Forces {
    // ANCHOR: forces
    fn accelerations(self, state: &State) -> Vec<Vec2> {
        let forces = [
            force::weight(self.mass, EARTH_GRAVITY),
            self.push,
            force::drag(state.particles[0].velocity, self.drag),
        ];
        vec![force::acceleration(&forces, self.mass)]
    }
    // ANCHOR_END: forces

    /// 从 `start` 出发 `t` 秒后的精确解。
    fn exact(self, start: Particle, t: f32) -> Particle {
        let (rate, time) = (f64::from(self.drag / self.mass), f64::from(t));
        // 阻力趋于 0 时，这两个系数趋于 t 和 t²/2，也就是抛物线。
        let (first, second) = if rate * time < 1e-6 {
            (time, time * time / 2.0)
        } else {
            let first = -libm::expm1(-rate * time) / rate;
            (first, (time - first) / rate)
        };
        let initial = self.accelerations(&State {
            time: 0.0,
            particles: vec![start],
        })[0];
        Particle {
            position: start.position + start.velocity * t + initial * second as f32,
            velocity: start.velocity + initial * first as f32,
        }
    }
}

struct Falling {
    motion: Motion,
    forces: Forces,
    start: Particle,
    duration: f32,
    /// 装得下前 `framed` 秒的运动；此后镜头跟着球走。
    view: View,
    framed: f32,
}

fn projectile(settings: &Settings) -> Built {
    let forces = Forces {
        mass: settings.real("mass"),
        push: settings.real("force") * Vec2::X,
        drag: 0.0,
    };
    let velocity = vec2(settings.real("vx"), settings.real("vy"));
    let time_above_start = 2.0 * velocity.y.max(0.0) / EARTH_GRAVITY.length();
    let duration = 1.5_f32.max(time_above_start + 0.3);
    launch(settings, forces, velocity, duration, duration)
}

fn drag(settings: &Settings) -> Built {
    let (mass, push, drag) = (1.0, Vec2::ZERO, settings.real("c"));
    // 过了 5m/c 秒，速率与终端速度相差不到 1%。
    let settled = if drag > 0.0 { 5.0 * mass / drag } else { 0.0 };
    let forces = Forces { mass, push, drag };
    launch(settings, forces, Vec2::ZERO, 2.5, settled.max(2.5))
}

fn launch(
    settings: &Settings,
    forces: Forces,
    velocity: Vec2,
    framed: f32,
    duration: f32,
) -> Built {
    let start = Particle {
        position: Vec2::ZERO,
        velocity,
    };
    let motion = Motion::new(Method::chosen(settings), vec![start]);
    let mut falling = Falling {
        motion,
        forces,
        start,
        duration,
        framed,
        view: View::new(-3.0, -3.0, 3.0, 1.0),
    };
    falling.view = falling
        .exact_path(framed)
        .fold(falling.view, |view, point| view.including(point, 1.0));
    Ok(Box::new(falling))
}

impl Falling {
    fn exact_path(&self, duration: f32) -> impl Iterator<Item = Vec2> {
        (0..=60).map(move |i| {
            self.forces
                .exact(self.start, duration * i as f32 / 60.0)
                .position
        })
    }

    fn exact_now(&self) -> Particle {
        self.forces.exact(self.start, self.motion.time())
    }
}

impl Simulation for Falling {
    fn step(&mut self, dt: f32) {
        self.motion
            .step(|state| self.forces.accelerations(state), dt);
    }

    fn bodies(&self) -> Vec<BodyState> {
        self.motion.bodies(&[self.forces.mass])
    }

    fn view(&self) -> View {
        match self.duration > self.framed {
            true => self.view.following(self.motion.first().position, 1.0),
            false => self.view.including(self.motion.first().position, 0.3),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Particle { position, velocity } = self.motion.first();
        canvas.circle(position, RADIUS, Color::Blue);
        canvas.trace(position, Color::Blue);
        canvas
            .layer(Layer::Exact)
            .path(self.exact_path(self.duration), Color::Gray)
            .dashed();
        canvas
            .circle(self.exact_now().position, RADIUS, Color::Ink)
            .dashed();
        canvas
            .layer(Layer::Velocity)
            .vector(position, 0.3 * velocity, "v", Color::Green);
        let acceleration = self.forces.accelerations(&self.motion.state)[0];
        // 有阻力时只沿竖直方向运动，两个箭头会叠在一起，所以错开一点。
        let beside = if self.forces.drag > 0.0 {
            2.0 * RADIUS * Vec2::X
        } else {
            Vec2::ZERO
        };
        canvas.layer(Layer::Acceleration).vector(
            position + beside,
            0.2 * acceleration,
            "a",
            Color::Red,
        );
    }

    fn readings(&self) -> Vec<Reading> {
        let (now, exact) = (self.motion.first(), self.exact_now());
        vec![
            Reading::new("speed", "速率", now.velocity.length(), "m/s"),
            Reading::new("exact_speed", "精确的速率", exact.velocity.length(), "m/s"),
            Reading::new(
                "error",
                "位置误差",
                now.position.distance(exact.position),
                "m",
            ),
        ]
    }

    fn played_out(&self, _time: f32) -> bool {
        self.motion.time() > self.duration
    }

    fn pick(&self, point: Vec2) -> Option<Grip> {
        Grip::on_circles(point, [(self.motion.first().position, RADIUS)])
    }

    fn hold(&mut self, _index: usize, position: Vec2, velocity: Vec2) {
        self.start = Particle { position, velocity };
        self.motion = Motion::new(self.motion.method, vec![self.start]);
    }
}
