//! 峰值内存。统计分配会拖慢程序，所以它与计时的 `engines` 分成两个程序。

#[path = "common/report.rs"]
mod report;

use peak_alloc::PeakAlloc;
use viewer::{Run, Step};

use report::Report;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() {
    divan::Divan::from_args()
        .sample_count(1)
        .sample_size(1)
        .main();
}

#[divan::bench]
fn million_balls() {
    measure(&step05_broad_phase::scenes::STEP, "gas side=1000", 60);
}

#[divan::bench]
fn ten_thousand_discs() {
    measure(&step10_stacking::scenes::STEP, "pile count=10000", 300);
}

/// 100 层的金字塔只有五千多个箱子，但接触点比圆盘堆还多。
#[divan::bench]
fn five_thousand_boxes() {
    measure(&step10_stacking::scenes::STEP, "pyramid base=100", 60);
}

/// 完成的引擎，箱子数是 880、9295 和 101695。比窗口允许的大得多，所以不经过场景的参数。
#[divan::bench(args = [4, 13, 43])]
fn scaling(side: usize) {
    const STEPS: u32 = 20;
    let (track, _) = step14_speed::scenes::crowds::pyramids(side).expect("布置得出来");
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    let (mut world, _) = step15_engine::scenes::rebuild::rebuild(&track).expect("搭得出来");
    (0..STEPS).for_each(|_| world.step(1.0 / 60.0).expect("走得了"));
    let peak = HEAP.peak_usage() - before;

    let scene = format!("memory pyramids side={side}");
    let mut report = Report::new(&scene, "step15", env!("CARGO_PKG_VERSION"));
    report.add("peak_mb", peak as f64 / 1e6);
    report.save();
}

/// 像 `--csv` 那样运行：每一步之后都取出所有物体的状态。
fn measure(step: &'static Step, line: &str, steps: u64) {
    HEAP.reset_peak_usage();
    let mut run = Run::parse(step, line).expect(line);
    run.advance(steps).expect(line);
    let peak = HEAP.peak_usage();

    let scene = format!("memory {line}");
    let mut report = Report::new(&scene, "ours", env!("CARGO_PKG_VERSION"));
    report.add("bodies", run.bodies().len() as f64);
    report.add("steps", steps as f64);
    report.add("peak_mb", peak as f64 / 1e6);
    report.save();
}
