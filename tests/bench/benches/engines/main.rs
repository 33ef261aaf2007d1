//! 每步的耗时和误差：本书的引擎、Rapier 和 Box2D 跑同样的场景。
//!
//! 要加一个场景，就照着 `scenes/gas.rs` 写一个文件，再在下面添一行 `mod`。

mod blueprint;
#[path = "../common/clock.rs"]
mod clock;
mod engine;
mod errors;
#[path = "../common/report.rs"]
mod report;
mod rooms;
mod trial;

mod scenes {
    mod closed_forms;
    mod cloth;
    mod continuous;
    mod gas;
    mod joints;
    mod rigid;
    mod speed;
    mod stacks;
    mod world;
}

fn main() {
    // 一个样本就是一步。模拟有状态，各引擎走过同样多的步，耗时才能比较。
    divan::Divan::from_args().sample_size(1).main();
}
