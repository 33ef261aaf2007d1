//! 定律不成立时，先看看是不是数没有算错，只是写错了格式。

use glam::dvec2;

use crate::film::Film;
use crate::law::{Case, Finding, largest};
use crate::scene::State;

/// （正确的每一列写在了第几列，说明）。
const COLUMNS: [([usize; 6], &str); 4] = [
    (
        [0, 2, 1, 3, 4, 5],
        "每行写成了 x vx y vy。正确的次序是 x y vx vy。",
    ),
    (
        [2, 3, 0, 1, 4, 5],
        "速度写在了位置的前面。正确的次序是 x y vx vy。",
    ),
    (
        [0, 1, 3, 4, 2, 5],
        "角度写在了速度的前面。正确的次序是 x y vx vy angle omega。",
    ),
    (
        [0, 1, 2, 3, 5, 4],
        "角速度写在了角度的前面。正确的次序是 x y vx vy angle omega。",
    ),
];

/// 格式上的哪个错误解释得了 `finding`。
pub fn mistake(case: &Case, film: &Film, finding: &Finding) -> Option<&'static str> {
    // 两个分量各舍掉半个末位，合起来差 0.71 个。
    if (1..6).contains(&film.decimals) && finding.miss <= 0.71 * 0.1f64.powi(film.decimals) {
        return Some("小数位太少，误差是舍入造成的。小数至少留 6 位。");
    }

    let (count, steps) = (film.frames[0].len(), film.frames.len() - 1);
    let lines = film.frames[1..].concat();
    // `read(step, body)` 是换一种读法得到的状态。它要接得上场景的开头，还要让定律成立。
    let explains = |read: &dyn Fn(usize, usize) -> State| {
        let mut reread = film.clone();
        for (step, frame) in reread.frames[1..].iter_mut().enumerate() {
            *frame = (0..count).map(|body| read(step, body)).collect();
        }
        jump(&reread) < 0.5 * jump(film) && case.holds(&reread).is_ok()
    };
    let by_column = |&(order, _): &([usize; 6], _)| {
        explains(&|step, body| reordered(lines[step * count + body], order))
    };
    if let Some((_, mistake)) = COLUMNS.into_iter().find(by_column) {
        Some(mistake)
    } else if explains(&|step, body| lines[body * steps + step]) {
        Some("先写完了一个物体的所有步。应当每走一步，就给每个物体写一行。")
    } else if explains(&|step, body| lines[step * count + count - 1 - body]) {
        Some("物体的次序反了。应当与输入的次序相同。")
    } else {
        None
    }
}

fn columns(s: State) -> [f64; 6] {
    let (p, v) = (s.position, s.velocity);
    [p.x, p.y, v.x, v.y, s.angle, s.spin]
}

fn reordered(state: State, order: [usize; 6]) -> State {
    let [x, y, vx, vy, angle, spin] = order.map(|column| columns(state)[column]);
    State {
        position: dvec2(x, y),
        velocity: dvec2(vx, vy),
        angle,
        spin,
    }
}

/// 第 1 步之后的数，离匀速运动该有的数最远是多少。
fn jump(film: &Film) -> f64 {
    let differences = film.frames[0]
        .iter()
        .zip(&film.frames[1])
        .flat_map(|(from, to)| {
            let coasted = columns(from.after(film.dt, glam::DVec2::ZERO));
            coasted
                .into_iter()
                .zip(columns(*to))
                .map(|(a, b)| (a - b).abs())
        });
    largest(differences)
}
