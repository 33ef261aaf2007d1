//! 操纵场景：方向键，和舞台下沿可以按住的按钮。

use macroquad::math::Rect;
use macroquad::miniquad::KeyCode;

use super::widgets::{Capture, GAP, Ui};
use super::{Action, Session};

/// 比别的按钮大，手指才按得住。
const WIDTH: f32 = 84.0;
const HEIGHT: f32 = 44.0;
/// 让开舞台边上的刻度。
const LIFT: f32 = 28.0;
/// 与 [`crate::Arrow`] 的顺序相同。
const KEYS: [KeyCode; 4] = [KeyCode::Left, KeyCode::Right, KeyCode::Up, KeyCode::Down];

pub fn show(ui: &mut Ui, stage: Rect, session: &Session) {
    let steering = session.run.simulation.steering();
    // 镜头跟着的东西在正中间，所以按钮靠左。
    let left = stage.x + LIFT;
    for (index, &(arrow, label)) in steering.iter().enumerate() {
        let x = (left + index as f32 * (WIDTH + GAP)).round();
        let place = Rect::new(x, stage.bottom() - LIFT - HEIGHT, WIDTH, HEIGHT);
        let is_on = session.held_arrows.contains(&arrow);
        if ui.button(place, label, arrow.symbol(), is_on) {
            ui.capture = Some(Capture::Steering(arrow));
        }
        // 比一帧还短的一下敲击只留在 `keys` 里，也让它算一帧。
        let key = &KEYS[arrow as usize];
        let is_down = ui.capture == Some(Capture::Steering(arrow))
            || ui.input.keys_down.contains(key)
            || ui.input.keys.contains(key);
        ui.actions.push(Action::Steer { arrow, is_down });
    }
}
