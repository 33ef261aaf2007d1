//! 弹球在实验台里的样子。规则就是 `examples/pinball` 的那一份。

#[path = "../../examples/pinball/game.rs"]
pub mod game;
#[path = "../../examples/pinball/table.rs"]
pub mod table;

use glam::{Vec2, vec2};
use viewer::{Arrow, Canvas, Color, Reading, Scene, View};

use super::arcade::{self, AGAIN, Cabinet};
use super::picture::draw_outline;
use crate::World;
use game::{Fallible, GOAL, Game, Keys};
use table::{BUMPER, DRAIN, LAMP, MOVER};

pub const SCENE: Scene = Scene {
    name: "pinball",
    title: "弹球",
    summary: "按住 ↓ 再松开来发球，← 和 → 是两块挡板。也可以按住画面的左半边或者右半边。",
    parameters: &[],
    layers: &[],
    plot: &[],
    build: |_| arcade::run(Game::new()?),
};

impl Cabinet for Game {
    const VIEW: View = View::new(-4.2, -2.4, 4.8, 11.4);
    const BUTTONS: &[(Arrow, &str)] = &[
        (Arrow::Left, "左挡板"),
        (Arrow::Down, "发球"),
        (Arrow::Right, "右挡板"),
    ];

    fn world(&self) -> &World {
        &self.world
    }

    fn play(&mut self, held: &[Arrow], hands: &[Vec2]) -> Fallible {
        let [left, pull, right] = [0, 1, 2].map(|k| held.contains(&Self::BUTTONS[k].0));
        let add = |keys, hand: &Vec2| self.with_hand(keys, *hand);
        self.step(hands.iter().fold(Keys { left, right, pull }, add))
    }

    fn draw(&self, canvas: &mut Canvas) {
        for (handle, shape, pose) in self.world.shapes() {
            let color = match self.tag(handle) {
                BUMPER => Color::Purple,
                LAMP if self.lit.contains(&handle) => Color::Orange,
                LAMP => Color::Gray,
                DRAIN => Color::Red,
                MOVER => Color::Green,
                _ if handle == self.ball => Color::Blue,
                _ => Color::Ink,
            };
            draw_outline(canvas, shape, pose, color);
        }
        for &(source, points, age) in &self.flashes {
            if let Some(body) = self.world.body(source) {
                let at = body.position + vec2(0.0, 0.7 + age);
                canvas.label(at, format!("+{points}"), Color::Orange);
            }
        }
        for (line, y) in self.message(AGAIN).into_iter().zip([5.0, 4.0]) {
            canvas.label(vec2(0.0, y), line, Color::Ink);
        }
    }

    fn readings(&self) -> Vec<Reading> {
        vec![
            Reading::new("score", "得分", self.score as f32, ""),
            Reading::new("goal", "要得到", GOAL as f32, ""),
            Reading::new("balls", "剩下的球", self.balls_left as f32, ""),
        ]
    }
}
