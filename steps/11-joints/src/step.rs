//! 带关节的一步。

use std::collections::BTreeSet;
use std::mem;

use glam::Vec2;
use step01_moving_circle::{InvalidValue, check};
use step05_broad_phase::Grid;
use step07_rotation::Body;
use step10_stacking::parts::{
    self, Geometry, LastingContact, Mover, check_body, find_contacts, inherit,
};

use crate::bounce::bounce_all;
use crate::joint::Joint;
use crate::solver::JointSolver;
use crate::states::BodyStates;
use crate::substeps::{Constraints, run_substeps};

/// 前进 `dt` 秒。`contacts` 起初是空的，以后和 `solver` 一起原样传回来。直接连着关节的两个刚体互不碰撞。
///
/// 步长、重力、某个刚体或者某个关节有不可能的值，就返回错误，什么也不改。
pub fn step(
    bodies: &mut [Body],
    geometry: Geometry,
    contacts: &mut Vec<LastingContact>,
    joints: &mut [Joint],
    solver: &mut JointSolver,
    gravity: Vec2,
    dt: f32,
) -> Result<(), InvalidValue> {
    check_input(bodies, joints, gravity, dt)?;
    let (mut states, mut touching) = (BodyStates::default(), parts::Solver::default());
    let (tuning, grid) = (touching.tuning, &mut Grid::default());
    let h = dt / tuning.substeps as f32;

    // ANCHOR: step
    let joined = BTreeSet::from_iter(joints.iter().map(|joint| (joint.a, joint.b)));
    let may_collide = |a, b| !joined.contains(&(Some(a), b)) && !joined.contains(&(Some(b), a));
    let old = mem::take(contacts);
    find_contacts(contacts, bodies, geometry, grid, tuning, dt, may_collide);
    inherit(contacts, &old);

    states.load(bodies, 0..bodies.len(), gravity);
    solver.load((joints, 0..joints.len()), bodies, &mut states, h);
    bounce_all((bodies, &states), contacts, solver, gravity, dt);
    touching.load(bodies, contacts, gravity, tuning, dt);
    states.movers.clone_from(&touching.movers);

    mark_held(&touching, &mut states);
    solver.begin(&mut states);
    run_substeps(&mut states, solver, &mut touching, h, tuning.substeps);
    mark_held(&touching, &mut states);
    solver.store(joints, &mut states);
    // ANCHOR_END: step

    (touching.movers, touching.flying) = (states.movers, states.flying);
    touching.store(bodies, contacts);
    solver.finish(joints, dt);
    Ok(())
}

/// 拒绝不可能的步长、重力、刚体和关节。
#[inline]
pub fn check_input(
    bodies: &[Body],
    joints: &[Joint],
    gravity: Vec2,
    dt: f32,
) -> Result<(), InvalidValue> {
    check::positive("步长", dt)?;
    check::finite("重力加速度", gravity)?;
    for (index, body) in bodies.iter().enumerate() {
        check_body(body, index)?;
    }
    joints.iter().try_for_each(|joint| joint.check(bodies))
}

fn mark_held(touching: &parts::Solver, states: &mut BodyStates) {
    states.held.fill(false);
    let loaded = touching.constraints.iter().filter(|it| !it.is_idle());
    (loaded.flat_map(|it| it.movers)).for_each(|end| states.held[end as usize] = true);
}

/// 第 10 步的求解器自己带着一份刚体。借用它解接触时，得抄进去再抄出来。
fn lend(solver: &mut parts::Solver, movers: &mut [Mover], phase: fn(&mut parts::Solver)) {
    solver.movers.copy_from_slice(movers);
    phase(solver);
    movers.copy_from_slice(&solver.movers);
}

impl Constraints for parts::Solver {
    fn warm_start(&mut self, movers: &mut [Mover]) {
        lend(self, movers, Self::warm_start);
    }

    fn solve(&mut self, movers: &mut [Mover]) {
        lend(self, movers, Self::solve);
    }

    fn relax(&mut self, movers: &mut [Mover]) {
        lend(self, movers, Self::relax);
    }
}
