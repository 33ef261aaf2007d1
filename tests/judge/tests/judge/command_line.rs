//! 命令行：怎样写都读得懂，写错了有出路，报告里的命令真的能用。

use std::ffi::OsString;
use std::fs;

use judge::program::Program;
use judge::request::{Request, parse};

use crate::run_judge;
use crate::workshop::stand_in;

fn parsed(line: &str) -> Request {
    parse(line.split(' ').map(OsString::from).collect())
        .unwrap()
        .unwrap()
}

#[test]
fn a_level_is_understood_however_it_is_typed() {
    for start in [
        "03 --",
        "3 --",
        "-- 03 --",
        "Step03 --",
        "第3章 --",
        "０３ ——",
        "03",
    ] {
        let request = parsed(&format!("{start} Python3 --seed -- x"));
        assert_eq!((request.level, request.seed), (3, 1), "{start}");
        assert_eq!(request.program.name, "Python3");
        assert_eq!(request.program.arguments, ["--seed", "--", "x"]);
    }
}

#[test]
fn options_go_to_the_judge_and_the_rest_to_the_window() {
    let request = parsed("--seed=7 10 --show --steps 5 --law Head_On --timeout 9 -- engine");
    assert_eq!(
        (request.level, request.seed, request.program.timeout),
        (10, 7, 9.0)
    );
    assert_eq!(
        request.laws.iter().map(|law| law.name).collect::<Vec<_>>(),
        ["head-on"]
    );
    assert_eq!(request.show.unwrap(), ["--steps", "5"]);
}

#[test]
fn a_wrong_command_is_refused_with_the_way_out() {
    for (line, way_out) in [
        ("02 -- x", "01、03、04、07、08、10、11、13"),
        ("-- python3 engine.py", "没有“python3”这一关"),
        ("03", "运行你的引擎的命令"),
        ("--show -- x", "关卡写在最前面"),
        ("03 --law tower -- x", "head-on"),
        ("03 --seed", "少了值"),
        ("03 --seed -1 -- x", "--seed"),
        ("03 --timeout 0 -- x", "--timeout"),
        ("03 --fast -- x", "看不懂“--fast”"),
    ] {
        let (code, text) = run_judge(line.split(' '));
        assert_eq!(code, 2, "{line}：{text}");
        assert!(text.contains(way_out), "{line}：{text}");
    }
    let (code, text) = run_judge([""; 0]);
    assert!(code == 0 && text.contains("用法"), "{text}");
}

#[test]
fn a_failure_gives_the_law_the_numbers_the_section_and_a_file_to_rerun() {
    let (code, text) = run_judge(["03", "--timeout=300", "--law=head-on", stand_in(), "right"]);
    assert_eq!(code, 1);
    for part in [
        "✗ head-on",
        "应当：(",
        "实际：(",
        "多半：",
        "book/src/ch03/derivation.md",
    ] {
        assert!(text.contains(part), "{text}");
    }
    let path = text
        .split("重跑：cat ")
        .nth(1)
        .unwrap()
        .split(" | ")
        .next()
        .unwrap();
    let law = judge::laws::all()
        .find(|law| law.name == "head-on")
        .unwrap();
    let scene = law.cases(1).next().unwrap().scene;
    assert_eq!(
        fs::read_to_string(path.trim_matches('\'')).unwrap(),
        scene.to_string()
    );
}

#[test]
fn a_fault_of_format_points_at_the_format_at_every_law() {
    for (behaviour, explanation) in [
        ("two-decimals", "小数位太少"),
        ("x-vx-y-vy", "x vx y vy"),
        ("debug-print", "标准错误"),
    ] {
        let (code, text) = run_judge(["01", "--timeout=300", stand_in(), behaviour]);
        assert_eq!(code, 1, "{text}");
        assert!(
            text.contains(explanation) && text.contains("“格式”"),
            "{text}"
        );
    }
}

#[test]
fn an_old_law_with_no_known_cause_points_at_what_the_level_added() {
    let (_, text) = run_judge([
        "10",
        "--timeout=300",
        "--law=head-on",
        stand_in(),
        "no-turning",
    ]);
    assert!(
        text.contains("第 03 关的定律") && text.contains("ch10/my-engine.md"),
        "{text}"
    );
    assert!(!text.contains("多半"), "{text}");
}

#[test]
fn an_angle_is_reported_as_it_was_printed() {
    let (_, text) = run_judge([
        "07",
        "--timeout=300",
        "--law=spin",
        stand_in(),
        "no-turning",
    ]);
    assert!(
        text.contains("角度（rad）") && text.contains("实际：0\n"),
        "{text}"
    );
}

#[test]
fn the_rerun_command_suits_the_shell() {
    let program = Program {
        name: "my dir/engine".into(),
        arguments: vec!["$HOME".into(), "it's".into(), "judge".into()],
        timeout: 1.0,
    };
    let expected = match cfg!(windows) {
        true => "cat in.txt | & 'my dir/engine' '$HOME' 'it''s' judge",
        false => r"cat in.txt | 'my dir/engine' '$HOME' 'it'\''s' judge",
    };
    assert_eq!(program.rerun("in.txt".as_ref()), expected);
}

#[test]
fn show_plays_what_the_engine_said_and_keeps_the_verdict() {
    // 这条定律的场景都是 5 步；播完之后，位移是速度的这么多倍。
    for (behaviour, verdict, seconds) in
        [("right", 0, 5.0 * 0.025), ("too-fast", 1, 2.0 * 5.0 * 0.1)]
    {
        let flags = "01 --timeout=300 --law one-step --show --steps 150 --every 150 --csv - --";
        let (code, text) = run_judge(flags.split(' ').chain([stand_in(), behaviour]));
        assert_eq!(code, verdict, "{text}");
        let row = text
            .lines()
            .find(|line| line.starts_with("150,"))
            .expect(&text);
        let row: Vec<f32> = row.split(',').map(|cell| cell.parse().unwrap()).collect();
        assert!((row[4] - 2.0 - row[6] * seconds).abs() < 1e-5, "{text}");
    }
}
