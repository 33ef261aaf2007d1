//! 在读者的程序里埋下一个流传的错误：它必须通不过；数指明了原因，就要说中，否则就不说。

use crate::workshop::{Variant, build};
use crate::{first_among, newest_first};

/// （报告里要有的话，埋了错误的程序）。
const fn plant(
    named: &'static str,
    level: u8,
    edits: &'static [(&'static str, &'static str)],
) -> (&'static str, Variant) {
    (named, Variant { level, edits })
}

/// 不该有“多半”那一行。
const UNNAMED: &str = "";

const MOVE: &str = "circle.position += circle.velocity * dt;";
const VERLET: &str = "velocity_verlet(circle, forces, dt);";
const READ_CIRCLE: &str = "restitution: n[7],";
/// 给圆添一个字段 `memory`，起初是 NaN。
const WITH_MEMORY: [(&str, &str); 3] = [
    ("struct Circle {", "struct Circle { memory: Vec2,"),
    ("radius: 0.0,", "radius: 0.0, memory: Vec2::NAN,"),
    ("restitution: 0.8,", "restitution: 0.8, memory: Vec2::NAN,"),
];
const REMEMBERING: (&str, &str) = (READ_CIRCLE, "restitution: n[7], memory: Vec2::NAN,");
const NO_MISS_CHECK: (&str, &str) = (".abs() > body.radius + other.radius", ".is_nan()");
const STOP: &str = "stop_all(bodies, walls, joints, gravity * dt);";
const ARRIVES: &str = "c.depth >= speed(bodies, c, c.normal) * 2.0 * dt";

#[rustfmt::skip]
const PLANTS: &[(&str, Variant)] = &[
    plant("每帧走多远", 1, &[(MOVE, "circle.position += circle.velocity;")]),
    plant("写死成了 1/60", 1, &[(MOVE, "circle.position += circle.velocity * DT;")]),

    plant("相对速度写反了", 3, &[("b.velocity - a.velocity", "a.velocity - b.velocity")]),
    plant("当成了加速度", 3, &[("a.velocity -= j", "a.velocity -= dt() * j"), ("b.velocity += j", "b.velocity += dt() * j"),
        ("fn main()", "fn dt() -> f32 { 0.001 } fn main()")]),
    plant("(1 + e)", 3, &[("-(1.0 + e)", "-e")]),
    plant("质量的倒数之和", 3, &[("v_n / (1.0 / a.mass + 1.0 / b.mass)", "v_n / (a.mass + b.mass)")]),
    plant("冲量的符号反了", 3, &[("-(1.0 + e)", "(1.0 + e)")]),
    plant("是否在分开", 3, &[("if v_n >= 0.0", "if false")]),
    plant("没有归一化", 3, &[("offset.try_normalize().unwrap_or(Vec2::X)", "offset")]),
    plant("零向量归一化", 3, &[("offset.try_normalize().unwrap_or(Vec2::X)", "offset.normalize()")]),
    plant("带符号", 3, &[("point).dot(normal);", "point).dot(normal).abs();")]),
    plant("没有做重叠修正", 3, &[("separate(a, b, contact);", "")]),

    plant("重力写死了", 4, &[("Forces::default()", "EARTH")]),
    plant("过期的力", 4, &[WITH_MEMORY[0], WITH_MEMORY[1], WITH_MEMORY[2], REMEMBERING, (VERLET, "
        let new = acceleration(circle, forces);
        let old = if circle.memory.is_nan() { Vec2::ZERO } else { circle.memory };
        circle.position += circle.velocity * dt + 0.5 * old * dt * dt;
        circle.velocity += 0.5 * (old + new) * dt;
        circle.memory = new;")]),
    // 第一步的加速度是对的，自由落体就看不出它了。
    plant("过期的力", 4, &[WITH_MEMORY[0], WITH_MEMORY[1], WITH_MEMORY[2], REMEMBERING, (VERLET, "
        let new = acceleration(circle, forces);
        let old = if circle.memory.is_nan() { new } else { circle.memory };
        circle.position += circle.velocity * dt + 0.5 * old * dt * dt;
        circle.velocity += 0.5 * (old + new) * dt;
        circle.memory = new;")]),
    plant("上一个位置 = 当前位置", 4, &[WITH_MEMORY[0], WITH_MEMORY[1], WITH_MEMORY[2], REMEMBERING, (VERLET, "
        let previous = if circle.memory.is_nan() { circle.position } else { circle.memory };
        circle.memory = circle.position;
        circle.position = 2.0 * circle.position - previous + acceleration(circle, forces) * dt * dt;
        circle.velocity = (circle.position - circle.memory) / dt;")]),
    // 同一个错误，只是记得带上初速度。
    plant("上一个位置 = 当前位置", 4, &[(VERLET, "
        let (now, previous) = (circle.position, circle.position - circle.velocity * dt);
        circle.position = 2.0 * now - previous + acceleration(circle, forces) * dt * dt;
        circle.velocity = (circle.position - now) / dt;")]),
    plant("显式欧拉法", 4, &[(VERLET, "
        let a = acceleration(circle, forces);
        circle.position += circle.velocity * dt;
        circle.velocity += a * dt;")]),
    plant("所有的子步", 4, &[(VERLET, "
        let (a, h) = (acceleration(circle, forces), dt / 8.0);
        for _ in 0..8 { circle.velocity += a * h; circle.position += circle.velocity * h; }")]),
    plant("抬出地面", 4, &[(" - 2.0 * pressing * depth", "")]),
    plant("x 分量", 4, &[("gravity = vec2(n[0], n[1])", "gravity = vec2(0.0, n[1])")]),
    plant("固定的门槛", 4, &[("arrival <= pressing * dt", "arrival <= 1.0")]),

    plant("相对速度写反了", 7, &[("sign * velocity_at", "-sign * velocity_at")]),
    plant("法向的有效质量", 7, &[("effective_mass(bodies, c, t)", "effective_mass(bodies, c, n)")]),
    plant("完整的冲量", 7, &[("sign * impulse / body.mass", "sign * impulse.project_onto(c.normal) / body.mass")]),
    plant("½·m·r²", 7, &[("0.5 * mass * radius", "mass * radius")]),
    plant("不论朝哪边", 7, &[("j_stop.min(limit).max(-limit)", "j_stop.min(limit) * (limit > 0.0) as u8 as f32")]),
    plant("摩擦没有上限", 7, &[("j_stop.min(limit).max(-limit)", "j_stop * (limit > 0.0) as u8 as f32")]),

    plant("法向的有效质量", 8, &[("effective_mass(bodies, c, t)", "effective_mass(bodies, c, n)")]),
    plant("各算了一遍", 8, &[("PASSES: usize = 20", "PASSES: usize = 1")]),
    plant("各弹了一遍", 8, &[("contacts.chunk_by(|p, q| (p.a, p.b, p.normal) == (q.a, q.b, q.normal))", "contacts.chunks(1)")]),
    // 每个三角形绕它自己的质心的转动惯量。
    plant("平行轴定理", 8, &[("(u.dot(u) + u.dot(w) + w.dot(w)) / 6.0", "(u.dot(u) - u.dot(w) + w.dot(w)) / 18.0")]),
    plant("双方的边都要试", 8, &[("best_edge(b, |edge| separation(edge, a))", "(0, f32::MIN)")]),
    plant("最近的是顶点", 8, &[("share.clamp(0.0, 1.0)", "share"), ("    if outside <= 0.0 {", "
        let centre = a.iter().map(|e| e.start).sum::<Vec2>() / a.len() as f32;
        if a.iter().all(|e| e.start.distance(centre) + b.radius < b.position.distance(centre)) { return Vec::new() }
        if outside <= 0.0 {")]),
    plant("转动的那一项", 8, &[("let arm = (c.point - body.position).perp_dot(direction);",
        "let arm = if direction == c.normal { 0.0 } else { (c.point - body.position).perp_dot(direction) };")]),
    plant("已经是从质心量起", 8, &[("let (mut area,", "
        let mean = vertices.iter().sum::<Vec2>() / vertices.len() as f32;
        let vertices: Vec<_> = vertices.iter().map(|v| *v - mean).collect();
        let (mut area,")]),
    plant("收不回来", 8, &[("let j = j.max(0.0);", "let j = j.max(c.j);")]),
    plant(UNNAMED, 8, &[("body.friction) * j;", "body.friction) * (j - c.j).max(0.0);"),
        ("j_t.min(limit).max(-limit)", "j_t.min(c.j_t + limit).max(c.j_t - limit)")]),
    plant(UNNAMED, 8, &[("let j = j.max(0.0);", "")]),
    plant(UNNAMED, 8, &[("bounce_all(bodies, &contacts);", "")]),
    plant(UNNAMED, 8, &[("(j - c.j) * n", "j * n")]),
    plant("没有剪掉", 8, &[("(out_p > 0.0, out_q > 0.0)", "(false, false)")]),

    plant(UNNAMED, 10, &[("(same.j, same.j_t)", "(same.j, 0.0)")]),
    plant("隔着缝的接触", 10, &[(ARRIVES, "true"), NO_MISS_CHECK]),
    plant("隔着缝的接触", 10, &[("c.depth / h", "0.0")]),
    plant("隔着缝的接触", 10, &[NO_MISS_CHECK]),
    plant("固定的门槛", 10, &[("v_n < 0.0", "v_n < -1.0")]),
    plant(UNNAMED, 10, &[("inherit(contacts, &old);", "")]),
    plant(UNNAMED, 10, &[("for c in contacts.iter() {", "for c in contacts.iter_mut() { (c.j, c.j_t) = (0.0, 0.0);")]),
    plant(UNNAMED, 10, &[("apply_impulse(bodies, c, c.j * c.normal + c.j_t * c.normal.perp());", "")]),
    plant("松弛", 10, &[(".filter(|c| c.j > 0.0)", ".take(0)")]),

    plant("自由下落", 11, &[("joints.push(joined(&n, Rule::Hinge))", "{}")]),
    // 臂不跟着转；松弛用移动之前的臂；x 和 y 各解各的；不拉回漂移；记了账却不热启动；相连的也碰撞。
    plant(UNNAMED, 11, &[("Vec2::from_angle(body.angle + body.turn).rotate(local)", "local")]),
    plant(UNNAMED, 11, &[("// 4. 移动。", "let before: Vec<_> = bodies.iter().map(|b| (b.shift, b.turn)).collect();"),
        ("refine_joint(bodies, joint, (0.0, 1.0), h);", "
        let now: Vec<_> = bodies.iter().map(|b| (b.shift, b.turn)).collect();
        for (b, &s) in bodies.iter_mut().zip(&before) { (b.shift, b.turn) = s }
        refine_joint(bodies, joint, (0.0, 1.0), h);
        for (b, &s) in bodies.iter_mut().zip(&now) { (b.shift, b.turn) = s }")]),
    plant(UNNAMED, 11, &[("mass * vec2(lack(x), lack(y))", "vec2(lack(x) / k, (lack(y) - k_xy * lack(x) / k) / k_yy)")]),
    plant(UNNAMED, 11, &[("(0.2 / h, 1.0 / 1.2)", "(0.0, 1.0)")]),
    plant(UNNAMED, 11, &[("push(bodies, &rows(bodies, joint), joint.j);", "")]),
    plant(UNNAMED, 11, &[("!are_joined(joints, c.a, c.b)", "true")]),
    plant("它在推", 11, &[("Rule::Rope(n[6])", "Rule::Rod(n[6])")]),
    plant("力气太大", 11, &[("torque * h", "torque * DT")]),
    plant("直接改了角速度", 11, &[("=> Vec2::X * total(speed).clamp(-torque * h, torque * h)", "=> { bodies[joint.b].spin = speed; old }")]),
    plant("限位没有起作用", 11, &[("turning(upper - angle, -1.0)", "turning(upper - angle, 1.0)")]),

    plant("没有被发现", 13, &[(STOP, "")]),
    plant("没有被发现", 13, &[("body.turn.abs() * reach", "0.0")]),
    plant("不受重力", 13, &[(".filter(|body| can_move(body))", "")]),
    plant("清了零", 13, &[("kept[i] *= t;", "bodies[i].velocity = Vec2::ZERO;")]),
    plant("被算成了 0", 13, &[("let mut t = 0.0;", "if gap_at(0.0).0 < 1e-4 && shift.length() > 0.3 && shift.dot(gap_at(0.0).1) < 1e-3 { return Some(0.0) } let mut t = 0.0;")]),
    // 只有推测接触；不退回重力。
    plant(UNNAMED, 13, &[(STOP, ""), ("c.depth >= -MARGIN", "c.depth >= -MARGIN - fastest * DT"),
        ("let outlines", "let fastest = bodies.iter().map(|b| b.velocity.length()).filter(|v| *v > 20.0).sum::<f32>(); let outlines"),
        ("separation_b) > MARGIN", "separation_b) > 9.0")]),
    plant(UNNAMED, 13, &[("* kept[i] * fall", "* Vec2::ZERO")]),
];

#[test]
#[ignore = "要编译几十个程序"]
fn every_planted_mistake_fails_with_its_own_cause_or_none() {
    let programs = build("mistake", PLANTS.iter().map(|(_, variant)| variant));
    let mut missed = Vec::new();
    for ((named, variant), program) in PLANTS.iter().zip(programs) {
        for seed in 1..=2 {
            let failure = first_among(newest_first(variant.level), &program, variant.level, seed);
            let likely = failure.as_ref().and_then(|(_, finding)| finding.likely);
            let is_right = match *named {
                UNNAMED => failure.is_some() && likely.is_none(),
                _ => likely.is_some_and(|likely| likely.contains(named)),
            };
            if !is_right {
                missed.push(format!(
                    "{}，种子 {seed}，“{named}”：{failure:?}",
                    program.name.display()
                ));
            }
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}
