//! 被拒绝的调用。

use std::fmt;

use crate::{Handle, InvalidValue, JointHandle};

/// 一次调用为什么被拒绝。被拒绝的调用什么也不改。
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Error {
    /// 某个数值不可能。
    Value(InvalidValue),
    /// 这个刚体的某个数值不可能。
    Body(Handle, InvalidValue),
    /// 这个关节的某个数值不可能。
    Joint(JointHandle, InvalidValue),
    /// 这个刚体已经移走了。
    NoBody(Handle),
    /// 这个关节已经移走了。
    NoJoint(JointHandle),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Value(cause) => cause.fmt(f),
            Self::Body(handle, cause) => write!(f, "{handle:?}：{cause}"),
            Self::Joint(handle, cause) => write!(f, "{handle:?}：{cause}"),
            Self::NoBody(handle) => write!(f, "世界里没有刚体 {handle:?}，它可能已经移走了。"),
            Self::NoJoint(handle) => write!(
                f,
                "世界里没有关节 {handle:?}，它或者它连着的刚体可能已经移走了。"
            ),
        }
    }
}

impl std::error::Error for Error {}

impl From<InvalidValue> for Error {
    fn from(cause: InvalidValue) -> Self {
        Self::Value(cause)
    }
}
