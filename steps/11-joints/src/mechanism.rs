//! 机构：经关节直接或间接相连的一组可动的刚体。固定的刚体什么也不传递，所以不算在内。

use step10_stacking::parts::Mover;

use crate::cholesky::Cholesky;
use crate::constraint::Constraint;
use crate::direct::Direct;
use crate::iterative;
use crate::row::{Pass, Substep};
use crate::states::BodyStates;
use crate::union_find::UnionFind;

/// 一个机构。
#[derive(Debug, Clone, Default)]
pub struct Mechanism {
    /// 它的刚体是几号，和它们此刻在 [`BodyStates`] 里是第几项。
    pub bodies: Vec<usize>,
    pub members: Vec<usize>,
    /// 它的关节是几号，和它们求解时的样子。
    pub joints: Vec<usize>,
    pub constraints: Vec<Constraint>,
    /// 没有它就用迭代法。
    pub direct: Option<Direct>,
    /// 接下来关节的力作用多久（s）：一个子步，或者半个。
    pub span: f32,
}

/// 把关节分成机构。`links` 是每个关节的两端里可动的刚体，至少有一个。
pub fn group(links: &[[Option<usize>; 2]], states: &BodyStates) -> Vec<Mechanism> {
    let mut sets = UnionFind::default();
    sets.reset(states.ground());
    for &[a, b] in links {
        sets.union(states.index(a.or(b)), states.index(b.or(a)));
    }
    let (mut mechanisms, mut numbers) = (Vec::new(), vec![None; states.ground()]);
    for (joint, &[a, b]) in links.iter().enumerate() {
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
    pub fn plan(&mut self, links: &[[Option<usize>; 2]]) {
        let (bodies, count) = (self.bodies.clone(), self.bodies.len());
        let ends = |&joint: &usize| links[joint].map(|end| bodies.binary_search(&end?).ok());
        let edges = self
            .joints
            .iter()
            .map(ends)
            .filter_map(|[a, b]| Some([a?, b?]));
        if let Some((matrix, places)) = Cholesky::plan(count, &Vec::from_iter(edges)) {
            for (&body, &place) in bodies.iter().zip(&places) {
                self.bodies[place] = body;
            }
            let place = |end: Option<usize>| end.map_or(count, |end| places[end]);
            let places = self.joints.iter().map(|joint| ends(joint).map(place));
            self.direct = Some(Direct::new(matrix, places.collect()));
        }
    }

    // ANCHOR: phases
    /// 重新列出各行，从上一个子步的力出发。
    pub fn warm_start(&mut self, movers: &mut [Mover], substep: Substep) {
        let span = self.span;
        self.sweep(movers, |joint, a, b| joint.prepare(a, b, substep));
        match &mut self.direct {
            Some(direct) => direct.restart(),
            None => self.sweep(movers, |joint, a, b| {
                iterative::warm_start(joint, a, b, span)
            }),
        }
    }

    /// 解一遍。
    pub fn solve(&mut self, movers: &mut [Mover], pass: Pass) {
        let span = self.span;
        match &mut self.direct {
            Some(direct) => direct.solve(&mut self.constraints, &self.members, movers, span, pass),
            None => self.sweep(movers, |joint, a, b| {
                iterative::solve(joint, a, b, span, pass)
            }),
        }
    }
    // ANCHOR_END: phases

    /// 见 [`Direct::damp_tension`]。
    pub fn damp_tension(&mut self, movers: &[Mover], h: f32) {
        if let Some(direct) = &mut self.direct {
            direct.damp_tension(&mut self.constraints, &self.members, movers, h);
        }
    }

    /// 一个子步的最后一遍：解完就把冲量记到总账上。以后的子步都是整份的。
    pub fn relax(&mut self, movers: &mut [Mover], h: f32) {
        self.solve(movers, Pass::Relax);
        for constraint in &mut self.constraints {
            constraint.impulse.add(constraint.reaction(), self.span);
        }
        self.span = h;
    }

    /// 如果它悬在空中，就让它受 `seconds` 秒的外力，关节的力接下来作用半个子步。返回是否如此。
    ///
    /// 接触只认整份的力，所以只要有一处被接触托着，整个机构就照第 10 步的办法走。
    pub fn half_kick(&mut self, states: &mut BodyStates, seconds: f32) -> bool {
        if self.members.iter().any(|&member| states.held[member]) {
            return false;
        }
        for &member in &self.members {
            let (linear, angular) = states.accelerations[member];
            states.movers[member].velocity += linear * seconds;
            states.movers[member].spin += angular * seconds;
        }
        self.span = seconds.abs();
        true
    }

    fn sweep(
        &mut self,
        movers: &mut [Mover],
        visit: impl Fn(&mut Constraint, &mut Mover, &mut Mover),
    ) {
        for constraint in &mut self.constraints {
            let [a, b] = movers
                .get_disjoint_mut(constraint.ends)
                .expect("关节连接两个不同的刚体");
            visit(constraint, a, b);
        }
    }
}
