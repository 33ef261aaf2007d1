//! 弹球的规则。这里只用到引擎的公开接口，不画任何东西。

use step15_engine::{Event, Handle, JointHandle, Vec2, World, vec2};

use super::table::{self, BUMPER, DRAIN, LAMP, SIDE};

pub type Fallible<T = ()> = Result<T, Box<dyn std::error::Error>>;

pub const DT: f32 = 1.0 / 60.0;
/// 得到这么多分就赢了。
pub const GOAL: u32 = 5000;
/// 球离开弹射柱时，沿法线至少有这么快（m/s）。
pub const KICK: f32 = 8.0;

/// 此刻按着哪些键。
#[derive(Clone, Copy, Default)]
pub struct Keys {
    pub left: bool,
    pub right: bool,
    pub pull: bool,
}

pub struct Game {
    pub world: World,
    pub ball: Handle,
    /// 左边的和右边的。
    pub flippers: [JointHandle; 2],
    pub plunger: JointHandle,
    /// 连同台上的这一个。
    pub balls_left: u32,
    pub score: u32,
    /// 亮着的灯。
    pub lit: Vec<Handle>,
    /// 谁刚得了多少分，过了多久（s）。
    pub flashes: Vec<(Handle, u32, f32)>,
}

impl Game {
    pub fn new() -> Fallible<Self> {
        let mut world = World::new(vec2(0.0, -9.0))?;
        table::add_fences(&mut world)?;
        table::add_targets(&mut world)?;
        let left = table::add_flipper(&mut world, -1.0)?;
        Ok(Self {
            flippers: [left, table::add_flipper(&mut world, 1.0)?],
            plunger: table::add_plunger(&mut world)?,
            ball: table::add_ball(&mut world)?,
            world,
            balls_left: 3,
            score: 0,
            lit: Vec::new(),
            flashes: Vec::new(),
        })
    }

    pub fn step(&mut self, keys: Keys) -> Fallible {
        self.flashes.retain_mut(|(.., age)| {
            *age += DT;
            *age < 0.5
        });
        if self.has_won().is_none() {
            self.play(keys)?;
        }
        Ok(())
    }

    // ANCHOR: play
    fn play(&mut self, keys: Keys) -> Fallible {
        let (world, [left, right]) = (&mut self.world, self.flippers);
        world.set_freedom(left, table::flipper_drive(-1.0, keys.left))?;
        world.set_freedom(right, table::flipper_drive(1.0, keys.right))?;
        world.set_freedom(self.plunger, table::plunger_drive(keys.pull))?;
        world.step(DT)?;

        for event in self.world.events().to_vec() {
            match event {
                Event::Hit {
                    a: Some(a),
                    b,
                    normal,
                    ..
                } if self.tag(a) == BUMPER => {
                    self.world.edit(b, |ball, _| {
                        ball.velocity += (KICK - ball.velocity.dot(normal)).max(0.0) * normal;
                    })?;
                    self.award(a, 100);
                }
                Event::Begin { a: Some(a), .. } if self.tag(a) == LAMP => self.light(a),
                Event::Begin { a: Some(a), .. } if self.tag(a) == DRAIN => self.lose_ball()?,
                _ => {}
            }
        }
        Ok(())
    }
    // ANCHOR_END: play

    /// 点亮第五盏灯有重赏，然后它们全都熄灭。
    fn light(&mut self, lamp: Handle) {
        if self.lit.contains(&lamp) {
            return;
        }
        self.lit.push(lamp);
        if self.lit.len() < 5 {
            return self.award(lamp, 50);
        }
        self.lit.clear();
        self.award(lamp, 1000);
    }

    fn award(&mut self, source: Handle, points: u32) {
        self.score += points;
        self.flashes.retain(|&(other, ..)| other != source);
        self.flashes.push((source, points, 0.0));
    }

    fn lose_ball(&mut self) -> Fallible {
        self.world.remove(self.ball);
        self.balls_left -= 1;
        if self.balls_left > 0 {
            self.ball = table::add_ball(&mut self.world)?;
        }
        Ok(())
    }

    /// 添上按在 `hand` 的鼠标或者手指：该发球时它是发球键，否则是那一边的挡板。
    pub fn with_hand(&self, keys: Keys, hand: Vec2) -> Keys {
        let pull = self.is_serving();
        Keys {
            left: keys.left || !pull && hand.x < 0.0,
            right: keys.right || !pull && hand.x >= 0.0,
            pull: keys.pull || pull,
        }
    }

    /// 球是不是还在发球道的底部。
    pub fn is_serving(&self) -> bool {
        let ball = self.world.body(self.ball);
        ball.is_some_and(|ball| ball.position.x > SIDE && ball.position.y < 3.0)
    }

    pub fn tag(&self, handle: Handle) -> u64 {
        self.world.traits(handle).map_or(0, |traits| traits.tag)
    }

    /// 赢了还是输了；还没有分出胜负就是 `None`。
    pub fn has_won(&self) -> Option<bool> {
        (self.score >= GOAL || self.balls_left == 0).then_some(self.score >= GOAL)
    }

    /// 此刻要对玩家说的两行话。`again` 说的是怎样再玩一局。
    pub fn message(&self, again: &'static str) -> [&'static str; 2] {
        match self.has_won() {
            Some(true) => ["你赢了！", again],
            Some(false) => ["你输了。", again],
            None if self.is_serving() => ["按住 ↓ 蓄力", "松手发球"],
            None => ["", ""],
        }
    }
}
