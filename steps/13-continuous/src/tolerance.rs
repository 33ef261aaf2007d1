//! 本章的三把尺子。它们都是形状的尺寸的几分之几，所以同一个场景放大缩小，行为不变。

// ANCHOR: tolerances
/// 皮：窄于它的缝隙就算贴着。
pub const SKIN: f32 = 0.001;
/// 小量：这么矮的台阶、这么窄的裂缝、一步里这么短的路，都不值得过问。
pub const SLIGHT: f32 = 0.02;
/// 核心的半径。隔着不到这么宽的缝也留一个接触，偏出这么远才算改了道。
pub const CORE: f32 = 0.25;
// ANCHOR_END: tolerances
