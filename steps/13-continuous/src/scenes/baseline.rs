//! 用第 10 步的引擎走同一个布置，作为对照。

use std::error::Error;

use glam::{Vec2, vec2};
use step01_moving_circle::InvalidValue;
use step07_rotation::Impact;
use step08_polygons::{InvalidShape, Pose, Shape};
use step10_stacking::{Compound, Part, World};

use super::track::Track;
use crate::{Collider, Path, SKIN, ShapePair, Side};

/// 第 10 步没有线段，地形的每一段就用这么厚（m）的一块板代替。
const PLANK: f32 = 0.1;

type Stepped = Result<Vec<Impact>, InvalidValue>;

/// `stops` 是说每走一步，都把半路碰到东西的刚体退回碰撞时刻。
pub fn stepper(
    track: &Track,
    stops: bool,
) -> Result<impl FnMut(&mut Track, f32) -> Stepped + use<>, Box<dyn Error>> {
    let mut world = World::new(track.gravity)?;
    for boundary in &track.boundaries {
        world.add_wall(boundary.wall, boundary.material)?;
    }
    // 每个可动的刚体都是对称的，图纸的质心就是它的质心；固定的刚体则要把质心的偏移补回去。
    let mut handles = Vec::new();
    for own in track
        .colliders
        .chunk_by(|first, second| first.body == second.body)
    {
        let parts = own.iter().map(stand_ins).collect::<Result<Vec<_>, _>>()?;
        let plan = Compound::new(parts.concat())?;
        let offset = plan.mass_properties().center;
        handles.push((world.add(&plan, Vec2::ZERO)?, own[0].body, offset));
    }
    Ok(move |track: &mut Track, dt| {
        for &(handle, index, offset) in &handles {
            if let Some(body) = world.body_mut(handle) {
                *body = track.bodies[index];
                body.position += if body.is_movable() {
                    Vec2::ZERO
                } else {
                    offset
                };
            }
        }
        let starts = Vec::from_iter(track.bodies.iter().map(Path::of));
        world.step(dt)?;
        for ((_, body), &(_, index, _)) in world.bodies().zip(&handles) {
            match body.is_movable() {
                true => track.bodies[index] = *body,
                false => track.bodies[index].angle = body.angle,
            }
        }
        if stops {
            stop_at_impact(track, &starts, dt);
        }
        Ok(Vec::new())
    })
}

// ANCHOR: stop
/// 刚体已经从 `starts` 走了 `dt` 秒。把每个都退回它第一次碰到东西的地方，速度不变。
fn stop_at_impact(track: &mut Track, starts: &[Path], dt: f32) {
    let ends = track.bodies.iter().map(|end| Path {
        since: dt,
        ..Path::of(end)
    });
    let paths = Vec::from_iter(
        starts
            .iter()
            .zip(ends)
            .map(|(start, end)| start.toward(end)),
    );
    let mut stops = vec![dt; paths.len()];
    for b in track
        .colliders
        .iter()
        .filter(|b| track.bodies[b.body].is_movable())
    {
        for a in track.colliders.iter().filter(|a| a.body != b.body) {
            let (pair, both) = (
                ShapePair {
                    a: Side::Collider(a),
                    b,
                },
                [paths[a.body], paths[b.body]],
            );
            // 本来就贴着的归求解器管，不然它永远也走不了。
            if pair.gap(both, 0.0).width > SKIN * b.size
                && let Some(time) = pair.time_of_impact(both, dt)
            {
                stops[b.body] = stops[b.body].min(time);
            }
        }
    }
    for ((body, path), time) in track.bodies.iter_mut().zip(paths).zip(stops) {
        (body.position, body.angle) = (path.from(time).position, path.from(time).angle);
    }
}
// ANCHOR_END: stop

/// 用圆和多边形拼出同样的轮廓。
fn stand_ins(collider: &Collider) -> Result<Vec<Part>, InvalidShape> {
    let (shape, placement) = (&collider.shape, collider.placement);
    let part = |shape, at| {
        Part::new(
            shape,
            placement.compose(Pose::new(at, 0.0)),
            1.0,
            collider.material,
        )
    };
    let radius = shape.radius();
    Ok(match *shape.points() {
        [center] => vec![part(Shape::circle(radius)?, center)],
        [p, q] if radius == 0.0 => {
            let back = PLANK * shape.normals()[0];
            vec![part(
                Shape::polygon(&[p, q, q + back, p + back])?,
                Vec2::ZERO,
            )]
        }
        [p, q] => {
            let side = radius * shape.normals()[0];
            let middle = Shape::polygon(&[p - side, q - side, q + side, p + side])?;
            vec![
                part(middle, vec2(0.0, 0.0)),
                part(Shape::circle(radius)?, p),
                part(Shape::circle(radius)?, q),
            ]
        }
        _ => vec![part(Shape::polygon(shape.points())?, Vec2::ZERO)],
    })
}
