//! `--show`：在窗口里播放引擎的结果，旁边用虚线画出精确解。

use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::OnceLock;

use glam::Vec2;
use viewer::{BodyState, Canvas, Color, Layer, Mark, Reading, Scene, Simulation, Step, View};

use crate::film::Film;
use crate::law::{Case, Law, largest};
use crate::scene::{Shape, State};

/// 太短的场景放慢到这么多秒，才看得清。
const SHORTEST_SHOW: f64 = 2.0;

/// [`Scene::build`] 是函数指针，带不了数据，只好放在这里。
static RECORDING: OnceLock<(Case, Film)> = OnceLock::new();

pub fn show(law: &Law, case: Case, film: Film, flags: Vec<OsString>) -> ExitCode {
    let legend = match case.exact {
        Some(_) => "虚线是精确解",
        None => "这个场景不画精确解",
    };
    RECORDING.get_or_init(|| (case, film));
    let scene = Scene {
        name: law.name,
        title: "你的引擎",
        summary: format!("应当：{}。{legend}。", law.claim).leak(),
        parameters: &[],
        layers: &[Layer::Exact, Layer::Velocity],
        plot: &[],
        build: |_| {
            let (case, film) = RECORDING.get().ok_or("没有可以播放的结果")?;
            Ok(Box::new(Playback {
                case,
                film,
                view: view(case, film),
                shown: 0.0,
            }))
        },
    };
    let step = Step {
        package: "cargo judge",
        title: "评测你的引擎",
        scenes: Box::leak(Box::new([scene])),
    };
    viewer::launch_with(Box::leak(Box::new(step)), flags)
}

/// 装得下正确的运动就行；飞走了的物体不去追。
fn view(case: &Case, film: &Film) -> View {
    let times = (0..film.frames.len()).map(|step| step as f64 * film.dt);
    let path = times.filter_map(|time| case.exact.as_ref().map(|exact| exact(time)));
    let states = path.flatten().chain(case.scene.start());
    let pivots = case
        .scene
        .joints
        .iter()
        .map(|joint| joint.ends(&film.frames[0])[0]);
    let places = states.map(|s| s.position).chain(pivots);
    let first = film.frames[0][0].position.as_vec2();
    let point = View {
        min: first,
        max: first,
    };
    places.fold(point, |view, place| view.including(place.as_vec2(), 2.0))
}

struct Playback {
    case: &'static Case,
    film: &'static Film,
    view: View,
    /// 已经播放了多少秒。
    shown: f64,
}

impl Playback {
    /// 正在显示的那一帧是场景里的什么时刻。
    fn time(&self) -> f64 {
        let (seconds, dt) = (self.film.seconds(), self.film.dt);
        let time = self.shown * f64::min(1.0, seconds / SHORTEST_SHOW);
        (time.min(seconds) / dt).round() * dt
    }

    fn exact(&self) -> Vec<State> {
        let exact = self.case.exact.as_ref();
        exact.map_or(Vec::new(), |exact| exact(self.time()))
    }
}

impl Simulation for Playback {
    fn step(&mut self, dt: f32) {
        self.shown += f64::from(dt);
    }

    fn bodies(&self) -> Vec<BodyState> {
        let both = self.case.scene.bodies.iter().zip(self.film.at(self.time()));
        both.map(|(body, state)| BodyState {
            mass: body.mass as f32,
            position: state.position.as_vec2(),
            velocity: state.velocity.as_vec2(),
            angle: state.angle as f32,
            omega: state.spin as f32,
        })
        .collect()
    }

    fn view(&self) -> View {
        self.view
    }

    fn draw(&self, canvas: &mut Canvas) {
        let scene = &self.case.scene;
        for (point, normal) in &scene.walls {
            canvas.wall(point.as_vec2(), normal.as_vec2());
        }
        for (i, (body, state)) in scene
            .bodies
            .iter()
            .zip(self.film.at(self.time()))
            .enumerate()
        {
            let centre = state.position.as_vec2();
            let color = if body.mass > 0.0 {
                Color::of_body(i)
            } else {
                Color::Gray
            };
            outline(canvas.layer(Layer::Bodies), &body.shape, state, color);
            if let Shape::Circle(radius) = body.shape {
                let spoke = radius as f32 * Vec2::from_angle(state.angle as f32);
                canvas.line(centre, centre + spoke, color).thin();
            }
            canvas.label_beside(centre, Vec2::NEG_Y, i.to_string(), Color::Ink);
            canvas.layer(Layer::Velocity).arrow(
                centre,
                0.3 * state.velocity.as_vec2(),
                Color::Green,
            );
        }
        for joint in &scene.joints {
            let [a, b] = joint
                .ends(self.film.at(self.time()))
                .map(|end| end.as_vec2());
            canvas.line(a, b, Color::Ink);
            canvas.circle(a, 0.04, Color::Ink);
        }
        for (body, state) in scene.bodies.iter().zip(self.exact()) {
            outline(canvas.layer(Layer::Exact), &body.shape, &state, Color::Gray).dashed();
            canvas
                .arrow(
                    state.position.as_vec2(),
                    0.3 * state.velocity.as_vec2(),
                    Color::Gray,
                )
                .dashed();
        }
    }

    fn readings(&self) -> Vec<Reading> {
        let mut readings = vec![Reading::new(
            "scene_time",
            "场景里的时刻",
            self.time() as f32,
            "s",
        )];
        if self.case.exact.is_some() {
            let both = self.exact().into_iter().zip(self.film.at(self.time()));
            let error = largest(both.map(|(exact, state)| exact.position.distance(state.position)));
            readings.push(Reading::new("error", "离精确解最远", error as f32, "m"));
        }
        readings
    }

    fn played_out(&self, _time: f32) -> bool {
        self.shown > self.film.seconds().max(SHORTEST_SHOW) + 1.0
    }
}

fn outline<'a>(canvas: &'a mut Canvas, shape: &Shape, state: &State, color: Color) -> &'a mut Mark {
    let (centre, turn) = (
        state.position.as_vec2(),
        Vec2::from_angle(state.angle as f32),
    );
    match shape {
        Shape::Circle(radius) => canvas.circle(centre, *radius as f32, color),
        Shape::Polygon(vertices) => canvas.polygon(
            vertices.iter().map(|v| centre + turn.rotate(v.as_vec2())),
            color,
        ),
    }
}
