//! 每个刚体的账：形状、属性，以及连着哪些关节。

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::Vec2;
use smallvec::SmallVec;
use step07_rotation::{Body, Boundary};
use step13_continuous::Collider;

use crate::compound::Part;
use crate::slots::{Handle, Slots, put};
use crate::traits::Traits;

/// 一个槽位的账。
#[derive(Debug, Clone)]
pub(crate) struct Record {
    /// 它的零件，和一一对应的碰撞体。
    pub parts: Arc<[Part]>,
    pub colliders: SmallVec<[u32; 2]>,
    /// 它的表面离质心最远有多远（m）。
    pub reach: f32,
    /// 引擎最近一次过目时它的样子。在一步之内，这就是起点。
    pub known: Body,
    /// 它连续静止了多久（s）。
    pub rest: f32,
    /// 它睡在哪个岛上。
    pub island: Option<usize>,
}

/// 世界里在一步之内不变的那部分。
#[derive(Debug, Clone, Default)]
pub(crate) struct BodySet {
    /// 每个槽位一项。
    pub records: Vec<Record>,
    pub traits: Vec<Traits>,
    pub slots: Slots,
    /// 有几个传感器和单向平台。
    pub porous_count: usize,
    pub colliders: Vec<Collider>,
    pub boundaries: Vec<Boundary>,
    /// 每个关节的每一端一项：（这一端的槽位，另一端的，关节的）。
    pub links: BTreeSet<(usize, Option<usize>, usize)>,
    vacant_colliders: Vec<u32>,
}

impl BodySet {
    /// 登记一个刚体。
    pub fn admit(&mut self, body: Body, parts: Arc<[Part]>, colliders: Vec<Collider>) -> Handle {
        let key = self.slots.issue();
        let slot = key.slot;
        let reaches = colliders.iter().map(|it| it.reach + it.shape.radius());
        let reach = reaches.fold(0.0, f32::max);
        let mount = |mut collider: Collider| {
            let index = (self.vacant_colliders.pop()).unwrap_or(self.colliders.len() as u32);
            collider.body = slot;
            put(&mut self.colliders, index as usize, collider);
            index
        };
        let record = Record {
            colliders: colliders.into_iter().map(mount).collect(),
            parts,
            reach,
            known: body,
            rest: 0.0,
            island: None,
        };
        put(&mut self.records, slot, record);
        put(&mut self.traits, slot, Traits::default());
        Handle(key)
    }

    pub fn set_traits(&mut self, slot: usize, traits: Traits) {
        let old = std::mem::replace(&mut self.traits[slot], traits);
        self.porous_count += usize::from(traits.is_sensor || traits.is_one_way);
        self.porous_count -= usize::from(old.is_sensor || old.is_one_way);
        for &k in &self.records[slot].colliders {
            let own = &mut self.colliders[k as usize];
            (own.rolling, own.surface_speed) = (traits.rolling, traits.surface_speed);
        }
    }

    /// 注销一个刚体。
    pub fn dismiss(&mut self, slot: usize) {
        self.set_traits(slot, Traits::default());
        let record = &mut self.records[slot];
        let own = std::mem::take(&mut record.colliders);
        self.vacant_colliders.extend(own.into_iter().rev());
        record.parts = Arc::default();
        self.slots.release(slot);
    }

    pub fn find(&self, handle: Handle) -> Option<usize> {
        self.slots.find(handle.0)
    }

    pub fn handle(&self, slot: usize) -> Handle {
        Handle(self.slots.keys[slot])
    }

    /// 一个刚体的碰撞体。
    pub fn colliders_of(&self, slot: usize) -> impl Iterator<Item = &Collider> {
        let own = self.records[slot].colliders.iter();
        own.map(|&k| &self.colliders[k as usize])
    }

    /// 连在这个刚体上的关节，和它们的另一端。
    pub fn links_of(&self, slot: usize) -> impl Iterator<Item = (Option<usize>, usize)> {
        let own = self.links.range((slot, None, 0)..(slot + 1, None, 0));
        own.map(|&(_, other, joint)| (other, joint))
    }

    /// 两个刚体之间是否直接连着关节。
    #[inline]
    pub fn are_joined(&self, a: usize, b: usize) -> bool {
        let first = self.links.range((a, Some(b), 0)..).next();
        first.is_some_and(|link| (link.0, link.1) == (a, Some(b)))
    }
}

/// 推得动，或者至少转得动。
pub(crate) fn is_pushable(body: &Body) -> bool {
    body.is_movable() || body.inertia.is_finite()
}

/// 静态的：推不动，自己也不动。
pub(crate) fn is_static(body: &Body) -> bool {
    !is_pushable(body) && body.velocity == Vec2::ZERO && body.spin == 0.0
}
