//! 第 15 步的 `World` 自己的定律，都只用它的公开接口。

// 为第 10 步写的程序，换个包名就得能用，所以第 10 步的测试在这里原样再跑一遍。
extern crate step15_engine as step10_stacking;

#[path = "../step10"]
mod step10 {
    mod changing_step;
    mod ghosts;
    mod interface;
    mod laws;
}

mod world {
    mod events;
    mod everyday;
    mod fast_mechanisms;
    mod filters;
    mod fuzz;
    mod joints;
    mod motion;
    mod queries;
    mod random_worlds;
    mod sleep;
    mod tools;
}

/// 第 13 步起，摆进去的重叠是有意慢慢推开的。
const PARTING_STEPS: usize = 600;
