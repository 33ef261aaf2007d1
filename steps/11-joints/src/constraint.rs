//! 求解时的关节。平面上两个刚体之间有三个相对的自由度，所以每种关节都是三个量，加上管着它们的几行。

use std::f32::consts::TAU;
use std::ops::Range;

use glam::{Vec2, Vec3};
use step07_rotation::Body;
use step10_stacking::parts::Mover;

use crate::jacobian::{Anchor, Jacobian, along, along_rail, distance, reciprocal};
use crate::joint::{Joint, ROWS};
use crate::kind::{Freedom, Kind};
use crate::row::{Row, Rule, Substep};

// ANCHOR: hardness
/// 硬的一行，w·h 是双方约化质量的这么多倍。
const HARDNESS: f32 = 1e5;
// ANCHOR_END: hardness
/// 比这更短（m）的连杆和绳子说不清朝着哪里，就当作两个锚点重合。
pub const SHORTEST: f32 = 0.001;

/// 一步之内的一个关节。
#[derive(Debug, Clone)]
pub struct Constraint {
    /// 双方在 [`BodyStates`](crate::BodyStates) 里是第几项，在机构里排第几。
    pub ends: [usize; 2],
    pub places: [usize; 2],
    /// 它的行是机构里的哪几行。每一行各记各的力。
    pub rows: Range<usize>,
    /// 此刻从双方的质心到各自受力的那一点（m）。
    pub arms: [Vec2; 2],
    /// 此刻每一段绳子或者连杆有多长（m）。
    pub lengths: [f32; 2],
    /// B 已经得到的冲量，和绕它的锚点的角冲量。
    pub impulse: Vec3,
    kind: Kind,
    /// 装填时：双方的质心（从 B 的质心量起）和臂，A 的朝向，关节的转角。
    start: [(Vec2, Vec2); 2],
    rotation_a: Vec2,
    angle: f32,
}

impl Constraint {
    /// 把各行添到 `rows` 的末尾，带上关节记着的力。
    pub fn new(
        joint: &Joint,
        bodies: &[Body],
        [ends, places]: [[usize; 2]; 2],
        h: f32,
        rows: &mut Vec<Row>,
    ) -> Self {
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
        let first = rows.len();
        for (slot, rule) in rules(kind, mass).into_iter().enumerate() {
            let Some(rule) = rule else { continue };
            let is_used = f32::from(!matches!(rule, Rule::Damper));
            rows.push(Row {
                rule,
                bounds: rule.bounds(),
                force: is_used * joint.memory[slot],
                weight: is_used * HARDNESS * masses[slot.min(2)] / h,
                slot,
                places,
                ..Row::default()
            });
        }
        Self {
            ends,
            places,
            rows: first..rows.len(),
            arms,
            lengths: [0.0; 2],
            impulse: Vec3::ZERO,
            kind,
            start: [(a.position - b.position, arms[0]), (Vec2::ZERO, arms[1])],
            rotation_a,
            angle: joint.angle(bodies),
        }
    }

    /// 按双方此刻的位置重新算雅可比矩阵和各行的目标。接触的法线可以一步不变，关节的力臂不行。
    pub fn prepare(&mut self, rows: &mut [Row], a: &Mover, b: &Mover, substep: Substep) {
        let (h, turn_a) = (substep.h, Vec2::from_angle(a.turn));
        self.arms = [turn_a.rotate(self.start[0].1), b.turned(self.start[1].1)];
        let on_a = &Anchor::new(a, self.start[0].0 + a.shift, self.arms[0], h);
        let on_b = &Anchor::new(b, self.start[1].0 + b.shift, self.arms[1], h);
        let angle = Jacobian::angle(self.angle + (b.turn - a.turn));

        // ANCHOR: jacobians
        let jacobians = match self.kind {
            Kind::Hinge(_) | Kind::Weld | Kind::Target { .. } => {
                let fixed = |n| along(on_a, on_b, n);
                [fixed(Vec2::X), fixed(Vec2::Y), angle]
            }
            Kind::Slider(axis, _) | Kind::Wheel(axis, _) => {
                let axis = turn_a.rotate(self.rotation_a).rotate(axis.normalize());
                let rail = |n| along_rail(a, [on_a, on_b], n, h, substep.span);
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
                let fixed = |at| Anchor::new(&Mover::new(&Body::GROUND), at, Vec2::ZERO, h);
                let [wheel_a, wheel_b] = pulley.wheels.map(fixed);
                let [left, mut beside_a] = distance(on_a, &wheel_a, h);
                let [right, mut beside_b] = distance(&wheel_b, on_b, h);
                // 绳子的那一头是滑轮，不是对方。
                (beside_a.b, beside_b.a) = (Vec3::ZERO, Vec3::ZERO);
                let value = left.value + pulley.ratio * right.value;
                let bend = left.bend + pulley.ratio * right.bend;
                let (a, b) = (left.a, pulley.ratio * right.b);
                self.lengths = [left.value, right.value];
                [beside_a, beside_b, Jacobian { value, a, b, bend }]
            }
        };
        // 前两个量各有一行；其余四行都管最后一个量：弹簧、马达、下限、上限。
        for row in &mut *rows {
            let of = jacobians[row.slot.min(2)];
            row.prepare(of, substep, || of.response(&of, a, b));
        }
        if let (Kind::Target { max_force, .. }, [x, y]) = (self.kind, rows) {
            // 上限管的是合力。按它想用力的方向，把上限分给两行。
            let wanted = |row: &Row| row.hooke - row.weight * row.of.speed(a, b);
            let most = max_force * Vec2::new(wanted(x), wanted(y)).normalize_or(Vec2::Y).abs();
            (x.bounds, y.bounds) = ((-most.x, most.x), (-most.y, most.y));
            (x.force, y.force) = (x.clamp(x.force), y.clamp(y.force));
        }
    }

    /// `rows` 里它的那几行把此刻的力用了 `seconds` 秒，记到总账上。
    #[inline]
    pub fn record(&mut self, rows: &[Row], seconds: f32) {
        let own = rows[self.rows.clone()].iter();
        let on_b = own.map(|row| row.force * row.of.b).sum::<Vec3>() * seconds;
        self.impulse += on_b - Vec3::Z * self.arms[1].perp_dot(on_b.truncate());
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
