//! 演示怎样执行网页的命令。这里不画图，也不读时钟。

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use macroquad::math::Rect;
use macroquad::miniquad::KeyCode;

use super::controls::Control;
use crate::cli::{self, Command, Output};
use crate::window::camera::Camera;
use crate::window::palette::Palette;
use crate::window::{Action, Session, panel, toolbar};
use crate::{Failure, Layer, Run, Step, Theme};

/// 手指比鼠标粗：离物体不到这么多像素也算按中。
const FINGERTIP: f32 = 12.0;

/// 命令和报告都是一行一条，坐标是画布上的 CSS 像素。
///
/// | 命令 | 作用 |
/// | --- | --- |
/// | `stage 宽 高`、`background 红 绿 蓝` | 舞台的大小和底色 |
/// | `button 序号`、`control 序号 刻度` | 读者动了报告里的第几个按钮或控件 |
/// | `hover x y`、`press x y`、`drag x y`、`release x y` | 指针 |
/// | `touch x y` | 附近有物体，或者场景要人在空白处画线，才按下 |
/// | `fingers x y x y…` | 此刻按着的其余手指，可以一根也没有 |
/// | `steer 序号 是否按着` | 报告里的第几个方向键，1 是按下，0 是松开 |
/// | `space`、`right` | 空格键和 →，作用与窗口里的相同 |
/// | `elapse 秒` | 真实时间过去了这么久 |
///
/// 报告各行的字段用制表符隔开，见 [`Demo::report`]。
pub struct Demo {
    pub session: Session,
    pub(super) palette: Palette,
    stage: Rect,
    pub(super) controls: Vec<Control>,
    /// 书里给的描述，“还原”就是照着它重新打开。
    description: String,
    /// 不是每个场景都有碰撞可停。
    offers_stop_at_impact: bool,
    pub(super) pointer: Vec2,
    pub(super) is_pressed: bool,
    /// 从真正按下的地方，到被抓住的物体。
    reach: Vec2,
}

impl Demo {
    /// `description` 有三行：命令行参数、控件、打开的图层。后两行用逗号隔开。
    pub fn open(step: &'static Step, description: &str) -> Result<Self, Failure> {
        let [args, controls, layers] = description.split('\n').collect::<Vec<_>>()[..] else {
            return Err(unintelligible(description));
        };
        let Command::Simulate {
            settings,
            dt,
            output: Output::Window(options),
        } = cli::parse(step, args.split_whitespace().map(Into::into))?
        else {
            return Err(unintelligible(args));
        };
        let scene = settings.scene;
        let mut session = Session::new(step, Run::new(settings, dt)?);
        session.stop_at_impact = options.stop_at_impact;
        session.can_change_dt = controls.split(',').any(|name| name == "dt");
        session.hidden_layers = panel::layers(scene);
        let is_shown = |layer: &Layer| layers.split(',').any(|name| name == layer.name());
        session.hidden_layers.retain(|layer| !is_shown(layer));
        Ok(Self {
            controls: controls
                .split_terminator(',')
                .map(|name| Control::new(name, &session.run))
                .collect::<Result<_, _>>()?,
            session,
            palette: Palette::new(Theme::Light),
            stage: Rect::new(0.0, 0.0, 1.0, 1.0),
            description: description.into(),
            offers_stop_at_impact: options.stop_at_impact || scene.layers.contains(&Layer::Impulse),
            pointer: Vec2::NEG_ONE,
            is_pressed: false,
            reach: Vec2::ZERO,
        })
    }

    /// `out_of_time` 的含义同 [`Session::advance`]。
    pub fn obey(&mut self, command: &str, out_of_time: &dyn Fn() -> bool) -> Result<(), Failure> {
        let refusal = || unintelligible(command);
        let mut words = command.split(' ');
        let verb = words.next().unwrap_or_default();
        let numbers: Option<Vec<f32>> = words.map(|word| word.parse().ok()).collect();
        match (verb, &numbers.ok_or_else(refusal)?[..]) {
            ("stage", &[width, height]) => self.stage = Rect::new(0.0, 0.0, width, height),
            ("background", &[r, g, b]) => self.palette = Palette::on([r, g, b].map(|c| c as u8)),
            ("elapse", &[seconds]) => self.session.advance(seconds.into(), out_of_time),
            ("button", &[index]) => match self.buttons().get(index as usize) {
                Some(&(_, _, Some(action))) => self.session.apply(action),
                Some(_) => self.restore()?,
                None => return Err(refusal()),
            },
            ("space", []) => self.type_key(KeyCode::Space),
            ("right", []) => self.type_key(KeyCode::Right),
            ("steer", &[index, state]) => {
                let steering = self.session.run.simulation.steering();
                let &(arrow, _) = steering.get(index as usize).ok_or_else(refusal)?;
                let is_down = state != 0.0;
                self.session.apply(Action::Steer { arrow, is_down });
            }
            ("control", &[index, stop]) => {
                let control = self.controls.get(index as usize).ok_or_else(refusal)?;
                let action = control.set(stop as usize).ok_or_else(refusal)?;
                self.session.apply(action);
            }
            ("fingers", numbers) => {
                let (camera, pairs) = (self.camera(), numbers.chunks_exact(2));
                let points = Vec::from_iter(pairs.map(|at| camera.world(Vec2::from_slice(at))));
                self.session.run.simulation.other_fingers(&points);
            }
            (_, &[x, y]) => {
                self.pointer = vec2(x, y);
                match verb {
                    "hover" => {}
                    "press" => self.press(Vec2::ZERO),
                    "touch" => self.touch(),
                    "drag" => self.session.apply(Action::Drag(self.held_point())),
                    "release" => {
                        self.is_pressed = false;
                        self.session.apply(Action::Release(self.held_point()));
                    }
                    _ => return Err(refusal()),
                }
            }
            _ => return Err(refusal()),
        }
        Ok(())
    }

    pub(super) fn camera(&self) -> Camera {
        Camera::fit(self.session.view(), self.stage)
    }

    /// （文字，是否亮着，按下之后做的事）。最后一个是“还原”，它不是 [`Action`]。
    pub(super) fn buttons(&self) -> Vec<(String, bool, Option<Action>)> {
        toolbar::buttons(&self.session)
            .into_iter()
            .filter(|(.., action)| {
                self.offers_stop_at_impact || *action != Action::ToggleStopAtImpact
            })
            .map(|(label, is_on, action)| (label, is_on, Some(action)))
            .chain([("还原".into(), false, None)])
            .collect()
    }

    /// 只留下网页告诉我们的事，于是不会漏掉哪样状态。
    fn restore(&mut self) -> Result<(), Failure> {
        *self = Self {
            stage: self.stage,
            palette: self.palette,
            ..Self::open(self.session.step, &self.description)?
        };
        Ok(())
    }

    fn type_key(&mut self, key: KeyCode) {
        if let Some(action) = toolbar::action_for(key, &self.session) {
            self.session.apply(action);
        }
    }

    fn touch(&mut self) {
        let ring = |radius| (0..8).map(move |i| radius * Vec2::from_angle(i as f32 * TAU / 8.0));
        let mut nearby = [0.0, FINGERTIP / 2.0, FINGERTIP].into_iter().flat_map(ring);
        if let Some(reach) = nearby.find(|reach| self.has_body_at(self.pointer + *reach)) {
            self.press(reach);
        } else if self.session.run.simulation.takes_strokes() {
            self.press(Vec2::ZERO);
        }
    }

    fn press(&mut self, reach: Vec2) {
        if self.stage.contains(self.pointer) {
            (self.is_pressed, self.reach) = (true, reach);
            self.session.apply(Action::Press(self.held_point()));
        }
    }

    pub(super) fn has_body_at(&self, at: Vec2) -> bool {
        let simulation = &self.session.run.simulation;
        self.stage.contains(at) && simulation.pick(self.camera().world(at)).is_some()
    }

    /// 物体不能被拖到看不见的地方。
    fn held_point(&self) -> Vec2 {
        let at = (self.pointer + self.reach).clamp(Vec2::ZERO, self.stage.size());
        self.camera().world(at)
    }
}

fn unintelligible(text: &str) -> Failure {
    Failure::Refused(format!("演示看不懂“{text}”。请刷新页面。"))
}
