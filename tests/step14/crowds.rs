//! 关掉本章的哪一招，箱子都照样站得住。

use glam::vec2;
use step14_speed::scenes::STEP;
use test_harness::{assert_near, start};

use super::right_values::check_pyramids;

#[test]
fn no_top_of_the_pyramids_moves_whichever_move_is_off() {
    for switch in ["keep", "colour", "wide"] {
        check_pyramids(&format!("pyramids side=1 {switch}=off"), 55);
    }
}

#[test]
fn a_dragged_disc_pulls_the_net_and_cannot_tear_it() {
    // 把左下角的圆盘朝左拖 40 m。
    let (mut run, corner) = (start(&STEP, "net side=20"), vec2(0.0, -19.0));
    let grip = run.simulation.pick(corner).unwrap();
    for _ in 0..120 {
        (run.simulation).hold(grip.index, vec2(-40.0, -19.0), glam::Vec2::ZERO);
        run.step().unwrap();
    }
    // 相邻的圆盘各离铰链 0.5 m，再留一成给软的铰链。
    let [at, above] = [grip.index, grip.index - 1].map(|it| run.bodies()[it].position);
    assert!(above.x < -1.0 && at.distance(above) < 1.1, "{at}，{above}");
}

#[test]
fn pyramid_and_pile_are_those_of_step_10() {
    for line in ["pyramid base=7", "pile count=150"] {
        let theirs = start(&step10_stacking::scenes::STEP, line).bodies();
        let ours = start(&STEP, line).bodies();
        assert_eq!(ours.len(), theirs.len());
        for (ours, theirs) in ours.iter().zip(theirs) {
            assert_eq!(ours.position, theirs.position);
            assert_near(ours.mass, theirs.mass, 1e-5, "质量");
        }
    }
}
