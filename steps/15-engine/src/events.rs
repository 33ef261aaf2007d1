//! 从一步的接触、撞击和传感器里读出游戏关心的事。

use step07_rotation::{Body, Collision, Impact, relative_velocity};
use step13_continuous::{Contact, Hit, Point, SKIN, SLIGHT};

use crate::event::Event;
use crate::touches::{BodyPair, Sighting};
use crate::world::World;

/// 窄于它（m）的缝隙就算挨着。很大的形状，就按一层皮算。
pub(crate) fn touching_gap(size: f32) -> f32 {
    (SKIN * size).max(0.002)
}

impl World {
    /// 上一步里发生的事，每一对总是先开始，再撞击，最后结束。一步之内就弹开的，三样都有。
    ///
    /// 下一步会把它们换掉，所以每走一步都要读。入睡和醒来都不引起事件。
    pub fn events(&self) -> &[Event] {
        &self.touches.events
    }

    // ANCHOR: record
    pub(crate) fn record_touches(&mut self) {
        let mut touches = std::mem::take(&mut self.touches);
        self.sight_contacts(&mut touches.sightings);
        let (began, ended) = touches.compare();
        touches.events.clear();
        touches.events.append(&mut touches.pending);
        let hits = self.pipeline.hits();
        let mut struck = Vec::from_iter(hits.iter().map(|hit| body_pair(&hit.impact)));
        struck.sort_unstable();
        for (pair, contact) in began {
            if let Some(begin) = touches.begin(self.roles(pair), &self.set) {
                touches.events.push(begin);
                // 慢慢靠上去的一对没有经过撞击的阶段，是求解器刹住的。
                if struck.binary_search(&pair).is_err() {
                    touches
                        .events
                        .extend(contact.and_then(|it| self.slow_hit(it)));
                }
            }
        }
        // 两个刚体同时撞在几个点上，只算一次。
        let key = |hit: &Hit| (hit.group, body_pair(&hit.impact));
        for same in hits.chunk_by(|p, q| key(p) == key(q)) {
            let speed = same.iter().map(|hit| hit.speed).fold(0.0, f32::max);
            let event = (speed > 0.0).then(|| self.hit(same.iter().map(|hit| hit.impact), speed));
            touches.events.extend(event);
        }
        // 双方都没醒着，只是没有人去看，并不是分开了。
        let is_awake = |body| self.pipeline.broad_phase.entry(body).is_awake;
        for pair in ended
            .into_iter()
            .filter(|it| is_awake(it.ends().0) || is_awake(Some(it.ends().1)))
        {
            let end = touches.end(pair, &self.set);
            touches.events.extend(end);
        }
        self.touches = touches;
    }
    // ANCHOR_END: record

    fn sight_contacts(&self, sightings: &mut Vec<Sighting>) {
        for (index, contact) in (0..).zip(&self.pipeline.contacts) {
            let lasts = contact.is_loaded || self.is_near(contact);
            if lasts || contact.points().iter().any(|it| it.impulse.x > 0.0) {
                let seen = Sighting::new(BodyPair::new(contact.bodies()), lasts);
                sightings.push(Sighting {
                    contact: Some(index),
                    ..seen
                });
            }
        }
        let hits = self.pipeline.hits().iter().map(|hit| &hit.impact);
        let passed = hits.chain(self.pipeline.earlier_impulses());
        sightings.extend(passed.map(|impact| Sighting::new(body_pair(impact), false)));
    }

    /// 接触是最后一段开始时找的。起跳的角色那时还在地上，现在已经不在了；正撞过来的还没有到。
    fn is_near(&self, contact: &Contact) -> bool {
        let (states, near) = (&self.pipeline.states, touching_gap(contact.size));
        let [a, b] = contact.ends(states).map(|end| &states.movers[end]);
        contact.points().iter().any(|point| {
            let gap = -contact.depth_now(point, a, b);
            gap < 0.0 || (gap < near && contact.closing(point, a, b) * self.dt < near)
        })
    }

    /// 第 `index` 个接触刚挨上。它靠近的速率要从这一步起点的速度算。
    fn slow_hit(&self, index: u32) -> Option<Event> {
        let contact = &self.pipeline.contacts[index as usize];
        let impact = |point: &Point| contact.impact(point, point.impulse);
        let start =
            |slot: Option<usize>| slot.map_or(&Body::GROUND, |it| &self.set.records[it].known);
        let [a, b] = contact.bodies().map(start);
        let closing = |it: Impact| -relative_velocity(a, b, it.collision.point).dot(contact.normal);
        let impacts = contact.points().iter().map(impact);
        let speed = impacts.clone().map(closing).fold(0.0, f32::max);
        (speed > SLIGHT * contact.size).then(|| self.hit(impacts, speed))
    }

    /// 把同样两个刚体之间的几个冲量合成一个事件，位置和法线按冲量加权。
    fn hit(&self, impacts: impl Iterator<Item = Impact> + Clone, speed: f32) -> Event {
        let first = impacts.clone().next().expect("至少有一个点");
        let (a, b) = self.roles(body_pair(&first));
        let toward_b = |at: Collision| if b == at.b { at.normal } else { -at.normal };
        let (mut point, mut normal, mut impulse) = (first.collision.point, glam::Vec2::ZERO, 0.0);
        for it in impacts.filter(|it| it.normal_impulse > 0.0) {
            impulse += it.normal_impulse;
            point = point.lerp(it.collision.point, it.normal_impulse / impulse);
            normal += it.normal_impulse * toward_b(it.collision);
        }
        Event::Hit {
            a: a.map(|a| self.set.handle(a)),
            b: self.set.handle(b),
            point,
            normal: if normal == glam::Vec2::ZERO {
                toward_b(first.collision)
            } else {
                normal / normal.length()
            },
            speed,
            impulse,
        }
    }

    /// 谁是 A，谁是 B。
    fn roles(&self, pair: BodyPair) -> (Option<usize>, usize) {
        let rank = |slot: usize| {
            let is_solid = !self.set.traits[slot].is_sensor;
            (
                is_solid,
                self.bodies[slot].is_movable(),
                self.set.handle(slot),
            )
        };
        match pair.ends() {
            (Some(a), b) if rank(b) < rank(a) => (Some(b), a),
            ends => ends,
        }
    }
}

fn body_pair(Impact { collision, .. }: &Impact) -> BodyPair {
    BodyPair::new([collision.a, Some(collision.b)])
}
