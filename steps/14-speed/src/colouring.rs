//! 图着色：同一种颜色的约束不共用可动的刚体，所以可以同时解。

use step10_stacking::parts::Mover;
use step11_joints::yields;

use crate::lanes::{LANES, WideBodies};

/// 颜色的种数。哪一种都用不了的约束只好一个一个地解：慢，但是不会错。
pub const COLOURS: usize = u32::BITS as usize;
/// 同一种颜色里再分这么多类。一捆里只放同类的，各条通道就多半走同样的分支。
const KINDS: usize = 4;

/// 一捆约束，每条通道一个。`T` 是它们自己的数据。
#[derive(Debug, Clone, Default)]
pub struct Bundle<T> {
    pub ends: [WideBodies; 2],
    pub rows: T,
    /// 用了几条通道。
    len: usize,
}

/// 把约束分成一捆一捆。
#[derive(Debug, Clone, Default)]
pub struct Colouring<T> {
    /// 第 k 位是 1，表示这个刚体已经有第 k 种颜色的约束了。
    taken: Vec<u32>,
    /// 每种颜色的每一类一张表。
    lists: Vec<Vec<Bundle<T>>>,
    /// 按放进来的先后：第几个约束，在第几张表的第几条通道。
    places: Vec<[u32; 3]>,
}

impl<T: Clone + Default> Colouring<T> {
    /// 重新开始，一共有 `count` 个刚体，最后一个是地面。
    pub fn clear(&mut self, count: usize) {
        self.taken.clear();
        self.taken.resize(count, 0);
        self.lists.iter_mut().for_each(Vec::clear);
        self.places.clear();
    }

    // ANCHOR: paint
    /// 贪心法：取双方都还没用过的第一种颜色。没有这样的颜色，就是 [`COLOURS`]。
    #[inline]
    pub fn paint(&mut self, [a, b]: [usize; 2], movers: &[Mover]) -> usize {
        let colour = (self.taken[a] | self.taken[b]).trailing_ones();
        for end in [a, b] {
            // 推不动的刚体速度不会变，多少个约束共用它都可以。
            self.taken[end] |= u32::from(yields(&movers[end])).unbounded_shl(colour);
        }
        colour as usize
    }
    // ANCHOR_END: paint

    /// 给第 `source` 个约束找地方，返回那一捆和那条通道。没有颜色的各占一捆。
    #[inline(always)]
    pub fn place(
        &mut self,
        source: usize,
        [a, b]: [usize; 2],
        (colour, kind): (usize, usize),
        movers: &[Mover],
    ) -> (&mut T, usize) {
        let index = KINDS * colour + kind;
        if self.lists.len() <= index {
            self.lists.resize(index + 1, Vec::new());
        }
        // ANCHOR: bundle
        let list = &mut self.lists[index];
        if list.last().is_none_or(|last| last.len == LANES) || colour == COLOURS {
            let mut vacant = Bundle::default();
            (vacant.ends.iter_mut()).for_each(|it| it.indices.fill(movers.len() as u32 - 1));
            list.push(vacant);
        }
        let full = list.len() - 1;
        let bundle = &mut list[full];
        let lane = bundle.len;
        (self.places).push([source, index, LANES * full + lane].map(|it| it as u32));
        bundle.len += 1;
        bundle.ends[0].set(lane, a, &movers[a]);
        bundle.ends[1].set(lane, b, &movers[b]);
        (&mut bundle.rows, lane)
        // ANCHOR_END: bundle
    }

    /// 一种颜色一种颜色地，访问每一捆。
    #[inline(always)]
    pub fn for_each(&mut self, mut visit: impl FnMut(&mut Bundle<T>)) {
        for list in &mut self.lists {
            for bundle in list {
                visit(bundle);
            }
        }
    }

    /// 按放进来的先后，每个约束的颜色和下标，它的那一捆和那条通道。
    #[inline]
    pub fn members(&self) -> impl Iterator<Item = ((usize, usize), &T, usize)> {
        self.places.iter().map(|place| {
            let [source, index, k] = place.map(|it| it as usize);
            let rows = &self.lists[index][k / LANES].rows;
            ((index / KINDS, source), rows, k % LANES)
        })
    }
}
