//! Draws an SVG picture at a chosen size. Slint's public interface draws one only at its own size.

use i_slint_core::graphics::{ImageInner, SharedImageBuffer};
use slint::{Image, Rgba8Pixel, SharedPixelBuffer};

/// The picture's pixels, with premultiplied alpha. `None` if the picture is no SVG, or is empty.
pub fn render(picture: &Image, size: [u32; 2]) -> Option<SharedPixelBuffer<Rgba8Pixel>> {
    let ImageInner::Svg(svg) = <&ImageInner>::from(picture) else { return None };
    match svg.render(Some(size.into())).ok()? {
        SharedImageBuffer::RGBA8Premultiplied(pixels) => Some(pixels),
        _ => None,
    }
}
