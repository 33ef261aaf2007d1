//! 添加和移走刚体。

use std::sync::Arc;

use glam::Vec2;
use step07_rotation::Boundary;
use step10_stacking::parts::check_body;
use step13_continuous::{Collider, Edit, terrain};

use crate::body_set::is_static;
use crate::slots::put;
use crate::{Body, Compound, Handle, InvalidShape, InvalidValue, JointHandle, Material, Part};
use crate::{Pose, Shape, Traits, Wall, World};

impl World {
    /// 照着图纸添一个静止的可动刚体，质心在 `position`（m）。一出生就重叠的刚体会慢慢分开。
    pub fn add(&mut self, plan: &Compound, position: Vec2) -> Result<Handle, InvalidValue> {
        self.add_with(plan, position, |_, _| {})
    }

    /// 同 [`World::add`]，但先让 `set_up` 改好它的角度、速度和属性。
    ///
    /// ```
    /// # use step15_engine::*;
    /// # let mut world = World::default();
    /// let capsule = Shape::capsule(vec2(0.0, -0.3), vec2(0.0, 0.3), 0.3)?;
    /// let plan = solid(capsule, 1.0, Material::default())?;
    /// let hero = world.add_with(&plan, vec2(0.0, 1.0), |body, traits| {
    ///     body.velocity.x = 2.0;
    ///     body.inertia = f32::INFINITY; // 撞不倒。
    ///     traits.tag = 7;
    /// })?;
    /// assert_eq!(world.traits(hero).unwrap().tag, 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn add_with(
        &mut self,
        plan: &Compound,
        position: Vec2,
        set_up: impl FnOnce(&mut Body, &mut Traits),
    ) -> Result<Handle, InvalidValue> {
        self.insert(plan.parts.clone(), plan.body(position)?, set_up)
    }

    /// 添一个推不动的刚体，图纸的质心在 `position`（m）。给它速度，它就是一块匀速移动的平台。
    ///
    /// 不动的固定刚体不花时间。拼在一起的固定刚体是一整块地面，接缝不会绊人。
    pub fn add_fixed(&mut self, plan: &Compound, position: Vec2) -> Result<Handle, InvalidValue> {
        self.add_fixed_with(plan, position, |_, _| {})
    }

    /// 同 [`World::add_fixed`]；`set_up` 见 [`World::add_with`]。
    pub fn add_fixed_with(
        &mut self,
        plan: &Compound,
        position: Vec2,
        set_up: impl FnOnce(&mut Body, &mut Traits),
    ) -> Result<Handle, InvalidValue> {
        self.insert(plan.parts.clone(), Body::immovable(position)?, set_up)
    }

    /// 把 `points`（m）依次连成没有厚度、两面都挡得住的线段；两个点就是一条线段。
    ///
    /// 整条地形是一个位于原点的固定刚体。紧挨着的重复点只算一个。
    pub fn add_terrain(
        &mut self,
        points: &[Vec2],
        material: Material,
    ) -> Result<Handle, InvalidShape> {
        let part = |segment: &Collider| {
            let (start, end, radius) = (segment.shape.points()[0], segment.shape.points()[1], 0.0);
            let shape = Shape::Capsule { start, end, radius };
            Part::new(shape, Pose::IDENTITY, 0.0, material)
        };
        let parts = terrain(0, points, material)?.iter().map(part).collect();
        Ok(self.insert(parts, Body::GROUND, |_, _| {})?)
    }

    /// 添一面无限长的墙。它的背后全是实心的。墙不能移走，也没有句柄：提到它的地方都是 `None`。
    pub fn add_wall(&mut self, wall: Wall, material: Material) -> Result<(), InvalidValue> {
        self.set.boundaries.push(Boundary {
            wall: Wall::new(wall.point, wall.normal)?,
            material: material.checked()?,
        });
        self.wake_all();
        for key in &self.set.slots.live {
            self.pipeline.broad_phase.note_edit(key.slot, Edit::Placed);
        }
        Ok(())
    }

    // ANCHOR: remove
    /// 移走一个刚体，连同它的关节；返回它最后的状态，早已移走了就是 `None`。
    ///
    /// 它的接触就此结束，[`Event::End`](crate::Event::End) 随下一步的事件一起报告。
    /// 耗时与它自己的形状、接触和关节的个数成正比，外加叫醒它周围的刚体。
    pub fn remove(&mut self, handle: Handle) -> Option<Body> {
        let slot = self.set.find(handle)?;
        self.wake_around(slot);
        for (_, joint) in Vec::from_iter(self.set.links_of(slot)) {
            self.remove_joint(JointHandle(self.joint_slots.keys[joint]));
        }
        self.touches.watch(slot);
        self.touches.has_lost_bodies = true;
        self.pipeline.broad_phase.remove(slot);
        self.unchecked.retain(|&other| other != slot);
        self.set.dismiss(slot);
        Some(self.bodies[slot])
    }
    // ANCHOR_END: remove

    fn insert(
        &mut self,
        parts: Arc<[Part]>,
        mut body: Body,
        set_up: impl FnOnce(&mut Body, &mut Traits),
    ) -> Result<Handle, InvalidValue> {
        let mut traits = Traits::default();
        set_up(&mut body, &mut traits);
        check_body(&body, format_args!("新添的"))?;
        traits.check()?;
        let mount = |part: &Part| {
            let shape = part.shape.convex()?;
            Ok(Collider::new(0, shape, part.placement, part.material))
        };
        let colliders = parts.iter().map(mount).collect::<Result<_, _>>()?;

        let handle = self.set.admit(body, parts, colliders);
        let slot = handle.0.slot;
        put(&mut self.bodies, slot, body);
        self.set.set_traits(slot, traits);
        self.enroll(slot);
        // 没有谁会被它惊醒的话，静态的刚体连第一步也不必过问。
        if is_static(&body) && self.islands.asleep.is_empty() {
            self.pipeline.broad_phase.set_awake(slot, false);
        }
        Ok(handle)
    }

    /// 登记到粗检测里。哪一层都不在的刚体，形状就不必进树。
    pub(crate) fn enroll(&mut self, slot: usize) {
        let own = &self.set.records[slot].colliders[..];
        let is_nowhere = self.set.traits[slot].layers == 0;
        let own = if is_nowhere { &[] } else { own };
        (self.pipeline.broad_phase).insert(slot, &self.bodies[slot], own, &self.set.colliders);
    }
}
