//! 一步的流水线：预测、看、切段、撞击、求解、钳制、报告，直到子步用完。

use glam::Vec2;
use step01_moving_circle::InvalidValue;
use step11_joints::{BodyStates, JointSolver, check_input, run_substeps};

use crate::broad_phase::{BroadPhase, Edit};
use crate::contact::{Contact, Hit};
use crate::contact_solver::{ContactSolver, SequentialSolver};
use crate::context::StepContext;
use crate::impacts::Impacts;
use crate::path::Path;
use crate::without::Without;

// ANCHOR: substeps
/// 一步至少分成这么多个子步，一次也至多往前看这么多个。
const SUBSTEPS: usize = 8;
/// 子步不长于它（s），更长的一步就多分几个，但不超过 `MOST_SUBSTEPS` 个。
const LONGEST_SUBSTEP: f32 = 1.0 / 479.0;
const MOST_SUBSTEPS: usize = 64;
// ANCHOR_END: substeps

/// 从一步留给下一步的东西。起初用默认值。`S` 是解接触的办法。
#[derive(Debug, Clone, Default)]
pub struct Pipeline<S = SequentialSolver> {
    /// 开关。
    pub without: Without,
    /// 粗检测，以及哪些刚体醒着。
    pub broad_phase: BroadPhase,
    /// 每个关节是否至少有一端醒着而且可动。
    pub awake_joints: Vec<bool>,
    /// 最近一段的接触，按配对从小到大。
    pub contacts: Vec<Contact>,
    /// 下一次看的时候要并进去的接触，比如在别处存放过的。
    pub incoming: Vec<Contact>,
    /// 这一步里的撞击，按先后；求解器在最后一段以前给的冲量也在里面。
    pub hits: Vec<Hit>,
    /// 解接触的办法。
    pub solver: S,
    /// 最近一段里，求解器眼里的刚体。
    pub states: BodyStates,
    /// 其中每一个在哪里第一次挨撞；没挨过就是起点。
    pub bends: Vec<Path>,
    /// 每一个到钳制的第几遍还要过问。
    pub(crate) due: Vec<u8>,
    pub(crate) joint_solver: JointSolver,
    pub(crate) impacts: Impacts,
    /// 有没有哪个接触的双方在动。
    pub(crate) is_moving: bool,
    /// 子步长（s），这一步还剩几个子步，这一段占几个。
    pub(crate) h: f32,
    pub(crate) left: usize,
    pub(crate) taken: usize,
}

impl<S: ContactSolver> Pipeline<S> {
    // ANCHOR: step
    /// 前进 `dt` 秒，所有的刚体都醒着。有不可能的值就返回错误，什么也不改。
    pub fn step(&mut self, world: &mut StepContext, dt: f32) -> Result<(), InvalidValue> {
        self.admit(world, dt)?;
        self.begin(dt);
        while self.next_slice() {
            self.predict(world);
            self.look(world);
            self.advance(world);
        }
        self.finish(world, dt);
        Ok(())
    }

    /// 走完看过的这一段。
    pub fn advance(&mut self, world: &mut StepContext) {
        self.cut(world);
        self.resolve_impacts();
        self.solve(world);
        self.clamp(world);
        self.report(world);
    }
    // ANCHOR_END: step

    /// 检查输入，让粗检测跟上程序添的、挪的刚体。
    pub fn admit(&mut self, world: &StepContext, dt: f32) -> Result<(), InvalidValue> {
        let (bodies, colliders) = (&*world.bodies, world.geometry.colliders);
        let known = &mut self.broad_phase;
        check_input(bodies, world.joints, world.gravity, dt)?;
        self.awake_joints.resize(world.joints.len(), true);
        if (known.entries.len(), known.swept.len()) != (bodies.len(), colliders.len()) {
            *known = BroadPhase::default();
            let mut own = vec![Vec::new(); bodies.len()];
            (colliders.iter().zip(0..)).for_each(|(it, k)| own[it.body].push(k));
            (0..bodies.len()).for_each(|i| known.insert(i, &bodies[i], &own[i], colliders));
        }
        for (index, body) in bodies.iter().enumerate() {
            let path = known.entry(index).path;
            if (path.position, path.angle) != (body.position, body.angle) {
                known.put(index, body, colliders);
                known.note_edit(index, Edit::Placed);
            }
        }
        Ok(())
    }

    /// 开始长 `dt` 秒的一步。
    pub fn begin(&mut self, dt: f32) {
        self.left = ((dt / LONGEST_SUBSTEP).ceil() as usize).clamp(SUBSTEPS, MOST_SUBSTEPS);
        (self.h, self.taken) = (dt / self.left as f32, 0);
        self.hits.clear();
    }

    /// 还有子步的话，开始下一段。
    pub fn next_slice(&mut self) -> bool {
        self.left -= self.taken;
        self.left > 0
    }

    /// 往前看几个子步。
    pub(crate) fn ahead(&self) -> usize {
        self.left.min(SUBSTEPS)
    }

    /// 往前看多久（s）。
    pub(crate) fn horizon(&self) -> f32 {
        self.ahead() as f32 * self.h
    }

    /// 这一段有多长（s）。
    pub fn seconds(&self) -> f32 {
        self.taken as f32 * self.h
    }

    // ANCHOR: predict
    /// 把醒着的刚体抄给求解器，给每一个猜一条直路，让粗检测的盒子盖住它。
    pub fn predict(&mut self, world: &StepContext) {
        let (horizon, broad_phase, states) =
            (self.horizon(), &mut self.broad_phase, &mut self.states);
        let awake = broad_phase.awake.iter().copied();
        states.load(world.bodies, awake, world.gravity);
        for state in 0..states.ground() {
            let body = states.bodies()[state];
            let (entry, mover) = (broad_phase.entry(body), &mut states.movers[state]);
            (mover.shift, mover.turn) = (entry.remainder.truncate(), entry.remainder.z);
            states.held[state] = entry.is_held;
            let mut path = Path::of(&world.bodies[body]);
            if !entry.is_held {
                path.velocity += 0.5 * horizon * states.accelerations[state].0;
            }
            broad_phase.sweep(body, path, horizon, Vec2::ZERO, world.geometry.colliders);
        }
        broad_phase.update_pairs(world.geometry, world.bodies);
    }
    // ANCHOR_END: predict

    /// 处理这一段里的撞击。
    pub fn resolve_impacts(&mut self) {
        let (slice, whole) = (self.seconds(), SUBSTEPS as f32 * self.h);
        self.impacts.reset(self.h, slice, whole);
        if self.is_moving && !self.without.impacts {
            let (states, joints) = (&mut self.states, &mut self.joint_solver);
            (self.impacts).run(&mut self.contacts, states, joints, &mut self.hits);
        }
    }

    /// 走完这一段的子步。
    pub fn solve(&mut self, world: &mut StepContext) {
        let (seconds, states, joints) = (self.seconds(), &mut self.states, &mut self.joint_solver);
        self.solver.load(&self.contacts, states, self.h);
        (self.solver).load_hinges((world.joints, joints), states, &self.broad_phase);
        joints.begin(states);
        run_substeps(states, joints, &mut self.solver, self.h, self.taken);
        self.solver.store(&mut self.contacts, world.joints);
        states.held.fill(false);
        for contact in &mut self.contacts {
            for end in contact.ends.map(|end| end as usize) {
                states.held[end] |= contact.is_loaded;
                states.flying[end] &= !contact.has_pushed;
            }
            contact.ease(seconds);
        }
        joints.store(world.joints, states);
        states.finish_flight(self.h, self.taken);
    }

    /// 长 `dt` 秒的一步走完了。
    pub fn finish(&mut self, world: &mut StepContext, dt: f32) {
        for &body in self.states.bodies() {
            (world.bodies[body].force, world.bodies[body].torque) = (Vec2::ZERO, 0.0);
        }
        self.joint_solver.finish(world.joints, dt);
    }
}
