//! 保守推进，一次一次地看：一根翻滚的棒飞向一个箱子。

use std::cell::RefCell;

use glam::{Vec2, vec2};
use step08_polygons::Pose;
use step12_queries::scenes::picture::draw_convex;
use step12_queries::{Convex, Distance, distance};
use viewer::{
    BodyState, Built, Canvas, Color, Layer, Parameter, Reading, Scene, Settings, Simulation, View,
};

use crate::{Gap, Path, time_of_impact};

pub const SCENE: Scene = Scene {
    name: "advance",
    title: "保守推进",
    summary: "棒在 1 s 里飞过整个画面。每次量出缝隙（紫色），就前进一段肯定碰不到的时间。",
    parameters: &[
        Parameter::real("spin", "角速度（rad/s）", 3.0, -12.0, 12.0),
        Parameter::real("offset", "棒的高度（m）", 0.4, -2.0, 2.0),
    ],
    layers: &[Layer::Guides],
    plot: &[],
    build,
};

/// 每一次推进展示这么多秒。
const PAUSE: f32 = 0.5;

/// 棒、箱子，和推进的全部经过。
pub struct Advance {
    rod: Convex,
    block: Convex,
    path: Path,
    /// 每一次量缝隙的时刻和结果。
    pub trials: Vec<(f32, Distance)>,
    pub impact: Option<f32>,
    clock: f32,
}

impl Advance {
    pub fn new(spin: f32, offset: f32) -> Result<Self, step08_polygons::InvalidShape> {
        let (rod, block) = (Convex::rectangle(1.6, 0.2)?, Convex::rectangle(1.0, 1.0)?);
        let (position, velocity) = (vec2(-6.0, offset), vec2(8.0, 0.0));
        let path = Path {
            since: 0.0,
            position,
            angle: 0.0,
            velocity,
            spin,
        };
        let trials = RefCell::new(Vec::new());
        let gap_at = |time| {
            let nearest = distance(&block, Pose::IDENTITY, &rod, path.pose(time));
            trials.borrow_mut().push((time, nearest));
            Gap {
                width: nearest.distance,
                normal: nearest.normal,
            }
        };
        let impact = time_of_impact(
            gap_at,
            velocity,
            spin.abs() * rod.points()[0].length(),
            (0.0, 1.0),
            crate::TOLERANCE,
        );
        Ok(Self {
            rod,
            block,
            path,
            trials: trials.into_inner(),
            impact,
            clock: 0.0,
        })
    }

    fn shown(&self) -> &[(f32, Distance)] {
        &self.trials[..self.trials.len().min(1 + (self.clock / PAUSE) as usize)]
    }

    fn latest(&self) -> (f32, Distance) {
        self.shown()[self.shown().len() - 1]
    }
}

fn build(settings: &Settings) -> Built {
    Ok(Box::new(Advance::new(
        settings.real("spin"),
        settings.real("offset"),
    )?))
}

impl Simulation for Advance {
    fn step(&mut self, dt: f32) {
        self.clock += dt;
    }

    fn next_iteration(&mut self) -> bool {
        self.clock = ((self.shown().len() % self.trials.len()) as f32 + 0.5) * PAUSE;
        true
    }

    fn bodies(&self) -> Vec<BodyState> {
        let Path {
            position,
            angle,
            velocity,
            spin,
            ..
        } = self.path.from(self.latest().0);
        vec![BodyState {
            angle,
            omega: spin,
            ..BodyState::particle(1.0, position, velocity)
        }]
    }

    fn view(&self) -> View {
        View::new(-7.0, -2.0, 2.0, 2.0).including(self.path.position * Vec2::Y, 1.0)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (time, nearest) = self.latest();
        draw_convex(canvas, &self.block, Pose::IDENTITY, Color::Blue);
        canvas.layer(Layer::Guides);
        for &(earlier, _) in self.shown() {
            let pose = self.path.pose(earlier);
            canvas
                .polygon(
                    self.rod.points().iter().map(|&point| pose.apply(point)),
                    Color::Gray,
                )
                .thin();
        }
        draw_convex(canvas, &self.rod, self.path.pose(time), Color::Orange);
        canvas.line(nearest.point_a, nearest.point_b, Color::Purple);
    }

    fn readings(&self) -> Vec<Reading> {
        let (time, nearest) = self.latest();
        vec![
            Reading::new(
                "advances",
                "推进的次数",
                (self.shown().len() - 1) as f32,
                "",
            ),
            Reading::new("time", "推进到的时刻", time, "s"),
            Reading::new("gap", "缝隙", nearest.distance, "m"),
        ]
    }

    fn played_out(&self, time: f32) -> bool {
        time > PAUSE * self.trials.len() as f32 + 2.0
    }
}
