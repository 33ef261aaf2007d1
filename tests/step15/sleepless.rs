//! 关掉休眠，前几步的场景还是那些值。

mod adapter;
mod borrowed;
use adapter::{Pipeline, step};
use borrowed::{run_for, start};

const SLEEP: &str = "off";
