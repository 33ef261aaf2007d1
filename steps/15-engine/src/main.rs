use step15_engine::scenes::{GROUPS, STEP};

fn main() -> std::process::ExitCode {
    viewer::launch_grouped(&STEP, GROUPS)
}
