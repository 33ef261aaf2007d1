//! 平台游戏：用 ← → 跑，用 ↑ 跳，或者按住鼠标。吃掉所有的金币，别掉进岩浆。
//!
//! `cargo run -p step15-engine --example platformer`

mod game;
mod hero;
mod level;

use macroquad::prelude::*;
use step15_engine::Screen;

use game::{DT, Fallible, Game, Keys};
use level::{COIN, LAVA, PIVOT, SIZE, WOOD};

const INK: Color = Color::from_hex(0x3b2f2f);

fn window() -> Conf {
    Conf {
        window_title: "平台游戏：← → 跑，↑ 跳".into(),
        window_width: 1140,
        window_height: 532,
        sample_count: 4,
        ..Conf::default()
    }
}

#[macroquad::main(window)]
async fn main() -> Fallible {
    let screen = Screen::new(Rect::new(0.0, 0.0, SIZE.x, SIZE.y));
    let (mut game, mut unspent) = (Game::new()?, 0.0);
    loop {
        let is_held = |key| is_key_down(key) || is_key_pressed(key);
        let [left, right, jump] = [KeyCode::Left, KeyCode::Right, KeyCode::Up].map(is_held);
        let mut keys = Keys { left, right, jump };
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
    let color_of = |tag| match tag {
        COIN => GOLD,
        LAVA => RED,
        WOOD => BROWN,
        _ => DARKGREEN,
    };
    let disc = |at: Vec2, radius, color| draw_poly(at.x, at.y, 48, radius, 0.0, color);
    screen.clear(Color::from_hex(0xdbeefc));
    for ends in level::hills().windows(2) {
        draw_triangle(ends[0], ends[1], ends[0].with_y(0.0), DARKGREEN);
        draw_triangle(ends[0].with_y(0.0), ends[1], ends[1].with_y(0.0), DARKGREEN);
    }
    draw_triangle(PIVOT, vec2(17.8, 0.5), vec2(19.2, 0.5), INK);
    for (handle, shape, pose) in game.world.shapes() {
        if handle == game.hero.handle {
            screen.draw(shape, pose, BLUE);
            disc(pose.apply(vec2(0.15 * game.hero.facing, 0.3)), 0.1, WHITE);
        } else {
            screen.draw(shape, pose, color_of(game.tag(handle)));
        }
    }
    for &(tag, center, age) in &game.sparks {
        disc(center, 0.3 + 2.0 * age, color_of(tag).with_alpha(0.5 - age));
    }
    let status = format!("还有 {} 条命，用时 {:.0} s", game.lives, game.time);
    screen.write(&status, vec2(4.0, 13.0), INK);
    let message = game.message("按回车键再玩一局");
    screen.write(&message, vec2(SIZE.x / 2.0, 13.0), INK);
}
