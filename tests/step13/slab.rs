//! 拼起来的地面与一整块没有区别；拿走一块，邻居的侧面就露出来。

use glam::{Vec2, vec2};
use step07_rotation::{Body, Material};
use step09_compound::Compound;
use step12_queries::Convex;
use step13_continuous::scenes::track::Track;
use test_harness::{Random, assert_near, for_random_cases};

use super::tools::{DT, advance, any_shape, material, watch};
use crate::Pipeline;

#[derive(Debug, Clone, Copy)]
enum Floor {
    Slab,
    Tiles,
    Outline,
    Terrain,
}

/// 顶面在 y = 0，从 x = −20 铺到 40。
fn pave(track: &mut Track, floor: Floor, pitch: f32, surface: Material) {
    let marks = (0..=(60.0 / pitch) as usize).map(|i| -20.0 + pitch * i as f32);
    match floor {
        Floor::Slab => drop(track.add_block(vec2(60.0, 1.0), vec2(10.0, -0.5), surface)),
        Floor::Tiles => {
            marks.for_each(|x| drop(track.add_block(vec2(pitch, 1.0), vec2(x, -0.5), surface)))
        }
        Floor::Terrain => track
            .add_terrain(&marks.map(|x| vec2(x, 0.0)).collect::<Vec<_>>(), surface)
            .unwrap(),
        Floor::Outline => {
            // 锯齿形的底边和两头的矮墙，逼着切口通到顶面上。
            let teeth = (0..=20).map(|i| vec2(-20.0 + 3.0 * i as f32, -1.0 - (i % 2) as f32));
            let top = [
                (40.0, 1.0),
                (39.0, 1.0),
                (39.0, 0.0),
                (-19.0, 0.0),
                (-19.0, 1.0),
                (-20.0, 1.0),
            ];
            let outline: Vec<_> = teeth.chain(top.map(Vec2::from)).collect();
            let plan = Compound::from_outline(&outline, 1.0, surface).unwrap();
            track.colliders.extend(
                plan.colliders(track.bodies.len())
                    .map(|part| step13_continuous::scenes::track::upgrade(&part)),
            );
            track
                .bodies
                .push(Body::immovable(plan.mass_properties().center).unwrap());
        }
    }
}

/// 平着落下的形状，和它的底在质心下面多远。
fn flat_shape(random: &mut Random) -> (Convex, f32) {
    let (half, below) = (random.magnitude(0.05, 1.0), random.magnitude(0.05, 0.3));
    let shape = match random.count(0, 2) {
        0 => Convex::circle(below),
        1 => Convex::rectangle(2.0 * (half + below), 2.0 * below),
        _ => Convex::capsule(vec2(-half, 0.0), vec2(half, 0.0), below),
    };
    (shape.unwrap(), below)
}

#[test]
fn a_floor_of_pieces_behaves_as_one_slab() {
    for_random_cases(150, |random| {
        let ((shape, below), pitch) = (flat_shape(random), random.magnitude(0.1, 3.0));
        // 又弹又有摩擦的箱子会翻滚，那是混沌的，没法逐步比较。
        let surface =
            [material(0.0, 0.0), material(0.6, 0.0), material(0.0, 0.2)][random.count(0, 2)];
        let start = vec2(random.between(-1.0, 1.0), below + random.between(0.0, 1.0));
        let velocity = vec2(random.between(-8.0, 15.0), -random.between(0.0, 5.0));
        let outcome = |floor| {
            let mut track = Track::on_earth();
            track
                .add(shape.clone(), 1.0, start, surface)
                .unwrap()
                .velocity = velocity;
            pave(&mut track, floor, pitch, surface);
            watch(&mut track, 90, |_, _| {});
            track.bodies[0]
        };
        let expected = outcome(Floor::Slab);
        for floor in [Floor::Tiles, Floor::Outline, Floor::Terrain] {
            let (actual, what) = (outcome(floor), format!("{floor:?}"));
            assert_near(actual.position, expected.position, 0.02, &what);
            assert_near(actual.velocity.x, expected.velocity.x, 0.02, &what);
        }
    });
}

#[test]
fn a_tumbling_shape_feels_no_sideways_push_from_a_smooth_floor() {
    for_random_cases(150, |random| {
        let (reach, pitch) = (random.magnitude(0.05, 1.0), random.magnitude(0.1, 3.0));
        let (shape, surface) = (
            any_shape(random, reach),
            material([0.0, 0.5][random.count(0, 1)], 0.0),
        );
        let floor = [Floor::Tiles, Floor::Outline, Floor::Terrain][random.count(0, 2)];
        let mut track = Track::on_earth();
        let body = track.add(shape, 1.0, vec2(0.0, 1.5), surface).unwrap();
        (body.velocity, body.spin) = (
            vec2(random.between(-5.0, 12.0), -random.between(0.0, 20.0)),
            random.between(-10.0, 10.0),
        );
        let speed = body.velocity.x;
        pave(&mut track, floor, pitch, surface);
        watch(&mut track, 150, |track, _| {
            assert_near(
                track.bodies[0].velocity.x,
                speed,
                0.05,
                &format!("{floor:?}"),
            )
        });
    });
}

/// 一个箱子在坑里向右滑，坑的右壁是 1 号地砖，2 号地砖起初填在坑里 0 到 1 的地方。
fn pit() -> Track {
    let (mut track, ice) = (Track::on_earth(), Material::default());
    track
        .add(
            Convex::rectangle(0.2, 0.2).unwrap(),
            1.0,
            vec2(0.3, -0.9),
            ice,
        )
        .unwrap()
        .velocity
        .x = 5.0;
    track
        .add_block(vec2(9.0, 1.0), vec2(0.0, -1.5), ice)
        .unwrap();
    track.add_block(Vec2::ONE, vec2(1.5, -0.5), ice).unwrap();
    track.add_block(Vec2::ONE, vec2(0.5, -0.5), ice).unwrap();
    track
}

#[test]
fn a_tile_that_is_moved_exposes_its_neighbour() {
    let (mut track, mut pipeline) = (pit(), Pipeline::default());
    // 先让引擎见过铺满的地面：箱子那时还在别处。
    let slider = track.bodies[0];
    track.bodies[0].position.y = 5.0;
    advance(&mut track, &mut pipeline, DT).unwrap();
    (track.bodies[0], track.bodies[3].position.y) = (slider, 9.0);
    (0..60).for_each(|_| advance(&mut track, &mut pipeline, DT).unwrap());
    assert_near(
        track.bodies[0].position,
        vec2(0.9, -0.9),
        0.005,
        "停下的地方",
    );
}

#[test]
fn shapes_thrown_into_a_pit_of_tiles_rest_on_its_surface() {
    for_random_cases(60, |random| {
        let (mut track, surface) = (Track::on_earth(), material(0.0, random.between(0.2, 1.0)));
        let reach = random.magnitude(0.05, 0.45);
        let shape = any_shape(random, reach);
        let body = track
            .add(shape.clone(), 1.0, vec2(0.0, 1.0), surface)
            .unwrap();
        (body.velocity, body.angle) = (random.vector(15.0), random.between(0.0, 6.0));
        // 一口宽 1 m、深 2 m 的井，上面盖着。
        for (i, k) in (-1..=1).flat_map(|i| (0..4).map(move |k| (i, k))) {
            if i != 0 || k == 0 || k == 3 {
                track
                    .add_block(Vec2::ONE, vec2(i as f32, k as f32 - 0.5), surface)
                    .unwrap();
            }
        }
        watch(&mut track, 240, |_, _| {});
        let bounds = shape.bounds(step08_polygons::Pose::of(&track.bodies[0]));
        assert_near(bounds.min.y, 0.0, 0.002, "最低点");
        assert!(bounds.min.x > -0.502 && bounds.max.x < 0.502, "{bounds:?}");
    });
}

#[test]
fn a_box_created_inside_a_seam_comes_out_on_top() {
    for depth in [0.02, 0.07, 0.3] {
        let (mut track, ice) = (Track::on_earth(), Material::default());
        track
            .add(
                Convex::rectangle(0.1, 0.1).unwrap(),
                1.0,
                vec2(0.5, 0.05 - depth),
                ice,
            )
            .unwrap();
        pave(&mut track, Floor::Tiles, 1.0, ice);
        watch(&mut track, 300, |_, _| {});
        assert_near(track.bodies[0].position.y, 0.05, 0.002, "高度");
    }
}

#[test]
fn any_box_created_inside_a_seam_comes_out_on_top() {
    for_random_cases(300, |random| {
        let surface = material(0.0, [0.0, 0.6][random.count(0, 1)]);
        let reach = random.magnitude(0.03, 0.3);
        let crack = 0.01 * reach * random.count(0, 1) as f32;
        let (mut track, shape) = (
            Track::on_earth(),
            Convex::rectangle(1.4 * reach, 1.4 * reach).unwrap(),
        );
        // 关卡的坐标多是整数，所以正对着接缝的情形并不少见。
        let aside = reach * random.between(-0.3, 0.3) * random.count(0, 1) as f32;
        let place = vec2(aside, -random.between(0.0, 0.4));
        let body = track.add(shape.clone(), 1.0, place, surface).unwrap();
        body.angle = random.between(0.0, 6.3) * random.count(0, 1) as f32;
        for side in [-1.0, 1.0] {
            let center = vec2(side * (10.0 + crack / 2.0), -1.0);
            track.add_block(vec2(20.0, 2.0), center, surface).unwrap();
        }
        watch(&mut track, 900, |_, _| {});
        let bounds = shape.bounds(step08_polygons::Pose::of(&track.bodies[0]));
        assert_near(bounds.min.y, 0.0, 0.002, "最低点");
    });
}

#[test]
fn a_heavily_loaded_box_still_slides_over_seams() {
    for speed in [0.12, 1.0, 6.0] {
        let (mut track, ice) = (Track::on_earth(), Material::default());
        for (density, y) in [(1.0, 0.5), (100.0, 1.5)] {
            track
                .add(
                    Convex::rectangle(1.0, 1.0).unwrap(),
                    density,
                    vec2(0.0, y),
                    ice,
                )
                .unwrap()
                .velocity
                .x = speed;
        }
        pave(&mut track, Floor::Tiles, 1.0, ice);
        watch(&mut track, 300, |_, _| {});
        let [light, heavy] = [0, 1].map(|i| track.bodies[i].velocity.x);
        assert_near(
            (light + 100.0 * heavy) / 101.0,
            speed,
            1e-3 * speed,
            "质心的速度",
        );
    }
}
