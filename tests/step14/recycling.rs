//! 复用的接触与重新检测的相同。

use glam::{Vec2, vec2};
use step07_rotation::Material;
use step08_polygons::Pose;
use step12_queries::Convex;
use step13_continuous::scenes::track::Track;
use step14_speed::{Pipeline, scenes};
use test_harness::{assert_near, for_random_cases};

const DT: f32 = 1.0 / 60.0;

/// 一块 4 m 长的板，顶面在 y = 0，上面搁着一个单位正方形。
fn box_on_a_plank(friction: f32) -> Track {
    let (mut track, wood) = (Track::on_earth(), Material::new(0.0, friction).unwrap());
    track
        .add_block(vec2(4.0, 1.0), vec2(0.0, -0.5), wood)
        .unwrap();
    let square = Convex::rectangle(1.0, 1.0).unwrap();
    track.add(square, 1.0, vec2(0.0, 0.5), wood).unwrap();
    track
}

/// 只找接触。刚体算是自己走到这里的，而不是程序摆的。
fn look(track: &mut Track, pipeline: &mut Pipeline) {
    track.lend(|world| {
        for (index, body) in world.bodies.iter().enumerate() {
            (pipeline.broad_phase).put(index, body, world.geometry.colliders);
        }
        pipeline.begin(DT);
        pipeline.next_slice();
        pipeline.predict(world);
        pipeline.look(world);
    });
}

#[test]
fn a_recycled_contact_follows_a_creeping_box_while_both_tumble() {
    let mut recycled = 0;
    for_random_cases(50, |random| {
        let mut track = box_on_a_plank(0.6);
        let (mut kept, mut fresh) = (Pipeline::default(), Pipeline::default());
        fresh.solver.without.recycling = true;
        track.gravity = Vec2::ZERO;
        track.step(&mut kept, DT).unwrap();
        track.step(&mut fresh, DT).unwrap();
        let (mut place, mut tilt) = (vec2(0.0, 0.998), 0.0);
        let creep = random.vector(1.0) * vec2(1e-4, 4e-5);
        let turn = random.between(-5e-5, 5e-5);
        for _ in 0..150 {
            let (at, angle) = (random.vector(5.0), random.between(-3.0, 3.0));
            (place, tilt) = (place + creep, tilt + turn);
            (track.bodies[0].position, track.bodies[0].angle) = (at, angle);
            (track.bodies[1].position, track.bodies[1].angle) =
                (Pose::new(at, angle).apply(place), angle + tilt);
            look(&mut track, &mut kept);
            look(&mut track, &mut fresh);
            assert_eq!(scenes::recycled(&fresh), 0);
            recycled += scenes::recycled(&kept);
            let (kept, fresh) = (&kept.contacts[0], &fresh.contacts[0]);
            assert_eq!((kept.points().len(), fresh.points().len()), (2, 2));
            assert_near(kept.normal, fresh.normal, 1e-3, "法线");
            for (kept, fresh) in kept.points().iter().zip(fresh.points()) {
                assert_eq!(kept.id, fresh.id);
                // 练习 14.4。
                assert_near(kept.depth, fresh.depth, 7e-5, "深度");
                // 复用的界限是尺寸的 2%。
                assert_near(kept.anchors[0], fresh.anchors[0], 0.01, "A 的锚点");
                assert_near(kept.anchors[1], fresh.anchors[1], 0.01, "B 的锚点");
            }
        }
    });
    assert!(recycled > 50 * 150 / 2, "只复用了 {recycled} 次");
}

#[test]
fn a_box_that_creeps_over_the_edge_falls() {
    // 每步只滑 0.1 mm；2 s 以后质心过了板的边缘。
    let (mut track, mut pipeline) = (box_on_a_plank(0.0), Pipeline::default());
    (track.bodies[1].position.x, track.bodies[1].velocity.x) = (1.988, 0.006);
    let mut recycled = 0;
    for _ in 0..360 {
        track.step(&mut pipeline, DT).unwrap();
        recycled += scenes::recycled(&pipeline);
    }
    assert!(recycled > 60);
    assert!(track.bodies[1].position.y < -1.0);
}
