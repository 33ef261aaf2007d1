//! 第 8 章：凸多边形。

use glam::{DVec2, dvec2};

use super::{AFTER_IMPACT, DENOMINATOR, FINE_STEP, FRAME, G, IMPACT, LAST, SLOP, impact};
use crate::law::{
    Case, Dice, Law, Suspect, at_least, at_most, largest, near, near_vector, resembles,
};
use crate::scene::{Body, FLOOR, Scene, Shape};

pub const LAWS: &[Law] = &[
    Law {
        name: "strike",
        claim: "球撞偏了，多边形按它的转动惯量转起来",
        levels: 8..=LAST,
        see: ("ch08/mass.md", "整个多边形"),
        case: |dice| strike(dice, Shape::Circle(TIP)),
    },
    Law {
        name: "corner",
        claim: "角撞在边上，法线是那条边的",
        levels: 8..=LAST,
        see: ("ch08/separating-axis.md", "陷阱：只试了一方的边"),
        case: corner,
    },
    Law {
        name: "past-corner",
        claim: "角外面的圆没有碰到多边形",
        levels: 8..=LAST,
        see: ("ch08/clipping.md", "圆与多边形"),
        case: past_corner,
    },
    Law {
        name: "land",
        claim: "平着落地的箱子不会转起来",
        levels: 8..=LAST,
        see: ("ch08/accumulation.md", "各算一遍会怎样"),
        case: land,
    },
    Law {
        name: "shaved",
        claim: "削掉一丁点角，质心几乎不动",
        levels: 8..=LAST,
        see: ("ch08/mass.md", "把顶点的平均当成质心"),
        case: shaved,
    },
    // 第 10 章的子步只修正一遍，重重落地时本来就会晃，所以这一条只属于第 8 章。
    Law {
        name: "tall-box",
        claim: "重重落地的高箱子不会弹起一个角而翻倒",
        levels: 8..=8,
        see: ("ch08/accumulation.md", "推多了怎么办"),
        case: tall_box,
    },
    Law {
        name: "flat-bounce",
        claim: "平着撞墙的箱子平着弹回来",
        levels: 8..=LAST,
        see: ("ch08/accumulation.md", "完整的一步"),
        case: flat_bounce,
    },
    Law {
        name: "plank",
        claim: "质心在支撑面之内，木板就不倒；在外面就倒",
        levels: 8..=LAST,
        see: ("ch08/clipping.md", "四个步骤"),
        case: plank,
    },
    Law {
        name: "incline",
        claim: "μ > tan φ 时箱子停在斜坡上，否则匀加速下滑",
        levels: 8..=LAST,
        see: ("ch08/accumulation.md", "摩擦也要累积"),
        case: incline,
    },
    Law {
        name: "creep",
        claim: "方箱子在 20° 的斜坡上不往下爬",
        levels: 8..=LAST,
        see: ("ch08/accumulation.md", "摩擦也要累积"),
        case: creep,
    },
];

/// 从撞过去的那个物体的质心，到它的最前端（m）。
const TIP: f64 = 0.3;

/// `striker` 垂直地撞在一个多边形的边上，偏离质心 `arm`。这条边离质心 0.5 m。
fn strike(dice: &mut Dice, striker: Shape) -> Case {
    let mass = dice.pick(&[1.0, 2.0]);
    let triangle = [(-0.5, -0.5), (1.0, -0.5), (-0.5, 1.0)].map(DVec2::from);
    // 矩形的是 m·(w² + h²)/12，直角三角形的是 m·(a² + b²)/18。
    let (target, inertia) = match dice.in_turn([true, false, false]) {
        true => (Body::rectangle(2.0, 1.0, mass), mass * 5.0 / 12.0),
        false => (Body::new(Shape::Polygon(triangle.into()), mass), mass / 4.0),
    };
    let (angle, arm, e) = (
        dice.in_turn([0.0, 0.5, -2.0]),
        dice.pick(&[0.5, 0.6]),
        dice.pick(&[0.5, 0.8]),
    );
    let turn = DVec2::from_angle(angle);
    let (normal, speed) = (turn.perp(), 2.0);
    let place = turn.rotate(dvec2(arm, -0.5 - TIP - speed * IMPACT));
    let striker = Body::new(striker, 1.0)
        .at(place)
        .moving(speed * normal)
        .turned(angle);

    let j = (1.0 + e) * speed / (1.0 + 1.0 / mass + arm * arm / inertia);
    let mut bodies = [target.turned(angle), striker];
    let mut outcome = [
        (j / mass * normal, j * arm / inertia),
        ((speed - j) * normal, 0.0),
    ];
    // 谁排在前面，结果都该一样。
    let struck = dice.in_turn([0, 1, 0]);
    bodies.swap(0, struck);
    outcome.swap(0, struck);
    // 早一点收场，转过来的多边形才不会再撞一次。
    let scene = Scene::new(bodies, FINE_STEP, IMPACT + 0.05).surfaces(e, 0.0);
    impact(scene, &outcome, move |film, verdict| {
        let end = film.last()[struck];
        // 同一个冲量给出 m·v = j 和 I·ω = j·arm，由此倒推出引擎用的转动惯量。
        let share = mass * end.velocity.dot(normal) * arm / end.spin / inertia;
        let is_straight = end.velocity.dot(turn).abs() < 0.05 * end.velocity.length();
        let without_turning = (1.0 + e) * speed / (1.0 + 1.0 / mass);
        verdict
            .suspect(film.level == 8 && !is_straight, "法线不对，或者没有检测到接触。顶点要先按角度转过去；双方的边都要试，交换 A、B 时法线要反过来。")
            .suspect_in(DENOMINATOR, resembles(mass * end.velocity.dot(normal), without_turning), "j 的分母里少了转动的那一项 (r × n)²/I。")
            .suspect(resembles(share, 1.0 / 3.0), "转动惯量太小。把各个三角形的加起来时，它们都得是绕公共质心的，否则要用平行轴定理。")
            .suspect(is_straight && !(0.9..1.1).contains(&share), "多边形的速度与角速度的比不对，所以是它的转动惯量或者力臂不对。")
    })
}

fn corner(dice: &mut Dice) -> Case {
    let diamond = [DVec2::X, DVec2::Y, -DVec2::X, -DVec2::Y].map(|v| TIP * v);
    strike(dice, Shape::Polygon(diamond.into()))
}

fn past_corner(dice: &mut Dice) -> Case {
    // 圆心到两条边所在的直线是 0.3 m 和 0.45 m，到顶点却有 0.54 m。
    // 木板很长，所以包围盒和包围圆都是重叠的，挡不住它。
    let corner = dice.in_turn([dvec2(1.0, 1.0), dvec2(-1.0, 1.0), dvec2(1.0, -1.0)]);
    let place = corner * dvec2(2.3, 0.7);
    let ball = Body::circle(0.5, dice.pick(&[1.0, 2.0])).at(place);
    let scene = Scene::new([Body::rectangle(4.0, 0.5, 1.0), ball], FRAME, 0.5);
    Case::new(scene, move |film| {
        let pushed = (film.at(FRAME)[1].position - place).abs();
        near_vector("圆的位置（m）", place, 0.001, film.last()[1].position).suspect(
            pushed.x < 0.1 * pushed.y,
            "只看了圆心到边的距离。圆心越过了边的一端时，最近的是顶点。",
        )
    })
    .coasting()
}

fn land(dice: &mut Dice) -> Case {
    let height = dice.in_turn([0.1, 0.3, 0.5]);
    let falling = Body::rectangle(1.0, 1.0, dice.pick(&[1.0, 5.0])).at((0.0, 0.5 + height));
    let start = falling.state;
    let scene = Scene::new([falling], FRAME, 2.0)
        .under_gravity(G)
        .surfaces(0.0, 0.0)
        .with_wall(FLOOR);
    Case::new(scene, |film| {
        // 落地的那一步不看：每个子步只修正一两遍的引擎，也要过一会儿才算得准。
        // 两个角各算一遍，每一步都留下约 0.2·g·Δt 的角速度。界线划在它的四分之一处。
        let spin = largest(film.track(0, 1.0).map(|s| s.spin.abs()));
        // 各算一遍的话，落地那一步的角速度是落地速率的 0.24 倍。
        let mut steps = film.track(0, 0.0).zip(film.track(0, FRAME));
        let landing = steps.find(|(_, after)| after.spin.abs() > 1e-3);
        let first_turn = landing.map_or(0.0, |(before, after)| {
            after.spin.abs() / (G * FRAME - before.velocity.y)
        });
        at_most("第二秒里最大的角速度（rad/s）", 0.05 * G * FRAME, spin).suspect(
            film.level == 8 && resembles(first_turn, 0.24),
            "两个接触点各算了一遍。推一个角，另一个角也会动，所以要反复修正。",
        )?;
        near("最后质心的高度（m）", 0.5, SLOP, film.last()[0].position.y)
    })
    .exactly(move |time| {
        let landing = f64::sqrt(2.0 * height / G);
        let mut state = start.after(time.min(landing), dvec2(0.0, -G));
        if time > landing {
            state.velocity = DVec2::ZERO;
        }
        vec![state]
    })
}

fn shaved(dice: &mut Dice) -> Case {
    // 单位正方形削掉 3 cm 的角。质心只挪了 0.2 mm，顶点的平均却挪了 10 cm。
    let corners = [
        (-0.5, -0.5),
        (0.5, -0.5),
        (0.5, 0.47),
        (0.47, 0.5),
        (-0.5, 0.5),
    ];
    let centre = -DVec2::splat(0.49) * 0.00045 / 0.99955;
    let shape = Shape::Polygon(corners.map(|corner| DVec2::from(corner) - centre).into());
    let block = Body::new(shape, dice.pick(&[1.0, 4.0])).at((0.0, 0.5));
    let block = block.turned(f64::to_radians(dice.in_turn([0.0, 90.0, 0.0])));
    let scene = Scene::new([block], FRAME, 1.0)
        .under_gravity(G)
        .with_wall(FLOOR);
    Case::new(scene, |film| {
        let height = film.last()[0].position.y;
        near("最后质心的高度（m）", 0.5, SLOP, height).suspect(
            resembles(height, 0.59),
            "把顶点的平均当成了质心。输入的顶点已经是从质心量起的，不要再挪。",
        )
    })
    .coasting()
}

fn tall_box(dice: &mut Dice) -> Case {
    let speed = dice.in_turn([10.0, 11.0, 12.0]);
    let falling = Body::rectangle(1.0, 2.0, dice.pick(&[1.0, 5.0]));
    let falling = falling.at((0.0, 1.0)).moving((0.0, -speed));
    let scene = Scene::new([falling], FRAME, 2.0)
        .under_gravity(G)
        .with_wall(FLOOR);
    Case::new(scene, move |film| {
        // 歪到 sin θ = 0.45 就倒了。只修正一两遍的引擎会让它晃一下。
        let tilt = largest(film.track(0, 0.0).map(|s| s.angle.sin().abs()));
        let spin = largest(film.track(0, 0.0).take(4).map(|s| s.spin.abs()));
        at_most("箱子最斜时的 |sin θ|", 0.2, tilt).suspect(
            resembles(spin, 0.1875 * (speed + G * FRAME)),
            "先算的角推多了，却收不回来。不能是负数的是累积的冲量，而不是每一次的修正。",
        )?;
        near("最后质心的高度（m）", 1.0, SLOP, film.last()[0].position.y)
    })
}

fn flat_bounce(dice: &mut Dice) -> Case {
    let (speed, e) = (dice.pick(&[2.0, 3.0]), dice.pick(&[0.5, 0.8]));
    let falling = Body::rectangle(dice.in_turn([1.0, 0.5, 1.2]), 1.0, dice.pick(&[1.0, 5.0]));
    let falling = falling
        .at((0.0, 0.5 + speed * IMPACT))
        .moving((0.0, -speed));
    let scene = Scene::new([falling], FINE_STEP, AFTER_IMPACT)
        .surfaces(e, 0.0)
        .with_wall(FLOOR);
    impact(scene, &[(e * speed * DVec2::Y, 0.0)], |film, verdict| {
        verdict.suspect(
            film.level == 8 && film.last()[0].spin.abs() > 0.2,
            "弹起来时转了：两个接触点各弹了一遍，或者只弹了一个。反弹要用它们的中点。",
        )
    })
}

fn plank(dice: &mut Dice) -> Case {
    let within = dice.pick(&[-0.3, -0.2, 0.2, 0.3]);
    let offset: f64 = dice.in_turn([within, 0.8, -0.8]);
    let support = Body::rectangle(1.0, 1.0, 4.0).at((0.0, 0.5));
    let plank = Body::rectangle(3.0, 0.4, 1.0).at((offset, 1.2));
    let scene = Scene::new([support, plank], FRAME, 3.0)
        .under_gravity(G)
        .surfaces(0.0, 0.6)
        .with_wall(FLOOR);
    if offset.abs() > 0.5 {
        return Case::new(scene, |film| {
            let tilt = largest(film.track(1, 0.0).map(|s| s.angle.sin().abs()));
            at_least("木板最斜时的 |sin θ|", 0.3, tilt)
                .suspect(tilt < 0.01, "没有剪掉入射边伸出去的部分，木板被空气托着。")
        });
    }
    Case::new(scene, move |film| {
        let place = film.last()[1].position;
        near_vector(
            "3 秒之后木板的位置（m）",
            dvec2(offset, 1.2),
            2.0 * SLOP,
            place,
        )
    })
    .coasting()
}

fn incline(dice: &mut Dice) -> Case {
    let normal = dvec2(dice.pick(&[-0.6, 0.6]), 0.8);
    let downhill = -normal.perp() * normal.x.signum();
    let mu = dice.in_turn([0.9, 0.5, 1.2]);
    let block = Body::rectangle(2.0, 0.5, dice.pick(&[1.0, 4.0]));
    let block = block.at(0.25 * normal).turned(-normal.x.asin());
    let scene = Scene::new([block], FRAME, 3.0)
        .under_gravity(G)
        .surfaces(0.0, mu)
        .with_wall((DVec2::ZERO, normal));
    let acceleration = G * f64::max(0.6 - mu * 0.8, 0.0);
    Case::new(scene, move |film| {
        // 第一秒留给它安顿下来。
        let (from, to) = (film.at(1.0)[0], film.last()[0]);
        if acceleration > 0.0 {
            let measured = (to.velocity - from.velocity).dot(downhill) / 2.0;
            return near(
                "沿坡的加速度（m/s²）",
                acceleration,
                0.05 * acceleration,
                measured,
            );
        }
        // 在力和接触之间移动，2 秒会爬下 2·g·sin φ·Δt，约 20 cm。界线划在它的十分之一处。
        let crept = to.position.distance(from.position);
        at_most("后两秒里滑过的距离（m）", 0.2 * G * 0.6 * FRAME, crept).suspect(
            to.velocity.length() < 0.01 && crept > G * 0.6 * FRAME,
            "施力之后先移动了，才处理接触。次序必须是力、接触、移动。",
        )
    })
    .accelerating(acceleration * downhill)
}

fn creep(dice: &mut Dice) -> Case {
    let angle = f64::to_radians(dice.in_turn([20.0, -20.0, 20.0]));
    let normal = DVec2::from_angle(angle).perp();
    let block = Body::rectangle(1.0, 1.0, dice.pick(&[1.0, 4.0]));
    let scene = Scene::new([block.at(0.5 * normal).turned(angle)], FRAME, 5.0)
        .under_gravity(G)
        .surfaces(0.0, dice.in_turn([0.5, 0.5, 0.4]))
        .with_wall((DVec2::ZERO, normal));
    Case::new(scene, |film| {
        // 第一秒留给它安顿下来。不累积冲量的话，每秒爬 4 cm 以上。
        let crept = film.last()[0].position.distance(film.at(1.0)[0].position);
        at_most("后四秒里滑过的距离（m）", 2.0 * SLOP, crept)
    })
    .coasting()
}
