//! 第 1 章：匀速运动。

use glam::dvec2;

use super::LAST;
use crate::law::{Case, Dice, Law, Suspect, near_vector, resembles};
use crate::scene::{Body, Scene, State};

pub const LAWS: &[Law] = &[
    Law {
        name: "one-step",
        claim: "一步走过的路是 v·Δt",
        levels: 1..=LAST,
        see: ("ch01/fixed-step.md", "陷阱：每帧走一步"),
        case: one_step,
    },
    Law {
        name: "drift",
        claim: "不受力的圆各走各的直线，与步长无关",
        levels: 1..=LAST,
        see: ("ch01/circle.md", "让它动起来"),
        case: drift,
    },
];

fn one_step(dice: &mut Dice) -> Case {
    let dt = dice.in_turn([0.1, 0.05, 0.025]);
    let start = dvec2(2.0, 3.0);
    let velocity = dvec2(dice.pick(&[1.0, 2.0, 3.0]), dice.pick(&[-2.0, -1.0, 1.0]));
    let circle = Body::circle(0.5, 2.0).at(start).moving(velocity);
    Case::new(Scene::new([circle], dt, 5.0 * dt), move |film| {
        let State {
            position,
            velocity: now,
            ..
        } = film.at(dt)[0];
        let moved = position - start;
        let seconds = moved.x / velocity.x;
        let expected = start + velocity * dt;
        near_vector("第 1 步之后的位置（m）", expected, 0.001, position)
            .suspect(
                resembles(seconds, 1.0),
                "忘了乘 Δt，速度成了“每帧走多远”。它的单位是 m/s。",
            )
            .suspect(
                resembles(seconds, 1.0 / 60.0),
                "把步长写死成了 1/60，速度就成了“每帧走多远”。要用 run 给出的步长。",
            )
            .suspect(
                moved.length() < 1e-4,
                "一点也没有动：先输出、后走步了；或者把步长读成了整数 0；或者位置韦尔莱从“上一个位置 = 当前位置”起步，丢掉了初速度。",
            )
            .suspect(
                resembles(moved.y, -velocity.y * dt),
                "把 y 轴当成了向下。输入和输出都用世界坐标，y 向上。",
            )
            .suspect(
                now.y < velocity.y - 0.01,
                "把重力写死了。没有 gravity 这一行，就没有重力。",
            )?;
        near_vector("第 1 步之后的速度（m/s）", velocity, 0.001, now).suspect(
            now.y < velocity.y - 0.01 && resembles(now.x, velocity.x),
            "把重力写死了。没有 gravity 这一行，就没有重力。",
        )
    })
    .coasting()
}

fn drift(dice: &mut Dice) -> Case {
    let dt = dice.in_turn([0.02, 0.125, 0.004]);
    // 相隔 6 m，一秒里谁也碰不到谁。
    let circles = [-6.0, 0.0, 6.0].map(|x| {
        let velocity = (dice.pick(&[-2.0, 0.5, 1.5]), dice.pick(&[-3.0, -0.5, 2.0]));
        Body::circle(0.5, dice.pick(&[1.0, 10.0]))
            .at((x, -1.0))
            .moving(velocity)
    });
    let scene = Scene::new(circles, dt, 1.0);
    let start = scene.start();
    Case::new(scene, move |film| {
        for (i, (from, to)) in start.iter().zip(film.last()).enumerate() {
            // f32 在 8 m 处每次加法舍入 5e-7 m，5 mm 够它加一万次。
            let quantity = format!("{i} 号物体 1 秒之后的位置（m）");
            near_vector(&quantity, from.position + from.velocity, 0.005, to.position).suspect(
                film.level < 7 && to.velocity.distance(from.velocity) > 0.005,
                "没有力，速度却变了：程序里有写死的墙、阻尼或重力。",
            )?;
        }
        Ok(())
    })
    .coasting()
}
