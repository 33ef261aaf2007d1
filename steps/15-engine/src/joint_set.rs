//! 所有的关节，醒着的排在前面，求解器就可以直接拿这一段。

use std::collections::BTreeMap;

use step11_joints::Joint;

/// 一个关节的号码，规矩同 [`Handle`](crate::Handle)。
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct JointHandle(u64);

impl JointHandle {
    pub(crate) const FIRST: Self = Self(0);
}

#[derive(Debug, Clone, Default)]
pub(crate) struct JointSet {
    joints: Vec<Joint>,
    /// 每个位置上是谁，以及反过来。
    handles: Vec<JointHandle>,
    places: BTreeMap<JointHandle, usize>,
    awake_count: usize,
    issued: u64,
}

impl JointSet {
    /// 添一个没醒着的关节。
    pub fn push(&mut self, joint: Joint) -> JointHandle {
        let handle = JointHandle(self.issued);
        self.issued += 1;
        self.places.insert(handle, self.joints.len());
        self.handles.push(handle);
        self.joints.push(joint);
        handle
    }

    pub fn remove(&mut self, handle: JointHandle) -> Option<Joint> {
        self.get(handle)?;
        self.set_awake(handle, false);
        self.swap(self.places[&handle], self.joints.len() - 1);
        self.places.remove(&handle);
        self.handles.pop();
        self.joints.pop()
    }

    /// 与分界线旁边的那一个对调，再把分界线挪一格。
    pub fn set_awake(&mut self, handle: JointHandle, is_awake: bool) {
        let place = self.places[&handle];
        if is_awake && place >= self.awake_count {
            self.swap(place, self.awake_count);
            self.awake_count += 1;
        } else if !is_awake && place < self.awake_count {
            self.awake_count -= 1;
            self.swap(place, self.awake_count);
        }
    }

    fn swap(&mut self, i: usize, k: usize) {
        self.joints.swap(i, k);
        self.handles.swap(i, k);
        self.places.insert(self.handles[i], i);
        self.places.insert(self.handles[k], k);
    }

    pub fn get(&self, handle: JointHandle) -> Option<&Joint> {
        Some(&self.joints[*self.places.get(&handle)?])
    }

    pub fn get_mut(&mut self, handle: JointHandle) -> Option<&mut Joint> {
        Some(&mut self.joints[*self.places.get(&handle)?])
    }

    /// 按加入的顺序。
    pub fn iter(&self) -> impl Iterator<Item = (JointHandle, &Joint)> {
        self.places
            .iter()
            .map(|(&handle, &place)| (handle, &self.joints[place]))
    }

    pub fn awake(&self) -> &[Joint] {
        &self.joints[..self.awake_count]
    }

    pub fn awake_mut(&mut self) -> &mut [Joint] {
        &mut self.joints[..self.awake_count]
    }

    /// 被马达驱动着的刚体。马达转得再慢，哪怕堵住了，它们也不能睡。
    pub fn driven(&self) -> impl Iterator<Item = usize> {
        let is_driving = |joint: &&Joint| {
            let motor = joint.kind.freedom().and_then(|freedom| freedom.motor);
            motor.is_some_and(|motor| motor.speed != 0.0 && motor.max_force > 0.0)
        };
        let driving = self.awake().iter().filter(is_driving);
        driving.flat_map(|joint| joint.a.into_iter().chain([joint.b]))
    }
}
