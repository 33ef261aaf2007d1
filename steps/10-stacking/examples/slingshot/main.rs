//! 弹弓：按住鼠标往后拉，松手发射，用四块石头打碎所有红色的靶子。
//! 分出胜负以后再点一下，或者随时按右键，就重新开始。
//!
//! `cargo run -p step10-stacking --example slingshot`

mod game;
mod picture;

use macroquad::prelude::*;

use game::{DT, Fallible, Game};

const WIDTH: f32 = 1120.0;
const HEIGHT: f32 = 600.0;

fn window() -> Conf {
    Conf {
        window_title: "弹弓：按住鼠标往后拉，松手发射；右键重来".to_string(),
        window_width: WIDTH as i32,
        window_height: HEIGHT as i32,
        sample_count: 4,
        high_dpi: true,
        ..Conf::default()
    }
}

#[macroquad::main(window)]
async fn main() {
    if let Err(error) = play().await {
        eprintln!("{error}");
        std::process::exit(1);
    }
}

async fn play() -> Fallible {
    // Windows 和 X11 把配置里的大小当成物理像素，窗口在高分屏上就太小了。
    if screen_dpi_scale() > 1.0 {
        request_new_screen_size(WIDTH, HEIGHT);
    }
    // macroquad 自带的字体没有汉字。
    let font = load_ttf_font_from_bytes(step10_stacking::FONT)?;
    // ANCHOR: play
    let mut game = Game::new()?;
    let mut unspent = 0.0; // 已经流逝、还没有模拟的时间（s）
    loop {
        let camera = picture::camera();
        let mouse = camera.screen_to_world(mouse_position().into());
        // 轻点一下，按下和松开可能落在同一帧里。
        let left = MouseButton::Left;
        game.follow(
            mouse,
            is_mouse_button_down(left) || is_mouse_button_pressed(left),
        )?;
        if is_mouse_button_pressed(MouseButton::Right) {
            game = Game::new()?;
        }

        unspent += get_frame_time().min(0.25);
        while unspent >= DT {
            game.step()?;
            unspent -= DT;
        }

        // Windows 不报告窗口之外的松开，所以按着的时候不让指针出去。
        miniquad::window::set_cursor_grab(cfg!(windows) && is_mouse_button_down(left));
        set_camera(&camera);
        picture::draw(&game, &font);
        next_frame().await;
    }
    // ANCHOR_END: play
}
