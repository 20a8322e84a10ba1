//! A small picture of a game. It holds only shapes, and the layout gives them their colours.

use slint::{Image, ModelRc};

use super::model;

/// The shapes that a cell can have, as SVG paths from its top left corner.
const SQUARE: &str = "h1v1h-1z";
const CIRCLE: &str = "m.06.5a.44.44 0 0 1 .88 0a.44.44 0 0 1-.88 0z";

pub struct Sketch {
    /// The picture's size in cells, across and down.
    size: [usize; 2],
    /// For each layer, the shape of its cells.
    outlines: Vec<&'static str>,
    /// The side of a tile, in cells. A thin gap separates the tiles.
    tile: usize,
    /// For each colour of the game's `sketch` in its `paints.slint`, the cells that have it.
    layers: Vec<Vec<[usize; 2]>>,
}

impl Sketch {
    pub fn new(size: [usize; 2], layers: usize) -> Self {
        Self {
            size,
            outlines: vec![SQUARE; layers],
            tile: usize::MAX,
            layers: vec![Vec::new(); layers],
        }
    }

    pub fn with_round_cells(self) -> Self {
        Self { outlines: vec![CIRCLE; self.layers.len()], ..self }
    }

    pub fn with_outline(mut self, layer: usize, outline: &'static str) -> Self {
        self.outlines[layer] = outline;
        self
    }

    pub fn in_tiles_of(self, tile: usize) -> Self {
        Self { tile, ..self }
    }

    /// Cuts away the empty margins, so that a picture of a few tiles is drawn large.
    pub fn cropped(mut self) -> Self {
        for axis in 0..2 {
            let places = || self.layers.iter().flatten().map(|place| place[axis]);
            let first = places().min().unwrap_or_default();
            self.size[axis] = places().max().unwrap_or_default() + 1 - first;
            self.layers.iter_mut().flatten().for_each(|place| place[axis] -= first);
        }
        self
    }

    pub fn fill(&mut self, layer: usize, place: [usize; 2]) {
        self.layers[layer].push(place);
    }

    pub fn images(&self) -> ModelRc<Image> {
        let spaced = |cells: usize| cells as f32 + 0.2 * (cells / self.tile) as f32;
        let [width, height] = self.size.map(spaced);
        let image = |(cells, outline): (&Vec<[usize; 2]>, &&str)| {
            let path: String = cells
                .iter()
                .map(|[x, y]| format!("M{} {}{outline}", spaced(*x), spaced(*y)))
                .collect();
            let svg = format!(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}'><path d='{path}'/></svg>"
            );
            Image::load_from_svg_data(svg.as_bytes()).unwrap_or_default()
        };
        model(self.layers.iter().zip(&self.outlines).map(image))
    }
}
