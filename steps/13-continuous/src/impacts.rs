//! 撞击：抢在求解器之前，按时间的先后给出冲量。

use glam::Vec2;
use step04_verlet::surface_speed;
use step07_rotation::Impact;
use step11_joints::{BodyStates, JointSolver, UnionFind};

use crate::contact::{Contact, Point};
use crate::shape_pair::PairKey;
use crate::strike::{Blow, Strike, yields};
use crate::tolerance::{CORE, SKIN, SLIGHT};

/// 撞开一对可能又撞上另一对，所以要一轮一轮地来。这么多轮还没撞完的，留给求解器。
const MOST_ROUNDS: u32 = 32;

/// 不弹的接触，一步里靠近不到尺寸的这么多倍，就交给求解器：被托着滑行的刚体，它算得更准。
const GENTLE: f32 = 0.05;

/// 一个点上的一次撞击。
#[derive(Debug, Clone, Copy)]
pub struct Hit {
    /// 是哪两个形状，哪个点。
    pub feature: (PairKey, [u32; 2]),
    /// 位置、法线和冲量。
    pub impact: Impact,
    /// 沿法线靠近的速率（m/s）。本来就贴着、只是传递冲量的点是 0。
    pub speed: f32,
    /// 同时发生的撞击，这个编号相同。
    pub group: usize,
}

/// 这一段的几个时间（s）。
#[derive(Debug, Clone, Copy)]
pub(crate) struct Clock {
    /// 一个子步，这一段，和不切时的一整段。
    pub h: f32,
    pub slice: f32,
    pub whole: f32,
}

/// 一个点将要撞上；或者它撞过以后还贴着，那么 `time` 是无穷大。
#[derive(Debug, Clone, Copy)]
struct Arrival {
    contact: usize,
    point: usize,
    /// 双方里推得动的；A 推不动，就两个都是 B。
    ends: [usize; 2],
    time: f32,
    speed: f32,
    /// 它在哪一组。
    group: usize,
}

impl Arrival {
    fn is_due(&self) -> bool {
        self.time.is_finite()
    }
}

/// 一个刚体在这一段里挨的撞。
#[derive(Debug, Clone, Copy, Default)]
struct Struck {
    /// 速度一共改变了多少（m/s）；第一次和最近一次在何时（s）。
    kick: Vec2,
    first: Option<f32>,
    latest: f32,
    /// 这一轮里，它最早的撞击在何时（s），最快的有多快（m/s）。
    next: f32,
    fastest: f32,
    /// 它的接触到第几轮为止都值得再看。
    round: u32,
}

/// 处理撞击的工作台。
#[derive(Debug, Clone, Default)]
pub(crate) struct Impacts {
    /// 这一步里所有的撞击。
    pub hits: Vec<Hit>,
    struck: Vec<Struck>,
    /// 每个接触的双方，和它的两个点撞过没有。
    ends: Vec<[u32; 2]>,
    was_hit: Vec<[bool; 2]>,
    arrivals: Vec<Arrival>,
    groups: UnionFind,
    strike: Strike,
}

impl Impacts {
    // ANCHOR: run
    /// 改变 `states` 里的速度和起点。`moving` 是双方有相对运动的接触，第一轮只看它们。
    pub fn run(
        &mut self,
        (contacts, moving): (&mut [Contact], &[usize]),
        states: &mut BodyStates,
        joints: &mut JointSolver,
        clock: Clock,
    ) {
        self.reset(if moving.is_empty() { &[] } else { contacts }, states);
        for &index in moving {
            self.foresee(index, &contacts[index], states, clock);
        }
        for round in 1..=MOST_ROUNDS {
            if !self.arrivals.iter().any(Arrival::is_due) {
                return;
            }
            self.keep_the_earliest(contacts, round);
            let mut due = std::mem::take(&mut self.arrivals);
            for group in due.chunk_by(|p, q| p.group == q.group) {
                if group.iter().any(Arrival::is_due) {
                    self.resolve(group, contacts, states, joints, round);
                }
            }
            due.clear();
            self.arrivals = due;
            for (index, contact) in contacts.iter_mut().enumerate() {
                let [a, b] = self.ends[index].map(|end| self.struck[end as usize].round);
                if a.max(b) == round {
                    self.cancel_if_bypassed(contact, states);
                    self.foresee(index, contact, states, clock);
                }
            }
        }
        // 完全弹性的撞击不会自己停下。求解器会吃掉它的能量，所以宁可留到下一段。
        for it in self.arrivals.iter().filter(|it| it.is_due()) {
            if contacts[it.contact].material.restitution == 1.0 {
                contacts[it.contact].cancel();
            }
        }
    }
    // ANCHOR_END: run

    fn reset(&mut self, contacts: &[Contact], states: &BodyStates) {
        self.arrivals.clear();
        self.struck.clear();
        self.ends.clear();
        self.was_hit.clear();
        self.strike.changes.clear();
        if !contacts.is_empty() {
            self.struck.resize(states.movers.len(), Struck::default());
            let ends = |contact: &Contact| contact.ends(states).map(|end| end as u32);
            self.was_hit.resize(contacts.len(), [false; 2]);
            self.ends.extend(contacts.iter().map(ends));
            self.strike.changes.extend(&states.movers);
            for change in &mut self.strike.changes {
                (change.velocity, change.spin) = (Vec2::ZERO, 0.0);
            }
        }
    }

    /// 第 `state` 个刚体在这一段里第一次挨撞的时刻（s）。
    pub fn first_hit(&self, state: usize) -> Option<f32> {
        self.struck.get(state)?.first
    }

    /// 照现在的速度，这个接触的哪些点会在这一段里撞上。
    #[inline]
    fn foresee(&mut self, index: usize, contact: &Contact, states: &BodyStates, clock: Clock) {
        let [i, k] = contact.ends(states);
        let since = self.struck[i].latest.max(self.struck[k].latest);
        for (point, at) in contact.points().iter().enumerate() {
            let past = (since, self.was_hit[index][point]);
            if let Some((time, speed)) = arrival((contact, at), [i, k], states, past, clock) {
                self.arrivals.push(Arrival {
                    contact: index,
                    point,
                    ends: [if yields(&states.movers[i]) { i } else { k }, k],
                    time,
                    speed,
                    group: 0,
                });
            }
        }
    }

    // ANCHOR: earliest
    /// 只留下对双方来说都轮到了的撞击，再按共用的刚体分组。
    fn keep_the_earliest(&mut self, contacts: &[Contact], round: u32) {
        let (arrivals, struck) = (&mut self.arrivals, &mut self.struck);
        for (it, end) in arrivals.iter().flat_map(|it| it.ends.map(|end| (it, end))) {
            let own = &mut struck[end];
            if own.round < round {
                (own.round, own.next, own.fastest) = (round, f32::INFINITY, 0.0);
            }
            (own.next, own.fastest) = (own.next.min(it.time), own.fastest.max(it.speed));
        }
        // 比最早的只晚一点点，就算同时。
        arrivals.retain(|it| {
            let behind = |&end: &usize| (it.time - struck[end].next) * struck[end].fastest;
            !it.is_due()
                || (it.ends.iter()).all(|end| behind(end) <= SLIGHT * contacts[it.contact].size)
        });
        self.groups.reset(struck.len());
        for it in &*arrivals {
            self.groups.union(it.ends[0], it.ends[1]);
        }
        for it in &mut *arrivals {
            it.group = self.groups.find(it.ends[1]);
        }
        arrivals.sort_unstable_by_key(|it| (it.group, it.contact, it.point));
    }
    // ANCHOR_END: earliest

    fn resolve(
        &mut self,
        group: &[Arrival],
        contacts: &[Contact],
        states: &mut BodyStates,
        joints: &mut JointSolver,
        round: u32,
    ) {
        let time = group.iter().map(|it| it.time).fold(f32::INFINITY, f32::min);
        let strike = &mut self.strike;
        strike.blows.clear();
        let blows = group
            .iter()
            .map(|it| blow(it, &contacts[it.contact], states, time));
        strike.blows.extend(blows);
        strike.resolve(&states.movers, joints);
        // ANCHOR: head_start
        for &i in &strike.reached {
            let (mover, change) = (&mut states.movers[i], &mut strike.changes[i]);
            let kick = std::mem::take(&mut change.velocity);
            let twist = std::mem::take(&mut change.spin);
            (mover.velocity, mover.spin) = (mover.velocity + kick, mover.spin + twist);
            // 求解器会让新的速度从头走起，所以把起点往回挪：到 `time` 时，它恰好在撞上的地方。
            (mover.shift, mover.turn) = (mover.shift - kick * time, mover.turn - twist * time);
            let own = &mut self.struck[i];
            (own.kick, own.latest, own.round) = (own.kick + kick, time, round);
            own.first.get_or_insert(time);
        }
        // ANCHOR_END: head_start
        let number = self.hits.len();
        for (it, blow) in group.iter().zip(&strike.blows) {
            let (contact, impulse) = (&contacts[it.contact], blow.constraint.impulse());
            let point = &contact.points()[it.point];
            self.was_hit[it.contact][it.point] = true;
            self.hits.extend((impulse.x > 0.0).then(|| Hit {
                feature: (contact.key, point.id),
                impact: contact.impact(point, impulse),
                speed: if it.is_due() { blow.closing } else { 0.0 },
                group: number,
            }));
        }
    }

    // ANCHOR: bypassed
    /// 这个接触是照原来的路看到的。有一方在那以前就改了道，它就不会发生了。
    fn cancel_if_bypassed(&self, contact: &mut Contact, states: &BodyStates) {
        let strays = |end: usize| {
            let (own, shift) = (&self.struck[end], states.movers[end].shift);
            contact.time > own.latest
                && (own.kick * contact.time + shift).length() > CORE * contact.size
        };
        if contact.ends(states).into_iter().any(strays) {
            contact.cancel();
        }
    }
    // ANCHOR_END: bypassed
}

// ANCHOR: arrival
/// 这一点何时（s）以多大的速率（m/s）撞上。双方最近一次挨撞是在 `since`。
#[inline]
fn arrival(
    (contact, point): (&Contact, &Point),
    [i, k]: [usize; 2],
    states: &BodyStates,
    (since, was_hit): (f32, bool),
    Clock { h, slice, whole }: Clock,
) -> Option<(f32, f32)> {
    let (a, b, n) = (&states.movers[i], &states.movers[k], contact.normal);
    let is_bouncy = contact.material.restitution > 0.0;
    let least = if is_bouncy { SKIN } else { GENTLE } * contact.size / whole;
    let closing = contact.closing(point, a, b);
    // 机构的起点不能沿直线挪。不弹的撞击，求解器连同关节一起就刹得住。
    // 求解之前，只有连着关节的刚体的 `flying` 是假。
    let is_jointed = !(states.flying[i] && states.flying[k]);
    if (closing <= least && !was_hit) || (is_jointed && !is_bouncy) {
        return None;
    }
    let gap = contact.allowance - contact.depth_now(point, a, b);
    let pressing = -relative_acceleration([i, k], states).dot(n);
    // 半隐式欧拉法多走一点，求解器会先一步把它刹住，所以那一点也算上。
    if closing > least && gap <= (closing + 0.5 * pressing * (slice + h)) * slice {
        let time = 2.0 * gap / (closing + surface_speed(closing, pressing, -gap));
        let time = time.max(since).min(slice);
        // 来得不比压着它的力在一步里给的速度快，那就是搁在上面，而不是撞上去。
        let weight = (states.accelerations[i].0 - states.accelerations[k].0).dot(n);
        let load = point.force.x / contact.constraint(point, states).normal.effective_mass;
        if closing + pressing * time > pressing.max(weight).max(load) * whole {
            return Some((time, closing + pressing * time));
        }
    }
    let is_closed = gap - (closing + 0.5 * pressing * since) * since < SLIGHT * contact.size;
    (was_hit && is_closed && closing + pressing * since > -least).then_some((f32::INFINITY, 0.0))
}
// ANCHOR_END: arrival

/// B 相对于 A 的加速度（m/s²）。被接触托着、被关节连着的刚体并没有在自由下落。
#[inline]
fn relative_acceleration(ends: [usize; 2], states: &BodyStates) -> Vec2 {
    let falls = |end: usize| f32::from(states.flying[end] && !states.held[end]);
    let [a, b] = ends.map(|end| states.accelerations[end].0 * falls(end));
    b - a
}

/// 在 `time` 时撞在这一点上。
fn blow(it: &Arrival, contact: &Contact, states: &BodyStates, time: f32) -> Blow {
    let point = &contact.points()[it.point];
    let (constraint, ends) = (contact.constraint(point, states), contact.ends(states));
    let gained = relative_acceleration(ends, states) * time;
    let [normal, tangent] = [constraint.normal, constraint.tangent].map(|axis| {
        axis.speed(&states.movers[ends[0]], &states.movers[ends[1]]) + gained.dot(axis.direction)
    });
    Blow {
        constraint,
        restitution: contact.material.restitution * f32::from(it.is_due()),
        closing: -normal,
        sliding: tangent + contact.surface_speed,
    }
}
