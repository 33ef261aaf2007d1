//! 各步真正的场景，放进不开窗口的实验台里。

use viewer::window::{Action, Playback, Session};
use viewer::{Failure, Layer, Run, Shape, Step};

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
