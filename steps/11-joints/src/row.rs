//! 一行约束：对一个量的一条要求，和为此用的力。

use crate::jacobian::Jacobian;
use crate::kind::{Limit, Motor, Spring};

// ANCHOR: constants
/// 每个子步收回偏差的这么大一部分，记作 β。
pub const BAUMGARTE: f32 = 0.2;
/// 收回的速度（m/s 或 rad/s）不超过它，被挪开很远的刚体才不会像炮弹一样飞回来。
pub const FASTEST_PULL: f32 = 20.0;
// ANCHOR_END: constants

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
/// 一行约束。不管 `rule` 是什么，求解器只看其余的几个数。
#[derive(Debug, Clone, Copy, Default)]
pub struct Row {
    /// 它的要求。
    pub rule: Rule,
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
}
// ANCHOR_END: row

impl Row {
    pub fn new(rule: Rule, weight: f32, force: f32) -> Self {
        // ANCHOR: bounds
        let bounds = match rule {
            Rule::AtLeast(_) => (0.0, f32::INFINITY),
            Rule::AtMost(_) => (f32::NEG_INFINITY, 0.0),
            Rule::Motor(motor, _) => (-motor.max_force, motor.max_force),
            _ => (f32::NEG_INFINITY, f32::INFINITY),
        };
        // ANCHOR_END: bounds
        Self {
            rule,
            bounds,
            force,
            weight,
            is_free: true,
            ..Self::default()
        }
    }

    // ANCHOR: prepare
    /// 按这个量此刻的值，定下这个子步的目标。`response` 给出 1/m_eff，只有弹簧用得着。
    #[inline(always)]
    pub fn prepare(&mut self, of: &Jacobian, substep: Substep, response: impl Fn() -> f32) {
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
            Rule::Damper => return self.force = 0.0,
        };
        if substep.chord {
            self.target -= of.bend;
        }
        // ANCHOR_END: prepare
        self.force = self.clamp(self.force);
        self.is_free = self.bounds.0 < self.force && self.force < self.bounds.1;
    }

    /// 锁定、限位和马达是硬的：只要力够用，速度就应当分毫不差。
    #[inline]
    pub fn is_hard(&self) -> bool {
        !matches!(self.rule, Rule::Spring(_) | Rule::Damper)
    }

    #[inline]
    pub fn clamp(&self, force: f32) -> f32 {
        force.clamp(self.bounds.0, self.bounds.1)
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
