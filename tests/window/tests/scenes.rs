//! 各步真正的场景，放进不开窗口的实验台里。

use glam::{Vec2, vec2};
use viewer::window::{Action, Playback, Session};
use viewer::{Failure, Layer, Run, Settings, Shape, Step};

fn start(step: &'static Step, line: &str) -> Session {
    Session::new(step, Run::parse(step, line).unwrap())
}

/// 画面上同属一个刚体的相邻两点，各相距多远。
fn spans(session: &Session) -> Vec<f32> {
    let mut points = Vec::new();
    for mut mark in session.picture().marks {
        if mark.layer == Layer::Bodies && matches!(mark.shape, Shape::Polygon(_)) {
            let carrier = mark.carrier;
            points.extend(mark.shape.points_mut().map(|point| (carrier, *point)));
        }
    }
    let pairs = points.windows(2).filter(|pair| pair[0].0 == pair[1].0);
    pairs.map(|pair| pair[0].1.distance(pair[1].1)).collect()
}

#[test]
fn bodies_stay_rigid_between_steps() {
    for (step, line) in [
        (&step08_polygons::scenes::STEP, "rod dt=1/4"),
        (&step09_compound::scenes::STEP, "twins dt=1/8"),
        (&step12_queries::scenes::STEP, "rays dt=1/4"),
        (&step15_engine::scenes::STEP, "ragdoll dt=1/20"),
    ] {
        let mut session = start(step, line);
        let at_rest = spans(&session);
        assert!(!at_rest.is_empty(), "{line}");
        for _ in 0..90 {
            session.advance(1.0 / 64.0, &|| false);
            for (now, before) in spans(&session).iter().zip(&at_rest) {
                assert!((now - before).abs() < 1e-4, "{line}：{before} 成了 {now}");
            }
        }
    }
}

#[test]
fn a_single_step_of_gjk_is_one_iteration() {
    for line in ["distance", "distance iteration=1"] {
        let mut session = start(&step12_queries::scenes::STEP, line);
        let count = session.run.reading("iterations").unwrap() as usize;
        assert!(count > 1);
        for presses in 1..=count {
            session.apply(Action::Step);
            let mut expected = session.run.settings.clone();
            let iteration = presses % count + 1;
            expected.assign(&format!("iteration={iteration}")).unwrap();
            let expected = Run::new(expected, session.run.dt).unwrap();
            assert_eq!(session.picture().marks, expected.draw().marks);
        }
    }
}

#[test]
fn a_step_that_the_engine_refuses_stops_the_run_with_the_reason() {
    for step in [&step10_stacking::scenes::STEP, &step15_engine::scenes::STEP] {
        let mut session = start(step, "tower");
        session.run.dt = 0.0;
        session.apply(Action::Step);
        let Playback::Failed(failure @ Failure::StepRefused { step: 1, .. }) = &session.playback
        else {
            panic!("{:?}", session.playback);
        };
        assert!(failure.to_string().contains("步长"), "{failure}");
        assert_eq!((failure.exit_code(), session.run.steps), (1, 0));
    }
}

#[test]
fn whatever_the_hand_arranges_the_parameters_rebuild() {
    for (step, line) in [
        (&step02_collision_check::scenes::STEP, "contact"),
        (&step08_polygons::scenes::STEP, "axes"),
        (&step12_queries::scenes::STEP, "distance iteration=1"),
        (&step12_queries::scenes::STEP, "sweep"),
        (&step12_queries::scenes::STEP, "rays count=0"),
        (&step12_queries::scenes::STEP, "tree count=20"),
    ] {
        let mut moved = 0;
        // 在画面上每个地方都按一下，再拖到画面里面或者外面。
        for place in 0..1600 {
            let mut session = start(step, line);
            let (view, before) = (session.view(), session.run.settings.values.clone());
            let from =
                view.min + view.size() * vec2((place % 40) as f32, (place / 40) as f32) / 40.0;
            let to = from + [vec2(0.333, -0.777), vec2(-70.0, 50.0)][place % 2];
            for action in [Action::Press(from), Action::Drag(to), Action::Release(to)] {
                session.apply(action);
            }
            let settings = &session.run.settings;
            let mut typed = Settings::defaults(settings.scene);
            for (parameter, &value) in settings.scene.parameters.iter().zip(&settings.values) {
                let assignment = format!("{}={}", parameter.name, parameter.show(value));
                typed.assign(&assignment).unwrap();
            }
            let rebuilt = Run::new(typed, session.run.dt).unwrap();
            assert!(
                rebuilt.draw().marks == session.run.draw().marks,
                "{line}，从 {from} 拖起"
            );
            moved += usize::from(settings.values != before);
        }
        assert!(moved > 0, "{line} 里没有拖得动的东西");
    }
}

#[test]
fn the_error_chart_has_a_value_in_view_at_both_ends_of_the_slider() {
    for dt in ["1/2000", "1"] {
        for method in [
            "euler",
            "semi-implicit",
            "verlet",
            "velocity-verlet",
            "rk4",
            "stale-force",
        ] {
            let line = format!("convergence integrator={method} dt={dt}");
            let mut session = start(&step04_verlet::scenes::STEP, &line);
            session.apply(Action::Step);
            assert!(
                session.run.reading("digits").is_some_and(|it| it >= 0.0),
                "{line}"
            );
            let view = session.view();
            for mut mark in session.picture().marks {
                let is_in_view = |point: &mut Vec2| view.including(*point, 0.0) == view;
                assert!(mark.shape.points_mut().all(is_in_view), "{line}：{mark:?}");
            }
        }
    }
}

#[test]
fn the_arrows_of_a_stretched_spring_point_inwards_and_never_cross() {
    for stretch in [0.05, 0.3, 0.7, 1.4] {
        let mut run = start(&step06_springs::scenes::STEP, "spring").run;
        run.simulation
            .hold(1, vec2(0.5 + stretch / 2.0, 0.0), Vec2::ZERO);
        let mut arrows = 0;
        for mark in run.draw().marks {
            if let Shape::Arrow { from, to } = mark.shape {
                assert!((0.0..1.0).contains(&(to.x / from.x)), "伸长 {stretch}");
                arrows += 1;
            }
        }
        assert_eq!(arrows, 2);
    }
}

#[test]
fn the_disc_on_the_slope_accelerates_as_the_formula_says_at_every_step() {
    for degrees in (0..=80).step_by(5) {
        for friction in [0.0, 0.1, 0.19, 0.5, 2.0] {
            let line = format!("slope degrees={degrees} friction={friction}");
            let mut run = start(&step07_rotation::scenes::STEP, &line).run;
            let (sin, cos) = (degrees as f32).to_radians().sin_cos();
            let exact = 9.8 * (2.0 / 3.0 * sin).max(sin - friction * cos);
            while !run.simulation.played_out(run.time as f32) {
                run.step().unwrap();
                let error = run.reading("acceleration").unwrap() - exact;
                assert!(error.abs() < 0.01, "{line}，第 {} 步差 {error}", run.steps);
            }
        }
    }
}
