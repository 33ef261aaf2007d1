//! 一根弹簧，两个球。

use glam::{Vec2, vec2};
use step03_impulse::Ball;
use step03_impulse::scenes::balls;
use step04_verlet::Particle;
use viewer::{
    BodyState, Built, Canvas, Color, Grip, Layer, Reading, Scene, Settings, Simulation, View,
};

use super::network::{self, Network};
use crate::Spring;

pub const SCENE: Scene = Scene {
    name: "spring",
    title: "一根弹簧",
    summary: "红箭头是弹簧的力，虚线标出原长。加一点阻尼；或者把子步数定为 1，再把弹簧调硬。",
    parameters: &[
        network::stiffness(50.0),
        network::damping(0.0),
        network::SUBSTEPS,
    ],
    layers: &[Layer::Acceleration, Layer::Guides],
    plot: &["stretch"],
    build,
};

const REST_LENGTH: f32 = 1.0;

struct Pair(Network);

fn build(settings: &Settings) -> Built {
    let ball = |x| Ball::new(vec2(x, 0.0), Vec2::ZERO, 0.12, 1.0, 0.0);
    let spring = Spring::new(
        0,
        1,
        REST_LENGTH,
        settings.real("k"),
        settings.real("damping"),
    )?;
    let balls = vec![ball(-0.55)?, ball(0.55)?];
    Ok(Box::new(Pair(Network::new(balls, vec![spring], settings))))
}

impl Pair {
    fn ends(&self) -> [Particle; 2] {
        [0, 1].map(|i| Particle {
            position: self.0.balls[i].position,
            velocity: self.0.balls[i].velocity,
        })
    }

    fn center(&self) -> Vec2 {
        let [a, b] = self.ends();
        a.position.lerp(b.position, 0.5)
    }
}

impl Simulation for Pair {
    fn step(&mut self, dt: f32) {
        self.0.step(&[], dt);
    }

    fn bodies(&self) -> Vec<BodyState> {
        balls::states(&self.0.balls)
    }

    fn view(&self) -> View {
        View::new(-1.2, -0.6, 1.2, 0.6)
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.0.draw(canvas, 8);
        let ([a, b], spring) = (self.ends(), self.0.springs[0]);
        let normal = (b.position - a.position).normalize_or_zero();
        let side = 0.22 * normal.perp();
        // 按 F/k 画，弹簧再硬箭头也在画面里。两个箭头一旦交错，拉就看成了推，所以都不过中点。
        let longest = 0.45 * a.position.distance(b.position).max(REST_LENGTH);
        let arrow = 3.0 * spring.force(a, b) / spring.stiffness;
        let arrow = arrow * longest / arrow.length().hypot(longest);
        canvas.label(a.position, "A", Color::Ink);
        canvas.label(b.position, "B", Color::Ink);
        canvas.layer(Layer::Acceleration);
        canvas.arrow(a.position + side, arrow, Color::Red);
        canvas.arrow(b.position + side, -arrow, Color::Red);

        canvas.layer(Layer::Guides);
        for half in [-0.5, 0.5] {
            let end = self.center() + half * REST_LENGTH * normal;
            canvas
                .line(end - 1.5 * side, end + 1.5 * side, Color::Gray)
                .dashed();
        }
        canvas.label(self.center() - 1.3 * side, "原长 1 m", Color::Gray);
    }

    fn readings(&self) -> Vec<Reading> {
        let Network { balls, springs, .. } = &self.0;
        let stretch = springs[0].length(balls) - REST_LENGTH;
        let energy = balls::kinetic_energy(balls) + 0.5 * springs[0].stiffness * stretch * stretch;
        self.0.readings(&[
            Reading::new("stretch", "伸长量", stretch, "m"),
            Reading::new("energy", "动能 + 弹性势能", energy, "J"),
        ])
    }

    fn played_out(&self, time: f32) -> bool {
        let is_still =
            balls::kinetic_energy(&self.0.balls) < 1e-9 && self.0.springs[0].damping > 0.0;
        self.center().length() > 2.5 || (time > 6.0 && is_still)
    }

    fn pick(&self, point: Vec2) -> Option<Grip> {
        balls::pick(&self.0.balls, point)
    }

    /// 另一个球对称地跟着走，质心才留在画面中央。
    fn hold(&mut self, index: usize, position: Vec2, velocity: Vec2) {
        balls::hold(&mut self.0.balls[index], position, velocity);
        balls::hold(&mut self.0.balls[1 - index], -position, -velocity);
    }
}
