//! 图着色：同一种颜色的约束不共用可动的刚体，所以可以同时解。

use step10_stacking::parts::Mover;
use step13_continuous::yields;

use crate::lanes::LANES;

/// 颜色的种数。哪一种都用不了的约束只好一个一个地解：慢，但是不会错。
pub const COLOURS: usize = u32::BITS as usize;
/// 同一种颜色里再分这么多类。一捆里只放同类的，各条通道就多半走同样的分支。
const KINDS: usize = 4;

/// 把约束分成一捆一捆，每一捆是一个 `B`。
#[derive(Debug, Clone)]
pub struct Colouring<B> {
    /// 第 k 位是 1，表示这个刚体已经有第 k 种颜色的约束了。
    taken: Vec<u32>,
    /// 每种颜色的捆。
    bundles: [Vec<B>; COLOURS],
    /// 每种颜色的每一类正在装第几捆，它还空着几条通道。
    open: [[(usize, usize); KINDS]; COLOURS],
    /// 用到了几种颜色。
    used: usize,
}

impl<B> Default for Colouring<B> {
    fn default() -> Self {
        Self {
            taken: Vec::new(),
            bundles: Default::default(),
            open: Default::default(),
            used: 0,
        }
    }
}

impl<B> Colouring<B> {
    /// 重新开始，一共有 `count` 个刚体。
    pub fn clear(&mut self, count: usize) {
        self.taken.clear();
        self.taken.resize(count, 0);
        self.bundles[..self.used].iter_mut().for_each(Vec::clear);
        self.open[..self.used].fill(Default::default());
        self.used = 0;
    }

    // ANCHOR: paint
    /// 贪心法：取双方都还没用过的第一种颜色。
    #[inline]
    pub fn paint(&mut self, [a, b]: [usize; 2], movers: &[Mover]) -> Option<usize> {
        let colour = (self.taken[a] | self.taken[b]).trailing_ones();
        for end in [a, b] {
            // 推不动的刚体速度不会变，多少个约束共用它都可以。
            self.taken[end] |= u32::from(yields(&movers[end])).checked_shl(colour)?;
        }
        Some(colour as usize)
    }
    // ANCHOR_END: paint

    // ANCHOR: bundle
    /// 给一个约束找地方，返回那一捆和那条通道。要另起一捆，就调用 `vacant`。
    #[inline]
    pub fn place(&mut self, colour: usize, kind: usize, vacant: impl Fn() -> B) -> (&mut B, usize) {
        let (bundles, (bundle, room)) = (&mut self.bundles[colour], &mut self.open[colour][kind]);
        if *room == 0 {
            (*bundle, *room) = (bundles.len(), LANES);
            bundles.push(vacant());
            self.used = self.used.max(colour + 1);
        }
        *room -= 1;
        (&mut bundles[*bundle], LANES - 1 - *room)
    }
    // ANCHOR_END: bundle

    /// 一种颜色一种颜色地，访问每一捆。
    #[inline(always)]
    pub fn for_each(&mut self, mut visit: impl FnMut(&mut B)) {
        for bundles in &mut self.bundles[..self.used] {
            for bundle in bundles {
                visit(bundle);
            }
        }
    }

    /// 每一捆和它的颜色，顺序同上。
    pub fn iter(&self) -> impl Iterator<Item = (usize, &B)> {
        let colours = self.bundles[..self.used].iter().enumerate();
        colours.flat_map(|(colour, bundles)| bundles.iter().map(move |bundle| (colour, bundle)))
    }
}
