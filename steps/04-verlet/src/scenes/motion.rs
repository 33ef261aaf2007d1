//! 让读者挑积分器：六种方法，同一个接口。

use glam::Vec2;
use viewer::{BodyState, Color, Parameter, Settings};

use crate::integrator::{PositionVerlet, euler, rk4, semi_implicit_euler, velocity_verlet};
use crate::{Particle, State};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Euler,
    SemiImplicit,
    Verlet,
    VelocityVerlet,
    Rk4,
    StaleForce,
}

/// 与 [`Method`] 的顺序相同。
const NAMES: [(&str, &str); 6] = [
    ("euler", "显式欧拉"),
    ("semi-implicit", "半隐式欧拉"),
    ("verlet", "位置韦尔莱"),
    ("velocity-verlet", "速度韦尔莱"),
    ("rk4", "RK4"),
    ("stale-force", "过期的力"),
];

pub const INTEGRATOR: Parameter = Parameter::choice(
    "integrator",
    "积分器",
    Method::VelocityVerlet as usize,
    &NAMES,
);

impl Method {
    pub const ALL: [Self; 6] = [
        Self::Euler,
        Self::SemiImplicit,
        Self::Verlet,
        Self::VelocityVerlet,
        Self::Rk4,
        Self::StaleForce,
    ];

    pub fn chosen(settings: &Settings) -> Self {
        Self::ALL[settings.integer(INTEGRATOR.name)]
    }

    pub fn name(self) -> &'static str {
        NAMES[self as usize].0
    }

    pub fn label(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub fn color(self) -> Color {
        [
            Color::Red,
            Color::Orange,
            Color::Teal,
            Color::Blue,
            Color::Green,
            Color::Purple,
        ][self as usize]
    }
}

/// 一个状态，推动它的方法，以及这个方法要记住的东西。
#[derive(Debug, Clone)]
pub struct Motion {
    pub state: State,
    pub method: Method,
    pub verlet: Option<PositionVerlet>,
    /// `stale-force` 记着的上一步的加速度。
    pub stale: Vec<Vec2>,
}

impl Motion {
    pub fn new(method: Method, particles: Vec<Particle>) -> Self {
        let stale = vec![Vec2::ZERO; particles.len()];
        Self {
            state: State {
                time: 0.0,
                particles,
            },
            method,
            verlet: None,
            stale,
        }
    }

    pub fn single(method: Method, position: Vec2, velocity: Vec2) -> Self {
        Self::new(method, vec![Particle { position, velocity }])
    }

    pub fn step(&mut self, accelerations: impl Fn(&State) -> Vec<Vec2>, dt: f32) {
        let state = &mut self.state;
        match self.method {
            Method::Euler => euler(state, accelerations, dt),
            Method::SemiImplicit => semi_implicit_euler(state, accelerations, dt),
            Method::Verlet => self
                .verlet
                .get_or_insert_with(|| PositionVerlet::start(state, &accelerations, dt))
                .step(state, accelerations, dt),
            Method::VelocityVerlet => velocity_verlet(state, accelerations, dt),
            Method::Rk4 => rk4(state, accelerations, dt),
            Method::StaleForce => stale_force(state, &mut self.stale, accelerations, dt),
        }
    }

    pub fn first(&self) -> Particle {
        self.state.particles[0]
    }

    pub fn time(&self) -> f32 {
        self.state.time as f32
    }

    pub fn bodies(&self, masses: &[f32]) -> Vec<BodyState> {
        let particles = self.state.particles.iter().zip(masses);
        particles
            .map(|(p, &mass)| BodyState::particle(mass, p.position, p.velocity))
            .collect()
    }
}

// ANCHOR: stale_force
/// 错误的速度韦尔莱：在移动**之前**求力，却把它当作步末的加速度。
fn stale_force(
    state: &mut State,
    old: &mut Vec<Vec2>,
    accelerations: impl Fn(&State) -> Vec<Vec2>,
    dt: f32,
) {
    let new = accelerations(state);
    for (index, particle) in state.particles.iter_mut().enumerate() {
        particle.position += particle.velocity * dt + 0.5 * old[index] * dt * dt;
        particle.velocity += 0.5 * (old[index] + new[index]) * dt;
    }
    *old = new;
    state.time += f64::from(dt);
}
// ANCHOR_END: stale_force
