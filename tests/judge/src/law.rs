//! 一条定律测试由什么组成：怎样出题，怎样比较，怎样认出常见的错误。

use std::ops::RangeInclusive;

use exercise_runner::report::{self, Section, shown};
use glam::DVec2;

use crate::film::Film;
use crate::layout;
use crate::scene::{Scene, State};

/// 每条定律试这么多个场景。每个场景都要启动一次读者的程序，所以不能太多。
pub const ROUNDS: usize = 3;

pub const FORMAT: Section = ("appendix/judge.md", "格式");

pub struct Law {
    /// `--law` 用的名字。
    pub name: &'static str,
    pub claim: &'static str,
    pub levels: RangeInclusive<u8>,
    pub see: Section,
    pub case: fn(&mut Dice) -> Case,
}

impl Law {
    pub fn cases(&self, seed: u64) -> impl Iterator<Item = Case> {
        let random = fastrand::Rng::with_seed(seed);
        let mut dice = Dice { random, round: 0 };
        (0..ROUNDS).map(move |round| {
            dice.round = round;
            (self.case)(&mut dice)
        })
    }
}

/// 参数都从几个整齐的数里挑，读者可以拿笔验算。
pub struct Dice {
    random: fastrand::Rng,
    round: usize,
}

impl Dice {
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.random.u32(..options.len() as u32) as usize]
    }

    /// 不靠运气：不论种子是什么，每一种都会轮到。
    pub fn in_turn<T: Copy>(&self, options: [T; ROUNDS]) -> T {
        options[self.round]
    }
}

/// 精确解：给定时刻，所有物体的状态。
pub type Exact = Box<dyn Fn(f64) -> Vec<State> + Send + Sync>;
pub type Verdict = Result<(), Finding>;

pub struct Case {
    pub scene: Scene,
    pub exact: Option<Exact>,
    check: Box<dyn Fn(&Film) -> Verdict + Send + Sync>,
}

impl Case {
    pub fn new(scene: Scene, check: impl Fn(&Film) -> Verdict + Send + Sync + 'static) -> Self {
        let (exact, check) = (None, Box::new(check));
        Self {
            scene,
            exact,
            check,
        }
    }

    /// 定律成立吗？不成立时，先排除格式上的错误。
    pub fn check(&self, film: &Film) -> Verdict {
        self.holds(film)
            .map_err(|finding| match layout::mistake(self, film, &finding) {
                Some(mistake) => Finding {
                    likely: Some(mistake),
                    kind: Kind::Format,
                    ..finding
                },
                None => finding,
            })
    }

    pub(crate) fn holds(&self, film: &Film) -> Verdict {
        (self.check)(film)
    }

    /// 不论是哪一项比较没通过，都再交给 `explain` 认一认。
    pub fn explained(
        self,
        explain: impl Fn(&Film, Verdict) -> Verdict + Send + Sync + 'static,
    ) -> Self {
        let check = self.check;
        let check = Box::new(move |film: &Film| explain(film, check(film)));
        Self { check, ..self }
    }

    pub fn exactly(mut self, exact: impl Fn(f64) -> Vec<State> + Send + Sync + 'static) -> Self {
        self.exact = Some(Box::new(exact));
        self
    }

    /// 精确解是所有的物体都以这个加速度运动。
    pub fn accelerating(self, acceleration: DVec2) -> Self {
        let start = self.scene.start();
        self.exactly(move |time| start.iter().map(|s| s.after(time, acceleration)).collect())
    }

    /// 精确解是谁也不受力。
    pub fn coasting(self) -> Self {
        self.accelerating(DVec2::ZERO)
    }
}

/// 哪里不对，以及认得出来的话，多半是犯了什么错。
#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    pub fault: String,
    pub likely: Option<&'static str>,
    pub kind: Kind,
    /// 这个错误在别的章里讲的话，是哪一节。
    pub see: Option<Section>,
    /// 超出了容差多少。
    pub(crate) miss: f64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    /// 输出的写法不对。
    Format,
    /// 程序崩溃了或者卡住了。
    Accident,
    /// 算出了 NaN，或者大得离谱的数。
    Diverged,
    /// 算出的数不符合定律。
    Physics,
}

impl Finding {
    pub(crate) fn error(kind: Kind, fault: String, likely: Option<&'static str>) -> Self {
        Self {
            fault: format!("出错：{fault}"),
            likely,
            kind,
            see: None,
            miss: f64::INFINITY,
        }
    }
}

/// 说错原因比不说更糟，所以没有“别的都不像，就是它”。
pub trait Suspect {
    /// 没通过，而且结果带着某个错误的特征，就说出这个错误。先说的优先。
    fn suspect(self, fits: bool, mistake: &'static str) -> Self;

    /// 同上，只是这个错误不在定律自己的那一节里讲。
    fn suspect_in(self, see: Section, fits: bool, mistake: &'static str) -> Self;
}

impl Suspect for Verdict {
    fn suspect(self, fits: bool, mistake: &'static str) -> Self {
        self.map_err(|finding| Finding {
            likely: finding.likely.or(fits.then_some(mistake)),
            ..finding
        })
    }

    fn suspect_in(self, see: Section, fits: bool, mistake: &'static str) -> Self {
        self.map_err(|finding| match fits && finding.likely.is_none() {
            true => Finding {
                likely: Some(mistake),
                see: Some(see),
                ..finding
            },
            false => finding,
        })
    }
}

fn require(miss: f64, quantity: &str, expected: String, actual: String) -> Verdict {
    report::require(miss <= 0.0, quantity, &expected, actual).map_err(|mismatch| Finding {
        fault: mismatch.to_string(),
        likely: None,
        kind: Kind::Physics,
        see: None,
        miss,
    })
}

pub fn near(quantity: &str, expected: f64, tolerance: f64, actual: f64) -> Verdict {
    let miss = (actual - expected).abs() - tolerance;
    let expected = format!("{}，可以差 {}", shown(expected), shown(tolerance));
    require(miss, quantity, expected, shown(actual))
}

pub fn near_vector(quantity: &str, expected: DVec2, tolerance: f64, actual: DVec2) -> Verdict {
    let both = |v: DVec2| format!("({}, {})", shown(v.x), shown(v.y));
    let miss = actual.distance(expected) - tolerance;
    let expected = format!("{}，可以差 {}", both(expected), shown(tolerance));
    require(miss, quantity, expected, both(actual))
}

pub fn at_most(quantity: &str, limit: f64, actual: f64) -> Verdict {
    let expected = format!("不超过 {}", shown(limit));
    require(actual - limit, quantity, expected, shown(actual))
}

pub fn at_least(quantity: &str, limit: f64, actual: f64) -> Verdict {
    let expected = format!("至少 {}", shown(limit));
    require(limit - actual, quantity, expected, shown(actual))
}

/// 供 [`Suspect`] 用：`actual` 与某个错误会算出的数相差不到 3%。
pub fn resembles(actual: f64, mistaken: f64) -> bool {
    (actual - mistaken).abs() <= 0.03 * mistaken.abs()
}

pub fn largest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::NEG_INFINITY, f64::max)
}
