//! 一个场景要向实验台提供什么。

use std::error::Error;

use glam::Vec2;

use crate::{Canvas, Failure, ImpactTable, Layer, Parameter, Reading, Settings, View, typed};

/// 教程的一步。
#[derive(Debug)]
pub struct Step {
    pub package: &'static str,
    pub title: &'static str,
    /// 第一个是默认场景。
    pub scenes: &'static [Scene],
}

impl Step {
    pub fn scene(&'static self, name: &str) -> Result<&'static Scene, Failure> {
        self.scenes
            .iter()
            .find(|scene| typed::same_name(scene.name, name))
            .ok_or_else(|| {
                let names = typed::list(self.scenes.iter().map(|scene| scene.name));
                Failure::Refused(format!(
                    "没有名为“{name}”的场景。{} 的场景有：{names}。",
                    self.package
                ))
            })
    }
}

/// 场景多的一步把它们分成几组。每组是（组名，它的第一个场景），一直排到下一组为止。
pub type Groups = &'static [(&'static str, &'static str)];

pub type Built = Result<Box<dyn Simulation>, Box<dyn Error>>;

#[derive(Debug)]
pub struct Scene {
    pub name: &'static str,
    pub title: &'static str,
    /// 一句话：看什么，可以怎么玩。
    pub summary: &'static str,
    pub parameters: &'static [Parameter],
    /// 这个场景会画的图层，起初都打开。
    pub layers: &'static [Layer],
    /// 要随时间画成曲线的读数（[`Reading::key`]），它们的单位相同。
    pub plot: &'static [&'static str],
    pub build: fn(&Settings) -> Built,
}

/// 一个正在运行的场景。窗口、CSV、测试和书里的图都通过它看到同一个模拟。
pub trait Simulation {
    fn step(&mut self, dt: f32);

    /// 引擎拒绝了刚才那一步的话，它给的理由。实验台随即停下，把理由告诉读者。
    fn refusal(&self) -> Option<String> {
        None
    }

    /// 读者按了“单步”。逐次展示一个算法的场景翻到下一次迭代，并返回 `true`；别的场景会走一步。
    fn next_iteration(&mut self) -> bool {
        false
    }

    /// 所有可动的物体，按场景里的顺序。
    fn bodies(&self) -> Vec<BodyState>;

    fn view(&self) -> View;

    fn draw(&self, canvas: &mut Canvas);

    /// 画的是自带坐标轴的图表，而不是以米计的空间。是的话窗口就不画比例尺。
    fn is_chart(&self) -> bool {
        false
    }

    /// 显示在画面旁边的数。从第 0 步起就是同样的几个，`--readings` 才有固定的列。
    fn readings(&self) -> Vec<Reading> {
        Vec::new()
    }

    /// 走一步 `dt` 秒的工作量，以“检查一对圆是否重叠”为 1。太大的话，窗口就不播放。
    /// 默认把每个物体都当成挤在一堆里的刚体。
    fn work(&self, _dt: f32) -> f32 {
        1000.0 * self.bodies().len() as f32
    }

    /// 读者改了参数或步长。能就地改的场景改好后返回 `true`，别的场景会从头开始。
    fn adapt(&mut self, _settings: &Settings) -> bool {
        false
    }

    /// 演了 `time` 秒之后是否已经没什么可看了。是的话窗口就重播。
    fn played_out(&self, _time: f32) -> bool {
        false
    }

    /// 刚才那一步是否发生了碰撞。窗口可以停在这一步。
    fn just_collided(&self) -> bool {
        false
    }

    /// 最近一次碰撞的数。
    fn impact_table(&self) -> Option<ImpactTable> {
        None
    }

    /// `point` 处可以抓起来的东西。
    fn pick(&self, _point: Vec2) -> Option<Grip> {
        None
    }

    /// 把抓着的东西放到 `position` 并给它 `velocity`。抓着时每步都调用，松手时再调用一次。
    fn hold(&mut self, _index: usize, _position: Vec2, _velocity: Vec2) {}

    /// 读者用手摆出来的东西也是参数的话，把它们写回 `settings`，滑块和命令才与画面一致。
    /// 拖动时先用 [`Parameter::nearest`] 取整，写回去的值才能原样重现画面。
    fn write_back(&self, _settings: &mut Settings) {}

    /// 从空白处开始的拖动，例如画轮廓、割布。
    fn pointer(&mut self, _event: Pointer) {}

    /// 除了 [`Self::pointer`] 的那一根，还有哪些手指按在画面上。
    fn other_fingers(&mut self, _points: &[Vec2]) {}

    /// 是否用得上 [`Self::pointer`]。是的话，手指在空白处划动就不会滚动书页。
    fn takes_strokes(&self) -> bool {
        false
    }

    /// 读者可以用哪几个方向键操纵这个场景，和每个键在画面上的按钮的名字。
    fn steering(&self) -> &'static [(Arrow, &'static str)] {
        &[]
    }

    /// 按着的方向键变了。`direction` 是它们的和：每个分量是 −1、0 或 1，全松开时为零。
    fn steer(&mut self, _direction: Vec2) {}

    /// 同上，给的是每个按着的键。左右同时按着也有意义的场景用它。
    fn hold_arrows(&mut self, held: &[Arrow]) {
        self.steer(held.iter().map(|arrow| arrow.direction()).sum());
    }
}

/// 方向键。
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

impl Arrow {
    pub fn direction(self) -> Vec2 {
        [Vec2::NEG_X, Vec2::X, Vec2::Y, Vec2::NEG_Y][self as usize]
    }

    pub fn symbol(self) -> &'static str {
        ["←", "→", "↑", "↓"][self as usize]
    }
}

/// CSV 的一行所说的事。
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BodyState {
    pub mass: f32,
    pub position: Vec2,
    pub velocity: Vec2,
    pub angle: f32,
    pub omega: f32,
}

impl BodyState {
    /// 不转动的物体。
    pub fn particle(mass: f32, position: Vec2, velocity: Vec2) -> Self {
        Self {
            mass,
            position,
            velocity,
            angle: 0.0,
            omega: 0.0,
        }
    }
}

/// 抓住的东西：场景自己的编号，和它现在的位置。
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Grip {
    pub index: usize,
    pub position: Vec2,
}

impl Grip {
    /// 在一串（圆心，半径）里找 `point` 点中的那个。太小的圆不好点，所以留一点余量。
    pub fn on_circles(point: Vec2, circles: impl IntoIterator<Item = (Vec2, f32)>) -> Option<Self> {
        const REACH: f32 = 0.1;
        let hits = circles.into_iter().enumerate();
        hits.filter(|(_, (center, radius))| center.distance(point) <= radius + REACH)
            .map(|(index, (position, _))| Self { index, position })
            .min_by(|a, b| {
                a.position
                    .distance(point)
                    .total_cmp(&b.position.distance(point))
            })
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pointer {
    Pressed(Vec2),
    Dragged(Vec2),
    Released(Vec2),
}
