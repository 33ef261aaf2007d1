//! 第 7 章：会转的圆盘，和摩擦。

use std::f64::consts::{PI, TAU};

use glam::{DVec2, dvec2};

use super::{AFTER_IMPACT, FINE_STEP, G, IMPACT, LAST, SPLIT, impact};
use crate::law::{Case, Dice, Law, Suspect, near, resembles};
use crate::scene::{Body, FLOOR, Scene, State};

pub const LAWS: &[Law] = &[
    Law {
        name: "spin",
        claim: "不受力矩，就匀速地转",
        levels: 7..=LAST,
        see: ("ch07/inertia.md", "刚体只需要三个数"),
        case: spin,
    },
    Law {
        name: "grip",
        claim: "摩擦够大时，恰好让接触点停止滑动",
        levels: 7..=LAST,
        see: ("ch07/friction.md", "让滑动停下要多大的冲量"),
        case: grip,
    },
    Law {
        name: "gears",
        claim: "摩擦把转动传给对方，角动量守恒",
        levels: 7..=LAST,
        see: ("ch07/effective-mass.md", "一对冲量，四个变化"),
        case: gears,
    },
    Law {
        name: "skid",
        claim: "滑动的圆盘以 μg 减速，到初速度的 2/3 开始滚动",
        levels: 7..=LAST,
        see: ("ch07/friction.md", "从滑动到滚动"),
        case: skid,
    },
    Law {
        name: "slope",
        claim: "圆盘滚下斜坡的加速度是 (2/3)·g·sin φ",
        levels: 7..=LAST,
        see: ("ch07/friction.md", "滚下斜坡"),
        case: slope,
    },
];

fn spin(dice: &mut Dice) -> Case {
    let (angle, spin) = (dice.in_turn([0.0, 0.5, -1.0]), dice.pick(&[-2.0, 1.0, 5.0]));
    let disc = Body::circle(0.5, 1.0).turned(angle).spinning(spin);
    Case::new(Scene::new([disc], 0.01, 1.0), move |film| {
        let end = film.last()[0];
        near("1 秒之后的角速度（rad/s）", spin, 0.005, end.spin)?;
        // 差整数圈的角度是同一个角度。
        let is = |other: f64| ((end.angle - other + PI).rem_euclid(TAU) - PI).abs() <= 0.005;
        if is(angle + spin) {
            return Ok(());
        }
        near("1 秒之后的角度（rad）", angle + spin, 0.005, end.angle)
            .suspect(is(angle), "角度没有变。每一步要加上 ω·Δt。")
            .suspect(is(spin), "没有读初始的角度。")
            .suspect(is(angle - spin), "转反了。角度以逆时针为正。")
            .suspect(
                resembles(end.angle, (angle + spin).to_degrees()),
                "角度要用弧度，不是度。",
            )
    })
    .coasting()
}

fn grip(dice: &mut Dice) -> Case {
    let (along, radius) = (dice.pick(&[-2.0, 1.5, 2.0]), dice.in_turn([0.5, 0.4, 0.6]));
    let disc = Body::circle(radius, dice.pick(&[1.0, 3.0]));
    let disc = disc.at((0.0, radius + 2.0 * IMPACT)).moving((along, -2.0));
    let scene = Scene::new([disc], FINE_STEP, AFTER_IMPACT)
        .surfaces(0.0, 1.0)
        .with_wall(FLOOR);
    let rolling = 2.0 / 3.0 * along;
    impact(
        scene,
        &[(rolling * DVec2::X, -rolling / radius)],
        move |film, verdict| {
            let end = film.last()[0];
            let kept = end.velocity.x / along;
            let slip = (end.velocity.x + end.spin * radius) / along;
            // 法向就错了的话，切向的数说明不了什么。
            if end.velocity.y.abs() > 0.06 {
                return verdict;
            }
            verdict
                .suspect(resembles(kept, 1.0) && end.spin == 0.0, "没有摩擦。")
                .suspect_in(
                    SPLIT,
                    resembles(kept, 1.0),
                    "摩擦只改了角速度。速度和角速度得到的都是完整的冲量。",
                )
                .suspect(end.spin == 0.0, "冲量没有改变角速度：还要加上 (r × J)/I。")
                .suspect(
                    slip.abs() > 1.5,
                    "接触点滑得更快了。或者是摩擦用了法向的有效质量，推过了头：圆盘切向的 1/m_eff 是 3/m，不是 1/m；或者是摩擦、r × J 的符号反了。",
                )
                .suspect(
                    slip.abs() < 0.05,
                    "不再滑动了，速度却不对，所以是转动惯量不对。实心圆盘的是 ½·m·r²。",
                )
        },
    )
}

fn gears(dice: &mut Dice) -> Case {
    let (m_a, m_b) = (dice.pick(&[1.0, 2.0]), dice.pick(&[1.0, 3.0]));
    let (spin, r_a, r_b) = (dice.in_turn([6.0, -6.0, 4.0]), 0.5, dice.pick(&[0.4, 0.5]));
    let a = Body::circle(r_a, m_a).moving((2.0, 0.0)).spinning(spin);
    let b = Body::circle(r_b, m_b).at((r_a + r_b + 2.0 * IMPACT, 0.0));
    // 法向一起走；切向的 1/m_eff 是法向的 3 倍，要的冲量不到 μ·j 的一半，所以不打滑。
    let j = dvec2(2.0, spin * r_a / 3.0) / (1.0 / m_a + 1.0 / m_b);
    let outcome = [
        (2.0 * DVec2::X - j / m_a, spin - 2.0 * j.y / (m_a * r_a)),
        (j / m_b, -2.0 * j.y / (m_b * r_b)),
    ];
    let scene = Scene::new([a, b], FINE_STEP, AFTER_IMPACT).surfaces(0.0, 1.0);
    impact(scene, &outcome, move |film, verdict| {
        let [a, b] = [0, 1].map(|i| film.last()[i].spin / spin);
        verdict.suspect(
            a >= 1.0 && b < 0.0,
            "B 转了起来，A 却没有慢下来。A 得到 −J，力臂从它自己的质心量起。",
        )
    })
}

fn skid(dice: &mut Dice) -> Case {
    const DT: f64 = 0.01;
    let (speed, mu) = (dice.pick(&[3.0, 4.5, 6.0]), dice.in_turn([0.2, 0.25, 0.4]));
    // 朝两边都要滑一滑，摩擦的上限和下限才都考得到。
    let sign = dice.in_turn([1.0, -1.0, 1.0]);
    let disc = Body::circle(0.5, dice.pick(&[1.0, 4.0]))
        .at((0.0, 0.5))
        .moving((sign * speed, 0.0));
    let start = disc.state;
    let scene = Scene::new([disc], DT, 1.5)
        .under_gravity(G)
        .surfaces(0.0, mu)
        .with_wall(FLOOR);
    let exact = move |time: f64| {
        let sliding = time.min(speed / (3.0 * mu * G));
        let mut state = start.after(sliding, dvec2(-sign * mu * G, 0.0));
        state.spin = -2.0 * sign * mu * G * sliding / 0.5;
        state.angle = 0.5 * state.spin * sliding;
        state.after(time - sliding, DVec2::ZERO)
    };
    Case::new(scene, move |film| {
        // 刚放上去的几步里，支持力可能还没有跟上。
        let tolerance = 3.0 * mu * G * DT;
        let early = film.at(0.2)[0].velocity.x;
        near(
            "0.2 秒时的 vx（m/s）",
            exact(0.2).velocity.x,
            tolerance,
            early,
        )
        .suspect(
            resembles(sign * early, 2.0 / 3.0 * speed),
            "摩擦没有上限，一下子就滚了起来。不论朝哪边，它的大小都最多是 μ·j。",
        )
        .suspect(
            resembles(speed - sign * early, 0.2 * mu * mu * G),
            "把两个 μ 乘在了一起。两个都是 μ 时，这一对的也是 μ。",
        )?;
        let (end, rolling) = (film.last()[0], exact(film.seconds()));
        near(
            "最后的 vx（m/s）",
            rolling.velocity.x,
            0.02 * speed,
            end.velocity.x,
        )?;
        near(
            "最后的角速度（rad/s）",
            rolling.spin,
            0.04 * speed,
            end.spin,
        )
    })
    .exactly(move |time| vec![exact(time)])
}

fn slope(dice: &mut Dice) -> Case {
    let normal = dice.in_turn([dvec2(0.6, 0.8), dvec2(-0.28, 0.96), dvec2(-0.6, 0.8)]);
    let downhill = -normal.perp() * normal.x.signum();
    let disc = Body::circle(0.5, dice.pick(&[1.0, 4.0])).at(0.5 * normal);
    let start = disc.state;
    let scene = Scene::new([disc], 0.01, 1.0)
        .under_gravity(G)
        .surfaces(0.0, 0.8)
        .with_wall((DVec2::ZERO, normal));
    let acceleration = 2.0 / 3.0 * G * normal.x.abs();
    Case::new(scene, move |film| {
        // 早一步晚一步差 1%，陷进去 5 mm 又让半径小了 1%。
        let speed = film.last()[0].velocity.dot(downhill);
        near(
            "1 秒之后沿坡的速度（m/s）",
            acceleration,
            0.03 * acceleration,
            speed,
        )
    })
    .exactly(move |time| {
        let spin = -normal.x.signum() * acceleration * time / 0.5;
        let (angle, centre) = (
            0.5 * spin * time,
            start.after(time, acceleration * downhill),
        );
        vec![State {
            angle,
            spin,
            ..centre
        }]
    })
}
