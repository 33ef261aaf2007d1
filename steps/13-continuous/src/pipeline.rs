//! 一步的流水线：预测、看、切段、撞击、求解、钳制、报告，直到子步用完。

use glam::Vec2;
use step01_moving_circle::InvalidValue;
use step07_rotation::Impact;
use step10_stacking::parts::acceleration;
use step11_joints::{BodyStates, JointSolver, check_input, run_substeps};

use crate::broad_phase::{BroadPhase, Edit};
use crate::clamp::Clamp;
use crate::contact::Contact;
use crate::contact_solver::{ContactSolver, SequentialSolver};
use crate::context::StepContext;
use crate::cut::trusted;
use crate::impacts::{Clock, Hit, Impacts};
use crate::narrow_phase::{NarrowPhase, ease};
use crate::path::Path;
use crate::report::Report;
use crate::rungs::Rungs;
use crate::tolerance::SKIN;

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
    pub rungs: Rungs,
    /// 粗检测，以及谁醒着。
    pub broad_phase: BroadPhase,
    /// 最近一段的接触，按配对从小到大。
    pub contacts: Vec<Contact>,
    /// 在别处存放过的接触。下一次看的时候，连同记着的力一起接回来。
    pub restored: Vec<Contact>,
    /// 解接触的办法。
    pub solver: S,
    /// 解关节的办法。
    pub joint_solver: JointSolver,
    /// 最近一段里，求解器眼里的刚体。
    pub states: BodyStates,
    /// 再前一段的接触。
    old: Vec<Contact>,
    /// 至少一方在动的接触。
    moving: Vec<usize>,
    /// 每个刚体是不是正被接触托着。
    is_held: Vec<bool>,
    impacts: Impacts,
    clamp: Clamp,
    report: Report,
    /// 子步长（s），这一步还剩几个子步，这一段占几个。
    h: f32,
    left: usize,
    taken: usize,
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
            self.cut(world);
            self.resolve_impacts();
            self.solve(world);
            self.clamp(world);
            self.report(world);
            self.follow(world);
        }
        self.finish(world, dt);
        Ok(())
    }
    // ANCHOR_END: step

    /// 检查输入，让粗检测跟上程序添的、挪的刚体。
    pub fn admit(&mut self, world: &StepContext, dt: f32) -> Result<(), InvalidValue> {
        let (bodies, colliders) = (&*world.bodies, world.geometry.colliders);
        check_input(bodies, world.gravity, dt)?;
        (world.joints.iter()).try_for_each(|joint| joint.check(bodies))?;
        if self.broad_phase.counts() != (bodies.len(), colliders.len()) {
            self.broad_phase = BroadPhase::default();
            let mut own = vec![Vec::new(); bodies.len()];
            (0..)
                .zip(colliders)
                .for_each(|(k, it)| own[it.body].push(k));
            for (index, body) in bodies.iter().enumerate() {
                self.broad_phase.insert(index, body, &own[index], colliders);
            }
        }
        for (index, body) in bodies.iter().enumerate() {
            let known = self.broad_phase.entry(index).path;
            if (known.position, known.angle) != (body.position, body.angle) {
                self.broad_phase.put(index, body, colliders);
                self.broad_phase.note_edit(index, Edit::Placed);
            }
        }
        Ok(())
    }

    /// 开始长 `dt` 秒的一步。
    pub fn begin(&mut self, dt: f32) {
        self.left = ((dt / LONGEST_SUBSTEP).ceil() as usize).clamp(SUBSTEPS, MOST_SUBSTEPS);
        (self.h, self.taken) = (dt / self.left as f32, 0);
        self.impacts.hits.clear();
        self.report.clear();
    }

    /// 还有子步的话，开始下一段。
    pub fn next_slice(&mut self) -> bool {
        self.left -= self.taken;
        if self.left > 0 {
            std::mem::swap(&mut self.contacts, &mut self.old);
        }
        self.left > 0
    }

    /// 往前看多久（s）。
    fn horizon(&self) -> f32 {
        self.left.min(SUBSTEPS) as f32 * self.h
    }

    /// 这一段有多长（s）。
    pub fn seconds(&self) -> f32 {
        self.taken as f32 * self.h
    }

    // ANCHOR: predict
    /// 给每个刚体猜一条直路，让粗检测的盒子盖住它。
    pub fn predict(&mut self, world: &StepContext) {
        let (horizon, broad_phase) = (self.horizon(), &mut self.broad_phase);
        broad_phase.tidy();
        self.is_held.resize(world.bodies.len(), false);
        for k in 0..broad_phase.awake().len() {
            let index = broad_phase.awake()[k];
            let (body, is_held) = (&world.bodies[index], &mut self.is_held[index]);
            *is_held &= broad_phase.entry(index).edit < Edit::Replaced;
            let mut path = Path::of(body);
            if !*is_held {
                path.velocity += 0.5 * horizon * acceleration(body, world.gravity);
            }
            broad_phase.sweep(index, path, horizon, Vec2::ZERO, world.geometry.colliders);
        }
        broad_phase.update_pairs(world.geometry, world.bodies);
    }
    // ANCHOR_END: predict

    /// 找出这些路上的接触。
    pub fn look(&mut self, world: &StepContext) {
        if !self.restored.is_empty() {
            self.old.append(&mut self.restored);
            self.old.sort_by_key(|contact| contact.key);
        }
        let narrow_phase = NarrowPhase {
            geometry: world.geometry,
            broad_phase: &self.broad_phase,
            bodies: world.bodies,
            rungs: self.rungs,
            horizon: self.horizon(),
        };
        self.contacts.clear();
        self.moving.clear();
        let entries = |it: &Contact| it.bodies().map(|body| self.broad_phase.entry(body));
        // 两张表都排好了序，像第 10 步那样并排走一遍。
        let mut old = &self.old[..];
        for key in self.broad_phase.pairs(world.geometry) {
            while old.first().is_some_and(|first| first.key < key) {
                old = &old[1..];
            }
            let old = old.first().filter(|first| first.key == key);
            // ANCHOR: recycle
            if let Some(old) = old.filter(|old| old.cache.is_some()) {
                let [a, b] = entries(old);
                self.contacts.push(*old);
                let (index, is_moving) = (
                    self.contacts.len() - 1,
                    a.travel + b.travel > SKIN * old.size,
                );
                let contact = &mut self.contacts[index];
                if a.edit.max(b.edit) == Edit::None
                    && self.solver.recycle(contact, [a.pose, b.pose])
                    && (!is_moving || contact.depth() > -SKIN * contact.size)
                {
                    self.moving.extend(is_moving.then_some(index));
                    continue;
                }
                self.contacts.pop();
            }
            // ANCHOR_END: recycle
            if let Some(mut contact) = narrow_phase.find(key, old) {
                let [a, b] = entries(&contact);
                self.solver.cache(&mut contact, [a.pose, b.pose]);
                let is_moving = a.travel + b.travel > SKIN * contact.size;
                self.moving.extend(is_moving.then_some(self.contacts.len()));
                self.contacts.push(contact);
            }
        }
    }

    /// 把刚体和关节抄给求解器，定下这一段走几个子步。
    pub fn cut(&mut self, world: &StepContext) {
        let (horizon, most) = (self.horizon(), self.left.min(SUBSTEPS));
        let (states, awake) = (&mut self.states, self.broad_phase.awake());
        states.load(world.bodies, awake, world.gravity);
        for (held, &body) in states.held.iter_mut().zip(awake) {
            *held = self.is_held[body];
        }
        self.joint_solver.leaves_hinges = self.solver.takes_hinges();
        (self.joint_solver).load(world.joints, world.bodies, states, self.h);
        // ANCHOR: cut
        let each = self.moving.iter().map(|&index| {
            let contact = &self.contacts[index];
            let ends = contact.ends(states);
            // 连着关节的刚体走的是弧线，起点不能沿直线往回挪得太远，所以在它弹开之前切一刀。
            let is_jointed = |&end: &usize| self.joint_solver.mechanism_of(end).is_some();
            let is_bouncy = contact.material.restitution > 0.0;
            if contact.time > self.h && is_bouncy && ends.iter().any(is_jointed) {
                return contact.time;
            }
            trusted(contact, ends.map(|end| &states.movers[end]), horizon)
        });
        let substeps = (each.fold(f32::INFINITY, f32::min) / self.h) as usize;
        self.taken = if self.rungs.cut {
            substeps.clamp(1, most)
        } else {
            most
        };
        // ANCHOR_END: cut
    }

    /// 处理这一段里的撞击。
    pub fn resolve_impacts(&mut self) {
        let clock = Clock {
            h: self.h,
            slice: self.seconds(),
            whole: SUBSTEPS as f32 * self.h,
        };
        let moving = if self.rungs.impacts {
            &self.moving[..]
        } else {
            &[]
        };
        let contacts = (&mut self.contacts[..], moving);
        (self.impacts).run(contacts, &mut self.states, &mut self.joint_solver, clock);
    }

    /// 走完这一段的子步。
    pub fn solve(&mut self, world: &mut StepContext) {
        let (seconds, states, joints) = (self.seconds(), &mut self.states, &mut self.joint_solver);
        self.solver.load(&self.contacts, states, self.h);
        (self.solver).load_hinges((world.joints, joints), states, &self.broad_phase);
        joints.begin(states);
        run_substeps(states, joints, &mut self.solver, self.h, self.taken);
        self.solver.store(&mut self.contacts);
        self.solver.store_hinges(world.joints);
        states.held.fill(false);
        for contact in &mut self.contacts {
            let has_pushed = contact.points().iter().any(|point| point.impulse.x > 0.0);
            for end in contact.ends(states) {
                states.held[end] |= contact.is_loaded;
                states.flying[end] &= !has_pushed;
            }
            ease(contact, seconds);
        }
        joints.store(world.joints, states);
        states.finish_flight(self.h, self.taken);
    }

    /// 拦住钻进别的形状的核心。
    pub fn clamp(&mut self, world: &StepContext) {
        let (seconds, broad_phase) = (self.seconds(), &mut self.broad_phase);
        self.clamp.load(&self.states, broad_phase, &self.impacts);
        if self.rungs.clamp {
            let bodies = (&*world.bodies, &mut self.states);
            self.clamp
                .run(bodies, (world.geometry, broad_phase), seconds);
        }
    }

    /// 把结果写回刚体。这一段要不是最后一段，就把它的冲量记下来。
    pub fn report(&mut self, world: &mut StepContext) {
        self.states.store(world.bodies);
        for (&body, &held) in self.states.bodies().iter().zip(&self.states.held) {
            self.is_held[body] = held;
        }
        self.broad_phase.forget_edits();
        if self.taken < self.left {
            self.report.add(&self.contacts);
        }
    }

    /// 让粗检测跟到这一段的终点。大得溢出了的刚体不能进树，这一步就到此为止。
    pub fn follow(&mut self, world: &StepContext) {
        for &index in self.states.bodies() {
            let body = &world.bodies[index];
            if (body.position + body.velocity + (body.angle + body.spin)).is_finite() {
                self.broad_phase.put(index, body, world.geometry.colliders);
            } else {
                self.left = self.taken;
            }
        }
    }

    /// 长 `dt` 秒的一步走完了。
    pub fn finish(&mut self, world: &mut StepContext, dt: f32) {
        for &body in self.states.bodies() {
            (world.bodies[body].force, world.bodies[body].torque) = (Vec2::ZERO, 0.0);
        }
        world.joints.iter_mut().for_each(|joint| joint.finish(dt));
    }

    /// 在 [`Pipeline::follow`] 以前：一个刚体在这一段里走的两截路，在第一次挨撞的地方相接。
    pub fn legs(&self, body: usize) -> [Path; 2] {
        let chord = self.broad_phase.entry(body).path;
        match self.clamp.bends.get(self.states.index(Some(body))) {
            Some(&bend) if bend.since > 0.0 => {
                [chord.toward(bend), bend.toward(chord.from(self.seconds()))]
            }
            _ => [chord; 2],
        }
    }

    /// 上一步里的撞击，按先后。
    pub fn hits(&self) -> &[Hit] {
        &self.impacts.hits
    }

    /// 求解器在上一步的最后一段以前给的冲量。
    pub fn earlier_impulses(&self) -> impl Iterator<Item = &Impact> {
        self.report.impacts()
    }

    /// 上一步里每个接触点一共得到的冲量，撞击也算在内。
    pub fn impulses(&self) -> Vec<Impact> {
        self.report.total(self.hits(), &self.contacts)
    }
}
