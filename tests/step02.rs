//! 第 2 步的定律测试与快照。

use glam::{Vec2, vec2};
use step02_collision_check::scenes::STEP;
use step02_collision_check::{
    Contact, Wall, all_pairs, circle_contact, circles_overlap, time_of_impact, wall_contact,
};
use test_harness::{
    assert_near, check_every_scene, for_random_cases, run_for, snapshot_table, start,
};

#[test]
fn snapshot_overlap() {
    insta::assert_snapshot!(
        "overlap",
        snapshot_table(&STEP, "overlap", &[46, 47, 80, 153, 154])
    );
}

#[test]
fn snapshot_contact() {
    insta::assert_snapshot!("contact", snapshot_table(&STEP, "contact", &[0]));
}

#[test]
fn snapshot_tunnel() {
    insta::assert_snapshot!("tunnel", snapshot_table(&STEP, "tunnel", &[0, 1, 2]));
}

#[test]
fn every_scene_keeps_the_contract() {
    check_every_scene(&STEP);
}

// ANCHOR: law
/// 以 0.9 m/s 靠近：走完 0.7 m 碰到（第 46.7 步），走完 2.3 m 分开（第 153.3 步）。
#[test]
fn the_circles_are_in_contact_from_step_47_to_153() {
    let mut run = start(&STEP, "overlap");
    for step in 1..=300 {
        run.step().unwrap();
        let bodies = run.bodies();
        let contact = circle_contact(bodies[0].position, 0.4, bodies[1].position, 0.4);
        assert_eq!(
            contact.is_some(),
            (47..=153).contains(&step),
            "第 {step} 步"
        );
    }
}
// ANCHOR_END: law

#[test]
fn exact_touching_counts() {
    let touching = circle_contact(Vec2::ZERO, 2.0, vec2(3.0, 4.0), 3.0);
    assert_eq!(
        touching,
        Some(Contact {
            normal: vec2(0.6, 0.8),
            depth: 0.0
        })
    );
    assert_eq!(circle_contact(Vec2::ZERO, 2.0, vec2(3.0, 4.001), 3.0), None);
    assert_eq!(
        wall_contact(&Wall::FLOOR, vec2(7.0, 0.5), 0.5),
        Some(Contact {
            normal: Vec2::Y,
            depth: 0.0
        })
    );
    assert_eq!(wall_contact(&Wall::FLOOR, vec2(7.0, 0.501), 0.5), None);
}

#[test]
fn equal_centres_give_full_depth_and_a_unit_normal() {
    for offset in [0.0, 1e-30, 1e-22, 1e-12, 1e-8] {
        let contact = circle_contact(Vec2::ZERO, 0.25, Vec2::splat(offset), 0.5).unwrap();
        assert_near(contact.depth, 0.75, 1e-6, "深度");
        assert_near(contact.normal.length(), 1.0, 1e-6, "法线的长度");
    }
}

#[test]
fn the_normal_points_from_a_to_b_and_the_depth_closes_the_overlap() {
    for_random_cases(1000, |random| {
        let (center_a, normal) = (random.vector(10.0), random.direction());
        let (radius_a, radius_b) = (random.between(0.5, 3.0), random.between(0.5, 3.0));
        let depth = random.between(0.001, 0.9);
        let center_b = center_a + normal * (radius_a + radius_b - depth);

        let contact = circle_contact(center_a, radius_a, center_b, radius_b).unwrap();
        assert_near(contact.normal, normal, 1e-4, "法线");
        assert_near(contact.depth, depth, 1e-5, "深度");
        let swapped = circle_contact(center_b, radius_b, center_a, radius_a).unwrap();
        assert_eq!(swapped.normal, -contact.normal);
        assert!(!circles_overlap(
            center_a,
            radius_a,
            center_b + normal * (depth + 1e-3),
            radius_b
        ));
    });
}

#[test]
fn a_wall_pushes_along_its_normal_however_deep_the_circle_is() {
    for_random_cases(1000, |random| {
        let (point, normal, radius) = (
            random.vector(10.0),
            random.direction(),
            random.between(0.1, 2.0),
        );
        let wall = Wall::new(point, normal * random.magnitude(0.01, 100.0)).unwrap();
        let depth = random.between(0.001, 10.0);
        let center = point + normal * (radius - depth) + normal.perp() * random.between(-9.0, 9.0);

        let contact = wall_contact(&wall, center, radius).unwrap();
        assert_near(contact.normal, normal, 1e-6, "法线");
        assert_near(contact.depth, depth, 1e-4, "深度");
        assert_eq!(
            wall_contact(&wall, center + normal * (depth + 1e-3), radius),
            None
        );
    });
}

#[test]
fn an_enclosure_faces_inward() {
    let walls = Wall::enclosure(vec2(1.0, 2.0), vec2(5.0, 8.0)).unwrap();
    let heights = walls.map(|wall| (vec2(2.0, 4.0) - wall.point).dot(wall.normal));
    assert_eq!(heights, [1.0, 3.0, 2.0, 4.0]);
}

#[test]
fn impossible_walls_are_refused() {
    assert!(
        Wall::new(Vec2::ZERO, Vec2::ZERO)
            .unwrap_err()
            .to_string()
            .contains("朝向")
    );
    assert!(
        Wall::new(Vec2::NAN, Vec2::Y)
            .unwrap_err()
            .to_string()
            .contains("NaN")
    );
    assert!(
        Wall::enclosure(vec2(2.0, 1.0), vec2(1.0, 5.0))
            .unwrap_err()
            .to_string()
            .contains("宽度")
    );
    assert!(
        Wall::enclosure(vec2(1.0, 2.0), vec2(5.0, 1.0))
            .unwrap_err()
            .to_string()
            .contains("高度")
    );
}

#[test]
fn every_pair_comes_once_and_in_order() {
    assert_eq!(all_pairs(3).collect::<Vec<_>>(), [(0, 1), (0, 2), (1, 2)]);
    assert_eq!(
        [0, 1, 100].map(|count| all_pairs(count).count()),
        [0, 0, 100 * 99 / 2]
    );
}

#[test]
fn only_the_swept_test_sees_the_bullet() {
    let run = run_for(&STEP, "tunnel", 600);
    assert_eq!(run.reading("overlaps"), Some(0.0));
    assert_near(
        run.reading("impact_ms").unwrap(),
        9.0,
        1e-3,
        "0.9 m ÷ 100 m/s",
    );
}

/// 每步走的距离不超过两个直径之和（12 m/s）时，重叠检测不会漏。
#[test]
fn both_tests_see_a_slow_bullet() {
    for speed in [0.5, 3.0, 11.9] {
        let run = run_for(&STEP, &format!("tunnel speed={speed}"), 600);
        assert!(run.reading("overlaps").unwrap() > 0.0);
        assert_near(
            run.reading("impact_ms").unwrap(),
            900.0 / speed,
            0.05,
            "碰撞时刻",
        );
    }
}

/// 先选好碰撞的时刻和位置，再倒推出发点。
#[test]
fn the_swept_test_finds_the_first_touch() {
    for_random_cases(1000, |random| {
        let (normal, radius_sum) = (random.direction(), random.between(0.1, 2.0));
        let heading = Vec2::from_angle(random.between(-1.3, 1.3)).rotate(-normal);
        let (speed, distance) = (random.magnitude(0.01, 500.0), random.between(0.01, 20.0));
        let offset = normal * radius_sum - heading * distance;

        let time = time_of_impact(offset, heading * speed, radius_sum).unwrap();
        assert_near(time * speed, distance, 1e-3, "碰到之前走过的路程");
        assert_eq!(
            time_of_impact(offset, -heading * speed, radius_sum),
            None,
            "正在远离"
        );
    });
}

#[test]
fn the_swept_test_on_the_borderlines() {
    let leftward = vec2(-1.0, 0.0);
    assert_eq!(
        time_of_impact(vec2(4.0, 3.0), leftward, 3.0),
        Some(4.0),
        "恰好擦到"
    );
    assert_eq!(
        time_of_impact(vec2(4.0, 3.01), leftward, 3.0),
        None,
        "差一点"
    );
    assert_eq!(
        time_of_impact(vec2(4.0, 0.0), Vec2::ZERO, 3.0),
        None,
        "相对静止"
    );
    assert_eq!(
        time_of_impact(vec2(3.0, 0.0), -leftward, 3.0),
        Some(0.0),
        "已经碰到"
    );
}

#[test]
fn the_readouts_of_the_wall_scene_measure_the_wall() {
    let normal = glam::vec2(-0.5, 0.75_f32.sqrt());
    // A 的半径是 0.8 m，圆心离墙面 0.3 m。
    let [x, y] = (0.3 * normal + normal.perp()).to_array();
    let run = test_harness::start(&STEP, &format!("contact degrees=30 x_a={x} y_a={y}"));
    for (key, expected) in [
        ("wall_depth_a", 0.5),
        ("wall_depth_b", 0.0),
        ("wall_nx", normal.x),
        ("wall_ny", normal.y),
    ] {
        assert_near(run.reading(key).unwrap(), expected, 1e-5, key);
    }
}
