//! 一行约束：对一个量的一条要求，和为此用的力。

use glam::DVec3;

use crate::jacobian::Jacobian;
use crate::kind::{Limit, Motor, Spring};

// ANCHOR: constants
/// 每个子步收回偏差的这么大一部分，记作 β。
pub const BAUMGARTE: f32 = 0.2;
/// 收回的速度（m/s 或 rad/s）不超过它，被挪开很远的刚体才不会像炮弹一样飞回来。
pub const FASTEST_PULL: f32 = 20.0;
// ANCHOR_END: constants
/// 离限位不到这么远（m 或 rad），撞击时就算是顶住了，绳子就算是绷紧了。
const TAUT: f32 = 0.001;

/// η = β/h（1/s）。子步比平常的还短，就不再加快：位置的舍入误差不该变成很大的速度。
pub fn pull_rate(h: f32) -> f32 {
    BAUMGARTE / h.max(1.0 / 480.0)
}

/// 一个子步的设置。
#[derive(Debug, Clone, Copy, Default)]
pub struct Substep {
    /// 子步长 h（s）。
    pub h: f32,
    /// 力作用多久（s）：一个子步，或者半个。
    pub span: f32,
    /// 每单位的偏差要求多大的修正速度（1/s）：β/h。
    pub rate: f32,
    /// 是否沿着弦走。
    pub chord: bool,
    /// 是不是移动之后松弛的那一遍。
    pub is_relaxing: bool,
}

// ANCHOR: rule
/// 对一个量的要求。
#[derive(Debug, Clone, Copy, Default)]
pub enum Rule {
    /// 等于这个值。
    Lock(f32),
    /// 不小于这个值。
    AtLeast(f32),
    /// 不大于这个值。
    AtMost(f32),
    /// 按给定的速度变化，直到顶住限位。
    Motor(Motor, Option<Limit>),
    /// 偏离得越远，拉得越用力。
    Spring(Spring),
    /// 动得越快，拦得越用力。
    #[default]
    Damper,
}
// ANCHOR_END: rule

// ANCHOR: row
/// 一行约束。`rule` 每个子步都被换算成其余的几个数，交给求解器。
#[derive(Debug, Clone, Copy, Default)]
pub struct Row {
    /// 它的要求。
    pub rule: Rule,
    /// 它管的量。
    pub of: Jacobian,
    /// 要 J·V 等于多少，和为了收回偏差再多要多少。
    pub target: f32,
    pub bias: f32,
    /// 力的下限和上限。
    pub bounds: (f32, f32),
    /// 此刻用的力（N 或 N·m）。
    pub force: f32,
    /// 速度每差一个单位，力就多这么多（N·s/m），记作 w。它是柔度的倒数。
    pub weight: f32,
    /// 弹簧与速度无关的那一份力。
    pub hooke: f32,
    /// 力没有顶到上下限。
    pub is_free: bool,
    // ANCHOR_END: row
    /// 它是关节的第几行，双方在机构里排第几。
    pub slot: usize,
    pub places: [usize; 2],
}

impl Rule {
    // ANCHOR: bounds
    /// 力的下限和上限。
    pub fn bounds(self) -> (f32, f32) {
        match self {
            Self::AtLeast(_) => (0.0, f32::INFINITY),
            Self::AtMost(_) => (f32::NEG_INFINITY, 0.0),
            Self::Motor(motor, _) => (-motor.max_force, motor.max_force),
            _ => (f32::NEG_INFINITY, f32::INFINITY),
        }
    }
    // ANCHOR_END: bounds
}

impl Row {
    // ANCHOR: prepare
    /// 按这个量此刻的值，定下这个子步的目标。`response` 给出 1/m_eff，只有弹簧用得着。
    #[inline(always)]
    pub fn prepare(&mut self, of: Jacobian, substep: Substep, response: impl Fn() -> f32) {
        let (h, rate) = (substep.h, substep.rate);
        let pull_to = |goal: f32| (rate * (goal - of.value)).clamp(-FASTEST_PULL, FASTEST_PULL);
        let reach = |end: f32| (end - of.value) / h;
        (self.target, self.bias) = match self.rule {
            Rule::Lock(goal) => (0.0, pull_to(goal)),
            // 和接触一样：还没有到头，就只许走完剩下的这一段；过了头，就拉回来。
            Rule::AtLeast(end) => (reach(end).min(0.0), pull_to(end).max(0.0)),
            Rule::AtMost(end) => (reach(end).max(0.0), pull_to(end).min(0.0)),
            Rule::Motor(motor, None) => (motor.speed, 0.0),
            Rule::Motor(motor, Some(Limit { lower, upper })) => {
                let (slowest, fastest) = (reach(lower).min(0.0), reach(upper).max(0.0));
                (motor.speed.clamp(slowest, fastest), 0.0)
            }
            Rule::Spring(spring) => {
                // 隐式欧拉法等于多加 k·h 的阻尼。只有子步跟不上的硬弹簧才需要它。
                let k = spring.stiffness;
                self.weight = spring.damping + (k * h * h * response()).min(1.0) * k * h;
                self.hooke = k * (spring.rest - of.value);
                (0.0, 0.0)
            }
            Rule::Damper => (0.0, 0.0),
        };
        if substep.chord && !matches!(self.rule, Rule::Damper) {
            self.target -= of.bend;
        }
        // ANCHOR_END: prepare
        (self.of, self.force) = (of, self.clamp(self.force));
        self.is_free = self.bounds.0 < self.force && self.force < self.bounds.1;
    }

    /// 改成撞击的一瞬间里的样子。有限的力来不及给出冲量，没有顶住的限位也不起作用。
    pub fn freeze_time(&mut self) {
        self.is_free = match self.rule {
            Rule::Lock(_) => true,
            Rule::AtLeast(end) => self.of.value < end + TAUT,
            Rule::AtMost(end) => self.of.value > end - TAUT,
            _ => false,
        };
        self.weight *= f32::from(self.is_free);
        (self.target, self.bias, self.force, self.hooke) = (0.0, 0.0, 0.0, 0.0);
    }

    /// 双方各排第几，和它那一半雅可比矩阵。
    #[inline(always)]
    pub fn ends(&self) -> [(usize, DVec3); 2] {
        let (a, b) = (self.of.a.as_dvec3(), self.of.b.as_dvec3());
        [(self.places[0], a), (self.places[1], b)]
    }

    /// 锁定、限位和马达是硬的：只要力够用，速度就应当分毫不差。
    #[inline]
    pub fn is_hard(&self) -> bool {
        !matches!(self.rule, Rule::Spring(_) | Rule::Damper)
    }

    #[inline]
    pub fn clamp(&self, force: f32) -> f32 {
        // `min` 和 `max` 还要照顾 NaN，在这个最内层的循环里慢得看得出来。
        let (least, most) = self.bounds;
        let force = if force < most { force } else { most };
        if force > least { force } else { least }
    }

    // ANCHOR: law
    /// J·V 是 `speed` 时，这一行想用多大的力。
    #[inline]
    pub fn wanted(&self, speed: f64, is_relaxing: bool) -> f64 {
        let (base, bias) = match is_relaxing && self.is_hard() {
            // 在已有的力上接着修正，速度就不必为了撑着载荷而留下误差。
            true => (self.force, 0.0),
            false => (self.hooke, self.bias),
        };
        f64::from(base) + f64::from(self.weight) * (f64::from(self.target + bias) - speed)
    }
    // ANCHOR_END: law
}
