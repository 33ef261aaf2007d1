//! 受力时的反弹：弹性球不越跳越高，非弹性球能停下来。

use glam::Vec2;
use step03_impulse::{
    Ball, Collision, apply_impulse, impulse_magnitude, normal_speed, pair_restitution,
};

// ANCHOR: surface_speed
/// 刚碰到表面时的靠近速率（m/s）。
///
/// 陷进去 `depth` 的这一段路上，力还在以 `pressing`（m/s²）把双方往一起压，
/// 所以现在的 `normal_speed` 比那时大。
pub fn surface_speed(normal_speed: f32, pressing: f32, depth: f32) -> f32 {
    (normal_speed * normal_speed - 2.0 * pressing * depth)
        .max(0.0)
        .sqrt()
}
// ANCHOR_END: surface_speed

// ANCHOR: rebound_all
/// 代替第 3 章的 `bounce_all`。`accelerations` 是这一步里力给每个球的加速度。
pub fn rebound_all(balls: &mut [Ball], collisions: &[Collision], accelerations: &[Vec2], dt: f32) {
    for collision in collisions {
        let (normal, depth) = (collision.contact.normal, collision.contact.depth);
        let acceleration_a = collision.a.map_or(Vec2::ZERO, |a| accelerations[a]);
        let pressing = -(accelerations[collision.b] - acceleration_a).dot(normal);
        collision.with_balls(balls, |a, b| {
            let v_n = normal_speed(a.velocity, b.velocity, normal);
            if v_n >= 0.0 {
                return;
            }
            let arrival = surface_speed(v_n, pressing, depth);
            // 来得不比力在一步里给的速度快，那就是搁在上面，而不是撞上去。
            let resting = arrival <= pressing * dt;
            let e = pair_restitution(a.restitution, b.restitution);
            let departure = if resting { 0.0 } else { e * arrival };
            // 还是第 3 章的 j，只是离开与到来的速率之比不再恰好是 e。
            let j = impulse_magnitude(v_n, departure / -v_n, a.inverse_mass() + b.inverse_mass());
            apply_impulse(a, b, j * normal);
        });
    }
}
// ANCHOR_END: rebound_all
