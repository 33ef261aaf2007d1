//! 内存不涨，停稳以后的一步不分配。分配器是全程序共用的，所以这些测试单独是一个程序，而且轮流来。

use std::sync::Mutex;

use peak_alloc::PeakAlloc;
use step15_engine::scenes::{STEP, rebuild::rebuild};
use step15_engine::{Material, Shape, World, solid, vec2};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;
static TURN: Mutex<()> = Mutex::new(());

#[test]
fn a_settled_step_allocates_nothing() {
    let _turn = TURN.lock();
    let (track, _) = step14_speed::scenes::crowds::pyramids(2).unwrap();
    for may_sleep in [false, true] {
        let (mut world, _) = rebuild(&track).unwrap();
        world.allow_sleep(may_sleep);
        let mut allocates = || {
            HEAP.reset_peak_usage();
            let before = HEAP.current_usage();
            world.step(1.0 / 60.0).unwrap();
            HEAP.peak_usage() > before
        };
        let steps: Vec<bool> = (0..360).map(|_| allocates()).collect();
        assert!(steps[0], "第一步总要分配，量不到就是量法不对");
        assert_eq!(steps[240..].iter().position(|&it| it), None, "{may_sleep}");
    }
}

#[test]
#[ignore = "十万步"]
fn rain_takes_no_more_memory_as_it_goes_on() {
    let _turn = TURN.lock();
    let before = HEAP.current_usage();
    let mut run = test_harness::run_for(&STEP, "rain rate=1", 10_000);
    let early = HEAP.current_usage() - before;
    run.advance(90_000).unwrap();
    // 每一滴哪怕只漏掉一个句柄（16 字节），也有这么多的三倍。
    let late = HEAP.current_usage() - before;
    assert!(late < early + 480_000, "从 {early} 涨到了 {late} 字节");
}

/// 做了 `early` 轮和十倍于它的轮数以后，世界各占多少字节。
fn growth(early: usize, mut cycle: impl FnMut(&mut World, usize)) -> [usize; 2] {
    let (before, mut world) = (HEAP.current_usage(), World::default());
    [0..early, early..10 * early].map(|cycles| {
        cycles.for_each(|k| cycle(&mut world, k));
        HEAP.current_usage().saturating_sub(before)
    })
}

#[test]
fn a_paused_editor_does_not_leak() {
    let _turn = TURN.lock();
    let disc = solid(Shape::circle(0.5).unwrap(), 1.0, Material::default()).unwrap();
    let [early, late] = growth(5000, |world, _| {
        let body = world.add(&disc, vec2(0.0, 0.0)).unwrap();
        world.remove(body);
    });
    // 每轮哪怕只漏 1 字节，也超过这个余量。
    assert!(late < early + 40_000, "从 {early} 涨到了 {late} 字节");
}

#[test]
fn a_terrain_that_grows_a_point_a_step_takes_memory_by_its_length() {
    let _turn = TURN.lock();
    let (points, mut old) = (Vec::from_iter((0..502).map(|k| vec2(k as f32, 0.0))), None);
    let [early, late] = growth(50, |world, k| {
        old.and_then(|old| world.remove(old));
        old = world
            .add_terrain(&points[..k + 2], Material::default())
            .ok();
        world.step(1.0 / 60.0).unwrap();
    });
    // 长了十倍。旧的地形要是不还回来，就是一百倍。
    assert!(late < 20 * early, "从 {early} 涨到了 {late} 字节");
}
