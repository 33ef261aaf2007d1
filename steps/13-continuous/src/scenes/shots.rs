//! 飞得很快的球：打在薄板上，互相对撞，斜着擦过，被挡板击出。

use glam::{Vec2, vec2};
use step07_rotation::Material;
use step07_rotation::scenes::lab::{Moment, Notes, movable};
use viewer::{Canvas, Color, Layer, Parameter, Reading, Scene, Settings, View};

use super::track::{ENGINE, Setup, Track, run};

const SMALL: Parameter = Parameter::real("radius", "半径（m）", 0.05, 0.01, 0.2);

const fn speed(default: f64, most: f64) -> Parameter {
    Parameter::real("speed", "速率（m/s）", default, 0.0, most)
}

pub const BULLET: Scene = Scene {
    name: "bullet",
    title: "子弹",
    summary: "一步走的路是板厚的十几倍。每一步结束时，子弹都应当在虚线圈里。请用单步来看。",
    parameters: &[
        speed(100.0, 1000.0),
        SMALL,
        Parameter::real("distance", "到板的距离（m）", 1.0, 0.25, 10.0),
        Parameter::restitution(1.0),
        ENGINE,
    ],
    layers: &[Layer::Exact, Layer::Guides, Layer::Trail],
    plot: &["error"],
    build: |settings| run(settings, bullet(settings)?),
};

pub const DUEL: Scene = Scene {
    name: "duel",
    title: "对射",
    summary: "两个都在动，也不会错过：它们应当在正中间相撞，各自原路返回。",
    parameters: &[
        speed(60.0, 1000.0),
        SMALL,
        Parameter::real("distance", "起初的距离（m）", 3.0, 0.5, 12.0),
        ENGINE,
    ],
    build: |settings| run(settings, duel(settings)?),
    ..BULLET
};

pub const RICOCHET: Scene = Scene {
    name: "ricochet",
    title: "来回弹",
    summary: "球在两面墙之间一步弹好几个来回。慢于 480 m/s 时，两次撞击至少隔一个子步，它应当总在虚线圈里。",
    parameters: &[speed(200.0, 1000.0), ENGINE],
    // 一步的路比两面墙之间还长，就不画那支箭头了。
    layers: &[Layer::Exact],
    build: |settings| run(settings, ricochet(settings)?),
    ..BULLET
};

pub const CUT: Scene = Scene {
    name: "cut",
    title: "切球",
    summary: "B 应当沿着两球刚碰到时的连心线（虚线）出去。偏移比超过 1 就该擦身而过。",
    parameters: &[
        speed(10.0, 50.0),
        Parameter::real("radius", "半径（m）", 0.5, 0.025, 0.9),
        Parameter::real("fraction", "偏移与直径之比", 0.5, -2.0, 2.0),
        ENGINE,
    ],
    layers: &[Layer::Exact, Layer::Trail],
    plot: &[],
    build: |settings| run(settings, cut(settings)?),
};

pub const FLIPPER: Scene = Scene {
    name: "flipper",
    title: "挡板",
    summary: "挡板的质心没有动，靠转动击中球。球应当以接触点速度的两倍飞出去；离转轴不到 0.5 m 会连挨几下，超出板面就打不实，那时没有简单的公式。",
    parameters: &[
        Parameter::real("spin", "角速度（rad/s）", 20.0, 1.0, 80.0),
        Parameter::real("reach", "球到转轴的距离（m）", 0.8, 0.2, 3.2),
        Parameter::real("degrees", "球的方位（度）", 60.0, 15.0, 240.0),
        ENGINE,
    ],
    layers: &[Layer::Trail],
    plot: &["speed", "exact"],
    build: |settings| run(settings, flipper(settings)?),
};

/// 一个球从 `start` 起以 `speed` 走到 `turn`，再以 `e` 倍的速率返回；`time` 时它的 x。
fn there_and_back(start: f32, turn: f32, speed: f32, e: f32, time: f32) -> f32 {
    let past = start + speed * time - turn;
    turn + if past < 0.0 { past } else { -e * past }
}

/// 第 0 个球的精确位置画成虚线圈，读数是模拟与它的距离。
fn against_exact(
    settings: &Settings,
    view: View,
    radius: f32,
    exact: impl Fn(f32) -> f32 + Copy + 'static,
) -> Notes {
    let shows_path = settings.scene.layers.contains(&Layer::Guides);
    Notes {
        overlay: Box::new(move |moment, canvas| {
            // 这一步要走的路：看得出它比物体本身长多少。
            for body in movable(moment.bodies).filter(|_| shows_path) {
                canvas.layer(Layer::Guides).arrow(
                    body.position,
                    body.velocity / 60.0,
                    Color::Green,
                );
            }
            let center = vec2(exact(moment.time), 0.0);
            canvas
                .layer(Layer::Exact)
                .circle(center, radius + 0.06, Color::Ink)
                .dashed();
        }),
        readings: Box::new(move |moment| {
            let (x, exact) = (moment.bodies[0].position.x, exact(moment.time));
            vec![
                Reading::new("x", "位置 x", x, "m"),
                Reading::new("exact", "精确的 x", exact, "m"),
                Reading::new("error", "偏差", (x - exact).abs(), "m"),
            ]
        }),
        ..Notes::new(view, 10.0)
    }
}

pub fn bullet(settings: &Settings) -> Setup {
    let [speed, radius, distance, e] =
        ["speed", "radius", "distance", "e"].map(|name| settings.real(name));
    let (mut track, material) = (Track::default(), Material::new(e, 0.0)?);
    track.add_ball(radius, Vec2::ZERO, material)?.velocity.x = speed;
    track.add_block(vec2(0.1, 2.0), vec2(distance + 0.05, 0.0), material)?;
    let room = (speed / 30.0).max(1.0) + 0.5;
    let view = View::new(-room, -1.3, distance + room, 1.3);
    let exact = move |time| there_and_back(0.0, distance - radius, speed, e, time);
    // 子弹几步就飞出了画面，所以镜头跟着它。
    Ok((
        track,
        Notes {
            follows: true,
            ..against_exact(settings, view, radius, exact)
        },
    ))
}

pub fn duel(settings: &Settings) -> Setup {
    let [speed, radius, distance] = ["speed", "radius", "distance"].map(|name| settings.real(name));
    let (mut track, material) = (Track::default(), Material::new(1.0, 0.0)?);
    for side in [-1.0, 1.0] {
        track
            .add_ball(radius, vec2(side * distance / 2.0, 0.0), material)?
            .velocity
            .x = -side * speed;
    }
    let room = distance / 2.0 + speed / 30.0 + 0.5;
    let exact = move |time| there_and_back(-distance / 2.0, -radius, speed, 1.0, time);
    Ok((
        track,
        against_exact(settings, View::new(-room, -1.0, room, 1.0), radius, exact),
    ))
}

pub fn ricochet(settings: &Settings) -> Setup {
    let (mut track, rubber) = (Track::default(), Material::new(1.0, 0.0)?);
    let speed = settings.real("speed");
    track.add_ball(0.05, Vec2::ZERO, rubber)?.velocity.x = speed;
    for x in [-0.55, 0.55] {
        track.add_terrain(&[vec2(x, -0.4), vec2(x, 0.4)], rubber)?;
    }
    // 把镜子里的直线折回来，是一个周期为 2 m 的三角波。
    let exact = move |time: f32| 0.5 - ((speed * time + 0.5) % 2.0 - 1.0).abs();
    let notes = against_exact(settings, View::new(-1.0, -0.5, 1.0, 0.5), 0.05, exact);
    Ok((
        track,
        Notes {
            duration: 2.0,
            ..notes
        },
    ))
}

pub fn cut(settings: &Settings) -> Setup {
    let [speed, radius, fraction] = ["speed", "radius", "fraction"].map(|name| settings.real(name));
    let (mut track, material) = (Track::default(), Material::new(1.0, 0.0)?);
    let target = vec2(2.0, 2.0 * radius * fraction);
    track.add_ball(radius, Vec2::ZERO, material)?.velocity.x = speed;
    track.add_ball(radius, target, material)?;
    // 擦身而过时没有方向可言，反正弦给出 NaN，读数就显示为空。
    let exact = libm::asinf(fraction);
    let overlay = move |_: &Moment, canvas: &mut Canvas| {
        if exact.is_finite() {
            let end = target + 4.0 * Vec2::from_angle(exact);
            canvas
                .layer(Layer::Exact)
                .line(target, end, Color::Ink)
                .dashed();
        }
    };
    let readings = move |moment: &Moment| {
        let velocity = moment.bodies[1].velocity;
        let angle = if velocity == Vec2::ZERO {
            f32::NAN
        } else {
            velocity.to_angle()
        };
        vec![
            Reading::new("angle", "B 的方向", angle.to_degrees(), "°"),
            Reading::new("exact", "精确的方向", exact.to_degrees(), "°"),
        ]
    };
    let notes = Notes {
        overlay: Box::new(overlay),
        readings: Box::new(readings),
        ..Notes::new(View::new(-1.0, -2.5, 7.0, 3.0), 20.0)
    };
    Ok((track, notes))
}

pub fn flipper(settings: &Settings) -> Setup {
    let [spin, reach, degrees] = ["spin", "reach", "degrees"].map(|name| settings.real(name));
    let (mut track, material) = (Track::default(), Material::new(1.0, 0.0)?);
    track.add_ball(
        0.1,
        reach * Vec2::from_angle(degrees.to_radians()),
        material,
    )?;
    track.add_block(vec2(2.0, 0.1), Vec2::ZERO, material)?.spin = spin;
    // 球心离板的中线 0.15 m，所以力臂是这个直角三角形的另一条直角边；要打在板面上才成立。
    let lever = (reach * reach - 0.15 * 0.15).sqrt();
    let exact = if reach >= 0.5 && lever <= 1.0 {
        2.0 * spin * lever
    } else {
        f32::NAN
    };
    let notes = Notes {
        readings: Box::new(move |moment| {
            vec![
                Reading::new(
                    "speed",
                    "球的速率",
                    moment.bodies[0].velocity.length(),
                    "m/s",
                ),
                Reading::new("exact", "应有的速率", exact, "m/s"),
            ]
        }),
        ..Notes::new(View::new(-4.0, -2.0, 4.0, 3.5), 5.0)
    };
    Ok((track, notes))
}
