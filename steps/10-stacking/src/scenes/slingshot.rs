//! 弹弓游戏搬进实验台，好在书页里玩。规则就是 `examples/slingshot` 的那一份。

use glam::{Vec2, vec2};
use step07_rotation::scenes::lab::state;
use viewer::{BodyState, Canvas, Color, Pointer, Reading, Scene, Simulation, View};

use super::draw_shape;
use super::game::{DT, Game, SLING, STONE_RADIUS};

pub const SCENE: Scene = Scene {
    name: "slingshot",
    title: "弹弓",
    summary: "在任何地方按住，往后拉，松手发射。用四块石头打碎所有红色的靶子。",
    parameters: &[],
    layers: &[],
    plot: &[],
    build: |_| {
        let game = Game::new()?;
        Ok(Box::new(Slingshot {
            game,
            unspent: 0.0,
            refusal: None,
        }))
    },
};

struct Slingshot {
    game: Game,
    /// 还没有模拟的时间（s）。游戏有自己的步长，不跟着实验台变。
    unspent: f32,
    refusal: Option<String>,
}

impl Simulation for Slingshot {
    fn step(&mut self, dt: f32) {
        self.unspent += dt;
        while self.unspent >= DT {
            if let Err(reason) = self.game.step() {
                return self.refusal = Some(reason.to_string());
            }
            self.unspent -= DT;
        }
    }

    fn refusal(&self) -> Option<String> {
        self.refusal.clone()
    }

    fn bodies(&self) -> Vec<BodyState> {
        let bodies = self.game.world.bodies().map(|(_, body)| body);
        bodies.filter(|body| body.is_movable()).map(state).collect()
    }

    fn view(&self) -> View {
        View::new(0.0, -0.6, 28.0, 13.0)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let game = &self.game;
        canvas.wall(Vec2::ZERO, Vec2::Y);
        for (handle, shape, pose) in game.world.shapes() {
            let color = match game.world.body(handle) {
                _ if game.targets.contains(&handle) => Color::Red,
                _ if game.stones.contains(&handle) => Color::Blue,
                Some(body) if body.is_movable() => Color::Orange,
                _ => Color::Gray,
            };
            draw_shape(canvas, shape, pose, color);
        }
        for &(center, age) in game.bursts.iter().filter(|(_, age)| *age < 0.5) {
            canvas.circle(center, 0.5 + 2.0 * age, Color::Red).dashed();
        }
        let fork = SLING - Vec2::Y;
        canvas.line(SLING * Vec2::X, fork, Color::Ink);
        for tip in [SLING - vec2(0.55, 0.0), SLING + vec2(0.55, 0.0)] {
            canvas.path([fork, tip, game.pouch], Color::Ink);
        }
        if game.can_shoot() {
            canvas.circle(game.pouch, STONE_RADIUS, Color::Blue);
        }
        game.aim().for_each(|point| canvas.dot(point, Color::Blue));
        if let Some(message) = game.message() {
            canvas.label(vec2(14.0, 10.0), message, Color::Ink);
        }
    }

    fn readings(&self) -> Vec<Reading> {
        let (stones, targets) = (self.game.stones_left, self.game.targets.len());
        vec![
            Reading::new("stones", "剩下的石头", stones as f32, ""),
            Reading::new("targets", "剩下的靶子", targets as f32, ""),
        ]
    }

    fn takes_strokes(&self) -> bool {
        true
    }

    fn pointer(&mut self, event: Pointer) {
        let (Pointer::Pressed(hand) | Pointer::Dragged(hand) | Pointer::Released(hand)) = event;
        let is_down = !matches!(event, Pointer::Released(_));
        if let Err(reason) = self.game.follow(hand, is_down) {
            self.refusal = Some(reason.to_string());
        }
    }
}
