//! 一次运行：模拟本身，加上步数、时间和发散检查。

use crate::{BodyState, Canvas, Failure, Settings, Simulation, Step};

pub const DEFAULT_DT: f64 = 1.0 / 60.0;

/// 离原点超过这个距离（m）就算发散。
const WORLD_LIMIT: f32 = 1e6;

/// 一步的工作量（[`Simulation::work`]）超过它，窗口就来不及回应读者。普通的电脑算这么多约需 0.3 s。
const MOST_LIVE_WORK: f32 = 6e7;

pub struct Run {
    pub settings: Settings,
    pub simulation: Box<dyn Simulation>,
    /// 步长（s），可以中途改。
    pub dt: f64,
    pub steps: u64,
    /// 用 `f64` 累加，跑上百万步也不走样。
    pub time: f64,
}

impl Run {
    pub fn new(settings: Settings, dt: f64) -> Result<Self, Failure> {
        let scene = settings.scene;
        let simulation = (scene.build)(&settings)
            .map_err(|cause| Failure::Refused(format!("无法建立场景 {}：{cause}", scene.name)))?;
        Ok(Self {
            settings,
            simulation,
            dt,
            steps: 0,
            time: 0.0,
        })
    }

    /// 由一行文字建立：场景名，后面跟任意个 `名字=值`，其中 `dt` 是步长。
    /// 例如 `collide e_a=0.5 dt=1/120`。供测试和书使用。
    pub fn parse(step: &'static Step, line: &str) -> Result<Self, Failure> {
        let mut words = line.split_whitespace();
        let mut settings = Settings::defaults(step.scene(words.next().unwrap_or_default())?);
        let mut dt = DEFAULT_DT;
        for word in words {
            match word.strip_prefix("dt=") {
                Some(text) => dt = crate::cli::DT.parse("dt", text)?,
                None => settings.assign(word)?,
            }
        }
        Self::new(settings, dt)
    }

    pub fn step(&mut self) -> Result<(), Failure> {
        self.simulation.step(self.dt as f32);
        if let Some(reason) = self.simulation.refusal() {
            let step = self.steps + 1;
            return Err(Failure::StepRefused { step, reason });
        }
        self.steps += 1;
        self.time += self.dt;
        match self.bodies().iter().position(has_diverged) {
            Some(body) => Err(Failure::Diverged {
                step: self.steps,
                body,
            }),
            None => Ok(()),
        }
    }

    pub fn advance(&mut self, steps: u64) -> Result<(), Failure> {
        (0..steps).try_for_each(|_| self.step())
    }

    pub fn is_too_heavy(&self) -> bool {
        self.simulation.work(self.dt as f32) > MOST_LIVE_WORK
    }

    pub fn bodies(&self) -> Vec<BodyState> {
        self.simulation.bodies()
    }

    /// 没有这个读数，或者它还没有值，就是 `None`。
    pub fn reading(&self, key: &str) -> Option<f32> {
        let readings = self.simulation.readings();
        readings
            .iter()
            .find(|reading| reading.key == key && !reading.value.is_nan())
            .map(|reading| reading.value)
    }

    pub fn draw(&self) -> Canvas {
        let mut canvas = Canvas::default();
        self.simulation.draw(&mut canvas);
        canvas
    }
}

fn has_diverged(body: &BodyState) -> bool {
    let is_sane = body.position.length_squared() <= WORLD_LIMIT * WORLD_LIMIT
        && body.velocity.is_finite()
        && body.angle.is_finite()
        && body.omega.is_finite();
    !is_sane
}
