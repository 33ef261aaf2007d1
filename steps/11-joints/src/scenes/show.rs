//! 把一个布置交给实验台。鼠标不再硬搬刚体，而是用一个牵引关节去拉它。

use std::cell::Cell;

use glam::{Vec2, vec2};
use step07_rotation::scenes::lab::{Rig, movable, state};
use step08_polygons::Pose;
use step10_stacking::parts::Geometry;
use step10_stacking::scenes::switch;
use viewer::{
    Arrow, BodyState, Built, Canvas, Color, Grip, Layer, Parameter, Pointer, Reading, Settings,
    Simulation, View,
};

use super::machine::{Input, Machine, Setup};
use super::picture::draw_joint;
use crate::{Joint, JointSolver, Kind, Without, step};

pub const DRIFT: Parameter = switch("drift_cure", "消除漂移");
pub const CHORD: Parameter = switch("chord", "沿弦走");
pub const HALF_KICKS: Parameter = switch("half_kicks", "两头各半份力");
pub const DIRECT: Parameter = switch("direct", "整个机构一起解");
pub const TRANSMIT: Parameter = switch("transmit", "撞击传过关节");

/// 用本章的引擎。场景没有声明的开关都是开着的。
pub fn build(settings: &Settings) -> Built {
    let is_off = |switch: Parameter| {
        settings
            .index_of(switch.name)
            .is_ok_and(|i| settings.values[i] == 1.0)
    };
    let mut contacts = Vec::new();
    let mut solver = JointSolver::default();
    solver.without = Without {
        direct: is_off(DIRECT),
        drift_cure: is_off(DRIFT),
        chord: is_off(CHORD),
        half_kicks: is_off(HALF_KICKS),
        transmit: is_off(TRANSMIT),
    };
    let stepper = move |machine: &mut Machine, dt| {
        let ids: Vec<_> = (0..machine.colliders().len() as u64).collect();
        let Machine { stage, joints, .. } = machine;
        let geometry = Geometry {
            colliders: &stage.colliders[..ids.len()],
            ids: &ids,
            boundaries: &stage.boundaries,
        };
        let (bodies, gravity) = (&mut stage.bodies, stage.gravity);
        let stepped = step(
            bodies,
            geometry,
            &mut contacts,
            joints,
            &mut solver,
            gravity,
            dt,
        );
        machine.refusal = stepped.err().map(|error| error.to_string());
    };
    Ok(Show::new(settings, super::set_up(settings)?, stepper))
}

pub struct Show<S> {
    setup: Setup,
    stepper: S,
    layers: &'static [Layer],
    input: Input,
    time: f32,
    /// 最近点中的那一点，在刚体自己的坐标系里。
    picked: Cell<Vec2>,
    /// 鼠标的关节，和上一步之后它有没有再被抓过；没有就是松手了。
    hand: Option<Joint>,
    is_held: bool,
}

impl<S: FnMut(&mut Machine, f32)> Show<S> {
    pub fn new(settings: &Settings, setup: Setup, stepper: S) -> Box<Self> {
        Box::new(Self {
            setup,
            stepper,
            layers: settings.scene.layers,
            input: Input::default(),
            time: 0.0,
            picked: Cell::default(),
            hand: None,
            is_held: false,
        })
    }
}

impl<S: FnMut(&mut Machine, f32)> Simulation for Show<S> {
    fn step(&mut self, dt: f32) {
        let machine = &mut self.setup.machine;
        (self.setup.script)(machine, self.input);
        let hand = self.hand.take().filter(|_| self.is_held);
        machine.joints.extend(hand);
        (self.stepper)(machine, dt);
        self.hand = hand.and_then(|_| machine.joints.pop());
        (self.input.click, self.is_held) = (None, false);
        self.time += dt;
    }

    fn refusal(&self) -> Option<String> {
        self.setup.machine.refusal.clone()
    }

    fn bodies(&self) -> Vec<BodyState> {
        movable(&self.setup.machine.stage.bodies)
            .map(state)
            .collect()
    }

    fn view(&self) -> View {
        let View { min, max } = self.setup.view;
        let x = self.setup.machine.stage.bodies[0].position.x;
        let shift = vec2(if self.setup.follows { x } else { 0.0 }, 0.0);
        View {
            min: min + shift,
            max: max + shift,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let machine = &self.setup.machine;
        let bodies = &machine.stage.bodies;
        machine.stage.draw(canvas.layer(Layer::Bodies));
        for joint in machine.joints.iter().chain(&self.hand) {
            draw_joint(canvas, joint, bodies, 0.02 * self.setup.view.size().y);
        }
        if self.layers.contains(&Layer::Trail)
            && let Some(last) = movable(bodies).last()
        {
            canvas.trace(last.position, Color::Teal);
        }
        (self.setup.overlay)(machine, self.time, canvas);
    }

    fn readings(&self) -> Vec<Reading> {
        (self.setup.readings)(&self.setup.machine, self.time)
    }

    fn played_out(&self, time: f32) -> bool {
        time > self.setup.duration
    }

    fn pick(&self, point: Vec2) -> Option<Grip> {
        let stage = &self.setup.machine.stage;
        let index = stage
            .body_at(point)
            .filter(|&index| stage.bodies[index].is_movable())?;
        self.picked.set(Pose::of(&stage.bodies[index]).undo(point));
        Some(Grip {
            index,
            position: point,
        })
    }

    // ANCHOR: hold
    fn hold(&mut self, index: usize, position: Vec2, _velocity: Vec2) {
        let bodies = &self.setup.machine.stage.bodies;
        let hand = self.hand.filter(|hand| hand.b == index).or_else(|| {
            // 拎得起 100 个这样的刚体，但拉不断链条，也不能把东西按进墙里。
            let max_force = 1000.0 * bodies[index].mass;
            let kind = Kind::Target {
                frequency: 5.0,
                max_force,
            };
            Joint::new(kind, bodies, (None, index), [position; 2]).ok()
        });
        self.hand = hand.map(|mut hand| {
            (hand.anchor_a, hand.anchor_b) = (position, self.picked.get());
            hand
        });
        self.is_held = true;
    }
    // ANCHOR_END: hold

    fn pointer(&mut self, event: Pointer) {
        if let Pointer::Released(point) = event {
            self.input.click = Some(point);
        }
    }

    fn steering(&self) -> &'static [(Arrow, &'static str)] {
        self.setup.steering
    }

    fn steer(&mut self, direction: Vec2) {
        self.input.steering = Some(direction);
    }
}
