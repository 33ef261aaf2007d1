//! 只用公开的接口，照着前几步的布置搭一个世界。

use std::error::Error;

use step11_joints::Joint;
use step13_continuous::Collider;
use step13_continuous::scenes::track::Track;

use crate::{Body, Compound, Handle, InvalidShape, Part, Pose, Shape, World};

type Fallible<T> = Result<T, Box<dyn Error>>;

/// 返回的句柄与 `track.bodies` 一一对应。
pub fn rebuild(track: &Track) -> Fallible<(World, Vec<Handle>)> {
    let mut world = World::new(track.gravity)?;
    for boundary in &track.boundaries {
        world.add_wall(boundary.wall, boundary.material)?;
    }
    let mut owned = track.colliders.chunk_by(|p, q| p.body == q.body);
    let add = |body| add_body(&mut world, body, owned.next().unwrap_or_default());
    let handles: Vec<_> = track.bodies.iter().map(add).collect::<Result<_, _>>()?;
    for joint in &track.joints {
        let Joint { a, b, .. } = *joint;
        let kind = joint.kind_in_world(&track.bodies);
        let anchors = joint.anchors(&track.bodies);
        world.add_joint(kind, a.map(|a| handles[a]), handles[b], anchors)?;
    }
    Ok((world, handles))
}

pub fn add_body(world: &mut World, body: &Body, own: &[Collider]) -> Fallible<Handle> {
    let parts = match own {
        // 网里的圆盘谁也不碰，所以布置里没有形状。
        [] => {
            let knot = Shape::circle(step14_speed::scenes::crowds::KNOT)?;
            vec![Part::new(knot, Pose::IDENTITY, 1.0, Default::default())]
        }
        [first, ..] if is_segment(first) => {
            let ends = own.iter().flat_map(|it| it.shape.points());
            return Ok(world.add_terrain(&Vec::from_iter(ends.copied()), first.material)?);
        }
        _ => own.iter().map(part).collect::<Result<_, _>>()?,
    };
    let plan = Compound::new(parts)?;
    Ok(world.add_with(&plan, body.position, |new, traits| {
        (*new, traits.layers) = (*body, u32::from(!own.is_empty()));
    })?)
}

fn is_segment(collider: &Collider) -> bool {
    let shape = &collider.shape;
    shape.points().len() == 2 && shape.radius() == 0.0
}

fn part(collider: &Collider) -> Result<Part, InvalidShape> {
    let (convex, placement) = (&collider.shape, collider.placement);
    let shape = match *convex.points() {
        [_] => Shape::circle(convex.radius())?,
        [start, end] => Shape::capsule(start, end, convex.radius())?,
        _ => Shape::polygon(convex.points())?,
    };
    Ok(Part::new(shape, placement, 1.0, collider.material))
}
