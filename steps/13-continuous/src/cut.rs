//! 切段：接触把表面当作一条直线，只在碰上的地方附近才像。走远了，就得重新看。

use step10_stacking::parts::Mover;

use crate::contact::Contact;
use crate::tolerance::SKIN;

// ANCHOR: trusted
/// 这个接触可以信多久（s）：碰上以后，再相对走过一个尺寸。`horizon` 秒里碰不上，就是无穷大。
#[inline]
pub fn trusted(contact: &Contact, [a, b]: [&Mover; 2], horizon: f32) -> f32 {
    let (mut meets, mut speed) = (false, 0.0_f32);
    for point in contact.points() {
        let closing = contact.closing(point, a, b).max(0.0);
        if point.depth + closing * horizon > -SKIN * contact.size {
            (meets, speed) = (true, speed.max(closing));
        }
    }
    // 本来就贴着的，沿着表面滑多快都不要紧；半路才碰上的，擦过去的那一份也算。
    if contact.time > 0.0 {
        let [r_a, r_b] = contact.points()[0].anchors;
        let passing = b.velocity - a.velocity - a.spin * (r_a - r_b).perp();
        (meets, speed) = (true, passing.length());
    }
    let speed = speed.max((b.spin - a.spin).abs() * contact.reach);
    if meets {
        contact.time + contact.size / speed
    } else {
        f32::INFINITY
    }
}
// ANCHOR_END: trusted
