//! 只做检测、不做响应：亲手摆两个形状。

use glam::{Vec2, vec2};
use step07_rotation::Material;
use step07_rotation::scenes::lab::{Rig, state};
use viewer::{
    BodyState, Built, Canvas, Color, Grip, Layer, Parameter, Pointer, Reading, Scene, Settings,
    Shape as Drawn, Simulation, View,
};

use super::candidates::{Axis, Placed};
use super::projections::{draw_clipping, draw_projections};
use super::stage::{Stage, inscribed};
use crate::{Manifold, Shape, collide};

const SHAPES: &[(&str, &str)] = &[
    ("box", "矩形"),
    ("triangle", "三角形"),
    ("pentagon", "五边形"),
    ("circle", "圆"),
];

const X: Parameter = Parameter::real("x", "B 的横坐标（m）", 1.1, -3.5, 3.5);
const Y: Parameter = Parameter::real("y", "B 的纵坐标（m）", 1.4, -2.5, 2.5);
const DEGREES: Parameter = Parameter::real("degrees", "B 的角度（°）", -10.0, -180.0, 180.0);
const AXIS: Parameter = Parameter::integer("axis", "看第几条轴，0 是最好的", 0, 0, 10);

pub const SCENE: Scene = Scene {
    name: "axes",
    title: "分离轴与裁剪",
    summary: "拖动 B，拖小圆圈转动它。边上的数是沿那条轴的间隔；点一个数看它的投影，点空白处看最好的轴。",
    parameters: &[
        Parameter::choice("shape_a", "A 的形状", 0, SHAPES),
        Parameter::choice("shape_b", "B 的形状", 2, SHAPES),
        X,
        Y,
        DEGREES,
        AXIS,
    ],
    // 辅助线是分离轴和投影，法线是裁剪和流形。
    layers: &[Layer::Guides, Layer::Normal],
    plot: &[],
    build,
};

/// B 的把手离质心多远（m）。A 不动，没有把手。
const HANDLE_ARM: f32 = 0.7;
/// 把手和边上的数在多大的范围内点得中（m），够手指用。
const REACH: f32 = 0.3;
/// 镜头至少装下这么大的地方。
const HOME: View = View::new(-3.1, -1.9, 3.3, 3.3);

struct Axes {
    stage: Stage,
    /// B 的角度（°）。
    degrees: f32,
    /// 读者选中的轴；`None` 表示跟着最好的那条。
    chosen: Option<usize>,
}

fn build(settings: &Settings) -> Built {
    let mut stage = Stage::default();
    let position_b = vec2(settings.real("x"), settings.real("y"));
    for (name, position) in [("shape_a", Vec2::ZERO), ("shape_b", position_b)] {
        let shape = match settings.integer(name) {
            0 => Shape::rectangle(2.8, 1.6)?,
            1 => inscribed(3, Vec2::splat(1.4))?,
            2 => inscribed(5, Vec2::splat(1.2))?,
            _ => Shape::circle(1.0)?,
        };
        stage.add(shape, 1.0, position, Material::default())?;
    }
    let degrees = settings.real("degrees");
    stage.bodies[1].angle = degrees.to_radians();
    let chosen = settings.integer("axis").checked_sub(1);
    Ok(Box::new(Axes {
        stage,
        degrees,
        chosen,
    }))
}

impl Axes {
    fn placed(&self) -> [Placed<'_>; 2] {
        [0, 1].map(|index| {
            let collider = &self.stage.colliders[index];
            let pose = collider.pose(&self.stage.bodies);
            Placed {
                shape: &collider.shape,
                pose,
                handle: pose.apply(vec2(index as f32 * HANDLE_ARM, 0.0)),
            }
        })
    }

    fn manifold(&self) -> Option<Manifold> {
        let [a, b] = self.placed();
        collide(a.shape, a.pose, b.shape, b.pose, 0.0)
    }

    fn axis_at(&self, point: Vec2) -> Option<usize> {
        let axes = Axis::all(self.placed());
        axes.iter()
            .position(|axis| axis.label_position().distance(point) <= REACH)
    }
}

impl Simulation for Axes {
    fn step(&mut self, _dt: f32) {}

    fn bodies(&self) -> Vec<BodyState> {
        self.stage.bodies.iter().map(state).collect()
    }

    /// 形状摆到哪里、看的是哪条轴，画出来的东西都装得下。
    fn view(&self) -> View {
        let mut canvas = Canvas::default();
        self.draw(&mut canvas);
        canvas
            .marks
            .iter()
            .fold(HOME, |view, mark| match &mark.shape {
                Drawn::Polygon(corners) => corners.iter().fold(view, |v, &p| v.including(p, 0.1)),
                &Drawn::Circle { center, radius } => view.including(center, radius + 0.1),
                &Drawn::Arrow { from, to } => view.including(from, 0.1).including(to, 0.1),
                &Drawn::Label { at, side, .. } => view.including(at + 0.4 * side, 0.4),
                _ => view,
            })
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.stage.draw(canvas);
        let [a, b] = self.placed();
        canvas.label(a.pose.position, "A", Color::Blue);
        canvas.label_beside(b.pose.position, -b.pose.rotation, "B", Color::Orange);
        canvas.line(b.pose.position, b.handle, Color::Orange).thin();
        canvas.circle(b.handle, 0.12, Color::Orange);
        let guides = canvas.layer(Layer::Guides);
        draw_projections(guides, self.placed(), self.chosen, HOME.center());
        if let Some(manifold) = self.manifold() {
            draw_clipping(canvas.layer(Layer::Normal), self.placed(), &manifold);
        }
    }

    fn readings(&self) -> Vec<Reading> {
        let axes = Axis::all(self.placed());
        let manifold = self.manifold();
        let points = manifold.map_or(0, |manifold| manifold.points().len());
        vec![
            Reading::new(
                "separation",
                "最大的间隔",
                axes[Axis::best(&axes)].separation,
                "m",
            ),
            Reading::new(
                "depth",
                "穿透深度",
                manifold.map_or(0.0, |m| m.depth()),
                "m",
            ),
            Reading::new("points", "接触点", points as f32, ""),
        ]
    }

    /// 0 是 B 的把手，1 是 B。数也可能压在 B 上，这时既要能点，又要能拖：第 i 条轴的数是 2 + i。
    fn pick(&self, point: Vec2) -> Option<Grip> {
        Grip::on_circles(point, [(self.placed()[1].handle, REACH - 0.1)]).or_else(|| {
            (self.stage.body_at(point)? == 1).then(|| Grip {
                index: self.axis_at(point).map_or(1, |axis| 2 + axis),
                position: self.stage.bodies[1].position,
            })
        })
    }

    fn hold(&mut self, index: usize, position: Vec2, _velocity: Vec2) {
        self.chosen = index.checked_sub(2).or(self.chosen);
        let body = &mut self.stage.bodies[1];
        if index > 0 {
            body.position = vec2(X.nearest(position.x), Y.nearest(position.y));
        } else if position != body.position {
            self.degrees = (position - body.position).to_angle().to_degrees().round();
            body.angle = self.degrees.to_radians();
        }
    }

    fn write_back(&self, settings: &mut Settings) {
        settings.set(X, self.stage.bodies[1].position.x);
        settings.set(Y, self.stage.bodies[1].position.y);
        settings.set(DEGREES, self.degrees);
        settings.set(AXIS, self.chosen.map_or(0.0, |axis| axis as f32 + 1.0));
    }

    fn pointer(&mut self, event: Pointer) {
        if let Pointer::Pressed(point) = event {
            self.chosen = self.axis_at(point);
        }
    }
}
