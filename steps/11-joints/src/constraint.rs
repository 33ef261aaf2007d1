//! 求解时的关节：每一种关节都拆成一个点和几行。

use glam::Vec2;
use step07_rotation::Body;
use step10_stacking::parts::{Mover, remember};

use crate::{Anchors, Coordinate, Freedom, Joint, Kind, Pass, Point, Reaction, Row, Rule};

/// 各行的座位。座位是固定的，装上或者拆掉马达，别的行记着的力才不会错位。
const SPRING: usize = 0;
const MOTOR: usize = 1;
const LIMIT: usize = 2;
const ACROSS: usize = 3;
const ANGLE: usize = 4;
const ROWS: usize = 5;

/// 比这更短（m）的连杆和绳子说不清朝着哪里，就当作两个锚点重合。
const SHORTEST: f32 = 0.001;

/// 点和每一行累积的力。
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Forces {
    /// 让锚点重合的力（N）。
    pub point: Vec2,
    rows: [f32; ROWS],
}

impl Forces {
    /// 最近的 `h` 秒里用的是 `latest`，见第 10 步的 [`remember`]。
    pub fn remember(&mut self, latest: Self, h: f32) {
        self.point = remember(self.point, latest.point * h, h);
        for (force, latest) in self.rows.iter_mut().zip(latest.rows) {
            *force = remember(Vec2::splat(*force), Vec2::splat(latest * h), h).x;
        }
    }
}

/// 一步之内的一个关节。
#[derive(Debug, Clone)]
pub struct JointConstraint {
    /// 双方在求解器里的下标；背景是 `bodies.len()`。
    pub movers: [usize; 2],
    /// 让锚点重合的两行。
    pub point: Option<Point>,
    /// 其余的行，按求解的顺序。
    pub rows: [Option<Row>; ROWS],
    /// 它们此刻用的力。
    pub forces: Forces,
    kind: Kind,
    pub(crate) instant: Reaction,
    /// 这一步开始时：A 的朝向，双方从质心到锚点的向量，两个质心之差，关节的转角。
    rotation_a: Vec2,
    arms: [Vec2; 2],
    between: Vec2,
    angle: f32,
    /// 此刻从 B 的质心到它的锚点的向量。
    r_b: Vec2,
}

impl JointConstraint {
    /// 还没有行，也没有力；行由 [`JointConstraint::aim`] 列出。
    pub fn new(joint: &Joint, bodies: &[Body]) -> Self {
        let [a, b] = joint.ends(bodies);
        let rotation_a = Vec2::from_angle(a.angle);
        let r_b = Vec2::from_angle(b.angle).rotate(joint.anchor_b);
        Self {
            movers: [joint.a.unwrap_or(bodies.len()), joint.b],
            point: None,
            rows: [None; ROWS],
            forces: Forces::default(),
            kind: joint.kind,
            instant: Reaction::default(),
            rotation_a,
            arms: [rotation_a.rotate(joint.anchor_a), r_b],
            between: b.position - a.position,
            angle: joint.angle(bodies),
            r_b,
        }
    }

    /// 按双方此刻的位置重新列出各行。接触的法线可以一步不变，关节的力臂不行。
    pub fn aim(&mut self, a: &Mover, b: &Mover, h: f32) {
        let turn_a = Vec2::from_angle(a.turn);
        self.r_b = Vec2::from_angle(b.turn).rotate(self.arms[1]);
        let arms = [turn_a.rotate(self.arms[0]), self.r_b];
        let anchors = Anchors::new(a, b, arms, self.between + (b.shift - a.shift), h);
        let angle = Coordinate::angle(self.angle + (b.turn - a.turn));
        let rotation_a = turn_a.rotate(self.rotation_a);
        let rail = |axis: Vec2| anchors.along_rail(rotation_a.rotate(axis.normalize()));
        let lock = |coordinate| Some(Row::new(coordinate, Rule::Lock(0.0), a, b));

        // ANCHOR: aim
        match self.kind {
            Kind::Distance(freedom) if freedom.limit.is_some_and(|l| l.upper < SHORTEST) => {
                self.point = Some(Point::new(anchors, a, b));
            }
            Kind::Distance(freedom) => {
                let distance = anchors.distance();
                self.equip(without_floor(freedom), distance, distance, a, b);
            }
            Kind::Hinge(freedom) => {
                let point = self.point.insert(Point::new(anchors, a, b));
                if freedom != Freedom::FREE {
                    let turn = point.keep(angle, a, b);
                    self.equip(freedom, turn, turn, a, b);
                }
            }
            Kind::Slider(axis, freedom) => {
                let across = rail(axis.perp()).keeping(&angle, a, b);
                let slide = rail(axis).keeping(&angle, a, b).keeping(&across, a, b);
                (self.rows[ACROSS], self.rows[ANGLE]) = (lock(across), lock(angle));
                self.equip(freedom, slide, slide, a, b);
            }
            Kind::Wheel(axis, freedom) => {
                let across = rail(axis.perp());
                self.rows[ACROSS] = lock(across);
                self.equip(freedom, rail(axis).keeping(&across, a, b), angle, a, b);
            }
            Kind::Weld => {
                let point = self.point.insert(Point::new(anchors, a, b));
                self.rows[ANGLE] = lock(point.keep(angle, a, b));
            }
            Kind::Target { .. } => self.point = Some(Point::new(anchors, a, b)),
        }
        // ANCHOR_END: aim
    }

    /// 限位和弹簧管 `held`，马达管 `driven`。
    fn equip(&mut self, on: Freedom, held: Coordinate, driven: Coordinate, a: &Mover, b: &Mover) {
        let row = |coordinate, rule| Row::new(coordinate, rule, a, b);
        self.rows[SPRING] = on.spring.map(|spring| row(held, Rule::Spring(spring)));
        self.rows[MOTOR] = on.motor.map(|motor| row(driven, Rule::Motor(motor)));
        self.rows[LIMIT] = on.limit.map(|limit| match limit.lower == limit.upper {
            true => row(held, Rule::Lock(limit.lower)),
            false => row(held, Rule::Limit(limit)),
        });
    }

    /// 热启动：让记着的力作用 `span` 秒。
    pub fn warm_start(&self, a: &mut Mover, b: &mut Mover, span: f32) {
        for (row, force) in self.loaded_rows() {
            row.coordinate.push(a, b, force * span);
        }
        if let Some(point) = &self.point {
            point.push(a, b, self.forces.point * span);
        }
    }

    /// 把每一行修正一遍。后解的说了算，所以弹簧和马达在前，硬的约束在后。
    pub fn solve(&mut self, a: &mut Mover, b: &mut Mover, pass: Pass) {
        for (row, force) in self.rows.iter().zip(&mut self.forces.rows) {
            match row {
                Some(row) => row.solve(force, a, b, pass),
                None => *force = 0.0,
            }
        }
        if let Some(point) = &self.point {
            let (pass, max_force) = match self.kind {
                Kind::Target {
                    frequency,
                    max_force,
                } => (pass.soft(frequency, 1.0), Some(max_force)),
                _ => (pass, None),
            };
            point.solve(&mut self.forces.point, a, b, pass, max_force);
        } else {
            self.forces.point = Vec2::ZERO;
        }
    }

    /// 各行的力合起来，对 B 是多大的力和力矩。
    pub fn reaction(&self) -> Reaction {
        let force = self.forces.point;
        let mut sum = Reaction { force, torque: 0.0 };
        for (Row { coordinate: c, .. }, force) in self.loaded_rows() {
            sum.force += force * c.direction;
            sum.torque += force * (c.lever_b - self.r_b.perp_dot(c.direction));
        }
        sum
    }

    pub(crate) fn is_target(&self) -> bool {
        matches!(self.kind, Kind::Target { .. })
    }

    fn loaded_rows(&self) -> impl Iterator<Item = (&Row, f32)> {
        let both = self.rows.iter().zip(self.forces.rows);
        both.filter_map(|(row, force)| Some((row.as_ref()?, force)))
    }
}

/// 距离本来就不会小于零。真去拦它，从锚点上飞过的物体就会被拦住，所以去掉这样的下限。
fn without_floor(freedom: Freedom) -> Freedom {
    match freedom.limit {
        Some(limit) if limit.lower == 0.0 => freedom.with_limit(f32::NEG_INFINITY, limit.upper),
        _ => freedom,
    }
}
