use std::cell::Cell;
use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};
use step07_rotation::{Body, move_all};
use step08_polygons::Pose;
use step12_queries::{Convex, distance};
use step13_continuous::{Gap, Path};
use viewer::{Built, Color, Parameter, Settings, View};

use crate::case::{Case, Mismatch, Verdict, close, equal, require, some};
use crate::sketch::Sketch;
use crate::{Exercise, Law, Mistake, Show};

#[path = "../../../../../steps/13-continuous/exercises/answers/a_time_of_impact.rs"]
mod answer;
use answer::time_of_impact;

pub type Function = fn(&dyn Fn(f32) -> Gap, Vec2, f32, f32, f32) -> Option<f32>;

const ADVANCING: (&str, &str) = ("ch13/advancement.md", "保守推进");
const TURNING: (&str, &str) = ("ch13/advancement.md", "算上转动");
const TIME: &str = "返回的时刻（s）";

pub static EXERCISE: Exercise<Function> = Exercise {
    laws: &[
        Law {
            claim: "迎面飞来，碰到的时刻是缝隙除以速率",
            see: ADVANCING,
            check: |f, case| {
                let (width, speed) = (case.between(1.0, 3.0), case.between(4.0, 10.0));
                let hit = disc(f, case, vec2(5.0 + width, 0.0), -speed)?;
                close(TIME, width / speed, some(hit)?)
            },
        },
        Law {
            claim: "正在远离，或者 dt 之内飞不到，就碰不到",
            see: ADVANCING,
            check: |f, case| {
                let velocity_x = case.between(-2.0, 2.0);
                equal("返回值", None, disc(f, case, vec2(8.0, 0.0), velocity_x)?)
            },
        },
        Law {
            claim: "斜着撞上，要一次次地逼近；哪怕 dt 结束时已经穿了过去",
            see: ADVANCING,
            check: |f, case| {
                let (x, y) = case.one_of(&[(4.0, 3.0), (3.0, -4.0)]);
                let (ahead, speed) = (case.between(2.0, 6.0), case.one_of(&[10.0, 20.0, 100.0]));
                let hit = disc(f, case, vec2(x + ahead, y), -speed)?;
                close(TIME, ahead / speed, some(hit)?)
            },
        },
        Law {
            claim: "从旁边擦过去，就碰不到",
            see: ADVANCING,
            check: |f, case| {
                let start = vec2(case.between(3.0, 6.0), case.between(5.2, 7.0));
                equal("返回值", None, disc(f, case, start, -20.0)?)
            },
        },
        Law {
            claim: "原地转动的棍子也会碰到地面，朝哪边转都一样",
            see: TURNING,
            check: |f, case| stick(f, case, 0.0),
        },
        Law {
            claim: "质心在远离，棍尖却可能追上来",
            see: ("ch13/advancement.md", "陷阱：只看质心的速度"),
            check: |f, case| {
                let rise = case.between(0.2, 2.0);
                stick(f, case, rise)
            },
        },
    ],
    answer: time_of_impact,
    mistakes: MISTAKES,
    show: Show {
        title: "飞旋的棍子",
        summary: "虚线是你预言的第一次相碰。它应当恰好挨着柱子，棍子也恰好停在那里。",
        parameters: &[Parameter::real("spin", "角速度（rad/s）", -2.0, -6.0, 6.0)],
        has_trails: true,
        build,
    },
};

const MISTAKES: &[Mistake<Function>] = &[
    (
        "没有算转动。棍尖最快能以 |ω|·reach 靠近。",
        |gap, v, _, reach, dt| time_of_impact(gap, v, 0.0, reach, dt),
    ),
    (
        "符号反了。法线从 A 指向 B，靠近时 v·n 是负的。",
        |gap, v, spin, reach, dt| time_of_impact(gap, -v, spin, reach, dt),
    ),
    (
        "没有和 dt 比较，这一步之后的相碰也报告了。",
        |gap, v, spin, reach, _| time_of_impact(gap, v, spin, reach, 1e3),
    ),
    (
        "只推进了一次。那只是肯定碰不到的时间，还要接着问。",
        |gap, v, spin, reach, dt| {
            let time = gap(0.0).width / (spin.abs() * reach - v.dot(gap(0.0).normal));
            (0.0..=dt).contains(&time).then_some(time)
        },
    ),
    (
        "只看 dt 结束时有没有重叠，中途穿过去的就漏了。",
        |gap, v, spin, reach, dt| {
            time_of_impact(gap, v, spin, reach, dt).filter(|_| gap(dt).width <= 0.0)
        },
    ),
    (
        "角速度没有取绝对值。顺时针转，棍尖一样会靠近。",
        |gap, v, spin, reach, dt| time_of_impact(gap, v, spin.max(0.0), reach, dt),
    ),
    (
        "角速度漏乘了 reach，一步迈过了头。",
        |gap, v, spin, _, dt| time_of_impact(gap, v, spin, 1.0, dt),
    ),
    (
        "看到质心在远离就返回了 None。要连同转动一起看。",
        |gap, v, spin, reach, dt| {
            time_of_impact(gap, v, spin, reach, dt).filter(|_| v.dot(gap(0.0).normal) <= 0.0)
        },
    ),
];

/// 沿 x 轴飞行的圆。圆心相距 5 m 时相碰。
fn disc(
    f: Function,
    case: &mut Case,
    start: Vec2,
    velocity_x: f32,
) -> Result<Option<f32>, Mismatch> {
    case.note("A 是半径 4 的圆，圆心", Vec2::ZERO);
    case.note("B 是半径 1 的圆，圆心", start);
    let velocity = vec2(velocity_x, 0.0);
    let gap_at = |time| {
        let center: Vec2 = start + velocity * time;
        Gap {
            width: center.length() - 5.0,
            normal: center.normalize_or_zero(),
        }
    };
    ask(f, case, &gap_at, velocity, 0.0, 1.0)
}

/// 长 4 m 的棍子，起初是水平的，离地 1 m。
fn stick(f: Function, case: &mut Case, rise: f32) -> Verdict {
    case.note("A 是地面，B 是长 4 的水平的棍子，高度", 1.0);
    let spin = case.one_of(&[1.0, -1.0]) * case.between(5.0, 10.0);
    let width = |time: f32| 1.0 + rise * time - 2.0 * (spin * time).sin().abs();
    // 转到竖直之前，恰好碰到一次，所以可以二分。
    let (mut apart, mut through) = (0.0, FRAC_PI_2 / spin.abs());
    for _ in 0..20 {
        let middle = f32::midpoint(apart, through);
        *(if width(middle) > 0.0 {
            &mut apart
        } else {
            &mut through
        }) = middle;
    }
    let gap_at = |time| Gap {
        width: width(time),
        normal: Vec2::Y,
    };
    close(
        TIME,
        apart,
        some(ask(f, case, &gap_at, vec2(0.0, rise), spin, 2.0)?)?,
    )
}

fn ask(
    f: Function,
    case: &mut Case,
    gap_at: &dyn Fn(f32) -> Gap,
    velocity: Vec2,
    spin: f32,
    reach: f32,
) -> Result<Option<f32>, Mismatch> {
    let asked = Cell::new(0);
    let counted = |time| {
        asked.set(asked.get() + 1);
        gap_at(time)
    };
    let hit = f(
        &counted,
        case.note("velocity", velocity),
        case.note("spin", spin),
        case.note("reach", reach),
        case.note("dt", 1.0),
    );
    require(
        asked.get() <= 100,
        "调用 gap_at 的次数",
        "至多 100",
        asked.get(),
    )?;
    Ok(hit)
}

fn build(f: Function, settings: &Settings) -> Built {
    const POST: Vec2 = vec2(2.0, 0.9);
    let (post, rod) = (
        Convex::circle(0.2)?,
        Convex::segment(vec2(-1.5, 0.0), vec2(1.5, 0.0))?,
    );
    let mut stick = Body::new(vec2(-4.0, 0.0), 1.0, 1.0)?;
    (stick.velocity.x, stick.spin) = (2.0, settings.real("spin"));
    let foresee = move |stick: &Body, dt| {
        let gap_at = |time| {
            let found = distance(
                &post,
                Pose::new(POST, 0.0),
                &rod,
                Path::of(stick).pose(time),
            );
            Gap {
                width: found.distance,
                normal: found.normal,
            }
        };
        f(&gap_at, stick.velocity, stick.spin, 1.5, dt)
    };
    let foresee_too = foresee.clone();
    Sketch::new([stick], View::new(-6.0, -2.5, 5.0, 2.5), 5.0)
        .each_step(move |sticks, dt| move_all(sticks, foresee(&sticks[0], dt).unwrap_or(dt)))
        .drawn(move |sticks, canvas| {
            let ends =
                |time| [-1.5, 1.5].map(|x| Path::of(&sticks[0]).pose(time).apply(vec2(x, 0.0)));
            canvas.circle(POST, 0.2, Color::Gray);
            let [p, q] = ends(0.0);
            canvas.line(p, q, Color::Blue);
            canvas.trace(q, Color::Blue);
            if let Some([p, q]) = foresee_too(&sticks[0], 5.0).map(ends) {
                canvas.line(p, q, Color::Orange).dashed();
            }
        })
}

#[test]
fn tells_right_from_wrong() {
    /// 每次前进 `step(缝隙的宽度)` 秒。
    fn march(gap: &dyn Fn(f32) -> Gap, dt: f32, step: impl Fn(f32) -> f32) -> Option<f32> {
        let mut time = 0.0;
        while time <= dt {
            match gap(time).width {
                ..1e-4 => return Some(time),
                width => time += step(width),
            }
        }
        None
    }
    let right: &[Function] = &[
        |gap, v, spin, reach, dt| {
            step13_continuous::time_of_impact(
                gap,
                v,
                spin.abs() * reach,
                (0.0, dt),
                step13_continuous::TOLERANCE,
            )
        },
        |gap, v, spin, reach, dt| march(gap, dt, |width| width / (v.length() + spin.abs() * reach)),
    ];
    let wrong: &[Mistake<Function>] = &[
        ("迎面飞来", |gap, _, _, _, dt| march(gap, dt, |_| 1e-4)),
        ("迎面飞来", |gap, _, _, _, dt| march(gap, dt, |_| 0.02)),
        ("正在远离", |gap, v, spin, reach, dt| {
            time_of_impact(gap, v, spin, reach, dt).or(Some(dt))
        }),
        ("没有算转动", |gap, v, _, _, dt| {
            march(gap, dt, |width| width / v.length())
        }),
    ];
    crate::exam::examine(&EXERCISE, right, wrong);
}
