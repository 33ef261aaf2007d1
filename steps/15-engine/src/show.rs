//! 把读者自己的世界交给实验台。

use std::process::ExitCode;
use std::sync::PoisonError;

use viewer::Step;

use crate::World;
use crate::scenes::experiment::{SCENE, START};

/// 在实验台的窗口里运行 `world`，或者写出它的数据。返回值交给 `main`。
///
/// 它读取程序的命令行，选项与每一步的相同：`--csv` 写出每个可动刚体的状态，`--readings` 写出
/// 机械能和动能（`energy`、`kinetic`，J）、总动量（`px`、`py`，kg·m/s）和醒着的刚体数（`awake`）。
/// 这两个选项不开窗口，所以关掉 `window` 特性也能用。
///
/// ```no_run
/// # use step15_engine::*;
/// fn main() -> Result<std::process::ExitCode, Box<dyn std::error::Error>> {
///     let mut world = World::new(vec2(0.0, -9.8))?;
///     world.add_wall(Wall::FLOOR, Material::new(0.8, 0.0)?)?;
///     world.add(&solid(Shape::circle(0.5)?, 1.0, Material::new(0.8, 0.0)?)?, vec2(0.0, 3.0))?;
///     Ok(show(world))
/// }
/// ```
pub fn show(world: World) -> ExitCode {
    *START.lock().unwrap_or_else(PoisonError::into_inner) = Some(world);
    viewer::launch(Box::leak(Box::new(Step {
        package: program().leak(),
        title: SCENE.title,
        scenes: &[SCENE],
    })))
}

/// 帮助里跟在 `cargo run -p` 后面的那几个词。
fn program() -> String {
    let path = std::env::current_exe().unwrap_or_default();
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    match std::env::var("CARGO_PKG_NAME") {
        Ok(package) if path.parent().is_some_and(|it| it.ends_with("examples")) => {
            format!("{package} --example {name}")
        }
        package => package.unwrap_or(name.into()),
    }
}
