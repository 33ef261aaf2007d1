//! 第 2、3 章：光滑的圆之间的碰撞。

use glam::{DVec2, dvec2};

use super::{AFTER_IMPACT, BOUNCE, FINE_STEP, FRAME, GAPS, IMPACT, LAST, SLOP, impact};
use crate::law::{
    Case, Dice, Law, Suspect, at_least, at_most, largest, near, near_vector, resembles,
};
use crate::scene::{Body, Scene, State};

pub const LAWS: &[Law] = &[
    Law {
        name: "head-on",
        claim: "正碰时动量守恒，分开的速率是靠近时的 e 倍",
        levels: 3..=LAST,
        see: ("ch03/derivation.md", "解出 j"),
        case: head_on,
    },
    Law {
        name: "separating",
        claim: "正在分开的一对，即使还重叠着，也不会被拉回来",
        levels: 3..=LAST,
        see: ("ch03/derivation.md", "正在分开的一对不要管"),
        case: separating,
    },
    Law {
        name: "oblique",
        claim: "斜碰只改变沿法线的速度",
        levels: 3..=LAST,
        see: ("ch03/derivation.md", "投影到法线上"),
        case: oblique,
    },
    Law {
        name: "wall",
        claim: "墙不论朝哪边，都推不动",
        levels: 3..=LAST,
        see: ("ch03/world.md", "墙也是球"),
        case: wall,
    },
    Law {
        name: "slow",
        claim: "台球再慢，也照常反弹",
        levels: 3..=LAST,
        see: ("ch04/world.md", "让球停下来"),
        case: slow,
    },
    Law {
        name: "near-miss",
        claim: "隔着 5 mm 擦身而过，就不是碰撞",
        levels: 3..=LAST,
        see: ("ch02/contact.md", "碰到了没有"),
        case: near_miss,
    },
    Law {
        name: "overlap",
        claim: "重叠会消除，而公共的质心不动",
        levels: 3..=LAST,
        see: ("ch03/world.md", "消除重叠"),
        case: overlap,
    },
    Law {
        name: "buried",
        claim: "圆心跑到了墙的背后，也会被推出来",
        levels: 3..=LAST,
        see: ("ch02/contact.md", "墙"),
        case: buried,
    },
    Law {
        name: "same-centre",
        claim: "圆心重合也算得下去",
        levels: 3..=LAST,
        see: ("ch02/contact.md", "陷阱：圆心重合"),
        case: same_centre,
    },
    Law {
        name: "box",
        claim: "一盒弹性球互不穿过，跑不出去，动能不增加",
        levels: 3..=LAST,
        see: ("ch03/world.md", "一步，四个阶段"),
        case: full_box,
    },
];

const TRUSTED_GAP: &str =
    "轻信了隔着缝的接触。它只是猜测：走不完这条缝，或者只是擦身而过，都不该有冲量。";
const NO_SEPARATING_CHECK: &str =
    "忘了检查是否在分开：v_n ≥ 0 时不该有冲量，否则弹开的又被拉了回来。";

/// 半径 1 m 的 A 沿 x 轴撞向半径 0.5 m 的 B，碰上时的法线是 `normal`。返回场景和式（3.7）的结果。
fn collision(dice: &mut Dice, normal: DVec2) -> (Scene, [(DVec2, f64); 2]) {
    let (m_a, m_b) = (dice.pick(&[1.0, 2.0]), dice.pick(&[4.0, 5.0, 6.0]));
    let (v_a, v_b) = (
        dice.pick(&[2.0, 3.0]) * DVec2::X,
        dice.pick(&[-1.0, 0.0]) * DVec2::X,
    );
    let e = dice.pick(&[0.5, 0.6, 0.8]);
    let a = Body::circle(1.0, m_a).moving(v_a);
    let b = Body::circle(0.5, m_b)
        .at(1.5 * normal + (v_a - v_b) * IMPACT)
        .moving(v_b);
    let j = -(1.0 + e) * (v_b - v_a).dot(normal) / (1.0 / m_a + 1.0 / m_b);
    let outcome = [(v_a - j * normal / m_a, 0.0), (v_b + j * normal / m_b, 0.0)];
    (
        Scene::new([a, b], FINE_STEP, AFTER_IMPACT).surfaces(e, 0.0),
        outcome,
    )
}

fn head_on(dice: &mut Dice) -> Case {
    let (scene, outcome) = collision(dice, DVec2::X);
    let (start, e) = (scene.start(), scene.restitution);
    let (m_a, m_b) = (scene.bodies[0].mass, scene.bodies[1].mass);
    impact(scene, &outcome, move |film, verdict| {
        // 冲量给少了，下一步还会再给，最后都是粘在一起。所以要看第一下给了应有的几分之几。
        let gained = |frame: &[State], i: usize| frame[i].velocity.x - start[i].velocity.x;
        let first = film
            .frames
            .iter()
            .find(|frame| gained(frame, 1).abs() > 1e-4);
        let first = first.unwrap_or(&start);
        let share = gained(first, 1) / (outcome[1].0.x - start[1].velocity.x);
        let balance = m_a * gained(first, 0) / (m_b * gained(first, 1));
        let (once, has_gaps) = (film.is_one_pass(), film.level >= 10);
        let is = |mistaken| once && resembles(share, mistaken);
        let gap = first[1].position.x - first[0].position.x - 1.5;
        let apart = film.last()[1].velocity.x - film.last()[0].velocity.x;
        let (is_stuck, closing) = (
            apart.abs() < 0.05,
            start[0].velocity.x - start[1].velocity.x,
        );
        verdict
            .suspect(once && share == 0.0, "相对速度写反了，靠近被当成了分开：法线从 A 指向 B，相对速度就得是 v_B − v_A。也可能是根本没有检测到接触。")
            .suspect(once && share < 0.0 && resembles(balance, -1.0), "冲量的符号反了：B 得到 +j·n，A 得到 −j·n。")
            .suspect(is(FINE_STEP), "把 J/m 当成了加速度，又乘了 Δt。它已经是速度的变化。")
            .suspect(share != 0.0 && !resembles(balance, -1.0), "两个球得到的冲量不是大小相等、方向相反：各自的速度变化是 ±j·n 除以各自的质量。")
            .suspect(is(1.0 / (1.0 + e)) || is(e / (1.0 + e)), "j 的分子里少了完整的 (1 + e)。")
            .suspect(is(1.0 / (m_a * m_b)), "分母用了质量之和。它是质量的倒数之和 1/m_A + 1/m_B。")
            .suspect(is(1.5 * 1.5), "法线没有归一化。")
            .suspect(resembles(apart, e * e * closing) && !is(1.0), "把两个 e 乘在了一起。两个都是 e 时，这一对的也是 e。")
            .suspect(is(1.0), NO_SEPARATING_CHECK)
            .suspect_in(BOUNCE, has_gaps && is_stuck && gap > 0.012, TRUSTED_GAP)
            .suspect_in(BOUNCE, has_gaps && is_stuck && gap > -0.001, "没有反弹，两个球就被求解器刹住了。反弹要抢在求解器的前面。")
    })
}

fn separating(dice: &mut Dice) -> Case {
    let speed = dice.pick(&[1.0, 1.5, 2.0]);
    let a = Body::circle(0.5, 1.0);
    let b = Body::circle(0.5, dice.pick(&[1.0, 3.0]))
        .at((0.9, 0.0))
        .moving((speed, 0.0));
    let scene = Scene::new([a, b], 0.01, 0.3).surfaces(dice.in_turn([0.5, 0.0, 1.0]), 0.0);
    Case::new(scene, move |film| {
        // 只有下限：用速度消除重叠的引擎会再添一点。
        let apart = film.last()[1].velocity.x - film.last()[0].velocity.x;
        at_least("分开的速率（m/s）", 0.99 * speed, apart).suspect(
            film.is_one_pass() && apart.abs() < 0.5 * speed,
            NO_SEPARATING_CHECK,
        )
    })
    .coasting()
}

fn oblique(dice: &mut Dice) -> Case {
    let normal = dice.in_turn([dvec2(0.8, 0.6), dvec2(0.6, -0.8), dvec2(0.96, 0.28)]);
    let (scene, outcome) = collision(dice, normal);
    let before = scene.start()[1].velocity;
    impact(scene, &outcome, move |film, verdict| {
        let gained = film.last()[1].velocity - before;
        let is_along = gained.perp_dot(normal).abs() <= 0.1 * gained.length();
        let share = gained.length() / outcome[1].0.distance(before);
        verdict
            .suspect(!is_along, "冲量没有沿着法线。μ = 0 时也不该有摩擦。")
            .suspect(
                resembles(share, 1.0 / normal.x),
                "j 里用了相对速度的大小，没有把它投影到法线上。",
            )
    })
}

fn wall(dice: &mut Dice) -> Case {
    let normal = dice.in_turn([DVec2::Y, DVec2::NEG_X, dvec2(0.6, 0.8)]);
    let point = dvec2(dice.pick(&[-2.0, 3.0]), dice.pick(&[-1.0, 2.0]));
    let (e, speed) = (dice.pick(&[0.5, 0.8, 1.0]), dice.pick(&[2.0, 3.0]));
    let along = normal.perp() * dice.pick(&[-1.0, 2.0]);
    let position = point + (0.5 + speed * IMPACT) * normal;
    let ball = Body::circle(0.5, 2.0)
        .at(position)
        .moving(along - speed * normal);
    let scene = Scene::new([ball], FINE_STEP, AFTER_IMPACT)
        .surfaces(e, 0.0)
        .with_wall((point, normal));
    impact(
        scene,
        &[(along + e * speed * normal, 0.0)],
        move |film, verdict| {
            let ignored = resembles(film.last()[0].velocity.dot(normal), -speed);
            verdict
                .suspect(
                    ignored,
                    "没有用 wall 给出的墙，或者把它的法线弄反了：法线指向空地。",
                )
                .suspect(
                    film.last()[0].velocity.dot(normal.perp()) * along.dot(normal.perp())
                        < 0.9 * along.length_squared(),
                    "沿着墙的速度也被改了。冲量只沿着法线。",
                )
        },
    )
}

fn slow(dice: &mut Dice) -> Case {
    let speed = dice.in_turn([0.2, 0.1, 0.05]);
    let mass = dice.pick(&[0.2, 1.0]);
    let a = Body::circle(0.5, mass).moving((speed, 0.0));
    let b = Body::circle(0.5, mass).at((1.0 + speed * IMPACT, 0.0));
    let scene = Scene::new([a, b], FRAME, 1.0).surfaces(1.0, 0.0);
    impact(
        scene,
        &[(DVec2::ZERO, 0.0), (speed * DVec2::X, 0.0)],
        move |film, verdict| {
            verdict.suspect(
                film.last()
                    .iter()
                    .all(|s| resembles(s.velocity.x, speed / 2.0)),
                "设了一个固定的门槛，慢于它就不反弹。门槛应当是力在一步里压出来的速度，这里是 0。",
            )
        },
    )
}

fn near_miss(dice: &mut Dice) -> Case {
    // 把圆弧当作切线，一步会差 (v·Δt)²/(2·1 m)；要快到它超过 5 mm，才看得出来。
    let velocity = dice.in_turn([5.0, 8.0, 2.0]) * DVec2::X;
    let a = Body::circle(0.5, 1.0).at(-velocity).moving(velocity);
    let b = Body::circle(0.5, 1.0).at((0.0, dice.pick(&[-1.005, 1.005])));
    let scene = Scene::new([a, b], FRAME, 2.0).surfaces(dice.in_turn([1.0, 0.0, 0.5]), 0.0);
    Case::new(scene, |film| {
        near_vector(
            "1 号物体的速度（m/s）",
            DVec2::ZERO,
            0.005,
            film.last()[1].velocity,
        )
        .suspect_in(GAPS, film.level >= 10, TRUSTED_GAP)
    })
    .coasting()
}

fn overlap(dice: &mut Dice) -> Case {
    let (distance, mass) = (dice.pick(&[0.6, 0.7, 0.8]), dice.in_turn([3.0, 1.0, 9.0]));
    let b = Body::circle(0.5, mass).at((distance, 0.0));
    let scene = Scene::new([Body::circle(0.5, 1.0), b], FRAME, 3.0);
    Case::new(scene, move |film| {
        let (a, b) = (film.last()[0].position, film.last()[1].position);
        at_most("3 秒之后的穿透深度（m）", SLOP, 1.0 - a.distance(b)).suspect(
            resembles(a.distance(b), distance),
            "没有做重叠修正。静止的两个球没有冲量，得另外推开。",
        )?;
        let centre = |a: f64, b: f64| (a + mass * b) / (1.0 + mass);
        near(
            "公共质心的 x（m）",
            centre(0.0, distance),
            0.01,
            centre(a.x, b.x),
        )
        .suspect(
            film.is_one_pass() && -a.x < 0.97 * mass * (b.x - distance),
            "没有按质量的倒数分配位移：轻的多让，重的少让。",
        )
    })
}

fn buried(dice: &mut Dice) -> Case {
    let normal = dice.in_turn([DVec2::Y, DVec2::NEG_X, dvec2(0.6, 0.8)]);
    let behind = dice.pick(&[0.25, 0.3]);
    let ball = Body::circle(0.2, 1.0).at(-behind * normal);
    let scene = Scene::new([ball], FRAME, 3.0).with_wall((DVec2::ZERO, normal));
    Case::new(scene, move |film| {
        let height = film.last()[0].position.dot(normal);
        at_most("3 秒之后的穿透深度（m）", SLOP, 0.2 - height).suspect(
            resembles(height, -behind),
            "球没有动。圆心到墙的距离要带符号，加了绝对值，陷得太深就成了没有碰到。",
        )
    })
}

fn same_centre(dice: &mut Dice) -> Case {
    let place = dvec2(dice.pick(&[0.0, 1.0]), dice.pick(&[0.0, 2.0]));
    let ball = Body::circle(0.5, 1.0).at(place);
    // 往哪边推开都对。这里要防的主要是 NaN，读输出时就会发现。
    Case::new(Scene::new([ball.clone(), ball], FRAME, 0.5), move |film| {
        let centre = (film.last()[0].position + film.last()[1].position) / 2.0;
        near_vector("公共质心（m）", place, 0.01, centre)
    })
}

fn full_box(dice: &mut Dice) -> Case {
    const SPEEDS: &[f64] = &[-3.0, -2.0, -1.0, 1.0, 2.0, 3.0];
    let ball = |i: u8| {
        let place = 1.25 * dvec2(f64::from(i % 3) - 1.0, f64::from(i / 3) - 1.0);
        let velocity = (dice.pick(SPEEDS), dice.pick(SPEEDS));
        Body::circle(0.4, dice.pick(&[1.0, 2.0]))
            .at(place)
            .moving(velocity)
    };
    let balls: Vec<_> = (0..9).map(ball).collect();
    let mut scene = Scene::new(balls.clone(), 0.002, 1.5).surfaces(1.0, 0.0);
    scene.walls = [DVec2::X, DVec2::Y, -DVec2::X, -DVec2::Y]
        .map(|n| (-2.0 * n, n))
        .into();
    Case::new(scene, move |film| {
        // 一步最多陷进去 10 m/s × 2 ms；夹在中间的球还会再深一些。
        const DEEPEST: f64 = 0.1;
        let states = film.frames.iter().flatten();
        let in_wall = largest(states.map(|s| s.position.abs().max_element() + 0.4 - 2.0));
        at_most("球陷进墙里最深时（m）", DEEPEST, in_wall).suspect(
            film.is_one_pass() && in_wall > 0.8,
            "没有检查每个球和每一面墙。",
        )?;
        let pairs = || (0..9).flat_map(|b| (0..b).map(move |a| (a, b)));
        let depth = |f: &Vec<State>| {
            largest(pairs().map(|(a, b)| 0.8 - f[a].position.distance(f[b].position)))
        };
        at_most(
            "两个球重叠最深时（m）",
            DEEPEST,
            largest(film.frames.iter().map(depth)),
        )?;
        // 三个球同时相撞时，丢掉一些动能也说得通，所以只有上限。
        let energy = |frame: &[State]| -> f64 {
            let both = balls.iter().zip(frame);
            both.map(|(ball, s)| 0.5 * ball.mass * s.velocity.length_squared())
                .sum()
        };
        at_most(
            "最后的总动能（J）",
            1.05 * energy(film.at(0.0)),
            energy(film.last()),
        )
    })
}
