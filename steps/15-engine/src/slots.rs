//! 槽位。每样东西占一个，移走时别的都不挪动。

use std::collections::BTreeSet;
use std::fmt;

// ANCHOR: handle
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key {
    /// 从不重复使用。
    serial: u64,
    /// 会重复使用。
    pub slot: usize,
}

impl Slots {
    /// 槽位里还是它，才算找到。
    pub fn find(&self, key: Key) -> Option<usize> {
        (self.keys.get(key.slot) == Some(&key)).then_some(key.slot)
    }
}
// ANCHOR_END: handle

/// 一个刚体的号码，先加入的较小。刚体移走以后，凭旧号码什么也找不到。
///
/// 它只在发出它的世界（和那个世界此后的克隆）里有意义，所以要和世界一起存档，一起恢复。
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Handle(pub(crate) Key);

/// 一个关节的号码，规矩同 [`Handle`]。
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct JointHandle(pub(crate) Key);

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serial.fmt(f)
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Slots {
    /// 每个槽位里是谁。
    pub keys: Vec<Key>,
    /// 还在的，按加入的顺序。
    pub live: BTreeSet<Key>,
    vacant: Vec<usize>,
    issued: u64,
}

impl Slots {
    // ANCHOR: admit
    /// 有空位就用空位，表才不会越来越长。
    pub fn issue(&mut self) -> Key {
        let (serial, slot) = (self.issued, self.vacant.pop().unwrap_or(self.keys.len()));
        self.issued += 1;
        put(&mut self.keys, slot, Key { serial, slot });
        self.live.insert(self.keys[slot]);
        self.keys[slot]
    }

    pub fn release(&mut self, slot: usize) {
        self.live.remove(&self.keys[slot]);
        self.keys[slot].serial = u64::MAX;
        self.vacant.push(slot);
    }
    // ANCHOR_END: admit
}

/// 放进第 `index` 格；它可以紧接在末尾之后。
pub(crate) fn put<T>(table: &mut Vec<T>, index: usize, item: T) {
    match table.get_mut(index) {
        Some(old) => *old = item,
        None => table.push(item),
    }
}
