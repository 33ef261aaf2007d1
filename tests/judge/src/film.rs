//! 读懂引擎的输出。

use glam::dvec2;
use viewer::typed;

use crate::law::{Finding, Kind};
use crate::scene::{Scene, State};

/// 从这一关起，每行还要有角度和角速度。
const FIRST_LEVEL_WITH_ROTATION: u8 = 7;
/// 场景里没有哪个正确的数会有这么大。
const ABSURD: f64 = 1e6;

/// 每一步之后所有物体的状态。第 0 帧是场景的开头，不来自引擎。
#[derive(Debug, Clone, PartialEq)]
pub struct Film {
    pub frames: Vec<Vec<State>>,
    pub dt: f64,
    /// 引擎在考哪一关。同样的结果，在不同的关卡有不同的原因。
    pub level: u8,
    /// 输出里的小数最多有几位。
    pub decimals: i32,
}

impl Film {
    pub fn read(output: &[u8], scene: &Scene, level: u8) -> Result<Self, Finding> {
        let text = decode(output);
        let lines = (1..).zip(text.lines());
        let count = scene.bodies.len();
        let mut states = scene.start();
        for (number, line) in lines.filter(|(_, line)| !line.trim().is_empty()) {
            let (step, body) = (states.len() / count, states.len() % count);
            states.push(read_state(line, level).map_err(|(kind, fault, likely)| {
                let place = format!("第 {number} 行（第 {step} 步，{body} 号物体）");
                let fault = format!("输出的{place}{fault}：{}", excerpt(line));
                Finding::error(kind, fault, Some(likely))
            })?);
        }

        let (lines, wanted) = (states.len() - count, scene.steps * count);
        if lines != wanted {
            let movable = scene.bodies.iter().filter(|body| body.mass > 0.0).count();
            let likely = match lines {
                0 => Some("没有把结果写到标准输出，或者没有认出 run 这一行。"),
                _ if lines == count => Some("只输出了最后一步。每一步之后都要输出。"),
                _ if lines == wanted + count => Some("把开头的状态也输出了。先走一步，再输出。"),
                _ if lines == scene.steps * movable => Some("漏掉了固定的形状。它们也要输出。"),
                _ if lines == wanted + scene.steps * scene.walls.len() => Some("把墙也输出了。"),
                _ if lines % wanted == 0 => Some("把子步也输出了。"),
                _ => None,
            };
            let steps = scene.steps;
            let fault =
                format!("{count} 个物体走 {steps} 步，应当输出 {wanted} 行，实际是 {lines} 行。");
            return Err(Finding::error(Kind::Format, fault, likely));
        }
        let frames = states.chunks(count).map(<[State]>::to_vec).collect();
        let fractions = text
            .split_whitespace()
            .filter_map(|word| word.split_once('.'));
        let decimals = fractions.map(|(_, digits)| digits.len() as i32).max();
        Ok(Self {
            frames,
            dt: scene.dt,
            level,
            decimals: decimals.unwrap_or(0),
        })
    }

    /// 第 8 章起，冲量是反复修正出来的。求解器的错误也会破坏前面的定律，而且与那时的错误很像。
    pub fn is_one_pass(&self) -> bool {
        self.level < 8
    }

    pub fn seconds(&self) -> f64 {
        (self.frames.len() - 1) as f64 * self.dt
    }

    /// 离 `time` 最近的一帧。
    pub fn at(&self, time: f64) -> &[State] {
        &self.frames[self.index(time)]
    }

    pub fn last(&self) -> &[State] {
        self.at(self.seconds())
    }

    /// 从 `time` 起，一个物体每一步的状态。
    pub fn track(&self, body: usize, time: f64) -> impl Iterator<Item = State> {
        let frames = self.frames[self.index(time)..].iter();
        frames.map(move |frame| frame[body])
    }

    fn index(&self, time: f64) -> usize {
        ((time / self.dt).round() as usize).min(self.frames.len() - 1)
    }
}

/// 去掉字节序标记，统一换行。Windows 上有的工具输出 UTF-16。
fn decode(output: &[u8]) -> String {
    let text = match output {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => {
            let pairs = output.chunks_exact(2);
            let units: Vec<_> = pairs.map(|b| u16::from_le_bytes([b[0], b[1]])).collect();
            String::from_utf16_lossy(&units)
        }
        _ => String::from_utf8_lossy(output).into_owned(),
    };
    let text = text.trim_start_matches('\u{feff}');
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// （哪一类错误，这一行怎么了，多半是为什么）。
type Unreadable = (Kind, &'static str, &'static str);

fn read_state(line: &str, level: u8) -> Result<State, Unreadable> {
    let numbers = line.split_whitespace().map(read_number);
    let numbers: Vec<_> = numbers.collect::<Result<_, _>>()?;
    let rotates = level >= FIRST_LEVEL_WITH_ROTATION;
    let [x, y, vx, vy, angle, spin] = match numbers[..] {
        [x, y, vx, vy, angle, spin] => [x, y, vx, vy, angle, spin],
        [x, y, vx, vy] if !rotates => [x, y, vx, vy, 0.0, 0.0],
        _ if rotates => {
            return Err((
                Kind::Format,
                "不是 6 个数",
                "少了或者多了什么。每行是 x y vx vy angle omega。",
            ));
        }
        _ => {
            return Err((
                Kind::Format,
                "不是 4 个数",
                "少了或者多了什么。每行是 x y vx vy。",
            ));
        }
    };
    Ok(State {
        position: dvec2(x, y),
        velocity: dvec2(vx, vy),
        angle,
        spin,
    })
}

fn read_number(word: &str) -> Result<f64, Unreadable> {
    let plain = typed::half_width(word).to_lowercase();
    // 各种语言对 NaN 和无穷大有各自的写法，如 -nan(ind)、Infinity、∞。
    let unsigned = plain.trim_start_matches(['+', '-']);
    match plain.parse::<f64>() {
        Ok(number) if number.abs() <= ABSURD => Ok(number),
        Ok(number) if number.is_finite() => Err((
            Kind::Diverged,
            "里有大得离谱的数",
            "模拟发散了。到输出里找找，它是从哪一步开始变大的。",
        )),
        Err(_) if plain.contains(',') && !plain.contains(['=', ':']) => Err((
            Kind::Format,
            "里有逗号",
            "用了逗号。数与数之间用空格隔开，小数点是“.”；调试信息请写到标准错误。",
        )),
        Err(_) if !unsigned.starts_with("nan") && unsigned != "∞" => Err((
            Kind::Format,
            "里有不是数的东西",
            "输出了表头、提示或者调试信息。标准输出里只能有数，别的请写到标准错误。",
        )),
        _ => Err((
            Kind::Diverged,
            "里有 NaN 或无穷大",
            "除以了 0，给负数开了方，或者把零向量归一化了。",
        )),
    }
}

/// 截短，并去掉会弄乱终端的控制字符。
pub(crate) fn excerpt(line: &str) -> String {
    const LONGEST: usize = 160;
    let printable = |c: char| if c.is_control() { ' ' } else { c };
    let mut shown: String = line.chars().take(LONGEST).map(printable).collect();
    shown.extend(line.chars().nth(LONGEST).map(|_| '…'));
    shown
}
