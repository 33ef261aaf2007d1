//! 本章的每一级台阶一个开关。场景把它们拆掉，看每一级治的是什么病。

/// 要拆掉哪几级。默认一级也不拆。
#[derive(Debug, Clone, Copy, Default)]
pub struct Without {
    /// 用碰上那一刻的流形。拆掉就是普通的推测接触。
    pub look_ahead: bool,
    /// 在碰上的那一刻给冲量。拆掉就全交给求解器。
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
