//! 所有的刚体。每个占一个槽位，移走时别的刚体都不挪动。

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use glam::Vec2;
use smallvec::SmallVec;
use step07_rotation::{Body, Boundary};
use step13_continuous::Collider;

use crate::compound::Part;
use crate::joint_set::JointHandle;
use crate::traits::Traits;

// ANCHOR: handle
/// 一个刚体的号码，先加入的较小。刚体移走以后，凭旧号码什么也找不到。
///
/// 它只在发出它的世界（和那个世界此后的克隆）里有意义，所以要和世界一起存档，一起恢复。
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Handle {
    /// 从不重复使用。
    serial: u64,
    /// 会重复使用。
    pub(crate) slot: usize,
}

impl BodySet {
    /// 槽位里还是它，才算找到。
    pub fn find(&self, handle: Handle) -> Option<usize> {
        let record = self.records.get(handle.slot)?;
        (record.handle == handle && !record.is_removed).then_some(handle.slot)
    }
}
// ANCHOR_END: handle

impl fmt::Debug for Handle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Handle({})", self.serial)
    }
}

/// 一个槽位的账。
#[derive(Debug, Clone)]
pub(crate) struct Record {
    pub handle: Handle,
    is_removed: bool,
    /// 它的零件，和一一对应的碰撞体。
    pub parts: Arc<[Part]>,
    pub colliders: SmallVec<[u32; 2]>,
    /// 它的表面离质心最远有多远（m）。
    pub reach: f32,
    /// 引擎最近一次过目时它的样子。在一步之内，这就是起点。
    pub known: Body,
    /// 位置（m）和角度（rad）里装不下的零头。
    pub remainder: [f32; 3],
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
    /// 还在的刚体，按加入的顺序。
    pub handles: BTreeSet<Handle>,
    /// 有几个传感器，几个单向平台。
    pub sensor_count: usize,
    pub one_way_count: usize,
    pub colliders: Vec<Collider>,
    pub boundaries: Vec<Boundary>,
    /// 每个关节的每一端一项：（这一端的槽位，另一端的，关节）。
    pub links: BTreeSet<(usize, Option<usize>, JointHandle)>,
    issued: u64,
    /// 空着的槽位，和空着的碰撞体。
    vacant: Vec<usize>,
    vacant_colliders: Vec<u32>,
}

/// 放进第 `index` 格；它可以紧接在末尾之后。
pub(crate) fn put<T>(table: &mut Vec<T>, index: usize, item: T) {
    match table.get_mut(index) {
        Some(old) => *old = item,
        None => table.push(item),
    }
}

impl BodySet {
    // ANCHOR: admit
    /// 登记一个刚体。有空位就用空位，表才不会越来越长。
    pub fn admit(&mut self, body: Body, parts: Arc<[Part]>, colliders: Vec<Collider>) -> Handle {
        let slot = self.vacant.pop().unwrap_or(self.records.len());
        let handle = Handle {
            serial: self.issued,
            slot,
        };
        self.issued += 1;
        self.handles.insert(handle);
        // ANCHOR_END: admit
        let reaches = colliders.iter().map(|it| it.reach + it.shape.radius());
        let reach = reaches.fold(0.0, f32::max);
        let mount = |mut collider: Collider| {
            let index = (self.vacant_colliders.pop()).unwrap_or(self.colliders.len() as u32);
            collider.body = slot;
            put(&mut self.colliders, index as usize, collider);
            index
        };
        let record = Record {
            handle,
            is_removed: false,
            colliders: colliders.into_iter().map(mount).collect(),
            parts,
            reach,
            known: body,
            remainder: [0.0; 3],
            rest: 0.0,
            island: None,
        };
        put(&mut self.records, slot, record);
        put(&mut self.traits, slot, Traits::default());
        handle
    }

    pub fn set_traits(&mut self, slot: usize, traits: Traits) {
        let old = std::mem::replace(&mut self.traits[slot], traits);
        let recount =
            |count: usize, old: bool, new: bool| count + usize::from(new) - usize::from(old);
        self.sensor_count = recount(self.sensor_count, old.is_sensor, traits.is_sensor);
        self.one_way_count = recount(self.one_way_count, old.is_one_way, traits.is_one_way);
        for &k in &self.records[slot].colliders {
            let own = &mut self.colliders[k as usize];
            (own.rolling, own.surface_speed) = (traits.rolling, traits.surface_speed);
        }
    }

    /// 注销一个刚体。
    pub fn dismiss(&mut self, slot: usize) {
        self.set_traits(slot, Traits::default());
        let record = &mut self.records[slot];
        self.handles.remove(&record.handle);
        let own = std::mem::take(&mut record.colliders);
        self.vacant_colliders.extend(own.into_iter().rev());
        (record.is_removed, record.parts) = (true, Arc::default());
        self.vacant.push(slot);
    }

    pub fn handle(&self, slot: usize) -> Handle {
        self.records[slot].handle
    }

    /// 一个刚体的碰撞体。
    pub fn colliders_of(&self, slot: usize) -> impl Iterator<Item = &Collider> {
        let own = self.records[slot].colliders.iter();
        own.map(|&k| &self.colliders[k as usize])
    }

    /// 连在这个刚体上的关节，和它们的另一端。
    pub fn links_of(&self, slot: usize) -> impl Iterator<Item = (Option<usize>, JointHandle)> {
        let own = self.links.range((slot, None, JointHandle::FIRST)..);
        let own = own.take_while(move |link| link.0 == slot);
        own.map(|&(_, other, joint)| (other, joint))
    }

    /// 两个刚体之间是否直接连着关节。
    #[inline]
    pub fn are_joined(&self, a: usize, b: usize) -> bool {
        let first = self.links.range((a, Some(b), JointHandle::FIRST)..).next();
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
