//! 传感器：不只看每一段的终点，还沿着走过的路看一遍，所以子弹也漏不掉。

use step13_continuous::{Path, SKIN, ShapePair};

use crate::touches::{BodyPair, Sighting};
use crate::world::World;

impl World {
    // ANCHOR: sense
    pub(crate) fn sight_sensors(&mut self) {
        if self.set.sensor_count == 0 {
            return;
        }
        let (pipeline, geometry) = (&self.pipeline, self.set.geometry());
        let (sightings, end) = (&mut self.touches.sightings, pipeline.seconds());
        // 前几段里看到的，只说明来过。
        sightings.iter_mut().for_each(|seen| seen.lasts = false);
        for key in pipeline.broad_phase.pairs(geometry) {
            let pair = geometry.pair(key, &self.bodies);
            if let [Some(a), Some(b)] = pair.bodies()
                && (self.set.traits[a].is_sensor || self.set.traits[b].is_sensor)
            {
                let lasts = is_inside(&pair, [a, b].map(|it| Path::of(&self.bodies[it])), 0.0);
                if lasts || crosses(&pair, [a, b].map(|it| pipeline.legs(it)), end) {
                    sightings.push(Sighting::new(BodyPair::new(pair.bodies()), lasts));
                }
            }
        }
    }
    // ANCHOR_END: sense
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
