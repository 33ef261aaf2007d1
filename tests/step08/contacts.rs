//! 分离轴、裁剪和接触流形。

use glam::{Vec2, vec2};
use step02_collision_check::Wall;
use step08_polygons::scenes::STEP;
use step08_polygons::{Manifold, Pose, Shape, best_axis, collide, collide_wall};
use test_harness::{assert_near, for_random_cases, start};
use viewer::{Layer, Mark, Pointer};

use super::shapes::random_placed;

type Placed = (Shape, Pose);

fn contact(a: &Placed, b: &Placed, margin: f32) -> Option<Manifold> {
    collide(&a.0, a.1, &b.0, b.1, margin)
}

fn square(x: f32, y: f32, angle: f32) -> Placed {
    (
        Shape::rectangle(1.0, 1.0).unwrap(),
        Pose::new(vec2(x, y), angle),
    )
}

fn circle(x: f32, y: f32) -> Placed {
    (Shape::circle(0.5).unwrap(), Pose::new(vec2(x, y), 0.0))
}

#[track_caller]
fn assert_manifold(actual: Option<Manifold>, normal: Vec2, points: &[(Vec2, f32)]) {
    let actual = actual.expect("应当有接触");
    assert_near(actual.normal, normal, 1e-3, "法线");
    assert_eq!(actual.points().len(), points.len());
    for &(position, depth) in points {
        let matches = |p: &step08_polygons::ContactPoint| {
            p.position.distance(position) < 1e-3 && (p.depth - depth).abs() < 1e-3
        };
        assert!(
            actual.points().iter().any(matches),
            "{actual:?} 里没有 {position}、{depth}"
        );
    }
}

#[test]
fn a_face_is_clipped_to_two_points_and_a_corner_gives_one() {
    let below = square(0.0, 0.0, 0.0);
    let ends = [(vec2(-0.2, 0.45), 0.1), (vec2(0.5, 0.45), 0.1)];
    assert_manifold(contact(&below, &square(0.3, 0.9, 0.0), 0.0), Vec2::Y, &ends);
    let diamond = square(0.1, 0.4 + 0.5_f32.sqrt(), 45_f32.to_radians());
    assert_manifold(
        contact(&below, &diamond, 0.0),
        Vec2::Y,
        &[(vec2(0.1, 0.45), 0.1)],
    );
}

#[test]
fn the_worked_example_of_the_book() {
    let placed = |corners: [(f32, f32); 4]| {
        let shape = Shape::polygon(&corners.map(Vec2::from)).unwrap();
        (shape, Pose::IDENTITY)
    };
    let a = placed([(0.0, 0.0), (4.0, 0.0), (4.0, 2.0), (0.0, 2.0)]);
    let b = placed([(2.8, 1.4), (5.2, 2.1), (4.5, 4.5), (2.1, 3.8)]);
    let points = [(vec2(2.8, 1.7), 0.6), (vec2(4.0, 1.875), 0.25)];
    assert_manifold(contact(&a, &b, 0.0), Vec2::Y, &points);
}

#[test]
fn a_circle_meets_a_side_or_a_vertex() {
    let against = |x, y| contact(&square(0.0, 0.0, 0.0), &circle(x, y), 0.0);
    assert_manifold(against(0.2, 0.9), Vec2::Y, &[(vec2(0.2, 0.45), 0.1)]);
    assert_manifold(
        against(0.74, 0.82),
        vec2(0.6, 0.8),
        &[(vec2(0.47, 0.46), 0.1)],
    );
    // 每条边都分不开它们，只有顶点到圆心的那条轴能。
    assert_eq!(against(0.9, 0.9), None);
}

#[test]
fn a_circle_inside_leaves_by_the_nearest_side() {
    let against =
        |center: Vec2| contact(&square(0.0, 0.0, 0.0), &circle(center.x, center.y), 0.0).unwrap();
    for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let manifold = against(0.3 * side + 0.2 * side.perp());
        assert_near(manifold.normal, side, 1e-6, "法线");
        assert_near(manifold.depth(), 0.7, 1e-6, "深度");
    }
    for (center, depth) in [(Vec2::ZERO, 1.0), (Vec2::splat(0.5), 0.5)] {
        assert!(against(center).normal.is_normalized());
        assert_eq!(against(center).depth(), depth);
    }
}

#[test]
fn exact_touching_counts_and_a_margin_gives_negative_depth() {
    let makers: [fn(f32) -> Placed; 2] = [|y| square(0.0, y, 0.0), |y| circle(0.0, y)];
    for (lower, upper) in [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(a, b)| (makers[a], makers[b])) {
        let depth = |y, margin| contact(&lower(0.0), &upper(y), margin).map(|m| m.depth());
        assert_eq!(depth(1.0, 0.0), Some(0.0));
        assert_eq!(depth(1.125, 0.0), None);
        assert_eq!(depth(1.125, 0.25), Some(-0.125));
        assert_eq!(depth(1.5, 0.25), None);
    }
}

#[test]
fn a_wall_acts_like_a_huge_box() {
    let slab = (
        Shape::rectangle(100.0, 100.0).unwrap(),
        Pose::new(vec2(0.0, -50.0), 0.0),
    );
    for_random_cases(1000, |random| {
        let placed = random_placed(random);
        let by_wall = collide_wall(&Wall::FLOOR, &placed.0, placed.1, 0.0);
        match contact(&slab, &placed, 0.0) {
            Some(by_slab) => assert_near(by_wall.unwrap().depth(), by_slab.depth(), 1e-3, "深度"),
            None => assert_eq!(by_wall, None),
        }
    });
}

#[test]
fn ids_survive_sliding_and_a_change_of_reference_edge() {
    let ids = |upper: Placed| {
        let manifold = contact(&square(0.0, 0.0, 0.0), &upper, 0.0).unwrap();
        let mut points = manifold.points().to_vec();
        points.sort_by(|p, q| p.position.x.total_cmp(&q.position.x));
        (
            points.iter().map(|point| point.id).collect::<Vec<_>>(),
            manifold.normal == Vec2::Y,
        )
    };
    // 顶点从左下角起逆时针编号：左边的点挨着 A 的 3 号和 B 的 0 号。
    let expected = vec![[3, 0], [2, 1]];
    assert_eq!(ids(square(-0.3, 0.95, 0.0)), (expected.clone(), true));
    assert_eq!(ids(square(0.3, 0.95, 0.02)), (expected.clone(), true));
    assert_eq!(ids(square(0.3, 0.95, -0.02)), (expected, false));
}

// ANCHOR: moving_b
#[test]
fn moving_b_by_the_depth_just_separates_them() {
    for_random_cases(3000, |random| {
        let (a, b) = (random_placed(random), random_placed(random));
        let Some(manifold) = contact(&a, &b, 0.0) else {
            return;
        };
        let touches_after = |distance: f32| {
            let mut moved = b.clone();
            moved.1.position += distance * manifold.normal;
            contact(&a, &moved, 0.0).is_some()
        };
        assert!(!touches_after(manifold.depth() + 2e-3));
        assert!(touches_after((manifold.depth() - 2e-3).max(0.0)));
    });
}
// ANCHOR_END: moving_b

/// 两边最好的轴相差不到 1 mm 时选哪条都对，法线也就不唯一。
fn is_tie((a, pose_a): &Placed, (b, pose_b): &Placed) -> bool {
    let (Shape::Polygon(a), Shape::Polygon(b)) = (a, b) else {
        return false;
    };
    let of_a = best_axis(a, b, pose_b.seen_from(*pose_a)).1;
    let of_b = best_axis(b, a, pose_a.seen_from(*pose_b)).1;
    (of_a - of_b).abs() < 1e-3
}

#[test]
fn a_contact_is_the_same_when_moved_turned_or_swapped() {
    let mut compared = 0;
    for_random_cases(3000, |random| {
        let (a, b) = (random_placed(random), random_placed(random));
        let motion = Pose::new(random.vector(10.0), random.between(-3.0, 3.0));
        let moved = |(shape, pose): &Placed| (shape.clone(), motion.compose(*pose));
        let (after_moving, after_swapping) =
            (contact(&moved(&a), &moved(&b), 0.0), contact(&b, &a, 0.0));
        let Some(manifold) = contact(&a, &b, 0.0) else {
            return assert_eq!((after_moving, after_swapping), (None, None));
        };
        let points = |pose: Pose| -> Vec<_> {
            manifold
                .points()
                .iter()
                .map(|p| (pose.apply(p.position), p.depth))
                .collect()
        };
        assert_manifold(
            after_moving,
            motion.rotation.rotate(manifold.normal),
            &points(motion),
        );
        if is_tie(&a, &b) {
            assert_near(
                after_swapping.unwrap().depth(),
                manifold.depth(),
                1e-3,
                "深度",
            );
        } else {
            assert_manifold(after_swapping, -manifold.normal, &points(Pose::IDENTITY));
            compared += 1;
        }
    });
    assert!(compared > 1000, "只比较了 {compared} 对");
}

#[test]
fn the_axes_on_display_agree_with_the_engine() {
    let names = ["box", "triangle", "pentagon", "circle"];
    for_random_cases(500, |random| {
        let [a, b] = [0; 2].map(|_| names[random.count(0, 3)]);
        let (Vec2 { x, y }, degrees) = (random.vector(2.5), random.between(-180.0, 180.0));
        let line = format!("axes shape_a={a} shape_b={b} x={x} y={y} degrees={degrees}");
        let run = start(&STEP, &line);
        let overlap = (-run.reading("separation").unwrap()).max(0.0);
        assert_near(run.reading("depth").unwrap(), overlap, 1e-3, &line);
    });
}

#[test]
fn shadows_are_said_to_overlap_only_when_they_do() {
    // A 的第 1 条轴朝下，第 3 条朝上；B 在 A 的上方。
    for (line, verdict) in [
        ("y=1.4 axis=1", "重叠"),
        ("y=1.4 axis=3", "重叠"),
        ("y=2.5 axis=1", "在背后"),
        ("y=2.5 axis=3", "分开"),
    ] {
        let says = |mark: &Mark| matches!(&mark.shape, viewer::Shape::Label { text, .. } if text == verdict);
        let canvas = start(&STEP, &format!("axes {line}")).draw();
        assert!(canvas.marks.iter().any(says), "{line}");
    }
}

#[test]
fn the_reader_drags_a_shape_turns_it_by_its_handle_and_picks_an_axis() {
    let mut run = start(&STEP, "axes x=2 y=2 degrees=0");
    let body = run.simulation.pick(vec2(2.0, 2.0)).unwrap();
    run.simulation.hold(body.index, vec2(3.0, 1.0), Vec2::X);
    let handle = run.simulation.pick(vec2(3.7, 1.0)).unwrap();
    run.simulation
        .hold(handle.index, vec2(3.0, 2.0), Vec2::ZERO);
    assert_eq!(run.bodies()[1].position, vec2(3.0, 1.0));
    assert_near(run.bodies()[1].angle, 90_f32.to_radians(), 1e-5, "角度");

    let mut run = start(&STEP, "axes");
    run.simulation.pointer(Pointer::Pressed(vec2(0.0, -1.4)));
    assert_eq!(run.draw().marks, start(&STEP, "axes axis=1").draw().marks);
    assert_ne!(run.draw().marks, start(&STEP, "axes").draw().marks);
}

#[test]
fn a_number_that_lies_on_a_shape_can_be_picked_too() {
    // A 的上边（第 3 条轴）的数落在 B 里面。
    let line = "axes shape_b=box x=0 y=1.2 degrees=0";
    let mut run = start(&STEP, line);
    let on_b = |mark: &Mark| match &mark.shape {
        viewer::Shape::Label { at, text, .. } if text == "−0.40" && at.y > 0.8 => Some(*at),
        _ => None,
    };
    let label = run.draw().marks.iter().find_map(on_b).unwrap();
    let grip = run.simulation.pick(label).unwrap();
    run.simulation.hold(grip.index, grip.position, Vec2::ZERO);
    let expected = start(&STEP, &format!("{line} axis=3"));
    assert_eq!(run.draw().marks, expected.draw().marks);
}

#[test]
fn every_shadow_stays_in_view() {
    let names = ["box", "triangle", "pentagon", "circle"];
    for_random_cases(300, |random| {
        let [a, b] = [0; 2].map(|_| names[random.count(0, 3)]);
        let (Vec2 { x, y }, degrees) = (random.vector(2.5), random.between(-180.0, 180.0));
        let axis = random.count(0, 10);
        let line =
            format!("axes shape_a={a} shape_b={b} x={x} y={y} degrees={degrees} axis={axis}");
        let run = start(&STEP, &line);
        let view = run.simulation.view();
        for mark in run.draw().marks {
            if let (viewer::Shape::Line { from, to }, Layer::Guides) = (mark.shape, mark.layer) {
                assert_eq!(view.including(from, 0.0).including(to, 0.0), view, "{line}");
            }
        }
    });
}
