//! 各关的定律，由浅入深。
//!
//! 期望值都是闭式解。容差取自正确的方法也免不了的误差：`f32` 的舍入，一步走过的路，
//! 一阶积分器的 ½·g·Δt·t，故意留下的重叠；每一处都写明是哪一种。

mod bullets;
mod forces;
mod impulse;
mod joints;
mod motion;
mod polygons;
mod rotation;
mod stacking;

use exercise_runner::report::Section;
use glam::DVec2;

use crate::film::Film;
use crate::law::{Case, Law, Verdict, near, near_vector};
use crate::scene::{Scene, State};

/// （关卡，标题，讲这一关要添些什么的那一页）。
pub const LEVELS: [(u8, &str, Section); 8] = [
    (1, "会动的圆", ("ch01/practice.md", "评测你的引擎")),
    (3, "冲量", ("ch03/practice.md", "评测你的引擎")),
    (4, "力与积分", ("ch04/practice.md", "评测你的引擎")),
    (
        7,
        "转动与摩擦",
        ("ch07/my-engine.md", "动手：让你的圆转起来"),
    ),
    (
        8,
        "多边形",
        ("ch08/my-engine.md", "动手：给你的引擎加上多边形"),
    ),
    (
        10,
        "稳定的堆叠",
        ("ch10/my-engine.md", "动手：让你的箱子站住"),
    ),
    (
        11,
        "关节",
        ("ch11/my-engine.md", "动手：给你的引擎装上关节"),
    ),
    (
        13,
        "连续碰撞检测",
        ("ch13/my-engine.md", "动手：拦住你的子弹"),
    ),
];
const LAST: u8 = 13;

/// 有的错误是被别的章的定律查出来的，它们在这几节里讲。
pub const ELSEWHERE: [Section; 4] = [SPLIT, DENOMINATOR, GAPS, BOUNCE];
const SPLIT: Section = ("ch07/inertia.md", "陷阱：把冲量“分给”平动和转动");
const DENOMINATOR: Section = ("ch07/effective-mass.md", "陷阱：加了转动，却没改分母");
const GAPS: Section = ("ch10/my-engine.md", "记住接触");
const BOUNCE: Section = ("ch10/my-engine.md", "软约束和子步");

pub fn all() -> impl Iterator<Item = &'static Law> {
    let chapters = [
        motion::LAWS,
        impulse::LAWS,
        forces::LAWS,
        rotation::LAWS,
        polygons::LAWS,
        stacking::LAWS,
        joints::LAWS,
        bullets::LAWS,
    ];
    chapters.into_iter().flatten()
}

pub fn of_level(level: u8) -> impl Iterator<Item = &'static Law> {
    all().filter(move |law| law.levels.contains(&level))
}

const G: f64 = 9.8;
const FRAME: f64 = 1.0 / 60.0;
/// 一处接触可以留下这么深（m）的重叠，或者这么宽的缝。本书留 5 mm，别的引擎留到 1 cm 多。
const SLOP: f64 = 0.02;

/// 单独一次碰撞用很小的步长：一步陷进去不过几毫米，早一步晚一步发现它，结果都差不多。
const FINE_STEP: f64 = 0.001;
/// 这样的碰撞都安排在这个时刻（s）。
const IMPACT: f64 = 0.1;
const AFTER_IMPACT: f64 = 0.25;

/// 在 [`IMPACT`] 时刻撞一次的场景。`outcome` 是每个物体撞完的速度和角速度。
fn impact(
    scene: Scene,
    outcome: &[(DVec2, f64)],
    check: impl Fn(&Film, Verdict) -> Verdict + Send + Sync + 'static,
) -> Case {
    let (start, outcome) = (scene.start(), outcome.to_vec());
    // 提前 2 cm 弹开的引擎，法线会偏一两度，所以容许最大速率的 3%。
    let fastest = start.iter().map(|state| state.velocity.length());
    let tolerance = 0.03 * fastest.fold(0.0, f64::max);
    let expected = outcome.clone();
    let compare = move |film: &Film| {
        for (i, (state, &(velocity, spin))) in film.last().iter().zip(&expected).enumerate() {
            let name = |quantity| format!("{i} 号物体碰撞之后的{quantity}");
            near_vector(&name("速度（m/s）"), velocity, tolerance, state.velocity)?;
            // 物体的半径约为 0.5 m。
            near(&name("角速度（rad/s）"), spin, tolerance / 0.5, state.spin)?;
        }
        Ok(())
    };
    Case::new(scene, compare)
        .explained(check)
        .exactly(kinked(start, IMPACT, outcome))
}

/// 精确解：匀速运动到 `impact` 时刻，换成 `outcome` 里的速度和角速度，再匀速运动。
fn kinked(
    start: Vec<State>,
    impact: f64,
    outcome: Vec<(DVec2, f64)>,
) -> impl Fn(f64) -> Vec<State> {
    move |time| {
        let one = |(state, &(velocity, spin)): (&State, _)| {
            let hit = state.after(time.min(impact), DVec2::ZERO);
            match time > impact {
                true => State {
                    velocity,
                    spin,
                    ..hit
                }
                .after(time - impact, DVec2::ZERO),
                false => hit,
            }
        };
        start.iter().zip(&outcome).map(one).collect()
    }
}
