//! 把弹球玩一遍，不开窗口。

use step15_engine::Vec2;
use step15_engine::scenes::pinball::game::{Game, Keys};
use step15_engine::scenes::pinball::table::{BALL_RADIUS, SIDE};

/// 蓄力 `charge` 步再发球；`flips` 是真，就在球靠近时拨挡板。一直玩到分出胜负。
fn play(charge: u32, flips: bool) -> Game {
    let (mut game, mut serving) = (Game::new().unwrap(), 0);
    for _ in 0..60 * 300 {
        if game.has_won().is_some() {
            return game;
        }
        let ball = *game.world.body(game.ball).unwrap();
        let Vec2 { x, y } = ball.position;
        let is_inside = (-SIDE..4.2).contains(&x) && (BALL_RADIUS - 0.02..11.2).contains(&y);
        assert!(is_inside, "球跑到了 {}", ball.position);
        serving = if game.is_serving() { serving + 1 } else { 0 };
        let is_near = flips && y < 1.95 && x.abs() < 1.35 && ball.velocity.y < -0.1;
        let keys = Keys {
            left: is_near && x < 0.2,
            right: is_near && x > -0.2,
            pull: (1..=charge).contains(&(serving % 200)),
        };
        game.step(keys).unwrap();
    }
    panic!("蓄力 {charge}：球卡在了 {:?}", game.world.body(game.ball));
}

#[test]
fn flipping_wins_more_often_than_watching_and_no_ball_sticks() {
    let wins = |flips| {
        let games = (25..45).map(|charge| play(charge, flips));
        games.filter(|game| game.has_won() == Some(true)).count()
    };
    let (watching, flipping) = (wins(false), wins(true));
    assert!(watching < 5 && flipping >= 10, "{watching}，{flipping}");
}

#[test]
fn the_plunger_gives_the_ball_its_share_of_the_springs_energy() {
    let (mut game, mut fastest) = (Game::new().unwrap(), 0.0_f32);
    for step in 0..70 {
        let (left, right, pull) = (false, false, step < 60);
        game.step(Keys { left, right, pull }).unwrap();
        fastest = fastest.max(game.world.body(game.ball).unwrap().velocity.y);
    }
    let (energy, mass) = (125.0 * (1.1 * 1.1 - 0.3 * 0.3), 0.752_f32);
    let speed = (2.0 * (energy / mass - 9.0 * 0.8)).sqrt();
    test_harness::assert_near(fastest, speed, 0.05 * speed, "发球的速率");
}

#[test]
fn no_late_key_or_tap_wipes_the_result() {
    let mut game = play(40, false);
    let result = (game.score, game.has_won());
    for step in 0..600 {
        let [left, right, pull] = [step % 100 > 90; 3];
        let keys = Keys { left, right, pull };
        game.step(game.with_hand(keys, Vec2::ZERO)).unwrap();
    }
    assert_eq!((game.score, game.has_won()), result);
}

#[test]
fn two_thumbs_raise_both_flippers() {
    let mut game = Game::new().unwrap();
    for step in 0..90 {
        let (left, right, pull) = (false, false, step < 60);
        game.step(Keys { left, right, pull }).unwrap();
    }
    let keys = game.with_hand(game.with_hand(Keys::default(), Vec2::X), Vec2::NEG_X);
    assert!(keys.left && keys.right && !keys.pull);
}

#[test]
fn a_flipper_swings_to_its_limit_and_falls_back() {
    let mut game = Game::new().unwrap();
    for (left, angles) in [(true, [0.95, 0.0]), (false, [0.0, 0.0])] {
        // 0.95 rad，最慢 10 rad/s：六步就够了。
        (0..8).for_each(|_| {
            game.step(Keys {
                left,
                ..Keys::default()
            })
            .unwrap()
        });
        for (flipper, angle) in game.flippers.into_iter().zip(angles) {
            let now = game.world.joint(flipper).unwrap().angle;
            test_harness::assert_near(now, angle, 1_f32.to_radians(), "挡板的转角");
        }
    }
}
