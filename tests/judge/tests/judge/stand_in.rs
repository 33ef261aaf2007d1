//! 代替读者的程序：第 01 关的一个引擎，参数决定它出什么意外。测试直接用 rustc 编译它。

use std::io::{self, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

fn engine(speed_up: f64) {
    writing(speed_up, |[x, y, vx, vy, _], _| println!("{x} {y} {vx} {vy}"));
}

/// `write` 得到一个圆的 x、y、vx、vy、omega，和圆的个数。
fn writing(speed_up: f64, write: fn([f64; 5], usize)) {
    let mut circles = Vec::new();
    for line in io::stdin().lines().map(Result::unwrap) {
        let (word, rest) = line.split_once(' ').unwrap();
        let n: Vec<f64> = rest.split(' ').map(|text| text.parse().unwrap()).collect();
        if word == "circle" {
            circles.push(n);
            continue;
        }
        for step in 1..=n[1] as u32 {
            let time = f64::from(step) * n[0] * speed_up;
            for c in &circles {
                let (x, y) = (c[0] + c[2] * time, c[1] + c[3] * time);
                write([x, y, c[2], c[3], c[5]], circles.len());
            }
        }
    }
}

/// 留下一个子进程，它活着就一直占着 `file` 里记下的端口，也占着我们的管道。
fn leave_child(file: &str) {
    let mut child = Command::new(env::current_exe().unwrap());
    child.args(["child", file]).spawn().unwrap();
    while fs::read_to_string(file).unwrap_or_default().is_empty() {
        thread::sleep(Duration::from_millis(5));
    }
}

fn main() {
    let args: Vec<_> = env::args().collect();
    // 就算评测程序没有收场，它也不会永远留着。
    let hang = || thread::sleep(Duration::from_secs(600));
    match args[1].as_str() {
        "right" => engine(1.0),
        "too-fast" => engine(2.0),
        "two-decimals" => writing(1.0, |[x, y, vx, vy, _], _| println!("{x:.2} {y:.2} {vx:.2} {vy:.2}")),
        "x-vx-y-vy" => writing(1.0, |[x, y, vx, vy, _], _| println!("{x} {vx} {y} {vy}")),
        "no-turning" => writing(1.0, |[x, y, vx, vy, omega], _| println!("{x} {y} {vx} {vy} 0 {omega}")),
        // 第一条定律只有一个圆。
        "debug-print" => writing(1.0, |[x, y, vx, vy, _], count| match count {
            1 => println!("{x} {y} {vx} {vy}"),
            _ => println!("checking pairs\n{x} {y} {vx} {vy}"),
        }),
        "access-violation" => process::exit(0xC000_0005_u32 as i32),
        "never-reads" => {}
        "nan" => println!("NaN 0 0 0"),
        "panic" => panic!("下标越界"),
        "abort" => process::abort(),
        "hang" => hang(),
        "flood" => loop {
            print!("0 0 0 0 ");
        },
        "chatter" => {
            io::stderr().write_all(&vec![b'x'; 20 << 20]).unwrap();
            engine(1.0);
        }
        "child" => {
            let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
            fs::write(&args[2], listener.local_addr().unwrap().to_string()).unwrap();
            hang();
        }
        "leave-child" => leave_child(&args[2]),
        "leave-child-and-hang" => {
            leave_child(&args[2]);
            hang();
        }
        "leave-child-and-flood" => {
            leave_child(&args[2]);
            loop {
                println!("0 0 0 0");
            }
        }
        other => panic!("{other}"),
    }
}
