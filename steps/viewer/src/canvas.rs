//! 画布：场景用世界坐标（米，y 向上）说明要画什么，窗口和书里的 SVG 各自把它画出来。

use glam::Vec2;

use crate::readout::{significant, tidy_step};

/// 世界里必须完整显示的一块矩形。
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct View {
    pub min: Vec2,
    pub max: Vec2,
}

impl View {
    pub const fn new(left: f32, bottom: f32, right: f32, top: f32) -> Self {
        Self {
            min: Vec2::new(left, bottom),
            max: Vec2::new(right, top),
        }
    }

    pub fn center(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// 扩大到装得下 `point` 周围 `margin` 米。
    pub fn including(self, point: Vec2, margin: f32) -> Self {
        Self {
            min: self.min.min(point - margin),
            max: self.max.max(point + margin),
        }
    }

    /// 大小不变，挪到装得下 `point` 周围 `margin` 米。
    pub fn following(self, point: Vec2, margin: f32) -> Self {
        let shift = point - point.max(self.min + margin).min(self.max - margin);
        Self {
            min: self.min + shift,
            max: self.max + shift,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

/// 全书约定：A 蓝，B 橙，速度绿，法线紫，冲量、力和加速度红，参考线灰。
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Color {
    Ink,
    Gray,
    Blue,
    Orange,
    Green,
    Red,
    Purple,
    Teal,
}

impl Color {
    /// 给第 `index` 个物体的颜色。
    pub fn of_body(index: usize) -> Self {
        [Self::Blue, Self::Orange, Self::Teal][index % 3]
    }

    pub fn rgb(self, theme: Theme) -> u32 {
        let (light, dark) = match self {
            Self::Ink => (0x1f2937, 0xe5e7eb),
            Self::Gray => (0x6b7280, 0x9ca3af),
            Self::Blue => (0x2563eb, 0x60a5fa),
            Self::Orange => (0xc2610c, 0xfbaa3c),
            Self::Green => (0x15803d, 0x4ade80),
            Self::Red => (0xdc2626, 0xf87171),
            Self::Purple => (0x9333ea, 0xc084fc),
            Self::Teal => (0x0e8a96, 0x2dd4df),
        };
        match theme {
            Theme::Light => light,
            Theme::Dark => dark,
        }
    }
}

/// 图层。除了 `Bodies`，读者都可以单独开关。
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Bodies,
    Velocity,
    Acceleration,
    Normal,
    Impulse,
    Trail,
    Grid,
    Exact,
    /// 推导用的辅助线：投影、分离轴、包围盒……
    Guides,
}

impl Layer {
    /// 书里的 `layers=` 用的名字。
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Bodies => "物体",
            Self::Velocity => "速度",
            Self::Acceleration => "加速度",
            Self::Normal => "法线",
            Self::Impulse => "冲量",
            Self::Trail => "轨迹",
            Self::Grid => "网格",
            Self::Exact => "精确解",
            Self::Guides => "辅助线",
        }
    }

    /// 这一层的图形是否逐个跟着物体走。是的话，窗口就在前后两步之间插值。
    pub fn follows_bodies(self) -> bool {
        matches!(
            self,
            Self::Bodies | Self::Velocity | Self::Acceleration | Self::Exact
        )
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Shape {
    Circle {
        center: Vec2,
        radius: f32,
    },
    /// 凸多边形。
    Polygon(Vec<Vec2>),
    Line {
        from: Vec2,
        to: Vec2,
    },
    Path(Vec<Vec2>),
    Arrow {
        from: Vec2,
        to: Vec2,
    },
    /// 屏幕上大小固定的点。
    Dot(Vec2),
    /// 过 `point` 的无限长墙面，`normal` 的反面是实心的。
    Wall {
        point: Vec2,
        normal: Vec2,
    },
    /// 屏幕上大小固定的文字；`v_A` 里下划线后面的字母和数字是下标。
    /// `side` 为零时以 `at` 为中心，否则整个挪到 `at` 的那一侧。
    Label {
        at: Vec2,
        side: Vec2,
        text: String,
    },
    /// 本身不可见；[`crate::History`] 把它走过的路连成轨迹。
    Trace(Vec2),
}

impl Shape {
    /// 决定它在哪里的各个点。
    pub fn points_mut(&mut self) -> impl Iterator<Item = &mut Vec2> {
        use std::slice::from_mut;
        let (points, last) = match self {
            Self::Polygon(points) | Self::Path(points) => (&mut points[..], None),
            Self::Line { from, to } | Self::Arrow { from, to } => (from_mut(from), Some(to)),
            Self::Circle { center: at, .. }
            | Self::Wall { point: at, .. }
            | Self::Label { at, .. }
            | Self::Dot(at)
            | Self::Trace(at) => (from_mut(at), None),
        };
        points.iter_mut().chain(last)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// 实线；圆和多边形另有半透明的填充。
    Solid,
    /// 细实线，不填充。
    Thin,
    /// 细虚线，不填充。
    Dashed,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Mark {
    pub shape: Shape,
    pub color: Color,
    pub style: Style,
    pub layer: Layer,
    /// 它所在的刚体的位置和朝向（cos θ，sin θ），见 [`Canvas::rigid`]。
    pub carrier: Option<(Vec2, Vec2)>,
}

impl Mark {
    pub fn thin(&mut self) {
        self.style = Style::Thin;
    }

    pub fn dashed(&mut self) {
        self.style = Style::Dashed;
    }
}

/// 按先后顺序记下的图形。
#[derive(Debug, Clone)]
pub struct Canvas {
    pub marks: Vec<Mark>,
    layer: Layer,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            marks: Vec::new(),
            layer: Layer::Bodies,
        }
    }
}

impl Canvas {
    /// 此后的图形画在 `layer` 上。
    pub fn layer(&mut self, layer: Layer) -> &mut Self {
        self.layer = layer;
        self
    }

    pub fn add(&mut self, shape: Shape, color: Color) -> &mut Mark {
        let index = self.marks.len();
        self.marks.push(Mark {
            shape,
            color,
            style: Style::Solid,
            layer: self.layer,
            carrier: None,
        });
        &mut self.marks[index]
    }

    /// `draw` 画的图形同属一个刚体，它在 `position`，朝向是 `rotation`（cos θ，sin θ）。
    /// 在两步之间，窗口把它们整个平移、转动，而不是逐点插值。嵌套时以最外层为准。
    pub fn rigid(&mut self, position: Vec2, rotation: Vec2, draw: impl FnOnce(&mut Self)) {
        let first = self.marks.len();
        draw(self);
        for mark in &mut self.marks[first..] {
            mark.carrier = Some((position, rotation));
        }
    }

    pub fn circle(&mut self, center: Vec2, radius: f32, color: Color) -> &mut Mark {
        self.add(Shape::Circle { center, radius }, color)
    }

    /// 只能是凸的，不然颜色会涂到外面。
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Vec2>, color: Color) -> &mut Mark {
        self.add(Shape::Polygon(corners.into_iter().collect()), color)
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, color: Color) -> &mut Mark {
        self.add(Shape::Line { from, to }, color)
    }

    pub fn path(&mut self, points: impl IntoIterator<Item = Vec2>, color: Color) -> &mut Mark {
        self.add(Shape::Path(points.into_iter().collect()), color)
    }

    pub fn arrow(&mut self, from: Vec2, vector: Vec2, color: Color) -> &mut Mark {
        self.add(
            Shape::Arrow {
                from,
                to: from + vector,
            },
            color,
        )
    }

    pub fn dot(&mut self, at: Vec2, color: Color) {
        self.add(Shape::Dot(at), color);
    }

    pub fn wall(&mut self, point: Vec2, normal: Vec2) {
        self.add(Shape::Wall { point, normal }, Color::Gray);
    }

    pub fn label(&mut self, at: Vec2, text: impl Into<String>, color: Color) {
        self.label_beside(at, Vec2::ZERO, text, color);
    }

    /// 写在 `at` 的 `side` 一侧；`side` 只看方向。
    pub fn label_beside(&mut self, at: Vec2, side: Vec2, text: impl Into<String>, color: Color) {
        self.add(
            Shape::Label {
                at,
                side: side.normalize_or_zero(),
                text: text.into(),
            },
            color,
        );
    }

    /// 箭头，名字写在箭头尖的前方。零向量不写名字。
    pub fn vector(&mut self, from: Vec2, vector: Vec2, name: &str, color: Color) {
        self.arrow(from, vector, color);
        let name = if vector.length() > 1e-4 { name } else { "" };
        self.label_beside(from + vector, vector, name, color);
    }

    /// 在 `view` 的上沿画出速度箭头的比例尺：1 m/s 画成 `metres` 米。
    pub fn velocity_scale(&mut self, view: View, metres: f32) {
        self.layer(Layer::Velocity)
            .arrow_scale(view, 0.08, metres, "m/s", Color::Green);
    }

    /// 冲量箭头的比例尺：1 N·s 画成 `metres` 米。
    pub fn impulse_scale(&mut self, view: View, metres: f32) {
        self.layer(Layer::Impulse)
            .arrow_scale(view, 0.58, metres, "N·s", Color::Red);
    }

    /// `indent` 是左边空出的比例。
    fn arrow_scale(&mut self, view: View, indent: f32, metres: f32, unit: &str, color: Color) {
        let width = view.size().x;
        let amount = tidy_step(f64::from(0.07 * width / metres));
        let start = Vec2::new(view.min.x + indent * width, view.max.y - 0.015 * width);
        let name = format!("{} {unit}", significant(amount, 1));
        self.vector(start, amount as f32 * metres * Vec2::X, &name, color);
    }

    pub fn trace(&mut self, at: Vec2, color: Color) {
        self.add(Shape::Trace(at), color).layer = Layer::Trail;
    }
}
