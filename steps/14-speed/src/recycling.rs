//! 接触的复用：两个形状几乎没有相对运动，接触点就还是那几个，只有深度变了一点。

use glam::Vec2;
use step08_polygons::Pose;
use step13_continuous::{Cache, Contact, SLIGHT};

// ANCHOR: recycle
/// 双方到了 `a` 和 `b`。挪得不远，就把接触更新到此刻；不然返回 `None`。
#[inline]
pub fn recycle(contact: &mut Contact, [a, b]: [Pose; 2]) -> Option<()> {
    let (cache, now) = (contact.cache.as_mut()?, b.seen_from(a));
    let Pose { position, rotation } = cache.pose;
    let (shift, turn) = (now.position - position, rotation.perp_dot(now.rotation));
    // 两个分量的绝对值之和不小于长度，却不用开方。
    let length = |vector: Vec2| vector.abs().element_sum();
    let moved = length(shift) + length(now.rotation - rotation) * (contact.reach + contact.size);
    if moved >= SLIGHT * contact.size {
        return None;
    }
    cache.is_used = true;
    let Cache { normal, points, .. } = *cache;
    (contact.normal, contact.center) = (a.rotation.rotate(normal), b.position);
    for (point, (place, depth)) in contact.points_mut().iter_mut().zip(points) {
        point.depth = depth - (shift + turn * (place - position).perp()).dot(normal);
        let r_a = a.rotation.rotate(place);
        point.anchors = [r_a, r_a + (a.position - b.position)];
    }
    Some(())
}
// ANCHOR_END: recycle

/// 记下刚做完的精检测。圆的检测本来就便宜；往前看到的流形不是此刻的。
#[inline]
pub fn cache(contact: &mut Contact, [a, b]: [Pose; 2]) {
    let is_worthwhile = contact.reach > 0.0 && contact.time == 0.0;
    if is_worthwhile && let [first, .., last] | [first @ last] = contact.points() {
        contact.cache = Some(Cache {
            pose: b.seen_from(a),
            normal: a.turn_back(contact.normal),
            points: [first, last].map(|point| (a.turn_back(point.anchors[0]), point.depth)),
            is_used: false,
        });
    }
}
