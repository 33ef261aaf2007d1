//! `tree`：许多漂着的盒子，和罩在它们上面的树。

use glam::{Vec2, vec2};
use step05_broad_phase::Bounds;
use step05_broad_phase::scenes::overlay::draw_box;
use viewer::{
    BodyState, Built, Canvas, Color, Grip, Layer, Parameter, Reading, Scene, Settings, Simulation,
    View,
};

use super::props::{drift, random_vector};
use crate::{Leaf, Tree};

const X: Parameter = Parameter::real("x", "红框的横坐标（m）", 0.0, -48.0, 48.0);
const Y: Parameter = Parameter::real("y", "红框的纵坐标（m）", 0.0, -27.0, 27.0);

pub const SCENE: Scene = Scene {
    name: "tree",
    title: "包围盒树",
    summary: "拖动红框。绿色是查询走进去的分叉，橙色是找到的盒子；别的分叉连同它们下面的一切都被跳过了。",
    parameters: &[
        Parameter::integer("count", "盒子的个数", 200, 1, 100_000),
        Parameter::real("margin", "叶子的余量（m）", 0.2, 0.0, 2.0),
        Parameter::real("speed", "每个方向的最大速率（m/s）", 0.5, 0.0, 20.0),
        Parameter::choice(
            "order",
            "插入的顺序",
            0,
            &[("random", "随机"), ("sorted", "从左到右")],
        ),
        X,
        Y,
        Parameter::SEED,
    ],
    // 网格是所有的分叉，辅助线是这一次查询。
    layers: &[Layer::Grid, Layer::Guides],
    plot: &[],
    build,
};

/// 镜头最多装下这么大的地方（m）；盒子再多就只看中间。
const WIDEST_VIEW: Vec2 = vec2(48.0, 27.0);
/// 红框的一半有多大（m）。
const PROBE: Vec2 = vec2(2.0, 1.5);

struct Crate {
    state: BodyState,
    half: Vec2,
    leaf: Leaf,
}

struct Forest {
    crates: Vec<Crate>,
    tree: Tree,
    room: View,
    margin: f32,
    probe: Vec2,
    steps: u64,
    reinserted: u64,
}

fn around(center: Vec2, half: Vec2) -> Bounds {
    Bounds::around_points([center - half, center + half])
}

fn build(settings: &Settings) -> Built {
    let mut random = fastrand::Rng::with_seed(settings.integer("seed") as u64);
    let (count, margin) = (settings.integer("count"), settings.real("margin"));
    // 不论多少个，每个盒子平均占 4 m² 的地方。
    let corner = vec2(4.0 / 3.0, 3.0 / 4.0) * (count.max(9) as f32).sqrt();
    let mut places: Vec<_> = (0..count)
        .map(|_| corner * random_vector(&mut random))
        .collect();
    if settings.integer("order") == 1 {
        places.sort_by(|p, q| p.x.total_cmp(&q.x));
    }
    let (mut tree, mut crates) = (Tree::default(), Vec::new());
    for (position, item) in places.into_iter().zip(0..) {
        let half = 0.3 + 0.15 * random_vector(&mut random);
        let velocity = settings.real("speed") * random_vector(&mut random);
        let state = BodyState::particle(4.0 * half.x * half.y, position, velocity);
        let leaf = tree.insert(around(position, half).expanded(margin), item);
        crates.push(Crate { state, half, leaf });
    }
    Ok(Box::new(Forest {
        crates,
        tree,
        room: View {
            min: -corner,
            max: corner,
        },
        margin,
        probe: vec2(settings.real("x"), settings.real("y")),
        steps: 0,
        reinserted: 0,
    }))
}

impl Forest {
    /// 查询红框时要走进去的分叉。
    fn entered(&self) -> impl Iterator<Item = Bounds> {
        let probe = around(self.probe, PROBE);
        self.tree
            .forks()
            .filter(move |bounds| bounds.overlaps(probe))
    }
}

impl Simulation for Forest {
    fn step(&mut self, dt: f32) {
        self.steps += 1;
        for Crate { state, half, leaf } in &mut self.crates {
            drift(state, self.room, dt);
            let bounds = around(state.position, *half);
            let moved = self
                .tree
                .update(*leaf, bounds, bounds.expanded(self.margin));
            self.reinserted += u64::from(moved);
        }
    }

    fn bodies(&self) -> Vec<BodyState> {
        self.crates.iter().map(|each| each.state).collect()
    }

    fn view(&self) -> View {
        let max = (self.room.max + 1.0 + self.margin)
            .max(self.probe.abs())
            .min(WIDEST_VIEW);
        View { min: -max, max }
    }

    fn draw(&self, canvas: &mut Canvas) {
        // 窗口的宽高比不一定与镜头相同，多画一些。
        let visible = around(Vec2::ZERO, 1.5 * self.view().max);
        let mut items = Vec::new();
        self.tree.query(visible, |item| items.push(item as usize));
        items.sort_unstable();
        for Crate { state, half, .. } in items.into_iter().map(|item| &self.crates[item]) {
            draw_box(canvas, around(state.position, *half), Color::Blue);
        }
        for bounds in self.tree.forks().filter(|fork| fork.overlaps(visible)) {
            draw_box(canvas.layer(Layer::Grid), bounds, Color::Gray).thin();
        }
        for bounds in self.entered() {
            draw_box(canvas.layer(Layer::Guides), bounds, Color::Green).thin();
        }
        let probe = around(self.probe, PROBE);
        self.tree.query(probe, |item| {
            let fat = self.tree.bounds(self.crates[item as usize].leaf);
            draw_box(canvas.layer(Layer::Guides), fat, Color::Orange);
        });
        draw_box(canvas.layer(Layer::Guides), probe, Color::Red);
    }

    fn readings(&self) -> Vec<Reading> {
        let (mut found, mut pairs) = (0, 0);
        self.tree.query(around(self.probe, PROBE), |_| found += 1);
        self.tree.pairs(|_, _| pairs += 1);
        // 根比较一次；每走进一个分叉，它的两个孩子各比较一次。
        let compared = 1 + 2 * self.entered().count();
        let reinserted = self.reinserted as f32 / self.steps.max(1) as f32;
        vec![
            Reading::new("height", "树的高度", self.tree.height() as f32, ""),
            Reading::new("found", "找到的盒子", found as f32, ""),
            Reading::new("compared", "比较次数", compared as f32, ""),
            Reading::new("reinserted", "平均每步重新插入", reinserted, ""),
            Reading::new("pairs", "重叠的叶子对", pairs as f32, ""),
        ]
    }

    fn work(&self, _dt: f32) -> f32 {
        100.0 * self.crates.len() as f32
    }

    fn pick(&self, point: Vec2) -> Option<Grip> {
        Grip::on_circles(point, [(self.probe, PROBE.length())])
    }

    fn hold(&mut self, _index: usize, position: Vec2, _velocity: Vec2) {
        self.probe = vec2(X.nearest(position.x), Y.nearest(position.y));
    }

    fn write_back(&self, settings: &mut Settings) {
        settings.set(X, self.probe.x);
        settings.set(Y, self.probe.y);
    }
}
