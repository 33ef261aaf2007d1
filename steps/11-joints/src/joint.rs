//! 关节：连着哪两个刚体，连在哪里，用了多大的力。

use glam::{Vec2, Vec3};
use step01_moving_circle::{InvalidValue, check};
use step07_rotation::Body;
use step08_polygons::Pose;

use crate::kind::{Kind, finite};

/// 一个关节至多有这么多行约束。
pub const ROWS: usize = 6;

/// 两个刚体之间的关节。公开的字段可以在两步之间修改。
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Joint {
    /// 种类和参数。
    pub kind: Kind,
    /// 刚体 A 的下标；连在不动的背景上时为 `None`。
    pub a: Option<usize>,
    /// 刚体 B 的下标。
    pub b: usize,
    /// 锚点在 A 自己的坐标系里的位置（m）；背景的坐标系就是世界坐标系。
    pub anchor_a: Vec2,
    /// 锚点在 B 自己的坐标系里的位置（m）。
    pub anchor_b: Vec2,
    /// 参考角：θ_B − θ_A 等于它时，关节的转角算作零。
    pub zero_angle: f32,
    /// 每一行最近用的力，供热启动用。
    pub memory: [f32; ROWS],
    /// B 在这一步里已经得到的冲量（N·s），和绕它的锚点的角冲量（N·m·s）。
    pub impulse: Vec3,
    /// 上一步里平均的力和力矩。
    mean: Vec3,
}

/// 关节对 B 的作用；A 受到的力与它相反。
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Reaction {
    /// 作用在 B 的锚点上的力（N）。
    pub force: Vec2,
    /// 绕 B 的锚点的力矩（N·m）。
    pub torque: f32,
}

impl Joint {
    /// 照两个刚体此刻的样子把它们连起来。两个锚点和 `kind` 里的方向都用世界坐标给出。
    pub fn new(
        mut kind: Kind,
        bodies: &[Body],
        (a, b): (Option<usize>, usize),
        [anchor_a, anchor_b]: [Vec2; 2],
    ) -> Result<Self, InvalidValue> {
        kind.check()?;
        let [body_a, body_b] = checked_ends(bodies, a, b)?;
        if let Kind::Slider(axis, _) | Kind::Wheel(axis, _) = &mut kind {
            *axis = Pose::of(body_a).turn_back(*axis);
        }
        Ok(Self {
            kind,
            a,
            b,
            anchor_a: Pose::of(body_a).undo(check::finite("关节的锚点", anchor_a)?),
            anchor_b: Pose::of(body_b).undo(check::finite("关节的锚点", anchor_b)?),
            zero_angle: body_b.angle - body_a.angle,
            memory: [0.0; ROWS],
            impulse: Vec3::ZERO,
            mean: Vec3::ZERO,
        })
    }

    /// 把 [`Joint::new`] 的检查再做一遍：字段和刚体都可能被改过。
    pub fn check(&self, bodies: &[Body]) -> Result<(), InvalidValue> {
        checked_ends(bodies, self.a, self.b)?;
        check::finite("关节的锚点", self.anchor_a)?;
        check::finite("关节的锚点", self.anchor_b)?;
        finite("关节的参考角", self.zero_angle)?;
        self.kind.check()
    }

    /// 刚体 A 和 B；背景由 [`Body::GROUND`] 代替。
    pub fn ends<'a>(&self, bodies: &'a [Body]) -> [&'a Body; 2] {
        let a = self.a.map_or(&Body::GROUND, |a| &bodies[a]);
        [a, &bodies[self.b]]
    }

    /// 两个锚点此刻的世界坐标（m）。
    pub fn anchors(&self, bodies: &[Body]) -> [Vec2; 2] {
        let [a, b] = self.ends(bodies).map(Pose::of);
        [a.apply(self.anchor_a), b.apply(self.anchor_b)]
    }

    /// 种类和参数，其中的方向换回世界坐标，也就是 [`Joint::new`] 要的样子。
    pub fn kind_in_world(&self, bodies: &[Body]) -> Kind {
        let mut kind = self.kind;
        if let Kind::Slider(axis, _) | Kind::Wheel(axis, _) = &mut kind {
            *axis = Pose::of(self.ends(bodies)[0]).rotation.rotate(*axis);
        }
        kind
    }

    /// B 相对于 A 转了多少（rad）。转过一圈就是 2π，不会绕回零。
    pub fn angle(&self, bodies: &[Body]) -> f32 {
        let [a, b] = self.ends(bodies);
        b.angle - a.angle - self.zero_angle
    }

    /// 上一步里平均的力和力矩，撞击也算在内。
    pub fn reaction(&self) -> Reaction {
        let (force, torque) = (self.mean.truncate(), self.mean.z);
        Reaction { force, torque }
    }

    /// 长 `dt` 秒的一步结束了，把记下的冲量换算成平均的力。
    #[inline]
    pub fn finish(&mut self, dt: f32) {
        self.mean = std::mem::take(&mut self.impulse) * (1.0 / dt);
    }
}

#[inline(always)]
fn checked_ends(bodies: &[Body], a: Option<usize>, b: usize) -> Result<[&Body; 2], InvalidValue> {
    let first = a.map_or(Some(&Body::GROUND), |a| bodies.get(a));
    match (first, bodies.get(b)) {
        (Some(p), Some(q)) if a != Some(b) && (p.is_movable() || q.is_movable()) => Ok([p, q]),
        _ => {
            let both = a.map_or(format!("背景和 {b} 号"), |a| format!("{a} 号和 {b} 号"));
            let need = "两个不同的、存在的刚体，至少有一个可动";
            Err(InvalidValue::new("关节的两端", both, need))
        }
    }
}
