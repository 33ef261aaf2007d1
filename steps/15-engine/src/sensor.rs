//! 传感器：不只看每一段的终点，还沿着走过的路看一遍，所以子弹也漏不掉。

use step13_continuous::{Path, SKIN, ShapePair};

use crate::world::World;

impl World {
    // ANCHOR: sense
    pub(crate) fn sight_sensors(&mut self) {
        if self.set.porous_count == 0 {
            return;
        }
        // 前几段里看到的，只说明来过。
        (self.touches.sightings.iter_mut()).for_each(|seen| seen.lasts = false);
        let seconds = self.pipeline.seconds();
        for &key in &self.pipeline.broad_phase.pairs {
            let pair = self.set.geometry().pair(key);
            if let [Some(a), Some(b)] = pair.bodies()
                && (self.set.traits[a].is_sensor || self.set.traits[b].is_sensor)
            {
                let lasts = is_inside(&pair, [a, b].map(|it| Path::of(&self.bodies[it])), 0.0);
                if lasts || crosses(&pair, [self.legs(a), self.legs(b)], seconds) {
                    self.touches.sight(pair.bodies(), lasts, None);
                }
            }
        }
    }
    // ANCHOR_END: sense

    /// 一个刚体在这一段里走的两截路，在第一次挨撞的地方相接。
    fn legs(&self, slot: usize) -> [Path; 2] {
        let (pipeline, mut end) = (&self.pipeline, Path::of(&self.bodies[slot]));
        let bend = *(pipeline.bends.get(pipeline.states.index(Some(slot)))).unwrap_or(&end);
        end.since = pipeline.seconds();
        [bend, bend.toward(end)]
    }
}

fn is_inside(pair: &ShapePair, paths: [Path; 2], time: f32) -> bool {
    pair.gap(paths, time).width < SKIN * pair.b.size
}

/// 双方各走自己的两截路，在 `end` 以前有没有碰到。
fn crosses(pair: &ShapePair, legs: [[Path; 2]; 2], end: f32) -> bool {
    let [p, q] = legs.map(|[_, second]| second.since);
    let times = [0.0, p.min(q), p.max(q), end];
    times.windows(2).filter(|it| it[0] < it[1]).any(|span| {
        let paths = legs.map(|it| it[usize::from(span[0] >= it[1].since)].from(span[0]));
        let time = pair.time_of_impact(paths, span[1]);
        time.is_some_and(|time| is_inside(pair, paths, time))
    })
}
