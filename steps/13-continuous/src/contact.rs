//! 一对形状的接触：从一步留到下一步的东西，都在这一条记录里。

use glam::Vec2;
use step07_rotation::{Body, Collision, Impact, Material};
use step08_polygons::{Manifold, Pose};
use step10_stacking::parts::{Axis, Constraint, Mover, remember};
use step11_joints::BodyStates;

use crate::shape_pair::{PairKey, ShapePair, Side};
use crate::tolerance::SKIN;

// ANCHOR: point
/// 一个接触点。
#[derive(Debug, Clone, Copy, Default)]
pub struct Point {
    /// 从 A 的质心和 B 的质心到这一点的向量（m），都是碰上的那一刻的。
    pub anchors: [Vec2; 2],
    /// 此刻的深度（m）；负数是缝隙。
    pub depth: f32,
    /// 第 8 步的特征编号。
    pub id: [u32; 2],
    /// 求解器最近用的力（N）：x 沿法线，y 沿切线。
    pub force: Vec2,
    /// 求解器在最近一段时间里给的冲量（N·s），分量同上。
    pub impulse: Vec2,
    // ANCHOR_END: point
    /// 滚动摩阻最近给的力矩（N·m）。
    pub torque: f32,
}

/// 一个点得到的一份冲量。
#[derive(Debug, Clone, Copy)]
pub struct Hit {
    /// 是哪两个形状，哪个点。
    pub feature: (PairKey, [u32; 2]),
    /// 位置、法线和冲量。
    pub impact: Impact,
    /// 撞上时沿法线靠近的速率（m/s）。本来就贴着、只是传递冲量的点是 0。
    pub speed: f32,
    /// 同时发生的撞击，这个编号相同。求解器给的冲量是 `None`。
    pub group: Option<u32>,
}

/// 最近一次精检测的结果，都在 A 的坐标系里。第 14 步用它来省掉精检测。
#[derive(Debug, Clone, Copy)]
pub struct Cache {
    /// B 的位姿。
    pub pose: Pose,
    /// 法线。
    pub normal: Vec2,
    /// 每个点的位置和深度（m）。
    pub points: [(Vec2, f32); 2],
    /// 是否已经用过。
    pub is_used: bool,
}

/// 一对形状之间的一两个接触点。有几遍循环只看头几项，`repr(C)` 让它们挨在一起。
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct Contact {
    /// 是哪两个形状。
    pub key: PairKey,
    /// 双方的刚体；墙是 `u32::MAX`。
    bodies: [u32; 2],
    /// 双方在求解器里的下标。
    pub ends: [u32; 2],
    /// 宽限：暂不追究的那一份深度（m）。
    pub allowance: f32,
    /// 求解器最近一个子步里在这里用了力。
    pub is_loaded: bool,
    /// 求解器在最近一段里用过力。
    pub has_pushed: bool,
    count: u8,
    /// 往前看的这段时间里，双方至多相对走多远，以尺寸为单位。
    pub travel: f32,
    /// 从 A 指向 B 的单位向量。
    pub normal: Vec2,
    points: [Point; 2],
    /// 预计再过多久（s）碰上；用此刻的流形就是 0。
    pub time: f32,
    /// 那时 B 的质心（m）。
    pub center: Vec2,
    /// 这一对的尺寸（m）。
    pub size: f32,
    /// 相对转过 1 rad，接触点至多挪多远（m）。
    pub reach: f32,
    /// 这一对表面的系数。
    pub material: Material,
    /// 表面的流动使 B 沿切线多滑多快（m/s）。
    pub surface_speed: f32,
    /// 滚动摩阻系数（m）。
    pub rolling: f32,
    /// 见 [`Cache`]。
    pub cache: Option<Cache>,
}

impl Contact {
    /// 双方的质心在 `centers` 时的流形，还没有记忆。
    #[inline]
    pub fn new(
        (key, pair): (PairKey, &ShapePair),
        manifold: &Manifold,
        centers: [Vec2; 2],
        bodies: &[Body],
    ) -> Self {
        let mut points = [Point::default(); 2];
        for (point, found) in points.iter_mut().zip(manifold.points()) {
            point.anchors = centers.map(|center| found.position - center);
            (point.depth, point.id) = (found.depth, found.id);
        }
        let (a, b) = (pair.collider_a(), pair.b);
        let material = match pair.a {
            Side::Wall(a) => a.material,
            Side::Collider(a) => a.material,
        };
        let loose = a.filter(|a| bodies[a.body].is_movable());
        Self {
            key,
            bodies: [a.map_or(u32::MAX, |a| a.body as u32), b.body as u32],
            ends: [0; 2],
            travel: 0.0,
            normal: manifold.normal,
            points,
            count: manifold.points().len() as u8,
            is_loaded: false,
            has_pushed: false,
            time: 0.0,
            center: centers[1],
            size: b.size,
            reach: loose.map_or(b.reach, |a| a.reach.min(b.reach)),
            allowance: 0.0,
            material: material.against(b.material),
            surface_speed: a.map_or(0.0, |a| a.surface_speed) + b.surface_speed,
            rolling: a.map_or(0.0, |a| a.rolling).max(b.rolling),
            cache: None,
        }
    }

    /// 双方的刚体；墙是 `None`。
    #[inline]
    pub fn bodies(&self) -> [Option<usize>; 2] {
        let [a, b] = self.bodies;
        [(a != u32::MAX).then_some(a as usize), Some(b as usize)]
    }

    /// 新的一段开始了。双方至多相对走 `travel`（m）。
    #[inline]
    pub fn attach(&mut self, states: &BodyStates, travel: f32) {
        let [a, b] = self.bodies();
        self.ends = [states.index(a) as u32, states.index(b) as u32];
        self.travel = travel / self.size;
    }

    /// 求解器眼里的双方。
    #[inline]
    pub fn movers<'a>(&self, states: &'a BodyStates) -> [&'a Mover; 2] {
        self.ends.map(|end| &states.movers[end as usize])
    }

    /// 接触点。
    #[inline]
    pub fn points(&self) -> &[Point] {
        &self.points[..self.count.into()]
    }

    /// 用来改接触点。
    #[inline]
    pub fn points_mut(&mut self) -> &mut [Point] {
        &mut self.points[..self.count.into()]
    }

    /// 这个接触不会发生了。
    pub fn cancel(&mut self) {
        (self.count, self.cache) = (0, None);
        (self.is_loaded, self.has_pushed) = (false, false);
    }

    /// 最深的那个点的深度（m）。
    #[inline]
    pub fn depth(&self) -> f32 {
        let depths = self.points().iter().map(|point| point.depth);
        depths.fold(f32::NEG_INFINITY, f32::max)
    }

    /// 接过同一对形状上一次的记忆。
    #[inline]
    pub fn inherit(&mut self, old: &Self) {
        for point in self.points_mut() {
            let same = old.points().iter().find(|same| same.id == point.id);
            (point.force, point.torque) =
                same.map_or((Vec2::ZERO, 0.0), |it| (it.force, it.torque));
        }
        (self.allowance, self.is_loaded) = (old.allowance, old.is_loaded);
    }

    /// 双方在 `point` 处沿法线靠近的速率（m/s）。
    #[inline]
    pub fn closing(&self, point: &Point, a: &Mover, b: &Mover) -> f32 {
        let at = |mover: &Mover, r: Vec2| mover.velocity + mover.spin * r.perp();
        (at(a, point.anchors[0]) - at(b, point.anchors[1])).dot(self.normal)
    }

    /// 双方挪过以后 `point` 的深度（m）。
    #[inline]
    pub fn depth_now(&self, point: &Point, a: &Mover, b: &Mover) -> f32 {
        let at = |mover: &Mover, r: Vec2| mover.shift + mover.turn * r.perp();
        point.depth + (at(a, point.anchors[0]) - at(b, point.anchors[1])).dot(self.normal)
    }

    // ANCHOR: constraint
    /// 第 10 步的约束，只是两条力臂各用各的锚点。它的冲量从零开始。
    #[inline]
    pub fn constraint(&self, point: &Point, states: &BodyStates) -> Constraint {
        let [a, b] = self.movers(states);
        let axis = |direction: Vec2| {
            let [lever_a, lever_b] = point.anchors.map(|r| r.perp_dot(direction));
            let give = |m: &Mover, lever: f32| m.inverse_mass + m.inverse_inertia * lever * lever;
            Axis {
                direction,
                lever_a,
                lever_b,
                effective_mass: 1.0 / (give(a, lever_a) + give(b, lever_b)),
                impulse: 0.0,
            }
        };
        Constraint {
            movers: self.ends,
            normal: axis(self.normal),
            tangent: axis(self.normal.perp()),
            depth: point.depth - self.allowance,
            friction: self.material.friction,
            total: Vec2::ZERO,
        }
    }
    // ANCHOR_END: constraint

    /// 记下求解的结果：第 `k` 个点在最后一个子步（长 `h` 秒）里的冲量，和所有子步的总和。
    #[inline]
    pub fn record(&mut self, k: usize, latest: Vec2, total: Vec2, h: f32) {
        let point = &mut self.points[k];
        (point.force, point.impulse) = (remember(point.force, latest, h), total);
        self.is_loaded = (k > 0 && self.is_loaded) || latest.x > 0.0;
        self.has_pushed = (k > 0 && self.has_pushed) || total.x > 0.0;
    }

    /// 求解器在 `point` 处给了 `impulse`。
    pub fn hit(&self, point: &Point, impulse: Vec2) -> Hit {
        let collision = Collision {
            a: self.bodies()[0],
            b: self.bodies[1] as usize,
            point: self.center + point.anchors[1],
            normal: self.normal,
            depth: if self.time > 0.0 { 0.0 } else { point.depth },
            material: self.material,
        };
        Hit {
            feature: (self.key, point.id),
            impact: Impact {
                collision,
                normal_impulse: impulse.x,
                tangent_impulse: impulse.y,
            },
            speed: 0.0,
            group: None,
        }
    }

    // ANCHOR: ease
    /// 过了 `seconds` 秒，收回一点宽限。已经分开了的那一份也不再留着。
    #[inline]
    pub fn ease(&mut self, seconds: f32) {
        /// 宽限每秒按这个比率（1/s）缩小。
        const EASING: f32 = 2.5;
        /// 每秒至多收回这么多个尺寸，摆进墙里很深的刚体才不会像炮弹一样射出来。
        const FASTEST: f32 = 20.0;
        if self.allowance > 0.0 {
            let owed = self.allowance.min(self.depth());
            let left = (owed / (1.0 + EASING * seconds)).max(owed - FASTEST * self.size * seconds);
            let is_paid = left <= 0.1 * SKIN * self.size;
            self.allowance = if is_paid { 0.0 } else { left };
        }
    }
    // ANCHOR_END: ease
}
