//! 没有窗口的服务器：照着时钟每秒走 60 步，每一步报告球在哪里。

use std::thread::sleep;
use std::time::{Duration, Instant};

use step15_engine::{Material, Shape, World, solid, vec2};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut world = World::new(vec2(0.0, -9.8))?;
    let plan = solid(Shape::circle(0.5)?, 1.0, Material::default())?;
    world.add(&plan, vec2(0.0, 10.0))?;
    let start = Instant::now();
    for tick in 1..=60 {
        // 收到的输入在这里写进世界。
        world.step(1.0 / 60.0)?;
        for (_, body) in world.bodies() {
            println!("{tick} {:.2} {:.2}", body.position.x, body.position.y);
        }
        // 从开始的时刻算起，睡过头的时间才不会越攒越多。
        sleep((Duration::from_secs(tick) / 60).saturating_sub(start.elapsed()));
    }
    Ok(())
}
