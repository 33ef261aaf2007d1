//! `distance`：两个形状，旁边是它们的闵可夫斯基差和 GJK 的单纯形。

use glam::{Vec2, vec2};
use viewer::{
    BodyState, Built, Canvas, Color, Grip, Layer, Parameter, Reading, Scene, Settings, Simulation,
    View,
};

use super::difference::Difference;
use super::picture::draw_with_core;
use super::props::{self, Prop, SHAPES};
use crate::{Distance, collide, distance};

const X: Parameter = Parameter::real("x", "B 的横坐标（m）", 1.0, -6.0, 6.0);
const Y: Parameter = Parameter::real("y", "B 的纵坐标（m）", 2.2, -9.0, 9.0);
const DEGREES: Parameter = Parameter::real("degrees", "B 的角度（°）", 25.0, -180.0, 180.0);
const ITERATION: Parameter = Parameter::integer("iteration", "看第几次迭代，0 是轮流看", 0, 0, 8);

pub const SCENE: Scene = Scene {
    name: "distance",
    title: "距离与 GJK",
    summary: "拖动 B，拖小圆圈转动它。右边是两个核的差，GJK 在里面一步步靠近原点；按“单步”迭代一次。",
    parameters: &[
        Parameter::choice("shape_a", "A 的形状", 0, SHAPES),
        Parameter::choice("shape_b", "B 的形状", 2, SHAPES),
        X,
        Y,
        DEGREES,
        ITERATION,
    ],
    layers: &[Layer::Guides, Layer::Normal],
    plot: &[],
    build,
};

/// 差画在这里不动，动的是它的原点。
const DIFFERENCE_CENTER: Vec2 = vec2(5.6, 1.6);
/// 把手在 B 里的位置。A 不动。
const HANDLE: Vec2 = vec2(0.6, 0.0);
/// 轮流看的时候，每次迭代停留多少秒。
const DWELL: f32 = 1.2;

struct Pair {
    props: [Prop; 2],
    /// B 的角度（°）。
    degrees: f32,
    /// 读者选中的迭代，从 0 数起。
    chosen: Option<usize>,
    time: f32,
}

fn build(settings: &Settings) -> Built {
    let position = vec2(settings.real("x"), settings.real("y"));
    let degrees = settings.real("degrees");
    Ok(Box::new(Pair {
        props: [
            Prop::new(settings.integer("shape_a"), 1.0, Vec2::ZERO, 0.0)?,
            Prop::new(
                settings.integer("shape_b"),
                1.0,
                position,
                degrees.to_radians(),
            )?,
        ],
        degrees,
        chosen: settings.integer("iteration").checked_sub(1),
        time: 0.0,
    }))
}

impl Pair {
    fn gap(&self) -> Distance {
        let [a, b] = &self.props;
        distance(&a.shape, a.pose(), &b.shape, b.pose())
    }

    /// 差，和现在看的是它的第几次迭代。
    fn difference(&self) -> (Difference, usize) {
        let [a, b] = &self.props;
        let difference = Difference::new(&a.shape, a.pose(), &b.shape, b.pose());
        let count = difference.iterations.len();
        let in_turn = (self.time / DWELL) as usize % count;
        let shown = self.chosen.map_or(in_turn, |chosen| chosen.min(count - 1));
        (difference, shown)
    }

    fn origin(&self) -> Vec2 {
        DIFFERENCE_CENTER - (self.props[1].state.position - self.props[0].state.position)
    }

    fn handle(&self) -> Vec2 {
        self.props[1].pose().apply(HANDLE)
    }
}

impl Simulation for Pair {
    fn step(&mut self, dt: f32) {
        self.time += dt;
    }

    fn next_iteration(&mut self) -> bool {
        let (difference, shown) = self.difference();
        let next = (shown + 1) % difference.iterations.len();
        self.chosen = self.chosen.map(|_| next);
        self.time = (next as f32 + 0.5) * DWELL;
        true
    }

    fn bodies(&self) -> Vec<BodyState> {
        props::states(&self.props)
    }

    fn view(&self) -> View {
        let home = View::new(-1.6, -1.3, 8.3, 4.1).including(self.origin(), 0.6);
        let with = |view: View, prop: &Prop| view.including(prop.state.position, 1.3);
        self.props.iter().fold(home, with)
    }

    fn draw(&self, canvas: &mut Canvas) {
        for (index, (prop, name)) in self.props.iter().zip(["A", "B"]).enumerate() {
            let (color, center) = (Color::of_body(index), prop.state.position);
            draw_with_core(canvas, &prop.shape, prop.pose(), color);
            canvas.label_beside(center, -prop.pose().rotation, name, color);
        }
        canvas.circle(self.handle(), 0.12, Color::Orange);

        let (difference, shown) = self.difference();
        difference.draw(canvas.layer(Layer::Guides), self.origin());
        difference.iterations[shown].draw(canvas, self.origin());
        let note = format!("B − A：第 {} 次迭代", shown + 1);
        canvas.label(DIFFERENCE_CENTER + vec2(0.0, 2.2), note, Color::Ink);

        let gap = self.gap();
        let line = gap.point_b - gap.point_a;
        canvas
            .layer(Layer::Normal)
            .arrow(gap.point_a, line, Color::Purple);
        canvas.dot(gap.point_a, Color::Blue);
        canvas.dot(gap.point_b, Color::Orange);
        let [a, b] = &self.props;
        if let Some(manifold) = collide(&a.shape, a.pose(), &b.shape, b.pose(), 0.0) {
            for point in manifold.points() {
                canvas.dot(point.position, Color::Purple);
            }
        }
    }

    fn readings(&self) -> Vec<Reading> {
        let (difference, shown) = self.difference();
        let (iteration, count) = (difference.iterations[shown], difference.iterations.len());
        vec![
            Reading::new("distance", "表面的距离", self.gap().distance, "m"),
            Reading::new("upper", "核的距离：上界", iteration.nearest.length(), "m"),
            Reading::new("lower", "核的距离：下界", iteration.lower, "m"),
            Reading::new("iterations", "迭代次数", count as f32, ""),
        ]
    }

    /// 0 是 B 的把手，1 是 B。
    fn pick(&self, point: Vec2) -> Option<Grip> {
        let handle = Grip::on_circles(point, [(self.handle(), 0.15)]);
        handle.or_else(|| props::pick(&self.props, point).filter(|grip| grip.index == 1))
    }

    fn hold(&mut self, index: usize, position: Vec2, _velocity: Vec2) {
        let state = &mut self.props[1].state;
        if index == 1 {
            state.position = vec2(X.nearest(position.x), Y.nearest(position.y));
        } else if position != state.position {
            self.degrees = (position - state.position).to_angle().to_degrees().round();
            state.angle = self.degrees.to_radians();
        }
    }

    fn write_back(&self, settings: &mut Settings) {
        settings.set(X, self.props[1].state.position.x);
        settings.set(Y, self.props[1].state.position.y);
        settings.set(DEGREES, self.degrees);
        settings.set(ITERATION, self.chosen.map_or(0.0, |it| it as f32 + 1.0));
    }
}
