//! 世界，和它的一步。物理都是前几步的，这里只记账。

use glam::Vec2;
use step01_moving_circle::check;
use step11_joints::Joint;
use step14_speed::Pipeline;

use crate::body_set::BodySet;
use crate::islands::Islands;
use crate::slots::Slots;
use crate::touches::Touches;
use crate::{Body, Error, InvalidValue};

/// 再长（s），一个子步里的位移就可能大得溢出。
const LONGEST_STEP: f32 = 1e6;

/// 一群刚体、它们之间的关节，和几面墙。克隆一份就是存档：两份以后的每一步都完全相同。
#[derive(Debug, Clone, Default)]
pub struct World {
    /// 重力加速度（m/s²），默认为零。改了它，下一步会叫醒所有的刚体。
    pub gravity: Vec2,
    /// 每个槽位一个，空着的也占一格。
    pub(crate) bodies: Vec<Body>,
    pub(crate) set: BodySet,
    pub(crate) joints: Vec<Joint>,
    pub(crate) joint_slots: Slots,
    /// 第 13 步的流水线，配上第 14 步的求解器。
    pub(crate) pipeline: Pipeline,
    pub(crate) islands: Islands,
    pub(crate) touches: Touches,
    /// 还没有过目的刚体：刚借出去的那一个，和带着不可能的值的那些。
    pub(crate) unchecked: Vec<usize>,
    /// 上一步的步长（s）。
    pub(crate) dt: f32,
}

impl World {
    /// 一个空的世界。重力加速度（m/s²）必须有限。
    pub fn new(gravity: Vec2) -> Result<Self, InvalidValue> {
        Ok(Self {
            gravity: check::finite("重力加速度", gravity)?,
            ..Self::default()
        })
    }

    // ANCHOR: step
    /// 前进 `dt` 秒。步长最好固定，比如 1/60；要变也可以。更长的一步会多分几个子步，直到 2/15 s。
    ///
    /// 步长不是正数、超过 10⁶ s，或者重力、某个刚体被改成了不可能的值，就返回错误，世界保持原样。
    /// 想知道是哪个刚体，问 [`World::check`]。
    pub fn step(&mut self, dt: f32) -> Result<(), InvalidValue> {
        if check::positive("步长", dt)? > LONGEST_STEP {
            return Err(InvalidValue::new("步长", dt, "不超过 1e6 的数"));
        }
        check::finite("重力加速度", self.gravity)?;
        (self.unchecked.iter()).try_for_each(|&slot| self.check_slot(slot))?;
        self.dt = dt;

        self.take_in_edits();
        self.begin_step();
        while self.pipeline.next_slice() {
            self.look_and_wake();
            let (pipeline, mut world) = self.split();
            pipeline.advance(&mut world);
            self.sight_sensors();
        }
        self.record_touches();
        self.finish_step();
        self.let_islands_sleep();
        Ok(())
    }
    // ANCHOR_END: step

    /// [`World::step`] 会不会因为世界里的某个值而拒绝；会的话，是哪一个。
    ///
    /// ```
    /// # use step15_engine::*;
    /// # let disc = solid(Shape::circle(0.5)?, 1.0, Material::default())?;
    /// let mut world = World::default();
    /// let ball = world.add(&disc, Vec2::ZERO)?;
    /// world.body_mut(ball).unwrap().velocity = Vec2::ZERO.normalize();
    /// assert!(world.step(0.01).is_err());
    ///
    /// if let Err(Error::Body(culprit, _)) = world.check() {
    ///     world.remove(culprit);
    /// }
    /// assert!(world.step(0.01).is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self) -> Result<(), Error> {
        check::finite("重力加速度", self.gravity)?;
        let check = |&slot| self.possible_slot(self.set.handle(slot)).map(drop);
        self.unchecked.iter().try_for_each(check)
    }
}
