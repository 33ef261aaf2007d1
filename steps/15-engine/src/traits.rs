//! 一个刚体除了运动和质量以外的性质。

use step01_moving_circle::{InvalidValue, check};
use step11_joints::finite;

// ANCHOR: traits
/// 一个刚体的属性。在 [`World::add_with`](crate::World::add_with) 和 [`World::edit`](crate::World::edit) 里设置。
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Traits {
    /// 留给你用的数，比如种类或者编号。默认是 0。
    pub tag: u64,
    /// 它在哪几层，一层一位。默认是 1。是 0 的话，它什么也不碰，查询也找不到它。
    pub layers: u32,
    /// 它肯碰哪几层。双方都肯才相碰；墙不分层。默认是所有的层。
    pub mask: u32,
    /// 组：同一组的刚体互不理会，比如一个布娃娃的各个部分，或者射手和他的子弹。默认是 0，不属于任何组。
    ///
    /// ```
    /// # use step15_engine::*;
    /// # let mut world = World::default();
    /// # let disc = solid(Shape::circle(0.5)?, 1.0, Material::default())?;
    /// let shooter = world.add_with(&disc, Vec2::ZERO, |_, traits| traits.group = 7)?;
    /// world.add_with(&disc, vec2(0.3, 0.0), |_, traits| traits.group = 7)?;
    /// assert!(world.touching(shooter).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub group: u32,
    /// 传感器：不挡谁，也不被挡，只报告进出。它不理会墙和别的传感器。
    /// 与碰撞一样，双方至少要有一个是可动的；想察觉固定的刚体，就用 `gravity_scale` 为 0 的可动传感器。
    pub is_sensor: bool,
    /// 单向平台：只用朝上（它自己的 +y 方向）的表面托东西，多陡都行，而且要等对方整个上来。
    pub is_one_way: bool,
    /// 它受几倍的重力。默认是 1；负数是气球。
    pub gravity_scale: f32,
    /// 阻尼 γ（1/s）：不受力时，速度按 e^(−γt) 衰减。默认是 0。
    pub damping: f32,
    /// 角速度的阻尼（1/s）。默认是 0。
    pub spin_damping: f32,
    /// 滚动摩阻系数 b（m）：阻碍滚动的力矩至多是 b 乘以法向力，一对表面取较大的。默认是 0。
    pub rolling: f32,
    /// 传送带：刚体不动，表面却以这个速率（m/s）绕着它顺时针流动，靠摩擦带动别人。顶面朝右是正。默认是 0。
    ///
    /// ```
    /// # use step15_engine::*;
    /// # let mut world = World::new(vec2(0.0, -9.8))?;
    /// # let plank = |width| solid(Shape::rectangle(width, 1.0).unwrap(), 1.0, Material::new(0.0, 0.5)?);
    /// world.add_fixed_with(&plank(20.0)?, vec2(0.0, -0.5), |_, traits| traits.surface_speed = 2.0)?;
    /// let parcel = world.add(&plank(1.0)?, vec2(0.0, 0.5))?;
    /// (0..60).try_for_each(|_| world.step(1.0 / 60.0))?;
    /// assert!((world.body(parcel).unwrap().velocity.x - 2.0).abs() < 0.01);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub surface_speed: f32,
}
// ANCHOR_END: traits

impl Default for Traits {
    fn default() -> Self {
        Self {
            tag: 0,
            layers: 1,
            mask: u32::MAX,
            group: 0,
            is_sensor: false,
            is_one_way: false,
            gravity_scale: 1.0,
            damping: 0.0,
            spin_damping: 0.0,
            rolling: 0.0,
            surface_speed: 0.0,
        }
    }
}

impl Traits {
    pub(crate) fn check(&self) -> Result<(), InvalidValue> {
        finite("重力的倍数", self.gravity_scale)?;
        finite("表面的速率", self.surface_speed)?;
        check::non_negative("阻尼", self.damping)?;
        check::non_negative("角速度的阻尼", self.spin_damping)?;
        check::non_negative("滚动摩阻系数", self.rolling).map(drop)
    }
}
