//! 平台游戏的规则。这里只用到引擎的公开接口，不画任何东西。

use step15_engine::{Event, Handle, Vec2, World, vec2};

use super::hero::Hero;
use super::level::{self, COIN, LAVA};

pub type Fallible<T = ()> = Result<T, Box<dyn std::error::Error>>;

pub const DT: f32 = 1.0 / 60.0;
const START: Vec2 = vec2(1.5, 2.6);

/// 此刻按着哪些键。
#[derive(Clone, Copy, Default)]
pub struct Keys {
    pub left: bool,
    pub right: bool,
    pub jump: bool,
}

pub struct Game {
    pub world: World,
    pub hero: Hero,
    pub ferry: Handle,
    pub lives: u32,
    /// 这一局玩了多久（s）。
    pub time: f32,
    /// 什么东西（标签）在哪里消失了，过了多久（s）。
    pub sparks: Vec<(u64, Vec2, f32)>,
}

impl Game {
    pub fn new() -> Fallible<Self> {
        // 照真实的重力，跳这么高要在空中飘 1.4 s。
        let mut world = World::new(vec2(0.0, -25.0))?;
        level::add_tiles(&mut world)?;
        level::add_seesaw(&mut world)?;
        Ok(Self {
            ferry: level::add_ferry(&mut world)?,
            hero: Hero::new(&mut world, START)?,
            world,
            lives: 3,
            time: 0.0,
            sparks: Vec::new(),
        })
    }

    pub fn step(&mut self, keys: Keys) -> Fallible {
        self.sparks.iter_mut().for_each(|(.., age)| *age += DT);
        self.sparks.retain(|(.., age)| *age < 0.5);
        if self.has_won().is_some() {
            return Ok(());
        }
        self.time += DT;
        // ANCHOR: step
        self.hero.obey(&mut self.world, keys)?;
        self.world.edit(self.ferry, |body, _| {
            let offset = body.position.x - 14.5;
            if offset.abs() > 4.8 && offset * body.velocity.x > 0.0 {
                body.velocity = -body.velocity;
            }
        })?;
        self.world.step(DT)?;

        // 事件借用着世界，抄一份才能边看边改。传感器总是 `a`。
        for event in self.world.events().to_vec() {
            let Event::Begin { a: Some(a), b } = event else {
                continue;
            };
            match self.tag(a) {
                COIN if b == self.hero.handle => self.vanish(a, COIN),
                LAVA => self.vanish(b, LAVA),
                _ => {}
            }
        }
        if self.lives > 0 && self.world.body(self.hero.handle).is_none() {
            self.lives -= 1;
            if self.lives > 0 {
                self.hero = Hero::new(&mut self.world, START)?;
            }
        }
        // ANCHOR_END: step
        Ok(())
    }

    /// 同时掉进两格岩浆会有两个事件，第二次 `remove` 只是得到 `None`。
    fn vanish(&mut self, handle: Handle, cause: u64) {
        if let Some(body) = self.world.remove(handle) {
            self.sparks.push((cause, body.position, 0.0));
        }
    }

    /// 添上按在 `hand` 的鼠标或者手指：朝它跑，它高过头顶就跳。
    pub fn with_hand(&self, keys: Keys, hand: Vec2) -> Keys {
        let hero = self.world.body(self.hero.handle);
        let offset = hero.map_or(Vec2::ZERO, |hero| hand - hero.position);
        Keys {
            left: keys.left || offset.x < -0.4,
            right: keys.right || offset.x > 0.4,
            jump: keys.jump || offset.y > 0.8,
        }
    }

    pub fn tag(&self, handle: Handle) -> u64 {
        self.world.traits(handle).map_or(0, |traits| traits.tag)
    }

    pub fn coins_left(&self) -> usize {
        let bodies = self.world.bodies();
        bodies.filter(|&(it, _)| self.tag(it) == COIN).count()
    }

    /// 赢了还是输了；还没有分出胜负就是 `None`。
    pub fn has_won(&self) -> Option<bool> {
        (self.lives == 0 || self.coins_left() == 0).then_some(self.lives > 0)
    }

    /// 此刻要对玩家说的话。`again` 说的是怎样再玩一局。
    pub fn message(&self, again: &str) -> String {
        match self.has_won() {
            Some(true) => format!("你赢了！{again}"),
            Some(false) => format!("你输了。{again}"),
            None => "吃掉所有的金币，别掉进岩浆".into(),
        }
    }
}
