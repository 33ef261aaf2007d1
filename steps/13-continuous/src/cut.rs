//! 切段：接触把表面当作一条直线，只在碰上的地方附近才像。走远了，就得重新看。

use step07_rotation::Body;
use step10_stacking::parts::Mover;

use crate::contact::Contact;
use crate::tolerance::SKIN;

// ANCHOR: trusted
/// 这个接触在接下来的 `horizon` 秒里可以信多久（s）：碰上以后，再相对走过一个尺寸。
pub fn trusted(contact: &Contact, [a, b]: [&Body; 2], horizon: f32) -> f32 {
    let movers = [a, b].map(Mover::new);
    let (mut meets, mut speed) = (contact.time > 0.0, 0.0_f32);
    for point in contact.points() {
        let closing = contact.closing(point, &movers[0], &movers[1]).max(0.0);
        if point.depth + closing * horizon > -SKIN * contact.size {
            (meets, speed) = (true, speed.max(closing));
        }
    }
    // 本来就贴着的，沿着表面滑多快都不要紧；半路才碰上的，擦过去的那一份也算。
    if contact.time > 0.0 {
        speed = (b.velocity - a.velocity_at(b.position)).length();
    }
    let speed = speed.max((b.spin - a.spin).abs() * contact.reach);
    if meets {
        contact.time + contact.size / speed
    } else {
        f32::INFINITY
    }
}
// ANCHOR_END: trusted
