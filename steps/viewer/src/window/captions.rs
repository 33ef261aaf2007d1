//! 舞台上方的文字：场景的名字和说明、步数和时间，以及出了什么问题。

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::painter::{Paint, Painter};
use super::text::{BODY, LARGE, LEFT, RIGHT, SMALL};
use super::widgets::MARGIN;
use super::{Playback, Session};
use crate::Color;

pub const LINE_HEIGHT: f32 = 21.0;

pub fn clock(Session { run, .. }: &Session) -> String {
    let decimals = if run.dt < 0.001 { 5 } else { 3 };
    format!("第 {} 步　t = {:.decimals$} s", run.steps, run.time)
}

pub fn status(session: &Session) -> &'static str {
    match session.playback {
        Playback::AtImpact => "碰撞！",
        Playback::Playing if session.is_lagging => "慢于实时",
        _ => "",
    }
}

pub fn paint_header(painter: &mut Painter, area: Rect, session: &Session, summary: &[&str]) {
    let (palette, run) = (painter.palette, &session.run);
    let at = area.point() + vec2(MARGIN, 22.0);
    let mut right = vec2(area.right() - MARGIN, at.y);
    right.x -= painter.text(&clock(session), right, RIGHT, BODY, palette.muted) + 12.0;
    let color = match session.playback {
        Playback::AtImpact => palette.of(Color::Red),
        _ => palette.muted,
    };
    right.x -= painter.text(status(session), right, RIGHT, BODY, color);
    painter.clip = Rect {
        w: (right.x - area.x).max(0.0),
        ..area
    };
    let scene = run.settings.scene;
    let width = painter.text(scene.title, at, LEFT, LARGE, palette.text);
    if area.w >= 560.0 {
        painter.text(
            scene.name,
            at + vec2(width + 10.0, 2.0),
            LEFT,
            SMALL,
            palette.muted,
        );
    }
    painter.unclip();
    for (index, line) in summary.iter().enumerate() {
        let at = at + vec2(0.0, 24.0 + index as f32 * LINE_HEIGHT);
        painter.text(line, at, LEFT, BODY, palette.muted);
    }
}

/// 为什么停下了，或者为什么参数没有改成。
pub fn failure(session: &Session) -> Option<String> {
    match (&session.refusal, &session.playback) {
        (Some(refusal), _) => Some(format!("参数没有改变。{refusal}")),
        (_, Playback::Failed(failure)) => Some(failure.explain(session.can_change_dt)),
        _ if session.is_too_heavy => Some(
            "这组参数走一步要算很久，所以不播放。请调回去一些；想要结果，可以在命令行里用 --csv 慢慢算。"
                .into(),
        ),
        _ => None,
    }
}

pub fn paint_failure(painter: &mut Painter, stage: Rect, session: &Session) {
    let Some(text) = failure(session) else {
        return;
    };
    let palette = painter.palette;
    let lines = painter.wrap(&text, BODY, (stage.w - 4.0 * MARGIN).min(560.0));
    let widths = lines.iter().map(|line| painter.text_width(line, BODY));
    let text_size = vec2(widths.fold(0.0, f32::max), lines.len() as f32 * LINE_HEIGHT);
    let size = (text_size + vec2(2.0 * MARGIN, 12.0)).round();
    let corner = vec2(stage.center().x - size.x / 2.0, stage.y + 10.0).round();
    let card = Rect::new(corner.x, corner.y, size.x, size.y);
    let tint = Paint {
        color: palette.of(Color::Red),
        outline: 1.0,
        fill: 0.14,
    };
    painter.rect(card, 8.0, palette.panel.into());
    painter.rect(card, 8.0, tint);
    for (index, line) in lines.iter().enumerate() {
        let offset = Vec2::new(MARGIN, 6.0 + (index as f32 + 0.5) * LINE_HEIGHT);
        painter.text(line, corner + offset, LEFT, BODY, palette.text);
    }
}
