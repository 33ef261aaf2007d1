//! 第 4 章：力、积分器，和重力下的反弹。

use glam::{DVec2, dvec2};

use super::{FRAME, G, LAST, SLOP};
use crate::law::{
    Case, Dice, FORMAT, Law, Suspect, at_most, largest, near, near_vector, resembles,
};
use crate::scene::{Body, FLOOR, Scene, State};

pub const LAWS: &[Law] = &[
    Law {
        name: "fall",
        claim: "不论轻重，抛出去都走同一条抛物线",
        levels: 4..=LAST,
        see: ("ch04/forces.md", "两个解得出来的例子"),
        case: fall,
    },
    // 第 7 章起换回了半隐式欧拉法，所以这两条只属于第 4 章。
    Law {
        name: "second-order",
        claim: "自由落体没有一阶的误差",
        levels: 4..=4,
        see: ("ch04/verlet.md", "韦尔莱积分"),
        case: second_order,
    },
    Law {
        name: "oscillator",
        claim: "振子的能量不增不减，周期是 2π/ω₀",
        levels: 4..=4,
        see: ("ch04/verlet.md", "陷阱：过期的力"),
        case: oscillator,
    },
    Law {
        name: "apex",
        claim: "第一跳的高度是下落高度的 e² 倍",
        levels: 4..=LAST,
        see: ("ch04/world.md", "表面处的速率"),
        case: apex,
    },
    Law {
        name: "no-climb",
        claim: "弹性球不会越跳越高",
        levels: 4..=LAST,
        see: ("ch04/world.md", "能量是从哪里来的"),
        case: no_climb,
    },
    Law {
        name: "rest",
        claim: "非弹性球最后停在地面上",
        levels: 4..=LAST,
        see: ("ch04/world.md", "让球停下来"),
        case: rest,
    },
];

fn fall(dice: &mut Dice) -> Case {
    let (g, mass) = (dice.in_turn([G, 3.7, 20.0]), dice.pick(&[0.5, 2.0, 4.0]));
    let gravity = dvec2(dice.in_turn([0.0, 0.0, 5.0]), -g);
    let velocity = dvec2(dice.pick(&[1.0, 2.0]), dice.pick(&[0.0, 3.0, 5.0]));
    let mut scene = Scene::new([Body::circle(0.5, mass).moving(velocity)], FRAME, 1.0);
    scene.gravity = gravity;
    Case::new(scene, move |film| {
        let position = film.last()[0].position;
        let felt = 2.0 * (velocity.y - position.y);
        // 一阶的方法在 1 秒里差 ½·g·Δt；再放宽一半。
        let expected = velocity + 0.5 * gravity;
        near_vector("1 秒之后的位置（m）", expected, 0.75 * g * FRAME, position)
            .suspect(felt.abs() < 0.01, "没有用 gravity 给出的重力。")
            .suspect(
                resembles(felt, -g),
                "重力的方向反了。gravity 给出的是向量，y 分量已经是负的。",
            )
            .suspect(
                resembles(felt, g / mass) || resembles(felt, g * mass),
                "混淆了力和加速度。gravity 是加速度，重力是 m·g。",
            )
            .suspect(g != G && resembles(felt, G), "把重力写死成了 9.8。")
            .suspect(
                gravity.x != 0.0 && resembles(position.x, velocity.x),
                "没有用重力的 x 分量。",
            )
    })
    .accelerating(gravity)
}

const STALE_FORCE: &str =
    "用了过期的力：移动之前求的力被当成了新的加速度。要先移动，再在新的位置上求力。";
const EULER: &str = "用的是显式欧拉法，它只有一阶。这一关要用韦尔莱积分，或者别的二阶以上的方法。";

fn second_order(dice: &mut Dice) -> Case {
    let (g, dt) = (
        dice.in_turn([G, 10.0, 20.0]),
        dice.in_turn([FRAME, 0.02, 0.05]),
    );
    let ball = Body::circle(0.5, dice.pick(&[1.0, 2.0]));
    Case::new(Scene::new([ball], dt, 1.0).under_gravity(g), move |film| {
        let State { position, velocity, .. } = film.last()[0];
        // 二阶的方法在恒力下没有误差，一阶的差 ±½·g·Δt。界线划在它的四分之一处。
        let first_order = 0.5 * g * dt;
        let excess = -position.y - 0.5 * g;
        let lags = (velocity.y + g).abs() > 0.25 * g * dt;
        near("1 秒里落下的高度（m）", 0.5 * g, first_order / 4.0, -position.y)
            .suspect(resembles(excess, first_order), "位置韦尔莱从“上一个位置 = 当前位置”起步，少了 ½·a·Δt²；或者用的是半隐式欧拉法，它只有一阶，第 7 章起才够用。")
            .suspect(resembles(excess, -first_order) && lags, STALE_FORCE)
            .suspect(resembles(excess, -first_order), EULER)
    })
    .accelerating(dvec2(0.0, -g))
}

fn oscillator(dice: &mut Dice) -> Case {
    let (omega, mass): (f64, f64) = (dice.in_turn([1.0, 2.0, 1.5]), dice.pick(&[0.5, 2.0, 4.0]));
    let start = dice.pick(&[DVec2::X, DVec2::Y, dvec2(0.6, -0.8)]);
    let mut scene = Scene::new([Body::circle(0.2, mass).at(start)], FRAME, 30.0);
    scene.stiffness = mass * omega * omega;
    let exact = move |time: f64| State {
        position: start * (omega * time).cos(),
        velocity: -start * omega * (omega * time).sin(),
        ..State::default()
    };
    Case::new(scene, move |film| {
        // 二阶的方法里相位最差的是中点法，30 秒差 ω₀³·Δt²·t/6，不到 0.012。
        let position = |time: f64| {
            let quantity = format!("{time} 秒时的位置（m）");
            near_vector(&quantity, exact(time).position, 0.03, film.at(time)[0].position)
        };
        position(0.5).suspect_in(FORMAT, film.at(0.5)[0].position.distance(start) < 1e-3, "没有用 spring 给出的弹簧。")
.suspect_in(FORMAT, film.at(0.5)[0].position.distance(exact(0.5 * mass.sqrt()).position) < 0.03, "−k·x 是力，加速度还要除以质量。")?;

        // 最后半个多周期里的振幅。显式欧拉法每一步把能量乘以 1 + ω₀²·Δt²。
        let amplitude = largest(film.track(0, 26.5).map(|s| s.position.length()));
        let growth = 2.0 * amplitude.ln() / (omega * omega * FRAME * film.seconds());
        near("30 秒之后的振幅（m）", 1.0, 0.02, amplitude)
            .suspect((0.75..1.25).contains(&growth), STALE_FORCE)
            .suspect((0.3..0.75).contains(&growth), "一步只求了一次力，整步（或者所有的子步）都用它，它就成了过期的力。位置变了就要重新求力。").suspect(amplitude < 1.0, "积分器在损耗能量，或者程序里有写死的阻尼。")?;
        position(29.0).and(position(30.0))
    })
    .exactly(move |time| vec![exact(time)])
}

/// 球的底部从 `height` 高处落下。
fn dropped(height: f64, e: f64, dt: f64, seconds: f64) -> Scene {
    let ball = Body::circle(0.5, 1.0).at((0.0, height + 0.5));
    Scene::new([ball], dt, seconds)
        .under_gravity(G)
        .surfaces(e, 0.0)
        .with_wall(FLOOR)
}

/// [`dropped`] 的精确解：每一跳的速率和时间都是上一跳的 e 倍。
fn bouncing(height: f64, e: f64) -> impl Fn(f64) -> Vec<State> {
    move |time| {
        let mut hop = State {
            position: dvec2(0.0, 0.5),
            ..State::default()
        };
        let mut speed = (2.0 * G * height).sqrt();
        let mut since_takeoff = time + speed / G;
        while since_takeoff > 2.0 * speed / G {
            since_takeoff -= 2.0 * speed / G;
            speed *= e;
            if speed < 1e-3 {
                return vec![hop];
            }
        }
        hop.velocity.y = speed;
        vec![hop.after(since_takeoff, dvec2(0.0, -G))]
    }
}

fn apex(dice: &mut Dice) -> Case {
    const DT: f64 = 0.004;
    let (height, e) = (dice.pick(&[2.0, 3.0, 5.0]), dice.in_turn([0.5, 0.8, 1.0]));
    let speed = f64::sqrt(2.0 * G * height);
    Case::new(dropped(height, e, DT, 2.5 * speed / G), move |film| {
        let apex = largest(film.track(0, speed / G).map(|s| s.position.y - 0.5));
        // 一阶积分器落下、升起各差半步的路，发现碰撞又可能早一步或晚一步。
        near(
            "第一跳的高度（m）",
            e * e * height,
            2.0 * speed * DT + SLOP,
            apex,
        )
        .suspect(
            film.is_one_pass() && apex < SLOP,
            "把真正的撞击也当成了搁在地上。",
        )
    })
    .exactly(bouncing(height, e))
}

fn no_climb(dice: &mut Dice) -> Case {
    let height = dice.in_turn([2.0, 3.0, 5.0]) + dice.pick(&[0.0, 0.25, 0.5]);
    // 从最高点之后一点点开始。从静止开始的话，每一跳可能恰好是整数步，总是正好落在地面上。
    let exact = move |time: f64| bouncing(height, 1.0)(time + 0.005);
    let mut scene = dropped(height, 1.0, FRAME, 30.0);
    scene.bodies[0].state = exact(0.0)[0];
    Case::new(scene, move |film| {
        let highest = largest(film.track(0, 0.0).map(|s| s.position.y - 0.5));
        // 容许落地时一步的路。每跳一次都白得这么一点的话，几跳就超过了。
        let limit = height + f64::sqrt(2.0 * G * height) * FRAME;
        at_most("30 秒里跳到的最高处（m）", limit, highest).suspect(
            film.level == 4,
            "把球抬出地面，却没有减小它的速率，白送了一份势能。要用表面处的速率来反弹。",
        )
    })
    .exactly(exact)
}

fn rest(dice: &mut Dice) -> Case {
    // 理论上 2 秒之内就跳完了。
    let (height, e) = (dice.pick(&[1.0, 1.5, 2.0]), dice.in_turn([0.5, 0.3, 0.0]));
    Case::new(dropped(height, e, FRAME, 5.0), |film| {
        near(
            "5 秒之后圆心的高度（m）",
            0.5,
            SLOP,
            film.last()[0].position.y,
        )?;
        // 看的是速度变不变，而不是它是不是 0：先碰撞、后施力的引擎总是报告 −g·Δt。
        let spread = |sign: f64| largest(film.track(0, 4.0).map(|s| sign * s.velocity.y));
        at_most(
            "最后一秒里 vy 的起伏（m/s）",
            0.5 * G * FRAME,
            spread(1.0) + spread(-1.0),
        )
        .suspect(
            film.is_one_pass(),
            "把重力在一步里压出来的速度也反弹了，球永远在抖。",
        )
    })
    .exactly(bouncing(height, e))
}
