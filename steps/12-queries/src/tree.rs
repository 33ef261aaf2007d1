//! 动态的包围盒树：叶子是物体的盒子，每个分叉的盒子装得下它的两个孩子。

mod balance;
mod walk;

use step05_broad_phase::Bounds;

/// 没有这个节点。
const NONE: u32 = u32::MAX;

/// 树里的一片叶子。移除之后就不能再用：它的位置会让给后来的叶子。
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Leaf(u32);

// ANCHOR: tree
#[derive(Debug, Clone, Copy)]
struct Node {
    bounds: Bounds,
    parent: u32,
    /// 分叉的两个孩子。叶子没有孩子，第一格放它的物体编号。
    children: [u32; 2],
    /// 下面一共有几片叶子：叶子自己是 1，空位是 0。
    count: u32,
}

/// 一棵可以随时增删的包围盒树。同样的操作得到同样的树，查询的结果也是同样的顺序。
#[derive(Debug, Clone, Default)]
pub struct Tree {
    nodes: Vec<Node>,
    vacant: Vec<u32>,
    root: Option<u32>,
}
// ANCHOR_END: tree

/// `outer` 装不装得下 `inner`。
#[inline]
pub fn encloses(outer: Bounds, inner: Bounds) -> bool {
    (outer.min.cmple(inner.min) & inner.max.cmple(outer.max)).all()
}

impl Node {
    #[inline]
    fn is_fork(&self) -> bool {
        self.count > 1
    }
}

impl Tree {
    /// 加入物体 `item`。盒子原样存下，要留余量就先 [`Bounds::expanded`]。
    pub fn insert(&mut self, bounds: Bounds, item: u32) -> Leaf {
        let index = self.allocate(bounds, [item, NONE]);
        self.attach(index);
        Leaf(index)
    }

    /// 移除一片叶子。
    pub fn remove(&mut self, leaf: Leaf) {
        let index = self.checked(leaf);
        self.detach(index);
        self.release(index);
    }

    // ANCHOR: update
    /// 物体现在占着 `bounds`。它还在存着的盒子里就什么也不做；出去了才换成更宽松的 `fat`，
    /// 重新插入，并返回 `true`。
    #[inline]
    pub fn update(&mut self, leaf: Leaf, bounds: Bounds, fat: Bounds) -> bool {
        let escaped = !encloses(self.bounds(leaf), bounds);
        if escaped {
            self.replace(leaf, fat.union(bounds));
        }
        escaped
    }

    /// 无条件地换一个盒子，例如物体慢了下来，原来的盒子太大了。
    pub fn replace(&mut self, leaf: Leaf, bounds: Bounds) {
        let index = self.checked(leaf);
        self.node_mut(index).bounds = bounds;
        if self.is_at_home(index) {
            let parent = self.node(index).parent;
            self.refit(parent);
            self.refit(self.node(parent).parent);
            return;
        }
        self.detach(index);
        self.attach(index);
    }
    // ANCHOR_END: update

    /// 叶子还在它曾祖父的盒子里，就不值得搬家。
    fn is_at_home(&self, leaf: u32) -> bool {
        let home = self.ancestors(leaf).nth(2).map(|it| self.node(it).bounds);
        home.is_some_and(|home| encloses(home, self.node(leaf).bounds))
    }

    /// 这片叶子存着的盒子。
    #[inline]
    pub fn bounds(&self, leaf: Leaf) -> Bounds {
        self.node(self.checked(leaf)).bounds
    }

    /// 从根到最远的叶子有几层。n 片叶子的树不超过 2·log₂ n 层。它要走遍整棵树。
    pub fn height(&self) -> u32 {
        let leaves = (0..self.nodes.len() as u32).filter(|&it| self.node(it).count == 1);
        let depths = leaves.map(|leaf| self.ancestors(leaf).count() as u32);
        depths.max().unwrap_or(0)
    }

    fn ancestors(&self, index: u32) -> impl Iterator<Item = u32> {
        let above = |&index: &u32| Some(self.node(index).parent).filter(|&it| it != NONE);
        std::iter::successors(above(&index), above)
    }

    /// 每个分叉的盒子。画图用它。
    pub fn forks(&self) -> impl Iterator<Item = Bounds> {
        let forks = self.nodes.iter().filter(|node| node.is_fork());
        forks.map(|node| node.bounds)
    }

    // ANCHOR: attach
    /// 从根往下找一片叶子作伴，在它原来的位置上放一个新的分叉。
    fn attach(&mut self, leaf: u32) {
        let Some(mut sibling) = self.root else {
            return self.relink(NONE, NONE, leaf);
        };
        let bounds = self.node(leaf).bounds;
        while self.node(sibling).is_fork() {
            let [left, right] = self.node(sibling).children;
            let goes_left = self.node(left).cost(bounds) <= self.node(right).cost(bounds);
            sibling = if goes_left { left } else { right };
        }
        let parent = self.node(sibling).parent;
        let fork = self.join([sibling, leaf]);
        self.relink(parent, sibling, fork);
        self.repair_from(parent);
    }
    // ANCHOR_END: attach

    /// 摘下叶子，让它的兄弟顶替它们的分叉。
    fn detach(&mut self, leaf: u32) {
        let fork = self.node(leaf).parent;
        if fork == NONE {
            self.root = None;
            return;
        }
        let (parent, children) = (self.node(fork).parent, self.node(fork).children);
        self.relink(parent, fork, children[usize::from(children[0] == leaf)]);
        self.release(fork);
        self.repair_from(parent);
    }

    /// 让 `new` 顶替 `old`，做 `parent` 的孩子；没有 `parent` 就是做根。
    fn relink(&mut self, parent: u32, old: u32, new: u32) {
        self.node_mut(new).parent = parent;
        if parent == NONE {
            self.root = Some(new);
        } else {
            let children = &mut self.node_mut(parent).children;
            children[usize::from(children[1] == old)] = new;
        }
    }

    fn allocate(&mut self, bounds: Bounds, children: [u32; 2]) -> u32 {
        let node = Node {
            bounds,
            parent: NONE,
            children,
            count: 1,
        };
        if let Some(index) = self.vacant.pop() {
            *self.node_mut(index) = node;
            return index;
        }
        self.nodes.push(node);
        self.nodes.len() as u32 - 1
    }

    fn release(&mut self, index: u32) {
        self.node_mut(index).count = 0;
        self.vacant.push(index);
    }

    #[inline]
    fn checked(&self, Leaf(index): Leaf) -> u32 {
        let count = self.nodes.get(index as usize).map(|node| node.count);
        assert!(count == Some(1), "这片叶子已经移除了，或者属于另一棵树");
        index
    }

    #[inline]
    fn node(&self, index: u32) -> &Node {
        &self.nodes[index as usize]
    }

    #[inline]
    fn node_mut(&mut self, index: u32) -> &mut Node {
        &mut self.nodes[index as usize]
    }
}
