//! 机构：经关节直接或间接相连的一组可动的刚体。固定的刚体什么也不传递，所以不算在内。

use step07_rotation::Body;
use step10_stacking::parts::Mover;

use crate::cholesky::Cholesky;
use crate::constraint::Constraint;
use crate::direct::Direct;
use crate::iterative;
use crate::joint::Joint;
use crate::row::Substep;
use crate::states::BodyStates;
use crate::union_find::UnionFind;

/// 一个关节连着谁。
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Link {
    /// 两端里可动的刚体，至少有一个。
    pub ends: [Option<usize>; 2],
    /// 机构用不了直接法的话，就把它留给别人去解。
    pub may_leave: bool,
}

/// 一个机构。
#[derive(Debug, Clone, Default)]
pub struct Mechanism {
    /// 它的刚体是几号，和它们此刻在 [`BodyStates`] 里是第几项。
    pub bodies: Vec<usize>,
    pub members: Vec<usize>,
    /// 它的关节是几号，和它们求解时的样子。
    pub joints: Vec<usize>,
    pub constraints: Vec<Constraint>,
    /// 留给别人去解的关节。
    pub hinges: Vec<usize>,
    /// 没有它就用迭代法。
    pub direct: Option<Direct>,
    /// 接下来的这个子步。
    pub substep: Substep,
}

/// 把关节分成机构。
pub fn group(links: &[Link], states: &BodyStates) -> Vec<Mechanism> {
    let mut sets = UnionFind::default();
    sets.reset(states.ground());
    for [a, b] in links.iter().map(|link| link.ends) {
        sets.union(states.index(a.or(b)), states.index(b.or(a)));
    }
    let (mut mechanisms, mut numbers) = (Vec::new(), vec![None; states.ground()]);
    for (joint, [a, b]) in links.iter().map(|link| link.ends).enumerate() {
        let number = *numbers[sets.find(states.index(a.or(b)))].get_or_insert(mechanisms.len());
        mechanisms.resize_with(mechanisms.len().max(number + 1), Mechanism::default);
        mechanisms[number].joints.push(joint);
        mechanisms[number].bodies.extend(a.into_iter().chain(b));
    }
    for mechanism in &mut mechanisms {
        mechanism.bodies.sort_unstable();
        mechanism.bodies.dedup();
    }
    mechanisms
}

impl Mechanism {
    /// 改用直接法，把刚体按消元的顺序排好；太贵就算了。
    pub fn plan(&mut self, links: &[Link]) {
        let (bodies, count) = (self.bodies.clone(), self.bodies.len());
        let ends = |&joint: &usize| {
            links[joint]
                .ends
                .map(|end| bodies.binary_search(&end?).ok())
        };
        let all = self.joints.iter().map(ends);
        let edges = all.clone().filter_map(|[a, b]| Some([a?, b?]));
        if let Some((matrix, places)) = Cholesky::plan(count, &Vec::from_iter(edges)) {
            for (&body, &place) in bodies.iter().zip(&places) {
                self.bodies[place] = body;
            }
            let place = |end: Option<usize>| end.map_or(count, |end| places[end]);
            let places = all.map(|ends| ends.map(place));
            self.direct = Some(Direct::new(matrix, places));
        } else {
            (self.hinges, self.joints) = self.joints.iter().partition(|&&k| links[k].may_leave);
        }
    }

    /// 把关节抄成求解用的样子。
    pub fn load(&mut self, joints: &[Joint], bodies: &[Body], states: &BodyStates, at: Substep) {
        let index = |&body: &usize| states.index(Some(body));
        let new = |&k: &usize| {
            let ends = [states.index(joints[k].a), index(&joints[k].b)];
            Constraint::new(&joints[k], bodies, ends, at.h)
        };
        self.substep = at;
        self.members.clear();
        self.members.extend(self.bodies.iter().map(index));
        self.constraints.clear();
        self.constraints.extend(self.joints.iter().map(new));
        if let Some(direct) = &mut self.direct {
            direct.members.clone_from(&self.members);
        }
    }

    /// 重新列出各行，从上一个子步的力出发。
    pub fn warm_start(&mut self, movers: &mut [Mover]) {
        self.sweep(movers, |joint, a, b, at| joint.prepare(a, b, at));
        match &mut self.direct {
            Some(direct) => direct.restart(&self.constraints),
            None => self.sweep(movers, iterative::warm_start),
        }
    }

    /// 解一遍。
    pub fn solve(&mut self, movers: &mut [Mover]) {
        match &mut self.direct {
            Some(direct) => direct.solve(&mut self.constraints, movers, self.substep),
            None => self.sweep(movers, iterative::solve),
        }
    }

    /// 一个子步的最后一遍：解完就把冲量记到总账上。以后的子步都是整份的。
    pub fn relax(&mut self, movers: &mut [Mover]) {
        self.substep.is_relaxing = true;
        self.solve(movers);
        for joint in &mut self.constraints {
            joint.impulse.add(joint.reaction(), self.substep.span);
        }
        (self.substep.is_relaxing, self.substep.span) = (false, self.substep.h);
    }

    /// 如果它悬在空中，就让它受 `seconds` 秒的外力，关节的力接下来作用半个子步。返回是否如此。
    ///
    /// 接触和别人解的铰链只认整份的力，所以只要有一处靠着它们，整个机构就照第 10 步的办法走。
    pub fn half_kick(&mut self, states: &mut BodyStates, seconds: f32) -> bool {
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

    fn sweep(&mut self, movers: &mut [Mover], visit: Visit) {
        for joint in &mut self.constraints {
            let [a, b] = movers.get_disjoint_mut(joint.ends).expect("不同的刚体");
            visit(joint, a, b, self.substep);
        }
    }
}

type Visit = fn(&mut Constraint, &mut Mover, &mut Mover, Substep);
