//! 一颗快得会漏检的子弹。

use glam::{Vec2, vec2};
use step01_moving_circle::Circle;
use step01_moving_circle::scenes::circles;
use viewer::{
    BodyState, Built, Canvas, Color, Layer, Parameter, Reading, Scene, Settings, Simulation, View,
};

use crate::{circles_overlap, time_of_impact};

pub const SCENE: Scene = Scene {
    name: "tunnel",
    title: "隧穿",
    summary: "虚线圆是子弹每一步所在的位置。重叠检测漏掉的碰撞，扫掠检测（红圈）找得到。",
    parameters: &[Parameter::real("speed", "速率（m/s）", 100.0, 0.0, 200.0)],
    layers: &[Layer::Trail, Layer::Guides],
    plot: &[],
    build,
};

const VIEW: View = View::new(-0.25, -0.45, 1.95, 0.45);
const MOST_FOOTPRINTS: usize = 400;

struct Tunnel {
    bullet: Circle,
    target: Circle,
    time: f32,
    footprints: Vec<Vec2>,
    overlapping_steps: u32,
    /// 扫掠检测找到的第一次碰撞：时刻和子弹的位置。
    swept_hit: Option<(f32, Vec2)>,
    just_hit: bool,
}

fn build(settings: &Settings) -> Built {
    Ok(Box::new(Tunnel {
        bullet: Circle::new(Vec2::ZERO, settings.real("speed") * Vec2::X, 0.05, 1.0)?,
        target: Circle::new(vec2(1.0, 0.0), Vec2::ZERO, 0.05, 1.0)?,
        time: 0.0,
        footprints: vec![Vec2::ZERO],
        overlapping_steps: 0,
        swept_hit: None,
        just_hit: false,
    }))
}

impl Simulation for Tunnel {
    fn step(&mut self, dt: f32) {
        let (a, b) = (&mut self.bullet, &mut self.target);
        // ANCHOR: sweep
        // 移动之前先问：这一步之内会不会碰到？
        let (offset, relative_velocity) = (b.position - a.position, b.velocity - a.velocity);
        let hit =
            time_of_impact(offset, relative_velocity, a.radius + b.radius).filter(|&t| t <= dt);
        // ANCHOR_END: sweep
        self.just_hit = hit.is_some() && self.swept_hit.is_none();
        self.swept_hit = self
            .swept_hit
            .or(hit.map(|t| (self.time + t, a.position + a.velocity * t)));

        a.advance(dt);
        b.advance(dt);
        self.time += dt;
        self.overlapping_steps +=
            u32::from(circles_overlap(a.position, a.radius, b.position, b.radius));
        if self.footprints.len() < MOST_FOOTPRINTS && a.position.x < 2.0 * VIEW.max.x {
            self.footprints.push(a.position);
        }
    }

    fn bodies(&self) -> Vec<BodyState> {
        circles::states([&self.bullet, &self.target])
    }

    fn view(&self) -> View {
        VIEW
    }

    fn draw(&self, canvas: &mut Canvas) {
        let radius = self.bullet.radius;
        canvas.circle(self.bullet.position, radius, Color::Blue);
        canvas.circle(self.target.position, self.target.radius, Color::Orange);
        canvas.label_beside(
            self.target.position + 0.07 * Vec2::Y,
            Vec2::Y,
            "靶子",
            Color::Orange,
        );
        for &footprint in &self.footprints {
            canvas
                .layer(Layer::Trail)
                .circle(footprint, radius, Color::Blue)
                .dashed();
        }
        if let Some((_, position)) = self.swept_hit {
            canvas
                .layer(Layer::Guides)
                .circle(position, radius, Color::Red)
                .thin();
            canvas.label_beside(
                position - 0.07 * Vec2::Y,
                Vec2::NEG_Y,
                "本该在这里撞上",
                Color::Red,
            );
        }
    }

    fn readings(&self) -> Vec<Reading> {
        let overlaps = Reading::new(
            "overlaps",
            "重叠检测命中的步数",
            self.overlapping_steps as f32,
            "",
        );
        let impact = self.swept_hit.map_or(f32::NAN, |(t, _)| 1000.0 * t);
        vec![
            overlaps,
            Reading::new("impact_ms", "扫掠检测的碰撞时刻", impact, "ms"),
        ]
    }

    fn played_out(&self, time: f32) -> bool {
        time > 4.0 && self.bullet.position.x > VIEW.max.x
    }

    fn just_collided(&self) -> bool {
        self.just_hit
    }
}
