//! 沙盒：添形状，连起来，拖动，移走。

use std::error::Error;

use glam::{Vec2, vec2};
use step07_rotation::scenes::lab::GRAVITY;
use viewer::{Built, Canvas, Color, Layer, Parameter, Pointer, Reading, Scene, Settings, View};

use super::desk::{Desk, Rules, SLEEP};
use super::hand::movable_under;
use super::picture::draw_world;
use crate::{
    Compound, Freedom, Handle, JointHandle, JointKind, JointState, Material, Pose, Shape, Wall,
    World, solid,
};

const VIEW: View = View::new(-8.3, -0.3, 8.3, 9.0);
/// 刚体有了这么多，再点也不添了。
const MOST_BODIES: usize = 500;

/// 按下和松开相距不到这么远（m），算是点了一下；离关节这么近，算是点中了它。
const REACH: f32 = 0.25;

const TOOLS: [(&str, &str); 7] = [
    ("box", "添箱子"),
    ("disc", "添圆盘"),
    ("capsule", "添胶囊"),
    ("hinge", "连铰链"),
    ("rope", "连绳子"),
    ("spring", "连弹簧"),
    ("remove", "移走"),
];

pub const SCENE: Scene = Scene {
    name: "sandbox",
    title: "沙盒",
    summary: "选一件工具，照画面上方的提示去做。蓝色的睡着了；关节旁边的数是它此刻的受力。",
    parameters: &[Parameter::choice("tool", "工具", 0, &TOOLS), SLEEP],
    layers: &[Layer::Guides],
    plot: &["awake"],
    build,
};

struct Sandbox {
    tool: &'static str,
    /// 正在连的关节的第一头。
    first: Option<End>,
    /// 定下第一头的那一按还没有松开的话：按在哪里，划到了哪里。
    stroke: Option<[Vec2; 2]>,
    /// 刚才的两头连不上。
    has_failed: bool,
}

/// 关节的一头：刚体和它自己坐标系里的一点，或者背景上的一点。
#[derive(Clone, Copy)]
struct End {
    body: Option<Handle>,
    spot: Vec2,
}

impl End {
    fn at(desk: &Desk, point: Vec2) -> Self {
        let body = movable_under(desk, point);
        let spot = frame(&desk.world, body).undo(point);
        Self { body, spot }
    }

    /// 两次点击之间，刚体还在动。
    fn point(self, world: &World) -> Vec2 {
        frame(world, self.body).apply(self.spot)
    }
}

fn frame(world: &World, body: Option<Handle>) -> Pose {
    body.and_then(|body| world.body(body))
        .map_or(Pose::IDENTITY, Pose::of)
}

/// 关节连着什么：铰链是从销钉到双方质心的两条臂，别的是两个锚点之间的一段。
fn limbs(world: &World, joint: &JointState) -> Vec<[Vec2; 2]> {
    let arm = |body| [joint.anchors[1], frame(world, Some(body)).position];
    match joint.kind {
        JointKind::Hinge(_) => joint.a.into_iter().chain([joint.b]).map(arm).collect(),
        _ => vec![joint.anchors],
    }
}

fn plan(tool: &str) -> Result<Compound, Box<dyn Error>> {
    let shape = match tool {
        "box" => Shape::rectangle(1.0, 1.0)?,
        "disc" => Shape::circle(0.5)?,
        _ => Shape::capsule(vec2(-0.7, 0.0), vec2(0.7, 0.0), 0.25)?,
    };
    Ok(solid(shape, 1.0, Material::new(0.2, 0.6)?)?)
}

fn add(world: &mut World, tool: &str, at: Vec2) -> Result<Handle, Box<dyn Error>> {
    let at = at.clamp(vec2(-7.0, 0.5), vec2(7.0, 50.0));
    // 有一点阻力，东西才停得下来。
    Ok(world.add_with(&plan(tool)?, at, |_, traits| {
        (traits.damping, traits.spin_damping, traits.rolling) = (0.2, 0.2, 0.02);
    })?)
}

fn build(settings: &Settings) -> Built {
    let mut world = World::new(GRAVITY)?;
    let [left, right, floor, _] = Wall::enclosure(vec2(-8.0, 0.0), vec2(8.0, 1.0))?;
    for wall in [left, right, floor] {
        world.add_wall(wall, Material::new(0.2, 0.6)?)?;
    }
    for at in [
        (-5.0, 0.5),
        (-5.0, 1.5),
        (-5.0, 2.5),
        (4.0, 0.5),
        (5.2, 0.5),
    ] {
        add(&mut world, "box", at.into())?;
    }
    add(&mut world, "capsule", vec2(4.6, 3.0))?;
    let (hook, start) = (vec2(0.0, 8.0), vec2(1.0, 4.0));
    let bob = add(&mut world, "disc", start)?;
    let rope = JointKind::rope(hook.distance(start));
    world.add_joint(rope, None, bob, [hook, start])?;

    Desk::new(world, VIEW).run(settings, Sandbox::new(settings))
}

impl Sandbox {
    fn new(settings: &Settings) -> Self {
        Self {
            tool: TOOLS[settings.integer("tool")].0,
            first: None,
            stroke: None,
            has_failed: false,
        }
    }

    fn adds(&self) -> bool {
        matches!(self.tool, "box" | "disc" | "capsule")
    }

    fn hint(&self) -> &'static str {
        match self.tool {
            _ if self.adds() => "点空白处添一个，按住刚体拖动",
            "remove" => "点关节或者刚体，把它移走",
            _ if self.has_failed => "这两处连不上，请重新点一个刚体",
            _ if self.first.is_none() => "先点一个刚体",
            _ => "再点另一个刚体，或者空白处",
        }
    }

    /// 点两下，或者划一笔。
    fn follow(&mut self, desk: &mut Desk, event: Pointer) {
        match (event, &mut self.stroke) {
            (Pointer::Pressed(at), _) if self.first.is_none() => {
                (self.first, self.stroke) = (Some(End::at(desk, at)), Some([at; 2]));
                self.has_failed = false;
            }
            (Pointer::Dragged(at), Some([_, to])) => *to = at,
            (Pointer::Released(at), stroke) => {
                let is_first_click = stroke
                    .take()
                    .is_some_and(|[from, _]| from.distance(at) < REACH);
                if let Some(first) = self.first.take_if(|_| !is_first_click) {
                    let ends = [first, End::at(desk, at)];
                    self.has_failed = self.join(&mut desk.world, ends).is_none();
                }
            }
            _ => {}
        }
    }

    fn join(&self, world: &mut World, mut ends: [End; 2]) -> Option<JointHandle> {
        ends.sort_by_key(|end| end.body.is_some());
        let ([a, b], [p, q]) = (ends.map(|end| end.body), ends.map(|end| end.point(world)));
        let hinge = JointKind::Hinge(Freedom::FREE);
        let (kind, a, anchors) = match self.tool {
            // 两下都点在同一个刚体上，就是把它钉在背景上。
            "hinge" if a.is_none() || a == b => (hinge, None, [p; 2]),
            "hinge" => (hinge, a, [p.midpoint(q); 2]),
            "rope" => (JointKind::rope(p.distance(q)), a, [p, q]),
            _ => (JointKind::spring(p.distance(q), 20.0, 1.0), a, [p, q]),
        };
        world.add_joint(kind, a, b?, anchors).ok()
    }
}

/// 关节画在刚体上面，所以先轮到它。
fn remove(desk: &mut Desk, at: Vec2) {
    let is_near = |&[p, q]: &[Vec2; 2]| {
        let along = (at - p).dot(q - p) / p.distance_squared(q).max(f32::MIN_POSITIVE);
        at.distance(p.lerp(q, along.clamp(0.0, 1.0))) < REACH
    };
    let world = &desk.world;
    let joint = world
        .joints()
        .find(|(_, joint)| limbs(world, joint).iter().any(is_near));
    if let Some((joint, _)) = joint {
        desk.world.remove_joint(joint);
    } else if let Some(body) = movable_under(desk, at) {
        desk.world.remove(body);
        desk.movers.retain(|&other| other != body);
    }
}

impl Rules for Sandbox {
    fn grabs(&self, desk: &Desk, point: Vec2) -> Option<Handle> {
        movable_under(desk, point).filter(|_| self.adds())
    }

    fn takes_strokes(&self) -> bool {
        !self.adds()
    }

    fn pointer(&mut self, desk: &mut Desk, event: Pointer) {
        match event {
            Pointer::Released(at) if self.adds() && desk.movers.len() < MOST_BODIES => {
                desk.movers.extend(add(&mut desk.world, self.tool, at).ok());
            }
            Pointer::Pressed(at) if self.tool == "remove" => remove(desk, at),
            _ if self.adds() || self.tool == "remove" => {}
            _ => self.follow(desk, event),
        }
    }

    fn adapt(&mut self, _desk: &mut Desk, settings: &Settings) -> bool {
        *self = Self::new(settings);
        true
    }

    fn draw(&self, desk: &Desk, canvas: &mut Canvas) {
        let world = &desk.world;
        draw_world(canvas, world, desk.view);
        canvas.label(vec2(0.0, VIEW.max.y - 0.3), self.hint(), Color::Ink);
        if let Some(first) = self.first {
            canvas.circle(first.point(world), REACH, Color::Red);
            if let Some([_, to]) = self.stroke {
                canvas.line(first.point(world), to, Color::Red).dashed();
            }
        }
        for (_, joint) in world.joints() {
            if let JointKind::Hinge(_) = joint.kind {
                for [pin, center] in limbs(world, &joint) {
                    canvas.layer(Layer::Bodies).line(pin, center, Color::Purple);
                }
            }
            let side = (joint.anchors[1] - joint.anchors[0]).perp() + 0.1 * Vec2::Y;
            let ([a, b], force) = (joint.anchors, format!("{:.1} N", joint.force.length()));
            canvas
                .layer(Layer::Guides)
                .label_beside(a.midpoint(b), side, force, Color::Red);
        }
    }

    fn readings(&self, desk: &Desk) -> Vec<Reading> {
        let joints = desk.world.joints().count();
        vec![
            Reading::new("bodies", "刚体", desk.movers.len() as f32, ""),
            Reading::new("joints", "关节", joints as f32, ""),
        ]
    }
}
