//! 第 13 章的示意图。

use crate::draw::prelude::*;

fn corners(low: Vec2, high: Vec2) -> [Vec2; 4] {
    [low, vec2(high.x, low.y), high, vec2(low.x, high.y)]
}

pub fn band() -> Result<Figure> {
    let mut canvas = Canvas::default();
    canvas.polygon(corners(vec2(-1.2, -0.6), vec2(0.0, 0.6)), Color::Blue);
    canvas.label(vec2(-0.6, 0.0), "A", Color::Blue);
    let (center, turn) = (vec2(2.3, 0.0), Vec2::from_angle(-1.0));
    let rod =
        corners(vec2(-1.2, -0.12), vec2(1.2, 0.12)).map(|corner| center + turn.rotate(corner));
    canvas.polygon(rod, Color::Orange);
    canvas.label_beside(rod[2], Vec2::X, "B", Color::Orange);
    let tip = rod[0];
    for x in [0.0, tip.x] {
        canvas
            .line(vec2(x, -1.4), vec2(x, 1.4), Color::Gray)
            .dashed();
    }
    canvas
        .line(vec2(0.0, -1.1), vec2(tip.x, -1.1), Color::Ink)
        .thin();
    canvas.label_beside(vec2(tip.x / 2.0, -1.1), Vec2::Y, "D*", Color::Ink);
    canvas.vector(Vec2::ZERO, 0.5 * Vec2::X, "n", Color::Purple);
    canvas.dot(center, Color::Orange);
    canvas.arrow(center, -1.1 * Vec2::X, Color::Green);
    canvas.label_beside(center - 0.55 * Vec2::X, Vec2::NEG_Y, "v_B", Color::Green);
    canvas.line(center, tip, Color::Ink).thin();
    canvas.label_beside(
        center.midpoint(tip) + 0.25 * Vec2::X,
        Vec2::X,
        "r_max",
        Color::Ink,
    );
    canvas.arrow(tip, 0.6 * (tip - center).perp(), Color::Green);
    canvas.label_beside(
        tip + vec2(-0.55, -0.15),
        vec2(-1.0, 1.0),
        "ωr_max",
        Color::Green,
    );
    Ok(Figure::diagram(canvas, View::new(-1.4, -1.4, 3.6, 1.4)))
}

pub fn ghost() -> Result<Figure> {
    let mut canvas = Canvas::default();
    let start = vec2(-1.9, 2.15);
    let normal = start.normalize();
    canvas.circle(Vec2::ZERO, 1.0, Color::Blue);
    canvas.label(Vec2::ZERO, "A", Color::Blue);
    canvas.circle(start, 1.0, Color::Orange);
    canvas.label_beside(start, Vec2::NEG_X, "B ", Color::Orange);
    canvas
        .circle(vec2(0.6, start.y), 1.0, Color::Orange)
        .dashed();
    canvas.arrow(start, 2.5 * Vec2::X, Color::Green);
    let far_end = normal - 3.3 * normal.perp();
    canvas
        .line(normal + 1.8 * normal.perp(), far_end, Color::Red)
        .dashed();
    canvas.label_beside(far_end, Vec2::X, "假想的墙", Color::Red);
    canvas.arrow(normal, 0.7 * normal, Color::Purple);
    canvas.label_beside(1.3 * normal, vec2(-1.0, -1.0), "n", Color::Purple);
    Ok(Figure::diagram(canvas, View::new(-3.1, -1.1, 3.6, 3.3)))
}

/// 一块竖着的薄板，左面在 x = 0。
fn plate() -> Canvas {
    let mut canvas = Canvas::default();
    canvas.polygon(corners(vec2(0.0, -1.3), vec2(0.12, 1.4)), Color::Gray);
    canvas
}

/// 一个半径 0.2 的球，`side` 那一边写着名字。
fn named_ball(canvas: &mut Canvas, at: Vec2, (name, side): (&str, Vec2), color: Color) {
    let mark = canvas.circle(at, 0.2, color);
    if color == Color::Gray {
        mark.dashed();
    }
    canvas.label_beside(at + 0.2 * side, side, name, color);
}

pub fn stop() -> Result<Figure> {
    let mut canvas = plate();
    let (start, hit, beyond) = (vec2(-2.4, 1.0), vec2(-0.2, 0.1), vec2(1.51, -0.6));
    let right = vec2(2.0 * hit.x - beyond.x, beyond.y);
    canvas.line(start, hit, Color::Blue);
    canvas.path([beyond, hit, right], Color::Gray).dashed();
    named_ball(&mut canvas, start, ("起点", Vec2::Y), Color::Blue);
    named_ball(&mut canvas, hit, ("", Vec2::Y), Color::Blue);
    canvas.label_beside(hit + vec2(-0.35, 0.35), Vec2::Y, "停在这里", Color::Blue);
    named_ball(&mut canvas, beyond, ("不管的话", Vec2::NEG_Y), Color::Gray);
    named_ball(&mut canvas, right, ("本该在这里", Vec2::NEG_Y), Color::Gray);
    Ok(Figure::diagram(canvas, View::new(-3.0, -1.5, 2.6, 1.8)))
}

pub fn wind_back() -> Result<Figure> {
    let mut canvas = Canvas::default();
    let normal = vec2(-0.6, 0.8);
    let (then, now) = (1.4 * normal, 1.4 * normal - 2.2 * Vec2::X);
    canvas.circle(Vec2::ZERO, 0.9, Color::Blue);
    canvas.label(Vec2::ZERO, "A", Color::Blue);
    canvas.circle(now, 0.5, Color::Orange);
    canvas.label_beside(now + 0.5 * Vec2::Y, Vec2::Y, "此刻的 B", Color::Orange);
    canvas.circle(then, 0.5, Color::Orange).dashed();
    canvas.label_beside(then + 0.5 * Vec2::Y, Vec2::Y, "t_c", Color::Orange);
    let (touch, anchor) = (0.9 * normal, now - 0.5 * normal);
    let foot = anchor - (anchor - touch).dot(normal) * normal;
    let along = normal.perp();
    canvas
        .line(touch - 1.2 * along, touch + 2.4 * along, Color::Red)
        .dashed();
    canvas.arrow(anchor, touch - anchor, Color::Green);
    canvas.line(anchor, foot, Color::Ink).thin();
    canvas.label_beside(anchor.midpoint(foot), vec2(-1.0, -1.0), "u·t_c", Color::Ink);
    canvas.dot(anchor, Color::Orange);
    canvas.dot(touch, Color::Blue);
    canvas.vector(touch - 0.9 * along, 0.6 * normal, "n", Color::Purple);
    Ok(Figure::diagram(canvas, View::new(-3.9, -1.0, 1.5, 2.2)))
}

pub fn head_start() -> Result<Figure> {
    let mut canvas = plate();
    let (start, hit, end) = (vec2(-2.0, 1.0), vec2(-0.2, 0.1), vec2(-2.0, -0.8));
    let mirrored = vec2(2.0 * hit.x - start.x, start.y);
    canvas.path([start, hit, end], Color::Blue);
    canvas.line(mirrored, hit, Color::Gray).dashed();
    named_ball(&mut canvas, start, ("起点", Vec2::Y), Color::Blue);
    named_ball(&mut canvas, end, ("终点", Vec2::NEG_Y), Color::Blue);
    named_ball(&mut canvas, mirrored, ("挪过的起点", Vec2::Y), Color::Gray);
    canvas.circle(hit, 0.2, Color::Blue).thin();
    canvas.label_beside(hit + vec2(-0.1, -0.25), Vec2::NEG_Y, "t_c", Color::Blue);
    canvas.arrow(
        start + 0.2 * Vec2::X,
        mirrored - start - 0.4 * Vec2::X,
        Color::Green,
    );
    canvas.label_beside(vec2(-0.9, start.y), Vec2::Y, "−Δv·t_c", Color::Green);
    Ok(Figure::diagram(canvas, View::new(-3.0, -1.5, 2.6, 1.8)))
}

pub fn cut() -> Result<Figure> {
    let mut canvas = plate();
    canvas.polygon(corners(vec2(-2.3, -1.3), vec2(-2.18, -0.1)), Color::Orange);
    canvas.label_beside(vec2(-2.3, -0.2), Vec2::NEG_X, "没看到的板", Color::Orange);
    let (start, hit, cut) = (vec2(-2.0, 1.0), vec2(-0.2, 0.3), vec2(-0.74, 0.09));
    canvas.line(start, hit, Color::Blue);
    canvas.line(hit, vec2(1.6, -0.4), Color::Gray).dashed();
    canvas.label_beside(vec2(1.0, -0.3), Vec2::NEG_Y, "看过的路", Color::Gray);
    canvas.arrow(hit, vec2(-3.06, -1.19), Color::Red);
    named_ball(&mut canvas, start, ("起点", Vec2::Y), Color::Blue);
    named_ball(&mut canvas, cut, ("在这里重看", Vec2::NEG_Y), Color::Blue);
    Ok(Figure::diagram(canvas, View::new(-4.0, -1.5, 2.0, 1.8)))
}

pub fn clamp() -> Result<Figure> {
    let mut canvas = Canvas::default();
    canvas.line(vec2(-3.0, 0.0), vec2(3.0, 0.0), Color::Gray);
    let (start, touch, beyond) = (vec2(-2.2, 1.2), vec2(-0.2, 0.15), vec2(1.8, -0.9));
    let end = beyond.with_y(touch.y);
    canvas.path([start, touch, end], Color::Blue);
    canvas.line(touch, beyond, Color::Gray).dashed();
    for at in [start, end] {
        canvas.circle(at, 0.6, Color::Blue).thin();
        canvas.circle(at, 0.15, Color::Red);
    }
    canvas.circle(touch, 0.15, Color::Red).thin();
    canvas.label_beside(touch + 0.2 * Vec2::Y, Vec2::Y, "核心碰到", Color::Red);
    canvas.dot(beyond, Color::Gray);
    canvas.label_beside(beyond, Vec2::NEG_Y, "求解器的终点", Color::Gray);
    canvas.arrow(beyond, end - beyond - 0.15 * Vec2::Y, Color::Green);
    Ok(Figure::diagram(canvas, View::new(-3.0, -1.5, 3.0, 2.0)))
}

pub fn hollow() -> Result<Figure> {
    let bend = |rise: f32, title| {
        let (mut canvas, far) = (Canvas::default(), vec2(1.5, rise));
        canvas.line(vec2(-1.6, 0.0), Vec2::ZERO, Color::Gray);
        canvas.line(Vec2::ZERO, far, Color::Blue);
        canvas.line(Vec2::ZERO, -far, Color::Blue).dashed();
        canvas.circle(vec2(-0.6, 0.4), 0.4, Color::Orange);
        Figure::diagram(canvas, View::new(-1.7, -0.8, 1.7, 1.0)).titled(title)
    };
    Ok(Figure::row([bend(0.6, "凹处"), bend(-0.6, "凸处")]))
}

pub fn buried() -> Result<Figure> {
    let tiles = || {
        let mut canvas = Canvas::default();
        canvas.polygon(corners(vec2(-1.5, -1.0), Vec2::ZERO), Color::Gray);
        canvas.polygon(corners(vec2(0.0, -1.0), vec2(1.5, 0.0)), Color::Blue);
        canvas.label(vec2(-0.75, -0.75), "邻居", Color::Gray);
        canvas
    };
    let view = View::new(-1.7, -1.1, 1.7, 1.3);

    let mut edge = tiles();
    edge.polygon(corners(vec2(-1.0, -0.3), vec2(0.02, 0.7)), Color::Orange);
    edge.arrow(vec2(0.0, -0.15), -0.7 * Vec2::X, Color::Purple);
    for y in [0.0, -0.22, -0.44] {
        edge.dot(vec2(0.0, y), Color::Red);
    }

    let mut corner = tiles();
    let normal = vec2(-0.45, 0.89);
    corner.circle(0.6 * normal, 0.6, Color::Orange);
    corner.arrow(Vec2::ZERO, 0.7 * normal, Color::Purple);
    corner
        .line(1.6 * normal.perp(), -1.2 * normal.perp(), Color::Purple)
        .dashed();
    corner.dot(vec2(-1.5, 0.0), Color::Red);
    corner.label_beside(vec2(-1.4, 0.0), Vec2::Y, "s(n)", Color::Red);
    Ok(Figure::row([
        Figure::diagram(edge, view).titled("落在边上"),
        Figure::diagram(corner, view).titled("落在角上"),
    ]))
}

pub fn rolling() -> Result<Figure> {
    let mut canvas = Canvas::default();
    let (center, lever) = (vec2(0.0, 0.92), 0.35);
    canvas.wall(Vec2::ZERO, Vec2::Y);
    canvas.circle(center, 1.0, Color::Blue);
    canvas.vector(center, 1.5 * Vec2::X, "v", Color::Green);
    canvas.arrow(center, -0.6 * Vec2::Y, Color::Red);
    canvas.label_beside(center - 0.3 * Vec2::Y, Vec2::NEG_X, "mg", Color::Red);
    canvas.line(center, vec2(0.0, -0.2), Color::Gray).dashed();
    canvas.arrow(lever * Vec2::X, 0.6 * Vec2::Y, Color::Red);
    canvas.label_beside(vec2(lever, 0.45), Vec2::X, "F_n", Color::Red);
    canvas
        .line(vec2(0.0, -0.16), vec2(lever, -0.16), Color::Ink)
        .thin();
    canvas.label_beside(vec2(lever / 2.0, -0.16), Vec2::NEG_Y, "b", Color::Ink);
    Ok(Figure::diagram(canvas, View::new(-2.6, -0.55, 2.6, 2.0)))
}
