//! 两个圆，和它们之间的法线与深度。

use glam::{Vec2, vec2};
use step01_moving_circle::scenes::circles;
use step01_moving_circle::{Circle, InvalidValue};
use viewer::{
    BodyState, Built, Canvas, Color, Grip, Layer, Parameter, Reading, Scene, Settings, Simulation,
    View,
};

use crate::{Contact, Wall, circle_contact, wall_contact};

pub const OVERLAP: Scene = Scene {
    name: "overlap",
    title: "互相穿过",
    summary: "只检测，不响应：两个圆穿过彼此，重叠时画出法线和深度。可以把一个拖进另一个。",
    parameters: &[],
    layers: &[Layer::Normal, Layer::Velocity],
    plot: &["depth"],
    build: overlap,
};

pub const CONTACT: Scene = Scene {
    name: "contact",
    title: "法线与深度",
    summary: "把一个圆拖进另一个圆，或者拖进墙里，看法线和深度怎样变。",
    parameters: &[
        Parameter::real("radius_a", "A 的半径（m）", 0.8, 0.1, 1.2),
        Parameter::real("radius_b", "B 的半径（m）", 0.6, 0.1, 1.2),
        Parameter::real("degrees", "墙的倾角（°）", 0.0, -45.0, 45.0),
        CENTERS[0][0],
        CENTERS[0][1],
        CENTERS[1][0],
        CENTERS[1][1],
    ],
    layers: &[Layer::Normal],
    plot: &[],
    build: contact,
};

/// 场景 `contact` 里两个圆心的坐标。
const CENTERS: [[Parameter; 2]; 2] = [
    [
        Parameter::real("x_a", "A 的横坐标（m）", -0.5, -2.6, 2.6),
        Parameter::real("y_a", "A 的纵坐标（m）", 1.3, -0.6, 3.0),
    ],
    [
        Parameter::real("x_b", "B 的横坐标（m）", 0.4, -2.6, 2.6),
        Parameter::real("y_b", "B 的纵坐标（m）", 1.75, -0.6, 3.0),
    ],
];

/// 第 2、3 章反复用到的那两个圆。
pub fn crossing_circles() -> Result<[Circle; 2], InvalidValue> {
    Ok([
        Circle::new(vec2(2.0, 2.5), vec2(0.3, -0.3), 0.4, 10.0)?,
        Circle::new(vec2(3.5, 2.5), vec2(-0.6, -0.3), 0.4, 20.0)?,
    ])
}

fn overlap(_: &Settings) -> Built {
    let view = View::new(0.3, 0.6, 4.7, 3.2);
    Ok(Box::new(Pair {
        circles: crossing_circles()?,
        wall: None,
        view,
        moving: true,
        just_touched: false,
    }))
}

fn contact(settings: &Settings) -> Built {
    let [a, b] = CENTERS.map(|[x, y]| vec2(settings.real(x.name), settings.real(y.name)));
    let circles = [
        Circle::new(a, Vec2::ZERO, settings.real("radius_a"), 1.0)?,
        Circle::new(b, Vec2::ZERO, settings.real("radius_b"), 1.0)?,
    ];
    let along_wall = Vec2::from_angle(settings.real("degrees").to_radians());
    let wall = Some(Wall::new(Vec2::ZERO, along_wall.perp())?);
    let view = View::new(-2.6, -0.6, 2.6, 3.0);
    Ok(Box::new(Pair {
        circles,
        wall,
        view,
        moving: false,
        just_touched: false,
    }))
}

struct Pair {
    circles: [Circle; 2],
    wall: Option<Wall>,
    view: View,
    /// 不动的场景里，圆放在哪里就留在哪里。
    moving: bool,
    just_touched: bool,
}

impl Pair {
    fn contact(&self) -> Option<Contact> {
        let [a, b] = self.circles;
        circle_contact(a.position, a.radius, b.position, b.radius)
    }
}

impl Simulation for Pair {
    fn step(&mut self, dt: f32) {
        let was_apart = self.contact().is_none();
        self.circles
            .iter_mut()
            .for_each(|circle| circle.advance(dt));
        self.just_touched = was_apart && self.contact().is_some();
    }

    fn bodies(&self) -> Vec<BodyState> {
        circles::states(&self.circles)
    }

    fn view(&self) -> View {
        self.view
    }

    fn draw(&self, canvas: &mut Canvas) {
        if let Some(wall) = self.wall {
            canvas.wall(wall.point, wall.normal);
        }
        for (circle, name, color) in [
            (self.circles[0], "A", Color::Blue),
            (self.circles[1], "B", Color::Orange),
        ] {
            canvas
                .layer(Layer::Bodies)
                .circle(circle.position, circle.radius, color);
            canvas.label_beside(
                circle.position + circle.radius * Vec2::Y,
                Vec2::Y,
                name,
                color,
            );
            if self.moving {
                canvas
                    .layer(Layer::Velocity)
                    .arrow(circle.position, circle.velocity, Color::Green);
            }
            let against_wall = self
                .wall
                .and_then(|wall| wall_contact(&wall, circle.position, circle.radius));
            draw_contact(canvas, &circle, against_wall);
        }
        draw_contact(canvas, &self.circles[1], self.contact());
    }

    fn readings(&self) -> Vec<Reading> {
        let [a, b] = self.circles;
        let Contact { normal, depth } = self.contact().unwrap_or(Contact {
            normal: Vec2::ZERO,
            depth: 0.0,
        });
        let mut readings = vec![
            Reading::new("distance", "圆心距", a.position.distance(b.position), "m"),
            Reading::new("depth", "两圆的深度 δ", depth, "m"),
            Reading::new("nx", "两圆法线的 x", normal.x, ""),
            Reading::new("ny", "两圆法线的 y", normal.y, ""),
        ];
        if let Some(wall) = self.wall {
            let [in_a, in_b] = self.circles.map(|circle| {
                wall_contact(&wall, circle.position, circle.radius).map_or(0.0, |c| c.depth)
            });
            readings.extend([
                Reading::new("wall_depth_a", "A 陷进墙的深度", in_a, "m"),
                Reading::new("wall_depth_b", "B 陷进墙的深度", in_b, "m"),
                Reading::new("wall_nx", "墙法线的 x", wall.normal.x, ""),
                Reading::new("wall_ny", "墙法线的 y", wall.normal.y, ""),
            ]);
        }
        readings
    }

    fn played_out(&self, time: f32) -> bool {
        self.moving && time > 4.5
    }

    fn just_collided(&self) -> bool {
        self.just_touched
    }

    fn pick(&self, point: Vec2) -> Option<Grip> {
        circles::pick(&self.circles, point)
    }

    fn hold(&mut self, index: usize, position: Vec2, velocity: Vec2) {
        let (circle, [x, y]) = (&mut self.circles[index], CENTERS[index]);
        if self.moving {
            (circle.position, circle.velocity) = (position, velocity);
        } else {
            circle.position = vec2(x.nearest(position.x), y.nearest(position.y));
        }
    }

    fn write_back(&self, settings: &mut Settings) {
        if !self.moving {
            for (circle, [x, y]) in self.circles.iter().zip(CENTERS) {
                settings.set(x, circle.position.x);
                settings.set(y, circle.position.y);
            }
        }
    }
}

/// 深度从 B 陷得最深的那一点量起，法线从 B 的圆心画出。
fn draw_contact(canvas: &mut Canvas, b: &Circle, contact: Option<Contact>) {
    let Some(Contact { normal, depth }) = contact else {
        return;
    };
    let deepest = b.position - b.radius * normal;
    let surface = deepest + depth * normal;
    canvas
        .layer(Layer::Normal)
        .vector(b.position, (b.radius + 0.3) * normal, "n", Color::Purple);
    canvas.line(deepest, surface, Color::Red);
    canvas.dot(deepest, Color::Red);
    canvas.dot(surface, Color::Red);
    canvas.label_beside(deepest.midpoint(surface), normal.perp(), "δ", Color::Red);
}
