//! 让 `World` 扮成第 13 步的流水线，好重做那里的定律。

use step13_continuous::scenes::track::Track;
use step15_engine::scenes::rebuild::rebuild;
use step15_engine::{Contact, Handle, InvalidValue, World};

/// 第一步才搭的世界，和每个刚体的句柄。
#[derive(Default)]
pub struct Pipeline(Option<(World, Vec<Handle>)>);

impl Pipeline {
    pub fn impulses(&self) -> Vec<Contact> {
        Vec::from_iter(self.0.iter().flat_map(|(world, _)| world.contacts()))
    }
}

/// 测试在两步之间改过的刚体写进世界，走一步，再读回来。
pub fn step(track: &mut Track, pipeline: &mut Pipeline, dt: f32) -> Result<(), InvalidValue> {
    let (world, handles) = pipeline.0.get_or_insert_with(|| rebuild(track).unwrap());
    world.allow_sleep(crate::SLEEP == "on");
    for (&handle, body) in handles.iter().zip(&track.bodies) {
        world.edit(handle, |old, _| *old = *body).unwrap();
    }
    world.step(dt)?;
    for (&handle, body) in handles.iter().zip(&mut track.bodies) {
        *body = *world.body(handle).unwrap();
    }
    Ok(())
}
