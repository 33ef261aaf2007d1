//! 场景的参数，以及读者给它们选的值。

use std::fmt;

use crate::{Failure, Scene, typed};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Parameter {
    pub name: &'static str,
    /// 中文名；有单位就写在括号里。
    pub label: &'static str,
    pub domain: Domain,
    /// 对选项来说是它的序号。
    pub default: f64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Domain {
    Real {
        min: f64,
        max: f64,
    },
    Integer {
        min: u32,
        max: u32,
    },
    /// 每一项是（命令行里的名字，中文名）。
    Choice(&'static [(&'static str, &'static str)]),
}

impl fmt::Display for Domain {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Real { min, max } => write!(f, "{min} 到 {max} 的数"),
            Self::Integer { min, max } => write!(f, "{min} 到 {max} 的整数"),
            Self::Choice(options) => {
                write!(
                    f,
                    "{} 之一",
                    typed::list(options.iter().map(|option| option.0))
                )
            }
        }
    }
}

impl Domain {
    /// 读出一个落在范围内的值。`name` 只用在错误消息里。
    pub fn parse(self, name: &str, text: &str) -> Result<f64, Failure> {
        let value = match self {
            Self::Real { min, max } => typed::number(text).filter(|x| (min..=max).contains(x)),
            Self::Integer { min, max } => typed::number(text)
                .filter(|x| x.fract() == 0.0 && (f64::from(min)..=f64::from(max)).contains(x)),
            Self::Choice(options) => options
                .iter()
                .position(|option| typed::same_name(option.0, text))
                .map(|i| i as f64),
        };
        let hint = match self {
            _ if text.contains('=') => "每个参数要各写一个 --set。",
            Self::Real { .. } if text.contains(',') => "小数点请写成“.”，不要用逗号。",
            Self::Integer { .. } if text.contains(',') => "数字中间不要加逗号。",
            _ => "",
        };
        value.ok_or_else(|| {
            Failure::Refused(format!("{name} 不能取“{text}”：它必须是 {self}。{hint}"))
        })
    }
}

impl Parameter {
    pub const fn real(
        name: &'static str,
        label: &'static str,
        default: f64,
        min: f64,
        max: f64,
    ) -> Self {
        Self {
            name,
            label,
            domain: Domain::Real { min, max },
            default,
        }
    }

    pub const fn integer(
        name: &'static str,
        label: &'static str,
        default: u32,
        min: u32,
        max: u32,
    ) -> Self {
        Self {
            name,
            label,
            domain: Domain::Integer { min, max },
            default: default as f64,
        }
    }

    pub const fn choice(
        name: &'static str,
        label: &'static str,
        default: usize,
        options: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self {
            name,
            label,
            domain: Domain::Choice(options),
            default: default as f64,
        }
    }

    pub const fn mass(name: &'static str, label: &'static str, default: f64) -> Self {
        Self::real(name, label, default, 0.001, 1000.0)
    }

    pub const fn speed(default: f64) -> Self {
        Self::real("speed", "速率（m/s）", default, 0.0, 20.0)
    }

    pub const fn restitution(default: f64) -> Self {
        Self::real("e", "恢复系数 e", default, 0.0, 1.0)
    }

    pub const SEED: Self = Self::integer("seed", "随机种子", 1, 0, u32::MAX);

    /// 范围之内离 `value` 最近的两位小数。
    pub fn nearest(&self, value: f32) -> f32 {
        self.tidy(value) as f32
    }

    fn tidy(&self, value: f32) -> f64 {
        let value = (100.0 * f64::from(value)).round() / 100.0 + 0.0;
        match self.domain {
            Domain::Real { min, max } => value.clamp(min, max),
            Domain::Integer { min, max } => value.round().clamp(min.into(), max.into()),
            Domain::Choice(options) => value.round().clamp(0.0, options.len() as f64 - 1.0),
        }
    }

    /// `value` 在命令行里的写法。
    pub fn show(&self, value: f64) -> String {
        match self.domain {
            Domain::Choice(options) => options[value as usize].0.to_string(),
            _ => value.to_string(),
        }
    }
}

/// 一个场景，和它每个参数的值。
#[derive(Debug, Clone)]
pub struct Settings {
    pub scene: &'static Scene,
    /// 与 `scene.parameters` 一一对应。
    pub values: Vec<f64>,
}

impl Settings {
    pub fn defaults(scene: &'static Scene) -> Self {
        Self {
            scene,
            values: scene
                .parameters
                .iter()
                .map(|parameter| parameter.default)
                .collect(),
        }
    }

    /// 执行一条 `名字=值`。
    pub fn assign(&mut self, assignment: &str) -> Result<(), Failure> {
        let assignment = typed::half_width(assignment);
        let Some((name, text)) = assignment.split_once('=') else {
            return Err(Failure::Refused(format!(
                "看不懂“{assignment}”：请写成“参数名=值”。"
            )));
        };
        let index = self.index_of(name.trim())?;
        let parameter = &self.scene.parameters[index];
        self.values[index] = parameter.domain.parse(parameter.name, text.trim())?;
        Ok(())
    }

    pub fn index_of(&self, name: &str) -> Result<usize, Failure> {
        let Scene {
            name: scene,
            parameters,
            ..
        } = self.scene;
        parameters
            .iter()
            .position(|parameter| typed::same_name(parameter.name, name))
            .ok_or_else(|| {
                let way_out = match parameters {
                    _ if typed::same_name(name, "dt") => "步长请用 --dt 来设".to_string(),
                    [] => "它没有任何参数，请去掉 --set".to_string(),
                    _ => format!(
                        "它的参数有：{}",
                        typed::list(parameters.iter().map(|p| p.name))
                    ),
                };
                Failure::Refused(format!("场景 {scene} 没有参数“{name}”。{way_out}。"))
            })
    }

    /// 见 [`crate::Simulation::write_back`]。没有变的值保持读者给的写法。
    pub fn set(&mut self, parameter: Parameter, value: f32) {
        if self.real(parameter.name) != value {
            let index = self.index_of(parameter.name).expect("刚刚才读过它");
            self.values[index] = parameter.tidy(value);
        }
    }

    pub fn real(&self, name: &str) -> f32 {
        self.value(name) as f32
    }

    /// 整数参数的值，或者选项的序号。
    pub fn integer(&self, name: &str) -> usize {
        self.value(name) as usize
    }

    fn value(&self, name: &str) -> f64 {
        self.values[self.index_of(name).expect("场景只读取自己声明过的参数")]
    }
}
