//! 关节的种类，和它们的参数。

use glam::Vec2;
use step01_moving_circle::{InvalidValue, check};

/// 关节锁住什么，留下什么。
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Kind {
    /// 只管两个锚点的距离：连杆、绳子、弹簧。
    Distance(Freedom),
    /// 铰链：锚点重合，留下转角。
    Hinge(Freedom),
    /// 滑轨：不许转，B 的锚点只能沿着固定在 A 上的这个方向滑动。
    Slider(Vec2, Freedom),
    /// 车轮：许转的滑轨。限位和弹簧管滑动，马达管转动。
    Wheel(Vec2, Freedom),
    /// 焊接：锚点重合，也不许转。
    Weld,
    /// 牵引：把 B 的锚点柔和地拉向 A 的锚点。鼠标用它。
    Target {
        /// 跟得多紧：一根临界阻尼的弹簧的固有频率（Hz）。
        frequency: f32,
        /// 最多用多大的力（N）。
        max_force: f32,
    },
    /// 滑轮：绕过两个定滑轮的绳子。限位、马达和弹簧管绳子的总长。
    Pulley(Pulley, Freedom),
}

/// 绳子的总长是 ℓ_A + `ratio`·ℓ_B，ℓ 是从锚点到它那一边的滑轮的距离。
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pulley {
    /// A 那一边和 B 那一边的滑轮，固定在背景上（m，世界坐标）。
    pub wheels: [Vec2; 2],
    /// B 那一边的绳子绕了几股；普通的滑轮是 1。
    pub ratio: f32,
}

/// 关节留下的那个自由度上装了什么。下面的单位是对长度说的；对转角，m 换成 rad，N 换成 N·m。
#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[non_exhaustive]
pub struct Freedom {
    /// 限位。
    pub limit: Option<Limit>,
    /// 马达。
    pub motor: Option<Motor>,
    /// 弹簧。
    pub spring: Option<Spring>,
}

/// 只许在两个值之间活动。转角和滑动的距离都从建立关节时算起。
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Limit {
    /// 下限（m）。
    pub lower: f32,
    /// 上限（m）。与下限相等就是锁死。
    pub upper: f32,
}

/// 尽力达到一个速度。速度为零的马达就是刹车，或者关节里的摩擦。
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Motor {
    /// B 相对于 A 的速度（m/s）。
    pub speed: f32,
    /// 最多用多大的力（N）。
    pub max_force: f32,
}

/// 带阻尼的弹簧。再硬也不会发散，但周期短到只有几十个子步时，振动会很快衰减。
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Spring {
    /// 不用力的位置（m）。
    pub rest: f32,
    /// 劲度系数 k（N/m）。
    pub stiffness: f32,
    /// 阻尼系数 c（N·s/m）。
    pub damping: f32,
}

impl Freedom {
    /// 什么也没装。
    pub const FREE: Self = Self {
        limit: None,
        motor: None,
        spring: None,
    };

    /// 装上限位。
    pub fn with_limit(mut self, lower: f32, upper: f32) -> Self {
        self.limit = Some(Limit { lower, upper });
        self
    }

    /// 装上马达。
    pub fn with_motor(mut self, speed: f32, max_force: f32) -> Self {
        self.motor = Some(Motor { speed, max_force });
        self
    }

    /// 装上弹簧。
    pub fn with_spring(mut self, rest: f32, stiffness: f32, damping: f32) -> Self {
        self.spring = Some(Spring {
            rest,
            stiffness,
            damping,
        });
        self
    }

    fn check(&self) -> Result<(), InvalidValue> {
        if let Some(Limit { lower, upper }) = self.limit
            && finite("限位的下限", lower)? > finite("限位的上限", upper)?
        {
            let value = format!("{lower}（上限是 {upper}）");
            return Err(InvalidValue::new("限位的下限", value, "不大于上限的数"));
        }
        if let Some(motor) = self.motor {
            finite("马达的速度", motor.speed)?;
            check::non_negative("马达最大的力", motor.max_force)?;
        }
        if let Some(spring) = self.spring {
            finite("弹簧的平衡位置", spring.rest)?;
            check::non_negative("弹簧的劲度系数", spring.stiffness)?;
            check::non_negative("弹簧的阻尼系数", spring.damping)?;
        }
        Ok(())
    }
}

impl Kind {
    // ANCHOR: distances
    /// 连杆：距离恰好是 `length`。
    pub fn rod(length: f32) -> Self {
        Self::Distance(Freedom::FREE.with_limit(length, length))
    }

    /// 绳子：距离不超过 `length`。
    pub fn rope(length: f32) -> Self {
        Self::Distance(Freedom::FREE.with_limit(0.0, length))
    }
    // ANCHOR_END: distances

    /// 原长为 `length` 的弹簧。
    pub fn spring(length: f32, stiffness: f32, damping: f32) -> Self {
        Self::Distance(Freedom::FREE.with_spring(length, stiffness, damping))
    }

    /// 总长不超过 `length` 的绳子，绕过 `wheels` 这两个滑轮，见 [`Pulley`]。
    ///
    /// ```
    /// # use {glam::vec2, step11_joints::Kind};
    /// // 两个锚点各在自己的滑轮下面 5 m。
    /// let rope = Kind::pulley([vec2(-1.0, 0.0), vec2(1.0, 0.0)], 1.0, 5.0 + 5.0);
    /// assert!(rope.check().is_ok());
    /// ```
    pub fn pulley(wheels: [Vec2; 2], ratio: f32, length: f32) -> Self {
        let rope = Freedom::FREE.with_limit(0.0, length);
        Self::Pulley(Pulley { wheels, ratio }, rope)
    }

    /// 限位、马达和弹簧。焊接和牵引没有这些。
    #[inline]
    pub fn freedom(mut self) -> Option<Freedom> {
        self.freedom_mut().copied()
    }

    /// 用来改限位、马达和弹簧。
    #[inline]
    pub fn freedom_mut(&mut self) -> Option<&mut Freedom> {
        match self {
            Self::Distance(freedom) | Self::Hinge(freedom) => Some(freedom),
            Self::Slider(_, freedom) | Self::Wheel(_, freedom) => Some(freedom),
            Self::Pulley(_, freedom) => Some(freedom),
            Self::Weld | Self::Target { .. } => None,
        }
    }

    /// 拒绝不可能的参数。
    pub fn check(&self) -> Result<(), InvalidValue> {
        if let Self::Distance(freedom) | Self::Pulley(_, freedom) = self {
            let limits = freedom.limit.iter().flat_map(|l| [l.lower, l.upper]);
            for length in limits.chain(freedom.spring.map(|spring| spring.rest)) {
                check::non_negative("关节的长度", length)?;
            }
        }
        match *self {
            Self::Slider(axis, _) | Self::Wheel(axis, _) if axis.try_normalize().is_none() => {
                return Err(InvalidValue::new("滑动的方向", axis, "有限的非零向量"));
            }
            Self::Pulley(Pulley { wheels, ratio }, _) => {
                check::finite("滑轮的位置", wheels[0])?;
                check::finite("滑轮的位置", wheels[1])?;
                check::positive("滑轮的股数", ratio)?;
            }
            Self::Target {
                frequency,
                max_force,
            } => {
                check::positive("牵引的频率", frequency)?;
                check::non_negative("牵引最大的力", max_force)?;
            }
            _ => {}
        }
        self.freedom().map_or(Ok(()), |freedom| freedom.check())
    }
}

/// 拒绝 NaN 和无穷大。
#[inline]
pub fn finite(name: &'static str, value: f32) -> Result<f32, InvalidValue> {
    match value.is_finite() {
        true => Ok(value),
        false => Err(InvalidValue::new(name, value, "有限的数")),
    }
}
