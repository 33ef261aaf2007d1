//! `rays`：一盏灯，和在它周围漂着的形状。

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use viewer::{
    BodyState, Built, Canvas, Color, Grip, Layer, Parameter, Reading, Scene, Settings, Simulation,
    View,
};

use super::picture::draw_convex;
use super::props::{self, Prop, SHAPES, random_vector};
use crate::{Hit, Ray, ray_cast};

const X: Parameter = Parameter::real("x", "灯的横坐标（m）", 0.0, -6.0, 6.0);
const Y: Parameter = Parameter::real("y", "灯的纵坐标（m）", 0.0, -3.2, 3.2);

pub const SCENE: Scene = Scene {
    name: "rays",
    title: "灯与影子",
    summary: "每条射线停在它最先碰到的形状上。拖动灯或者形状；把灯放进一个形状里试试。",
    parameters: &[
        Parameter::integer("rays", "射线的条数", 90, 1, 720),
        Parameter::integer("count", "形状的个数", 14, 0, 500),
        Parameter::real("reach", "射线的长度（m）", 8.0, 0.0, 32.0),
        X,
        Y,
        Parameter::SEED,
    ],
    layers: &[Layer::Guides, Layer::Normal],
    plot: &[],
    build,
};

const ROOM: View = View::new(-6.0, -3.2, 6.0, 3.2);

struct Lamp {
    position: Vec2,
    rays: usize,
    reach: f32,
    props: Vec<Prop>,
}

fn build(settings: &Settings) -> Built {
    let mut random = fastrand::Rng::with_seed(settings.integer("seed") as u64);
    let count = settings.integer("count");
    let size = (2.2 / (count as f32).sqrt()).min(0.6);
    let mut props = Vec::new();
    for index in 0..count {
        // 起初排成一条螺线，谁也不压着谁，也不压着灯。
        let radius = ((index as f32 + 2.0) / (count as f32 + 1.0)).sqrt();
        let position = radius * ROOM.max * Vec2::from_angle(2.4 * index as f32);
        let mut prop = Prop::new(index % SHAPES.len(), size, position, TAU * random.f32())?;
        prop.state.velocity = 0.4 * random_vector(&mut random);
        prop.state.omega = random.f32() - 0.5;
        props.push(prop);
    }
    Ok(Box::new(Lamp {
        position: vec2(settings.real("x"), settings.real("y")),
        rays: settings.integer("rays"),
        reach: settings.real("reach"),
        props,
    }))
}

impl Lamp {
    /// 每条射线和它碰到的地方，以及一共做了多少次精确的检测。
    fn shine(&self) -> (Vec<(Ray, Option<Hit>)>, usize) {
        let (tree, mut tests) = (props::tree_over(&self.props), 0);
        let mut beams = Vec::new();
        for index in 0..self.rays {
            let direction = Vec2::from_angle(TAU * index as f32 / self.rays as f32);
            // ANCHOR: shine
            let ray = Ray::new(self.position, self.reach * direction);
            let nearest = tree.ray_cast(ray, |item| {
                tests += 1;
                let prop = &self.props[item as usize];
                ray_cast(&prop.shape, prop.pose(), ray)
            });
            // ANCHOR_END: shine
            beams.push((ray, nearest.map(|(_, hit)| hit)));
        }
        (beams, tests)
    }
}

impl Simulation for Lamp {
    fn step(&mut self, dt: f32) {
        for prop in &mut self.props {
            props::drift(&mut prop.state, ROOM, dt);
        }
    }

    fn bodies(&self) -> Vec<BodyState> {
        props::states(&self.props)
    }

    fn view(&self) -> View {
        ROOM.including(ROOM.min, 0.8).including(ROOM.max, 0.8)
    }

    fn draw(&self, canvas: &mut Canvas) {
        for prop in &self.props {
            draw_convex(canvas, &prop.shape, prop.pose(), Color::Blue);
        }
        canvas.circle(self.position, 0.2, Color::Orange);
        for (ray, hit) in self.shine().0 {
            let end = hit.map_or(ray.at(1.0), |hit| hit.point);
            canvas
                .layer(Layer::Guides)
                .line(ray.origin, end, Color::Orange)
                .thin();
            if let Some(hit) = hit {
                canvas
                    .layer(Layer::Normal)
                    .arrow(end, 0.3 * hit.normal, Color::Purple)
                    .thin();
            }
        }
    }

    fn readings(&self) -> Vec<Reading> {
        let (beams, tests) = self.shine();
        let hits = beams.iter().filter(|(_, hit)| hit.is_some()).count();
        vec![
            Reading::new("hits", "碰到东西的射线", hits as f32, ""),
            Reading::new(
                "tests",
                "每条射线检测的形状",
                tests as f32 / self.rays as f32,
                "",
            ),
        ]
    }

    /// 灯排在所有的形状之后。
    fn pick(&self, point: Vec2) -> Option<Grip> {
        let (index, position) = (self.props.len(), self.position);
        let lamp = (point.distance(position) <= 0.5).then_some(Grip { index, position });
        lamp.or_else(|| props::pick(&self.props, point))
    }

    fn hold(&mut self, index: usize, position: Vec2, velocity: Vec2) {
        let position = position.clamp(ROOM.min, ROOM.max);
        match self.props.get_mut(index) {
            Some(prop) => (prop.state.position, prop.state.velocity) = (position, velocity),
            None => self.position = vec2(X.nearest(position.x), Y.nearest(position.y)),
        }
    }

    fn write_back(&self, settings: &mut Settings) {
        settings.set(X, self.position.x);
        settings.set(Y, self.position.y);
    }
}
