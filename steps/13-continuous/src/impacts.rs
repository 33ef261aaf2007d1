//! 撞击：抢在求解器之前，按时间的先后给出冲量。

use glam::Vec2;
use step04_verlet::surface_speed;
use step11_joints::{BodyStates, JointSolver, Kick, UnionFind, yields};

use crate::contact::{Contact, Hit, Point};
use crate::strike::{Blow, strike};
use crate::tolerance::{CORE, SKIN, SLIGHT};

/// 撞开一对可能又撞上另一对，所以要一轮一轮地来。这么多轮还没撞完的，留给求解器。
const MOST_ROUNDS: u32 = 32;

/// 不弹的接触，一步里靠近不到尺寸的这么多倍，就交给求解器：被托着滑行的刚体，它算得更准。
const GENTLE: f32 = 0.05;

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
}

/// 处理撞击的工作台。
#[derive(Debug, Clone, Default)]
pub(crate) struct Impacts {
    /// 一个子步，这一段，和不切时的一整段，各有多长（s）。
    h: f32,
    slice: f32,
    whole: f32,
    struck: Vec<Struck>,
    /// 每个刚体的接触到第几轮为止都值得再看。
    rounds: Vec<u32>,
    /// 每个接触的双方，和它的两个点撞过没有。
    marks: Vec<([u32; 2], [bool; 2])>,
    arrivals: Vec<Arrival>,
    groups: UnionFind,
    blows: Vec<Blow>,
    kick: Kick,
}

impl Impacts {
    pub fn reset(&mut self, h: f32, slice: f32, whole: f32) {
        (self.h, self.slice, self.whole) = (h, slice, whole);
        self.struck.clear();
        self.marks.clear();
        self.arrivals.clear();
    }

    /// 第 `state` 个刚体在这一段里第一次挨撞的时刻（s）；没挨过是 0。
    pub fn first_hit(&self, state: usize) -> f32 {
        (self.struck.get(state).and_then(|it| it.first)).unwrap_or(0.0)
    }

    // ANCHOR: run
    /// 改变 `states` 里的速度和起点，把撞击添到 `hits` 里。
    pub fn run(
        &mut self,
        contacts: &mut [Contact],
        states: &mut BodyStates,
        joints: &mut JointSolver,
        hits: &mut Vec<Hit>,
    ) {
        self.struck.resize(states.movers.len(), Struck::default());
        self.rounds.clear();
        self.rounds.resize(states.movers.len(), 0);
        for (index, contact) in contacts.iter().enumerate() {
            self.marks.push((contact.ends, [false; 2]));
            if contact.travel > least(contact) {
                self.foresee(index, contact, states);
            }
        }
        for round in 1..=MOST_ROUNDS {
            if !self.arrivals.iter().any(Arrival::is_due) {
                return;
            }
            self.keep_the_earliest(contacts, round);
            let mut due = std::mem::take(&mut self.arrivals);
            let groups = due.chunk_by(|p, q| p.group == q.group);
            for group in groups.filter(|group| group.iter().any(Arrival::is_due)) {
                self.resolve(group, contacts, (states, joints), round);
                self.record(group, contacts, hits);
            }
            due.clear();
            self.arrivals = due;
            for (index, contact) in contacts.iter_mut().enumerate() {
                let [a, b] = self.marks[index].0;
                if self.rounds[a as usize].max(self.rounds[b as usize]) == round {
                    self.cancel_if_bypassed(contact, states);
                    self.foresee(index, contact, states);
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

    /// 照现在的速度，这个接触的哪些点会在这一段里撞上。
    #[inline]
    fn foresee(&mut self, index: usize, contact: &Contact, states: &BodyStates) {
        let [i, k] = contact.ends.map(|end| end as usize);
        for (point, at) in contact.points().iter().enumerate() {
            let was_hit = self.marks[index].1[point];
            if let Some((time, speed)) = self.arrival(contact, at, was_hit, states) {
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

    // ANCHOR: arrival
    /// 这一点何时（s）以多大的速率（m/s）撞上。
    #[inline(always)]
    fn arrival(
        &self,
        contact: &Contact,
        point: &Point,
        was_hit: bool,
        states: &BodyStates,
    ) -> Option<(f32, f32)> {
        let ([a, b], n) = (contact.movers(states), contact.normal);
        let least = least(contact) * contact.size;
        let closing = contact.closing(point, a, b);
        if closing * self.whole <= least && !was_hit {
            return None;
        }
        let ([i, k], slice) = (contact.ends.map(|end| end as usize), self.slice);
        let since = self.struck[i].latest.max(self.struck[k].latest);
        let gap = contact.allowance - contact.depth_now(point, a, b);
        let pressing = -relative_acceleration(contact, states).dot(n);
        // 半隐式欧拉法多走一点，求解器会先一步把它刹住，所以那一点也算上。
        let reach = (closing + 0.5 * pressing * (slice + self.h)) * slice;
        if closing * self.whole > least && gap <= reach {
            let time = 2.0 * gap / (closing + surface_speed(closing, pressing, -gap));
            let time = time.max(since).min(slice);
            // 来得不比压着它的力在一步里给的速度快，那就是搁在上面，而不是撞上去。
            let weight = (states.accelerations[i].0 - states.accelerations[k].0).dot(n);
            let load = point.force.x / contact.constraint(point, states).normal.effective_mass;
            if closing + pressing * time > pressing.max(weight).max(load) * self.whole {
                return Some((time, closing + pressing * time));
            }
        }
        let is_closed = gap - (closing + 0.5 * pressing * since) * since < SLIGHT * contact.size;
        let stays = (closing + pressing * since) * self.whole > -least;
        (was_hit && is_closed && stays).then_some((f32::INFINITY, 0.0))
    }
    // ANCHOR_END: arrival

    // ANCHOR: earliest
    /// 只留下对双方来说都轮到了的撞击，再按共用的刚体分组。
    fn keep_the_earliest(&mut self, contacts: &[Contact], round: u32) {
        let (arrivals, struck) = (&mut self.arrivals, &mut self.struck);
        for (it, end) in arrivals.iter().flat_map(|it| it.ends.map(|end| (it, end))) {
            let own = &mut struck[end];
            if std::mem::replace(&mut self.rounds[end], round) < round {
                (own.next, own.fastest) = (f32::INFINITY, 0.0);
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
        arrivals.iter().for_each(|it| self.groups.union(it.ends));
        (arrivals.iter_mut()).for_each(|it| it.group = self.groups.find(it.ends[1]));
        arrivals.sort_unstable_by_key(|it| (it.group, it.contact, it.point));
    }
    // ANCHOR_END: earliest

    fn resolve(
        &mut self,
        group: &[Arrival],
        contacts: &[Contact],
        (states, joints): (&mut BodyStates, &mut JointSolver),
        round: u32,
    ) {
        let time = group.iter().map(|it| it.time).fold(f32::INFINITY, f32::min);
        let each = |it: &Arrival| blow(it, &contacts[it.contact], states, time);
        self.blows.clear();
        self.blows.extend(group.iter().map(each));
        strike(&mut self.blows, &mut self.kick, &states.movers, joints);
        // ANCHOR: head_start
        for (i, kick, twist) in self.kick.take() {
            let mover = &mut states.movers[i];
            (mover.velocity, mover.spin) = (mover.velocity + kick, mover.spin + twist);
            // 求解器会让新的速度从头走起，所以把起点往回挪：到 `time` 时，它恰好在撞上的地方。
            (mover.shift, mover.turn) = (mover.shift - kick * time, mover.turn - twist * time);
            // ANCHOR_END: head_start
            let own = &mut self.struck[i];
            (own.kick, own.latest) = (own.kick + kick, own.latest.max(time));
            self.rounds[i] = round;
            own.first.get_or_insert(time);
        }
    }

    fn record(&mut self, group: &[Arrival], contacts: &[Contact], hits: &mut Vec<Hit>) {
        let number = Some(hits.len() as u32);
        for (it, blow) in group.iter().zip(&self.blows) {
            let (contact, impulse) = (&contacts[it.contact], blow.constraint.impulse());
            self.marks[it.contact].1[it.point] = true;
            let mut hit = contact.hit(&contact.points()[it.point], impulse);
            (hit.speed, hit.group) = (it.speed, number);
            hits.extend((impulse.x > 0.0).then_some(hit));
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
        if contact.ends.iter().any(|&end| strays(end as usize)) {
            contact.cancel();
        }
    }
    // ANCHOR_END: bypassed
}

/// 一步里要靠近尺寸的这么多倍，才算撞。
#[inline]
fn least(contact: &Contact) -> f32 {
    let is_bouncy = contact.material.restitution > 0.0;
    if is_bouncy { SKIN } else { GENTLE }
}

/// B 相对于 A 的加速度（m/s²）。被接触托着、被关节连着的刚体并没有在自由下落。
#[inline]
fn relative_acceleration(contact: &Contact, states: &BodyStates) -> Vec2 {
    let falls = |end: usize| f32::from(states.flying[end] && !states.held[end]);
    let [a, b] = contact.ends.map(|end| end as usize);
    states.accelerations[b].0 * falls(b) - states.accelerations[a].0 * falls(a)
}

/// 在 `time` 时撞在这一点上。
fn blow(it: &Arrival, contact: &Contact, states: &BodyStates, time: f32) -> Blow {
    let constraint = contact.constraint(&contact.points()[it.point], states);
    let gained = relative_acceleration(contact, states) * time;
    let [a, b] = contact.movers(states);
    let closing = -constraint.normal.speed(a, b) - gained.dot(contact.normal);
    let sliding = constraint.tangent.speed(a, b) + gained.dot(contact.normal.perp());
    let restitution = contact.material.restitution * f32::from(it.is_due());
    Blow {
        constraint,
        // 正在分开的点按 e = 1 算，它才不会做正功。
        wanted: ((1.0 + restitution) * closing).min(2.0 * closing),
        closing,
        sliding: sliding + contact.surface_speed,
    }
}
