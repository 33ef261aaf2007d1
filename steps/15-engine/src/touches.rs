//! 谁正挨着谁。把这一步的名单与上一步的一比，就知道哪些开始了，哪些结束了。

use std::collections::BTreeMap;

use crate::event::Event;
use crate::slots::Handle;

/// 两个槽位，小的在前。所有的墙算作同一方，槽位是 `u32::MAX`。
pub(crate) type BodyPair = (u32, u32);

/// 大小的顺序照着接触的顺序来定，名单就多半本来就是排好的。
pub(crate) fn body_pair(slots: [Option<usize>; 2]) -> BodyPair {
    let [a, b] = slots.map(|slot| slot.map_or(u32::MAX, |slot| slot as u32));
    (a.min(b), a.max(b))
}

/// 这一步里，有一对形状碰到过。
#[derive(Debug, Clone, Copy)]
pub(crate) struct Sighting {
    pub pair: BodyPair,
    /// 这一步结束时还挨着。
    pub lasts: bool,
    /// 来自最后一段的接触的话，是第几个。
    pub contact: Option<u32>,
}

/// 挨着的一对，和它开始时报告的 A 与 B。
pub(crate) type Begun = (BodyPair, (Option<Handle>, Handle));

#[derive(Debug, Clone, Default)]
pub(crate) struct Touches {
    pub sightings: Vec<Sighting>,
    /// 上一步结束时挨着的，和这一步结束时还挨着的。
    pub watched: Vec<Begun>,
    pub lasting: Vec<Begun>,
    /// 双方都没醒着的那些对，不必每一步去比。两个槽位各在前一次，所以从哪一方都找得到。
    parked: BTreeMap<BodyPair, Begun>,
    /// 上一步以来有刚体被移走。
    pub has_lost_bodies: bool,
    pub events: Vec<Event>,
}

impl Touches {
    /// 记下 `ends` 这两个刚体碰到过。
    pub fn sight(&mut self, ends: [Option<usize>; 2], lasts: bool, contact: Option<u32>) {
        let pair = body_pair(ends);
        self.sightings.push(Sighting {
            pair,
            lasts,
            contact,
        });
    }

    pub fn park(&mut self, begun @ ((a, b), _): Begun) {
        self.parked.extend([((a, b), begun), ((b, a), begun)]);
    }

    /// 这个刚体醒了，它挨着的又可能分开了。
    pub fn watch(&mut self, slot: usize) {
        let own = (slot as u32, 0)..=(slot as u32, u32::MAX);
        while let Some((&(a, b), _)) = self.parked.range(own.clone()).next() {
            self.parked.remove(&(b, a));
            self.watched.extend(self.parked.remove(&(a, b)));
        }
    }
}
