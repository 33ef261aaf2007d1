//! 演示每一帧告诉网页的事。

use super::Demo;
use crate::window::{Playback, Session, captions, numbers};
use crate::{DEFAULT_DT, Failure};

impl Demo {
    /// ```text
    /// moving   true 或 false
    /// pointer  pressed、over-body 或 free
    /// clock    步数和时间    碰撞之类的提示
    /// failure  为什么停下了，或者为什么参数没有改成；平时是空的
    /// command  在窗口里打开同一个场景的命令
    /// reading  一个读数，供读屏软件使用
    /// button   文字    是否亮着
    /// arrow    箭头    文字    是否按着
    /// slider   名字    第几格    最后一格    值
    /// choice   名字    第几项    各项…
    /// ```
    pub fn report(&self) -> String {
        let session = &self.session;
        let pointer = match self.is_pressed {
            true => "pressed",
            false if self.has_body_at(self.pointer) => "over-body",
            false => "free",
        };
        let (clock, status) = (captions::clock(session), captions::status(session));
        let mut lines = vec![
            format!("moving\t{}", session.is_moving()),
            format!("pointer\t{pointer}"),
            format!("clock\t{clock}\t{status}"),
            format!("failure\t{}", self.failure()),
            format!("command\t{}", command(session)),
        ];
        for reading in readings(session) {
            lines.push(format!("reading\t{reading}"));
        }
        for (label, is_on, _) in self.buttons() {
            lines.push(format!("button\t{label}\t{is_on}"));
        }
        for (arrow, label) in session.run.simulation.steering() {
            let is_held = session.held_arrows.contains(arrow);
            lines.push(format!("arrow\t{}\t{label}\t{is_held}", arrow.symbol()));
        }
        lines.extend(self.controls.iter().map(|c| c.describe(session)));
        lines.join("\n")
    }

    fn failure(&self) -> String {
        match self.session.playback {
            // 没有参数可换。
            Playback::Failed(Failure::Diverged { .. }) if self.controls.is_empty() => {
                format!("模拟在第 {} 步发散了。请重播。", self.session.run.steps)
            }
            _ => captions::failure(&self.session).unwrap_or_default(),
        }
    }
}

fn readings(session: &Session) -> Vec<String> {
    let mut lines = Vec::new();
    for reading in session.run.simulation.readings() {
        let value = numbers::reading(&reading);
        lines.push(format!("{} {value} {}", reading.label, reading.unit));
    }
    if let Some(table) = session.impact_table() {
        let [_, name_a, name_b] = &table.rows[0];
        for [quantity, a, b] in &table.rows[1..] {
            lines.push(format!("{quantity}：{name_a} {a}，{name_b} {b}"));
        }
        lines.push(table.footer);
    }
    lines
}

/// 只写出不是默认值的那些。
fn command(session: &Session) -> String {
    let (run, package) = (&session.run, session.step.package);
    let scene = run.settings.scene;
    let mut command = format!("cargo run -p {package} -- --scene {}", scene.name);
    for (parameter, &value) in scene.parameters.iter().zip(&run.settings.values) {
        if value != parameter.default {
            command += &format!(" --set {}={}", parameter.name, parameter.show(value));
        }
    }
    // 不用滑块上四舍五入过的写法：读回来的步长要一个比特也不差。
    match run.dt.recip().round() {
        _ if run.dt == DEFAULT_DT => {}
        rate if rate > 1.0 && rate.recip() == run.dt => command += &format!(" --dt 1/{rate}"),
        _ => command += &format!(" --dt {}", run.dt),
    }
    if session.stop_at_impact {
        command += " --stop-at-impact";
    }
    command
}
