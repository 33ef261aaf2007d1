//! 休眠：整个岛都静止了，就一起睡，以后也一起醒。

use glam::Vec2;
use step13_continuous::CORE;

use crate::body_set::is_pushable;
use crate::islands::DROWSY;
use crate::motion::join;
use crate::{Handle, World};

impl World {
    /// 允不允许休眠，默认是允许。
    ///
    /// 连在一起的刚体都静止了一秒，就停下来，不再花时间；静止是指每秒走不到自己半径的 1%。被碰到、
    /// 被修改，或者托着它们的东西有了变化，它们就会醒。所以只有要看比这更慢的运动时，才需要关掉它。
    pub fn allow_sleep(&mut self, is_allowed: bool) {
        self.islands.is_sleep_off = !is_allowed;
        if !is_allowed {
            self.wake_all();
        }
    }

    /// 这个刚体是不是睡着了。固定的和移走了的都不算。
    pub fn is_asleep(&self, handle: Handle) -> bool {
        let island = |slot: usize| self.set.records[slot].island;
        let own = self.set.find(handle).and_then(island);
        let is_shaken = |&slot: &usize| island(slot) == own && self.is_edited(slot);
        own.is_some() && !self.unchecked.iter().any(is_shaken)
    }

    pub(crate) fn let_islands_sleep(&mut self) {
        let (records, states) = (&mut self.set.records, &self.pipeline.states);
        if (states.bodies().iter()).all(|&slot| records[slot].rest < DROWSY) {
            return;
        }
        let joints = self.pipeline.awake_joints.iter().zip(&self.joints);
        let joints = joints.filter_map(|(is_awake, joint)| is_awake.then_some(joint));
        for joint in joints.clone() {
            // 马达转得再慢，哪怕堵住了，也不能睡。
            let motor = joint.kind.freedom().and_then(|freedom| freedom.motor);
            if motor.is_some_and(|motor| motor.speed != 0.0 && motor.max_force > 0.0) {
                (joint.a.into_iter().chain([joint.b])).for_each(|it| records[it].rest = 0.0);
            }
        }
        let (groups, rests) = (&mut self.islands.groups, &mut self.islands.rests);
        let contacts = self.pipeline.contacts.iter().map(|it| it.bodies());
        let lines = contacts.chain(joints.map(|it| [it.a, Some(it.b)]));
        let is_awake = |&body: &Option<usize>| self.pipeline.broad_phase.entry(body).is_awake;
        // ANCHOR: islands
        groups.reset(states.ground());
        // 墙和静态的刚体什么也不传递，不然整个关卡就成了一个岛。
        for ends in lines.filter(|ends| ends.iter().all(is_awake)) {
            groups.union(ends.map(|end| states.index(end)));
        }
        // 一个岛静止了多久，由静止得最短的成员说了算。
        rests.clear();
        rests.resize(states.ground(), f32::INFINITY);
        for (state, &slot) in states.bodies().iter().enumerate() {
            let rest = &mut rests[groups.find(state)];
            *rest = rest.min(records[slot].rest);
        }
        let members = states.bodies().iter().enumerate();
        let members = members.map(|(state, &slot)| (groups.find(state), slot));
        let drowsy = members.filter(|&(root, _)| rests[root] >= DROWSY);
        let sleepers = Vec::from_iter(drowsy.map(|(root, slot)| (states.bodies()[root], slot)));
        // ANCHOR_END: islands
        if !sleepers.is_empty() {
            self.put_to_sleep(&sleepers);
        }
    }

    /// `sleepers` 的每一项是（岛，槽位）。
    fn put_to_sleep(&mut self, sleepers: &[(usize, usize)]) {
        for &(island, slot) in sleepers {
            let (body, record) = (&mut self.bodies[slot], &mut self.set.records[slot]);
            (body.velocity, body.spin) = (Vec2::ZERO, 0.0);
            (record.known, record.island) = (*body, Some(island));
            let island = self.islands.asleep.entry(island).or_default();
            island.slots.push(slot);
            self.pipeline.broad_phase.set_awake(slot, false);
            self.sort_joints_of(slot);
        }
        self.pipeline.contacts.retain(|contact| {
            let island = contact.bodies()[1].and_then(|b| self.set.records[b].island);
            let island = island.and_then(|island| self.islands.asleep.get_mut(&island));
            island.map(|it| it.contacts.push(*contact)).is_none()
        });
    }

    // ANCHOR: look
    /// 往前看。求解器把睡着的刚体当作推不动的，所以看到了它们，就叫醒了重看。
    pub(crate) fn look_and_wake(&mut self) {
        loop {
            let (pipeline, world) = self.split();
            pipeline.predict(&world);
            pipeline.look(&world);
            let count = self.islands.asleep.len();
            for k in (0..self.pipeline.contacts.len()).take_while(|_| count > 0) {
                for slot in self.pipeline.contacts[k].bodies().into_iter().flatten() {
                    for it in self.wake(slot) {
                        let (body, traits) = (&mut self.bodies[it], &self.set.traits[it]);
                        join(body, traits, self.gravity, self.dt);
                    }
                }
            }
            if self.islands.asleep.len() == count {
                return;
            }
        }
    }
    // ANCHOR_END: look

    // ANCHOR: disturb
    /// 一个刚体要变了：叫醒它的岛，它连着的岛，和它可能托着的岛。
    pub(crate) fn wake_around(&mut self, slot: usize) {
        if self.islands.asleep.is_empty() {
            return;
        }
        let mut near = Vec::from_iter(self.set.links_of(slot).filter_map(|(other, _)| other));
        // 推不动的刚体不在任何岛上，只好问粗检测。
        if !is_pushable(&self.set.records[slot].known) {
            let broad_phase = &self.pipeline.broad_phase;
            for own in self.set.colliders_of(slot) {
                let bounds = own.bounds(broad_phase.entry(slot).pose);
                let bounds = bounds.expanded(CORE * own.size);
                broad_phase.for_each_near(bounds, |k| near.push(self.set.colliders[k].body));
            }
        }
        for slot in near.into_iter().chain([slot]) {
            self.wake(slot);
        }
    }
    // ANCHOR_END: disturb

    pub(crate) fn wake_all(&mut self) {
        while let Some(&slot) = self.islands.asleep.keys().next() {
            self.wake(slot);
        }
    }

    /// 叫醒这个刚体睡着的岛，返回岛上的刚体。
    #[inline]
    pub(crate) fn wake(&mut self, slot: usize) -> Vec<usize> {
        let island = self.set.records[slot].island;
        let Some(mut island) = island.and_then(|it| self.islands.asleep.remove(&it)) else {
            return Vec::new();
        };
        for &slot in &island.slots {
            self.set.records[slot].island = None;
            self.rouse(slot);
        }
        self.pipeline.incoming.append(&mut island.contacts);
        island.slots
    }

    /// 从现在起过问这个刚体，静止的时间从头算。
    pub(crate) fn rouse(&mut self, slot: usize) {
        self.set.records[slot].rest = 0.0;
        if !self.pipeline.broad_phase.entry(slot).is_awake {
            self.pipeline.broad_phase.set_awake(slot, true);
            self.touches.watch(slot);
            self.sort_joints_of(slot);
        }
    }
}
