//! 第 11 章的示意图。

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use step11_joints::scenes::picture::draw_coil;

use crate::draw::prelude::*;

fn slab(canvas: &mut Canvas, center: Vec2, size: Vec2, angle: f32, color: Color) {
    let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
    let place = |corner| center + Vec2::from_angle(angle).rotate(size * Vec2::from(corner));
    canvas.polygon(corners.map(place), color);
}

fn arc(center: Vec2, radius: f32, from: f32, to: f32) -> Vec<Vec2> {
    let at = |i: u8| center + radius * Vec2::from_angle(from + (to - from) * f32::from(i) / 24.0);
    (0..=24).map(at).collect()
}

/// 表示转动的弯箭头。
fn turning(canvas: &mut Canvas, center: Vec2, radius: f32, from: f32, to: f32) {
    let points = arc(center, radius, from, to);
    canvas.arrow(points[18], points[24] - points[18], Color::Green);
    canvas.path(points.into_iter().take(19), Color::Green);
}

pub fn rod() -> Result<Figure> {
    let mut canvas = Canvas::default();
    let (centers, anchors) = (
        [vec2(-1.7, 0.0), vec2(1.8, 0.1)],
        [vec2(-1.1, 0.6), vec2(1.2, 0.8)],
    );
    for (i, (name, color, angle)) in [("A", Color::Blue, 0.15), ("B", Color::Orange, -0.2)]
        .into_iter()
        .enumerate()
    {
        slab(&mut canvas, centers[i], vec2(1.7, 1.7), angle, color);
        canvas.dot(centers[i], color);
        canvas.label_beside(centers[i], Vec2::NEG_Y, format!("x_{name}"), color);
        canvas.arrow(centers[i], anchors[i] - centers[i], color);
        let outward = vec2(centers[i].x, 1.5);
        canvas.label_beside(
            centers[i].midpoint(anchors[i]),
            outward,
            format!("r_{name}"),
            color,
        );
        canvas.dot(anchors[i], Color::Ink);
    }
    canvas.line(anchors[0], anchors[1], Color::Ink);
    let (middle, n) = (
        anchors[0].midpoint(anchors[1]),
        (anchors[1] - anchors[0]).normalize(),
    );
    canvas.label_beside(middle, Vec2::NEG_Y, "连杆", Color::Ink);
    canvas.vector(
        middle + 0.3 * n.perp() - 0.4 * n,
        0.7 * n,
        "n",
        Color::Purple,
    );
    Ok(Figure::diagram(canvas, View::new(-2.8, -1.1, 2.9, 1.4)))
}

pub fn coupling() -> Result<Figure> {
    let end = 0.5 * Vec2::from_angle(3.0 * FRAC_PI_4);
    let panel = |title: &str, annotate: &dyn Fn(&mut Canvas)| {
        let mut canvas = Canvas::default();
        slab(
            &mut canvas,
            Vec2::ZERO,
            vec2(1.0, 0.1),
            -FRAC_PI_4,
            Color::Orange,
        );
        canvas.dot(Vec2::ZERO, Color::Orange);
        canvas.dot(end, Color::Ink);
        annotate(&mut canvas);
        Figure::diagram(canvas, View::new(-0.9, -0.5, 0.7, 1.0)).titled(title)
    };
    let push = panel("推", &|canvas| {
        canvas.vector(end, 0.4 * Vec2::Y, "j_y", Color::Red);
        canvas.arrow(Vec2::ZERO, end, Color::Ink).thin();
        canvas.label_beside(end / 2.0 - 0.05, -Vec2::ONE, "r_B", Color::Ink);
    });
    let response = panel("锚点速度的改变", &|canvas| {
        // 正文里算出的两个系数，按比例缩小。
        let change = 0.2 * vec2(1.485, 2.485);
        canvas.arrow(end, change, Color::Green);
        canvas
            .path([end, end + change.with_x(0.0), end + change], Color::Gray)
            .dashed();
        canvas.label_beside(
            end + change.with_x(0.0) / 2.0,
            Vec2::NEG_X,
            "K_{yy} j_y ",
            Color::Ink,
        );
        canvas.label_beside(
            end + change * vec2(0.5, 1.0),
            Vec2::Y,
            "K_{xy} j_y",
            Color::Ink,
        );
        turning(canvas, Vec2::ZERO, 0.22, 1.6, -0.2);
    });
    Ok(Figure::row([push, response]))
}

pub fn chord() -> Result<Figure> {
    const TURN: f32 = 0.5;
    let panel = |title: &str, next: fn(Vec2) -> Vec2| {
        let mut canvas = Canvas::default();
        canvas
            .path(arc(Vec2::ZERO, 1.0, -FRAC_PI_2 - 0.2, 0.3), Color::Gray)
            .dashed();
        canvas.dot(Vec2::ZERO, Color::Ink);
        let mut at = Vec2::NEG_Y;
        for _ in 0..3 {
            canvas.line(Vec2::ZERO, at, Color::Gray).thin();
            canvas.arrow(at, next(at) - at, Color::Green);
            canvas.dot(at, Color::Orange);
            at = next(at);
        }
        canvas.dot(at, Color::Orange);
        canvas.label(
            0.45 * Vec2::from_angle(TURN / 2.0 - FRAC_PI_2),
            "φ",
            Color::Ink,
        );
        canvas.label_beside(0.5 * Vec2::NEG_Y, Vec2::NEG_X, "ℓ ", Color::Ink);
        Figure::diagram(canvas, View::new(-0.4, -1.2, 1.5, 0.35)).titled(title)
    };
    Ok(Figure::row([
        panel("沿切线", |at| at + TURN * at.normalize().perp()),
        panel("沿弦", |at| Vec2::from_angle(TURN).rotate(at)),
    ]))
}

pub fn kinds() -> Result<Figure> {
    let mut canvas = Canvas::default();
    let both_ways = |canvas: &mut Canvas, at: Vec2, half: Vec2| {
        canvas.arrow(at, half, Color::Green);
        canvas.arrow(at, -half, Color::Green);
    };
    let [hinge, slider, wheel, weld] = [0.0, 2.4, 4.8, 7.2].map(|x| vec2(x, 0.0));
    for (at, name) in [
        (hinge, "铰链"),
        (slider, "滑轨"),
        (wheel, "车轮"),
        (weld, "焊接"),
    ] {
        canvas.label(at - 1.3 * Vec2::Y, name, Color::Ink);
    }
    for at in [hinge, weld] {
        slab(
            &mut canvas,
            at + vec2(-0.4, 0.0),
            vec2(1.1, 0.3),
            0.0,
            Color::Gray,
        );
        slab(
            &mut canvas,
            at + 0.4 * Vec2::from_angle(0.7),
            vec2(1.1, 0.3),
            0.7,
            Color::Orange,
        );
    }
    canvas.dot(hinge, Color::Ink);
    turning(&mut canvas, hinge, 1.15, 0.9, -0.1);
    slab(&mut canvas, weld, Vec2::splat(0.16), 0.0, Color::Ink);

    slab(&mut canvas, slider, vec2(1.9, 0.14), 0.0, Color::Gray);
    slab(&mut canvas, slider, Vec2::splat(0.6), 0.0, Color::Orange);
    both_ways(&mut canvas, slider + 0.6 * Vec2::Y, 0.6 * Vec2::X);

    let axle = wheel - 0.35 * Vec2::Y;
    slab(
        &mut canvas,
        wheel + 0.75 * Vec2::Y,
        vec2(1.5, 0.3),
        0.0,
        Color::Gray,
    );
    canvas.circle(axle, 0.45, Color::Orange);
    draw_coil(&mut canvas, wheel + 0.6 * Vec2::Y, axle, 0.1);
    canvas.dot(axle, Color::Ink);
    both_ways(&mut canvas, axle - 0.75 * Vec2::X, 0.45 * Vec2::Y);
    turning(&mut canvas, axle, 0.68, 0.9, -0.8);
    Ok(Figure::diagram(canvas, View::new(-1.1, -1.7, 8.3, 1.1)))
}

pub fn virtual_work() -> Result<Figure> {
    let n = Vec2::from_angle(-1.1);
    let panel = |title: &str, sideways: f32| {
        let mut canvas = Canvas::default();
        canvas
            .path(arc(Vec2::ZERO, 1.0, -2.0, -0.2), Color::Gray)
            .dashed();
        canvas.line(Vec2::ZERO, n, Color::Gray).thin();
        canvas.dot(Vec2::ZERO, Color::Ink);
        canvas.circle(n, 0.07, Color::Orange);
        canvas.vector(n, 0.35 * n, "J", Color::Purple);
        canvas.vector(n, 0.6 * n.perp(), "v", Color::Green);
        let along = sideways * n.perp();
        canvas.vector(n, along - 0.5 * n, "F", Color::Red);
        if sideways > 0.0 {
            canvas
                .line(n + along - 0.5 * n, n + along, Color::Red)
                .dashed();
        }
        Figure::diagram(canvas, View::new(-0.5, -1.45, 1.3, 0.15)).titled(title)
    };
    Ok(Figure::row([
        panel("沿着 J：不做功", 0.0),
        panel("偏离 J：做功", 0.3),
    ]))
}

pub fn folding() -> Result<Figure> {
    let mut canvas = Canvas::default();
    let stages: [&[(&str, f32)]; 3] = [
        &[("1", 0.14), ("1", 0.14), ("100", 0.36)],
        &[("1", 0.14), ("100.9", 0.36)],
        &[("101.8", 0.36)],
    ];
    for (stage, bodies) in stages.into_iter().enumerate() {
        let mut top = vec2(3.0 * stage as f32, 0.0);
        slab(
            &mut canvas,
            top + 0.06 * Vec2::Y,
            vec2(1.0, 0.12),
            0.0,
            Color::Gray,
        );
        for (index, &(mass, radius)) in bodies.iter().enumerate() {
            let center = top.with_y(-0.9 * (index + 1) as f32);
            let color = if index + 1 == bodies.len() {
                Color::Orange
            } else {
                Color::Blue
            };
            canvas.line(top, center + radius * Vec2::Y, Color::Ink);
            canvas.circle(center, radius, color);
            let (left, right) = (center - radius * Vec2::X, center + radius * Vec2::X);
            canvas.label_beside(left, Vec2::NEG_X, format!("v_{} ", index + 1), color);
            canvas.label_beside(right, Vec2::X, format!(" {mass} kg"), Color::Ink);
            top = center - radius * Vec2::Y;
        }
    }
    Ok(Figure::diagram(canvas, View::new(-1.1, -3.2, 8.1, 0.3)))
}

pub fn elimination() -> Result<Figure> {
    type Edges<'a> = &'a [[usize; 2]];
    let panel = |title: &str, bodies: &[Vec2], joints: Edges, filled: Edges| {
        let mut canvas = Canvas::default();
        let rims = |[a, b]: [usize; 2]| {
            let rim = 0.25 * (bodies[b] - bodies[a]).normalize();
            [bodies[a] + rim, bodies[b] - rim]
        };
        for &joint in joints {
            canvas.path(rims(joint), Color::Ink);
        }
        for &fill in filled {
            canvas.path(rims(fill), Color::Red).dashed();
        }
        for (index, &at) in bodies.iter().enumerate() {
            canvas.circle(at, 0.25, Color::Blue);
            canvas.label(at, (index + 1).to_string(), Color::Ink);
        }
        Figure::diagram(canvas, View::new(-1.9, -1.6, 1.9, 1.6)).titled(title)
    };
    let tree = [
        (0.0, 1.2),
        (-1.2, 0.4),
        (1.2, 0.4),
        (-0.7, -1.2),
        (0.7, -1.2),
        (0.0, -0.5),
        (0.0, 0.35),
    ];
    let limbs = [[0, 6], [1, 6], [2, 6], [3, 5], [4, 5], [5, 6]];
    let ring =
        [0.0, 1.0, 2.0, 3.0, 4.0].map(|k| 1.2 * Vec2::from_angle(FRAC_PI_2 + 0.8 * FRAC_PI_2 * k));
    let sides = [[0, 1], [1, 2], [2, 3], [3, 4], [4, 0]];
    Ok(Figure::row([
        panel("树：没有填充", &tree.map(Vec2::from), &limbs, &[]),
        panel("环：虚线是填充", &ring, &sides, &[[1, 4], [2, 4]]),
    ]))
}
