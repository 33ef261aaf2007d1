//! 积分器：由现在的状态算出 `dt` 秒之后的状态。
//!
//! 每个积分器都收一个函数 `accelerations`：给它整个系统的状态，它把力从零加起，
//! 按顺序返回每个质点的加速度。有的积分器会拿半途的状态来问它，所以它只能看参数里的状态。

use glam::Vec2;

use crate::State;

// ANCHOR: euler
/// 显式欧拉法：位置和速度都按步首的变化率走。一阶。
pub fn euler(state: &mut State, accelerations: impl Fn(&State) -> Vec<Vec2>, dt: f32) {
    let start = accelerations(state);
    for (particle, &a) in state.particles.iter_mut().zip(&start) {
        particle.position += particle.velocity * dt;
        particle.velocity += a * dt;
    }
    state.time += f64::from(dt);
}
// ANCHOR_END: euler

// ANCHOR: semi_implicit_euler
/// 半隐式欧拉法：先改速度，再用新速度移动。一阶，但保持相空间的面积。
pub fn semi_implicit_euler(
    state: &mut State,
    accelerations: impl Fn(&State) -> Vec<Vec2>,
    dt: f32,
) {
    let start = accelerations(state);
    for (particle, &a) in state.particles.iter_mut().zip(&start) {
        particle.velocity += a * dt;
        particle.position += particle.velocity * dt;
    }
    state.time += f64::from(dt);
}
// ANCHOR_END: semi_implicit_euler

// ANCHOR: velocity_verlet
/// 速度韦尔莱：用步首、步末两个加速度的平均值更新速度。二阶。
pub fn velocity_verlet(state: &mut State, accelerations: impl Fn(&State) -> Vec<Vec2>, dt: f32) {
    // 一、步首的加速度。
    let start = accelerations(state);
    // 二、移动。阻力这样的力还要看速度，所以先给一个预测值。
    for (particle, &a) in state.particles.iter_mut().zip(&start) {
        particle.position += particle.velocity * dt + 0.5 * a * dt * dt;
        particle.velocity += a * dt;
    }
    state.time += f64::from(dt);
    // 三、在新位置上重新求加速度。
    let end = accelerations(state);
    // 四、把预测时加上的 a_start·dt 改成 ½(a_start + a_end)·dt。
    for (index, particle) in state.particles.iter_mut().enumerate() {
        particle.velocity += 0.5 * (end[index] - start[index]) * dt;
    }
}
// ANCHOR_END: velocity_verlet

// ANCHOR: position_verlet_memory
/// 位置韦尔莱：由前两个位置推出下一个。二阶。
///
/// 它靠记忆而不是靠速度前进，所以从外面改动状态之后要重新 [`start`](Self::start)。
#[derive(Debug, Clone, PartialEq)]
pub struct PositionVerlet {
    /// 上一步的位移（m）。记下它而不是上一个位置，就不必让两个很接近的数相减。
    pub last_moves: Vec<Vec2>,
    /// 上一步的步长（s）。
    pub last_dt: f32,
}
// ANCHOR_END: position_verlet_memory

impl PositionVerlet {
    // ANCHOR: position_verlet_start
    /// 第一步之前没有“上一步”，用泰勒公式倒推一个。
    pub fn start(state: &State, accelerations: impl Fn(&State) -> Vec<Vec2>, dt: f32) -> Self {
        let particles = state.particles.iter().zip(accelerations(state));
        let last_moves = particles
            .map(|(particle, a)| particle.velocity * dt - 0.5 * a * dt * dt)
            .collect();
        Self {
            last_moves,
            last_dt: dt,
        }
    }
    // ANCHOR_END: position_verlet_start

    // ANCHOR: position_verlet_step
    /// 前进 `dt` 秒（必须大于 0）。`dt` 可以和上一步不同。
    pub fn step(
        &mut self,
        state: &mut State,
        accelerations: impl Fn(&State) -> Vec<Vec2>,
        dt: f32,
    ) {
        let start = accelerations(state);
        for (index, particle) in state.particles.iter_mut().enumerate() {
            // 步长不变时，这就是“上一步的位移 + a·dt²”。
            let next_move = self.last_moves[index] * (dt / self.last_dt)
                + 0.5 * start[index] * dt * (dt + self.last_dt);
            particle.position += next_move;
            particle.velocity = next_move / dt + 0.5 * start[index] * dt;
            self.last_moves[index] = next_move;
        }
        self.last_dt = dt;
        state.time += f64::from(dt);
        // 上面的步末速度借用了步首的加速度，现在换成步末的。
        let end = accelerations(state);
        for (index, particle) in state.particles.iter_mut().enumerate() {
            particle.velocity += 0.5 * (end[index] - start[index]) * dt;
        }
    }
    // ANCHOR_END: position_verlet_step
}

// ANCHOR: rk4
/// 经典的四阶龙格-库塔法：试探四次，再加权平均。
pub fn rk4(state: &mut State, accelerations: impl Fn(&State) -> Vec<Vec2>, dt: f32) {
    let start = state.clone();
    let mut probe = state.clone();
    // 每一轮：（这次试探的权重，下一次试探离步首多远）。
    for (weight, reach) in [(1.0, 0.5), (2.0, 0.5), (2.0, 1.0), (1.0, 1.0)] {
        for (index, a) in accelerations(&probe).into_iter().enumerate() {
            let v = probe.particles[index].velocity;
            state.particles[index].position += v * (weight / 6.0 * dt);
            state.particles[index].velocity += a * (weight / 6.0 * dt);
            probe.particles[index].position = start.particles[index].position + v * (reach * dt);
            probe.particles[index].velocity = start.particles[index].velocity + a * (reach * dt);
        }
        probe.time = start.time + f64::from(reach * dt);
    }
    state.time += f64::from(dt);
}
// ANCHOR_END: rk4
