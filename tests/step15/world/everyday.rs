//! 平常的场景，每一个都代表一类容易出错的事。

use std::f32::consts::{PI, TAU};

use step15_engine::{
    Compound, Event, Freedom, JointKind, Material, Part, Pose, Shape, Vec2, Wall, World, solid,
    vec2,
};
use test_harness::{assert_near, for_random_cases};

use super::tools::*;

fn block(width: f32, height: f32, mass: f32, material: Material) -> Compound {
    let plan = solid(Shape::rectangle(width, height).unwrap(), 1.0, material);
    plan.unwrap().with_mass(mass).unwrap()
}

/// 走 `steps` 步，返回一路上 `measure` 最大的值。
fn greatest(world: &mut World, steps: usize, measure: impl Fn(&World) -> f32) -> f32 {
    let each = (0..steps).map(|_| {
        world.step(DT).unwrap();
        measure(world)
    });
    each.fold(f32::MIN, f32::max)
}

#[test]
fn a_ball_on_a_resting_crate_never_climbs_and_keeps_most_of_its_height() {
    for drop in [0.8, 1.0, 1.13] {
        let mut world = on_a_floor(rubber());
        world
            .add(&block(1.0, 1.0, 120.0, rubber()), vec2(0.0, 0.5))
            .unwrap();
        let plan = ball(0.1, rubber()).with_mass(0.1).unwrap();
        let ball = world.add(&plan, vec2(0.0, 1.1 + drop)).unwrap();
        let height = |world: &World| position(world, ball).y - 1.1;
        assert!(greatest(&mut world, 1140, height) < drop + 1e-3);
        assert!(greatest(&mut world, 60, height) > 0.8 * drop);
    }
}

#[test]
fn a_plank_stays_on_the_floor_when_a_box_lands_on_it() {
    let soft = Material::new(0.3, 0.5).unwrap();
    let mut world = on_a_floor(soft);
    let plank = world
        .add(&block(0.5, 0.1, 1.0, soft), vec2(0.0, 0.05))
        .unwrap();
    world
        .add(&block(0.5, 0.2, 1.0, soft), vec2(0.3, 1.0))
        .unwrap();
    let sunk = |world: &World| {
        let (shape, pose) = world.shapes_of(plank).next().unwrap();
        -shape.bounds(pose).min.y
    };
    let deepest = greatest(&mut world, 300, sunk);
    assert!(deepest < 1e-3, "{deepest}");
}

#[test]
fn a_heavy_slab_does_not_stay_sunk_in_the_crate_it_falls_on() {
    let mut world = on_a_floor(wood());
    world
        .add(&block(0.5, 0.5, 1.0, wood()), vec2(0.0, 0.25))
        .unwrap();
    let plan = block(2.0, 0.5, 200.0, wood());
    let slab = world
        .add_with(&plan, vec2(0.0, 8.75), |it, _| it.inertia = f32::INFINITY)
        .unwrap();
    run(&mut world, 300);
    assert_near(position(&world, slab).y, 0.75, 0.09, "板的高度");
}

#[test]
fn a_box_does_not_creep_into_the_wall_of_a_turning_drum() {
    let mut world = in_the_air();
    let corners = [
        (-4.0, -4.0),
        (4.0, -4.0),
        (4.0, 4.0),
        (-4.0, 4.0),
        (-4.0, -4.0),
    ];
    let drum = world.add_terrain(&corners.map(Vec2::from), wood()).unwrap();
    world.body_mut(drum).unwrap().spin = 2.0;
    let rider = launch(
        &mut world,
        &slab(0.5, 0.5),
        vec2(0.0, -3.75),
        vec2(7.5, 0.0),
    );
    let beyond = |world: &World| {
        let (shape, pose) = world.shapes_of(rider).next().unwrap();
        let seen = shape.bounds(pose.seen_from(Pose::of(world.body(drum).unwrap())));
        seen.max.max(-seen.min).max_element() - 4.0
    };
    // 头十秒里箱子会摔进角落，那一下陷得略深；此后它一直贴着壁转。
    for allowed in [0.025, 0.02, 0.02] {
        let deepest = greatest(&mut world, 600, beyond);
        assert!(deepest < allowed, "{deepest}");
    }
}

#[test]
fn a_spinning_box_lands_on_whichever_corner_arrives_first() {
    for_random_cases(3000, |random| {
        let mut world = on_a_floor(wood());
        // 一步落下的距离与缝隙相仿，离得近的角又可能正在转开。
        let gap = random.between(0.1, 0.4);
        let (angle, spin) = (random.between(-0.03, 0.03), random.between(-8.0, 8.0));
        let fall = vec2(0.0, -gap / DT * random.between(0.8, 1.2));
        let start = vec2(0.0, 0.5 + gap);
        let thrown = world.add_with(&slab(1.0, 1.0), start, |body, _| {
            (body.angle, body.spin, body.velocity) = (angle, spin, fall);
        });
        world.step(DT).unwrap();
        let (shape, pose) = world.shapes_of(thrown.unwrap()).next().unwrap();
        let depth = -shape.bounds(pose).min.y;
        assert!(depth < 0.01, "{depth}");
    });
}

#[test]
fn a_ball_thrown_into_a_narrow_v_stays_out_of_its_sides() {
    for_random_cases(40, |random| {
        let mut world = in_the_air();
        world
            .add_terrain(&[vec2(-1.0, 5.0), Vec2::ZERO, vec2(1.0, 5.0)], wood())
            .unwrap();
        let start = vec2(random.between(-0.5, 0.5) * random.count(0, 1) as f32, 6.0);
        let ball = launch(&mut world, &ball(0.25, wood()), start, vec2(0.0, -50.0));
        let depth =
            |world: &World| 0.25 - position(world, ball).abs().dot(vec2(-5.0, 1.0).normalize());
        let deepest = greatest(&mut world, 120, depth);
        assert!(deepest < 0.01, "{deepest}");
    });
}

#[test]
fn smooth_spinning_rollers_do_not_throw_a_plank() {
    let (mut world, ice) = (in_the_air(), Material::default());
    for x in [-0.5, 0.5] {
        world
            .add_fixed_with(&ball(0.2, ice), vec2(x, 0.0), |it, _| it.spin = 30.0)
            .unwrap();
    }
    let plank = launch(
        &mut world,
        &block(2.0, 0.1, 1.0, ice),
        vec2(0.0, 0.3),
        vec2(0.0, -2.0),
    );
    run(&mut world, 30);
    assert_near(velocity(&world, plank), Vec2::ZERO, 0.01, "速度");
}

fn cup(width: f32, material: Material) -> Compound {
    let corners = [
        (-5, 0),
        (5, 0),
        (5, 5),
        (4, 5),
        (4, 1),
        (-4, 1),
        (-4, 5),
        (-5, 5),
    ];
    let outline = corners.map(|(x, y)| 0.1 * width * vec2(x as f32, y as f32));
    Compound::from_outline(&outline, 1.0, material).unwrap()
}

#[test]
fn a_cup_stops_in_the_same_place_on_a_wall_and_on_a_fixed_box() {
    let mut on_a_box = in_the_air();
    on_a_box
        .add_fixed(&slab(20.0, 0.5), vec2(0.0, -0.25))
        .unwrap();
    let [first, second] = [on_a_floor(wood()), on_a_box].map(|mut world| {
        let cup = launch(
            &mut world,
            &cup(1.0, wood()),
            vec2(0.0, 3.0),
            vec2(3.0, 0.0),
        );
        run(&mut world, 180);
        position(&world, cup)
    });
    assert_near(first, second, 0.01, "停下的地方");
}

#[test]
fn a_bouncy_cup_comes_to_rest_on_terrain() {
    for_random_cases(20, |random| {
        let (mut world, lively) = (in_the_air(), Material::new(0.5, 0.6).unwrap());
        let ground = Vec::from_iter((-20..=20).map(|k| vec2(0.5 * k as f32, 0.0)));
        world.add_terrain(&ground, lively).unwrap();
        let tilt = random.between(0.0, TAU);
        let cup = world
            .add_with(&cup(0.3, lively), Vec2::Y, |it, _| it.angle = tilt)
            .unwrap();
        run(&mut world, 600);
        assert!(world.is_asleep(cup));
    });
}

#[test]
fn a_tower_that_loses_its_table_lands_standing_with_sleep_on_or_off() {
    for (count, may_sleep) in [(3, false), (3, true), (5, false)] {
        let mut world = on_a_floor(wood());
        world.allow_sleep(may_sleep);
        let table = world.add_fixed(&slab(3.0, 0.5), vec2(0.0, 2.75)).unwrap();
        let add = |k| {
            world
                .add(&slab(1.0, 1.0), vec2(0.0, 3.5 + k as f32))
                .unwrap()
        };
        let tower = Vec::from_iter((0..count).map(add));
        run(&mut world, 300);
        world.remove(table);
        run(&mut world, 300);
        for (k, &body) in tower.iter().enumerate() {
            assert_near(
                position(&world, body),
                vec2(0.0, 0.5 + k as f32),
                0.04,
                "位置",
            );
        }
    }
}

#[test]
fn a_desk_cradle_keeps_its_energy() {
    let length = 0.15;
    let left_after_8_s = |kind: JointKind, gap: f32, steps_a_frame: u32| {
        let mut world = in_the_air();
        for (x, angle) in [(0.0, -PI / 6.0), (0.022 + gap, 0.0)] {
            let pivot = vec2(x, length);
            let at = pivot + length * Vec2::from_angle(angle).rotate(Vec2::NEG_Y);
            let ball = world.add(&ball(0.011, rubber()), at).unwrap();
            world.add_joint(kind, None, ball, [pivot, at]).unwrap();
        }
        let (start, dt) = (world.energy(), DT / steps_a_frame as f32);
        (0..480 * steps_a_frame).for_each(|_| world.step(dt).unwrap());
        world.energy() / start
    };
    let (rod, rope) = (JointKind::rod(length), JointKind::rope(length));
    assert_near(left_after_8_s(rod, 0.002, 1), 1.0, 0.02, "连杆");
    assert_near(left_after_8_s(rope, 0.0005, 1), 1.0, 0.05, "绳子");
    // 缝宽了，两个球就会一起越荡越偏。斜着挨撞的绳子会松，再绷紧时损失能量；那与步长无关。
    assert_near(
        left_after_8_s(rope, 0.002, 1),
        left_after_8_s(rope, 0.002, 16),
        0.05,
        "缝宽的绳子",
    );
}

#[test]
fn a_marble_gains_nothing_in_a_bowl_and_rounds_a_loop() {
    let arc = |count: u32, turn: f32| {
        let corner = |k| -0.1 * Vec2::from_angle(turn * k as f32 / count as f32);
        let mut world = in_the_air();
        let track = Vec::from_iter((0..=count).map(corner));
        world.add_terrain(&track, Material::default()).unwrap();
        world
    };
    let (marble, mut bowl, mut hoop) =
        (ball(0.008, Material::default()), arc(64, PI), arc(256, TAU));
    let slider = bowl.add(&marble, vec2(-0.0915, -0.005)).unwrap();
    assert!(greatest(&mut bowl, 600, |it| position(it, slider).y) < -0.005);
    // 在顶上不掉下来，起步要 √(5gr) = 2.1 m/s。
    let looper = launch(&mut hoop, &marble, vec2(0.0, -0.0919), vec2(2.6, 0.0));
    let mut again = hoop.clone();
    assert!(greatest(&mut hoop, 30, |it| position(it, looper).y) > 0.088);
    assert!(greatest(&mut again, 30, |it| position(it, looper).length()) < 0.092 + 0.25 * 0.008);
}

#[test]
fn a_scene_in_other_units_moves_alike() {
    // 2 的幂不带来舍入误差，所以差别只能来自不跟着尺寸走的容差。
    let dominoes = |scale: f32| {
        let mut world = World::new(vec2(0.0, -G * scale)).unwrap();
        world.add_wall(Wall::FLOOR, wood()).unwrap();
        for k in 0..8 {
            let (plan, at) = (slab(0.15 * scale, scale), scale * vec2(0.6 * k as f32, 0.5));
            launch(&mut world, &plan, at, Vec2::ZERO);
        }
        launch(
            &mut world,
            &ball(0.1 * scale, wood()),
            scale * vec2(-0.5, 0.9),
            scale * 8.0 * Vec2::X,
        );
        run(&mut world, 300);
        Vec::from_iter(
            world
                .bodies()
                .take(8)
                .map(|(_, it)| (it.position / scale, it.angle)),
        )
    };
    let in_metres = dominoes(1.0);
    assert!(
        in_metres.iter().all(|(_, angle)| *angle < -1.0),
        "{in_metres:?}"
    );
    for scale in [1.0 / 32.0, 64.0] {
        for (scaled, metres) in dominoes(scale).into_iter().zip(&in_metres) {
            assert_near(scaled.0, metres.0, 0.02, "位置");
        }
    }
}

#[test]
fn a_tall_tower_stands_at_long_steps() {
    for dt in [1.0 / 30.0, 1.0 / 20.0, 1.0 / 8.0] {
        let mut world = on_a_floor(wood());
        world.allow_sleep(false);
        let add = |k| {
            world
                .add(&slab(1.0, 1.0), vec2(0.0, 0.5 + k as f32))
                .unwrap()
        };
        let top = Vec::from_iter((0..15).map(add))[14];
        (0..(30.0 / dt) as u32).for_each(|_| world.step(dt).unwrap());
        assert_near(position(&world, top), vec2(0.0, 14.5), 0.04, "塔顶");
    }
}

#[test]
fn a_step_past_the_limit_is_refused() {
    let refusal = in_the_air().step(2e6).unwrap_err().to_string();
    assert!(
        refusal.contains("步长") && refusal.contains("1e6"),
        "{refusal}"
    );
}

#[test]
fn a_shape_cast_along_tiles_meets_only_what_stands_on_them() {
    for shape in [
        Shape::rectangle(1.0, 1.0).unwrap(),
        Shape::circle(0.5).unwrap(),
    ] {
        let mut world = in_the_air();
        for k in -3..8 {
            world
                .add_fixed(&slab(1.0, 1.0), vec2(k as f32, -0.5))
                .unwrap();
        }
        let post = world.add_fixed(&slab(1.0, 1.0), vec2(6.0, 0.5)).unwrap();
        let own = world
            .add(&solid(shape.clone(), 1.0, wood()).unwrap(), vec2(0.2, 0.5))
            .unwrap();
        run(&mut world, 120);
        let pose = Pose::of(world.body(own).unwrap());
        let cast = |x| world.cast_shape(&shape, pose, vec2(x, 0.0), |it, _| it != own);
        assert_eq!(cast(-2.5), None);
        assert_eq!(cast(8.0).unwrap().body, Some(post));
        assert_near(cast(8.0).unwrap().fraction, 4.8 / 8.0, 1e-3, "走了几分之几");
    }
}

#[test]
fn a_tile_that_is_removed_or_filtered_out_exposes_its_neighbour() {
    for is_removed in [true, false] {
        let (mut world, ice) = (on_a_floor(Material::default()), Material::default());
        let tile = block(1.0, 1.0, 1.0, ice);
        let [near, _] = [0.5, 1.5].map(|x| world.add_fixed(&tile, vec2(x, 0.5)).unwrap());
        run(&mut world, 1);
        match is_removed {
            true => drop(world.remove(near)),
            false => world.edit(near, |_, traits| traits.mask = 0).unwrap(),
        }
        let slider = launch(
            &mut world,
            &block(0.2, 0.2, 1.0, ice),
            vec2(0.3, 0.1),
            5.0 * Vec2::X,
        );
        run(&mut world, 60);
        assert_near(
            position(&world, slider),
            vec2(0.9, 0.1),
            0.005,
            "停下的地方",
        );
    }
}

#[test]
fn a_one_way_platform_takes_a_body_whole_or_not_at_all() {
    let disc = |y| {
        Part::new(
            Shape::circle(0.25).unwrap(),
            Pose::new(vec2(0.0, y), 0.0),
            1.0,
            wood(),
        )
    };
    let snowman = Compound::new([disc(-0.4), disc(0.4)]).unwrap();
    // （质心跳到多高，最后停在多高）。平台的顶面在 2.05 m。
    for (apex, rest) in [(1.9, 0.65), (2.1, 0.65), (2.4, 0.65), (3.0, 2.7)] {
        let mut world = on_a_floor(wood());
        world
            .add_fixed_with(&slab(4.0, 0.1), 2.0 * Vec2::Y, |_, it| it.is_one_way = true)
            .unwrap();
        let jump = (2.0 * G * (apex - 0.65_f32)).sqrt() * Vec2::Y;
        let hero = launch(&mut world, &snowman, vec2(0.0, 0.65), jump);
        world.body_mut(hero).unwrap().inertia = f32::INFINITY;
        run(&mut world, 180);
        assert_near(position(&world, hero).y, rest, 0.005, "停下的高度");
    }
}

#[test]
fn one_way_terrain_holds_a_ball_on_any_slope_that_faces_up() {
    for degrees in [20.0_f32, 61.0, 75.0, 85.0] {
        let (mut world, rim) = (in_the_air(), 8.0 * Vec2::from_angle(degrees.to_radians()));
        let valley = world
            .add_terrain(&[rim * vec2(-1.0, 1.0), Vec2::ZERO, rim], wood())
            .unwrap();
        world
            .edit(valley, |_, traits| traits.is_one_way = true)
            .unwrap();
        let ball = world.add(&ball(0.1, wood()), rim * vec2(0.5, 1.0)).unwrap();
        world.edit(ball, |_, traits| traits.rolling = 0.01).unwrap();
        run(&mut world, 900);
        let wedged = 0.1 / degrees.to_radians().cos();
        assert_near(position(&world, ball), wedged * Vec2::Y, 0.05, "卡住的地方");
    }
}

#[test]
fn a_hit_reports_the_impulse_of_chapter_3() {
    for_random_cases(100, |random| {
        let (e, speed) = (random.between(0.0, 1.0), random.magnitude(1.0, 200.0));
        let (mut world, masses) = (
            World::default(),
            [0; 2].map(|_| random.magnitude(0.1, 10.0)),
        );
        let plan = |mass| block(1.0, 1.0, mass, Material::new(e, 0.0).unwrap());
        launch(
            &mut world,
            &plan(masses[0]),
            vec2(-1.5, 0.0),
            speed * Vec2::X,
        );
        launch(&mut world, &plan(masses[1]), Vec2::ZERO, Vec2::ZERO);
        let impulses = run(&mut world, 40)
            .into_iter()
            .filter_map(|event| match event {
                Event::Hit { impulse, .. } => Some(impulse),
                _ => None,
            });
        let exact = (1.0 + e) * speed / (1.0 / masses[0] + 1.0 / masses[1]);
        let [impulse] = Vec::from_iter(impulses)[..] else {
            panic!("应当恰好撞一次");
        };
        assert_near(impulse, exact, 1e-3 * exact, "冲量");
    });
}

#[test]
fn bodies_of_one_group_pass_through_each_other_and_hit_the_rest() {
    for (groups, passes) in [([3, 3], true), ([3, 4], false), ([0, 0], false)] {
        let mut world = World::default();
        let bodies = [-1.0, 1.0]
            .map(|x| launch(&mut world, &ball(0.5, rubber()), x * Vec2::X, -x * Vec2::X));
        run(&mut world, 25); // 已经是粗检测的一对了，再改也得算数。
        for (body, group) in bodies.into_iter().zip(groups) {
            world.edit(body, |_, traits| traits.group = group).unwrap();
        }
        run(&mut world, 120);
        assert_eq!(position(&world, bodies[0]).x > 0.0, passes);
    }
}

#[test]
fn a_plan_by_its_mass_keeps_its_shape_and_refuses_the_impossible() {
    let plan = slab(2.0, 1.0).with_mass(6.0).unwrap();
    assert_near(
        plan.mass_properties().inertia,
        6.0 * 5.0 / 12.0,
        1e-5,
        "转动惯量",
    );
    for mass in [0.0, -1.0, f32::NAN, f32::INFINITY] {
        assert!(
            plan.clone()
                .with_mass(mass)
                .unwrap_err()
                .to_string()
                .contains("质量")
        );
    }
    let mut world = World::default();
    let body = world.add(&plan, Vec2::ZERO).unwrap();
    assert_eq!(world.parts(body)[0].density, 3.0);
    assert!(
        world
            .edit(body, |_, it| it.surface_speed = f32::NAN)
            .is_err()
    );
    assert_eq!(world.traits(body).unwrap().surface_speed, 0.0);
}

#[test]
fn a_hinged_body_placed_deep_in_a_wall_is_not_shot_out() {
    for depth in [100.0, 1e3, 1e6] {
        let mut world = World::new(Vec2::ZERO).unwrap();
        world.add_wall(Wall::FLOOR, Material::default()).unwrap();
        let plan = block(1.0, 1.0, 1.0, Material::default());
        let [a, b] = [0.0, 1.2].map(|x| world.add(&plan, vec2(x, 0.5)).unwrap());
        let hinge = JointKind::Hinge(Freedom::FREE);
        world
            .add_joint(hinge, Some(a), b, [vec2(0.6, 0.8); 2])
            .unwrap();
        world.edit(a, |body, _| body.position.y = -depth).unwrap();
        // 不论多深，关节至多以 20 m/s 收回偏差，墙至多以每秒 20 个尺寸往外推。
        let fastest = greatest(&mut world, 60, |world| {
            world.body(a).unwrap().velocity.length()
        });
        assert!(fastest < 20.0 + 20.0 * 0.5, "{depth} m：{fastest} m/s");
    }
}

#[test]
fn a_cup_that_lies_across_the_middle_of_a_long_line_is_not_shot_along_it() {
    let outline = [
        (0, 0),
        (8, 0),
        (8, 5),
        (7, 5),
        (7, 1),
        (1, 1),
        (1, 5),
        (0, 5),
    ];
    let outline = outline.map(|(x, y): (u8, u8)| 0.05 * vec2(x.into(), y.into()));
    let cup = Compound::from_outline(&outline, 100.0, wood()).unwrap();
    for_random_cases(2000, |random| {
        let mut world = World::default();
        (world.add_terrain(&[vec2(0.0, -4.0), vec2(0.0, 4.0)], wood())).unwrap();
        let (at, angle) = (random.vector(0.2), random.between(-PI, PI));
        let cup = world.add_with(&cup, at, |it, _| it.angle = angle).unwrap();
        // 杯子的对角线不到 0.5 m，接触点就不可能离它的质心更远。
        for touch in world.touching(cup) {
            assert!(touch.point.distance(at) < 0.5, "{touch:?}");
        }
    });
}

#[test]
fn a_large_ball_touches_a_small_dumbbell_only_where_the_dumbbell_is() {
    let part = |shape, x| Part::new(shape, Pose::new(vec2(x, 0.0), 0.0), 1.0, wood());
    let knob = |x| part(Shape::circle(0.06).unwrap(), x);
    let bar = part(Shape::rectangle(0.3, 0.06).unwrap(), 0.0);
    let dumbbell = Compound::new([bar, knob(-0.15), knob(0.15)]).unwrap();
    for_random_cases(200, |random| {
        let mut world = in_the_air();
        world.add_fixed(&dumbbell, Vec2::ZERO).unwrap();
        let start = vec2(random.between(-1.6, 1.6), 1.6);
        world.add(&ball(1.5, wood()), start).unwrap();
        // 软接触陷不到 1 mm；接缝的容差是尺寸的 2%。
        let deepest = |world: &World| world.contacts().fold(0.0, |d, it| it.depth.max(d));
        let deepest = greatest(&mut world, 90, deepest);
        assert!(deepest < 0.031, "{deepest}");
    });
}
