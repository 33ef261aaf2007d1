//! 程序没能完成任务的原因。

use std::fmt;
use std::io::{self, ErrorKind};
use std::path::Path;

#[derive(Debug, Clone, PartialEq)]
pub enum Failure {
    /// 输入不对，或者环境不允许。消息说明原因和出路。
    Refused(String),
    /// 模拟在第 `step` 步发散。
    Diverged { step: u64, body: usize },
    /// 引擎不肯走第 `step` 步。
    StepRefused { step: u64, reason: String },
}

impl Failure {
    /// `path` 为 `-` 时指标准输出。
    pub fn cannot_write(path: &Path, error: &io::Error) -> Self {
        let cause = match error.kind() {
            ErrorKind::NotFound => "它所在的文件夹不存在".to_string(),
            ErrorKind::IsADirectory => "它是一个文件夹".to_string(),
            ErrorKind::PermissionDenied => "没有写入的权限".to_string(),
            ErrorKind::StorageFull => "磁盘已满".to_string(),
            _ => error.to_string(),
        };
        if path == Path::new("-") {
            return Self::Refused(format!("无法写入标准输出：{cause}。请把它重定向到别处。"));
        }
        Self::Refused(format!(
            "无法写入文件“{}”：{cause}。请换一个可写的路径，并确认没有别的程序占用它。",
            path.display()
        ))
    }

    /// 原因和出路。读者手边没有调步长的地方，就不劝他去调。
    pub fn explain(&self, can_change_dt: bool) -> String {
        let (step, body) = match self {
            Self::Refused(message) => return message.clone(),
            Self::StepRefused { step, reason } => {
                let reason = reason.trim_end_matches('。');
                return format!("引擎拒绝了第 {step} 步：{reason}。");
            }
            Self::Diverged { step, body } => (step, body),
        };
        let way_out = match can_change_dt {
            true => "请减小步长 dt，或者换一组参数",
            false => "请换一组参数，或者重播",
        };
        format!(
            "模拟在第 {step} 步发散：物体 {body} 的状态不再是有限的数，或者已飞出 1000 km。{way_out}。"
        )
    }

    pub fn exit_code(&self) -> u8 {
        match self {
            Self::Refused(_) => 2,
            Self::Diverged { .. } | Self::StepRefused { .. } => 1,
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.explain(true))
    }
}

impl std::error::Error for Failure {}
