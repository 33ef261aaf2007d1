//! 一帧：推进模拟，把各块排进窗口，再执行读者的操作。

use macroquad::math::Rect;
use macroquad::miniquad::date::now;
use macroquad::miniquad::{CursorIcon, window::set_mouse_cursor};
use macroquad::window::{screen_height, screen_width};

use super::camera::Camera;
use super::captions::{self, LINE_HEIGHT};
use super::input::Input;
use super::instruments::Instruments;
use super::painter::Painter;
use super::panel::Panel;
use super::text::BODY;
use super::widgets::{Capture, MARGIN, Ui};
use super::{Action, PHYSICS_BUDGET, Session, stage, steering, toolbar};
use crate::Theme;

const PANEL_WIDTH: f32 = 292.0;
/// 窗口比这窄，设置面板就收进抽屉。
const WIDE: f32 = 760.0;
/// 窗口比这矮，就省去场景的说明。
const TALL: f32 = 420.0;
/// 仪表再多，也给舞台留这么高。
const SHORTEST_STAGE: f32 = 180.0;

pub struct App {
    pub session: Session,
    ui: Ui,
    panel: Panel,
    instruments: Instruments,
    is_drawer_open: bool,
    cursor: CursorIcon,
}

impl App {
    pub fn new(session: Session, theme: Theme, input: Input) -> Result<Self, macroquad::Error> {
        Ok(Self {
            session,
            ui: Ui {
                painter: Painter::new(theme, crate::FONT)?,
                input,
                capture: None,
                actions: Vec::new(),
            },
            panel: Panel::default(),
            instruments: Instruments::default(),
            is_drawer_open: false,
            cursor: CursorIcon::Default,
        })
    }

    pub fn is_dragging(&self) -> bool {
        self.ui.capture.is_some()
    }

    pub fn frame(&mut self, frame_time: f64) {
        let deadline = now() + PHYSICS_BUDGET;
        self.session.advance(frame_time, &|| now() > deadline);
        self.ui.input.poll();
        self.paint();
        if !self.ui.input.is_down {
            self.ui.capture = None;
        }
        for action in self.ui.actions.drain(..) {
            self.session.apply(action);
        }
        for key in &self.ui.input.keys {
            if let Some(action) = toolbar::action_for(*key, &self.session) {
                self.session.apply(action);
            }
        }
    }

    /// 画出现在的状态。被点中的控件只是记下操作，还不执行。
    pub fn paint(&mut self) {
        let Self { session, ui, .. } = self;
        ui.painter.begin_frame();
        let mut free = Rect::new(0.0, 0.0, screen_width(), screen_height());
        let is_wide = free.w >= WIDE;
        let mut panel = is_wide.then(|| {
            free.w -= PANEL_WIDTH;
            Rect::new(free.w, 0.0, PANEL_WIDTH, free.h)
        });
        let summary = match free.h >= TALL {
            true => ui.painter.wrap(
                session.run.settings.scene.summary,
                BODY,
                free.w - 2.0 * MARGIN,
            ),
            false => Vec::new(),
        };
        let header = Rect {
            h: 44.0 + summary.len() as f32 * LINE_HEIGHT,
            ..free
        };
        (free.y, free.h) = (header.h, (free.h - header.h).max(1.0));
        let toolbar_height = toolbar::height(ui, free.w, !is_wide);
        let toolbar = cut_bottom(&mut free, toolbar_height);
        let room = free.h / 2.0;
        let mut instruments = None;
        if !is_wide && self.is_drawer_open {
            panel = Some(cut_bottom(&mut free, room));
        } else {
            let room = room.min(free.h - SHORTEST_STAGE);
            let layout = self
                .instruments
                .measure(&mut ui.painter, session, free.w, room);
            instruments = Some((cut_bottom(&mut free, layout.height), layout));
        }

        let camera = Camera::fit(session.view(), free);
        stage::paint(&mut ui.painter, camera, session);
        captions::paint_failure(&mut ui.painter, free, session);
        steering::show(ui, free, session);
        let cursor = handle_pointer(ui, camera, session);
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            set_mouse_cursor(cursor);
        }
        ui.backdrop(header);
        captions::paint_header(&mut ui.painter, header, session, &summary);
        if let Some((area, layout)) = instruments {
            ui.backdrop(area);
            self.instruments
                .paint(&mut ui.painter, area, &layout, session);
        }
        if let Some(area) = panel.filter(|_| !is_wide) {
            self.panel.show(ui, area, session);
        }
        toolbar::show(
            ui,
            toolbar,
            session,
            (!is_wide).then_some(&mut self.is_drawer_open),
        );
        if let Some(area) = panel.filter(|_| is_wide) {
            self.panel.show(ui, area, session);
        }
        ui.painter.flush();
    }
}

fn cut_bottom(free: &mut Rect, height: f32) -> Rect {
    free.h = (free.h - height).round().max(1.0);
    Rect::new(free.x, free.bottom(), free.w, height.ceil())
}

/// 把舞台上的按下、拖动、松开变成操作，返回该用的光标。
fn handle_pointer(ui: &mut Ui, camera: Camera, session: &Session) -> CursorIcon {
    let area = camera.area;
    // 物体不能被拖到看不见的地方。
    let point = camera.world(
        ui.input
            .pointer
            .clamp(area.point(), area.point() + area.size()),
    );
    if ui.clicked(area) {
        ui.capture = Some(Capture::Stage);
        ui.actions.push(Action::Press(point));
    } else if ui.capture == Some(Capture::Stage) {
        if ui.input.released {
            ui.actions.push(Action::Release(point));
        } else if ui.input.moved {
            ui.actions.push(Action::Drag(point));
        }
    }
    let can_grab = ui.hovers(area) && session.run.simulation.pick(point).is_some();
    match can_grab || ui.capture == Some(Capture::Stage) {
        true => CursorIcon::Pointer,
        false => CursorIcon::Default,
    }
}
