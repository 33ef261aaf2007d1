//! 平台游戏在实验台里的样子。规则就是 `examples/platformer` 的那一份。

#[path = "../../examples/platformer/game.rs"]
pub mod game;
#[path = "../../examples/platformer/hero.rs"]
pub mod hero;
#[path = "../../examples/platformer/level.rs"]
pub mod level;

use glam::{Vec2, vec2};
use viewer::{Arrow, Canvas, Color, Reading, Scene, View};

use super::arcade::{self, AGAIN, Cabinet};
use super::picture::{draw_outline, draw_walls};
use crate::World;
use game::{Fallible, Game, Keys};
use level::{COIN, LAVA, PIVOT, SIZE, WOOD};

pub const SCENE: Scene = Scene {
    name: "platformer",
    title: "平台游戏",
    summary: "用方向键跑和跳，按得越久跳得越高。也可以按住画面：主角朝那里跑，那里高过头顶就跳。",
    parameters: &[],
    layers: &[],
    plot: &[],
    build: |_| arcade::run(Game::new()?),
};

fn color_of(tag: u64) -> Color {
    match tag {
        COIN => Color::Orange,
        LAVA => Color::Red,
        WOOD => Color::Green,
        _ => Color::Gray,
    }
}

impl Cabinet for Game {
    const VIEW: View = View::new(-0.3, -2.5, SIZE.x + 0.3, SIZE.y);
    const BUTTONS: &[(Arrow, &str)] = &[
        (Arrow::Left, "向左"),
        (Arrow::Right, "向右"),
        (Arrow::Up, "跳"),
    ];

    fn world(&self) -> &World {
        &self.world
    }

    fn play(&mut self, held: &[Arrow], hands: &[Vec2]) -> Fallible {
        let [left, right, jump] = [0, 1, 2].map(|k| held.contains(&Self::BUTTONS[k].0));
        let add = |keys, hand: &Vec2| self.with_hand(keys, *hand);
        self.step(hands.iter().fold(Keys { left, right, jump }, add))
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw_walls(canvas, &self.world);
        canvas.path(level::hills(), Color::Ink);
        canvas.path([vec2(18.0, 1.0), PIVOT, vec2(19.0, 1.0)], Color::Ink);
        for (handle, shape, pose) in self.world.shapes() {
            if handle == self.hero.handle {
                draw_outline(canvas, shape, pose, Color::Blue);
                canvas.dot(pose.apply(vec2(0.15 * self.hero.facing, 0.3)), Color::Ink);
            } else {
                draw_outline(canvas, shape, pose, color_of(self.tag(handle)));
            }
        }
        for &(tag, center, age) in &self.sparks {
            let ring = canvas.circle(center, 0.3 + 2.0 * age, color_of(tag));
            ring.dashed();
        }
        canvas.label(vec2(SIZE.x / 2.0, 13.2), self.message(AGAIN), Color::Ink);
    }

    fn readings(&self) -> Vec<Reading> {
        vec![
            Reading::new("coins", "剩下的金币", self.coins_left() as f32, ""),
            Reading::new("lives", "剩下的命", self.lives as f32, ""),
            Reading::new("seconds", "用时", self.time, "s"),
        ]
    }
}
