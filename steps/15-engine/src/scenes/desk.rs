//! 把一个世界交给实验台。各个场景不同的地方写在 [`Rules`] 里。

use glam::Vec2;
use step07_rotation::scenes::lab::state;
use step10_stacking::scenes::switch;
use viewer::{
    Arrow, BodyState, Built, Canvas, Grip, Parameter, Pointer, Reading, Settings, Simulation, View,
};

use super::hand::{Hand, movable_under};
use super::picture::draw_world;
use crate::{Handle, World};

pub const SLEEP: Parameter = switch("sleep", "休眠");

/// 一个世界，和实验台要知道的几件事。
pub struct Desk {
    pub world: World,
    /// 可动的刚体，按 CSV 里的顺序。自己记着，每一步就不必把固定的也翻一遍。
    pub movers: Vec<Handle>,
    pub view: View,
}

impl Desk {
    pub fn new(world: World, view: View) -> Self {
        let movers = world.bodies().filter(|(_, body)| body.is_movable());
        Self {
            movers: movers.map(|(handle, _)| handle).collect(),
            world,
            view,
        }
    }

    /// 可动的刚体都离开了视野。
    pub fn is_deserted(&self) -> bool {
        let View { min, max } = self.view;
        let mut bodies = self.movers.iter().filter_map(|&it| self.world.body(it));
        bodies.all(|body| body.position.clamp(min - 1.0, max + 1.0) != body.position)
    }

    fn awake(&self) -> Reading {
        let awake = self.movers.iter().filter(|&&it| !self.world.is_asleep(it));
        Reading::new("awake", "醒着的刚体", awake.count() as f32, "")
    }

    pub fn run(mut self, settings: &Settings, rules: impl Rules + 'static) -> Built {
        self.obey_sleep(settings);
        Ok(Box::new(Running {
            desk: self,
            rules,
            hand: Hand::default(),
            refusal: None,
        }))
    }

    /// 没有 [`SLEEP`] 这个参数的场景，由世界自己做主。
    fn obey_sleep(&mut self, settings: &Settings) {
        if let Ok(index) = settings.index_of(SLEEP.name) {
            self.world.allow_sleep(settings.values[index] == 0.0);
        }
    }
}

/// 一个场景自己的那部分。没有注释的方法，意思与 [`Simulation`] 的相同。
pub trait Rules {
    fn before_step(&mut self, _desk: &mut Desk) {}

    fn after_step(&mut self, _desk: &mut Desk, _dt: f32) {}

    fn draw(&self, desk: &Desk, canvas: &mut Canvas) {
        draw_world(canvas, &desk.world, desk.view);
    }

    /// 醒着的刚体的个数总是跟在后面，不用写。
    fn readings(&self, desk: &Desk) -> Vec<Reading>;

    fn adapt(&mut self, _desk: &mut Desk, _settings: &Settings) -> bool {
        false
    }

    fn played_out(&self, _desk: &Desk, _time: f32) -> bool {
        false
    }

    /// 在 `point` 按下去，会抓起哪个刚体。
    fn grabs(&self, desk: &Desk, point: Vec2) -> Option<Handle> {
        movable_under(desk, point)
    }

    fn pointer(&mut self, _desk: &mut Desk, _event: Pointer) {}

    fn takes_strokes(&self) -> bool {
        false
    }

    fn steering(&self) -> &'static [(Arrow, &'static str)] {
        &[]
    }

    fn steer(&mut self, _direction: Vec2) {}
}

struct Running<R> {
    desk: Desk,
    rules: R,
    hand: Hand,
    refusal: Option<String>,
}

impl<R: Rules> Simulation for Running<R> {
    fn step(&mut self, dt: f32) {
        self.hand.loosen(&mut self.desk.world);
        self.rules.before_step(&mut self.desk);
        match self.desk.world.step(dt) {
            Ok(()) => self.rules.after_step(&mut self.desk, dt),
            Err(reason) => self.refusal = Some(reason.to_string()),
        }
    }

    fn refusal(&self) -> Option<String> {
        self.refusal.clone()
    }

    fn bodies(&self) -> Vec<BodyState> {
        let Desk { world, movers, .. } = &self.desk;
        let bodies = movers.iter().filter_map(|&handle| world.body(handle));
        bodies.map(state).collect()
    }

    fn view(&self) -> View {
        self.desk.view
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.rules.draw(&self.desk, canvas);
    }

    fn readings(&self) -> Vec<Reading> {
        let mut readings = self.rules.readings(&self.desk);
        readings.push(self.desk.awake());
        readings
    }

    fn adapt(&mut self, settings: &Settings) -> bool {
        self.desk.obey_sleep(settings);
        self.rules.adapt(&mut self.desk, settings)
    }

    fn played_out(&self, time: f32) -> bool {
        self.rules.played_out(&self.desk, time)
    }

    fn pick(&self, point: Vec2) -> Option<Grip> {
        let handle = self.rules.grabs(&self.desk, point)?;
        self.hand.pick(&self.desk.world, handle, point)
    }

    fn hold(&mut self, _index: usize, position: Vec2, _velocity: Vec2) {
        self.hand.hold(&mut self.desk.world, position);
    }

    fn pointer(&mut self, event: Pointer) {
        self.rules.pointer(&mut self.desk, event);
    }

    fn takes_strokes(&self) -> bool {
        self.rules.takes_strokes()
    }

    fn steering(&self) -> &'static [(Arrow, &'static str)] {
        self.rules.steering()
    }

    fn steer(&mut self, direction: Vec2) {
        self.rules.steer(direction);
    }
}
