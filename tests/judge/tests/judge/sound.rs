//! 评的是物理，不是我们的比特：书里的程序要通过，别的正确的做法也要通过。

use std::io::Write;
use std::process::{Command, Stdio};
use std::{env, fs};

use judge::law::Law;
use judge::laws::{LEVELS, of_level};

use crate::workshop::{Variant, build};
use crate::{ROOT, first_among, first_failure, patient};

#[test]
#[ignore = "需要先运行 cargo build --workspace --examples"]
fn the_readers_programs_pass() {
    let examples = env::current_exe()
        .unwrap()
        .ancestors()
        .nth(2)
        .unwrap()
        .join("examples");
    let own_levels = LEVELS.map(|(level, ..)| (level, level));
    for (chapter, level) in own_levels.into_iter().chain([(2, 1), (10, 8)]) {
        let program = patient(examples.join(format!("my_engine_{chapter:02}")), "judge");
        for seed in 1..=5 {
            assert_eq!(
                first_failure(&program, level, seed),
                None,
                "第 {chapter} 章，种子 {seed}"
            );
        }
    }
}

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const DRIFT_PY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/drift.py");
const ENGINE_PY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/engine.py");

#[test]
#[ignore = "需要 Python"]
fn the_python_engine_prints_the_example_of_the_appendix() {
    let appendix = fs::read_to_string(format!("{ROOT}/book/src/appendix/judge.md")).unwrap();
    let blocks = appendix.split("```text\n").skip(1);
    let blocks: Vec<_> = blocks.filter_map(|rest| rest.split("```").next()).collect();
    let mut command = Command::new(PYTHON);
    command
        .arg(ENGINE_PY)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut engine = command.spawn().unwrap();
    engine
        .stdin
        .take()
        .unwrap()
        .write_all(blocks[0].as_bytes())
        .unwrap();
    let output = String::from_utf8(engine.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(output.replace('\r', ""), blocks[1]);
}

#[test]
#[ignore = "需要 Python"]
fn the_python_engines_of_the_appendix_pass() {
    for (level, file) in [(1, DRIFT_PY), (3, ENGINE_PY)] {
        for seed in 1..=2 {
            let failure = first_failure(&patient(PYTHON, file), level, seed);
            assert_eq!(failure, None, "{file}，种子 {seed}");
        }
    }
}

const fn method(level: u8, edits: &'static [(&'static str, &'static str)]) -> Variant {
    Variant { level, edits }
}

const IN_F64: &[(&str, &str)] = &[
    ("f32", "f64"),
    (
        "glam::*",
        "glam::{DVec2 as Vec2, dmat2 as mat2, dvec2 as vec2}",
    ),
];
const VERLET: &str = "velocity_verlet(circle, forces, dt);";

#[rustfmt::skip]
const METHODS: &[Variant] = &[
    method(4, IN_F64),
    method(7, IN_F64),
    method(8, IN_F64),
    method(10, IN_F64),
    // 先碰撞，后移动；重叠一次只消除两成，还留下 1 cm。
    method(3, &[("circle.position += circle.velocity * dt;", ""),
        ("separate(a, b, contact);\n    }", "separate(a, b, contact); } for c in circles { c.position += c.velocity * dt }"),
        ("* contact.depth", "* 0.2 * (contact.depth - 0.01).max(0.0)")]),
    // 蛙跳法的另一种排法：半步移动，整步加速，半步移动。
    method(4, &[(VERLET, "
        circle.position += circle.velocity * dt / 2.0;
        circle.velocity += acceleration(circle, forces) * dt;
        circle.position += circle.velocity * dt / 2.0;")]),
    // 中点法。
    method(4, &[(VERLET, "
        let middle = Circle { position: circle.position + circle.velocity * dt / 2.0, ..*circle };
        circle.position += (circle.velocity + acceleration(circle, forces) * dt / 2.0) * dt;
        circle.velocity += acceleration(&middle, forces) * dt;")]),
    // 半隐式欧拉法，连同碰撞一起分成 8 个子步。
    method(4, &[(VERLET, "circle.velocity += acceleration(circle, forces) * dt; circle.position += circle.velocity * dt;"),
        ("step(&mut circles, &walls, forces, n[0]);", "for _ in 0..8 { step(&mut circles, &walls, forces, n[0] / 8.0) }")]),
    // 少修正几遍。
    method(8, &[("PASSES: usize = 20", "PASSES: usize = 10")]),
    // 鲍姆加特稳定化：用速度来消除重叠。
    method(8, &[("refine(bodies, c, 0.0);", "refine(bodies, c, 0.2 * (c.depth - 0.01).max(0.0) / dt);"),
        ("separate(bodies, c);", "")]),
    // 4 个子步，弹簧也就软了一半。
    method(10, &[("SUBSTEPS: usize = 8", "SUBSTEPS: usize = 4")]),
    // 从这里起只试第 11、13 关添的定律。
    // 沿着弦走：各行连同 κ 每个子步只算一次，松弛时也用它们。
    method(11, &[("struct Row {", "#[derive(Clone)] struct Row { bend: f32,"),
        ("struct Joint {", "struct Joint { rows: Vec<Row>,"), ("j: Vec2::ZERO,", "j: Vec2::ZERO, rows: Vec::new(),"),
        ("joint: &Joint) -> Vec<Row>", "joint: &Joint, h: f32) -> Vec<Row>"),
        ("Row { value, terms }", "
        let motion = |i: usize, r: Vec2| (bodies[i].velocity + bodies[i].spin * r.perp(), -bodies[i].spin.powi(2) * r);
        let ((v_a, a_a), (v_b, a_b)) = (joint.a.map_or(Default::default(), |a| motion(a, r_a)), motion(joint.b, r_b));
        let across = n.perp_dot(v_b - v_a).powi(2) / n.dot(on_b - on_a);
        let kappa = n.dot(a_b - a_a) + if let Rule::Rod(_) | Rule::Rope(_) = joint.rule { across } else { 0.0 };
        Row { value, terms, bend: 0.5 * h * kappa }"),
        ("row.terms.iter().map(term).sum()", "row.bend + row.terms.iter().map(term).sum::<f32>()"),
        ("let rows = rows(bodies, joint);", "let rows = joint.rows.clone();"),
        ("// 2. 热启动。", "for joint in joints.iter_mut() { joint.rows = rows(bodies, joint, h) }"),
        ("&rows(bodies, joint), joint.j", "&joint.rows, joint.j")]),
    method(13, IN_F64),
    method(13, &[("SUBSTEPS: usize = 8", "SUBSTEPS: usize = 4")]),
    // 不求碰撞时刻，有快的物体就把一步切成 300 小步。
    method(13, &[("stop_all(bodies, walls, joints, gravity * dt);", ""),
        ("for _ in 0..n[1] as usize {", "for _ in 0..n[1] as usize {
        let count = if bodies.iter().any(|b| b.velocity.length() + b.spin.abs() > 25.0) { 300 } else { 1 };
        let n = [n[0] / count as f32];
        for _ in 1..count { step(&mut bodies, &walls, &mut contacts, &mut joints, gravity, n[0]) }"),
        ("SUBSTEPS: usize = 8", "SUBSTEPS: usize = 4")]),
];

#[test]
#[ignore = "要编译十几个程序"]
fn other_sound_methods_pass() {
    let mut failures = Vec::new();
    for (method, program) in METHODS.iter().zip(build("method", METHODS.iter())) {
        for seed in 1..=2 {
            let is_due = |law: &&Law| method.level <= 10 || *law.levels.start() > 10;
            let laws = of_level(method.level).filter(is_due);
            let failure = first_among(laws, &program, method.level, seed);
            failures
                .extend(failure.map(|failure| {
                    format!("{}，种子 {seed}：{failure:?}", program.name.display())
                }));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
