//! 场景的布置：第 8 步的舞台，加上关节。它与用哪个引擎来走无关。

use std::error::Error;

use glam::Vec2;
use step01_moving_circle::InvalidValue;
use step07_rotation::scenes::lab::{GRAVITY, movable};
use step07_rotation::{Body, Material};
use step08_polygons::scenes::stage::Stage;
use step08_polygons::{Collider, Shape};
use viewer::{Arrow, Canvas, Reading, View};

use crate::{Freedom, Joint, Kind};

pub type Planned = Result<Setup, Box<dyn Error>>;

/// 什么也没装的铰链。
pub const HINGE: Kind = Kind::Hinge(Freedom::FREE);

#[derive(Debug, Clone, Default)]
pub struct Machine {
    pub stage: Stage,
    pub joints: Vec<Joint>,
    /// 形状只用来画，谁也不碰谁。
    pub is_ghostly: bool,
    /// 引擎为什么拒绝了上一步。
    pub refusal: Option<String>,
}

impl Machine {
    pub fn with_gravity() -> Self {
        let mut machine = Self::default();
        machine.stage.gravity = GRAVITY;
        machine
    }

    /// 参加碰撞的形状。
    pub fn colliders(&self) -> &[Collider] {
        if self.is_ghostly {
            &[]
        } else {
            &self.stage.colliders
        }
    }

    /// 添一个给定质量的刚体，返回它的下标。质量是无穷大，它就是固定的。
    pub fn add(
        &mut self,
        shape: Shape,
        mass: f32,
        (position, angle): (Vec2, f32),
        material: Material,
    ) -> Result<usize, InvalidValue> {
        let body = self.stage.add(shape, 1.0, position, material)?;
        body.inertia = body.inertia / body.mass * mass;
        (body.mass, body.angle) = (mass, angle);
        Ok(self.stage.bodies.len() - 1)
    }

    /// 添一根从 `from` 到 `to` 的杆。它竖直向下时角度是零。
    pub fn add_rod(
        &mut self,
        [from, to]: [Vec2; 2],
        width: f32,
        mass: f32,
        material: Material,
    ) -> Result<usize, Box<dyn Error>> {
        let shape = Shape::rectangle(width, from.distance(to))?;
        let angle = libm::atan2f(to.x - from.x, from.y - to.y);
        Ok(self.add(shape, mass, ((from + to) / 2.0, angle), material)?)
    }

    pub fn join(
        &mut self,
        kind: Kind,
        a: Option<usize>,
        b: usize,
        anchors: [Vec2; 2],
    ) -> Result<(), InvalidValue> {
        self.joints
            .push(Joint::new(kind, &self.stage.bodies, (a, b), anchors)?);
        Ok(())
    }

    /// 动能加上重力势能（J），高度从 y = 0 算起。
    pub fn energy(&self) -> f32 {
        let each =
            |body: &Body| body.kinetic_energy() - body.mass * self.stage.gravity.dot(body.position);
        movable(&self.stage.bodies).map(each).sum()
    }

    /// 第 `joint` 个关节的两个锚点相距多远（m）。
    pub fn gap(&self, joint: usize) -> f32 {
        let [a, b] = self.joints[joint].anchors(&self.stage.bodies);
        a.distance(b)
    }
}

/// 读者在这一步之前做了什么。
#[derive(Debug, Clone, Copy, Default)]
pub struct Input {
    /// 按着的方向键；从来没有按过就是 `None`。
    pub steering: Option<Vec2>,
    /// 点了哪个空白处。
    pub click: Option<Vec2>,
}

type Script = Box<dyn FnMut(&mut Machine, Input)>;
/// 后一个参数是时刻（s）。
type Readings = Box<dyn Fn(&Machine, f32) -> Vec<Reading>>;
type Overlay = Box<dyn Fn(&Machine, f32, &mut Canvas)>;

/// 一个布置，连同怎样呈现它。
pub struct Setup {
    pub machine: Machine,
    pub view: View,
    /// 镜头是否横着跟随第 0 个刚体。
    pub follows: bool,
    /// 演这么多秒就重播。
    pub duration: f32,
    pub steering: &'static [(Arrow, &'static str)],
    /// 游戏的规则，每一步之前执行。只许在末尾添刚体。
    pub script: Script,
    pub readings: Readings,
    pub overlay: Overlay,
}

impl Setup {
    pub fn new(
        machine: Machine,
        view: View,
        duration: f32,
        readings: impl Fn(&Machine, f32) -> Vec<Reading> + 'static,
    ) -> Self {
        Self {
            machine,
            view,
            follows: false,
            duration,
            steering: &[],
            script: Box::new(|_, _| {}),
            readings: Box::new(readings),
            overlay: Box::new(|_, _, _| {}),
        }
    }
}
