//! 输入和输出的格式是承诺过的。

use glam::dvec2;
use judge::film::Film;
use judge::law::Kind;
use judge::laws::{self, LEVELS};
use judge::scene::{Body, FLOOR, Rule, Scene, State};

#[test]
fn a_scene_is_written_as_the_appendix_says() {
    let ball = Body::circle(0.25, 7.0).at((1.0, 2.0)).moving((3.0, -4.0));
    let bodies = [
        ball.turned(5.0).spinning(6.0),
        Body::rectangle(2.0, 1.0, 3.0),
    ];
    let scene = Scene::new(bodies, 1.0 / 60.0, 2.0).surfaces(0.5, 0.6);
    let mut scene = scene.under_gravity(9.8).with_wall(FLOOR);
    scene.stiffness = 8.0;
    let anchors = [dvec2(1.0, 2.0), dvec2(3.0, 4.0)];
    let scene = scene
        .joining(None, 1, anchors, Rule::Hinge)
        .with(Rule::Limit(-0.5, 0.7))
        .with(Rule::Motor(2.0, 9.0))
        .joining(Some(1), 0, anchors, Rule::Rod(5.0))
        .joining(Some(0), 1, anchors, Rule::Rope(6.0));
    let expected = "\
gravity 0 -9.8
spring 8
wall 0 0 0 1 0.5 0.6
circle 1 2 3 -4 5 6 7 0.5 0.6 0.25
polygon 0 0 0 0 0 0 3 0.5 0.6 4 -1 -0.5 1 -0.5 1 0.5 -1 0.5
hinge -1 1 1 2 3 4
limit -1 1 -0.5 0.7
motor -1 1 2 9
rod 1 0 1 2 3 4 5
rope 0 1 1 2 3 4 6
run 0.016666667 120
";
    assert_eq!(scene.to_string(), expected);
}

#[test]
fn a_level_uses_only_the_words_of_its_chapters() {
    for (level, ..) in LEVELS {
        for case in laws::of_level(level).flat_map(|law| law.cases(1)) {
            for line in case.scene.to_string().lines() {
                let is_allowed = match line.split(' ').next().unwrap() {
                    "wall" => level >= 3,
                    "gravity" => level >= 4,
                    "spring" => level == 4,
                    "polygon" => level >= 8,
                    "hinge" | "rod" | "rope" | "limit" | "motor" => level >= 11,
                    word => ["circle", "run"].contains(&word),
                };
                assert!(is_allowed, "第 {level} 关：{line}");
            }
            let turns = case
                .scene
                .start()
                .iter()
                .any(|s| s.angle != 0.0 || s.spin != 0.0);
            assert!(level >= 7 || !turns && case.scene.friction == 0.0);
            assert!(level >= 13 || case.scene.bodies.iter().all(|body| body.mass > 0.0));
        }
    }
}

/// 一个物体走两步。
fn read(output: impl AsRef<[u8]>, level: u8) -> Result<State, String> {
    let scene = Scene::new([Body::circle(1.0, 1.0)], 1.0, 2.0);
    let film = Film::read(output.as_ref(), &scene, level);
    film.map(|film| film.last()[0])
        .map_err(|finding| finding.fault + finding.likely.unwrap())
}

#[test]
fn output_is_read_as_meant() {
    let meant = Ok(State {
        position: dvec2(0.001, -2.0),
        velocity: dvec2(0.5, 4.0),
        ..State::default()
    });
    for text in [
        "0 0 0 0\n0.001 -2 0.5 4\n",
        "0 0 0 0\r\n0.001 -2 0.5 4",
        "0 0 0 0\r0.001 -2 0.5 4\r",
        "\u{feff}0 0 0 0\n0.001 -2 0.5 4\n",
        "\n0 0 0 0\n \r\n\n0.001 -2 0.5 4\n\n",
        "0 0 0 0\n  1E-3\t-2.  .5 +4.0e+00 \n",
        "0 0 0 0\n0.001 −2　０.５ 4\n",
        "0 0 0 0 0 0\n0.001 -2 0.5 4 0 -0\n",
    ] {
        assert_eq!(read(text, 3), meant, "{text:?}");
        let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(utf16, 3), meant, "UTF-16 的 {text:?}");
    }
}

#[test]
fn unreadable_output_is_explained_with_its_line() {
    for (line, explanation) in [
        ("0 NaN 0 0", "NaN 或无穷大"),
        ("0 -nan(ind) 0 0", "NaN 或无穷大"),
        ("0 -Infinity 0 0", "NaN 或无穷大"),
        ("0 ∞ 0 0", "NaN 或无穷大"),
        ("0 1e300 0 0", "发散"),
        ("0,5 0 0 0", "逗号"),
        ("x y vx vy", "不是数"),
        ("0 0 0", "不是 4 个数"),
        ("0 0 0 0 0", "不是 4 个数"),
    ] {
        let message = read(format!("0 0 0 0\n\n{line}\n"), 3).unwrap_err();
        for part in [explanation, line, "第 3 行（第 2 步，0 号物体）"] {
            assert!(message.contains(part), "{message}");
        }
    }
    assert!(
        read("0 0 0 0\n0 0 0 0", 7)
            .unwrap_err()
            .contains("不是 6 个数")
    );
    assert!(read([0xd6, 0xd0, 0x1b], 3).unwrap_err().contains("不是数"));
}

#[test]
fn a_wrong_number_of_lines_is_explained() {
    for (lines, explanation) in [
        (0, "没有把结果"),
        (1, "只输出了最后一步"),
        (3, "开头的状态"),
        (4, "子步"),
    ] {
        let message = read("0 0 0 0\n".repeat(lines), 3).unwrap_err();
        assert!(
            message.contains(&format!("应当输出 2 行，实际是 {lines} 行")),
            "{message}"
        );
        assert!(message.contains(explanation), "{message}");
    }
}

#[test]
fn right_numbers_in_a_wrong_order_are_a_fault_of_format() {
    let law = laws::all().find(|law| law.name == "drift").unwrap();
    for case in (1..20).flat_map(|seed| law.cases(seed)) {
        let (steps, dt) = (case.scene.steps, case.scene.dt);
        let line = |step: usize, body: usize| {
            let s = case.exact.as_ref().unwrap()((step + 1) as f64 * dt)[body];
            let (p, v) = (s.position, s.velocity);
            format!("{} {} {} {}\n", p.x, p.y, v.x, v.y)
        };
        let by_body = (0..3 * steps).map(|i| line(i % steps, i / steps));
        let backwards = (0..3 * steps).map(|i| line(i / 3, 2 - i % 3));
        for (output, explanation) in [
            (by_body.collect::<String>(), "所有步"),
            (backwards.collect(), "次序反了"),
        ] {
            let film = Film::read(output.as_bytes(), &case.scene, 1).unwrap();
            let finding = case.check(&film).unwrap_err();
            assert_eq!(finding.kind, Kind::Format);
            assert!(finding.likely.unwrap().contains(explanation));
        }
    }
}
