//! 在两步之间修改刚体。引擎只过目改过的那些。

use std::mem;
use std::sync::Arc;

use step10_stacking::parts::check_body;
use step13_continuous::Edit;

use crate::{Body, Error, Handle, InvalidValue, Material, Traits, World};

impl World {
    // ANCHOR: body_mut
    /// 用来改位置、角度和速度，或者施加力（[`Body::apply_force_at`]）和冲量（[`Body::apply_impulse_at`]）。
    ///
    /// 查询立刻看得到改动；真的改了，刚体才会醒。把 `inertia` 改成 `f32::INFINITY`，它就不再被撞得转起来。
    /// 写进去的数要是不可能（比如 NaN），下一次 [`World::step`] 会拒绝。
    pub fn body_mut(&mut self, handle: Handle) -> Option<&mut Body> {
        let slot = self.set.find(handle)?;
        // 又借得到世界，说明上一次借出去的已经还回来了。
        self.take_in_edits();
        if !self.unchecked.contains(&slot) {
            self.unchecked.push(slot);
        }
        Some(&mut self.bodies[slot])
    }

    /// 过目还回来的刚体。带着不可能的值的，留在名单上。
    pub(crate) fn take_in_edits(&mut self) {
        let mut unchecked = mem::take(&mut self.unchecked);
        unchecked.retain(|&slot| {
            let is_possible = self.check_slot(slot).is_ok();
            if is_possible && self.is_edited(slot) {
                self.take_in_change(slot, false);
            }
            !is_possible
        });
        self.unchecked = unchecked;
    }
    // ANCHOR_END: body_mut

    /// 修改一个刚体和它的属性。与 [`World::body_mut`] 不同，不可能的值当场就被拒绝，什么也不改。
    ///
    /// ```
    /// # use step15_engine::*;
    /// # let mut world = World::new(vec2(0.0, -9.8))?;
    /// # let ball = world.add(&solid(Shape::circle(0.5)?, 1.0, Material::default())?, Vec2::ZERO)?;
    /// world.edit(ball, |_, traits| traits.gravity_scale = -0.5)?;
    /// let refused = world.edit(ball, |body, _| body.mass = -1.0);
    /// assert!(matches!(refused, Err(Error::Body(culprit, _)) if culprit == ball));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    // ANCHOR: edit
    pub fn edit(
        &mut self,
        handle: Handle,
        change: impl FnOnce(&mut Body, &mut Traits),
    ) -> Result<(), Error> {
        let slot = self.set.find(handle).ok_or(Error::NoBody(handle))?;
        // 改的是副本，查过了才写回去。
        let (mut body, old) = (self.bodies[slot], self.set.traits[slot]);
        let mut traits = old;
        change(&mut body, &mut traits);
        let checked = check_body(&body, handle).and(traits.check());
        checked.map_err(|cause| Error::Body(handle, cause))?;

        self.bodies[slot] = body;
        if traits != old || self.is_edited(slot) {
            self.take_in_change(slot, traits != old);
            self.set.set_traits(slot, traits);
        }
        // ANCHOR_END: edit
        if (traits.layers == 0) != (old.layers == 0) {
            self.pipeline.broad_phase.remove(slot);
            self.enroll(slot);
        }
        Ok(())
    }

    /// 把一个刚体的所有表面都换成这种材料。
    pub fn set_material(&mut self, handle: Handle, material: Material) -> Result<(), Error> {
        let slot = self.possible_slot(handle)?;
        (material.checked()).map_err(|cause| Error::Body(handle, cause))?;
        let record = &mut self.set.records[slot];
        if record.parts.iter().any(|part| part.material != material) {
            let parts = Arc::make_mut(&mut record.parts);
            for (part, &k) in parts.iter_mut().zip(&record.colliders) {
                (part.material, self.set.colliders[k as usize].material) = (material, material);
            }
            self.take_in_change(slot, true);
        }
        Ok(())
    }

    /// 叫醒它、它托着的和它连着的，再让粗检测跟上。`is_changed` 是说属性或者材料变了。
    fn take_in_change(&mut self, slot: usize, is_changed: bool) {
        self.wake_around(slot);
        let (body, broad_phase) = (self.bodies[slot], &mut self.pipeline.broad_phase);
        let old = mem::replace(&mut self.set.records[slot].known, body);
        let has_turned_kind = body.is_movable() != old.is_movable();
        // 上一步溢出了的刚体，粗检测还记着半路上的位置，所以总是重新摆。
        broad_phase.put(slot, &body, &self.set.colliders);
        if (body.position, body.angle) != (old.position, old.angle) || has_turned_kind {
            broad_phase.note_edit(slot, Edit::Placed);
        } else if is_changed {
            broad_phase.note_edit(slot, Edit::Changed);
        }
        self.rouse(slot);
        if has_turned_kind {
            self.sort_joints_of(slot);
        }
    }

    pub(crate) fn is_edited(&self, slot: usize) -> bool {
        self.bodies[slot] != self.set.records[slot].known
    }

    #[inline]
    pub(crate) fn check_slot(&self, slot: usize) -> Result<(), InvalidValue> {
        check_body(&self.bodies[slot], self.set.handle(slot))
    }

    /// 这个刚体还在，而且没有被改成不可能的值。
    pub(crate) fn possible_slot(&self, handle: Handle) -> Result<usize, Error> {
        let slot = self.set.find(handle).ok_or(Error::NoBody(handle))?;
        let checked = self.check_slot(slot).map(|()| slot);
        checked.map_err(|cause| Error::Body(handle, cause))
    }
}
