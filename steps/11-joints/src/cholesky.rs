//! 解 A·x = b。A 是对称正定的，由 3 × 3 的块拼成，一个刚体占一行块；不相连的两个刚体之间是零，不用存。

use std::collections::BTreeSet;
use std::ops::Range;

use glam::{DMat3, DVec3, dvec3};

/// 平均每个刚体要做的块乘法超过这个数，消元就太贵了。树是 2，12 × 12 的网大约是 40。
const BUDGET: usize = 40;

/// 矩阵的上三角。[`factor`](Self::factor) 把它就地改成 A = Uᵀ·U 里的 U，只是对角上存的是 U⁻ᵀ。
#[derive(Debug, Clone, Default)]
pub struct Cholesky {
    /// 对角上的块。
    pub diagonal: Vec<DMat3>,
    /// 每一行在对角右边的块，是下面两个数组里的哪一段。
    rows: Vec<Range<usize>>,
    columns: Vec<usize>,
    pub blocks: Vec<DMat3>,
}

impl Cholesky {
    // ANCHOR: plan
    /// 给 `count` 个刚体排出消元的顺序，`edges` 是其中相连的。返回矩阵和每个刚体排第几；太贵就是 `None`。
    ///
    /// 每次消去邻居最少的一个（最小度法）。消去它，它的邻居就两两相连了；树的叶子只有一个邻居，所以不添新的块。
    pub fn plan(
        count: usize,
        edges: impl Iterator<Item = [usize; 2]>,
    ) -> Option<(Self, Vec<usize>)> {
        let mut neighbours = vec![BTreeSet::new(); count];
        for [a, b] in edges {
            neighbours[a].insert(b);
            neighbours[b].insert(a);
        }
        // 邻居一样少，就先消等得久的。相继消去的刚体互不相干，处理器才能并排着算。
        let mut keys = Vec::from_iter((0..count).map(|i| (neighbours[i].len(), 0, i)));
        let mut queue = BTreeSet::from_iter(keys.iter().copied());
        let (mut new, mut places) = (Self::default(), vec![0; count]);
        let mut budget = BUDGET * count;
        while let Some((degree, _, i)) = queue.pop_first() {
            budget = budget.checked_sub(degree * (degree + 3) / 2)?;
            let own = std::mem::take(&mut neighbours[i]);
            for &k in &own {
                queue.remove(&keys[k]);
                neighbours[k].remove(&i);
                neighbours[k].extend(own.iter().filter(|&&other| other != k));
                keys[k] = (neighbours[k].len(), new.rows.len() + 1, k);
                queue.insert(keys[k]);
            }
            places[i] = new.rows.len();
            new.rows.push(new.columns.len()..new.columns.len() + degree);
            new.columns.extend(own);
        }
        // ANCHOR_END: plan
        new.columns.iter_mut().for_each(|k| *k = places[*k]);
        for row in &new.rows {
            new.columns[row.clone()].sort_unstable();
        }
        new.diagonal = vec![DMat3::ZERO; count];
        new.blocks = vec![DMat3::ZERO; new.columns.len()];
        Some((new, places))
    }

    /// 第 `i` 行第 `k` 列的块，`i < k`。
    #[inline]
    pub fn block(&mut self, i: usize, k: usize) -> &mut DMat3 {
        let mut at = self.rows[i].start;
        while self.columns[at] != k {
            at += 1;
        }
        &mut self.blocks[at]
    }

    // ANCHOR: factor
    /// 一个一个地消去刚体，把它的影响记到后面的邻居头上。
    pub fn factor(&mut self) {
        for i in 0..self.rows.len() {
            let (root, row) = (inverse_root(self.diagonal[i]), self.rows[i].clone());
            self.diagonal[i] = root;
            for block in &mut self.blocks[row.clone()] {
                *block = root * *block;
            }
            for p in row.clone() {
                let (k, left) = (self.columns[p], self.blocks[p].transpose());
                self.diagonal[k] -= left * self.blocks[p];
                for q in p + 1..row.end {
                    let product = left * self.blocks[q];
                    *self.block(k, self.columns[q]) -= product;
                }
            }
        }
    }
    // ANCHOR_END: factor

    // ANCHOR: solve
    /// 分解之后才能用。`x` 进来时是 b，出去时是解：先顺着消元的顺序走一遍，再倒着代回来。
    pub fn solve(&self, x: &mut [DVec3]) {
        for (i, row) in self.rows.iter().enumerate() {
            let own = self.diagonal[i] * x[i];
            x[i] = own;
            for p in row.clone() {
                x[self.columns[p]] -= self.blocks[p].transpose() * own;
            }
        }
        for (i, row) in self.rows.iter().enumerate().rev() {
            let mut own = x[i];
            for p in row.clone() {
                own -= self.blocks[p] * x[self.columns[p]];
            }
            x[i] = self.diagonal[i].transpose() * own;
        }
    }
    // ANCHOR_END: solve
}

/// 块的“1/√m”：L⁻¹，其中 L 是下三角的，L·Lᵀ = m。被舍入吃光了的方向当作推不动。
#[inline]
fn inverse_root(m: DMat3) -> DMat3 {
    let root = |x: f64| if x > 0.0 { 1.0 / x.sqrt() } else { 0.0 };
    let a = root(m.x_axis.x);
    let (p, q) = (m.x_axis.y * a, m.x_axis.z * a);
    let b = root(m.y_axis.y - p * p);
    let r = (m.y_axis.z - p * q) * b;
    let c = root(m.z_axis.z - q * q - r * r);
    let first = dvec3(a, -p * a * b, (p * r * b - q) * a * c);
    DMat3::from_cols(first, dvec3(0.0, b, -r * b * c), dvec3(0.0, 0.0, c))
}
