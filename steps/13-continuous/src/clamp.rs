//! 钳制：最后一道防线。一个形状的核心不许进入别的形状；只改位置，不改速度。

use step07_rotation::Body;
use step08_polygons::Pose;
use step10_stacking::parts::Mover;

use crate::contact_solver::ContactSolver;
use crate::context::StepContext;
use crate::path::Path;
use crate::pipeline::Pipeline;
use crate::shape_pair::ShapePair;
use crate::tolerance::{CORE, SKIN, SLIGHT};

/// 躲开一个又可能撞进另一个，所以要看好几遍。最后一遍还躲不开的，就停下。
const PASSES: u8 = 4;

impl<S: ContactSolver> Pipeline<S> {
    /// 拦住钻进别的形状的核心。`world` 里的刚体还在这一段的起点。
    pub fn clamp(&mut self, world: &StepContext) {
        let (seconds, colliders) = (self.seconds(), world.geometry.colliders);
        self.bends.clear();
        for (state, &body) in self.states.bodies().iter().enumerate() {
            let predicted = self.broad_phase.entry(body).path;
            (self.bends).push(predicted.from(self.impacts.first_hit(state)));
        }
        self.due.clear();
        self.due
            .resize(self.bends.len(), u8::from(!self.without.clamp));
        for pass in 1..=PASSES {
            for (state, &body) in self.states.bodies().iter().enumerate() {
                let (start, entry) = (&world.bodies[body], self.broad_phase.entry(body));
                let Mover { shift, turn, .. } = self.states.movers[state];
                let detour = self.bends[state].position - start.position;
                let travel = shift.abs().max(detour.abs()).element_sum() + turn.abs() * entry.reach;
                let skin = SKIN * entry.size * f32::from(start.is_movable());
                if self.due[state] == pass && travel > skin {
                    let path = self.chord(start, state);
                    (self.broad_phase).sweep(body, path, seconds, detour, colliders);
                } else {
                    self.due[state] = 0;
                }
            }
            if !self.due.contains(&pass) {
                return;
            }
            self.broad_phase.update_pairs(world.geometry, world.bodies);
            for k in 0..self.broad_phase.pairs.len() {
                self.keep_out(&world.geometry.pair(self.broad_phase.pairs[k]), world, pass);
            }
        }
    }

    /// 从起点直接连到终点的路。
    #[inline]
    fn chord(&self, start: &Body, state: usize) -> Path {
        let (mover, rate) = (&self.states.movers[state], 1.0 / self.seconds());
        let mut path = Path::of(start);
        (path.velocity, path.spin) = (mover.shift * rate, mover.turn * rate);
        path
    }

    #[inline]
    fn keep_out(&mut self, pair: &ShapePair, world: &StepContext, pass: u8) -> Option<()> {
        let ([a, b], seconds) = (pair.bodies(), self.seconds());
        let ends = [self.states.index(a), self.states.index(b)];
        ends.iter().find(|&&end| self.due.get(end) >= Some(&pass))?;
        let weights = ends.map(|end| self.states.movers[end].inverse_mass);
        let is_loose = weights[0] > 0.0 && weights[1] > 0.0;
        let path = |body: Option<usize>, end: usize| {
            let chord = self.chord(body.map_or(&Body::GROUND, |body| &world.bodies[body]), end);
            // 两个刚体撞开以后，从起点连到终点的两条直线可能交叉，所以从拐弯的地方看起。
            let bend = self.bends.get(end).filter(|it| is_loose && it.since > 0.0);
            bend.map_or(chord, |bend| bend.toward(chord.from(seconds)))
        };
        let paths = [path(a, ends[0]), path(b, ends[1])];
        // ANCHOR: keep_out
        // 可动的形状互相挤进去一点不要紧；固定的形状，却不能让它一点一点地蹭过去。
        let least = if is_loose { CORE } else { SKIN } * pair.b.size;
        let (velocity, swing) = pair.approach(paths);
        if (velocity.length() + swing) * seconds < least {
            return None;
        }
        let core = &pair.b.core();
        let inner = ShapePair { b: core, ..*pair };
        let time = inner.time_of_impact(paths, seconds)?;
        let gap = inner.gap(paths, time);
        // 连中心都到了对方的表面，只能是摆进去的。
        let is_placed = gap.width < (SLIGHT - CORE) * pair.b.size;
        let poses = &|body| self.broad_phase.entry(body).pose;
        if is_placed || !world.geometry.blocks(pair, gap.normal, poses) {
            return None;
        }
        // ANCHOR_END: keep_out
        // ANCHOR: slide
        // 站在 A 上看：核心在剩下的路里又朝里走了多远。沿着表面的那一份不动。
        let own = pair.collider_a();
        let frame = |time| own.map_or(Pose::IDENTITY, |a| a.pose_along(paths[0], time));
        let center = |time| frame(time).undo(core.pose_along(paths[1], time).position);
        let normal = frame(time).turn_back(gap.normal);
        let excess = (center(time) - center(seconds)).dot(normal).max(0.0);
        let push = excess * frame(seconds).rotation.rotate(normal) / (weights[0] + weights[1]);
        let is_still = weights[0] == 0.0 && paths[0].pose(seconds) == paths[0].pose(0.0);
        let is_deep = excess > SKIN * pair.b.size;
        if pass == PASSES && is_deep && is_still {
            let mover = &mut self.states.movers[ends[1]];
            (mover.shift, mover.turn) = (paths[1].velocity * time, paths[1].spin * time);
        } else if pass < PASSES || !is_loose {
            for (end, weight) in [(ends[0], -weights[0]), (ends[1], weights[1])] {
                if weight != 0.0 {
                    self.states.movers[end].shift += weight * push;
                    self.due[end] = self.due[end].max((pass + 1) * u8::from(is_deep));
                }
            }
        }
        Some(())
        // ANCHOR_END: slide
    }
}
