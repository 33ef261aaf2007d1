//! 粗检测：第 12 步的树，和树里盒子重叠的配对。只有跑出了自己盒子的碰撞体才要重新找配对。

use std::collections::BTreeSet;

use glam::{Vec2, Vec3};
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
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edit {
    /// 至多改了速度和力。
    None,
    /// 改了质量、材料，或者它肯碰谁。
    Changed,
    /// 把它摆到了别处。
    Placed,
    /// 添加或者移走了它。记在这个下标名下的接触都与它无关了。
    Replaced,
}

/// 流水线替一个刚体记着的东西。
#[derive(Debug, Clone)]
pub struct Entry {
    /// 它最近摆在哪里。
    pub pose: Pose,
    /// 它从那里起要走的路。
    pub path: Path,
    /// 它的形状里最大的 `reach`（m）。
    pub reach: f32,
    /// 它的形状里最小的尺寸（m）。
    pub size: f32,
    /// 位置（m）和角度（rad）里装不下的零头。
    pub remainder: Vec3,
    /// 上一步以来程序对它做的事。
    pub edit: Edit,
    /// 每一步只过问醒着的刚体，其余的当作不动。本章让所有的刚体都醒着。
    pub is_awake: bool,
    /// 它是不是正被接触托着。
    pub is_held: bool,
    /// 它的碰撞体。
    pub colliders: SmallVec<[u32; 2]>,
}

impl Entry {
    /// 双方各沿自己的路走，表面相对运动的速率（m/s）不会超过它。
    #[inline]
    pub fn speed_against(&self, other: &Self) -> f32 {
        let swing = |it: &Self| it.path.spin.abs() * it.reach;
        (self.path.velocity.distance(other.path.velocity)) + swing(self) + swing(other)
    }
}

/// 墙和还没有登记的刚体。
static ABSENT: Entry = Entry {
    pose: Pose::IDENTITY,
    path: Path::of(&Body::GROUND),
    reach: 0.0,
    size: 0.0,
    remainder: Vec3::ZERO,
    edit: Edit::None,
    is_awake: false,
    is_held: false,
    colliders: SmallVec::new_const(),
};

/// 粗检测眼里的一个碰撞体：它此刻的盒子，和树里那个宽松的盒子。
#[derive(Debug, Clone, Copy)]
struct Proxy {
    leaf: Option<Leaf>,
    bounds: Bounds,
    fat: Bounds,
}

/// 每个碰撞体在哪里，它附近有谁。刚体和碰撞体都用下标来称呼。
#[derive(Debug, Clone, Default)]
pub struct BroadPhase {
    /// 树。叶子的编号是碰撞体的下标。
    pub tree: Tree,
    pub(crate) entries: Vec<Entry>,
    proxies: Vec<Proxy>,
    /// 每个碰撞体一路扫过的盒子。
    pub(crate) swept: Vec<Bounds>,
    /// 醒着的刚体。
    pub awake: BTreeSet<usize>,
    /// 上一步以来被改过的刚体。
    pub(crate) edited: BTreeSet<usize>,
    /// 要重新找配对的碰撞体。
    moved: Vec<usize>,
    has_moved: Vec<bool>,
    /// 宽松的盒子重叠、至少一方醒着的配对，从小到大；以及刚找到、还没有并进去的。
    candidates: Vec<PairKey>,
    fresh: Vec<PairKey>,
    /// 其中一路扫过的盒子也重叠的。
    pub pairs: Vec<PairKey>,
}

impl BroadPhase {
    /// 登记一个醒着的刚体，`own` 是它的碰撞体的下标。
    pub fn insert(&mut self, index: usize, body: &Body, own: &[u32], colliders: &[Collider]) {
        let (leaf, bounds, fat) = (None, Bounds::around_points([]), Bounds::around_points([]));
        (self.entries).resize(self.entries.len().max(index + 1), ABSENT.clone());
        (self.proxies).resize(colliders.len(), Proxy { leaf, bounds, fat });
        self.swept.resize(colliders.len(), bounds);
        self.has_moved.resize(colliders.len(), false);
        let entry = &mut self.entries[index];
        let shapes = own.iter().map(|&k| &colliders[k as usize]);
        (entry.colliders, entry.is_held) = (own.into(), false);
        entry.reach = shapes.clone().map(|it| it.reach).fold(0.0, f32::max);
        entry.size = shapes.map(|it| it.size).fold(f32::INFINITY, f32::min);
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
        match is_awake {
            true => self.awake.insert(body),
            false => self.awake.remove(&body),
        };
        for k in self.entries[body].colliders.clone() {
            self.note_move(k as usize);
        }
    }

    /// 程序改了这个刚体。
    pub fn note_edit(&mut self, body: usize, edit: Edit) {
        let entry = &mut self.entries[body];
        (entry.edit, entry.remainder) = (entry.edit.max(edit), Vec3::ZERO);
        self.edited.insert(body);
        self.set_awake(body, self.entries[body].is_awake);
    }

    fn note_move(&mut self, collider: usize) {
        if !std::mem::replace(&mut self.has_moved[collider], true) {
            self.moved.push(collider);
        }
    }

    /// 把一个刚体摆到它此刻的位置。
    #[inline]
    pub fn put(&mut self, index: usize, body: &Body, colliders: &[Collider]) {
        let (entry, pose) = (&mut self.entries[index], Pose::of(body));
        (entry.pose, entry.path) = (pose, Path::of(body));
        (entry.path.velocity, entry.path.spin) = (Vec2::ZERO, 0.0);
        for own in 0..entry.colliders.len() {
            let k = self.entries[index].colliders[own] as usize;
            let margin = 0.5 * CORE * colliders[k].size * f32::from(body.is_movable());
            let bounds = colliders[k].bounds(pose).expanded(margin);
            (self.proxies[k].bounds, self.swept[k]) = (bounds, bounds);
            if self.proxies[k].leaf.is_none() || !encloses(self.proxies[k].fat, bounds) {
                self.refit(k, bounds.expanded(2.0 * margin));
            }
        }
    }

    /// 一个刚体要沿 `path` 走 `seconds` 秒：让它的盒子盖住一路，也盖住挪开 `detour`（m）的地方。
    #[inline]
    pub fn sweep(&mut self, body: usize, path: Path, seconds: f32, detour: Vec2, all: &[Collider]) {
        let (shift, turn) = (path.velocity * seconds, (path.spin * seconds).abs());
        self.entries[body].path = path;
        for own in 0..self.entries[body].colliders.len() {
            let k = self.entries[body].colliders[own] as usize;
            let (size, Proxy { bounds, fat, .. }) = (all[k].size, self.proxies[k]);
            // 转得再多，一个顶点也至多挪到对面去。
            let along = stretched(bounds, shift).union(stretched(bounds, detour));
            let swept = along.expanded(turn.min(2.0) * all[k].reach);
            self.swept[k] = swept;
            // 要换盒子，就朝前多留几步；子弹停下以后，它飞行时的大盒子也得缩回来。
            let is_roomy = girth(fat) > 2.0 * girth(swept) + 16.0 * size;
            if (is_roomy || !encloses(fat, swept)) && shift.length().is_finite() {
                let ahead = (3.0 * shift).clamp_length_max(8.0 * size);
                self.refit(k, stretched(swept, ahead).expanded(2.0 * CORE * size));
            }
        }
    }

    fn refit(&mut self, collider: usize, fat: Bounds) {
        let proxy = &mut self.proxies[collider];
        proxy.fat = fat;
        match proxy.leaf {
            Some(leaf) => self.tree.replace(leaf, fat),
            None => proxy.leaf = Some(self.tree.insert(fat, collider as u32)),
        }
        self.note_move(collider);
    }

    /// 让配对跟上此前的变动：丢掉有变动的碰撞体的旧配对，再问树要新的。
    pub fn update_pairs(&mut self, geometry: Geometry, bodies: &[Body]) {
        let has_moved = |k: usize| self.has_moved.get(k) == Some(&true);
        if !self.moved.is_empty() {
            (self.candidates).retain(|key| !(has_moved(key.ends()[0]) | has_moved(key.ends()[1])));
        }
        let is_awake = |k: usize| self.entries[geometry.colliders[k].body].is_awake;
        let is_present = |&&k: &&usize| self.proxies[k].leaf.is_some();
        for &i in self.moved.iter().filter(is_present) {
            let fat = self.proxies[i].fat;
            // 两个都动了，这一对会被找到两次，只记一次。
            self.tree.query(fat, |k| {
                let k = k as usize;
                if (k > i || !has_moved(k)) && (is_awake(i) || is_awake(k)) {
                    self.fresh.extend(geometry.key(i, k, bodies));
                }
            });
            for (k, boundary) in (PairKey::WALL..).zip(geometry.boundaries) {
                if is_awake(i) && reaches(fat, boundary.wall) {
                    self.fresh.extend(geometry.key(i, k, bodies));
                }
            }
        }
        self.moved.drain(..).for_each(|k| self.has_moved[k] = false);
        merge(&mut self.candidates, &mut self.fresh, |&key| key);

        // 哪一对重叠是猜不着的。每一对都写下来，不重叠的让下一对盖掉，就不必有分支。
        let mut count = 0;
        self.pairs.clone_from(&self.candidates);
        for &key in &self.candidates {
            let [a, b] = key.ends();
            self.pairs[count] = key;
            count += usize::from(match self.swept.get(a) {
                Some(other) => other.overlaps(self.swept[b]),
                None => reaches(self.swept[b], geometry.boundaries[a - PairKey::WALL].wall),
            });
        }
        self.pairs.truncate(count);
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

    #[inline]
    pub(crate) fn both(&self, [a, b]: [Option<usize>; 2]) -> [&Entry; 2] {
        [self.entry(a), self.entry(b)]
    }

    /// 一个刚体；墙是 `None`。
    #[inline]
    pub fn entry(&self, body: impl Into<Option<usize>>) -> &Entry {
        let entry = body.into().and_then(|body| self.entries.get(body));
        entry.unwrap_or(&ABSENT)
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

/// 把 `fresh` 并进按 `key` 排好序的 `sorted`。从末尾往前填，就不必另找地方。
pub(crate) fn merge<T: Copy>(sorted: &mut Vec<T>, fresh: &mut Vec<T>, key: impl Fn(&T) -> PairKey) {
    fresh.sort_unstable_by_key(&key);
    if sorted.is_empty() {
        return std::mem::swap(sorted, fresh);
    }
    let mut end = sorted.len();
    sorted.extend_from_slice(fresh);
    while let Some(last) = fresh.pop() {
        let start = sorted[..end].iter().rposition(|it| key(it) < key(&last));
        let start = start.map_or(0, |before| before + 1);
        sorted.copy_within(start..end, start + fresh.len() + 1);
        (sorted[start + fresh.len()], end) = (last, start);
    }
}
