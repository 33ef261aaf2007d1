//! 画出每个接触的颜色，量出每个阶段的时间。

use glam::Vec2;
use step01_moving_circle::InvalidValue;
use step07_rotation::Boundary;
use step07_rotation::scenes::lab::{Rig, movable, state};
use step08_polygons::Pose;
use step10_stacking::scenes::switch;
use step11_joints::{Joint, Kind};
use step13_continuous::StepContext;
use step13_continuous::scenes::track::Track;
use viewer::{
    BodyState, Built, Canvas, Color, Grip, Layer, Parameter, Reading, Settings, Simulation, View,
};

use super::crowds::KNOT;
use crate::{Pipeline, Without};

/// 每个阶段在基准测试里的名字和标签。
pub const PHASES: [(&str, &str); 6] = [
    ("broad_ms", "粗检测"),
    ("narrow_ms", "精检测"),
    ("impacts_ms", "撞击"),
    ("solve_ms", "求解"),
    ("clamp_ms", "钳制"),
    ("store_ms", "写回"),
];

/// [`Pipeline::step`]，但每做完一个阶段，就把它在 [`PHASES`] 里的下标告诉 `lap`。
pub fn step_by_phases(
    pipeline: &mut Pipeline,
    world: &mut StepContext,
    dt: f32,
    mut lap: impl FnMut(usize),
) -> Result<(), InvalidValue> {
    // ANCHOR: phases
    pipeline.admit(world, dt)?;
    pipeline.begin(dt);
    while pipeline.next_slice() {
        pipeline.predict(world);
        lap(0);
        pipeline.look(world);
        lap(1);
        pipeline.cut(world);
        pipeline.resolve_impacts();
        lap(2);
        pipeline.solve(world);
        lap(3);
        pipeline.clamp(world);
        lap(4);
        pipeline.report(world);
        lap(5);
    }
    pipeline.finish(world, dt);
    // ANCHOR_END: phases
    Ok(())
}

/// 最近一段里，有几个接触是复用的。
pub fn recycled(pipeline: &Pipeline) -> usize {
    let caches = pipeline.contacts.iter().filter_map(|it| it.cache);
    caches.filter(|cache| cache.is_used).count()
}

/// 前六种颜色；以后的都画成墨色。
const PALETTE: [Color; 6] = [
    Color::Blue,
    Color::Orange,
    Color::Green,
    Color::Red,
    Color::Purple,
    Color::Teal,
];
/// 读数是最近这么多步的平均：一步的时间起伏很大，浏览器的钟又很粗。
const SMOOTHED: f32 = 60.0;
/// 图形再多，光是画就比算还慢了。
const MOST_MARKS: usize = 30_000;

pub const fn with_switches(own: Parameter) -> [Parameter; 4] {
    [
        own,
        switch("keep", "复用接触"),
        switch("colour", "着色"),
        switch("wide", "一次解一捆"),
    ]
}

pub fn switches(settings: &Settings) -> Without {
    let [recycling, colours, lanes] =
        ["keep", "colour", "wide"].map(|name| settings.integer(name) == 1);
    Without {
        recycling,
        colours,
        lanes,
    }
}

pub struct Show {
    track: Track,
    view: View,
    pipeline: Pipeline,
    /// 每个阶段平均的耗时（ms），和平均了几步。
    times: [f32; PHASES.len()],
    steps: f32,
    refusal: Option<String>,
    /// 鼠标或者手指的牵引关节。它每一步之前都要重新抓一次，不然就是松手了。
    hand: Option<Joint>,
    is_held: bool,
}

impl Show {
    pub fn build(settings: &Settings, (track, view): (Track, View)) -> Built {
        let mut pipeline = Pipeline::default();
        pipeline.solver.without = switches(settings);
        Ok(Box::new(Self {
            track,
            view,
            pipeline,
            times: [0.0; PHASES.len()],
            steps: 0.0,
            refusal: None,
            hand: None,
            is_held: false,
        }))
    }

    /// 每个接触画成一条线，连着双方的质心；推不动的一方和滚筒用接触点代替。没分到颜色的圈出来。
    fn draw_colours(&self, canvas: &mut Canvas) {
        let (bodies, contacts) = (&self.track.bodies, &self.pipeline.contacts);
        let mut colours = vec![None; contacts.len()];
        for (colour, index) in self.pipeline.solver.colours() {
            colours[index] = Some(PALETTE.get(colour).copied().unwrap_or(Color::Ink));
        }
        let is_small = |&body: &usize| {
            bodies[body].is_movable() && self.pipeline.broad_phase.entry(body).colliders.len() == 1
        };
        for (contact, colour) in contacts.iter().zip(colours).take(MOST_MARKS) {
            let Some(first) = contact.points().first() else {
                continue;
            };
            let at = contact.hit(first, Vec2::ZERO).impact.collision;
            let b = bodies[at.b].position;
            let mirrored = b - 2.0 * at.normal * (b - at.point).dot(at.normal);
            let a =
                at.a.filter(is_small)
                    .map_or(mirrored, |a| bodies[a].position);
            if let Some(colour) = colour {
                canvas.line(a, b, colour);
            } else if !self.pipeline.solver.without.colours {
                canvas.circle(a.midpoint(b), 4.0 * contact.size, Color::Red);
            }
        }
    }
}

impl Simulation for Show {
    fn step(&mut self, dt: f32) {
        let (track, mut last) = (&mut self.track, viewer::seconds());
        self.steps = (self.steps + 1.0).min(SMOOTHED);
        let (pipeline, mut spent) = (&mut self.pipeline, [0.0; PHASES.len()]);
        let lap = |phase: usize| {
            let now = viewer::seconds();
            spent[phase] += 1e3 * (now - std::mem::replace(&mut last, now)) as f32;
        };
        let is_held = std::mem::take(&mut self.is_held);
        track.joints.extend(self.hand.take().filter(|_| is_held));
        let result = track.lend(|world| step_by_phases(pipeline, world, dt, lap));
        self.hand = track.joints.pop_if(|_| is_held);
        self.refusal = result.err().map(|cause| cause.to_string());
        for (mean, spent) in self.times.iter_mut().zip(spent) {
            *mean += (spent - *mean) / self.steps;
        }
    }

    fn refusal(&self) -> Option<String> {
        self.refusal.clone()
    }

    fn bodies(&self) -> Vec<BodyState> {
        movable(&self.track.bodies).map(state).collect()
    }

    fn view(&self) -> View {
        self.view
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Track {
            bodies,
            colliders,
            boundaries,
            ..
        } = &self.track;
        canvas.layer(Layer::Bodies);
        for Boundary { wall, .. } in boundaries {
            canvas.wall(wall.point, wall.normal);
        }
        // 颜色留给接触，物体都画成灰的；还没有接触时就不必让。
        let color = if self.pipeline.contacts.is_empty() {
            Color::Blue
        } else {
            Color::Gray
        };
        for collider in colliders {
            let frame = Pose::of(&bodies[collider.body]);
            let (pose, radius) = (collider.pose(frame), collider.shape.radius());
            canvas.rigid(frame.position, frame.rotation, |canvas| {
                match collider.shape.points() {
                    [_] => canvas.circle(pose.position, radius, color),
                    corners => canvas.polygon(corners.iter().map(|&p| pose.apply(p)), color),
                }
                .thin()
            });
        }
        if colliders.is_empty() {
            bodies
                .iter()
                .for_each(|body| canvas.circle(body.position, KNOT, Color::Gray).thin());
        }
        self.draw_colours(canvas.layer(Layer::Guides));
    }

    fn readings(&self) -> Vec<Reading> {
        let colours = self.pipeline.solver.colours().map(|(colour, _)| colour + 1);
        let colours = colours.max().unwrap_or(0);
        let constraints = self.pipeline.contacts.len() + self.track.joints.len();
        let reused = recycled(&self.pipeline);
        let [broad, narrow, impacts, solve, clamp, store] = self.times;
        vec![
            Reading::new("total_ms", "一步", self.times.iter().sum(), "ms"),
            Reading::new("broad_ms", "粗检测", broad, "ms"),
            Reading::new("narrow_ms", "精检测", narrow, "ms"),
            Reading::new("solve_ms", "求解", solve, "ms"),
            Reading::new("sweep_ms", "撞击和钳制", impacts + clamp, "ms"),
            Reading::new("store_ms", "写回", store, "ms"),
            Reading::new("constraints", "接触和关节", constraints as f32, ""),
            Reading::new("colours", "接触的颜色", colours as f32, ""),
            Reading::new("reused", "复用的接触", reused as f32, ""),
        ]
    }

    fn adapt(&mut self, settings: &Settings) -> bool {
        // 只拨了开关，就接着演，读者才好比较。
        let changed = self.pipeline.solver.without != switches(settings);
        (self.pipeline.solver.without, self.steps) = (switches(settings), 0.0);
        changed
    }

    fn played_out(&self, time: f32) -> bool {
        time > 120.0
    }

    fn pick(&self, point: Vec2) -> Option<Grip> {
        let bodies = &self.track.bodies;
        let knot = || {
            bodies.iter().position(|body| {
                self.track.colliders.is_empty() && body.position.distance(point) < 0.7
            })
        };
        let index = self.track.body_at(point).or_else(knot)?;
        // 滚筒钉在背景上，不让抓。
        let is_pinned = self
            .track
            .joints
            .iter()
            .any(|joint| (joint.a, joint.b) == (None, index));
        let is_loose = bodies[index].is_movable() && !is_pinned;
        is_loose.then_some(Grip {
            index,
            position: bodies[index].position,
        })
    }

    fn hold(&mut self, index: usize, position: Vec2, _velocity: Vec2) {
        let bodies = &self.track.bodies;
        // 拎得起几百个这样的刚体。
        let (frequency, max_force) = (5.0, 5000.0 * bodies[index].mass);
        let (kind, anchors) = (
            Kind::Target {
                frequency,
                max_force,
            },
            [bodies[index].position; 2],
        );
        let grab = || Joint::new(kind, bodies, (None, index), anchors).ok();
        self.hand = self.hand.filter(|hand| hand.b == index).or_else(grab);
        if let Some(hand) = &mut self.hand {
            (hand.anchor_a, self.is_held) = (position, true);
        }
    }
}
