//! 并查集：把 0、1、2……分成若干组。

/// 每个元素指向同一组里更小的一个，顺着走到头就是这一组的代表。
#[derive(Debug, Clone, Default)]
pub struct UnionFind {
    parents: Vec<usize>,
}

impl UnionFind {
    /// 从头开始：`len` 个元素各自成一组。
    pub fn reset(&mut self, len: usize) {
        self.parents.clear();
        self.parents.extend(0..len);
    }

    /// `i` 所在的组里最小的元素。
    #[inline]
    pub fn find(&mut self, mut i: usize) -> usize {
        while self.parents[i] != i {
            // 顺路改指向祖父，下一次的路就短一半。
            self.parents[i] = self.parents[self.parents[i]];
            i = self.parents[i];
        }
        i
    }

    /// 合并 `a` 和 `b` 所在的组。
    #[inline]
    pub fn union(&mut self, [a, b]: [usize; 2]) {
        let (a, b) = (self.find(a), self.find(b));
        self.parents[a.max(b)] = a.min(b);
    }
}
