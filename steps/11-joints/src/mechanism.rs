//! 机构：经关节直接或间接相连的一组可动的刚体。固定的刚体什么也不传递，所以不算在内。

use glam::{Vec2, Vec3};
use step07_rotation::Body;
use step10_stacking::parts::{Mover, remember};

use crate::cholesky::Cholesky;
use crate::constraint::Constraint;
use crate::direct::Direct;
use crate::iterative;
use crate::joint::Joint;
use crate::row::{Row, Substep};
use crate::states::BodyStates;
use crate::tension::damp_tension;

/// 一个关节连着谁。
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Link {
    /// 它是几号关节。
    pub joint: usize,
    /// 两端里可动的刚体，至少有一个。
    pub ends: [Option<usize>; 2],
    /// 机构用不了直接法的话，就把它留给别人去解。
    pub may_leave: bool,
}

/// 一个机构。
#[derive(Debug, Clone, Default)]
pub struct Mechanism {
    /// 它的刚体是几号，和它们此刻在 [`BodyStates`] 里是第几项。
    bodies: Vec<usize>,
    pub members: Vec<usize>,
    /// 它的每个关节是几号，两端在 `bodies` 里排第几；以及留给别人去解的关节。
    joints: Vec<(usize, [usize; 2])>,
    pub hinges: Vec<usize>,
    /// 这些关节求解时的样子，和它们所有的行。
    constraints: Vec<Constraint>,
    rows: Vec<Row>,
    /// 上一次撞击时起作用的行。
    instant: Vec<Row>,
    /// 没有它就用迭代法。
    pub direct: Option<Direct>,
    pulls: Vec<(f32, f32)>,
    /// 接下来的这个子步。
    pub substep: Substep,
    /// 装填时最快的角速率（rad/s）。
    pub fastest_spin: f32,
}

impl Mechanism {
    /// 由 `links` 连成的机构。`may_be_direct` 而且不太贵，就用直接法，刚体按消元的顺序排。
    pub fn new(links: &[Link], may_be_direct: bool) -> Self {
        let mut sorted = Vec::from_iter(links.iter().flat_map(|link| link.ends).flatten());
        sorted.sort_unstable();
        sorted.dedup();
        let ranks = |link: &Link| link.ends.map(|end| sorted.binary_search(&end?).ok());
        let edges = links.iter().map(ranks).filter_map(|[a, b]| Some([a?, b?]));
        let mut new = Self::default();
        let mut places = Vec::from_iter(0..sorted.len());
        if may_be_direct && let Some((matrix, order)) = Cholesky::plan(sorted.len(), edges) {
            (new.direct.insert(Direct::default()).matrix, places) = (matrix, order);
        }
        new.bodies.clone_from(&sorted);
        (places.iter().zip(&sorted)).for_each(|(&place, &body)| new.bodies[place] = body);
        for link in links {
            let places = ranks(link).map(|rank| rank.map_or(sorted.len(), |rank| places[rank]));
            match new.direct.is_none() && link.may_leave {
                true => new.hinges.push(link.joint),
                false => new.joints.push((link.joint, places)),
            }
        }
        new
    }

    /// 把关节抄成求解用的样子。
    pub fn load(&mut self, joints: &[Joint], bodies: &[Body], states: &BodyStates, at: Substep) {
        self.substep = at;
        self.members.clear();
        (self.members).extend(self.bodies.iter().map(|&body| states.index(Some(body))));
        let spins = self.members.iter().map(|&it| states.movers[it].spin.abs());
        self.fastest_spin = spins.fold(0.0, f32::max);
        self.constraints.clear();
        self.rows.clear();
        self.instant.clear();
        for &(k, places) in &self.joints {
            let ends = [joints[k].a, Some(joints[k].b)].map(|end| states.index(end));
            let new = Constraint::new(&joints[k], bodies, [ends, places], at.h, &mut self.rows);
            self.constraints.push(new);
        }
    }

    /// 重新列出各行，从上一个子步的力出发。
    pub fn warm_start(&mut self, movers: &mut [Mover]) {
        self.sweep(movers, |joint, rows, [a, b], at| {
            joint.prepare(rows, a, b, at)
        });
        let Some(direct) = &mut self.direct else {
            return self.sweep(movers, |_, rows, ends, at| {
                iterative::warm_start(rows, ends, at)
            });
        };
        direct.restart(&self.members, movers, self.substep.span);
        // 推不动的一端不在方程组里。它也可能在动，那一份速度就从目标里扣掉。
        let ground = Mover::new(&Body::GROUND);
        for joint in &self.constraints {
            if let Some(k) = joint.places.iter().position(|&it| it == self.members.len()) {
                let mut known = [&ground; 2];
                known[k] = &movers[joint.ends[k]];
                for row in &mut self.rows[joint.rows.clone()] {
                    row.target -= row.of.speed(known[0], known[1]);
                }
            }
        }
    }

    /// 解一遍。
    pub fn solve(&mut self, movers: &mut [Mover]) {
        let Some(direct) = &mut self.direct else {
            return self.sweep(movers, |_, rows, ends, at| iterative::solve(rows, ends, at));
        };
        // 移动之前的第二遍才知道这个子步的张力。补上半份力的那一遍没有第二遍。
        if self.substep.is_relaxing != direct.is_factored {
            let joints = (&self.constraints[..], &mut self.rows[..]);
            damp_tension(joints, (direct, &mut self.pulls), movers, self.substep.h);
        }
        direct.solve(&mut self.rows, movers, self.substep.is_relaxing);
    }

    /// 一个子步的最后一遍：解完就把冲量记到总账上。以后的子步都是整份的。
    pub fn relax(&mut self, movers: &mut [Mover]) {
        self.substep.is_relaxing = true;
        self.solve(movers);
        (self.constraints.iter_mut()).for_each(|it| it.record(&self.rows, self.substep.span));
        (self.substep.is_relaxing, self.substep.span) = (false, self.substep.h);
    }

    /// 撞击让速度改变了 `changes`。补上关节的冲量。
    pub fn transmit(&mut self, changes: &mut [Mover]) {
        let direct = self.direct.as_mut().expect("只有直接法解的机构才传递撞击");
        // 这一段里的每一次撞击都用同样的行，所以上一次的分解还能用。
        let is_factored = !self.instant.is_empty();
        if !is_factored {
            let still = Mover::new(&Body::GROUND);
            self.instant.clone_from(&self.rows);
            for joint in &mut self.constraints {
                let rows = &mut self.instant[joint.rows.clone()];
                joint.prepare(rows, &still, &still, self.substep);
            }
            self.instant.iter_mut().for_each(Row::freeze_time);
        }
        direct.restart(&self.members, changes, self.substep.h);
        direct.is_factored = is_factored;
        direct.solve(&mut self.instant, changes, false);
    }

    /// 把上一次传递的冲量的 `factor` 倍记到总账上。
    pub fn record_transmitted(&mut self, factor: f32) {
        (self.constraints.iter_mut())
            .for_each(|it| it.record(&self.instant, factor * self.substep.h));
    }

    /// 如果它悬在空中，就让它受 `seconds` 秒的外力，关节的力接下来作用半个子步。返回是否如此。
    pub fn half_kick(&mut self, states: &mut BodyStates, seconds: f32) -> bool {
        // 接触和别人解的铰链只认整份的力。
        if !self.hinges.is_empty() || self.members.iter().any(|&member| states.held[member]) {
            return false;
        }
        for &member in &self.members {
            let (linear, angular) = states.accelerations[member];
            states.movers[member].velocity += linear * seconds;
            states.movers[member].spin += angular * seconds;
        }
        self.substep.span = seconds.abs();
        true
    }

    /// 把最近一个子步里用的力留给关节，见第 10 步的 [`remember`]。
    pub fn store_forces(&self, joints: &mut [Joint]) {
        let h = self.substep.h;
        let share = remember(Vec2::ZERO, Vec2::splat(h), h).x;
        for (&(k, _), constraint) in self.joints.iter().zip(&self.constraints) {
            let old = std::mem::take(&mut joints[k].memory);
            for Row { slot, force, .. } in &self.rows[constraint.rows.clone()] {
                joints[k].memory[*slot] = share * force + (1.0 - share) * old[*slot];
            }
        }
    }

    /// 每个关节是几号，传递了多少冲量。
    pub fn impulses(&self) -> impl Iterator<Item = (usize, Vec3)> {
        (self.joints.iter().zip(&self.constraints)).map(|(joint, it)| (joint.0, it.impulse))
    }

    #[inline]
    fn sweep(&mut self, movers: &mut [Mover], visit: Visit) {
        for joint in &mut self.constraints {
            let ends = movers.get_disjoint_mut(joint.ends).expect("不同的刚体");
            let rows = &mut self.rows[joint.rows.clone()];
            visit(joint, rows, ends, self.substep);
        }
    }
}

type Visit = fn(&mut Constraint, &mut [Row], [&mut Mover; 2], Substep);
