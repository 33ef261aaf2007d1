//! 吊车：用 ← → 移动，按空格键松开绳子。往小岛上垒箱子，别让它们掉进水里。

use macroquad::prelude::*;
use step15_engine::{
    Compound, Event, Handle, JointHandle, JointKind, Material, Screen, Shape, World, solid,
};

type Fallible<T = ()> = Result<T, Box<dyn std::error::Error>>;

const DT: f32 = 1.0 / 60.0;

#[macroquad::main("吊车")]
async fn main() -> Fallible {
    let screen = Screen::new(Rect::new(-7.0, -2.0, 14.0, 12.0));
    loop {
        let result = format!("放下了 {} 个箱子。按回车键再来", play(&screen).await?);
        while !is_key_pressed(KeyCode::Enter) {
            screen.clear(SKYBLUE);
            screen.write(&result, vec2(0.0, 4.0), BLACK);
            next_frame().await;
        }
    }
}

/// 玩一局，返回放下了几个箱子。
async fn play(screen: &Screen) -> Fallible<u32> {
    let mut world = World::new(vec2(0.0, -9.8))?;
    world.add_fixed(&block(4.0, 2.0)?, vec2(0.0, -1.0))?;
    let crane = world.add_fixed(&block(1.0, 0.3)?, vec2(-4.0, 8.5))?;
    let water = world.add_fixed_with(&block(100.0, 4.0)?, vec2(0.0, -3.0), |_, traits| {
        traits.is_sensor = true;
    })?;
    let mut rope = Some(hang(&mut world, crane)?);
    let (mut dropped, mut since_drop, mut unspent) = (0, 0.0, 0.0);
    loop {
        // 一、输入：每帧读一次。
        let [left, right] = [KeyCode::Left, KeyCode::Right].map(is_key_down);
        let speed = 3.0 * (f32::from(right) - f32::from(left));
        world.edit(crane, |body, _| body.velocity.x = speed)?;
        if let Some(joint) = rope.take_if(|_| is_key_pressed(KeyCode::Space)) {
            world.remove_joint(joint);
            (dropped, since_drop) = (dropped + 1, 0.0);
        }

        // 二、物理：步长固定，一帧里可能走几步，也可能一步不走。
        unspent += get_frame_time().min(0.25);
        while unspent >= DT {
            world.step(DT)?;
            (unspent, since_drop) = (unspent - DT, since_drop + DT);
            let is_splash = |it: &_| matches!(*it, Event::Begin { a, .. } if a == Some(water));
            if world.events().iter().any(is_splash) {
                return Ok(dropped);
            }
            if rope.is_none() && since_drop > 1.5 {
                rope = Some(hang(&mut world, crane)?);
            }
        }

        // 三、画面：只读，不改。
        screen.clear(SKYBLUE);
        for (handle, shape, pose) in world.shapes() {
            screen.draw(shape, pose, if handle == water { BLUE } else { BROWN });
        }
        for [p, q] in world.joints().map(|(_, joint)| joint.anchors) {
            draw_line(p.x, p.y, q.x, q.y, 0.05, BLACK);
        }
        screen.write("← → 移动，空格键放下", vec2(0.0, 9.3), BLACK);
        next_frame().await;
    }
}

/// 在吊车下面挂一个新箱子，返回那根绳子。
fn hang(world: &mut World, crane: Handle) -> Fallible<JointHandle> {
    let hook = world.body(crane).ok_or("吊车不见了")?.position;
    let plan = block(rand::gen_range(0.8, 2.0), 0.8)?;
    let load = world.add(&plan, hook - 1.4 * Vec2::Y)?;
    let ends = [hook, hook - Vec2::Y];
    Ok(world.add_joint(JointKind::rope(1.0), Some(crane), load, ends)?)
}

/// 一张长方形的图纸：不弹，很涩，每平方米 20 kg。
fn block(width: f32, height: f32) -> Fallible<Compound> {
    let wood = Material::new(0.0, 0.8)?;
    Ok(solid(Shape::rectangle(width, height)?, 20.0, wood)?)
}
