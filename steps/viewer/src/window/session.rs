//! 实验台的状态，和读者能对它做的事。这里不画图，也不读时钟。

use glam::Vec2;

use super::film::Film;
use super::hand::Hand;
use crate::{
    Arrow, Canvas, Clock, Color, Failure, Groups, ImpactTable, Layer, Run, Settings, Step, View,
};

/// 读者动过手之后，这么多秒内不自动重播，好让他看到结果。
const GRACE: f64 = 5.0;
/// 场景至少演这么多秒，一眨眼就结束的也看得清读数。
const SHORTEST_SHOW: f64 = 1.5;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    TogglePause,
    /// 暂停，并且只走一步，或者一次迭代。
    Step,
    Replay,
    /// 真实的一秒对应模拟里的多少秒。
    SetSpeed(f64),
    ToggleStopAtImpact,
    ToggleLayer(Layer),
    SelectScene(usize),
    SetParameter {
        index: usize,
        value: f64,
    },
    /// 参数、步长都回到默认值。
    RestoreDefaults,
    SetDt(f64),
    /// 以下三个带的是世界坐标。
    Press(Vec2),
    Drag(Vec2),
    Release(Vec2),
    /// 按下或松开一个方向键，或者它在画面上的按钮。
    Steer {
        arrow: Arrow,
        is_down: bool,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub enum Playback {
    Playing,
    /// 不管真实时间，尽快再走这么多步，然后暂停。
    Seeking(u64),
    Paused,
    AtImpact,
    /// 不能再往下走，只能重来。
    Failed(Failure),
}

pub struct Session {
    pub step: &'static Step,
    pub groups: Groups,
    pub run: Run,
    pub playback: Playback,
    pub speed: f64,
    pub stop_at_impact: bool,
    pub hidden_layers: Vec<Layer>,
    /// 场景拒绝上一组参数的理由。
    pub refusal: Option<Failure>,
    /// 上一帧没来得及走完该走的步数。
    pub is_lagging: bool,
    /// 一步的工作量太大，算起来窗口会没有反应，所以不播放。
    pub is_too_heavy: bool,
    /// 界面上有没有调步长的控件。
    pub can_change_dt: bool,
    /// 正按着的方向键。
    pub held_arrows: Vec<Arrow>,
    pub(super) film: Film,
    clock: Clock,
    hand: Option<Hand>,
    /// 还要等多少秒才允许自动重播。
    grace: f64,
}

impl Session {
    pub fn new(step: &'static Step, run: Run) -> Self {
        Self {
            step,
            groups: &[],
            film: Film::new(&run),
            is_too_heavy: run.is_too_heavy(),
            run,
            playback: Playback::Playing,
            speed: 1.0,
            stop_at_impact: false,
            hidden_layers: Vec::new(),
            refusal: None,
            is_lagging: false,
            can_change_dt: true,
            held_arrows: Vec::new(),
            clock: Clock::default(),
            hand: None,
            grace: SHORTEST_SHOW,
        }
    }

    pub fn is_moving(&self) -> bool {
        matches!(self.playback, Playback::Playing | Playback::Seeking(_)) && !self.is_too_heavy
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::TogglePause if self.is_too_heavy => {}
            Action::TogglePause => match self.playback {
                Playback::Playing | Playback::Seeking(_) => self.halt(Playback::Paused),
                Playback::Paused | Playback::AtImpact => self.playback = Playback::Playing,
                Playback::Failed(_) => self.apply(Action::Replay),
            },
            Action::Step if self.is_too_heavy || matches!(self.playback, Playback::Failed(_)) => {}
            Action::Step => {
                self.halt(Playback::Paused);
                if !self.run.simulation.next_iteration() {
                    self.take_step();
                }
                self.film.cut(&self.run);
            }
            Action::Replay => self.restart(self.run.settings.clone()),
            Action::SetSpeed(speed) => self.speed = speed,
            Action::ToggleStopAtImpact => self.stop_at_impact ^= true,
            Action::ToggleLayer(layer) if self.hidden_layers.contains(&layer) => {
                self.hidden_layers.retain(|hidden| *hidden != layer);
            }
            Action::ToggleLayer(layer) => self.hidden_layers.push(layer),
            Action::SelectScene(index) => {
                self.hidden_layers.clear();
                self.restart(Settings::defaults(&self.step.scenes[index]));
            }
            Action::SetParameter { index, value } => {
                let mut settings = self.run.settings.clone();
                settings.values[index] = value;
                self.change(settings);
            }
            Action::RestoreDefaults => {
                self.run.dt = crate::DEFAULT_DT;
                self.restart(Settings::defaults(self.run.settings.scene));
            }
            Action::SetDt(dt) => {
                self.run.dt = dt;
                self.change(self.run.settings.clone());
            }
            Action::Press(point) => {
                let view = self.view();
                self.hand = Some(Hand::press(&mut *self.run.simulation, point, view));
                self.film.retake(&self.run);
            }
            Action::Drag(point) => {
                if let Some(hand) = &mut self.hand {
                    hand.drag(&mut *self.run.simulation, point);
                    self.film.retake(&self.run);
                }
            }
            Action::Release(point) => {
                if let Some(hand) = self.hand.take() {
                    hand.release(&mut *self.run.simulation, point);
                    self.grace = GRACE;
                    self.film.cut(&self.run);
                }
            }
            Action::Steer { arrow, is_down } => {
                if self.steers_with(arrow) && self.held_arrows.contains(&arrow) != is_down {
                    self.held_arrows.retain(|held| *held != arrow);
                    self.held_arrows.extend(is_down.then_some(arrow));
                    self.grace = GRACE;
                    self.run.simulation.hold_arrows(&self.held_arrows);
                }
            }
        }
        self.run.simulation.write_back(&mut self.run.settings);
    }

    pub fn steers_with(&self, arrow: Arrow) -> bool {
        let steering = self.run.simulation.steering();
        steering.iter().any(|(offered, _)| *offered == arrow)
    }

    /// 真实时间过去了 `frame_time` 秒。每走一步问一次 `out_of_time`；
    /// 来不及走的步就不走了，于是太重的场景只是变慢，窗口不会卡死。
    pub fn advance(&mut self, frame_time: f64, out_of_time: &dyn Fn() -> bool) {
        if let Some(hand) = &mut self.hand {
            hand.wait(frame_time);
        }
        self.is_lagging = false;
        let due = match self.playback {
            _ if self.is_too_heavy => return,
            Playback::Playing => {
                self.grace -= frame_time;
                if self.should_replay() {
                    return self.apply(Action::Replay);
                }
                self.clock.steps_due(frame_time * self.speed, self.run.dt)
            }
            Playback::Seeking(0) => return self.halt(Playback::Paused),
            Playback::Seeking(steps) => steps,
            _ => return,
        };
        for left in (0..due).rev() {
            self.take_step();
            if !self.is_moving() {
                break;
            }
            // 插值只用得着最后两步的画面。
            if left < 2 {
                self.film.shoot(&self.run);
            }
            if left > 0 && out_of_time() {
                self.is_lagging = true;
                self.film.cut(&self.run);
                break;
            }
        }
    }

    /// 现在该显示的画面，不含关掉的图层。
    pub fn picture(&self) -> Canvas {
        let mut picture = self.film.picture(self.blend(), &self.hidden_layers);
        for (at, name) in self.impact_table().into_iter().flat_map(|table| table.tags) {
            picture.label(at, name, Color::Ink);
        }
        picture
    }

    /// 只有停在碰撞的那一步时才有。
    pub fn impact_table(&self) -> Option<ImpactTable> {
        let simulation = &self.run.simulation;
        let is_at_impact = !self.is_moving() && simulation.just_collided();
        is_at_impact.then(|| simulation.impact_table()).flatten()
    }

    /// 拖动时镜头不动：否则镜头追物体，物体追鼠标，会越跑越远。
    pub fn view(&self) -> View {
        match &self.hand {
            Some(hand) => hand.view,
            None => self.film.view(self.blend()),
        }
    }

    fn blend(&self) -> f32 {
        match self.playback {
            Playback::Playing => self.clock.blend(self.run.dt),
            _ => 1.0,
        }
    }

    fn should_replay(&self) -> bool {
        self.hand.is_none()
            && self.held_arrows.is_empty()
            && self.grace <= 0.0
            && self.run.simulation.played_out(self.run.time as f32)
    }

    fn take_step(&mut self) {
        self.hold();
        if let Err(failure) = self.run.step() {
            return self.halt(Playback::Failed(failure));
        }
        let collided = self.run.simulation.just_collided();
        // 这一步把抓着的物体挪开了，画之前放回手里。
        self.hold();
        self.film.record(&self.run, self.speed);
        if self.stop_at_impact && collided && self.hand.is_none() {
            self.halt(Playback::AtImpact);
        } else if let Playback::Seeking(left) = self.playback {
            match left {
                0 | 1 => self.halt(Playback::Paused),
                _ => self.playback = Playback::Seeking(left - 1),
            }
        }
    }

    fn hold(&mut self) {
        if let Some(hand) = &self.hand {
            hand.hold(&mut *self.run.simulation);
        }
    }

    /// 停下来，显示的恰好是当前这一步。
    fn halt(&mut self, reason: Playback) {
        self.playback = reason;
        self.clock = Clock::default();
        self.film.cut(&self.run);
    }

    /// 画面上的结果必须出自控件上的值，所以一般要从头开始。
    fn change(&mut self, settings: Settings) {
        let has_failed = matches!(self.playback, Playback::Failed(_));
        if has_failed || !self.run.simulation.adapt(&settings) {
            return self.restart(settings);
        }
        self.run.settings = settings;
        // 旧步长攒下的零头，可能抵得上新步长的几百步。
        self.clock = Clock::default();
        self.film.cut(&self.run);
    }

    /// 场景不接受 `settings` 的话，原来的运行不受影响。
    fn restart(&mut self, settings: Settings) {
        match Run::new(settings, self.run.dt) {
            Err(refusal) => self.refusal = Some(refusal),
            Ok(run) => {
                self.film = Film::new(&run);
                self.is_too_heavy = run.is_too_heavy();
                self.run = run;
                self.clock = Clock::default();
                self.hand = None;
                self.refusal = None;
                self.grace = SHORTEST_SHOW;
                // 还按着的键，对新的运行照样有效。
                for arrow in std::mem::take(&mut self.held_arrows) {
                    let is_down = true;
                    self.apply(Action::Steer { arrow, is_down });
                }
                // 读者自己按的暂停要留着，他才能从第 0 步起一步一步看。
                if self.playback != Playback::Paused {
                    self.playback = Playback::Playing;
                }
            }
        }
    }
}
