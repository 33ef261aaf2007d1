//! `sweep`：把一个形状朝着鼠标推过去，直到它碰到东西。

use glam::{Vec2, vec2};
use step08_polygons::Pose;
use viewer::{
    BodyState, Built, Canvas, Color, Grip, Layer, Parameter, Pointer, Reading, Scene, Settings,
    Simulation, View,
};

use super::picture::draw_convex;
use super::props::{self, Prop, SHAPES};
use crate::{Hit, shape_cast};

const X: Parameter = Parameter::real("x", "终点的横坐标（m）", 9.0, -36.0, 36.0);
const Y: Parameter = Parameter::real("y", "终点的纵坐标（m）", 1.0, -8.0, 8.0);

pub const SCENE: Scene = Scene {
    name: "sweep",
    title: "形状投射",
    summary: "橙色的形状沿箭头平移，停在第一次碰到的地方。拖动箭头的尖，或者点任何地方来瞄准。",
    parameters: &[
        Parameter::choice("shape", "投射的形状", 4, SHAPES),
        Parameter::real("size", "它的大小（m）", 0.6, 0.05, 2.4),
        Parameter::real("degrees", "它的角度（°）", 60.0, -180.0, 180.0),
        X,
        Y,
    ],
    layers: &[Layer::Guides, Layer::Normal],
    plot: &[],
    build,
};

struct Sweep {
    /// 障碍物，最后是投射的形状。
    props: Vec<Prop>,
    target: Vec2,
}

fn build(settings: &Settings) -> Built {
    let angle = settings.real("degrees").to_radians();
    Ok(Box::new(Sweep {
        props: vec![
            Prop::new(0, 1.0, vec2(4.0, -1.5), 0.0)?,
            Prop::new(3, 1.0, vec2(5.5, 1.6), 0.0)?,
            Prop::new(1, 0.8, vec2(2.6, 2.2), 0.3)?,
            Prop::new(5, 1.4, vec2(8.0, -0.8), 1.3)?,
            Prop::new(
                settings.integer("shape"),
                settings.real("size"),
                Vec2::ZERO,
                angle,
            )?,
        ],
        target: vec2(settings.real("x"), settings.real("y")),
    }))
}

impl Sweep {
    fn parts(&self) -> (&[Prop], &Prop) {
        let last = self.props.len() - 1;
        (&self.props[..last], &self.props[last])
    }

    fn translation(&self) -> Vec2 {
        self.target - self.parts().1.state.position
    }

    fn first_hit(&self) -> Option<Hit> {
        let ((obstacles, mover), translation) = (self.parts(), self.translation());
        let (shape, pose) = (&mover.shape, mover.pose());
        let nearest = props::tree_over(obstacles).sweep(shape.bounds(pose), translation, |item| {
            let obstacle = &obstacles[item as usize];
            shape_cast(&obstacle.shape, obstacle.pose(), shape, pose, translation)
        });
        nearest.map(|(_, hit)| hit)
    }
}

impl Simulation for Sweep {
    fn step(&mut self, _dt: f32) {}

    fn bodies(&self) -> Vec<BodyState> {
        props::states(&self.props)
    }

    fn view(&self) -> View {
        let home = View::new(-1.2, -2.8, 10.0, 3.4).including(self.target, 0.8);
        let boxes = self.props.iter().map(|prop| prop.shape.bounds(prop.pose()));
        boxes.fold(home, |view, b| {
            view.including(b.min, 0.1).including(b.max, 0.1)
        })
    }

    fn draw(&self, canvas: &mut Canvas) {
        let ((obstacles, mover), hit) = (self.parts(), self.first_hit());
        for obstacle in obstacles {
            draw_convex(canvas, &obstacle.shape, obstacle.pose(), Color::Blue);
        }
        let (shape, start, translation) = (&mover.shape, mover.pose(), self.translation());
        let travel = hit.map_or(1.0, |hit| hit.fraction) * translation;
        let stopped = Pose {
            position: start.position + travel,
            ..start
        };
        draw_convex(canvas, shape, start, Color::Orange);
        draw_convex(canvas, shape, stopped, Color::Orange).thin();
        canvas.arrow(start.position, translation, Color::Green);
        canvas.circle(self.target, 0.15, Color::Green);

        // 扫过的区域的两条边，从左右两侧的支撑点出发。
        let left = translation.perp().normalize_or_zero();
        for side in [left, -left] {
            let from = start.apply(shape.support(start.turn_back(side))) + shape.radius() * side;
            canvas
                .layer(Layer::Guides)
                .line(from, from + travel, Color::Orange)
                .dashed();
        }
        if let Some(hit) = hit {
            canvas.layer(Layer::Normal).dot(hit.point, Color::Purple);
            canvas.vector(hit.point, 0.8 * hit.normal, "n", Color::Purple);
        }
    }

    fn readings(&self) -> Vec<Reading> {
        let fraction = self.first_hit().map_or(1.0, |hit| hit.fraction);
        vec![
            Reading::new("percent", "走完了全程的", 100.0 * fraction, "%"),
            Reading::new(
                "travel",
                "走过的距离",
                fraction * self.translation().length(),
                "m",
            ),
        ]
    }

    fn pick(&self, point: Vec2) -> Option<Grip> {
        Grip::on_circles(point, [(self.target, 0.4)])
    }

    fn hold(&mut self, _index: usize, position: Vec2, _velocity: Vec2) {
        self.target = vec2(X.nearest(position.x), Y.nearest(position.y));
    }

    fn write_back(&self, settings: &mut Settings) {
        settings.set(X, self.target.x);
        settings.set(Y, self.target.y);
    }

    fn takes_strokes(&self) -> bool {
        true
    }

    fn pointer(&mut self, event: Pointer) {
        if let Pointer::Pressed(point) | Pointer::Dragged(point) = event {
            self.hold(0, point, Vec2::ZERO);
        }
    }
}
