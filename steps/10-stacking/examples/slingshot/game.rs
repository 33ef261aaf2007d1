//! 游戏的规则。这里只用到引擎的公开接口，不画任何东西。

use std::error::Error;

use step10_stacking::{Compound, Handle, Material, Shape, Vec2, Wall, World, solid, vec2};

pub type Fallible<T = ()> = Result<T, Box<dyn Error>>;

pub const DT: f32 = 1.0 / 60.0;
pub const SLING: Vec2 = vec2(4.5, 3.0);
pub const STONE_RADIUS: f32 = 0.4;
/// 皮筋最多拉这么长（m）；每拉 1 m，石头出手时快这么多（m/s）。
const LONGEST_PULL: f32 = 2.5;
const SPEED_PER_PULL: f32 = 8.0;
/// 靶子在一个接触点上、一步里受得住的冲量（N·s）。
const TOUGHNESS: f32 = 2.5;
/// 最后一块石头出手以后，再等这么久（s）才算输。
const PATIENCE: f32 = 6.0;

// ANCHOR: game
pub struct Game {
    pub world: World,
    /// 引擎不知道谁是靶子、谁是石头，游戏自己记着它们的句柄。
    pub targets: Vec<Handle>,
    pub stones: Vec<Handle>,
    pub stones_left: u32,
    /// 靶子碎在哪里，已经过了多久（s）。
    pub bursts: Vec<(Vec2, f32)>,
    /// 皮兜在哪里；手是在哪里按下的。
    pub pouch: Vec2,
    grabbed_at: Option<Vec2>,
    /// 上一块石头出手多久了（s）。
    since_shot: f32,
}
// ANCHOR_END: game

impl Game {
    // ANCHOR: build
    pub fn new() -> Fallible<Self> {
        let (wood, rubber) = (Material::new(0.1, 0.6)?, Material::new(0.5, 0.8)?);
        let post = solid(Shape::rectangle(0.4, 2.0)?, 1.0, wood)?;
        let beam = solid(Shape::rectangle(3.0, 0.4)?, 1.0, wood)?;
        let target = solid(Shape::circle(0.5)?, 1.0, rubber)?;
        let hill = solid(Shape::rectangle(4.0, 1.5)?, 1.0, rubber)?;

        let mut world = World::new(vec2(0.0, -9.8))?;
        world.add_wall(Wall::FLOOR, rubber)?;
        world.add_fixed(&hill, vec2(23.5, 0.75))?;
        let mut targets = Vec::new();
        for (mut floor, storeys) in [(vec2(17.0, 0.0), 2), (vec2(23.5, 1.5), 3)] {
            for _ in 0..storeys {
                world.add(&post, floor + vec2(-1.2, 1.0))?;
                world.add(&post, floor + vec2(1.2, 1.0))?;
                world.add(&beam, floor + vec2(0.0, 2.2))?;
                targets.push(world.add(&target, floor + vec2(0.0, 0.5))?);
                floor.y += 2.4;
            }
            add_roof(&mut world, floor, wood)?;
        }
        // ANCHOR_END: build
        Ok(Self {
            world,
            targets,
            stones: Vec::new(),
            stones_left: 4,
            bursts: Vec::new(),
            pouch: SLING,
            grabbed_at: None,
            since_shot: 0.0,
        })
    }

    // ANCHOR: follow
    /// 手（鼠标或者手指）此刻在 `hand`，按着或者没按着。
    pub fn follow(&mut self, hand: Vec2, is_down: bool) -> Fallible {
        let pull = hand - self.grabbed_at.unwrap_or(hand);
        let pouch = SLING + pull.clamp_length_max(LONGEST_PULL);
        if !is_down && self.grabbed_at.is_some() {
            let is_click = pull.length() < 0.3;
            if is_click && self.has_won().is_some() {
                *self = Self::new()?;
            } else if !is_click && self.can_shoot() {
                self.shoot(pouch)?;
            }
        }
        self.grabbed_at = is_down.then(|| self.grabbed_at.unwrap_or(hand));
        self.pouch = if is_down && self.can_shoot() {
            pouch
        } else {
            SLING
        };
        Ok(())
    }
    // ANCHOR_END: follow

    // ANCHOR: shoot
    /// 把石头从 `pouch` 射出去。
    fn shoot(&mut self, pouch: Vec2) -> Fallible {
        let plan = solid(Shape::circle(STONE_RADIUS)?, 5.0, Material::new(0.3, 0.6)?)?;
        let stone = self.world.add(&plan, pouch)?;
        if let Some(body) = self.world.body_mut(stone) {
            body.apply_impulse_at(body.mass * launch_velocity(pouch), pouch);
        }
        self.stones.push(stone);
        self.stones_left -= 1;
        self.since_shot = 0.0;
        Ok(())
    }
    // ANCHOR_END: shoot

    // ANCHOR: step
    /// 世界走一步，再移走挨了重击的靶子。
    pub fn step(&mut self) -> Fallible {
        self.world.step(DT)?;
        let hard = self
            .world
            .contacts()
            .filter(|c| c.normal_impulse > TOUGHNESS);
        let struck: Vec<_> = hard.flat_map(|c| [c.a, Some(c.b)]).flatten().collect();
        for target in self.targets.extract_if(.., |t| struck.contains(t)) {
            if let Some(body) = self.world.remove(target) {
                self.bursts.push((body.position, 0.0));
            }
        }
        self.bursts.iter_mut().for_each(|(_, age)| *age += DT);
        self.since_shot += DT;
        Ok(())
    }
    // ANCHOR_END: step

    pub fn can_shoot(&self) -> bool {
        self.stones_left > 0 && !self.targets.is_empty()
    }

    /// 赢了还是输了；还没有分出胜负就是 `None`。
    pub fn has_won(&self) -> Option<bool> {
        let is_too_late = self.stones_left == 0 && self.since_shot > PATIENCE;
        (self.targets.is_empty() || is_too_late).then_some(self.targets.is_empty())
    }

    /// 此刻要对玩家说的话。
    pub fn message(&self) -> Option<&'static str> {
        match self.has_won() {
            Some(true) => Some("你赢了！点一下，再玩一局"),
            Some(false) => Some("你输了。点一下，再试一次"),
            None => self.stones.is_empty().then_some("按住往后拉，松手发射"),
        }
    }

    // ANCHOR: aim
    /// 瞄准线上的点。引擎里的自由飞行是精确的抛物线，所以可以直接用公式算。
    pub fn aim(&self) -> impl Iterator<Item = Vec2> {
        let (start, velocity) = (self.pouch, launch_velocity(self.pouch));
        let times = (1..=12)
            .filter(move |_| start != SLING)
            .map(|k| 0.06 * k as f32);
        times.map(move |t| start + velocity * t + 0.5 * self.world.gravity * t * t)
    }
    // ANCHOR_END: aim
}

// ANCHOR: roof
/// 人字形的屋顶是凹的，引擎会把它切成凸的几块。
fn add_roof(world: &mut World, floor: Vec2, material: Material) -> Fallible<Handle> {
    #[rustfmt::skip]
    let outline = [(-1.5, 0.0), (-0.8, 0.0), (0.0, 0.7), (0.8, 0.0), (1.5, 0.0), (0.0, 1.3)];
    let roof = Compound::from_outline(&outline.map(Vec2::from), 1.0, material)?;
    // `add` 要的是质心的位置，而我们想对齐的是图纸的原点。
    Ok(world.add(&roof, floor + roof.mass_properties().center)?)
}
// ANCHOR_END: roof

fn launch_velocity(pouch: Vec2) -> Vec2 {
    (SLING - pouch) * SPEED_PER_PULL
}
