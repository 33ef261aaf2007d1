//! 第 11 章：关节。

use std::f64::consts::{FRAC_PI_2, TAU};

use glam::{DVec2, dvec2};

use super::{FINE_STEP, FRAME, G, IMPACT, LAST, SLOP, impact, kinked};
use crate::film::Film;
use crate::law::{
    Case, Dice, Law, Suspect, Verdict, at_least, at_most, largest, near, near_vector, resembles,
};
use crate::scene::{Body, Joint, Rule, Scene, State};

const PAGE: &str = "ch11/my-engine.md";

pub const LAWS: &[Law] = &[
    Law {
        name: "pendulum",
        claim: "铰链不张开，摆的周期与公式一致",
        levels: 11..=LAST,
        see: (PAGE, "把关节列成行"),
        case: pendulum,
    },
    Law {
        name: "swing",
        claim: "摆的能量不增加，也不会很快消失",
        levels: 11..=LAST,
        see: (PAGE, "一个子步"),
        case: swing,
    },
    Law {
        name: "bob",
        claim: "铰链离小球再远，摆的周期也与公式一致",
        levels: 11..=LAST,
        see: (PAGE, "修正一个关节"),
        case: bob,
    },
    Law {
        name: "whirl",
        claim: "连在一起的两个物体转多久也不分开，动量守恒",
        levels: 11..=LAST,
        see: (PAGE, "修正一个关节"),
        case: whirl,
    },
    Law {
        name: "hinged-hit",
        claim: "球撞上铰链上的杆，绕铰链的角动量守恒",
        levels: 11..=LAST,
        see: (PAGE, "一个子步"),
        case: hinged_hit,
    },
    Law {
        name: "rod",
        claim: "连杆能拉也能推，长度不变",
        levels: 11..=LAST,
        see: (PAGE, "修正一个关节"),
        case: |dice| thrown(dice, Rule::Rod(2.0)),
    },
    Law {
        name: "rope",
        claim: "绳子只能拉，松了以后球走抛物线",
        levels: 11..=LAST,
        see: (PAGE, "修正一个关节"),
        case: |dice| thrown(dice, Rule::Rope(2.0)),
    },
    Law {
        name: "tug",
        claim: "绳子拉住箱子的一角，箱子就转起来",
        levels: 11..=LAST,
        see: (PAGE, "把关节列成行"),
        case: tug,
    },
    Law {
        name: "motor",
        claim: "马达以最大的力矩加速到目标，另一方得到反作用",
        levels: 11..=LAST,
        see: (PAGE, "修正一个关节"),
        case: motor,
    },
    Law {
        name: "limit",
        claim: "限位之间转动自由，到了限位就停下",
        levels: 11..=LAST,
        see: (PAGE, "修正一个关节"),
        case: limit,
    },
    Law {
        name: "lift",
        claim: "马达把杆匀速抬到限位，然后停在那里",
        levels: 11..=LAST,
        see: (PAGE, "记下关节"),
        case: lift,
    },
    Law {
        name: "chain",
        claim: "链条挂得住重物，相连的物体互不碰撞",
        levels: 11..=LAST,
        see: (PAGE, "一个子步"),
        case: chain,
    },
];

/// 限位可以越过这么多（rad）：长 1 m 的杆，梢上差的是两三处接触的重叠。
const ANGULAR_SLOP: f64 = 0.05;

/// 铰链张开了多少，连杆的长度差了多少，绳子长了多少，都不超过 [`SLOP`]。
fn holds(joints: &[Joint], film: &Film) -> Verdict {
    for (i, joint) in joints.iter().enumerate() {
        let lengths = film.frames.iter().map(|frame| joint.length(frame));
        let (quantity, error) = match joint.rule {
            Rule::Hinge => ("铰链最多张开了", largest(lengths)),
            Rule::Rod(length) => (
                "连杆的长度最多差了",
                largest(lengths.map(|l| (l - length).abs())),
            ),
            Rule::Rope(length) => ("绳子最多长了", largest(lengths) - length),
            Rule::Limit(..) | Rule::Motor(..) => continue,
        };
        at_most(&format!("{i} 号关节：{quantity}（m）"), SLOP, error)?;
    }
    Ok(())
}

/// 每个场景都先看关节有没有散开。
fn jointed(scene: Scene, check: impl Fn(&Film) -> Verdict + Send + Sync + 'static) -> Case {
    let joints = scene.joints.clone();
    Case::new(scene, move |film| {
        holds(&joints, film).and_then(|()| check(film))
    })
}

/// 不在原点，免得把地面上的锚点当成 0 也能通过。
const PIVOT: DVec2 = dvec2(1.0, 2.0);

/// 一个物体绕着 [`PIVOT`] 处的铰链转；角度为 0 时，质心在铰链的正下方。
#[derive(Clone, Copy)]
struct Pendulum {
    /// 从铰链到质心（m）。
    arm: f64,
    /// 绕铰链的转动惯量除以质量（m²）。
    gyration: f64,
}

impl Pendulum {
    /// 宽 0.1 m 的杆，铰链在它的一端。
    fn bar(length: f64, mass: f64) -> (Self, Body) {
        let arm = length / 2.0;
        let gyration = (length * length + 0.01) / 12.0 + arm * arm;
        (Self { arm, gyration }, Body::rectangle(0.1, length, mass))
    }

    fn state(self, angle: f64, spin: f64) -> State {
        let offset = -self.arm * DVec2::from_angle(angle).perp();
        State {
            position: PIVOT + offset,
            velocity: spin * offset.perp(),
            angle,
            spin,
        }
    }

    fn scene(self, mut body: Body, angle: f64, dt: f64, seconds: f64) -> Scene {
        body.state = self.state(angle, 0.0);
        let anchors = [PIVOT, dvec2(0.0, self.arm)];
        Scene::new([body], dt, seconds).joining(None, 0, anchors, Rule::Hinge)
    }

    fn omega_squared(self) -> f64 {
        G * self.arm / self.gyration
    }

    /// 2π/ω₀ 除以 1 和 cos(θ₀/2) 的算术几何平均。
    fn period(self, amplitude: f64) -> f64 {
        let means = |(a, b): (f64, f64), _| ((a + b) / 2.0, (a * b).sqrt());
        let (mean, _) = (0..6).fold((1.0, (amplitude / 2.0).cos()), means);
        TAU / self.omega_squared().sqrt() / mean
    }

    /// 没有初等的解，就用步长 0.01 s 的蛙跳法积分摆角的方程。
    fn exact(self, amplitude: f64) -> impl Fn(f64) -> Vec<State> {
        move |time| {
            let count = (time / 0.01).ceil();
            let (h, mut angle, mut spin) = (time / count, amplitude, 0.0);
            for _ in 0..count as usize {
                angle += spin * h / 2.0;
                spin -= self.omega_squared() * angle.sin() * h;
                angle += spin * h / 2.0;
            }
            vec![self.state(angle, spin)]
        }
    }

    /// 放手以后，第一次和第三次经过最低点相隔一个周期。
    fn timed(self, body: Body, amplitude: f64) -> Case {
        let period = self.period(amplitude);
        let scene = self.scene(body, amplitude, FRAME, 1.5 * period);
        let start = scene.start()[0];
        let mut case = jointed(scene.under_gravity(G), move |film| {
            let x: Vec<_> = film.track(0, 0.0).map(|s| s.position.x - PIVOT.x).collect();
            let crossings = (0..).zip(x.windows(2)).filter(|(_, x)| x[0] * x[1] < 0.0);
            let time = |(step, x): (u32, &[f64])| (f64::from(step) + x[0] / (x[0] - x[1])) * FRAME;
            let times: Vec<_> = crossings.map(time).collect();
            at_least("一个半周期里经过最低点的次数", 3.0, times.len() as f64)?;
            // 摆幅小了 5%，周期就短将近 2%。
            near("周期（s）", period, 0.02 * period, times[2] - times[0])
        });
        case = case.explained(move |film, verdict| {
            let fallen = start.position - film.at(0.5)[0].position;
            let is_falling = fallen.x.abs() < 1e-3 && fallen.y > 0.1 * G;
            verdict.suspect(
                is_falling,
                "物体在自由下落：没有读 hinge 这一行，或者没有修正关节。",
            )
        });
        case.exactly(self.exact(amplitude))
    }
}

fn pendulum(dice: &mut Dice) -> Case {
    let (pendulum, bar) = Pendulum::bar(dice.pick(&[2.0, 3.0]), dice.pick(&[0.5, 4.0]));
    pendulum.timed(bar, dice.in_turn([0.5, -1.0, FRAC_PI_2]))
}

fn swing(dice: &mut Dice) -> Case {
    let (pendulum, bar) = Pendulum::bar(dice.in_turn([1.0, 2.0, 3.0]), dice.pick(&[0.5, 4.0]));
    let amplitude = dice.pick(&[-FRAC_PI_2, FRAC_PI_2]);
    let scene = pendulum.scene(bar, amplitude, FRAME, 12.0);
    jointed(scene.under_gravity(G), move |film| {
        // 最高处只有势能，所以不必管引擎报告的速度属于哪个时刻。
        // 松弛用移动之前的臂，1 m 的杆只剩 86%；重算了臂，4 个子步也剩 98%。
        let highest = largest(film.track(0, 10.0).map(|s| s.position.y));
        let share = 100.0 * (1.0 + (highest - PIVOT.y) / pendulum.arm);
        let quantity = "10 秒之后的能量是起初的（%）";
        at_most(quantity, 101.0, share).and(at_least(quantity, 90.0, share))
    })
    .exactly(pendulum.exact(amplitude))
}

fn bob(dice: &mut Dice) -> Case {
    let (arm, radius) = (dice.pick(&[1.0, 1.5]), 0.05);
    let gyration = radius * radius / 2.0 + arm * arm;
    let ball = Body::circle(radius, dice.pick(&[0.5, 2.0]));
    Pendulum { arm, gyration }.timed(ball, dice.in_turn([0.8, -1.0, 1.2]))
}

fn whirl(dice: &mut Dice) -> Case {
    // 两个圆盘隔着 2 m，铰链在正中间；它们像一个刚体那样绕着公共的质心转。
    let (mass, spin) = (dice.pick(&[2.0, 3.0]), dice.in_turn([4.0, -4.0, 5.0]));
    let centre = dvec2((mass - 1.0) / (mass + 1.0), 0.0);
    let exact = move |time: f64| {
        let one = |place: DVec2| {
            let offset = DVec2::from_angle(spin * time).rotate(place - centre);
            State {
                position: centre + offset,
                velocity: spin * offset.perp(),
                angle: spin * time,
                spin,
            }
        };
        vec![one(-DVec2::X), one(DVec2::X)]
    };
    let mut discs = [Body::circle(0.8, 1.0), Body::circle(0.8, mass)];
    (discs[0].state, discs[1].state) = (exact(0.0)[0], exact(0.0)[1]);
    let scene = Scene::new(discs, FRAME, 10.0);
    let scene = scene.joining(Some(0), 1, [DVec2::X, -DVec2::X], Rule::Hinge);
    jointed(scene, move |film| {
        let [a, b] = [0, 1].map(|i| film.last()[i].position);
        near_vector("公共质心（m）", centre, SLOP, (a + mass * b) / (1.0 + mass))
    })
    .exactly(exact)
}

fn hinged_hit(dice: &mut Dice) -> Case {
    let (mass, speed) = (dice.pick(&[1.0, 3.0]), 2.0);
    let (pendulum, bar) = Pendulum::bar(2.0, mass);
    let below = dice.in_turn([1.8, 0.6, 1.0]);
    // 撞完马上收场，杆还没有转过多少。e = 0，所以球跟着杆上的那一点走。
    let mut scene = pendulum.scene(bar, 0.0, FINE_STEP, IMPACT + 0.015);
    let place = PIVOT - dvec2(0.25 + speed * IMPACT, below);
    let ball = Body::circle(0.2, 1.0).at(place).moving((speed, 0.0));
    scene.bodies.push(ball);
    let spin = speed * below / (mass * pendulum.gyration + below * below);
    let outcome = vec![(spin * DVec2::X, spin), (spin * below * DVec2::X, 0.0)];
    let exact = kinked(scene.start(), IMPACT, outcome);
    jointed(scene, move |film| {
        let (bar, ball) = (film.last()[0], film.last()[1]);
        let momentum = mass * pendulum.gyration * bar.spin + below * ball.velocity.x;
        near(
            "绕铰链的角动量（kg·m²/s）",
            speed * below,
            0.03 * speed * below,
            momentum,
        )?;
        // 接触和铰链轮流修正，一时算不准，球可能被多推开一点。
        let apart = bar.spin * below - ball.velocity.x;
        near("球与杆分开的速率（m/s）", 0.0, 0.15 * speed, apart)
    })
    .exactly(exact)
}

/// 球从 2 m 长的连杆或绳子的最低点出发，快得越过了悬点的高度，又不够绕过整圈。
fn thrown(dice: &mut Dice, rule: Rule) -> Case {
    let speed: f64 = dice.in_turn([8.5, -8.0, 7.5]);
    let ball = Body::circle(0.2, dice.pick(&[1.0, 3.0]));
    let ball = ball.at(PIVOT - 2.0 * DVec2::Y).moving((speed, 0.0));
    let scene = Scene::new([ball], FRAME, 2.0).under_gravity(G);
    // 能量够它升到悬点上方这么高。绳子在这个高度的 2/3 处松掉，此后水平的速度不再变。
    let reach = speed * speed / (2.0 * G) - 2.0;
    let slack = 2.0 / 3.0 * reach;
    let is_rope = matches!(rule, Rule::Rope(_));
    let apex = if is_rope {
        reach - slack.powi(3) / 8.0
    } else {
        reach
    };
    let scene = scene.joining(None, 0, [PIVOT, DVec2::ZERO], rule);
    let nearest = |film: &Film| -largest(film.track(0, 0.0).map(|s| -s.position.distance(PIVOT)));
    jointed(scene, move |film| {
        if is_rope {
            at_most("球离悬点最近时（m）", 1.9, nearest(film)).suspect(
                nearest(film) > 2.0 - SLOP,
                "绳子从来没有松过，它在推。累积的冲量只能是拉。",
            )?;
        }
        // 一阶积分器差半步的路。
        let highest = largest(film.track(0, 0.0).map(|s| s.position.y - PIVOT.y));
        let tolerance = 0.5 * speed.abs() * FRAME + SLOP;
        near("最高处比悬点高（m）", apex, tolerance, highest)
    })
}

fn tug(dice: &mut Dice) -> Case {
    // 两个单位正方形正在分开，绳子系在相对的两个角上，恰好在 IMPACT 时绷紧。
    let (mass, speed) = (dice.pick(&[2.0, 3.0]), dice.pick(&[1.0, 1.5]));
    let angle = dice.in_turn([0.0, 0.5, -2.0]);
    let along = DVec2::from_angle(angle);
    let a = Body::rectangle(1.0, 1.0, 1.0).turned(angle);
    let b = Body::rectangle(1.0, 1.0, mass).turned(angle);
    let b = b.at((3.0 - speed * IMPACT) * along).moving(speed * along);
    let anchors = [dvec2(0.5, 0.5), dvec2(-0.5, 0.5)];
    let scene = Scene::new([a, b], FINE_STEP, IMPACT + 0.015);
    // 每一方的 1/m_eff 是 1/m + 0.5²/(m/6)。
    let j = speed / (2.5 + 2.5 / mass);
    let outcome = [
        (j * along, -3.0 * j),
        ((speed - j / mass) * along, 3.0 * j / mass),
    ];
    let scene = scene.joining(Some(0), 1, anchors, Rule::Rope(2.0));
    impact(scene, &outcome, move |film, verdict| {
        let end = film.last();
        let is_pulled = end[0].velocity.dot(along) > 0.5 * j;
        verdict.suspect(
            is_pulled && end.iter().all(|s| s.spin.abs() < 1e-3),
            "箱子被拉住了，却没有转：这一行少了力臂 r × n。",
        )
    })
}

fn motor(dice: &mut Dice) -> Case {
    // 两个圆盘共用一根轴。1 kg 的那个 I = 0.125 kg·m²；最初的角动量是 0。
    let (mass, torque) = (dice.pick(&[2.0, 4.0]), dice.pick(&[0.5, 1.0]));
    let target: f64 = dice.in_turn([10.0, -8.0, 6.0]);
    let acceleration = target.signum() * torque / 0.125;
    let ready = target / (acceleration * (1.0 + 1.0 / mass));
    let exact = move |time: f64| {
        let spin = acceleration * time.min(ready);
        let one = |share: f64| State {
            angle: share * spin * (time - time.min(ready) / 2.0),
            spin: share * spin,
            ..State::default()
        };
        vec![one(-1.0 / mass), one(1.0)]
    };
    let scene = Scene::new(
        [Body::circle(0.5, mass), Body::circle(0.5, 1.0)],
        FRAME,
        3.0,
    );
    let scene = scene.joining(Some(0), 1, [DVec2::ZERO; 2], Rule::Hinge);
    jointed(scene.with(Rule::Motor(target, torque)), move |film| {
        let early = film.at(0.25);
        for (time, i) in [(0.25, 1), (0.25, 0), (3.0, 1), (3.0, 0)] {
            let quantity = format!("{time} 秒时 {i} 号物体的角速度（rad/s）");
            let (expected, actual) = (exact(time)[i].spin, film.at(time)[i].spin);
            // 早一步晚一步。
            near(&quantity, expected, acceleration.abs() * FRAME, actual)
                .suspect(
                    resembles(early[1].spin, target) && early[0].spin == 0.0,
                    "直接改了角速度。马达的力矩有上限，另一方还要得到反作用。",
                )
                .suspect(
                    resembles(early[1].spin - early[0].spin, target),
                    "马达的力气太大。一个子步里累积的冲量最多是力矩乘这个子步的时间。",
                )?;
        }
        Ok(())
    })
    .exactly(exact)
}

fn limit(dice: &mut Dice) -> Case {
    // 两个圆盘共用一根轴。1 号从一头的限位出发，在另一头带着 0 号一起转。
    let (spin, mass): (f64, f64) = (dice.in_turn([4.0, -4.0, 6.0]), dice.pick(&[1.0, 3.0]));
    let (lower, upper) = (dice.pick(&[-0.5, -0.3]), dice.pick(&[0.7, 1.0]));
    let (from, to) = if spin > 0.0 {
        (lower, upper)
    } else {
        (upper, lower)
    };
    let a = Body::circle(0.5, mass).turned(0.4);
    let b = Body::circle(0.5, 1.0).turned(0.4 + from).spinning(spin);
    let scene = Scene::new([a, b], FRAME, 0.5);
    let scene = scene.joining(Some(0), 1, [DVec2::ZERO; 2], Rule::Hinge);
    jointed(scene.with(Rule::Limit(lower, upper)), move |film| {
        let (early, end) = (film.at(0.1), film.last());
        near(
            "0.1 秒时 1 号物体的角速度（rad/s）",
            spin,
            0.05,
            early[1].spin,
        )?;
        let angle = wrapped(end[1].angle - end[0].angle);
        near("最后的 θ_B − θ_A（rad）", to, ANGULAR_SLOP, angle).suspect(
            end[0].spin == 0.0 && resembles(end[1].spin, spin),
            "这一头的限位没有起作用。",
        )?;
        let together = spin / (1.0 + mass);
        near("最后 0 号物体的角速度（rad/s）", together, 0.1, end[0].spin)
    })
}

/// 引擎可以把角度折回一圈以内。
fn wrapped(angle: f64) -> f64 {
    angle - TAU * (angle / TAU).round()
}

fn lift(dice: &mut Dice) -> Case {
    let mass = dice.pick(&[1.0, 2.0]);
    let (pendulum, bar) = Pendulum::bar(1.0, mass);
    let speed: f64 = dice.in_turn([1.0, -1.0, 0.8]);
    // 重力的力矩最大是 4.9·m，马达的是它的两倍多。
    let scene = pendulum.scene(bar, 0.0, FRAME, 3.0).under_gravity(G);
    let scene = scene.with(Rule::Limit(-1.5, 1.5));
    let exact = move |time: f64| {
        let is_rising = (speed * time).abs() < 1.5;
        let spin = if is_rising { speed } else { 0.0 };
        vec![pendulum.state((speed * time).clamp(-1.5, 1.5), spin)]
    };
    jointed(scene.with(Rule::Motor(speed, 10.0 * mass)), move |film| {
        // 起步要 1/30 秒，少转 0.02 rad。
        for time in [1.0, 2.5, 3.0] {
            let (expected, actual) = (exact(time)[0].angle, film.at(time)[0].angle);
            let quantity = format!("{time} 秒时的角度（rad）");
            near(&quantity, expected, ANGULAR_SLOP, wrapped(actual))?;
        }
        Ok(())
    })
    .exactly(exact)
}

fn chain(dice: &mut Dice) -> Case {
    // 链节长 0.7 m，铰链相隔 0.5 m，所以相邻的两节叠着。重物挂在最后一个铰链上。
    let count = dice.in_turn([5, 6, 8]);
    let place = |i: usize| PIVOT - dvec2(0.0, 0.25 + 0.5 * i as f64);
    let link = |i| Body::rectangle(0.2, 0.7, 1.0).at(place(i));
    let mut bodies: Vec<_> = (0..count).map(link).collect();
    bodies.push(Body::circle(0.3, dice.pick(&[10.0, 20.0])).at(place(count)));
    let up = dvec2(0.0, 0.25);
    let mut scene = Scene::new(bodies, FRAME, 3.0).under_gravity(G);
    scene = scene.joining(None, 0, [PIVOT, up], Rule::Hinge);
    for i in 1..=count {
        // A 的编号可以比 B 的大。
        scene = match i % 2 {
            0 => scene.joining(Some(i - 1), i, [-up, up], Rule::Hinge),
            _ => scene.joining(Some(i), i - 1, [up, -up], Rule::Hinge),
        };
    }
    Case::new(scene, move |film| {
        // 头两秒留给它安顿下来。每个铰链可以张开 1 cm。
        for i in 0..=count {
            let moved = largest(film.track(i, 2.0).map(|s| s.position.distance(place(i))));
            let quantity = format!("最后一秒里 {i} 号物体离原位最远（m）");
            at_most(&quantity, SLOP + 0.01 * i as f64, moved)?;
        }
        Ok(())
    })
    .coasting()
}
