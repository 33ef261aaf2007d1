//! 从一步的接触、撞击和传感器里读出游戏关心的事。

use glam::Vec2;
use step07_rotation::{Body, Collision, Impact, relative_velocity};
use step13_continuous::{Contact, Hit, Point, SKIN, SLIGHT};

use crate::touches::{BodyPair, body_pair};
use crate::{Event, Handle, World};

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

    pub(crate) fn record_touches(&mut self) {
        let mut touches = std::mem::take(&mut self.touches);
        for (index, contact) in (0..).zip(&self.pipeline.contacts) {
            let lasts = contact.is_loaded || self.is_near(contact);
            if lasts || contact.has_pushed {
                touches.sight(contact.bodies(), lasts, Some(index));
            }
        }
        let (hits, mut struck) = (&self.pipeline.hits, Vec::new());
        for hit in hits {
            touches.sight(ends(&hit.impact), false, None);
            struck.extend((hit.speed > 0.0).then(|| body_pair(ends(&hit.impact))));
        }
        struck.sort_unstable();
        if !touches.sightings.is_sorted_by_key(|seen| seen.pair) {
            touches.sightings.sort_by_key(|seen| seen.pair);
        }
        touches.watched.sort_unstable_by_key(|begun| begun.0);
        touches.events.clear();
        // 移走的刚体把槽位让给了别人，它的那几对不能算在别人头上。
        if std::mem::take(&mut touches.has_lost_bodies) {
            let is_gone = |handle: Handle| self.set.find(handle).is_none();
            let lost = (touches.watched)
                .extract_if(.., |(_, (a, b))| a.is_some_and(is_gone) || is_gone(*b));
            (touches.events).extend(lost.map(|(_, (a, b))| Event::End { a, b }));
        }

        // ANCHOR: compare
        let (mut old, mut unseen) = (&touches.watched[..], Vec::new());
        for same in touches.sightings.chunk_by(|p, q| p.pair == q.pair) {
            let pair = same[0].pair;
            while old.first().is_some_and(|first| first.0 < pair) {
                unseen.extend(old.split_off_first());
            }
            let begun = if old.first().is_some_and(|first| first.0 == pair) {
                *old.split_off_first().expect("刚看过")
            } else {
                let (a, b) = self.roles(pair);
                touches.events.push(Event::Begin { a, b });
                // 慢慢靠上去的一对没有经过撞击的阶段，是求解器刹住的。
                let contact = same.iter().filter_map(|it| it.contact).min();
                let slow = contact.filter(|_| struck.binary_search(&pair).is_err());
                touches.events.extend(slow.and_then(|it| self.slow_hit(it)));
                (pair, (a, b))
            };
            match same.iter().any(|seen| seen.lasts) {
                true => touches.lasting.push(begun),
                false => unseen.push(begun),
            }
        }
        unseen.extend(old);
        // ANCHOR_END: compare
        touches.sightings.clear();
        touches.watched.clear();
        std::mem::swap(&mut touches.watched, &mut touches.lasting);

        // 两个刚体同时撞在几个点上，只算一次。
        let key = |hit: &Hit| (hit.group, body_pair(ends(&hit.impact)));
        for same in hits.chunk_by(|p, q| key(p) == key(q)) {
            let speed = same.iter().map(|hit| hit.speed).fold(0.0, f32::max);
            let event = (speed > 0.0).then(|| self.hit(same.iter().map(|hit| hit.impact), speed));
            touches.events.extend(event);
        }
        // 双方都没醒着，只是没有人去看，并不是分开了。
        let is_awake = |slot: u32| self.pipeline.broad_phase.entry(slot as usize).is_awake;
        for begun @ (pair, (a, b)) in unseen {
            match is_awake(pair.0) || is_awake(pair.1) {
                true => touches.events.push(Event::End { a, b }),
                false => touches.park(begun),
            }
        }
        self.touches = touches;
    }

    /// 接触是最后一段开始时找的。起跳的角色那时还在地上，现在已经不在了；正撞过来的还没有到。
    fn is_near(&self, contact: &Contact) -> bool {
        let [a, b] = contact.movers(&self.pipeline.states);
        let near = touching_gap(contact.size);
        contact.points().iter().any(|point| {
            let gap = -contact.depth_now(point, a, b);
            gap < 0.0 || (gap < near && contact.closing(point, a, b) * self.dt < near)
        })
    }

    /// 第 `index` 个接触刚挨上。它靠近的速率要从这一步起点的速度算。
    fn slow_hit(&self, index: u32) -> Option<Event> {
        let contact = &self.pipeline.contacts[index as usize];
        let impact = |point: &Point| contact.hit(point, point.impulse).impact;
        let start = |slot: usize| &self.set.records[slot].known;
        let [a, b] = contact.bodies().map(|it| it.map_or(&Body::GROUND, start));
        let closing = |it: Impact| -relative_velocity(a, b, it.collision.point).dot(contact.normal);
        let impacts = contact.points().iter().map(impact);
        let speed = impacts.clone().map(closing).fold(0.0, f32::max);
        (speed > SLIGHT * contact.size).then(|| self.hit(impacts, speed))
    }

    /// 把同样两个刚体之间的几个冲量合成一个事件，位置和法线按冲量加权。
    fn hit(&self, impacts: impl Iterator<Item = Impact> + Clone, speed: f32) -> Event {
        let first = impacts.clone().next().expect("至少有一个点");
        let (a, b) = self.roles(body_pair(ends(&first)));
        let sign = |at: Collision| if b.0.slot == at.b { 1.0 } else { -1.0 };
        let toward_b = |at: Collision| sign(at) * at.normal;
        let (mut point, mut normal, mut impulse) = (first.collision.point, Vec2::ZERO, 0.0);
        for it in impacts.filter(|it| it.normal_impulse > 0.0) {
            impulse += it.normal_impulse;
            point = point.lerp(it.collision.point, it.normal_impulse / impulse);
            normal += it.normal_impulse * toward_b(it.collision);
        }
        let normal = (normal / impulse).normalize_or(toward_b(first.collision));
        Event::Hit {
            a,
            b,
            point,
            normal,
            speed,
            impulse,
        }
    }

    /// 谁是 A，谁是 B。
    fn roles(&self, (low, high): BodyPair) -> (Option<Handle>, Handle) {
        let rank = |slot: usize| {
            let is_solid = !self.set.traits.get(slot)?.is_sensor;
            let is_movable = self.bodies[slot].is_movable();
            Some((is_solid, is_movable, self.set.handle(slot)))
        };
        let [p, q] = [rank(low as usize), rank(high as usize)];
        (p.min(q).map(|it| it.2), p.max(q).expect("B 不是墙").2)
    }
}

fn ends(Impact { collision, .. }: &Impact) -> [Option<usize>; 2] {
    [collision.a, Some(collision.b)]
}
