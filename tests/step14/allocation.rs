//! 停稳以后的一步不分配内存。分配器是全程序共用的，所以这个测试单独是一个程序。

use glam::{Vec2, vec2};
use peak_alloc::PeakAlloc;
use step11_joints::{Freedom, Joint, Kind};
use step14_speed::Pipeline;
use step14_speed::scenes::crowds::pyramids;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() {
    // 金字塔，加上滚动摩阻，再吊两个静止的摆。
    let (mut track, _) = pyramids(2).unwrap();
    track.colliders[1].rolling = 0.01;
    let material = track.colliders[0].material;
    for (x, kind) in [(20.0, Kind::Hinge(Freedom::FREE)), (25.0, Kind::Weld)] {
        track.add_ball(0.5, vec2(x, 0.0), material).unwrap();
        let (ends, at) = ((None, track.bodies.len() - 1), vec2(x, 0.0) + Vec2::Y);
        track
            .joints
            .push(Joint::new(kind, &track.bodies, ends, [at; 2]).unwrap());
    }
    let mut pipeline = Pipeline::default();
    let mut allocates = || {
        HEAP.reset_peak_usage();
        let before = HEAP.current_usage();
        track.step(&mut pipeline, 1.0 / 60.0).unwrap();
        HEAP.peak_usage() > before
    };
    let steps: Vec<bool> = (0..240).map(|_| allocates()).collect();
    assert!(steps[0], "第一步总要分配，量不到就是量法不对");
    assert_eq!(steps[120..].iter().position(|&allocated| allocated), None);
}
