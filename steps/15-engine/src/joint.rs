//! 凭句柄添加、修改、查看和移走第 11 步的关节。

use glam::Vec2;
use step01_moving_circle::check;
use step11_joints::{Joint, finite};
use step13_continuous::Edit;

use crate::body_set::is_pushable;
use crate::slots::put;
use crate::{Body, Error, Freedom, Handle, InvalidValue, JointHandle, JointKind, Pose, World};

/// 一个关节此刻的样子。位置和方向都用世界坐标。
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct JointState {
    /// 种类和参数。
    pub kind: JointKind,
    /// 刚体 A；连在不动的背景上时为 `None`。
    pub a: Option<Handle>,
    /// 刚体 B。
    pub b: Handle,
    /// A 上的和 B 上的锚点（m）。
    pub anchors: [Vec2; 2],
    /// 建立关节以来，B 相对于 A 转了多少（rad）。转过一圈是 2π，不会绕回零。[`World::set_joint_angle`] 可以改它。
    pub angle: f32,
    /// 两个锚点的距离（m）。滑轨和车轮沿着滑动的方向量，有正有负；滑轮是绳子的总长。
    pub distance: f32,
    /// 上一步里关节给 B 的平均的力（N），撞击也算在内；A 受到的与它相反。
    pub force: Vec2,
    /// 同上，绕 B 的锚点的力矩（N·m）。
    pub torque: f32,
}

impl World {
    /// 照两个刚体此刻的样子把它们连起来；`a` 是 `None` 就连在不动的背景上。连着的两个刚体互不理会。
    ///
    /// `anchors` 是 A 上的和 B 上的锚点（m），它们和 `kind` 里的方向都用世界坐标。
    /// 双方必须不同，而且至少有一个可动。锚点离可动刚体的质心不能超过它的回转半径 √(I/m) 的 300 倍；
    /// 要把很小的东西挂得很远，用 [`JointKind::rod`]。
    ///
    /// ```
    /// # use step15_engine::*;
    /// let mut world = World::new(vec2(0.0, -9.8))?;
    /// let plan = solid(Shape::circle(0.1)?, 100.0, Material::default())?;
    /// let bob = world.add(&plan, vec2(0.0, -1.0))?;
    /// let rope = world.add_joint(JointKind::rope(1.0), None, bob, [Vec2::ZERO, vec2(0.0, -1.0)])?;
    /// for _ in 0..60 {
    ///     world.step(1.0 / 60.0)?;
    /// }
    /// let weight = plan.mass_properties().mass * 9.8;
    /// assert!((world.joint(rope).unwrap().force.y - weight).abs() < 0.01);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn add_joint(
        &mut self,
        kind: JointKind,
        a: Option<Handle>,
        b: Handle,
        anchors: [Vec2; 2],
    ) -> Result<JointHandle, Error> {
        let slot_a = a.map(|a| self.possible_slot(a)).transpose()?;
        let slot_b = self.possible_slot(b)?;
        let is_movable = |slot: usize| self.bodies[slot].is_movable();
        if a == Some(b) || !(slot_a.is_some_and(is_movable) || is_movable(slot_b)) {
            let both = a.map_or(format!("背景和 {b:?}"), |a| format!("{a:?} 和 {b:?}"));
            let need = "两个不同的刚体，至少有一个可动";
            return Err(Error::Body(b, InvalidValue::new("关节的两端", both, need)));
        }
        let joint = Joint::new(kind, &self.bodies, (slot_a, slot_b), anchors)?;
        check_arms(&joint, &self.bodies)?;
        let key = self.joint_slots.issue();
        put(&mut self.joints, key.slot, joint);
        self.relink(key.slot, true);
        Ok(JointHandle(key))
    }

    /// 移走一个关节；返回它最后的样子，早已移走了就是 `None`。
    pub fn remove_joint(&mut self, handle: JointHandle) -> Option<JointState> {
        let last = self.joint(handle)?;
        self.relink(handle.0.slot, false);
        self.joint_slots.release(handle.0.slot);
        Some(last)
    }

    /// 换掉一个关节的限位、马达和弹簧。焊接和牵引没有这些，会被拒绝。
    pub fn set_freedom(&mut self, handle: JointHandle, freedom: Freedom) -> Result<(), Error> {
        let lacking = || InvalidValue::new("关节的种类", "焊接或者牵引", "留有自由度的关节");
        self.edit_joint(handle, |joint, _| {
            *joint.kind.freedom_mut().ok_or_else(lacking)? = freedom;
            joint.kind.check()
        })
    }

    /// 把 A 上的锚点挪到 `point`（m，世界坐标）。[`JointKind::Target`] 靠它跟着鼠标走。
    pub fn set_target(&mut self, handle: JointHandle, point: Vec2) -> Result<(), Error> {
        self.edit_joint(handle, |joint, bodies| {
            let anchor = Pose::of(joint.ends(bodies)[0]).undo(point);
            joint.anchor_a = check::finite("关节的锚点", anchor)?;
            check_arms(joint, bodies)
        })
    }

    /// 规定关节此刻的转角是 `angle`（rad），刚体不动。限位、弹簧和焊接都照这个转角来管。
    ///
    /// 新添的关节，转角总是零。所以照着 [`JointState`] 重建一个关节，还要把转角放回去：
    ///
    /// ```
    /// # use step15_engine::*;
    /// # let mut world = World::new(vec2(0.0, -9.8))?;
    /// # let door = world.add(&solid(Shape::rectangle(2.0, 0.1)?, 1.0, Material::default())?, Vec2::X)?;
    /// let kind = JointKind::Hinge(Freedom::FREE.with_limit(-0.5, 0.0));
    /// let hinge = world.add_joint(kind, None, door, [Vec2::ZERO; 2])?;
    /// (0..60).try_for_each(|_| world.step(1.0 / 60.0))?;
    ///
    /// let old = world.remove_joint(hinge).unwrap();
    /// let hinge = world.add_joint(old.kind, old.a, old.b, old.anchors)?;
    /// world.set_joint_angle(hinge, old.angle)?;
    /// (0..60).try_for_each(|_| world.step(1.0 / 60.0))?;
    /// assert!((world.body(door).unwrap().angle + 0.5).abs() < 0.001);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_joint_angle(&mut self, handle: JointHandle, angle: f32) -> Result<(), Error> {
        self.edit_joint(handle, |joint, bodies| {
            joint.zero_angle += joint.angle(bodies) - finite("关节的转角", angle)?;
            finite("关节的转角", joint.zero_angle).map(drop)
        })
    }

    /// 关节此刻的样子；已经移走了就是 `None`。
    pub fn joint(&self, handle: JointHandle) -> Option<JointState> {
        let joint = &self.joints[self.joint_slots.find(handle.0)?];
        let kind = joint.kind_in_world(&self.bodies);
        let anchors @ [p, q] = joint.anchors(&self.bodies);
        let distance = match kind {
            JointKind::Slider(axis, _) | JointKind::Wheel(axis, _) => (q - p).dot(axis.normalize()),
            JointKind::Pulley(it, _) => {
                it.wheels[0].distance(p) + it.ratio * it.wheels[1].distance(q)
            }
            _ => p.distance(q),
        };
        Some(JointState {
            kind,
            a: joint.a.map(|a| self.set.handle(a)),
            b: self.set.handle(joint.b),
            anchors,
            angle: joint.angle(&self.bodies),
            distance,
            force: joint.reaction().force,
            torque: joint.reaction().torque,
        })
    }

    /// 所有的关节，按加入的顺序。
    pub fn joints(&self) -> impl Iterator<Item = (JointHandle, JointState)> {
        let handles = self.joint_slots.live.iter().map(|&key| JointHandle(key));
        handles.filter_map(|handle| Some((handle, self.joint(handle)?)))
    }

    /// 改的是副本，查过了才写回去。每一帧都设成同样的值，不该让谁睡不着。
    fn edit_joint(
        &mut self,
        handle: JointHandle,
        change: impl FnOnce(&mut Joint, &[Body]) -> Result<(), InvalidValue>,
    ) -> Result<(), Error> {
        let slot = (self.joint_slots.find(handle.0)).ok_or(Error::NoJoint(handle))?;
        let mut joint = self.joints[slot];
        change(&mut joint, &self.bodies).map_err(|cause| Error::Joint(handle, cause))?;
        if std::mem::replace(&mut self.joints[slot], joint) != joint {
            self.shake(slot);
        }
        Ok(())
    }

    /// 两个刚体连上了或者脱开了，它们理不理会对方也就变了。
    fn relink(&mut self, joint: usize, is_linked: bool) {
        let Joint { a, b, .. } = self.joints[joint];
        self.shake(joint);
        let mirrored = a.map(|a| (a, Some(b), joint));
        for link in mirrored.into_iter().chain([(b, a, joint)]) {
            match is_linked {
                true => self.set.links.insert(link),
                false => self.set.links.remove(&link),
            };
        }
        put(&mut self.pipeline.awake_joints, joint, is_linked);
        // 告诉一端就够了，挑形状少的那一端：另一端可能是一整条地形。
        let count = |&slot: &usize| self.set.records[slot].colliders.len();
        if let Some(end) = a.and_then(|a| [a, b].into_iter().min_by_key(count)) {
            self.pipeline.broad_phase.note_edit(end, Edit::Placed);
        }
    }

    /// 关节变了，叫醒它的两端。
    fn shake(&mut self, joint: usize) {
        let Joint { a, b, .. } = self.joints[joint];
        for slot in a.into_iter().chain([b]) {
            // 固定的一端可能连着成千上万个关节，用不着惊动它。
            if is_pushable(&self.bodies[slot]) {
                self.wake(slot);
                self.rouse(slot);
            }
        }
    }

    /// 至少有一端醒着而且可动的关节，才交给求解器。
    pub(crate) fn sort_joints_of(&mut self, slot: usize) {
        let is_awake = |slot| self.pipeline.broad_phase.entry(slot).is_awake;
        let is_live = |slot: usize| is_awake(slot) && self.bodies[slot].is_movable();
        for (other, joint) in self.set.links_of(slot) {
            self.pipeline.awake_joints[joint] = is_live(slot) || other.is_some_and(is_live);
        }
    }
}

/// 臂太长，横着推和顺着推的有效质量就相差太远，`f32` 解不出来。
fn check_arms(joint: &Joint, bodies: &[Body]) -> Result<(), InvalidValue> {
    let arms = [joint.anchor_a, joint.anchor_b].map(Vec2::length);
    for (body, arm) in joint.ends(bodies).into_iter().zip(arms) {
        if body.is_movable() && arm > 300.0 * (body.inertia / body.mass).sqrt() {
            let need = "回转半径的 300 倍以内；更远就改用连杆";
            return Err(InvalidValue::new("锚点到质心的距离", arm, need));
        }
    }
    Ok(())
}
