//! 第 13 章：固定的形状，和一步就能越过它们的物体。
//!
//! 停在碰撞时刻，下一步解完了接触再反弹，也是正确的方法，所以每撞一次容许丢掉两步的时间。

use glam::{DVec2, dvec2};

use super::{FRAME, G, LAST, SLOP};
use crate::film::Film;
use crate::law::{
    Case, Dice, Law, Suspect, Verdict, at_least, at_most, largest, near_vector, resembles,
};
use crate::scene::{Body, FLOOR, Scene, State};

const PAGE: &str = "ch13/my-engine.md";

pub const LAWS: &[Law] = &[
    Law {
        name: "fixed",
        claim: "固定的形状不下落，也推不动",
        levels: 13..=LAST,
        see: (PAGE, "固定的形状"),
        case: fixed,
    },
    Law {
        name: "bullet",
        claim: "子弹再快也穿不过薄板，别的物体照常运动",
        levels: 13..=LAST,
        see: (PAGE, "停在碰撞时刻"),
        case: bullet,
    },
    Law {
        name: "shield",
        claim: "子弹先撞上最近的，板后面的球不受影响",
        levels: 13..=LAST,
        see: (PAGE, "停在碰撞时刻"),
        case: shield,
    },
    Law {
        name: "graze",
        claim: "飞得再快，擦身而过也不是碰撞",
        levels: 13..=LAST,
        see: (PAGE, "量出空带"),
        case: graze,
    },
    Law {
        name: "cut",
        claim: "很快的斜碰，用的是碰上那一刻的法线",
        levels: 13..=LAST,
        see: (PAGE, "保守推进"),
        case: cut,
    },
    Law {
        name: "duel",
        claim: "两个都在飞的物体也不会互相穿过",
        levels: 13..=LAST,
        see: (PAGE, "停在碰撞时刻"),
        case: duel,
    },
    Law {
        name: "slam",
        claim: "飞快的箱子不会陷进地里",
        levels: 13..=LAST,
        see: (PAGE, "量出空带"),
        case: slam,
    },
    Law {
        name: "skim",
        claim: "贴着地面飞快地滑，不会被卡住",
        levels: 13..=LAST,
        see: (PAGE, "保守推进"),
        case: skim,
    },
    Law {
        name: "bat",
        claim: "原地飞转的棒打得中球",
        levels: 13..=LAST,
        see: (PAGE, "保守推进"),
        case: bat,
    },
    Law {
        name: "cage",
        claim: "一步里连撞几次，球也跑不出盒子",
        levels: 13..=LAST,
        see: (PAGE, "停在碰撞时刻"),
        case: cage,
    },
];

/// 碰撞发生在第 3 步里的这个时刻：一步的开头和末尾都离得很远，只看它们就会错过。
fn moment(dice: &mut Dice) -> f64 {
    (2.0 + dice.pick(&[0.4, 0.5, 0.6])) * FRAME
}

/// 厚 0.1 m 的固定的板，朝左的一面在 `x`。
fn plate(x: f64) -> Body {
    Body::rectangle(0.1, 4.0, 0.0).at((x + 0.05, 0.0))
}

/// 在 `time` 撞一次的场景。`outcome` 是每个物体撞完的速度和角速度。
fn hit(scene: Scene, time: f64, outcome: &[(DVec2, f64)], tolerance: f64) -> Case {
    let (start, outcome) = (scene.start(), outcome.to_vec());
    let exact = super::kinked(start.clone(), time, outcome.clone());
    let end = exact(scene.steps as f64 * scene.dt);
    let check = move |film: &Film| -> Verdict {
        let is_unchanged =
            |(from, to): (&State, &State)| from.velocity.distance(to.velocity) < 1e-3;
        let passed_through = start.iter().zip(film.last()).all(is_unchanged);
        for (i, (expected, actual)) in end.iter().zip(film.last()).enumerate() {
            let name = |quantity| format!("{i} 号物体最后的{quantity}");
            near_vector(
                &name("速度（m/s）"),
                expected.velocity,
                tolerance,
                actual.velocity,
            )
            .suspect(
                passed_through,
                "谁的速度都没有变：这次碰撞没有被发现，或者发现了却没有得到冲量。",
            )
            .suspect(
                film.last()
                    .iter()
                    .zip(&start)
                    .any(|(to, from)| to.velocity.length() < 0.01 && from.velocity.length() > 10.0),
                "撞完一点速度也没有了：没有反弹，或者停在碰撞时刻时把速度也清了零。",
            )?;
            // 被撞的可以晚两步再走；速度的误差也会积成位置的误差。
            let fastest = expected.velocity.length().max(start[i].velocity.length());
            let slack = match expected.velocity == start[i].velocity {
                true => 0.0,
                false => 2.0 * FRAME * fastest + tolerance * (film.seconds() - time),
            };
            near_vector(
                &name("位置（m）"),
                expected.position,
                slack + SLOP,
                actual.position,
            )?;
        }
        Ok(())
    };
    Case::new(scene, check).exactly(exact)
}

fn fixed(dice: &mut Dice) -> Case {
    // 桌面与桌腿叠着，桌腿又插在地里；固定的东西之间没有接触。
    let top = Body::rectangle(4.0, 0.2, 0.0).at((0.0, 0.9));
    let leg = Body::circle(0.5, 0.0).at((dice.pick(&[-1.0, 1.0]), 0.4));
    let load = Body::rectangle(1.0, 1.0, dice.in_turn([1.0, 100.0, 0.1])).at((1.2, 1.5));
    let mut bodies = [top, leg, load];
    bodies.rotate_left(dice.in_turn([0, 1, 2]));
    let scene = Scene::new(bodies.clone(), FRAME, 1.0).under_gravity(G);
    Case::new(scene.surfaces(0.0, 0.6).with_wall(FLOOR), move |film| {
        for (i, (body, now)) in bodies.iter().zip(film.last()).enumerate() {
            let tolerance = if body.mass == 0.0 { 1e-4 } else { SLOP };
            let quantity = format!("{i} 号物体最后的位置（m）");
            near_vector(&quantity, body.state.position, tolerance, now.position).suspect(
                body.mass == 0.0 && resembles(now.velocity.y, -G),
                "固定的形状在自由下落。它不受重力。",
            )?;
        }
        Ok(())
    })
    .coasting()
}

fn bullet(dice: &mut Dice) -> Case {
    let (speed, time) = (dice.in_turn([60.0, 300.0, 120.0]), moment(dice));
    let (ball, block) = (Body::circle(0.1, 1.0), Body::rectangle(0.2, 0.2, 1.0));
    let bullet = dice.in_turn([&ball, &ball, &block]).clone();
    let bullet = bullet.at((-0.1 - speed * time, 0.5)).moving((speed, 0.0));
    let bystander = Body::circle(0.5, 1.0).at((0.0, 4.0)).moving((9.0, 0.0));
    let e = dice.pick(&[0.5, 0.8]);
    let mut bodies = [bullet, plate(0.0), bystander];
    let mut outcome = [-e * speed, 0.0, 9.0].map(|vx| (vx * DVec2::X, 0.0));
    // 谁排在前面，结果都该一样。
    let other = dice.in_turn([0, 1, 0]);
    bodies.swap(0, other);
    outcome.swap(0, other);
    let scene = Scene::new(bodies, FRAME, 0.25).surfaces(e, 0.0);
    hit(scene, time, &outcome, 0.03 * speed)
}

fn shield(dice: &mut Dice) -> Case {
    // 一步的路上依次是板、球、板，输入里的次序却不同。
    let (speed, time) = (dice.pick(&[200.0, 300.0]), moment(dice));
    let bullet = Body::circle(0.1, 1.0).at((-0.1 - speed * time, 0.0));
    let sheltered = Body::circle(0.2, 1.0).at((0.5, 0.0));
    let mut bodies = [
        plate(1.0),
        sheltered,
        plate(0.0),
        bullet.moving((speed, 0.0)),
    ];
    let mut outcome = [0.0, 0.0, 0.0, -0.5 * speed].map(|vx| (vx * DVec2::X, 0.0));
    let turn = dice.in_turn([0, 2, 3]);
    bodies.rotate_left(turn);
    outcome.rotate_left(turn);
    let scene = Scene::new(bodies, FRAME, 0.25).surfaces(0.5, 0.0);
    hit(scene, time, &outcome, 0.03 * speed)
}

fn graze(dice: &mut Dice) -> Case {
    // 缝宽 3 cm，比接触可以留的缝宽。斜着飞，所以包围盒是重叠的。
    let (speed, time) = (dice.pick(&[60.0, 120.0]), moment(dice));
    let heading = dvec2(0.8, dice.pick(&[-0.6, 0.6]));
    let diamond = Body::rectangle(1.0, 1.0, 0.0).turned(heading.to_angle() + 45f64.to_radians());
    let (post, ball) = (Body::circle(0.5, 0.0), Body::circle(0.5, 1.0));
    let (obstacle, reach) = dice.in_turn([(&post, 0.5), (&diamond, 0.5f64.sqrt()), (&ball, 0.5)]);
    let place = (reach + 0.13) * heading.perp() - speed * time * heading;
    let bullet = Body::circle(0.1, 1.0).at(place).moving(speed * heading);
    let scene = Scene::new([obstacle.clone(), bullet], FRAME, 0.25).surfaces(0.5, 0.0);
    Case::new(scene, move |film| {
        let (velocity, end) = (speed * heading, film.last()[1]);
        near_vector("子弹最后的速度（m/s）", velocity, 0.01, end.velocity)?;
        near_vector(
            "子弹最后的位置（m）",
            place + 0.25 * velocity,
            SLOP,
            end.position,
        )
        .suspect(
            (end.position - place).dot(heading) < 0.25 * speed,
            "速度没有变，路却少走了：没有碰到，也被停了下来。",
        )
    })
    .coasting()
}

/// 半径 0.25 m 的两个球以 `velocities` 飞来，碰上时的法线是 `normal`。
fn collision(dice: &mut Dice, normal: DVec2, [v_a, v_b]: [DVec2; 2]) -> Case {
    let (mass, e, time) = (dice.pick(&[1.0, 2.0]), dice.pick(&[0.8, 1.0]), moment(dice));
    let a = Body::circle(0.25, 1.0).at(-v_a * time).moving(v_a);
    let b = Body::circle(0.25, mass)
        .at(0.5 * normal - v_b * time)
        .moving(v_b);
    let j = -(1.0 + e) * (v_b - v_a).dot(normal) / (1.0 + 1.0 / mass);
    let outcome = [(v_a - j * normal, 0.0), (v_b + j * normal / mass, 0.0)];
    let scene = Scene::new([a, b], FRAME, 0.25).surfaces(e, 0.0);
    // 停在离表面 1 cm 的地方，法线就偏一两度。
    hit(scene, time, &outcome, 0.05 * v_a.distance(v_b))
}

fn cut(dice: &mut Dice) -> Case {
    let normal = dice.in_turn([dvec2(0.8, 0.6), dvec2(0.6, -0.8), dvec2(0.96, 0.28)]);
    let speed = dice.in_turn([60.0, 120.0, 30.0]);
    collision(dice, normal, [speed * DVec2::X, DVec2::ZERO])
}

fn duel(dice: &mut Dice) -> Case {
    // 迎面，追尾，十字路口。
    let velocities = dice.in_turn([
        [dvec2(80.0, 0.0), dvec2(-60.0, 0.0)],
        [dvec2(200.0, 0.0), dvec2(60.0, 0.0)],
        [dvec2(80.0, 0.0), dvec2(0.0, -60.0)],
    ]);
    let normal = (velocities[0] - velocities[1]).normalize();
    collision(dice, normal, velocities)
}

fn slam(dice: &mut Dice) -> Case {
    let (speed, time) = (dice.pick(&[30.0, 60.0]), moment(dice));
    // 平着落，或者一个角正对着地面。
    let angle = dice.in_turn([0.0, 0.0, 45f64.to_radians()]);
    let lowest = |s: State| s.position.y - 0.5 * (s.angle.sin().abs() + s.angle.cos().abs());
    let mut block = Body::rectangle(1.0, 1.0, dice.pick(&[1.0, 50.0])).turned(angle);
    block.state.position.y = speed * time - lowest(block.state);
    let mut scene = Scene::new([block.moving((0.0, -speed))], FRAME, 0.25).under_gravity(G);
    match dice.in_turn([true, false, true]) {
        true => scene.walls.push(FLOOR),
        false => scene
            .bodies
            .push(Body::rectangle(6.0, 0.1, 0.0).at((0.0, -0.05))),
    }
    Case::new(scene, move |film| {
        // 两个角一先一后地刹住，箱子会歪一下，所以比搁着时多容许一些。
        let deepest = largest(film.track(0, 0.0).map(|s| -lowest(s)));
        at_most("箱子陷得最深时（m）", 2.5 * SLOP, deepest)?;
        at_most("箱子离地面最近时（m）", SLOP, -deepest)
    })
}

fn skim(dice: &mut Dice) -> Case {
    let speed = dice.pick(&[-60.0, 30.0, 60.0]);
    let block = Body::rectangle(1.0, 0.5, 1.0);
    let wheel = Body::circle(0.25, 1.0).spinning(-40.0);
    let slider = dice.in_turn([&block, &block, &wheel]).clone();
    let slider = slider.at((0.0, 0.25)).moving((speed, 0.0));
    let mut scene = Scene::new([slider], FRAME, 0.25).under_gravity(G);
    match dice.in_turn([true, false, true]) {
        true => scene.walls.push(FLOOR),
        false => scene
            .bodies
            .push(Body::rectangle(40.0, 1.0, 0.0).at((0.0, -0.5))),
    }
    Case::new(scene, move |film| {
        let end = film.last()[0];
        let expected = dvec2(0.25 * speed, 0.25);
        near_vector("0.25 秒之后的位置（m）", expected, SLOP, end.position).suspect(
            resembles(end.velocity.x, speed) && end.position.x / speed < 0.25,
            "速度没有变，路却少走了：已经挨着的一对，碰撞时刻被算成了 0。",
        )
    })
    .coasting()
}

fn bat(dice: &mut Dice) -> Case {
    // 4 × 0.1 的棒转到水平时，上面的一边正好碰到球。
    let (spin, time) = (dice.in_turn([30.0, -40.0, 40.0]), moment(dice));
    let arm = f64::signum(spin) * dice.pick(&[1.5, 1.6]);
    let (mass, inertia) = (100.0, 100.0 * 16.01 / 12.0);
    let bar = Body::rectangle(4.0, 0.1, mass)
        .turned(-spin * time)
        .spinning(spin);
    let ball = Body::circle(0.1, 1.0).at((arm, 0.15));
    let j = 2.0 * spin * arm / (1.0 + 1.0 / mass + arm * arm / inertia);
    let outcome = [
        (-j / mass * DVec2::Y, spin - j * arm / inertia),
        (j * DVec2::Y, 0.0),
    ];
    // 在棒的另一头转过来之前收场。
    let scene = Scene::new([bar, ball], FRAME, 0.1).surfaces(1.0, 0.0);
    hit(scene, time, &outcome, 0.05 * j)
}

fn cage(dice: &mut Dice) -> Case {
    let heading = dice.in_turn([dvec2(0.8, 0.6), dvec2(-0.28, 0.96), dvec2(0.6, -0.8)]);
    let speed = dice.pick(&[100.0, 200.0, 300.0]);
    let mut bodies = vec![
        Body::circle(0.1, 1.0)
            .at((0.2, -0.1))
            .moving(speed * heading),
    ];
    for outward in [DVec2::X, DVec2::Y, -DVec2::X, -DVec2::Y] {
        let side = Body::rectangle(0.1, 2.2, 0.0).turned(outward.to_angle());
        bodies.push(side.at(1.05 * outward));
    }
    let scene = Scene::new(bodies, FRAME, 1.0).surfaces(1.0, 0.0);
    Case::new(scene, move |film| {
        let furthest = largest(film.track(0, 0.0).map(|s| s.position.abs().max_element()));
        at_most("球陷进板里最深时（m）", 2.5 * SLOP, furthest - 0.9)?;
        let fastest = largest(film.track(0, 0.0).map(|s| s.velocity.length()));
        at_most("最大的速率（m/s）", 1.03 * speed, fastest)?;
        // 不看速率的下限：同时撞上两块板时，丢掉一些动能也说得通。但球不该停在原地。
        let steps = film.track(0, 0.0).zip(film.track(0, FRAME));
        let path: f64 = steps.map(|(a, b)| a.position.distance(b.position)).sum();
        at_least("各步的位移加起来（m）", 4.0, path)
    })
}
