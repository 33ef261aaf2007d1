//! 让完成的引擎走几个混沌的场景，把最后的状态压成一个数。`.ci/same-bits` 比较两个平台上的这个数。

use step15_engine::scenes::STEP;
use viewer::Run;

fn main() {
    let mut digest = 0xcbf2_9ce4_8422_2325_u64;
    // 堆叠和休眠；撞击和切段；迭代解的关节；直接解的关节，带着限位、马达和撞击。
    for line in [
        "pyramid base=8",
        "pile count=300",
        "drum side=10",
        "crowded",
        "net side=20",
        "ragdoll",
        "newton",
        "car",
    ] {
        let mut run = Run::parse(&STEP, line).expect(line);
        run.advance(240).expect(line);
        for body in run.bodies() {
            let (at, v) = (body.position, body.velocity);
            for number in [at.x, at.y, v.x, v.y, body.angle, body.omega] {
                digest = (digest ^ u64::from(number.to_bits())).wrapping_mul(0x100_0000_01b3);
            }
        }
    }
    // WebAssembly 没有标准输出，所以这句话还留在内存里，由外面来找。
    println!(
        "{}",
        std::hint::black_box(format!("bits={digest:016x}").leak())
    );
}
