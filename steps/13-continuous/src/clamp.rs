//! 钳制：最后一道防线。一个形状的核心不许进入别的形状；只改位置，不改速度。

use glam::Vec2;
use step07_rotation::Body;
use step08_polygons::Pose;
use step10_stacking::parts::Mover;
use step11_joints::BodyStates;

use crate::broad_phase::BroadPhase;
use crate::context::Geometry;
use crate::impacts::Impacts;
use crate::path::Path;
use crate::shape_pair::ShapePair;
use crate::tolerance::{CORE, SKIN, SLIGHT};

/// 躲开一个又可能撞进另一个，所以要看好几遍。最后一遍还躲不开的，就停下。
const PASSES: usize = 4;

/// 每个刚体在这一段里实际走的路。
#[derive(Debug, Clone, Default)]
pub(crate) struct Clamp {
    /// 它在哪里第一次挨撞；没挨过就是起点。
    pub bends: Vec<Path>,
    /// 这一遍要过问的刚体，和这一遍改了终点的。
    is_suspect: Vec<bool>,
    is_moved: Vec<bool>,
}

impl Clamp {
    /// 趁粗检测还记着预测的路，记下每个刚体拐弯的地方。
    pub fn load(&mut self, states: &BodyStates, broad_phase: &BroadPhase, impacts: &Impacts) {
        let bend = |(state, &body): (usize, &usize)| {
            let time = impacts.first_hit(state).unwrap_or(0.0);
            broad_phase.entry(body).path.from(time)
        };
        self.bends.clear();
        (self.bends).extend(states.bodies().iter().enumerate().map(bend));
        self.is_moved.clear();
        self.is_moved.resize(states.movers.len(), true);
    }

    /// 让粗检测的盒子盖住改过的路。返回有没有谁值得过问。
    pub fn sweep(
        &mut self,
        (bodies, states): (&[Body], &BodyStates),
        (geometry, broad_phase): (Geometry, &mut BroadPhase),
        seconds: f32,
    ) -> bool {
        self.is_suspect.clear();
        self.is_suspect.resize(states.movers.len(), false);
        for (state, &body) in states.bodies().iter().enumerate() {
            if std::mem::take(&mut self.is_moved[state]) {
                let path = chord(&bodies[body], &states.movers[state], seconds);
                let detour = self.bends[state].position - path.position;
                let colliders = geometry.colliders;
                broad_phase.sweep(body, path, seconds, detour, colliders);
                let entry = broad_phase.entry(body);
                let skin = |&k: &u32| {
                    SKIN * colliders[k as usize].size * f32::from(bodies[body].is_movable())
                };
                self.is_suspect[state] = entry.colliders.iter().any(|k| entry.travel > skin(k));
            }
        }
        broad_phase.update_pairs(geometry, bodies);
        self.is_suspect.contains(&true)
    }

    /// 改 `states` 里的位移。`bodies` 还在这一段的起点。
    pub fn run(
        &mut self,
        (bodies, states): (&[Body], &mut BodyStates),
        (geometry, broad_phase): (Geometry, &mut BroadPhase),
        seconds: f32,
    ) {
        for pass in 1..=PASSES {
            if !self.sweep((bodies, states), (geometry, broad_phase), seconds) {
                break;
            }
            for key in broad_phase.pairs(geometry) {
                let pair = geometry.pair(key, bodies);
                let [a, b] = pair.bodies();
                if self.is_suspect[states.index(a)] | self.is_suspect[states.index(b)] {
                    let world = (bodies, geometry, &*broad_phase);
                    self.keep_out(&pair, world, states, seconds, pass == PASSES);
                }
            }
        }
    }

    fn keep_out(
        &mut self,
        pair: &ShapePair,
        (bodies, geometry, broad_phase): (&[Body], Geometry, &BroadPhase),
        states: &mut BodyStates,
        seconds: f32,
        is_last: bool,
    ) -> Option<()> {
        let [a, b] = pair.bodies();
        let ends = [states.index(a), states.index(b)];
        let weights = ends.map(|end| states.movers[end].inverse_mass);
        let is_loose = weights[0] > 0.0 && weights[1] > 0.0;
        let path = |body: Option<usize>, end: usize| {
            let (Some(body), Some(bend)) = (body, self.bends.get(end)) else {
                return broad_phase.entry(body).path;
            };
            let chord = chord(&bodies[body], &states.movers[end], seconds);
            // 两个刚体撞开以后，从起点连到终点的两条直线可能交叉，所以从拐弯的地方看起。
            match is_loose && bend.since > 0.0 {
                true => bend.toward(chord.from(seconds)),
                false => chord,
            }
        };
        let paths = [path(a, ends[0]), path(b, ends[1])];
        // ANCHOR: keep_out
        // 可动的形状互相挤进去一点不要紧；固定的形状，却不能让它一点一点地蹭过去。
        let least = if is_loose { CORE } else { SKIN } * pair.b.size;
        if pair.relative_speed(paths) * seconds < least {
            return None;
        }
        let core = &pair.b.core();
        let inner = ShapePair { b: core, ..*pair };
        let time = inner.time_of_impact(paths, seconds)?;
        let gap = inner.gap(paths, time);
        // 连中心都到了对方的表面，只能是摆进去的。
        let is_placed = gap.width < (SLIGHT - CORE) * pair.b.size;
        if is_placed || !geometry.blocks(pair, gap.normal, &|body| broad_phase.entry(body).pose) {
            return None;
        }
        // ANCHOR_END: keep_out
        // ANCHOR: slide
        // 站在 A 上看：核心在剩下的路里又朝里走了多远。沿着表面的那一份不动。
        let frame = |time| {
            pair.collider_a()
                .map_or(Pose::IDENTITY, |a| a.pose_along(paths[0], time))
        };
        let center = |time| frame(time).undo(core.pose_along(paths[1], time).position);
        let normal = frame(time).turn_back(gap.normal);
        let excess = (center(time) - center(seconds)).dot(normal).max(0.0);
        let push = excess * frame(seconds).rotation.rotate(normal);
        let is_still = paths[0].velocity == Vec2::ZERO && paths[0].spin == 0.0;
        let is_deep = excess > SKIN * pair.b.size;
        if is_last && is_deep && weights[0] == 0.0 && is_still {
            let mover = &mut states.movers[ends[1]];
            (mover.shift, mover.turn) = (paths[1].velocity * time, paths[1].spin * time);
        } else if !(is_last && is_loose) {
            for (side, sign) in [(0, -1.0), (1, 1.0)]
                .into_iter()
                .filter(|it| weights[it.0] > 0.0)
            {
                let share = sign * weights[side] / (weights[0] + weights[1]);
                states.movers[ends[side]].shift += share * push;
                self.is_moved[ends[side]] |= is_deep;
            }
        }
        Some(())
        // ANCHOR_END: slide
    }
}

/// 从起点直接连到终点的路。
#[inline]
fn chord(start: &Body, mover: &Mover, seconds: f32) -> Path {
    Path {
        velocity: mover.shift / seconds,
        spin: mover.turn / seconds,
        ..Path::of(start)
    }
}
