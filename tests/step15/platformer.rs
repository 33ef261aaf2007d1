//! 把平台游戏玩一遍，不开窗口。

use step15_engine::Body;
use step15_engine::scenes::platformer::game::{Game, Keys};
use test_harness::{assert_near, for_random_cases};

/// 主角的质心比脚高这么多（m）。
const WAIST: f32 = 0.6;
const JUMP: Keys = Keys {
    left: false,
    right: false,
    jump: true,
};

fn hero(game: &Game) -> Body {
    *game.world.body(game.hero.handle).expect("主角死了")
}

fn wait(game: &mut Game, steps: u32) {
    (0..steps).for_each(|_| game.step(Keys::default()).unwrap());
}

/// 朝 `x` 跑（`jump` 是真就先起跳），到那里站稳。
fn go(game: &mut Game, x: f32, jump: bool) {
    for step in 0..300 {
        let (body, is_down) = (hero(game), game.hero.footing(&game.world).is_some());
        let ahead = x - body.position.x - 0.06 * body.velocity.x;
        if game.has_won().is_some() || step > 5 && is_down && ahead.abs() < 0.3 {
            return;
        }
        let (left, right) = (ahead < -0.2, ahead > 0.2);
        let jump = jump && (step < 2 || !is_down && body.velocity.y > 0.0);
        game.step(Keys { left, right, jump }).unwrap();
    }
    panic!("到不了 {x}：{:?}", hero(game));
}

fn wait_for_ferry(game: &mut Game, x: f32) {
    for _ in 0..1000 {
        let ferry = game.world.body(game.ferry).unwrap();
        if ferry.velocity.x < 0.0 && (ferry.position.x - x).abs() < 0.1 {
            return;
        }
        wait(game, 1);
    }
    panic!("渡板不来");
}

#[test]
fn it_can_be_won_and_no_late_key_wipes_the_result() {
    let mut game = Game::new().unwrap();
    let (run, jump) = (false, true);
    let lower = [(5.5, run), (10.5, run), (8.0, jump), (7.5, jump)];
    let across = [
        (10.5, run),
        (13.5, run),
        (16.8, jump),
        (18.5, jump),
        (19.6, run),
        (23.6, jump),
    ];
    let upper = [
        (28.5, run),
        (28.5, jump),
        (26.5, jump),
        (28.5, jump),
        (27.2, run),
        (24.0, jump),
    ];
    for (x, jump) in lower.into_iter().chain(across).chain(upper) {
        go(&mut game, x, jump);
    }
    go(&mut game, 21.5, run);
    wait_for_ferry(&mut game, 19.2);
    go(&mut game, 18.0, jump);
    wait_for_ferry(&mut game, 15.5);
    go(&mut game, 13.5, jump);
    wait_for_ferry(&mut game, 9.9);
    for (x, jump) in [(7.0, jump), (4.0, run), (1.5, jump)] {
        go(&mut game, x, jump);
    }
    assert_eq!((game.coins_left(), game.lives), (0, 3));
    assert_eq!(game.has_won(), Some(true));
    wait(&mut game, 40);
    game.step(JUMP).unwrap();
    assert_eq!((game.coins_left(), game.has_won()), (0, Some(true)));
}

#[test]
fn three_falls_into_the_lava_lose_it() {
    let mut game = Game::new().unwrap();
    for lives in [2, 1, 0] {
        go(&mut game, 13.5, false);
        for _ in 0..120 {
            let right = game.lives > lives && hero(&game).position.x < 14.4;
            game.step(Keys {
                right,
                ..Keys::default()
            })
            .unwrap();
        }
        assert_eq!(game.lives, lives);
    }
    assert_eq!(game.has_won(), Some(false));
}

#[test]
fn a_full_jump_rises_as_the_formula_says() {
    let mut game = Game::new().unwrap();
    wait(&mut game, 120);
    assert!(game.world.is_asleep(game.hero.handle));
    let heights = (0..45).map(|_| game.step(JUMP).map(|()| hero(&game).position.y).unwrap());
    let rise = heights.fold(0.0, f32::max) - 2.0 - WAIST;
    assert_near(rise, 11.0 * 11.0 / (2.0 * 25.0), 0.02, "跳的高度");
}

#[test]
fn the_hero_stands_still_on_a_hillside() {
    let mut game = Game::new().unwrap();
    go(&mut game, 9.3, false);
    wait(&mut game, 30);
    let before = hero(&game).position;
    wait(&mut game, 600);
    assert_near(hero(&game).position, before, 0.005, "站的地方");
}

#[test]
fn mashing_the_keys_never_leaves_the_level() {
    for_random_cases(10, |random| {
        let mut game = Game::new().unwrap();
        for _ in 0..150 {
            let [left, right, jump] = [0.3, 0.7, 0.6].map(|odds| random.between(0.0, 1.0) < odds);
            for _ in 0..random.count(1, 40) {
                game.step(Keys { left, right, jump }).unwrap();
                if let Some(&Body { position: at, .. }) = game.world.body(game.hero.handle) {
                    let is_over_lava = (13.9..23.1).contains(&at.x);
                    assert!(at.y > 2.0 + WAIST - 0.02 || is_over_lava, "{at}");
                    assert!((0.33..29.67).contains(&at.x) && at.y > 0.5, "{at}");
                }
            }
        }
    });
}
