//! 与引擎无关的场景描述。别家的引擎照着它搭出同一个场景。

use glam::{Vec2, vec2};
use step07_rotation::Body;
use step11_joints::{Freedom, Joint, Kind};
use viewer::{BodyState, Run};

#[derive(Debug, Clone, Default)]
pub struct Blueprint {
    pub gravity: Vec2,
    /// 所有物体共用同一种材料，各引擎混合材料的不同约定就不起作用。
    pub friction: f32,
    pub restitution: f32,
    /// 可动的物体：初始状态和形状（以质心为原点），顺序与本书的场景相同。
    pub bodies: Vec<(BodyState, Shape)>,
    /// 固定的物体：位置和形状。
    pub fixed: Vec<(Vec2, Shape)>,
    /// 铰链：A（`None` 是背景）、B 在 `bodies` 里的下标，和铰链的位置。
    pub hinges: Vec<(Option<usize>, usize, Vec2)>,
    /// `hinges` 里的这几个不许转动，也就是焊接。两端起初的角度要相同。
    pub welded: Vec<usize>,
    /// 形状只用来算质量，谁也不碰谁。
    pub is_ghostly: bool,
    /// 让 Rapier 用约化坐标的多体关节，而不是默认的冲量关节。
    pub is_multibody: bool,
    /// 把第一个物体标成子弹，别家才对可动的物体也做连续碰撞检测。Box2D 的子弹之间不做，所以只标一个。
    pub leads_with_bullet: bool,
    /// 物体都不能转动。
    pub is_upright: bool,
}

#[derive(Debug, Clone)]
pub enum Shape {
    Disc {
        radius: f32,
    },
    /// 凸多边形的顶点，逆时针排列；Box2D 最多收 8 个。
    Polygon(Vec<Vec2>),
}

impl Shape {
    pub fn rectangle(size: Vec2) -> Self {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        Self::Polygon(corners.map(|(x, y)| vec2(x, y) * size).to_vec())
    }

    pub fn area(&self) -> f32 {
        match self {
            Self::Disc { radius } => std::f32::consts::PI * radius * radius,
            Self::Polygon(corners) => {
                let edges = corners.iter().zip(corners.iter().cycle().skip(1));
                edges.map(|(from, to)| from.perp_dot(*to) / 2.0).sum()
            }
        }
    }
}

impl Blueprint {
    /// `run` 里所有可动的物体，形状都是 `shape`；没有重力、摩擦和弹性。
    pub fn of(run: &Run, shape: Shape) -> Self {
        let states = run.bodies().into_iter();
        Self {
            bodies: states.map(|state| (state, shape.clone())).collect(),
            ..Self::default()
        }
    }

    /// 加一块固定的矩形，`min` 是左下角，`max` 是右上角。
    pub fn add_block(&mut self, min: Vec2, max: Vec2) {
        self.fixed
            .push(((min + max) / 2.0, Shape::rectangle(max - min)));
    }

    /// 用四块 1 m 厚的矩形围住一块空地。
    pub fn enclose(&mut self, min: Vec2, max: Vec2) {
        let (outer_min, outer_max) = (min - 1.0, max + 1.0);
        self.add_block(outer_min, vec2(min.x, outer_max.y));
        self.add_block(vec2(max.x, outer_min.y), outer_max);
        self.add_block(outer_min, vec2(outer_max.x, min.y));
        self.add_block(vec2(outer_min.x, max.y), outer_max);
    }
}

/// 铰链上的马达和限位。别的关节还不会转述。
pub fn freedom_of(joint: &Joint) -> Freedom {
    match joint.kind {
        Kind::Hinge(freedom) if freedom.spring.is_none() => freedom,
        other => panic!("不会转述 {other:?}"),
    }
}

/// 起初就这么快的刚体标成子弹，别家才替它与可动的物体做连续碰撞检测。
pub fn is_bullet(body: &Body) -> bool {
    body.velocity.length() > 100.0
}
