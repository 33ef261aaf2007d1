//! 报告：一个接触点在一步里的冲量，来自撞击和好几段的求解，要加在一起。

use step07_rotation::Impact;

use crate::contact::Contact;
use crate::impacts::Hit;
use crate::shape_pair::PairKey;
use crate::tolerance::SKIN;

/// 哪两个形状的哪个点，得到了多少。
type Share = ((PairKey, [u32; 2]), Impact);

/// 求解器在已经走完的几段里给的冲量。
#[derive(Debug, Clone, Default)]
pub(crate) struct Report(Vec<Share>);

impl Report {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn add(&mut self, contacts: &[Contact]) {
        self.0.extend(shares(contacts));
    }

    pub fn impacts(&self) -> impl Iterator<Item = &Impact> {
        self.0.iter().map(|share| &share.1)
    }

    /// 再算上撞击和最后一段。法线不同的冲量不能按分量相加，就分开列。
    pub fn total(&self, hits: &[Hit], last: &[Contact]) -> Vec<Impact> {
        let hits = hits.iter().map(|hit| (hit.feature, hit.impact));
        let mut all = Vec::from_iter(hits.chain(self.0.iter().copied()).chain(shares(last)));
        all.sort_by_key(|share| share.0);
        all.dedup_by(|(feature, next), (same, sum)| {
            let [n, m] = [next.collision.normal, sum.collision.normal];
            let is_same = feature == same && n.abs_diff_eq(m, SKIN);
            if is_same {
                sum.normal_impulse += next.normal_impulse;
                sum.tangent_impulse += next.tangent_impulse;
            }
            is_same
        });
        all.into_iter().map(|share| share.1).collect()
    }
}

fn shares(contacts: &[Contact]) -> impl Iterator<Item = Share> {
    contacts.iter().flat_map(|contact| {
        let pushing = contact.points().iter().filter(|it| it.impulse.x > 0.0);
        pushing.map(|point| {
            (
                (contact.key, point.id),
                contact.impact(point, point.impulse),
            )
        })
    })
}
