//! 一个匀速运动的圆，旁边画着精确解。

use glam::{Vec2, vec2};
use viewer::{
    BodyState, Built, Canvas, Color, Grip, Layer, Parameter, Reading, Scene, Settings, Simulation,
    View,
};

use super::circles;
use crate::Circle;

pub const SCENE: Scene = Scene {
    name: "drift",
    title: "匀速漂移",
    summary: "不受力的圆沿直线匀速运动，虚线是精确解。可以抓起来扔出去。",
    parameters: &[
        Parameter::real("vx", "水平初速度（m/s）", 0.6, -20.0, 20.0),
        Parameter::real("vy", "竖直初速度（m/s）", -0.6, -20.0, 20.0),
    ],
    layers: &[Layer::Velocity, Layer::Trail, Layer::Exact, Layer::Grid],
    plot: &[],
    build,
};

const VIEW: View = View::new(-1.0, -1.0, 6.0, 3.6);

struct Drift {
    circle: Circle,
    start: Vec2,
    /// 从 `start` 出发了多久（s）。
    elapsed: f64,
}

fn build(settings: &Settings) -> Built {
    let start = vec2(0.5, 2.5);
    let velocity = vec2(settings.real("vx"), settings.real("vy"));
    let circle = Circle::new(start, velocity, 0.4, 10.0)?;
    Ok(Box::new(Drift {
        circle,
        start,
        elapsed: 0.0,
    }))
}

impl Simulation for Drift {
    fn step(&mut self, dt: f32) {
        self.circle.advance(dt);
        self.elapsed += f64::from(dt);
    }

    fn bodies(&self) -> Vec<BodyState> {
        circles::states([&self.circle])
    }

    fn view(&self) -> View {
        VIEW
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw_axes(canvas.layer(Layer::Grid));
        let Circle {
            position,
            velocity,
            radius,
            ..
        } = self.circle;
        canvas
            .layer(Layer::Bodies)
            .circle(position, radius, Color::Blue);
        canvas.trace(position, Color::Blue);
        canvas
            .layer(Layer::Velocity)
            .vector(position, velocity, "v", Color::Green);
        let exact = self.start + velocity * self.elapsed as f32;
        canvas
            .layer(Layer::Exact)
            .circle(exact, radius + 0.06, Color::Ink)
            .dashed();
    }

    fn readings(&self) -> Vec<Reading> {
        let position = self.circle.position;
        vec![
            Reading::new("x", "位置 x", position.x, "m"),
            Reading::new("y", "位置 y", position.y, "m"),
        ]
    }

    fn played_out(&self, _time: f32) -> bool {
        VIEW.including(self.circle.position, 0.0) != VIEW
    }

    fn pick(&self, point: Vec2) -> Option<Grip> {
        circles::pick(&[self.circle], point)
    }

    fn hold(&mut self, _index: usize, position: Vec2, velocity: Vec2) {
        (self.circle.position, self.circle.velocity) = (position, velocity);
        (self.start, self.elapsed) = (position, 0.0);
    }
}

fn draw_axes(canvas: &mut Canvas) {
    for (axis, side, metres, name) in [
        (Vec2::X, Vec2::NEG_Y, 5, "x"),
        (Vec2::Y, Vec2::NEG_X, 3, "y"),
    ] {
        canvas.vector(Vec2::ZERO, axis * (metres as f32 + 0.25), name, Color::Gray);
        for metre in 1..=metres {
            let tick = axis * metre as f32;
            canvas.line(tick, tick + 0.08 * side, Color::Gray).thin();
            canvas.label_beside(tick + 0.08 * side, side, format!("{metre} m"), Color::Gray);
        }
    }
}
