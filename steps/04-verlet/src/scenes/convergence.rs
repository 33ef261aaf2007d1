//! 全局误差随步长的变化，画在双对数坐标上。

use glam::{Vec2, vec2};
use viewer::{BodyState, Built, Canvas, Color, Layer, Reading, Scene, Settings, Simulation, View};

use super::errors::{END_TIME, exact, global_error, oscillator};
use super::motion::{INTEGRATOR, Method, Motion};

pub const SCENE: Scene = Scene {
    name: "convergence",
    title: "误差与步长",
    summary: "振子走到第 10 秒时的误差。拖动步长，圆圈沿曲线滑动；曲线越陡，阶越高。",
    parameters: &[INTEGRATOR],
    layers: &[Layer::Exact, Layer::Grid],
    plot: &[],
    build,
};

/// 图上最小、最大的步长（s），装得下步长的滑块。
const DT_RANGE: (f64, f64) = (1.0 / 2048.0, 1.0);
const ERROR_DECADES: i32 = 7;

struct Convergence {
    motion: Motion,
    curves: [Vec<Vec2>; 6],
    /// 现在的步长和它的全局误差；步长在图的范围之外时没有。
    probe: Option<(f64, f64)>,
}

fn build(settings: &Settings) -> Built {
    let curve = |method| {
        let steps = (0..).map(|halvings| DT_RANGE.1 / f64::from(1 << halvings));
        steps
            .take_while(|&dt| dt >= DT_RANGE.0)
            .map(|dt| on_chart(dt, global_error(method, dt)))
            .collect()
    };
    let motion = Motion::single(Method::chosen(settings), Vec2::X, Vec2::ZERO);
    Ok(Box::new(Convergence {
        motion,
        curves: Method::ALL.map(curve),
        probe: None,
    }))
}

/// 横轴上步长每加倍走 1 格，纵轴上误差每乘 10 走 0.7 格。
fn on_chart(dt: f64, error: f64) -> Vec2 {
    let decades = libm::log10(error).max(f64::from(-ERROR_DECADES));
    vec2(libm::log2(dt) as f32, 0.7 * decades as f32)
}

impl Simulation for Convergence {
    fn step(&mut self, dt: f32) {
        self.motion.step(oscillator(1.0), dt);
        let dt = f64::from(dt);
        if self.probe.is_none_or(|(probed, _)| probed != dt) {
            let on_scale = (DT_RANGE.0..=DT_RANGE.1).contains(&dt);
            self.probe = on_scale.then(|| (dt, global_error(self.motion.method, dt)));
        }
    }

    fn bodies(&self) -> Vec<BodyState> {
        self.motion.bodies(&[1.0])
    }

    fn is_chart(&self) -> bool {
        true
    }

    fn view(&self) -> View {
        View::new(-12.8, -5.9, 1.0, 3.5)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let method = self.motion.method;
        draw_axes(canvas.layer(Layer::Grid));
        for (other, curve) in Method::ALL.into_iter().zip(&self.curves) {
            let line = canvas
                .layer(Layer::Bodies)
                .path(curve.iter().copied(), other.color());
            if other != method {
                line.dashed();
            }
        }
        if let Some((dt, error)) = self.probe {
            canvas.circle(on_chart(dt, error), 0.15, method.color());
            canvas.label_beside(
                on_chart(dt, error) + vec2(0.0, 0.2),
                Vec2::Y,
                viewer::readout::number(error as f32),
                Color::Ink,
            );
        }
        let corner = on_chart(DT_RANGE.0, 1.0);
        canvas.label_beside(corner, Vec2::X, method.label(), method.color());
        // 图的上方是正在运行的振子本身。
        let on_strip = |x: f32| vec2(-5.5 + 1.5 * x.clamp(-2.5, 2.5), 2.9);
        canvas.circle(
            on_strip(self.motion.first().position.x),
            0.25,
            method.color(),
        );
        let exact_x = exact(self.motion.state.time).x as f32;
        canvas
            .layer(Layer::Exact)
            .circle(on_strip(exact_x), 0.32, Color::Ink)
            .dashed();
    }

    fn readings(&self) -> Vec<Reading> {
        let error = self.probe.map_or(f64::NAN, |(_, error)| error);
        // 误差超过 1，就一位也不准了。
        let digits = -libm::log10(error.clamp(0.0, 1.0)) as f32;
        vec![Reading::new("digits", "准确到小数点后", digits, "位")]
    }

    fn played_out(&self, _time: f32) -> bool {
        self.motion.state.time > END_TIME
    }
}

fn draw_axes(canvas: &mut Canvas) {
    for decade in (-ERROR_DECADES..=1).step_by(2) {
        let error = libm::pow(10.0, decade.into());
        let left = on_chart(DT_RANGE.0, error);
        canvas
            .line(left, on_chart(DT_RANGE.1, error), Color::Gray)
            .thin();
        canvas.label_beside(left, Vec2::NEG_X, format!("1e{decade}"), Color::Gray);
    }
    for steps_a_second in [2, 16, 128, 1024] {
        let tick = on_chart(1.0 / f64::from(steps_a_second), 0.0);
        canvas.line(tick, tick - 0.15 * Vec2::Y, Color::Gray).thin();
        canvas.label_beside(
            tick - 0.15 * Vec2::Y,
            Vec2::NEG_Y,
            format!("1/{steps_a_second} s"),
            Color::Gray,
        );
    }
    canvas.label_beside(
        on_chart(DT_RANGE.0, 200.0),
        Vec2::NEG_X,
        "误差",
        Color::Gray,
    );
}
