//! 图纸：第 9 步的求和与切分，换上这一步的形状。

use std::sync::Arc;

use glam::Vec2;
use step01_moving_circle::check;
use step09_compound::{combine, split};

use crate::{Body, InvalidShape, InvalidValue, MassProperties, Material, Pose, Shape};

/// 图纸上的一个零件。图纸的原点可以随便选。
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Part {
    /// 形状。
    pub shape: Shape,
    /// 形状在图纸上的偏移（m）和角度。
    pub placement: Pose,
    /// 面密度（kg/m²）。
    pub density: f32,
    /// 表面的材料。
    pub material: Material,
}

impl Part {
    /// 数值是否可能，由 [`Compound::new`] 检查。
    pub fn new(shape: Shape, placement: Pose, density: f32, material: Material) -> Self {
        Self {
            shape,
            placement,
            density,
            material,
        }
    }

    /// 这个零件的质量性质，质心用图纸的坐标。
    pub fn mass_properties(&self) -> Result<MassProperties, InvalidValue> {
        self.material.checked()?;
        let own = self.shape.mass_properties(self.density)?;
        let center = self.placement.checked()?.apply(own.center);
        Ok(MassProperties { center, ..own })
    }
}

/// 装配好的一组零件，可以用来造任意多个刚体。零件重叠的地方，质量会算两次。
#[derive(Debug, Clone, PartialEq)]
pub struct Compound {
    /// 原点已经挪到公共质心。照它造的刚体都共用这一份。
    pub(crate) parts: Arc<[Part]>,
    properties: MassProperties,
}

/// 只有一个零件的图纸。面密度 `density`（kg/m²）必须是有限的正数。
pub fn solid(shape: Shape, density: f32, material: Material) -> Result<Compound, InvalidValue> {
    Compound::new([Part::new(shape, Pose::IDENTITY, density, material)])
}

impl Compound {
    /// 至少要有一个零件，密度必须是有限的正数，偏移和角度必须有限。
    pub fn new(parts: impl IntoIterator<Item = Part>) -> Result<Self, InvalidValue> {
        let mut parts = Vec::from_iter(parts);
        let each = Result::<Vec<_>, _>::from_iter(parts.iter().map(Part::mass_properties))?;
        let properties = combine(&each).ok_or(InvalidValue::new("零件的个数", 0, "正整数"))?;
        check::positive("质量", properties.mass)?;
        check::positive("转动惯量", properties.inertia)?;
        for (part, own) in parts.iter_mut().zip(each) {
            part.shape = part.shape.clone().centered();
            part.placement.position = own.center - properties.center;
        }
        Ok(Self {
            parts: parts.into(),
            properties,
        })
    }

    /// 用一种材料填满一条轮廓（m）。轮廓可以是凹的，至多 4000 个顶点；面密度以 kg/m² 计。
    pub fn from_outline(
        vertices: &[Vec2],
        density: f32,
        material: Material,
    ) -> Result<Self, InvalidShape> {
        let part = |piece| Part::new(Shape::Polygon(piece), Pose::IDENTITY, density, material);
        Ok(Self::new(split(vertices)?.into_iter().map(part))?)
    }

    /// 同一张图纸，但总质量是 `mass`（kg，有限的正数）。各个零件的密度按同样的比例改。
    ///
    /// ```
    /// # use step15_engine::*;
    /// let football = solid(Shape::circle(0.11)?, 1.0, Material::default())?.with_mass(0.43)?;
    /// assert_eq!(football.mass_properties().mass, 0.43);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_mass(mut self, mass: f32) -> Result<Self, InvalidValue> {
        let factor = check::positive("质量", mass)? / self.properties.mass;
        for part in Arc::make_mut(&mut self.parts) {
            part.density = check::positive("面密度", part.density * factor)?;
        }
        self.properties.inertia = check::positive("转动惯量", self.properties.inertia * factor)?;
        self.properties.mass = mass;
        Ok(self)
    }

    /// 总质量、公共质心在图纸上的位置，和绕它的转动惯量。
    pub fn mass_properties(&self) -> MassProperties {
        self.properties
    }

    /// 一个质心在 `position`（m）的静止刚体。
    pub fn body(&self, position: Vec2) -> Result<Body, InvalidValue> {
        Body::new(position, self.properties.mass, self.properties.inertia)
    }
}
