//! 把一群刚体交给实验台。世界、推进它的办法和图上的注解彼此独立，所以以后各步都能用。

use std::convert::Infallible;
use std::fmt::Display;

use glam::{Vec2, vec2};
use viewer::{
    BodyState, Canvas, Color, Grip, ImpactTable, Layer, Parameter, Reading, Settings, Simulation,
    View,
};

use super::impact_table;
use crate::{Body, Impact};

pub const G: f32 = 9.8;
pub const GRAVITY: Vec2 = vec2(0.0, -G);
pub const FRICTION: Parameter = Parameter::real("friction", "摩擦系数 μ", 0.5, 0.0, 2.0);

/// 速度箭头的长度是这么多秒里走的路。
pub const ARROW_SECONDS: f32 = 0.4;
const LONGEST_IMPULSE_ARROW: f32 = 1.6;

/// 实验台对一个世界的全部要求。
pub trait Rig {
    fn bodies(&self) -> &[Body];
    fn bodies_mut(&mut self) -> &mut [Body];
    /// 画出墙和形状。
    fn draw(&self, canvas: &mut Canvas);
    fn body_at(&self, point: Vec2) -> Option<usize>;
}

/// 注解可以看到的东西。
pub struct Moment<'a> {
    pub bodies: &'a [Body],
    /// 最近一次有接触的那一步的冲量。
    pub impacts: &'a [Impact],
    /// 第 0 个刚体在上一步里的加速度，由速度之差得出。
    pub acceleration: Vec2,
    pub time: f32,
}

type Stepper<W> = Box<dyn FnMut(&mut W, f32) -> Result<Vec<Impact>, String>>;
type Overlay = Box<dyn Fn(&Moment, &mut Canvas)>;
type Readings = Box<dyn Fn(&Moment) -> Vec<Reading>>;

/// 一个场景怎样呈现，与用哪个引擎无关。
pub struct Notes {
    pub view: View,
    /// 演这么多秒就重播；物体都离开了视野也重播。
    pub duration: f32,
    /// 镜头跟着第 0 个刚体走。
    pub follows: bool,
    /// 场景只有两个不受外力的刚体，读者要手算它们的碰撞：给他一张表，和箭头的比例尺。
    pub is_pair: bool,
    /// 1 N·s 画成几米。
    pub impulse_scale: f32,
    pub overlay: Overlay,
    pub readings: Readings,
}

impl Notes {
    /// 没有额外的图形，读数只有动能。
    pub fn new(view: View, duration: f32) -> Self {
        Self {
            view,
            duration,
            follows: false,
            is_pair: false,
            impulse_scale: 0.5,
            overlay: Box::new(|_, _| {}),
            readings: Box::new(|moment| vec![energy(moment.bodies)]),
        }
    }
}

pub struct Lab<W> {
    pub world: W,
    pub notes: Notes,
    stepper: Stepper<W>,
    refusal: Option<String>,
    layers: &'static [Layer],
    impacts: Vec<Impact>,
    /// `impacts` 是多少秒以前的事。
    impacts_age: f32,
    just_collided: bool,
    table: Option<ImpactTable>,
    acceleration: Vec2,
    time: f32,
}

impl<W: Rig> Lab<W> {
    /// 场景声明了哪些图层，就画哪些。
    pub fn new(
        settings: &Settings,
        setup: (W, Notes),
        mut stepper: impl FnMut(&mut W, f32) -> Vec<Impact> + 'static,
    ) -> Box<Self> {
        let never_refuses = move |world: &mut W, dt| Ok::<_, Infallible>(stepper(world, dt));
        Self::fallible(settings, setup, never_refuses)
    }

    /// 同上，用的是会拒绝一步的引擎。
    pub fn fallible<E: Display>(
        settings: &Settings,
        (world, notes): (W, Notes),
        mut stepper: impl FnMut(&mut W, f32) -> Result<Vec<Impact>, E> + 'static,
    ) -> Box<Self> {
        Box::new(Self {
            world,
            notes,
            stepper: Box::new(move |world, dt| stepper(world, dt).map_err(|e| e.to_string())),
            refusal: None,
            layers: settings.scene.layers,
            impacts: Vec::new(),
            impacts_age: f32::INFINITY,
            just_collided: false,
            table: None,
            acceleration: Vec2::ZERO,
            time: 0.0,
        })
    }

    fn moment(&self) -> Moment<'_> {
        Moment {
            bodies: self.world.bodies(),
            impacts: &self.impacts,
            acceleration: self.acceleration,
            time: self.time,
        }
    }

    fn draw_impacts(&self, canvas: &mut Canvas) {
        // 碰撞只有一步，多留一会儿才看得见；一大堆接触就不留了。
        let linger = if self.impacts.len() > 2 { 0.0 } else { 0.4 };
        if self.impacts_age > linger {
            return;
        }
        // 太长的箭头缩短；有比例尺的话，它也跟着缩。
        let scale = |impact: &Impact| {
            let longest = LONGEST_IMPULSE_ARROW / impact.impulse().length();
            self.notes.impulse_scale.min(longest)
        };
        if let Some(impact) = self.impacts.first().filter(|_| self.notes.is_pair) {
            canvas.impulse_scale(self.view(), scale(impact));
        }
        for impact in &self.impacts {
            let (point, normal) = (impact.collision.point, impact.collision.normal);
            if self.layers.contains(&Layer::Normal) {
                canvas.layer(Layer::Normal).dot(point, Color::Purple);
                canvas.arrow(point, 0.25 * normal, Color::Purple).thin();
            }
            if self.layers.contains(&Layer::Impulse) {
                let arrow = impact.impulse() * scale(impact);
                canvas
                    .layer(Layer::Impulse)
                    .vector(point, arrow, "J", Color::Red);
            }
        }
    }
}

impl<W: Rig> Simulation for Lab<W> {
    fn step(&mut self, dt: f32) {
        let velocity = |world: &W| world.bodies().first().map_or(Vec2::ZERO, |b| b.velocity);
        let before = velocity(&self.world);
        let pair = self.world.bodies().try_into().ok();
        let impacts = match (self.stepper)(&mut self.world, dt) {
            Ok(impacts) => impacts,
            Err(reason) => return self.refusal = Some(reason),
        };
        if let Some(pair) = pair.filter(|_| self.notes.is_pair && !impacts.is_empty()) {
            self.table = impact_table::of(pair, self.world.bodies(), &impacts);
        }
        self.acceleration = (velocity(&self.world) - before) / dt;
        self.time += dt;
        self.just_collided = !impacts.is_empty() && self.impacts_age > 0.0;
        self.impacts_age += dt;
        if !impacts.is_empty() {
            (self.impacts, self.impacts_age) = (impacts, 0.0);
        }
    }

    fn refusal(&self) -> Option<String> {
        self.refusal.clone()
    }

    fn bodies(&self) -> Vec<BodyState> {
        movable(self.world.bodies()).map(state).collect()
    }

    fn view(&self) -> View {
        match self.world.bodies().first().filter(|_| self.notes.follows) {
            Some(body) => self.notes.view.following(body.position, 1.15),
            None => self.notes.view,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.world.draw(canvas.layer(Layer::Bodies));
        for (index, body) in movable(self.world.bodies()).enumerate() {
            if self.layers.contains(&Layer::Velocity) {
                let arrow = body.velocity * ARROW_SECONDS;
                canvas
                    .layer(Layer::Velocity)
                    .arrow(body.position, arrow, Color::Green);
            }
            if self.layers.contains(&Layer::Trail) {
                canvas.trace(body.position, Color::of_body(index));
            }
        }
        (self.notes.overlay)(&self.moment(), canvas);
        self.draw_impacts(canvas);
        if self.notes.is_pair {
            canvas.velocity_scale(self.view(), ARROW_SECONDS);
        }
    }

    fn readings(&self) -> Vec<Reading> {
        (self.notes.readings)(&self.moment())
    }

    fn played_out(&self, time: f32) -> bool {
        let View { min, max } = self.view();
        let is_gone = |body: &Body| body.position.clamp(min - 1.0, max + 1.0) != body.position;
        time > self.notes.duration || movable(self.world.bodies()).all(is_gone)
    }

    fn just_collided(&self) -> bool {
        self.just_collided
    }

    fn impact_table(&self) -> Option<ImpactTable> {
        self.table.clone()
    }

    fn pick(&self, point: Vec2) -> Option<Grip> {
        let index = self.world.body_at(point)?;
        let body = self.world.bodies()[index];
        body.is_movable().then_some(Grip {
            index,
            position: body.position,
        })
    }

    fn hold(&mut self, index: usize, position: Vec2, velocity: Vec2) {
        let body = &mut self.world.bodies_mut()[index];
        (body.position, body.velocity, body.spin) = (position, velocity, 0.0);
    }
}

pub fn movable(bodies: &[Body]) -> impl Iterator<Item = &Body> {
    bodies.iter().filter(|body| body.is_movable())
}

pub fn state(body: &Body) -> BodyState {
    BodyState {
        angle: body.angle,
        omega: body.spin,
        ..BodyState::particle(body.mass, body.position, body.velocity)
    }
}

pub fn energy(bodies: &[Body]) -> Reading {
    let each = movable(bodies).map(|body| f64::from(body.kinetic_energy()));
    Reading::new("energy", "动能", each.sum::<f64>() as f32, "J")
}

/// 一次孤立的碰撞值得看的数：冲量，和碰撞前后不该增加的量。
pub fn collision_readings(moment: &Moment) -> Vec<Reading> {
    let total = |part: fn(&Impact) -> f32| moment.impacts.iter().map(part).sum();
    let angular_momentum = movable(moment.bodies).map(Body::angular_momentum).sum();
    vec![
        Reading::new("j", "法向冲量 j", total(|i| i.normal_impulse), "N·s"),
        Reading::new("j_t", "切向冲量", total(|i| i.tangent_impulse), "N·s"),
        Reading::new("angular_momentum", "角动量 L", angular_momentum, "kg·m²/s"),
        energy(moment.bodies),
    ]
}

pub fn color_of(index: usize, body: &Body) -> Color {
    if body.is_movable() {
        Color::of_body(index)
    } else {
        Color::Gray
    }
}
