//! 最近两步的画面、它们之间的插值，以及轨迹。

use glam::Vec2;

use crate::{Canvas, History, Layer, Mark, Run, Shape, View};

/// 轨迹和曲线每隔这么多秒（真实时间）记一个点，步长再小也不多记。
const SAMPLE_INTERVAL: f64 = 1.0 / 60.0;

struct Frame {
    steps: u64,
    canvas: Canvas,
    view: View,
}

impl Frame {
    fn of(run: &Run) -> Self {
        Self {
            steps: run.steps,
            canvas: run.draw(),
            view: run.simulation.view(),
        }
    }
}

pub struct Film {
    pub history: History,
    /// 如果有，一定是紧挨着 `current` 的前一步。
    previous: Option<Frame>,
    current: Frame,
    /// 上次记入 `history` 时的（步数，时间）。
    recorded: (u64, f64),
}

impl Film {
    pub fn new(run: &Run) -> Self {
        let current = Frame::of(run);
        let mut history = History::default();
        history.record(run, &current.canvas);
        Self {
            history,
            previous: None,
            current,
            recorded: (run.steps, run.time),
        }
    }

    /// 拍下这一步，除非已经拍过。
    pub fn shoot(&mut self, run: &Run) {
        if self.current.steps != run.steps {
            let old = std::mem::replace(&mut self.current, Frame::of(run));
            self.previous = (old.steps + 1 == run.steps).then_some(old);
        }
    }

    /// 步数没变，场景却被读者改动了：重拍。
    pub fn retake(&mut self, run: &Run) {
        self.current = Frame::of(run);
    }

    /// 直接跳到 `run` 现在的样子，不从上一步过渡。
    pub fn cut(&mut self, run: &Run) {
        self.previous = None;
        self.retake(run);
    }

    /// 每步之后调用。
    pub fn record(&mut self, run: &Run, speed: f64) {
        // 留一点余量，免得舍入误差让 dt 恰为 1/60 的运行漏记。
        if run.time - self.recorded.1 < 0.99 * SAMPLE_INTERVAL * speed {
            return;
        }
        self.recorded = (run.steps, run.time);
        if run.settings.scene.layers.contains(&Layer::Trail) {
            self.shoot(run);
            self.history.record(run, &self.current.canvas);
        } else {
            self.history.record(run, &Canvas::default());
        }
    }

    pub fn view(&self, blend: f32) -> View {
        let now = self.current.view;
        self.previous.as_ref().map_or(now, |before| View {
            min: before.view.min.lerp(now.min, blend),
            max: before.view.max.lerp(now.max, blend),
        })
    }

    /// `blend` 为 0 是前一步，为 1 是这一步。轨迹排在最前，也就是画在最底下。
    pub fn picture(&self, blend: f32, hidden: &[Layer]) -> Canvas {
        let mut picture = Canvas::default();
        self.history.draw_trails(&mut picture);
        let trail_count = picture.marks.len();
        picture.marks.extend_from_slice(&self.current.canvas.marks);
        let (trails, marks) = picture.marks.split_at_mut(trail_count);
        if let Some(previous) = self.previous.as_ref().filter(|_| blend < 1.0) {
            let tween = Tween {
                blend,
                longest_move: self.current.view.size().max_element() / 2.0,
            };
            tween.drawing(&previous.canvas.marks, marks);
        }
        self.attach(trails, marks);
        picture.marks.retain(|mark| !hidden.contains(&mark.layer));
        picture
    }

    /// 让每条轨迹恰好止于物体画出来的位置。
    fn attach(&self, trails: &mut [Mark], marks: &[Mark]) {
        let heads = marks.iter().filter_map(|mark| match mark.shape {
            Shape::Trace(head) => Some(head),
            _ => None,
        });
        for (trail, head) in trails.iter_mut().zip(heads) {
            if let Shape::Path(points) = &mut trail.shape {
                if self.recorded.0 == self.current.steps {
                    points.pop();
                }
                points.push(head);
            }
        }
    }
}

struct Tween {
    blend: f32,
    /// 一步跳得比这还远，是被搬过去的，不是飞过去的。
    longest_move: f32,
}

impl Tween {
    /// 逐层比较：图形一一对应的层才插值，别的层照这一步画。
    fn drawing(&self, before: &[Mark], now: &mut [Mark]) {
        let mut layers = Vec::new();
        for mark in now.iter() {
            let follows = mark.layer.follows_bodies() || matches!(mark.shape, Shape::Trace(_));
            if follows && !layers.contains(&mark.layer) {
                layers.push(mark.layer);
            }
        }
        for layer in layers {
            let old = || before.iter().filter(|mark| mark.layer == layer);
            let kind = |mark: &Mark| std::mem::discriminant(&mark.shape);
            let new = now.iter().filter(|mark| mark.layer == layer);
            if old().map(kind).eq(new.map(kind)) {
                let new = now.iter_mut().filter(|mark| mark.layer == layer);
                for (old, new) in old().zip(new) {
                    match (old.carrier, new.carrier) {
                        (Some(from), Some(to)) => self.rigidly(from, to, &mut new.shape),
                        _ => self.shape(&old.shape, &mut new.shape),
                    }
                }
            }
        }
    }

    /// 把图形连同它的刚体，从这一步的位姿往回搬一段。逐点插值会让转得快的形状缩小。
    fn rigidly(&self, before: (Vec2, Vec2), (position, rotation): (Vec2, Vec2), now: &mut Shape) {
        let mut between = position;
        self.point(before.0, &mut between);
        let back = rotation.perp_dot(before.1).atan2(rotation.dot(before.1));
        let turn = Vec2::from_angle((1.0 - self.blend) * back);
        for point in now.points_mut() {
            *point = between + turn.rotate(*point - position);
        }
    }

    fn shape(&self, before: &Shape, now: &mut Shape) {
        use Shape::*;
        match (before, now) {
            (Circle { center: old, .. }, Circle { center: new, .. })
            | (Label { at: old, .. }, Label { at: new, .. })
            | (Wall { point: old, .. }, Wall { point: new, .. })
            | (Dot(old), Dot(new))
            | (Trace(old), Trace(new)) => self.point(*old, new),
            (Line { from: a, to: b }, Line { from, to })
            | (Arrow { from: a, to: b }, Arrow { from, to }) => {
                self.point(*a, from);
                self.point(*b, to);
            }
            (Polygon(old), Polygon(new)) | (Path(old), Path(new)) if old.len() == new.len() => {
                for (old, new) in old.iter().zip(new) {
                    self.point(*old, new);
                }
            }
            _ => {}
        }
    }

    fn point(&self, before: Vec2, now: &mut Vec2) {
        if before.distance_squared(*now) < self.longest_move * self.longest_move {
            *now = before.lerp(*now, self.blend);
        }
    }
}
