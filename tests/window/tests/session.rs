//! 窗口的行为，不开窗口也能测。步长和帧长取 2 的幂，算出来的数才是精确的。

mod session {
    pub mod slide;
}

use glam::{Vec2, vec2};
use session::slide::STEP;
use viewer::window::{Action, Playback, Session};
use viewer::{Arrow, Layer, Run, Shape};

const FRAME: f64 = 1.0 / 64.0;

fn start() -> Session {
    Session::new(&STEP, Run::parse(&STEP, "slide dt=1/8").unwrap())
}

fn play(session: &mut Session, seconds: f64) {
    for _ in 0..(seconds / FRAME) as u32 {
        session.advance(FRAME, &|| false);
    }
}

/// 画在 `layer` 上的第一个图形。
fn shown(session: &Session, layer: Layer) -> Option<Shape> {
    let mut marks = session.picture().marks.into_iter();
    marks
        .find(|mark| mark.layer == layer)
        .map(|mark| mark.shape)
}

fn shown_ball(session: &Session) -> Vec2 {
    match shown(session, Layer::Bodies) {
        Some(Shape::Circle { center, .. }) => center,
        other => panic!("画出来的不是球：{other:?}"),
    }
}

fn set_speed(session: &mut Session, value: f64) {
    session.apply(Action::SetParameter { index: 0, value });
}

#[test]
fn bodies_and_trails_are_interpolated_but_contacts_are_not() {
    let mut session = start();
    play(&mut session, 0.25 + 0.0625);
    let halfway = vec2(0.1875, 0.0);
    assert_eq!(shown_ball(&session), halfway);
    let trail = vec![Vec2::ZERO, vec2(0.125, 0.0), halfway];
    assert_eq!(shown(&session, Layer::Trail), Some(Shape::Path(trail)));
    assert_eq!(
        shown(&session, Layer::Normal),
        Some(Shape::Dot(vec2(0.25, 0.0)))
    );
    session.apply(Action::ToggleLayer(Layer::Normal));
    assert_eq!(shown(&session, Layer::Normal), None);
}

#[test]
fn the_impact_is_shown_exactly_even_in_the_middle_of_a_frame() {
    let mut session = start();
    session.apply(Action::SetDt(1.0 / 1024.0));
    session.apply(Action::ToggleStopAtImpact);
    session.advance(FRAME / 3.0, &|| false);
    play(&mut session, 1.5);
    assert_eq!(session.playback, Playback::AtImpact);
    assert_eq!((session.run.steps, shown_ball(&session)), (1024, Vec2::X));
    assert!(session.impact_table().is_some());
    session.apply(Action::Step);
    assert_eq!(session.impact_table(), None);
}

#[test]
fn slow_motion_changes_the_pace_and_a_new_dt_leaves_no_old_result() {
    let mut session = start();
    session.apply(Action::SetSpeed(0.25));
    play(&mut session, 1.0);
    assert_eq!((session.run.steps, session.run.time), (2, 0.25));
    session.apply(Action::SetDt(1.0 / 32.0));
    let trail = Shape::Path(vec![Vec2::ZERO]);
    assert_eq!(shown(&session, Layer::Trail), Some(trail));
    play(&mut session, 1.0);
    assert_eq!((session.run.steps, session.run.time), (8, 0.25));
}

#[test]
fn steps_that_do_not_fit_in_a_frame_are_dropped() {
    let mut session = start();
    session.apply(Action::SetDt(1.0 / 1024.0));
    session.advance(FRAME, &|| true);
    assert_eq!((session.run.steps, session.is_lagging), (1, true));
    session.advance(FRAME, &|| false);
    assert_eq!((session.run.steps, session.is_lagging), (17, false));
}

#[test]
fn seeking_drops_no_step_and_ends_paused() {
    let mut session = start();
    session.playback = Playback::Seeking(5);
    for _ in 0..9 {
        session.advance(FRAME, &|| true);
    }
    assert_eq!((session.run.steps, session.playback), (5, Playback::Paused));
}

#[test]
fn a_played_out_scene_replays_unless_the_reader_is_busy_with_it() {
    let mut session = start();
    play(&mut session, 2.0 + FRAME);
    assert_eq!(session.run.steps, 0);
    session.apply(Action::Press(Vec2::ZERO));
    play(&mut session, 10.0);
    session.apply(Action::Release(Vec2::ZERO));
    play(&mut session, 4.0);
    assert_eq!(session.run.time, 14.0);
    play(&mut session, 1.5);
    assert!(session.run.time < 1.0);
}

#[test]
fn a_thrown_ball_leaves_with_the_speed_of_the_hand_even_when_paused() {
    for paused in [false, true] {
        let mut session = start();
        if paused {
            session.apply(Action::TogglePause);
        }
        let hand = |frame: u8| vec2(0.25, 2.0 * f32::from(frame) * FRAME as f32);
        session.apply(Action::Press(hand(0)));
        for frame in 1..=32 {
            play(&mut session, FRAME);
            session.apply(Action::Drag(hand(frame)));
        }
        session.apply(Action::Release(hand(32)));
        assert_eq!(shown_ball(&session), Vec2::Y);
        assert_eq!(session.run.bodies()[0].velocity, vec2(0.0, 2.0));
    }
}

#[test]
fn a_drag_from_empty_space_goes_to_the_scene() {
    let mut session = start();
    let (from, to) = (vec2(3.0, 3.0), vec2(4.0, 3.0));
    for action in [Action::Press(from), Action::Drag(to), Action::Release(to)] {
        session.apply(action);
    }
    assert_eq!(
        shown(&session, Layer::Guides),
        Some(Shape::Path(vec![from, to, to]))
    );
}

#[test]
fn refused_parameters_keep_the_old_run() {
    let mut session = start();
    play(&mut session, 1.0);
    set_speed(&mut session, -1.0);
    assert!(
        session
            .refusal
            .as_ref()
            .unwrap()
            .to_string()
            .contains("不能是负的")
    );
    assert_eq!(
        (session.run.steps, session.run.settings.values[0]),
        (8, 1.0)
    );
    set_speed(&mut session, 2.0);
    assert_eq!((session.run.steps, session.refusal), (0, None));
}

#[test]
fn divergence_pauses_until_the_run_is_restarted() {
    let mut session = start();
    set_speed(&mut session, 1e9);
    play(&mut session, 1.0);
    session.apply(Action::Step);
    assert!(matches!(session.playback, Playback::Failed(_)));
    assert_eq!(session.run.steps, 1);
    set_speed(&mut session, 1.0);
    assert_eq!(session.playback, Playback::Playing);
}

#[test]
fn held_arrows_steer_the_scene_and_outlast_a_replay() {
    let mut session = start();
    let mut speed_after = |action| {
        session.apply(action);
        session.run.bodies()[0].velocity
    };
    let steer = |arrow, is_down| Action::Steer { arrow, is_down };
    // 场景没有要这个键，就不打扰它。
    assert_eq!(speed_after(steer(Arrow::Up, true)), Vec2::X);
    assert_eq!(speed_after(steer(Arrow::Left, true)), vec2(-3.0, 0.0));
    assert_eq!(speed_after(Action::Replay), vec2(-3.0, 0.0));
    assert_eq!(speed_after(steer(Arrow::Right, true)), Vec2::ZERO);
    assert_eq!(speed_after(steer(Arrow::Left, false)), vec2(3.0, 0.0));
    play(&mut session, 10.0);
    assert_eq!(session.run.time, 10.0);
}

#[test]
fn a_scene_that_adapts_keeps_what_was_drawn_until_it_is_replayed() {
    let mut session = start();
    session.apply(Action::Press(Vec2::ONE));
    session.apply(Action::Release(Vec2::ONE));
    set_speed(&mut session, 2.0);
    session.apply(Action::SetDt(0.25));
    let stroke = |count| Some(Shape::Path(vec![Vec2::ONE; count]));
    assert_eq!(shown(&session, Layer::Guides), stroke(2));
    assert_eq!(
        (session.run.settings.values[0], session.run.dt),
        (2.0, 0.25)
    );
    session.apply(Action::Replay);
    assert_eq!(shown(&session, Layer::Guides), stroke(0));
}

#[test]
fn a_step_too_heavy_for_the_window_is_never_taken() {
    let mut session = start();
    session.apply(Action::SetDt(2.0));
    for action in [Action::Replay, Action::Step, Action::TogglePause] {
        session.apply(action);
        play(&mut session, 3.0);
        assert_eq!((session.run.steps, session.is_moving()), (0, false));
    }
    session.apply(Action::SetDt(0.125));
    play(&mut session, 1.0);
    assert_eq!(session.run.steps, 8);
}

#[test]
fn a_scene_that_is_over_at_once_still_stays_a_moment() {
    let mut session = start();
    session.apply(Action::SetSpeed(16.0));
    play(&mut session, 1.25);
    assert_eq!(session.run.time, 20.0);
}
