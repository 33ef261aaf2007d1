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
    check_input(bodies, gravity, dt)?;
    joints.iter().try_for_each(|joint| joint.check(bodies))?;
    let (mut states, mut touching) = (BodyStates::default(), Contacts::default());
    let (tuning, grid) = (touching.0.tuning, &mut Grid::default());
    let h = dt / tuning.substeps as f32;

    // ANCHOR: step
    let joined = BTreeSet::from_iter(joints.iter().map(|joint| (joint.a, joint.b)));
    let may_collide = |a, b| !joined.contains(&(Some(a), b)) && !joined.contains(&(Some(b), a));
    let old = mem::take(contacts);
    find_contacts(contacts, bodies, geometry, grid, tuning, dt, may_collide);
    inherit(contacts, &old);

    states.load(bodies, &Vec::from_iter(0..bodies.len()), gravity);
    solver.load(joints, bodies, &mut states, h);
    bounce_all(bodies, contacts, solver, gravity, dt);
    touching.0.load(bodies, contacts, gravity, tuning, dt);
    states.movers.clone_from(&touching.0.movers);

    touching.mark_held(&mut states);
    solver.begin(&mut states);
    run_substeps(&mut states, solver, &mut touching, h, tuning.substeps);
    touching.mark_held(&mut states);
    solver.store(joints, &mut states);
    // ANCHOR_END: step

    (touching.0.movers, touching.0.flying) = (states.movers, states.flying);
    touching.0.store(bodies, contacts);
    joints.iter_mut().for_each(|joint| joint.finish(dt));
    Ok(())
}

/// 拒绝不可能的步长、重力和刚体。关节由 [`Joint::check`] 来查。
#[inline]
pub fn check_input(bodies: &[Body], gravity: Vec2, dt: f32) -> Result<(), InvalidValue> {
    check::positive("步长", dt)?;
    check::finite("重力加速度", gravity)?;
    for (index, body) in bodies.iter().enumerate() {
        check_body(body, index)?;
    }
    Ok(())
}

/// 第 10 步的求解器，只借用它解接触的部分。
#[derive(Default)]
struct Contacts(parts::Solver);

impl Contacts {
    fn mark_held(&self, states: &mut BodyStates) {
        states.held.fill(false);
        for contact in self
            .0
            .constraints
            .iter()
            .filter(|contact| !contact.is_idle())
        {
            contact
                .movers
                .iter()
                .for_each(|&end| states.held[end as usize] = true);
        }
    }

    fn lend(&mut self, movers: &mut [Mover], phase: fn(&mut parts::Solver)) {
        self.0.movers.copy_from_slice(movers);
        phase(&mut self.0);
        movers.copy_from_slice(&self.0.movers);
    }
}

impl Constraints for Contacts {
    fn warm_start(&mut self, movers: &mut [Mover]) {
        self.lend(movers, parts::Solver::warm_start);
    }

    fn solve(&mut self, movers: &mut [Mover]) {
        self.lend(movers, parts::Solver::solve);
    }

    fn relax(&mut self, movers: &mut [Mover]) {
        self.lend(movers, parts::Solver::relax);
    }
}
