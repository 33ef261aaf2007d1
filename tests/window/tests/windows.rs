//! 像读者那样打开窗口，按键、点按钮、拖物体，再看屏幕上的像素。

use viewer::{Color, Theme};
use window_tests::{Area, Desktop, Picture, macroquad_examples, program, step_packages};

const WINDOW: Area = [0, 0, 1120, 600];
const STEP_COUNTER: Area = [680, 8, 820, 34];
/// 不管说明有几行、仪表有多高，这一块都在舞台里。
const STAGE: Area = [0, 90, 826, 370];
const PAUSE_BUTTON: Area = [14, 560, 90, 590];
const REPLAY_BUTTON: Area = [172, 560, 230, 590];
const PANEL: Area = [830, 0, 1120, 600];
/// 指针停在这里，什么都不会亮，键盘又归窗口。
const REST: &str = "mousemove 400 4";

fn point_at([left, top, right, bottom]: Area) -> String {
    format!("mousemove {} {}", (left + right) / 2, (top + bottom) / 2)
}

fn screenshot(desktop: &Desktop, package: &str, arguments: &[&str]) -> Picture {
    let path = desktop.folder.path().join("screenshot.png");
    let mut command = program(package);
    command.args(arguments).arg("--screenshot").arg(&path);
    let status = command.env("DISPLAY", &desktop.display).status().unwrap();
    assert!(status.success(), "{package} 没能截图");
    Picture::from_png(&path)
}

/// 打开窗口，停在第 0 步。屏幕必须与 `--screenshot` 存下的图一模一样。
fn open_paused(package: &str) -> (Desktop, Picture) {
    let mut desktop = Desktop::start();
    desktop.input(REST);
    let start = screenshot(&desktop, package, &[]);
    assert!(
        start.crop(STAGE).colourful_pixels() > 50,
        "{package} 的舞台是空的"
    );
    desktop.open(program(package).args(["--steps", "0"]));
    desktop.wait_until("显示第 0 步", |screen| screen.crop(WINDOW) == start);
    (desktop, start)
}

fn wait_for_change(desktop: &mut Desktop, what: &str, area: Area, before: &Picture) -> Picture {
    desktop.wait_until(what, |screen| screen.crop(area) != before.crop(area))
}

fn wait_for_match(desktop: &mut Desktop, what: &str, area: Area, wanted: &Picture) -> Picture {
    desktop.wait_until(what, |screen| screen.crop(area) == wanted.crop(area))
}

/// 画面不变，也可能只是程序没轮到运行。所以让一个按钮亮起再熄灭，证明它确实又画了几帧。
fn let_frames_pass(desktop: &mut Desktop) -> Picture {
    let before = desktop.look();
    desktop.input(&point_at(REPLAY_BUTTON));
    wait_for_change(desktop, "按钮亮起", REPLAY_BUTTON, &before);
    desktop.input(REST);
    wait_for_match(desktop, "按钮熄灭", REPLAY_BUTTON, &before)
}

/// 三个参数是触发暂停、单步和重播的 xdotool 命令。
fn check_playback(package: &str, pause: &str, step: &str, replay: &str) {
    let (mut desktop, start) = open_paused(package);
    desktop.input(pause);
    wait_for_change(&mut desktop, "开始播放", PAUSE_BUTTON, &start);
    wait_for_change(&mut desktop, "物体动起来", STAGE, &start);

    desktop.input(pause);
    wait_for_match(&mut desktop, "暂停", PAUSE_BUTTON, &start);
    let paused = let_frames_pass(&mut desktop);
    assert!(
        let_frames_pass(&mut desktop) == paused,
        "{package} 暂停之后还在动"
    );

    desktop.input(step);
    // 展示算法的场景里，单步是一次迭代：变的是画面，不是步数。
    desktop.wait_until("单步", |screen| {
        let has_changed = |area| screen.crop(area) != paused.crop(area);
        has_changed(STEP_COUNTER) || has_changed(STAGE)
    });
    desktop.input(replay);
    wait_for_match(&mut desktop, "回到第 0 步", STEP_COUNTER, &start);
}

#[test]
#[ignore = "需要 Xvfb 和 xdotool"]
fn every_step_draws_moves_pauses_and_replays() {
    let packages = step_packages();
    assert!(!packages.is_empty());
    for package in packages {
        check_playback(&package, "key space", "key Right", "key r");
    }
}

#[test]
#[ignore = "需要 Xvfb 和 xdotool"]
fn buttons_do_what_keys_do() {
    let click = |button| format!("{} click 1 {REST}", point_at(button));
    let [pause, step, replay] = [PAUSE_BUTTON, [100, 560, 160, 590], REPLAY_BUTTON].map(click);
    check_playback("step03-impulse", &pause, &step, &replay);
}

#[test]
#[ignore = "需要 Xvfb 和 xdotool"]
fn a_window_plays_without_being_asked() {
    let mut desktop = Desktop::start();
    desktop.open(&mut program("step01-moving-circle"));
    desktop.wait_until("画出物体", |screen| {
        screen.crop(STAGE).colourful_pixels() > 50
    });
    let first = desktop.look();
    wait_for_change(&mut desktop, "物体动起来", STAGE, &first);
}

#[test]
#[ignore = "需要 Xvfb 和 xdotool"]
fn a_scene_picked_from_the_list_shows_its_parameters() {
    let (mut desktop, start) = open_paused("step03-impulse");
    let second = screenshot(&desktop, "step03-impulse", &["--scene", "collide"]);
    desktop.input(&format!("mousemove 970 20 click 1 {REST}"));
    wait_for_change(&mut desktop, "打开列表", PANEL, &start);
    desktop.input(&format!("mousemove 965 80 click 1 {REST}"));
    wait_for_match(&mut desktop, "换到第二个场景", WINDOW, &second);
}

#[test]
#[ignore = "需要 Xvfb 和 xdotool"]
fn a_used_slider_leaves_the_arrow_keys_to_the_game() {
    let mut desktop = Desktop::start();
    desktop.input(REST);
    let start = screenshot(&desktop, "step15-engine", &["--scene", "car"]);
    desktop.open(program("step15-engine").args(["--scene", "car", "--steps", "0"]));
    wait_for_match(&mut desktop, "显示第 0 步", WINDOW, &start);
    desktop.input(&format!("mousemove 930 78 click 1 {REST}"));
    wait_for_change(&mut desktop, "滑块动了", PANEL, &start);
    let before = let_frames_pass(&mut desktop);
    desktop.input("keydown Left");
    wait_for_change(&mut desktop, "“后退”亮起", STAGE, &before);
    assert!(let_frames_pass(&mut desktop).crop(PANEL) == before.crop(PANEL));
}

fn ball_b(screen: &Picture) -> Option<(usize, usize)> {
    screen.crop(STAGE).center_of(Color::Orange.rgb(Theme::Dark))
}

#[test]
#[ignore = "需要 Xvfb 和 xdotool"]
fn a_drag_survives_leaving_the_window_and_ends_if_released_outside() {
    let (mut desktop, start) = open_paused("step03-impulse");
    let (x, y) = ball_b(&start).expect("B 是橙色的");
    let go_to = |x| format!("mousemove {x} {}", y + STAGE[1]);
    let is_at =
        |x: usize| move |screen: &Picture| ball_b(screen).is_some_and(|at| at.0.abs_diff(x) < 10);
    let outside = "mousemove 400 750";
    desktop.input(&format!("{} mousedown 1 {}", go_to(x), go_to(x + 40)));
    desktop.wait_until("抓住 B", is_at(x + 40));
    desktop.input(&format!("{outside} {} {}", go_to(x + 60), go_to(x + 90)));
    desktop.wait_until("B 还在手里", is_at(x + 90));
    desktop.input(&format!("{outside} mouseup 1"));
    let left = let_frames_pass(&mut desktop);
    desktop.input(&go_to(200));
    assert!(let_frames_pass(&mut desktop).crop(STAGE) == left.crop(STAGE));
}

#[test]
#[ignore = "需要 Xvfb 和 xdotool"]
fn a_dragged_ball_follows_the_mouse() {
    let (mut desktop, start) = open_paused("step03-impulse");
    let (x, y) = ball_b(&start).expect("B 是橙色的");
    let (from, to) = (y + STAGE[1], y + STAGE[1] + 50);
    desktop.input(&format!(
        "mousemove {x} {from} mousedown 1 mousemove {} {to}",
        x + 90
    ));
    desktop.wait_until("B 跟着鼠标走", |screen| {
        ball_b(screen).is_some_and(|at| at.0.abs_diff(x + 90) < 10 && at.1.abs_diff(y + 50) < 10)
    });
    desktop.input(&format!("mouseup 1 {REST} key r"));
    wait_for_match(&mut desktop, "重播把 B 放回原处", STAGE, &start);
}

#[test]
#[ignore = "需要 Xvfb"]
fn a_screenshot_can_wait_for_the_impact() {
    let desktop = Desktop::start();
    let counter = |arguments| screenshot(&desktop, "step03-impulse", arguments).crop(STEP_COUNTER);
    // 两球起初相隔 0.7 m，以 0.9 m/s 靠近：0.778 s，落在第 47 步里。
    let impact = counter(&["--stop-at-impact"]);
    assert!(impact == counter(&["--steps", "47"]));
    assert!(impact != counter(&["--steps", "46"]));
}

#[test]
#[ignore = "需要 Xvfb"]
fn every_example_with_a_window_draws() {
    let examples = macroquad_examples();
    assert!(!examples.is_empty());
    for example in examples {
        let mut desktop = Desktop::start();
        desktop.open(&mut program(&example));
        desktop.wait_until("画出图形", |screen| screen.rows_with_shapes() > 10);
    }
}
