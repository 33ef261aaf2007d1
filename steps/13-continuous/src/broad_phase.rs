//! 粗检测：第 12 步的树，和树里盒子重叠的配对。只有跑出了自己盒子的碰撞体才要重新找配对。

use glam::Vec2;
use smallvec::SmallVec;
use step02_collision_check::Wall;
use step05_broad_phase::Bounds;
use step07_rotation::Body;
use step08_polygons::Pose;
use step12_queries::{Leaf, Tree, encloses};

use crate::collider::Collider;
use crate::context::Geometry;
use crate::path::Path;
use crate::shape_pair::PairKey;
use crate::tolerance::CORE;

/// 程序在两步之间对一个刚体做了什么。后一种包含前一种。
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edit {
    /// 至多改了速度和力。
    #[default]
    None,
    /// 改了质量、材料，或者它肯碰谁。
    Changed,
    /// 把它摆到了别处。
    Placed,
    /// 添加或者移走了它。记在这个下标名下的接触都与它无关了。
    Replaced,
}

/// 粗检测眼里的一个刚体。
#[derive(Debug, Clone)]
pub struct Entry {
    /// 它最近摆在哪里。
    pub pose: Pose,
    /// 它从那里起要走的路。
    pub path: Path,
    /// 一路上，它的表面至多走多远（m）。
    pub travel: f32,
    /// 上一步以来程序对它做的事。
    pub edit: Edit,
    /// 每一步只过问醒着的刚体，其余的当作不动。本章让所有的刚体都醒着。
    pub is_awake: bool,
    /// 它的碰撞体。
    pub colliders: SmallVec<[u32; 2]>,
}

/// 墙和还没有登记的刚体。
static ABSENT: Entry = Entry {
    pose: Pose::IDENTITY,
    path: Path::STILL,
    travel: 0.0,
    edit: Edit::None,
    is_awake: false,
    colliders: SmallVec::new_const(),
};

/// 粗检测眼里的一个碰撞体。
#[derive(Debug, Clone, Copy)]
struct Proxy {
    leaf: Option<Leaf>,
    /// 它此刻的盒子，和树里那个宽松的盒子。
    bounds: Bounds,
    fat: Bounds,
}

/// 每个碰撞体在哪里，它附近有谁。刚体和碰撞体都用下标来称呼。
#[derive(Debug, Clone, Default)]
pub struct BroadPhase {
    tree: Tree,
    entries: Vec<Entry>,
    proxies: Vec<Proxy>,
    /// 每个碰撞体一路扫过的盒子。
    swept: Vec<Bounds>,
    /// 醒着的刚体，从小到大；上一步以来被改过的刚体。
    awake: Marks,
    edited: Marks,
    /// 要重新找配对的碰撞体。
    moved: Marks,
    /// 宽松的盒子重叠、至少一方醒着的配对，从小到大；以及刚找到、还没有并进去的。
    pairs: Vec<PairKey>,
    fresh: Vec<PairKey>,
}

/// 一张不会重复的名单。
#[derive(Debug, Clone, Default)]
struct Marks {
    list: Vec<usize>,
    is_listed: Vec<bool>,
}

impl Marks {
    fn insert(&mut self, index: usize) {
        if self.is_listed.len() <= index {
            self.is_listed.resize(index + 1, false);
        }
        if !std::mem::replace(&mut self.is_listed[index], true) {
            self.list.push(index);
        }
    }

    #[inline]
    fn contains(&self, index: usize) -> bool {
        self.is_listed.get(index) == Some(&true)
    }

    fn retain(&mut self, mut keep: impl FnMut(usize) -> bool) {
        self.list.retain(|&index| {
            self.is_listed[index] = keep(index);
            self.is_listed[index]
        });
    }
}

impl BroadPhase {
    /// 登记一个醒着的刚体，`own` 是它的碰撞体的下标。
    pub fn insert(&mut self, index: usize, body: &Body, own: &[u32], colliders: &[Collider]) {
        let (leaf, bounds) = (None, Bounds::around_points([]));
        let count = self.entries.len().max(index + 1);
        self.entries.resize(count, ABSENT.clone());
        let fat = bounds;
        self.proxies
            .resize(colliders.len(), Proxy { leaf, bounds, fat });
        self.swept.resize(colliders.len(), bounds);
        self.entries[index].colliders = own.into();
        self.put(index, body, colliders);
        self.set_awake(index, true);
        self.note_edit(index, Edit::Replaced);
    }

    /// 注销一个刚体。它和它的碰撞体的下标马上可以给别人用。
    pub fn remove(&mut self, body: usize) {
        self.set_awake(body, false);
        self.note_edit(body, Edit::Replaced);
        for k in std::mem::take(&mut self.entries[body].colliders) {
            let leaf = self.proxies[k as usize].leaf.take();
            leaf.inspect(|&leaf| self.tree.remove(leaf));
        }
    }

    /// 叫醒一个刚体，或者不再过问它。
    pub fn set_awake(&mut self, body: usize, is_awake: bool) {
        self.entries[body].is_awake = is_awake;
        if is_awake {
            self.awake.insert(body);
        }
        self.note_move(body);
    }

    /// 程序改了这个刚体。
    pub fn note_edit(&mut self, body: usize, edit: Edit) {
        self.entries[body].edit = self.entries[body].edit.max(edit);
        self.edited.insert(body);
        self.note_move(body);
    }

    fn note_move(&mut self, body: usize) {
        for &k in &self.entries[body].colliders {
            self.moved.insert(k as usize);
        }
    }

    /// 此前的修改都已经处理了。
    pub(crate) fn forget_edits(&mut self) {
        self.edited.retain(|body| {
            self.entries[body].edit = Edit::None;
            false
        });
    }

    /// 把一个刚体摆到它此刻的位置。
    #[inline]
    pub fn put(&mut self, index: usize, body: &Body, colliders: &[Collider]) {
        let entry = &mut self.entries[index];
        (entry.pose, entry.travel) = (Pose::of(body), 0.0);
        entry.path = Path::STILL;
        (entry.path.position, entry.path.angle) = (body.position, body.angle);
        for k in entry.colliders.iter().map(|&k| k as usize) {
            let (collider, proxy) = (&colliders[k], &mut self.proxies[k]);
            let margin = CORE * collider.size * f32::from(body.is_movable());
            proxy.bounds = collider.bounds(entry.pose).expanded(margin);
            self.swept[k] = proxy.bounds;
            if proxy.leaf.is_none() || !encloses(proxy.fat, proxy.bounds) {
                proxy.refit(proxy.bounds.expanded(margin), k, &mut self.tree);
                self.moved.insert(k);
            }
        }
    }

    /// 一个刚体要沿 `path` 走 `seconds` 秒：让它的盒子盖住一路，也盖住挪开 `detour`（m）的地方。
    #[inline]
    pub fn sweep(&mut self, body: usize, path: Path, seconds: f32, detour: Vec2, all: &[Collider]) {
        let (shift, turn) = (path.velocity * seconds, (path.spin * seconds).abs());
        let (entry, distance) = (&mut self.entries[body], shift.length());
        (entry.path, entry.travel) = (path, 0.0);
        for k in entry.colliders.iter().map(|&k| k as usize) {
            let (Collider { size, reach, .. }, proxy) = (&all[k], &mut self.proxies[k]);
            entry.travel = entry.travel.max(distance + turn * reach);
            let along = |by: Vec2| stretched(proxy.bounds, by);
            // 转得再多，一个顶点也至多挪到对面去。
            self.swept[k] = (along(shift).union(along(detour))).expanded(turn.min(2.0) * reach);
            // 要换盒子，就朝前多留几步；子弹停下以后，它飞行时的大盒子也得缩回来。
            let is_roomy = girth(proxy.fat) > 2.0 * girth(self.swept[k]) + 16.0 * size;
            if (is_roomy || !encloses(proxy.fat, self.swept[k])) && distance.is_finite() {
                let ahead = (3.0 * shift).clamp_length_max(8.0 * size);
                let fat = stretched(self.swept[k], ahead).expanded(CORE * size);
                proxy.refit(fat, k, &mut self.tree);
                self.moved.insert(k);
            }
        }
    }

    /// 让醒着的名单跟上此前的变动。
    pub fn tidy(&mut self) {
        self.awake.retain(|body| self.entries[body].is_awake);
        self.awake.list.sort_unstable();
    }

    /// 让配对跟上此前的变动：丢掉有变动的碰撞体的旧配对，再问树要新的。
    pub fn update_pairs(&mut self, geometry: Geometry, bodies: &[Body]) {
        if self.moved.list.is_empty() {
            return;
        }
        let (moved, entries, fresh) = (&self.moved, &self.entries, &mut self.fresh);
        let has_moved = |(i, k)| moved.contains(i) | moved.contains(k);
        self.pairs.retain(|key| !has_moved(key.ends()));
        let is_awake = |k: usize| entries[geometry.colliders[k].body].is_awake;
        let mut consider = |i: usize, k: usize| {
            if (is_awake(i) || is_awake(k)) && geometry.is_wanted(PairKey::new(i, k), bodies) {
                fresh.push(PairKey::new(i, k));
            }
        };
        let present = (moved.list.iter()).filter(|&&k| self.proxies[k].leaf.is_some());
        if moved.list.len() > self.proxies.len() / 2 {
            // 动的太多，让树自己跟自己比一遍，比一个个去问快。
            self.pairs.retain(|key| key.ends().1 >= PairKey::WALL);
            self.tree.pairs(|i, k| consider(i as usize, k as usize));
        } else {
            for &i in present.clone() {
                // 两个都动了，这一对会被找到两次，只记一次。
                self.tree.query(self.proxies[i].fat, |k| {
                    if k as usize > i || !moved.contains(k as usize) {
                        consider(i, k as usize);
                    }
                });
            }
        }
        for (wall, boundary) in geometry.boundaries.iter().enumerate() {
            let near = |&&k: &&usize| reaches(self.proxies[k].fat, boundary.wall) && is_awake(k);
            let keys = present
                .clone()
                .filter(near)
                .map(|&k| PairKey::with_wall(k, wall));
            fresh.extend(keys.filter(|&key| geometry.is_wanted(key, bodies)));
        }
        merge(&mut self.pairs, fresh);
        self.moved.retain(|_| false);
    }

    /// 一路扫过的盒子重叠的配对，从小到大。
    #[inline]
    pub fn pairs<'a>(&'a self, geometry: Geometry<'a>) -> impl Iterator<Item = PairKey> + 'a {
        let overlaps = move |key: &PairKey| {
            let (i, k) = key.ends();
            match self.swept.get(k) {
                Some(&other) => self.swept[i].overlaps(other),
                None => reaches(self.swept[i], geometry.boundaries[k - PairKey::WALL].wall),
            }
        };
        // 哪一对重叠是猜不着的。先把 64 个回答记成 64 位，就不必一对一个分支。
        self.pairs.chunks(64).flat_map(move |chunk| {
            let mut bits =
                (chunk.iter()).rfold(0, |bits, key| bits << 1 | u64::from(overlaps(key)));
            std::iter::from_fn(move || {
                let next = chunk.get(bits.trailing_zeros() as usize)?;
                bits &= bits - 1;
                Some(*next)
            })
        })
    }

    /// 访问盒子与 `bounds` 重叠的每个碰撞体。
    #[inline]
    pub fn for_each_near(&self, bounds: Bounds, mut visit: impl FnMut(usize)) {
        self.tree.query(bounds, |k| {
            if self.swept[k as usize].overlaps(bounds) {
                visit(k as usize);
            }
        });
    }

    /// 醒着的刚体，截至最近一次 [`BroadPhase::tidy`]。
    pub fn awake(&self) -> &[usize] {
        &self.awake.list
    }

    /// 一个刚体；墙是 `None`。
    #[inline]
    pub fn entry(&self, body: impl Into<Option<usize>>) -> &Entry {
        let entry = body.into().and_then(|body| self.entries.get(body));
        entry.unwrap_or(&ABSENT)
    }

    /// 登记过几个刚体，几个碰撞体。
    pub(crate) fn counts(&self) -> (usize, usize) {
        (self.entries.len(), self.proxies.len())
    }

    /// 树。叶子的编号是碰撞体的下标。
    pub fn tree(&self) -> &Tree {
        &self.tree
    }
}

impl Proxy {
    fn refit(&mut self, fat: Bounds, index: usize, tree: &mut Tree) {
        self.fat = fat;
        match self.leaf {
            Some(leaf) => tree.replace(leaf, fat),
            None => self.leaf = Some(tree.insert(fat, index as u32)),
        }
    }
}

/// 盒子平移 `by` 的一路上扫过的盒子。
#[inline]
fn stretched(Bounds { min, max }: Bounds, by: Vec2) -> Bounds {
    let back = Vec2::select(by.cmplt(Vec2::ZERO), by, Vec2::ZERO);
    let (min, max) = (min + back, max + (by - back));
    Bounds { min, max }
}

#[inline]
fn girth(bounds: Bounds) -> f32 {
    (bounds.max - bounds.min).element_sum()
}

#[inline]
fn reaches(Bounds { min, max }: Bounds, wall: Wall) -> bool {
    let lowest = Vec2::select(wall.normal.cmpgt(Vec2::ZERO), min, max);
    (lowest - wall.point).dot(wall.normal) <= 0.0
}

/// 把 `fresh` 并进排好序的 `pairs`。从末尾往前填，就不必另找地方。
fn merge(pairs: &mut Vec<PairKey>, fresh: &mut Vec<PairKey>) {
    fresh.sort_unstable();
    let (mut old, mut new) = (pairs.len(), fresh.len());
    pairs.extend_from_slice(fresh);
    while old > 0 && new > 0 {
        let (a, b) = (pairs[old - 1], fresh[new - 1]);
        pairs[old + new - 1] = a.max(b);
        (old, new) = (old - usize::from(a > b), new - usize::from(a <= b));
    }
    pairs[..new].copy_from_slice(&fresh[..new]);
    fresh.clear();
}
