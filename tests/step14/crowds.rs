//! 关掉本章的哪一招，箱子都照样站得住。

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
