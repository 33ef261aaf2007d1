//! 一个场景，以及它写给引擎时的样子。

use std::fmt;

use glam::{DVec2, dvec2};

/// 一个物体在某一时刻的状态，也就是输出里的一行。
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct State {
    pub position: DVec2,
    pub velocity: DVec2,
    pub angle: f64,
    pub spin: f64,
}

impl State {
    /// 以恒定的加速度运动 `time` 秒之后。
    pub fn after(self, time: f64, acceleration: DVec2) -> Self {
        Self {
            position: self.position + (self.velocity + 0.5 * acceleration * time) * time,
            velocity: self.velocity + acceleration * time,
            angle: self.angle + self.spin * time,
            spin: self.spin,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Shape {
    Circle(f64),
    /// 顶点从质心量起，逆时针。
    Polygon(Vec<DVec2>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Body {
    pub state: State,
    /// 固定的形状是 0。
    pub mass: f64,
    pub shape: Shape,
}

impl Body {
    /// 静止在原点。
    pub fn new(shape: Shape, mass: f64) -> Self {
        let state = State::default();
        Self { state, mass, shape }
    }

    pub fn circle(radius: f64, mass: f64) -> Self {
        Self::new(Shape::Circle(radius), mass)
    }

    pub fn rectangle(width: f64, height: f64, mass: f64) -> Self {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        let corners = corners.map(|(x, y)| dvec2(x * width, y * height));
        Self::new(Shape::Polygon(corners.into()), mass)
    }

    pub fn at(mut self, position: impl Into<DVec2>) -> Self {
        self.state.position = position.into();
        self
    }

    pub fn moving(mut self, velocity: impl Into<DVec2>) -> Self {
        self.state.velocity = velocity.into();
        self
    }

    pub fn turned(mut self, angle: f64) -> Self {
        self.state.angle = angle;
        self
    }

    pub fn spinning(mut self, spin: f64) -> Self {
        self.state.spin = spin;
        self
    }
}

/// （墙面上的一点，指向空地的单位法线）。
pub type Wall = (DVec2, DVec2);
pub const FLOOR: Wall = (DVec2::ZERO, DVec2::Y);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Rule {
    Hinge,
    /// 长度。
    Rod(f64),
    /// 最大的长度。
    Rope(f64),
    /// θ_B − θ_A 的下限和上限。
    Limit(f64, f64),
    /// ω_B − ω_A 的目标，和最大的力矩。
    Motor(f64, f64),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Joint {
    /// 地面是 `None`。
    pub a: Option<usize>,
    pub b: usize,
    /// 在各自的坐标系里；地面的坐标系就是世界的。
    pub anchors: [DVec2; 2],
    pub rule: Rule,
}

impl Joint {
    /// 两个锚点在世界里的位置。
    pub fn ends(&self, frame: &[State]) -> [DVec2; 2] {
        let place = |s: State, anchor| s.position + DVec2::from_angle(s.angle).rotate(anchor);
        let a = self.a.map_or(State::default(), |a| frame[a]);
        [
            place(a, self.anchors[0]),
            place(frame[self.b], self.anchors[1]),
        ]
    }

    pub fn length(&self, frame: &[State]) -> f64 {
        let [a, b] = self.ends(frame);
        a.distance(b)
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Scene {
    pub gravity: DVec2,
    /// 把每个物体拉向原点的弹簧（N/m）。
    pub stiffness: f64,
    /// 所有的表面用同一个 e 和同一个 μ：两种材料怎样搭配只是约定，不该拿来考。
    pub restitution: f64,
    pub friction: f64,
    pub walls: Vec<Wall>,
    pub bodies: Vec<Body>,
    pub joints: Vec<Joint>,
    pub dt: f64,
    pub steps: usize,
}

impl Scene {
    /// 没有力，没有墙，不弹，光滑。
    pub fn new(bodies: impl Into<Vec<Body>>, dt: f64, seconds: f64) -> Self {
        Self {
            bodies: bodies.into(),
            dt,
            steps: (seconds / dt).round() as usize,
            ..Self::default()
        }
    }

    pub fn surfaces(mut self, restitution: f64, friction: f64) -> Self {
        (self.restitution, self.friction) = (restitution, friction);
        self
    }

    /// `g` 是向下的重力加速度。
    pub fn under_gravity(mut self, g: f64) -> Self {
        self.gravity = dvec2(0.0, -g);
        self
    }

    pub fn with_wall(mut self, wall: Wall) -> Self {
        self.walls.push(wall);
        self
    }

    pub fn joining(mut self, a: Option<usize>, b: usize, anchors: [DVec2; 2], rule: Rule) -> Self {
        self.joints.push(Joint {
            a,
            b,
            anchors,
            rule,
        });
        self
    }

    /// 给最后一个铰链装上限位或者马达。
    pub fn with(mut self, rule: Rule) -> Self {
        let hinge = *self.joints.last().expect("先有铰链");
        self.joints.push(Joint { rule, ..hinge });
        self
    }

    pub fn start(&self) -> Vec<State> {
        self.bodies.iter().map(|body| body.state).collect()
    }
}

/// 附录 I 承诺的输入格式。
impl fmt::Display for Scene {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut line = |word: &str, numbers: &[f64]| {
            f.write_str(word)?;
            for number in numbers {
                // 加 0 是为了去掉 −0。
                write!(f, " {}", (number * 1e9).round() / 1e9 + 0.0)?;
            }
            writeln!(f)
        };
        let (e, mu) = (self.restitution, self.friction);
        if self.gravity != DVec2::ZERO {
            line("gravity", &self.gravity.to_array())?;
        }
        if self.stiffness != 0.0 {
            line("spring", &[self.stiffness])?;
        }
        for (point, normal) in &self.walls {
            line("wall", &[point.x, point.y, normal.x, normal.y, e, mu])?;
        }
        for Body { state, mass, shape } in &self.bodies {
            let (p, v) = (state.position, state.velocity);
            let mut numbers = vec![p.x, p.y, v.x, v.y, state.angle, state.spin, *mass, e, mu];
            match shape {
                Shape::Circle(radius) => {
                    numbers.push(*radius);
                    line("circle", &numbers)?;
                }
                Shape::Polygon(vertices) => {
                    numbers.push(vertices.len() as f64);
                    numbers.extend(vertices.iter().flat_map(DVec2::to_array));
                    line("polygon", &numbers)?;
                }
            }
        }
        for joint in &self.joints {
            let (a, b) = (joint.a.map_or(-1.0, |a| a as f64), joint.b as f64);
            let [p, q] = joint.anchors;
            match joint.rule {
                Rule::Hinge => line("hinge", &[a, b, p.x, p.y, q.x, q.y]),
                Rule::Rod(length) => line("rod", &[a, b, p.x, p.y, q.x, q.y, length]),
                Rule::Rope(length) => line("rope", &[a, b, p.x, p.y, q.x, q.y, length]),
                Rule::Limit(lower, upper) => line("limit", &[a, b, lower, upper]),
                Rule::Motor(speed, torque) => line("motor", &[a, b, speed, torque]),
            }?;
        }
        line("run", &[self.dt, self.steps as f64])
    }
}
