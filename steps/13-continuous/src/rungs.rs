//! 本章的每一级台阶一个开关。场景把它们关掉，看每一级治的是什么病。

/// 默认全部打开。
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rungs {
    /// 用碰上那一刻的流形。关掉就是普通的推测接触。
    pub look_ahead: bool,
    /// 在碰上的那一刻给冲量。关掉就全交给求解器。
    pub impacts: bool,
    /// 把一步切成几段。
    pub cut: bool,
    /// 不许核心进入别的形状。
    pub clamp: bool,
    /// 去掉内部边上的接触。
    pub internal_edges: bool,
    /// 摆出来的重叠慢慢分开。
    pub easing: bool,
}

impl Default for Rungs {
    fn default() -> Self {
        Self {
            look_ahead: true,
            impacts: true,
            cut: true,
            clamp: true,
            internal_edges: true,
            easing: true,
        }
    }
}
