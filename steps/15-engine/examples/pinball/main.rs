//! 弹球：按住 ↓ 再松开来发球，← 和 → 是两块挡板；也可以用鼠标。
//!
//! `cargo run -p step15-engine --example pinball`

mod game;
mod table;

use macroquad::prelude::*;
use step15_engine::Screen;

use game::{DT, Fallible, GOAL, Game, Keys};
use table::{BUMPER, DRAIN, LAMP, MOVER};

const INK: Color = Color::from_hex(0x3b2f2f);

fn window() -> Conf {
    Conf {
        window_title: "弹球：↓ 发球，← → 挡板".into(),
        window_width: 500,
        window_height: 640,
        sample_count: 4,
        ..Conf::default()
    }
}

#[macroquad::main(window)]
async fn main() -> Fallible {
    let screen = Screen::new(Rect::new(-4.0, -0.2, 8.6, 12.4));
    let (mut game, mut unspent) = (Game::new()?, 0.0);
    loop {
        let is_held = |key| is_key_down(key) || is_key_pressed(key);
        let [left, right, pull] = [KeyCode::Left, KeyCode::Right, KeyCode::Down].map(is_held);
        let mut keys = Keys { left, right, pull };
        if let Some(hand) = screen.hand() {
            keys = game.with_hand(keys, hand);
        }
        if game.has_won().is_some() && is_key_pressed(KeyCode::Enter) {
            game = Game::new()?;
        }
        unspent += get_frame_time().min(0.25);
        while unspent >= DT {
            game.step(keys)?;
            unspent -= DT;
        }
        draw(&game, &screen);
        next_frame().await;
    }
}

fn draw(game: &Game, screen: &Screen) {
    screen.clear(Color::from_hex(0xdbeefc));
    for (handle, shape, pose) in game.world.shapes() {
        let color = match game.tag(handle) {
            BUMPER => VIOLET,
            LAMP if game.lit.contains(&handle) => GOLD,
            LAMP => WHITE,
            DRAIN => RED,
            MOVER => DARKGREEN,
            _ if handle == game.ball => BLUE,
            _ => INK,
        };
        screen.draw(shape, pose, color);
    }
    for &(source, points, age) in &game.flashes {
        if let Some(body) = game.world.body(source) {
            let at = body.position + vec2(0.0, 0.6 + age);
            screen.write(&format!("+{points}"), at, INK);
        }
    }
    let status = format!("得分 {}/{GOAL}，还有 {} 个球", game.score, game.balls_left);
    let [first, second] = game.message("按回车键再玩一局");
    for (line, y) in [(&*status, 11.5), (first, 5.0), (second, 4.3)] {
        screen.write(line, vec2(0.0, y), INK);
    }
}
