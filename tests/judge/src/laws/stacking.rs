//! 第 10 章：堆叠。

use glam::DVec2;

use super::{FRAME, G, LAST, SLOP};
use crate::law::{Case, Dice, Law, Suspect, at_most, largest, near};
use crate::scene::{Body, FLOOR, Scene, State};

pub const LAWS: &[Law] = &[
    Law {
        name: "push-out",
        claim: "陷在地里的圆盘被推出来，但不会跳起来",
        levels: 10..=LAST,
        see: ("ch10/soft-contacts.md", "松弛：推开，但不留下速度"),
        case: push_out,
    },
    Law {
        name: "tower",
        claim: "十层的塔站得住",
        levels: 10..=LAST,
        see: ("ch10/soft-contacts.md", "合在一起"),
        case: tower,
    },
    Law {
        name: "heavy",
        claim: "轻箱子托得住重箱子",
        levels: 10..=LAST,
        see: ("ch10/warm-starting.md", "它不只是快一点"),
        case: heavy,
    },
    Law {
        name: "pyramid",
        claim: "金字塔站得住，也不发抖",
        levels: 10..=LAST,
        see: ("ch10/soft-contacts.md", "合在一起"),
        case: pyramid,
    },
    Law {
        name: "laden",
        claim: "驮着重物的箱子在斜坡上也不爬",
        levels: 10..=LAST,
        see: ("ch10/warm-starting.md", "它不只是快一点"),
        case: laden,
    },
];

fn push_out(dice: &mut Dice) -> Case {
    let depth = dice.in_turn([0.15, 0.2, 0.25]);
    let disc = Body::circle(0.5, dice.pick(&[1.0, 4.0])).at((0.0, 0.5 - depth));
    let scene = Scene::new([disc], FRAME, 2.0)
        .under_gravity(G)
        .with_wall(FLOOR);
    Case::new(scene, |film| {
        let highest = largest(film.track(0, 0.0).map(|s| s.position.y - 0.5));
        at_most("跳离地面最高时（m）", SLOP, highest).suspect(
            film.track(0, 0.0)
                .any(|s| s.position.y < 0.5 && s.velocity.y > 0.5),
            "推开重叠用的速度留了下来。移动之后要松弛一遍，把它收回去。",
        )?;
        near("最后圆心的高度（m）", 0.5, SLOP, film.last()[0].position.y)
    })
}

fn block(x: f64, row: u8, mass: f64) -> Body {
    Body::rectangle(1.0, 1.0, mass).at((x, 0.5 + f64::from(row)))
}

/// 精确解是一动不动。
fn stands(bodies: Vec<Body>, layers: u8, seconds: f64) -> Case {
    let scene = Scene::new(bodies, FRAME, seconds)
        .under_gravity(G)
        .surfaces(0.0, 0.6)
        .with_wall(FLOOR);
    let start = scene.start();
    Case::new(scene, move |film| {
        // 分成三段，第一段留给它安顿下来。
        let third = film.frames.len() / 3;
        let (middle, ending) = film.frames[third..].split_at(third);
        let most = |frames: &[Vec<State>], measure: fn(&State, &State) -> f64| {
            let both = frames.iter().flat_map(|frame| frame.iter().zip(&start));
            largest(both.map(|(now, from)| measure(now, from).abs()))
        };
        // 每一层都可以陷下去一点；横着挪过半个箱子，就算倒了。
        let sag = most(ending, |now, from| now.position.y - from.position.y);
        at_most("箱子的高度最多变了（m）", SLOP * f64::from(layers + 1), sag)?;
        let lean = most(ending, |now, from| now.position.x - from.position.x);
        at_most("箱子横着最多挪了（m）", 0.5, lean)?;

        // 哪一步没托住，箱子就得到 g·Δt 的速度。界线划在它的一半处。
        let still = 0.5 * G * FRAME;
        at_most(
            "最后一段时间里最大的 |vy|（m/s）",
            still,
            most(ending, |now, _| now.velocity.y),
        )?;
        // 有弹性的塔可以晃，但没有谁给它能量，不该越晃越厉害。
        let sway = |frames| most(frames, |now, _| now.velocity.x);
        at_most(
            "越晃越厉害：最后一段时间里最大的 |vx|（m/s）",
            still.max(1.5 * sway(middle)),
            sway(ending),
        )
    })
    .coasting()
}

fn tower(dice: &mut Dice) -> Case {
    // 摆得不太齐，对称才帮不上忙。
    let blocks = (0..10).map(|row| block(dice.pick(&[-0.01, 0.0, 0.01]), row, 1.0));
    stands(blocks.collect(), 10, 15.0)
}

fn heavy(dice: &mut Dice) -> Case {
    let top = block(
        dice.pick(&[-0.1, 0.0, 0.1]),
        1,
        dice.in_turn([10.0, 15.0, 20.0]),
    );
    stands(vec![block(0.0, 0, 1.0), top], 2, 6.0)
}

fn pyramid(dice: &mut Dice) -> Case {
    let (base, pitch) = (dice.in_turn([4, 5, 6]), dice.pick(&[1.1, 1.2, 1.25]));
    let row = |row: u8| {
        let x = move |column: u8| pitch * (f64::from(column) + f64::from(row) / 2.0);
        (0..base - row).map(move |column| block(x(column), row, 1.0))
    };
    stands((0..base).flat_map(row).collect(), base, 4.5)
}

fn laden(dice: &mut Dice) -> Case {
    // tan 10° 远小于摩擦系数，合力也落在底面以内，所以精确解是一动不动。
    let angle = f64::to_radians(dice.in_turn([10.0, -10.0, 10.0]));
    let normal = DVec2::from_angle(angle).perp();
    let stack = [(0.5, 1.0), (1.5, dice.in_turn([20.0, 20.0, 15.0]))].map(|(height, mass)| {
        Body::rectangle(1.0, 1.0, mass)
            .at(height * normal)
            .turned(angle)
    });
    let scene = Scene::new(stack, FRAME, 20.0)
        .under_gravity(G)
        .surfaces(0.0, 0.6)
        .with_wall((DVec2::ZERO, normal));
    Case::new(scene, |film| {
        let crept = film.last()[1].position.distance(film.at(4.0)[1].position);
        at_most("后十六秒里滑过的距离（m）", SLOP, crept)
    })
    .coasting()
}
