//! 内嵌的中文字体。字形用到时才画进纹理。
//!
//! macroquad 自带的文字功能一上来就解析全部四千个字形，不开优化时启动很慢。

use std::collections::HashMap;

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use glam::{Vec2, vec2};
use macroquad::math::Rect;
use macroquad::texture::{FilterMode, Image, Texture2D};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

const ATLAS_SIDE: u16 = 2048;

fn parse(font: &[u8]) -> Face<'_> {
    Face::parse(font, 0).expect("字体文件是完好的")
}

/// 窗口能否显示这个字符。
pub fn can_draw(character: char) -> bool {
    let (plain, _) = super::text::unscript(character);
    parse(crate::FONT).glyph_index(plain).is_some()
}

/// 长度都以物理像素计。
#[derive(Clone, Copy, Default)]
pub struct Glyph {
    /// 相对于基线上的笔位。
    pub bounds: Rect,
    /// 在纹理里的位置，0 到 1。
    pub source: Rect,
    pub advance: f32,
}

pub struct Font {
    pub atlas: Texture2D,
    face: Face<'static>,
    glyphs: HashMap<(char, u16), Glyph>,
    /// 字形一行一行地排：下一个空位，和这一行的下沿。
    cursor: (u16, u16),
    row_bottom: u16,
}

impl Font {
    pub fn new(font: &'static [u8]) -> Self {
        let blank = vec![0; usize::from(ATLAS_SIDE).pow(2) * 4];
        let atlas = Texture2D::from_rgba8(ATLAS_SIDE, ATLAS_SIDE, &blank);
        atlas.set_filter(FilterMode::Nearest);
        Self {
            atlas,
            face: parse(font),
            glyphs: HashMap::new(),
            cursor: (0, 0),
            row_bottom: 0,
        }
    }

    pub fn glyph(&mut self, character: char, pixels: u16) -> Glyph {
        if let Some(glyph) = self.glyphs.get(&(character, pixels)) {
            return *glyph;
        }
        let glyph = self.rasterize(character, pixels);
        self.glyphs.insert((character, pixels), glyph);
        glyph
    }

    fn rasterize(&mut self, character: char, pixels: u16) -> Glyph {
        let id = self.face.glyph_index(character).unwrap_or(GlyphId(0));
        let scale = f32::from(pixels) / f32::from(self.face.units_per_em());
        let full_advance = f32::from(self.face.glyph_hor_advance(id).unwrap_or(0)) * scale;
        // 中文字体的间隔号占一整格，放在 N·s 里太宽。
        let advance = full_advance * if character == '·' { 0.36 } else { 1.0 };
        let Some(outline) = self.face.glyph_bounding_box(id) else {
            return Glyph {
                advance,
                ..Glyph::default()
            };
        };
        let corner = |x: i16, y: i16| vec2(x.into(), -f32::from(y)) * scale;
        let min = corner(outline.x_min, outline.y_max).floor() - 1.0;
        let size = corner(outline.x_max, outline.y_min).ceil() + 1.0 - min;
        let mut pen = Pen {
            rasterizer: Rasterizer::new(size.x as usize, size.y as usize),
            scale,
            origin: min,
            start: point(0.0, 0.0),
            last: point(0.0, 0.0),
        };
        self.face.outline_glyph(id, &mut pen);
        let mut image = Image {
            bytes: vec![255; (size.x * size.y) as usize * 4],
            width: size.x as u16,
            height: size.y as u16,
        };
        pen.rasterizer.for_each_pixel(|index, coverage| {
            // 小字的笔画不到一个像素宽，略微加浓才看得清。
            let coverage = coverage.min(1.0);
            image.bytes[index * 4 + 3] = (coverage * (1.4 - 0.4 * coverage) * 255.0) as u8;
        });
        let shift = ((advance - full_advance) / 2.0).round();
        Glyph {
            bounds: Rect::new(min.x + shift, min.y, size.x, size.y),
            source: self.store(&image),
            advance,
        }
    }

    fn store(&mut self, image: &Image) -> Rect {
        if self.cursor.0 + image.width > ATLAS_SIDE {
            self.cursor = (0, self.row_bottom);
        }
        if self.cursor.1 + image.height > ATLAS_SIDE {
            // 满了就从头再来，最多错一帧。
            self.glyphs.clear();
            (self.cursor, self.row_bottom) = ((0, 0), 0);
        }
        let area = [self.cursor.0, self.cursor.1, image.width, image.height];
        self.cursor.0 += image.width;
        self.row_bottom = self.row_bottom.max(self.cursor.1 + image.height);
        let [x, y, width, height] = area.map(i32::from);
        self.atlas.update_part(image, x, y, width, height);
        let [x, y, width, height] = area.map(|n| f32::from(n) / f32::from(ATLAS_SIDE));
        Rect::new(x, y, width, height)
    }
}

/// 把字体里的轮廓（y 向上）转交给光栅器（y 向下）。
struct Pen {
    rasterizer: Rasterizer,
    scale: f32,
    origin: Vec2,
    start: Point,
    last: Point,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> Point {
        point(
            x * self.scale - self.origin.x,
            -y * self.scale - self.origin.y,
        )
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.start = self.at(x, y);
        self.last = self.start;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let end = self.at(x, y);
        self.rasterizer.draw_line(self.last, end);
        self.last = end;
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (control, end) = (self.at(x1, y1), self.at(x, y));
        self.rasterizer.draw_quad(self.last, control, end);
        self.last = end;
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (first, second, end) = (self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.rasterizer.draw_cubic(self.last, first, second, end);
        self.last = end;
    }

    fn close(&mut self) {
        self.rasterizer.draw_line(self.last, self.start);
        self.last = self.start;
    }
}
