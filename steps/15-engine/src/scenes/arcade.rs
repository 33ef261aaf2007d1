//! 把 `examples` 里的游戏搬进实验台，好在书页里玩。

use std::error::Error;

use glam::Vec2;
use step07_rotation::scenes::lab::state;
use viewer::{Arrow, BodyState, Built, Canvas, Pointer, Reading, Simulation, View};

use crate::World;

/// 游戏有自己的步长（s），不跟着实验台变。
const DT: f32 = 1.0 / 60.0;

/// 重来不用游戏自己的键：分出胜负的那一刻，玩家的手多半还在按。
pub const AGAIN: &str = "点“重播”再玩一局";

pub trait Cabinet {
    const VIEW: View;
    const BUTTONS: &[(Arrow, &str)];

    fn world(&self) -> &World;
    /// 按着 `held` 这些键，手指按在 `hands`，走一步。
    fn play(&mut self, held: &[Arrow], hands: &[Vec2]) -> Result<(), Box<dyn Error>>;
    fn draw(&self, canvas: &mut Canvas);
    fn readings(&self) -> Vec<Reading>;
}

struct Arcade<G> {
    game: G,
    /// 还没有模拟的时间（s）。
    unspent: f32,
    /// 此刻按着的，和上一步以来按过的：比一步还短的轻点也要算数。
    now: Controls,
    lately: Controls,
    refusal: Option<String>,
}

#[derive(Clone, Default)]
struct Controls {
    arrows: Vec<Arrow>,
    hand: Option<Vec2>,
    fingers: Vec<Vec2>,
}

pub fn run(game: impl Cabinet + 'static) -> Built {
    Ok(Box::new(Arcade {
        game,
        unspent: 0.0,
        now: Controls::default(),
        lately: Controls::default(),
        refusal: None,
    }))
}

impl<G: Cabinet> Simulation for Arcade<G> {
    fn step(&mut self, dt: f32) {
        self.unspent += dt;
        while self.unspent >= DT && self.refusal.is_none() {
            let mut held = std::mem::replace(&mut self.lately, self.now.clone());
            held.fingers.extend(held.hand);
            let played = self.game.play(&held.arrows, &held.fingers);
            self.refusal = played.err().map(|error| error.to_string());
            self.unspent -= DT;
        }
    }

    fn refusal(&self) -> Option<String> {
        self.refusal.clone()
    }

    fn bodies(&self) -> Vec<BodyState> {
        let bodies = self.game.world().bodies().map(|(_, body)| body);
        bodies.filter(|body| body.is_movable()).map(state).collect()
    }

    fn view(&self) -> View {
        G::VIEW
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.game.draw(canvas);
    }

    fn readings(&self) -> Vec<Reading> {
        self.game.readings()
    }

    fn takes_strokes(&self) -> bool {
        true
    }

    fn pointer(&mut self, event: Pointer) {
        self.now.hand = match event {
            Pointer::Pressed(hand) | Pointer::Dragged(hand) => Some(hand),
            Pointer::Released(_) => None,
        };
        self.lately.hand = self.now.hand.or(self.lately.hand);
    }

    fn other_fingers(&mut self, points: &[Vec2]) {
        self.now.fingers = points.to_vec();
        self.lately.fingers.extend(points);
    }

    fn steering(&self) -> &'static [(Arrow, &'static str)] {
        G::BUTTONS
    }

    fn hold_arrows(&mut self, held: &[Arrow]) {
        self.now.arrows = held.to_vec();
        self.lately.arrows.extend(held);
    }
}
