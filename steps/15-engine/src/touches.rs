//! 谁正挨着谁。把这一步的名单与上一步的一比，就知道哪些开始了，哪些结束了。

use std::collections::BTreeMap;

use crate::body_set::BodySet;
use crate::event::Event;

/// 墙在名单里的槽位。所有的墙算作同一方。
const WALL: u32 = u32::MAX;

/// 两个槽位，不分先后。
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct BodyPair(u64);

impl BodyPair {
    /// 大小的顺序照着接触的顺序来定，名单就多半本来就是排好的。
    pub fn new(slots: [Option<usize>; 2]) -> Self {
        let [a, b] = slots.map(|slot| slot.map_or(WALL, |slot| slot as u32));
        Self(u64::from(a.min(b)) << 32 | u64::from(a.max(b)))
    }

    /// 墙总是在前。
    pub fn ends(self) -> (Option<usize>, usize) {
        let (low, high) = (self.0 >> 32, self.0 as u32);
        ((high != WALL).then_some(high as usize), low as usize)
    }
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

impl Sighting {
    pub fn new(pair: BodyPair, lasts: bool) -> Self {
        let contact = None;
        Self {
            pair,
            lasts,
            contact,
        }
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Touches {
    /// 每个槽位一张表，记着它所在的每一对，睡着的也在内：这一对 → 事件里的 A。
    tables: Vec<BTreeMap<BodyPair, Option<usize>>>,
    /// 其中上一步有醒着的一方的那些。只有它们可能结束。
    watched: Vec<BodyPair>,
    lasting: Vec<BodyPair>,
    pub sightings: Vec<Sighting>,
    pub events: Vec<Event>,
    /// 两步之间发生的，留给下一步报告。
    pub pending: Vec<Event>,
}

impl Touches {
    // ANCHOR: compare
    /// 两张排好序的名单并排走一遍。返回新来的（连同它的一个接触），和不再挨着的。
    pub fn compare(&mut self) -> (Vec<(BodyPair, Option<u32>)>, Vec<BodyPair>) {
        if !self.sightings.is_sorted_by_key(|seen| seen.pair) {
            self.sightings.sort_unstable_by_key(|seen| seen.pair);
        }
        // 移走的刚体把槽位让给了别人，它的那几对不能算在别人头上。
        if !self.pending.is_empty() {
            (self.watched).retain(|it| self.tables[it.ends().1].contains_key(it));
        }
        if !self.watched.is_sorted_by(|p, q| p < q) {
            self.watched.sort_unstable();
            self.watched.dedup();
        }
        let (mut old, mut began, mut ended) = (&self.watched[..], Vec::new(), Vec::new());
        self.lasting.clear();
        for same in self.sightings.chunk_by(|p, q| p.pair == q.pair) {
            let pair = same[0].pair;
            while let Some(&gone) = old.first().filter(|&&first| first < pair) {
                ended.push(gone);
                old = &old[1..];
            }
            match old.strip_prefix(&[pair]) {
                Some(rest) => old = rest,
                None => began.push((pair, same.iter().filter_map(|it| it.contact).min())),
            }
            match same.iter().any(|seen| seen.lasts) {
                true => self.lasting.push(pair),
                false => ended.push(pair),
            }
        }
        ended.extend(old);
        std::mem::swap(&mut self.watched, &mut self.lasting);
        self.sightings.clear();
        (began, ended)
    }
    // ANCHOR_END: compare

    /// 记下 `a` 与 `b` 挨上了；早就记着就是 `None`。
    pub fn begin(&mut self, (a, b): (Option<usize>, usize), set: &BodySet) -> Option<Event> {
        let pair = BodyPair::new([a, Some(b)]);
        self.tables.resize_with(set.records.len(), BTreeMap::new);
        if self.tables[b].contains_key(&pair) {
            return None;
        }
        for slot in a.into_iter().chain([b]) {
            self.tables[slot].insert(pair, a);
        }
        Some(Event::Begin {
            a: a.map(|a| set.handle(a)),
            b: set.handle(b),
        })
    }

    /// 记下这一对分开了。谁是 A，与开始时一样。
    pub fn end(&mut self, pair: BodyPair, set: &BodySet) -> Option<Event> {
        let (first, second) = pair.ends();
        let a = self.tables[second].remove(&pair)?;
        first.and_then(|first| self.tables[first].remove(&pair));
        let b = first.filter(|_| a == Some(second)).unwrap_or(second);
        Some(Event::End {
            a: a.map(|a| set.handle(a)),
            b: set.handle(b),
        })
    }

    /// 这个刚体要移走了。
    pub fn end_all(&mut self, slot: usize, set: &BodySet) {
        for pair in Vec::from_iter(pairs_of(&self.tables, slot)) {
            let event = self.end(pair, set);
            self.pending.extend(event);
        }
    }

    /// 这个刚体醒了，它挨着的又可能分开了。
    pub fn watch(&mut self, slot: usize) {
        self.watched.extend(pairs_of(&self.tables, slot));
    }
}

fn pairs_of<T>(tables: &[BTreeMap<BodyPair, T>], slot: usize) -> impl Iterator<Item = BodyPair> {
    tables
        .get(slot)
        .into_iter()
        .flat_map(BTreeMap::keys)
        .copied()
}
