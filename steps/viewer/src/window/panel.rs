//! 设置面板：参数、步长和图层，或者场景的列表。放不下时可以滚动。

use glam::vec2;
use macroquad::math::Rect;

use super::scale::Scale;
use super::text::{BODY, LEFT, RIGHT, SMALL};
use super::widgets::{BUTTON_HEIGHT, Capture, Flow, GAP, MARGIN, Ui};
use super::{Action, Session, numbers};
use crate::{Domain, Layer, Scene};

/// 读者可以开关的图层。
pub fn layers(scene: &Scene) -> Vec<Layer> {
    let layers = scene.layers.iter().copied();
    layers.filter(|layer| *layer != Layer::Bodies).collect()
}

#[derive(Default)]
pub struct Panel {
    /// 场景的列表开着的话，翻到了第几组。
    listing: Option<usize>,
    scroll: f32,
    /// 拖动面板时，上一帧指针的高度。
    grabbed_at: f32,
    /// 拖的是滚动条，而不是内容。
    by_thumb: bool,
    /// 场景的名字，和它每个参数的刻度。
    scales: (&'static str, Vec<Scale>),
}

impl Panel {
    pub fn show(&mut self, ui: &mut Ui, area: Rect, session: &Session) {
        let scene = session.run.settings.scene;
        if self.scales.0 != scene.name {
            self.scales = (scene.name, scene.parameters.iter().map(Scale::of).collect());
        }
        ui.backdrop(area);
        ui.painter.clip = area;
        let top = area.y - self.scroll.round();
        let mut column = Column {
            ui,
            left: area.x + MARGIN,
            width: area.w - 2.0 * MARGIN,
            y: top + GAP,
        };
        column.scenes(session, &mut self.listing);
        if self.listing.is_none() {
            column.parameters(session, &self.scales.1);
            column.layers(session);
        }
        let height = column.y + MARGIN - top;
        self.scroll(ui, area, height);
        ui.painter.unclip();
    }

    fn scroll(&mut self, ui: &mut Ui, area: Rect, content_height: f32) {
        let (pointer, shown) = (ui.input.pointer, area.h / content_height);
        if ui.hovers(area) {
            self.scroll -= ui.input.wheel;
        }
        if ui.clicked(area) {
            ui.capture = Some(Capture::Panel);
            self.by_thumb = pointer.x > area.right() - MARGIN;
        } else if ui.capture == Some(Capture::Panel) {
            let gearing = if self.by_thumb { 1.0 / shown } else { -1.0 };
            self.scroll += gearing * (pointer.y - self.grabbed_at);
        }
        self.grabbed_at = pointer.y;
        self.scroll = self.scroll.min(content_height - area.h).max(0.0);
        if shown < 1.0 {
            let top = area.y + self.scroll * shown;
            let thumb = Rect::new(area.right() - 7.0, top, 4.0, area.h * shown);
            let color = ui.painter.palette.muted.with_alpha(0.5);
            ui.painter.rect(thumb, 2.0, color.into());
        }
    }
}

/// 从上往下排。
struct Column<'a> {
    ui: &'a mut Ui,
    left: f32,
    width: f32,
    y: f32,
}

impl Column<'_> {
    /// 列表平时收着，参数才不会被挤出窗口。
    fn scenes(&mut self, session: &Session, listing: &mut Option<usize>) {
        let (scenes, groups) = (session.step.scenes, session.groups);
        if scenes.len() == 1 {
            return;
        }
        let name = session.run.settings.scene.name;
        // 每个场景在第几组。
        let group_of = |index: usize| {
            let is_first = |scene: &&Scene| groups.iter().any(|group| group.1 == scene.name);
            scenes[1..=index].iter().filter(is_first).count()
        };
        let current = scenes.iter().position(|scene| scene.name == name);
        let (place, label) = (
            self.flow().place(self.width),
            format!("换场景（共 {} 个）", scenes.len()),
        );
        if self.ui.button(place, &label, "Tab", listing.is_some()) {
            *listing = current.map(group_of).filter(|_| listing.is_none());
        }
        self.y = place.bottom();
        let Some(open) = *listing else { return };

        if !groups.is_empty() {
            self.heading("分类");
            let mut flow = self.flow();
            for (group, (title, _)) in groups.iter().enumerate() {
                let place = flow.place(self.ui.button_width(title, ""));
                if self.ui.button(place, title, "", group == open) {
                    *listing = Some(group);
                }
            }
            self.y = flow.bottom();
        }
        self.heading("场景");
        let mut flow = self.flow();
        for index in (0..scenes.len()).filter(|&index| group_of(index) == open) {
            let title = scenes[index].title;
            let place = flow.place(self.ui.button_width(title, ""));
            if self.ui.button(place, title, "", Some(index) == current) {
                self.ui.actions.push(Action::SelectScene(index));
                *listing = None;
            }
        }
        self.y = flow.bottom();
    }

    fn layers(&mut self, session: &Session) {
        let layers = layers(session.run.settings.scene);
        if layers.is_empty() {
            return;
        }
        self.heading("显示");
        let mut flow = self.flow();
        for (index, layer) in layers.into_iter().enumerate() {
            let is_on = !session.hidden_layers.contains(&layer);
            let key = (index + 1).to_string();
            self.ui.chip(
                &mut flow,
                layer.label(),
                &key,
                is_on,
                Action::ToggleLayer(layer),
            );
        }
        self.y = flow.bottom();
    }

    fn parameters(&mut self, session: &Session, scales: &[Scale]) {
        self.y += 10.0;
        let settings = &session.run.settings;
        for (index, parameter) in settings.scene.parameters.iter().enumerate() {
            let value = settings.values[index];
            let set = |value| Action::SetParameter { index, value };
            if let Domain::Choice(options) = parameter.domain {
                let mut flow = self.caption_for_choice(parameter.label, options);
                for (option, (_, label)) in options.iter().enumerate() {
                    let option = option as f64;
                    self.ui
                        .chip(&mut flow, label, "", option == value, set(option));
                }
                self.y = flow.bottom() + 8.0;
            } else {
                self.caption(parameter.label, &numbers::short(value));
                let chosen = self.slider(parameter.name, &scales[index], value);
                self.ui.actions.extend(chosen.map(set));
            }
        }
        self.caption("步长 Δt（s）", &numbers::time_step(session.run.dt));
        let chosen = self.slider("--dt", &Scale::time_steps(), session.run.dt);
        self.ui.actions.extend(chosen.map(Action::SetDt));
        let mut flow = self.flow();
        self.ui
            .chip(&mut flow, "恢复默认", "D", false, Action::RestoreDefaults);
        self.y = flow.bottom();
    }

    fn flow(&self) -> Flow {
        Flow::new(self.left, self.y, self.width)
    }

    fn heading(&mut self, title: &str) {
        let painter = &mut self.ui.painter;
        let (color, y) = (painter.palette.muted, self.y + 18.0);
        painter.text(title, vec2(self.left, y), LEFT, SMALL, color);
        self.y += 30.0;
    }

    fn caption(&mut self, label: &str, value: &str) {
        let painter = &mut self.ui.painter;
        let palette = painter.palette;
        let at = vec2(self.left + self.width, self.y + 10.0);
        painter.text(value, at, RIGHT, BODY, palette.accent);
        for line in painter.wrap(label, BODY, self.width - 50.0) {
            painter.text(
                line,
                vec2(self.left, self.y + 10.0),
                LEFT,
                BODY,
                palette.text,
            );
            self.y += 20.0;
        }
    }

    /// 返回放选项的地方：一行放得下就在名字右边，否则在下面。
    fn caption_for_choice(&mut self, label: &str, options: &[(&str, &str)]) -> Flow {
        let widths = options
            .iter()
            .map(|(_, name)| self.ui.button_width(name, "") + GAP);
        let needed = widths.sum::<f32>() - GAP;
        let spare = self.width - needed;
        let painter = &mut self.ui.painter;
        if painter.text_width(label, BODY) + GAP > spare {
            self.caption(label, "");
            self.y += 4.0;
            return self.flow();
        }
        let at = vec2(self.left, self.y + BUTTON_HEIGHT / 2.0);
        painter.text(label, at, LEFT, BODY, painter.palette.text);
        Flow::new(self.left + spare, self.y, needed + GAP)
    }

    fn slider(&mut self, id: &'static str, scale: &Scale, value: f64) -> Option<f64> {
        let area = Rect::new(self.left - 6.0, self.y, self.width + 12.0, 24.0);
        self.y += 26.0;
        self.ui.slider(id, area, scale, value)
    }
}
