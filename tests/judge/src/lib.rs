//! `cargo judge` 背后的程序：把场景写给读者的引擎，读回每一步的状态，再拿定律去核对。
//!
//! 承诺兼容的是附录 I 里的命令和格式，不是这个库。

pub mod film;
pub mod law;
pub mod laws;
mod layout;
pub mod program;
pub mod request;
pub mod scene;
pub mod show;
