//! 定律本身：精确解要通过，第 10 步的引擎要通过，什么也不算的引擎通不过。

use std::error::Error;
use std::fs;

use exercise_runner::report::is_in_the_book;
use judge::film::Film;
use judge::laws;
use judge::scene::{Scene, Shape, State};
use step10_stacking as engine;

use crate::ROOT;

fn filmed(scene: &Scene, mut frame: impl FnMut(f64) -> Vec<State>) -> Film {
    let later = (1..=scene.steps).map(|step| frame(step as f64 * scene.dt));
    let frames = [scene.start()].into_iter().chain(later).collect();
    Film {
        frames,
        dt: scene.dt,
        level: 10,
        decimals: 17,
    }
}

#[test]
fn the_exact_solutions_pass() {
    for law in laws::all() {
        for case in (0..10).flat_map(|seed| law.cases(seed)) {
            if let Some(exact) = &case.exact {
                assert_eq!(
                    case.check(&filmed(&case.scene, exact)),
                    Ok(()),
                    "{}",
                    law.name
                );
            }
        }
    }
}

#[test]
fn every_law_fails_an_engine_that_only_drifts_away() {
    for law in laws::all() {
        let fails = |case: judge::law::Case| {
            let start = case.scene.start();
            let drifted = |time| {
                let one = |(i, state): (usize, &State)| {
                    let acceleration = glam::dvec2(-4.0 * i as f64, 4.0);
                    State {
                        spin: 1.0,
                        ..state.after(time, acceleration)
                    }
                };
                start.iter().enumerate().map(one).collect()
            };
            case.check(&filmed(&case.scene, drifted)).is_err()
        };
        assert!(law.cases(1).any(fails), "{}", law.name);
    }
}

fn with_step10(scene: &Scene) -> Result<Film, Box<dyn Error>> {
    let material = engine::Material::new(scene.restitution as f32, scene.friction as f32)?;
    let mut world = engine::World::new(scene.gravity.as_vec2())?;
    for (point, normal) in &scene.walls {
        let mut wall = engine::Wall::FLOOR;
        (wall.point, wall.normal) = (point.as_vec2(), normal.as_vec2());
        world.add_wall(wall, material)?;
    }
    for body in &scene.bodies {
        let shape = match &body.shape {
            Shape::Circle(radius) => engine::Shape::circle(*radius as f32)?,
            Shape::Polygon(vertices) => {
                engine::Shape::polygon(&vertices.iter().map(|v| v.as_vec2()).collect::<Vec<_>>())?
            }
        };
        let density = body.mass as f32 / shape.mass_properties(1.0)?.mass;
        let plan = engine::solid(shape, density, material)?;
        let handle = world.add(&plan, body.state.position.as_vec2())?;
        let added = world.body_mut(handle).unwrap();
        added.velocity = body.state.velocity.as_vec2();
        (added.angle, added.spin) = (body.state.angle as f32, body.state.spin as f32);
    }
    Ok(filmed(scene, |_| {
        world.step(scene.dt as f32).unwrap();
        let state = |(_, body): (_, &engine::Body)| State {
            position: body.position.as_dvec2(),
            velocity: body.velocity.as_dvec2(),
            angle: body.angle.into(),
            spin: body.spin.into(),
        };
        world.bodies().map(state).collect()
    }))
}

fn step10_passes(seeds: std::ops::Range<u64>) {
    for law in laws::of_level(10) {
        for case in seeds.clone().flat_map(|seed| law.cases(seed)) {
            let film = with_step10(&case.scene).unwrap();
            assert_eq!(case.check(&film), Ok(()), "{}\n{}", law.name, case.scene);
        }
    }
}

#[test]
fn the_engine_of_step_10_passes() {
    step10_passes(0..3);
}

#[test]
#[ignore = "较慢"]
fn the_engine_of_step_10_passes_on_many_seeds() {
    step10_passes(3..100);
}

#[test]
fn a_seed_gives_its_own_scenes_every_time() {
    let scenes = |seed| -> Vec<_> {
        let cases = laws::all().flat_map(|law| law.cases(seed));
        cases.map(|case| case.scene).collect()
    };
    assert_eq!(scenes(1), scenes(1));
    assert_ne!(scenes(1), scenes(2));
}

#[test]
fn the_book_has_every_law_and_every_section_that_one_points_at() {
    let appendix = fs::read_to_string(format!("{ROOT}/book/src/appendix/judge.md")).unwrap();
    let pages = laws::LEVELS.map(|(.., page)| page);
    for section in pages
        .into_iter()
        .chain(laws::ELSEWHERE)
        .chain([judge::law::FORMAT])
    {
        assert!(is_in_the_book(section), "书里没有 {section:?}");
    }
    for law in laws::all() {
        assert!(
            is_in_the_book(law.see),
            "{}：书里没有 {:?}",
            law.name,
            law.see
        );
        assert!(
            appendix.contains(&format!("`{}`", law.name)),
            "附录里没有 {}",
            law.name
        );
    }
}

#[cfg(feature = "window")]
#[test]
fn the_window_can_draw_every_claim() {
    for law in laws::all() {
        assert!(
            law.claim.chars().all(viewer::window::can_draw),
            "{}",
            law.claim
        );
    }
}
