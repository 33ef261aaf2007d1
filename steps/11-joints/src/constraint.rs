//! 求解时的关节。平面上两个刚体之间有三个相对的自由度，所以每种关节都是三个量，加上管着它们的几行。

use std::f32::consts::TAU;

use glam::{DVec3, Mat3, Vec2, Vec3};
use step07_rotation::Body;
use step10_stacking::parts::{Mover, remember};

use crate::jacobian::{Anchor, Jacobian, along, along_rail, distance, reciprocal};
use crate::joint::{Joint, ROWS, Reaction};
use crate::kind::{Freedom, Kind};
use crate::row::{Row, Rule, Substep};

// ANCHOR: hardness
/// 硬的一行，w·h 是双方约化质量的这么多倍。
const HARDNESS: f32 = 1e5;
// ANCHOR_END: hardness
/// 比这更短（m）的连杆和绳子说不清朝着哪里，就当作两个锚点重合。
pub const SHORTEST: f32 = 0.001;
/// 离限位不到这么远（m 或 rad），撞击时就算是顶住了，绳子就算是绷紧了。
const TAUT: f32 = 0.001;

/// 一步之内的一个关节。
#[derive(Debug, Clone)]
pub struct Constraint {
    /// 双方在 [`BodyStates`](crate::BodyStates) 里是第几项。
    pub ends: [usize; 2],
    /// 三个量。最后一个是关节留下的那个自由度。
    pub jacobians: [Jacobian; 3],
    /// 前两个量各有一行；其余四行都管最后一个量：弹簧、马达、下限、上限。每一行各记各的力。
    pub rows: [Option<Row>; ROWS],
    /// 此刻从双方的质心到各自受力的那一点（m）。
    pub arms: [Vec2; 2],
    /// 此刻每一段绳子或者连杆有多长（m）。
    pub lengths: [f32; 2],
    /// 已经传递的冲量。
    pub impulse: Reaction,
    kind: Kind,
    /// 装填时：双方的质心（从 B 的质心量起）和臂，A 的朝向，关节的转角。
    start: [(Vec2, Vec2); 2],
    rotation_a: Vec2,
    angle: f32,
}

/// 第 `row` 行管第几个量。
#[inline]
pub fn axis_of(row: usize) -> usize {
    row.min(2)
}

impl Constraint {
    /// 列出各行，带上关节记着的力。
    pub fn new(joint: &Joint, bodies: &[Body], ends: [usize; 2], h: f32) -> Self {
        let [a, b] = joint.ends(bodies);
        let rotation_a = Vec2::from_angle(a.angle);
        let arm_b = Vec2::from_angle(b.angle).rotate(joint.anchor_b);
        let arms = [rotation_a.rotate(joint.anchor_a), arm_b];
        let mut kind = joint.kind;
        if matches!(kind, Kind::Distance(on) if on.limit.is_some_and(|l| l.upper < SHORTEST)) {
            kind = Kind::Hinge(Freedom::FREE);
        } else if let Kind::Pulley(pulley, _) = &mut kind {
            pulley.wheels = pulley.wheels.map(|wheel| wheel - b.position);
        }
        let mass = reciprocal(1.0 / a.mass + 1.0 / b.mass);
        let about = |body: &Body, arm: Vec2| body.inertia + mass * arm.length_squared();
        let inertia = reciprocal(1.0 / about(a, arms[0]) + 1.0 / about(b, arms[1]));
        let masses = match kind {
            Kind::Hinge(_) | Kind::Weld => [mass, mass, inertia],
            Kind::Slider(..) | Kind::Wheel(..) => [mass, inertia, mass],
            _ => [mass; 3],
        };
        let rules = rules(kind, mass);
        let row = |k: usize| match rules[k]? {
            Rule::Damper => Some(Row::new(Rule::Damper, 0.0, 0.0)),
            rule => Some(Row::new(
                rule,
                HARDNESS * masses[axis_of(k)] / h,
                joint.memory[k],
            )),
        };
        Self {
            ends,
            jacobians: Default::default(),
            rows: std::array::from_fn(row),
            arms,
            lengths: [0.0; 2],
            impulse: Reaction::default(),
            kind,
            start: [(a.position - b.position, arms[0]), (Vec2::ZERO, arms[1])],
            rotation_a,
            angle: joint.angle(bodies),
        }
    }

    /// 按双方此刻的位置重新算雅可比矩阵和各行的目标。接触的法线可以一步不变，关节的力臂不行。
    pub fn prepare(&mut self, a: &Mover, b: &Mover, substep: Substep) {
        let (h, turn_a) = (substep.h, Vec2::from_angle(a.turn));
        self.arms = [turn_a.rotate(self.start[0].1), b.turned(self.start[1].1)];
        let on_a = &Anchor::new(a, self.start[0].0 + a.shift, self.arms[0], h);
        let on_b = &Anchor::new(b, self.start[1].0 + b.shift, self.arms[1], h);
        let angle = Jacobian::angle(self.angle + (b.turn - a.turn));

        // ANCHOR: jacobians
        self.jacobians = match self.kind {
            Kind::Hinge(_) | Kind::Weld | Kind::Target { .. } => {
                let fixed = |n| along(on_a, on_b, n);
                [fixed(Vec2::X), fixed(Vec2::Y), angle]
            }
            Kind::Slider(axis, _) | Kind::Wheel(axis, _) => {
                let axis = turn_a.rotate(self.rotation_a).rotate(axis.normalize());
                let rail = |n| along_rail(on_a, on_b, n, h);
                self.arms[0] += on_b.position - on_a.position;
                [rail(axis.perp()), angle, rail(axis)]
            }
            Kind::Distance(_) => {
                let [length, sideways] = distance(on_a, on_b, h);
                self.lengths[0] = length.value;
                [sideways, angle, length]
            }
            // ANCHOR_END: jacobians
            Kind::Pulley(pulley, _) => {
                let [wheel_a, wheel_b] = pulley.wheels.map(Anchor::fixed);
                let [mut left, mut beside_a] = distance(on_a, &wheel_a, h);
                let [mut right, mut beside_b] = distance(&wheel_b, on_b, h);
                // 绳子的那一头是滑轮，不是对方。
                [left.b, beside_a.b, right.a, beside_b.a] = [Vec3::ZERO; 4];
                self.lengths = [left.value, right.value];
                [beside_a, beside_b, left.plus(pulley.ratio, right)]
            }
        };
        for (k, row) in self.rows.iter_mut().enumerate() {
            if let (Some(row), of) = (row, &self.jacobians[axis_of(k)]) {
                row.prepare(of, substep, || of.response(of, a, b));
            }
        }
        if let Kind::Target { max_force, .. } = self.kind
            && let [Some(x), Some(y), ..] = &mut self.rows
        {
            // 上限管的是合力。按它想用力的方向，把上限分给两行。
            let wanted =
                |row: &Row, k: usize| row.hooke - row.weight * self.jacobians[k].speed(a, b);
            let wanted = Vec2::new(wanted(x, 0), wanted(y, 1));
            let most = max_force * wanted.try_normalize().unwrap_or(Vec2::Y).abs();
            (x.bounds, y.bounds) = ((-most.x, most.x), (-most.y, most.y));
        }
    }

    /// 这个关节在撞击的一瞬间里的样子。有限的力来不及给出冲量，没有顶住的限位也不起作用。
    pub fn in_an_instant(&self, substep: Substep) -> Self {
        let (mut instant, still) = (self.clone(), Mover::new(&Body::GROUND));
        instant.prepare(&still, &still, substep);
        let value = instant.jacobians[2].value;
        let holds = |row: &Row| match row.rule {
            Rule::Lock(_) => true,
            Rule::AtLeast(end) => value < end + TAUT,
            Rule::AtMost(end) => value > end - TAUT,
            _ => false,
        };
        for row in &mut instant.rows {
            *row = row
                .filter(holds)
                .map(|row| Row::new(row.rule, row.weight, 0.0));
        }
        instant
    }

    /// 对每一行算一个数，按量加起来。`each` 的后一个参数是这一行管第几个量。
    #[inline(always)]
    pub fn sum(&self, each: impl Fn(&Row, usize) -> f64) -> DVec3 {
        let of = |k: usize| self.rows[k].as_ref().map(|row| each(row, axis_of(k)));
        let of = |k| of(k).unwrap_or(0.0);
        DVec3::new(of(0), of(1), of(2) + of(3) + of(4) + of(5))
    }

    /// J_Aᵀ 和 J_Bᵀ：每个量占一列。
    #[inline]
    pub fn columns(&self) -> [Mat3; 2] {
        let [x, y, z] = &self.jacobians;
        [
            Mat3::from_cols(x.a, y.a, z.a),
            Mat3::from_cols(x.b, y.b, z.b),
        ]
    }

    /// B 在它的锚点上受到的力和力矩。
    #[inline]
    pub fn reaction(&self) -> Reaction {
        let on_b = self.columns()[1] * self.sum(|row, _| row.force.into()).as_vec3();
        let force = on_b.truncate();
        let torque = on_b.z - self.arms[1].perp_dot(force);
        Reaction { force, torque }
    }

    /// 把最近的 `h` 秒里用的力留给关节，见第 10 步的 [`remember`]。
    pub fn remember(&self, joint: &mut Joint, h: f32) {
        let share = remember(Vec2::ZERO, Vec2::splat(h), h).x;
        for (force, row) in joint.memory.iter_mut().zip(&self.rows) {
            *force = row.map_or(0.0, |row| share * row.force + (1.0 - share) * *force);
        }
    }
}

/// 每种关节对它的三个量有什么要求。`mass` 是双方的约化质量。
fn rules(kind: Kind, mass: f32) -> [Option<Rule>; ROWS] {
    // ANCHOR: rules
    let (lock, damper) = (Some(Rule::Lock(0.0)), Some(Rule::Damper));
    let (first, second, freedom) = match kind {
        Kind::Hinge(freedom) | Kind::Slider(_, freedom) => (lock, lock, freedom),
        Kind::Weld => (lock, lock, Freedom::FREE.with_limit(0.0, 0.0)),
        Kind::Wheel(_, mut freedom) => {
            let motor = freedom.motor.take();
            (lock, motor.map(|it| Rule::Motor(it, None)), freedom)
        }
        Kind::Distance(freedom) => (damper, None, freedom),
        Kind::Pulley(_, freedom) => (damper, damper, freedom),
        Kind::Target { frequency, .. } => {
            let omega = TAU * frequency;
            let critical = Freedom::FREE.with_spring(0.0, mass * omega * omega, 2.0 * mass * omega);
            let spring = critical.spring.map(Rule::Spring);
            (spring, spring, Freedom::FREE)
        }
    };
    // ANCHOR_END: rules
    let is_length = matches!(kind, Kind::Distance(_) | Kind::Pulley(..));
    let (lower, upper) = match freedom.limit.map(|limit| (limit.lower, limit.upper)) {
        None => (None, None),
        Some((lower, upper)) if lower == upper => (Some(Rule::Lock(lower)), None),
        // 长度本来就不会小于零。真去拦它，从锚点上飞过的物体就会被拦住。
        Some((0.0, upper)) if is_length => (None, Some(Rule::AtMost(upper))),
        Some((lower, upper)) => (Some(Rule::AtLeast(lower)), Some(Rule::AtMost(upper))),
    };
    let spring = freedom.spring.map(Rule::Spring);
    let motor = freedom.motor.map(|it| Rule::Motor(it, freedom.limit));
    [first, second, spring, motor, lower, upper]
}
