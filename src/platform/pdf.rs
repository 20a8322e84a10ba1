//! Pages of shapes and text as a PDF file, in the window's own typefaces.

use std::sync::Arc;

use brav_core::words::{Message, Result};
use brav_slint_support::font_collection;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point};
use krilla::page::PageSettings;
use krilla::paint::{Fill, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use parley::{
    FontContext, FontWeight, LayoutContext, LineHeight, PositionedLayoutItem, StyleProperty,
};
use slint::Color;

/// A page to draw on. Lengths are in points, from its top left corner.
pub struct Sheet<'a> {
    surface: Surface<'a>,
    fonts: &'a mut FontContext,
}

/// Makes a file of so many pages of one size. `draw` is given each page with its index.
pub fn document(
    size: [f32; 2],
    pages: usize,
    mut draw: impl FnMut(&mut Sheet, usize),
) -> Result<Vec<u8>> {
    let mut document = krilla::Document::new();
    let mut fonts = FontContext { collection: font_collection(), source_cache: Default::default() };
    for index in 0..pages {
        let mut page =
            document.start_page_with(PageSettings::from_wh(size[0], size[1]).unwrap_or_default());
        draw(&mut Sheet { surface: page.surface(), fonts: &mut fonts }, index);
    }
    document.finish().map_err(|cause| Message::verbatim(format!("{cause:?}")))
}

fn fill(colour: Color) -> Fill {
    Fill {
        paint: rgb::Color::new(colour.red(), colour.green(), colour.blue()).into(),
        ..Fill::default()
    }
}

impl Sheet<'_> {
    /// Fills a polygon, with a thin line round it if it has an `edge`.
    pub fn polygon(
        &mut self,
        corners: impl IntoIterator<Item = [f32; 2]>,
        colour: Color,
        edge: Option<Color>,
    ) {
        let mut path = PathBuilder::new();
        for (index, [x, y]) in corners.into_iter().enumerate() {
            if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        path.close();
        self.surface.set_fill(Some(fill(colour)));
        self.surface.set_stroke(edge.map(|edge| Stroke {
            paint: fill(edge).paint,
            width: 0.5,
            ..Stroke::default()
        }));
        path.finish().into_iter().for_each(|path| self.surface.draw_path(&path));
    }

    /// Writes a paragraph in black, and gives its height.
    pub fn paragraph(
        &mut self,
        text: &str,
        [x, y]: [f32; 2],
        width: f32,
        size: f32,
        is_bold: bool,
    ) -> f32 {
        let mut context: LayoutContext<()> = LayoutContext::new();
        let mut builder = context.ranged_builder(self.fonts, text, 1.0, false);
        builder.push_default(StyleProperty::FontSize(size));
        builder.push_default(StyleProperty::FontWeight(if is_bold {
            FontWeight::BOLD
        } else {
            FontWeight::NORMAL
        }));
        builder.push_default(LineHeight::FontSizeRelative(1.4));
        let mut layout = builder.build(text);
        layout.break_all_lines(Some(width));
        self.surface.set_fill(Some(Fill::default()));
        self.surface.set_stroke(None);
        for item in layout.lines().flat_map(|line| line.items()) {
            let PositionedLayoutItem::GlyphRun(placed) = item else { continue };
            let (run, synthesis) = (placed.run(), placed.run().synthesis());
            let axes: Vec<(Tag, f32)> = synthesis
                .variation_settings()
                .iter()
                .map(|(tag, value)| (Tag::new(&tag.to_be_bytes()), *value))
                .collect();
            let data: Arc<dyn AsRef<[u8]> + Send + Sync> =
                run.font().data.clone().into_raw_parts().0;
            let Some(font) = Font::new_variable(data.into(), run.font().index, &axes) else {
                continue;
            };
            // Each glyph names its part of the text, so that the text can be searched and read aloud.
            let glyphs = run.visual_clusters().flat_map(|cluster| {
                let range = cluster.text_range();
                cluster.glyphs().map(move |glyph| {
                    KrillaGlyph::new(
                        GlyphId::new(glyph.id),
                        glyph.advance / size,
                        glyph.x / size,
                        glyph.y / size,
                        0.0,
                        range.clone(),
                        None,
                    )
                })
            });
            let start = Point::from_xy(x + placed.offset(), y + placed.baseline());
            self.surface.draw_glyphs(start, &glyphs.collect::<Vec<_>>(), font, text, size, false);
        }
        layout.height()
    }
}
