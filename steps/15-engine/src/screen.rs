//! 用 macroquad 画一个世界。这里没有物理。

use macroquad::prelude::*;

use crate::{Pose, Shape};

/// macroquad 窗口里的一个镜头，连同一份中文字体。需要默认开着的 `window` 特性。
///
/// 每一帧先调用 [`Screen::clear`]。此后 macroquad 自己的绘图函数也以米为单位，y 向上。
/// 完整的例子是 `examples/crane.rs`。
pub struct Screen {
    font: Font,
    view: Rect,
}

impl Screen {
    /// 不管窗口是什么形状，都装得下 `view`（m）。窗口打开以后才能调用。
    pub fn new(view: Rect) -> Self {
        let font = load_ttf_font_from_bytes(viewer::FONT).expect("字体文件是完好的");
        Self { font, view }
    }

    fn camera(&self) -> Camera2D {
        let pixels = vec2(screen_width(), screen_height());
        Camera2D {
            target: self.view.center(),
            zoom: vec2(2.0, -2.0) / (pixels * (self.view.size() / pixels).max_element()),
            ..Camera2D::default()
        }
    }

    /// 鼠标或者手指按在世界里的哪一点；没有按着就是 `None`。每一帧调用一次。
    pub fn hand(&self) -> Option<Vec2> {
        // 轻点一下，按下和松开可能落在同一帧里。
        let button = MouseButton::Left;
        let is_down = is_mouse_button_down(button) || is_mouse_button_pressed(button);
        // Windows 不报告窗口之外的松开，所以按着时不让指针出去。macroquad 每帧都会撤销这个设置。
        if cfg!(windows) && is_down {
            miniquad::window::set_cursor_grab(true);
        }
        is_down.then(|| self.camera().screen_to_world(mouse_position().into()))
    }

    /// 涂上底色，设好镜头。
    pub fn clear(&self, color: Color) {
        clear_background(color);
        set_camera(&self.camera());
    }

    /// 画出 [`World::shapes`](crate::World::shapes) 给出的一个形状。
    pub fn draw(&self, shape: &Shape, pose: Pose, color: Color) {
        let Ok(convex) = shape.convex() else { return };
        // 地形没有厚度，也要看得见。
        let pixel = 2.0 / (self.camera().zoom.x * screen_width());
        let points = convex.points();
        let radius = (convex.radius()).max(1.5 * pixel * f32::from(points.len() == 2));
        for (&p, &q) in points.iter().zip(points.iter().cycle().skip(1)) {
            let (p, q) = (pose.apply(p), pose.apply(q));
            draw_triangle(pose.apply(points[0]), p, q, color);
            if radius > 0.0 {
                draw_line(p.x, p.y, q.x, q.y, 2.0 * radius, color);
                draw_poly(p.x, p.y, 48, radius, 0.0, color);
            }
        }
    }

    /// 写一行字，基线的中点在 `center`（m）。字体里有 GB 2312 的一级汉字。
    pub fn write(&self, text: &str, center: Vec2, color: Color) {
        let (font, font_size, camera) = (Some(&self.font), 22, self.camera());
        let at = camera.world_to_screen(center);
        let width = measure_text(text, font, font_size, 1.0).width;
        let style = TextParams {
            font,
            font_size,
            color,
            ..TextParams::default()
        };
        // 文字按像素来画，所以要暂时撤掉镜头。
        set_default_camera();
        draw_text_ex(text, at.x - width / 2.0, at.y, style);
        set_camera(&camera);
    }
}
