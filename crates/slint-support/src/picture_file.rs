//! Reading and writing the files of pictures.

use std::io::Cursor;
use std::path::Path;

use image::{ImageFormat, RgbImage, imageops};
use slint::{Image, Rgb8Pixel, SharedPixelBuffer};

/// The largest photograph in a layout, in millions of pixels. A small file can unpack to a huge one.
pub const MOST_MEGAPIXELS: u64 = 26;

/// Why a file is not taken as a picture.
#[derive(Debug, PartialEq)]
pub enum Flaw {
    Unreadable,
    Huge,
    /// An SVG picture names this other file, which Slint would open.
    Names(String),
}

/// Loads a picture that anyone may have made.
pub fn load(path: &Path, most_megapixels: u64) -> Result<Image, Flaw> {
    if path.extension().is_some_and(|ending| ending == "svg") {
        check_svg(&std::fs::read_to_string(path).map_err(|_| Flaw::Unreadable)?)?;
    } else {
        let (width, height) = image::image_dimensions(path).map_err(|_| Flaw::Unreadable)?;
        if u64::from(width) * u64::from(height) > most_megapixels * 1_000_000 {
            return Err(Flaw::Huge);
        }
    }
    Image::load_from_path(path).map_err(|_| Flaw::Unreadable)
}

pub(crate) fn check_svg(text: &str) -> Result<(), Flaw> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document =
        roxmltree::Document::parse_with_options(text, options).map_err(|_| Flaw::Unreadable)?;
    let images =
        document.descendants().filter(|node| matches!(node.tag_name().name(), "image" | "feImage"));
    let mut links =
        images.flat_map(|image| image.attributes()).filter(|link| link.name() == "href");
    // Slint takes for a path whatever is no whole `data:` address.
    let is_inside = |link: &str| {
        (link.starts_with("data:image/") && link.contains(";base64,") || link.starts_with('#'))
            && !link.contains("..")
    };
    links
        .find(|link| !is_inside(link.value()))
        .map_or(Ok(()), |link| Err(Flaw::Names(link.value().into())))
}

/// A rectangle of pixels, as its left, top, width and height.
pub type Area = [u32; 4];

/// The bytes of a PNG file of this size. Each pair copies an area of `pixels` to an area of the file,
/// and scales it to fit.
pub fn png_of(
    pixels: &SharedPixelBuffer<Rgb8Pixel>,
    [width, height]: [u32; 2],
    copies: &[(Area, Area)],
) -> Option<Vec<u8>> {
    let whole = RgbImage::from_raw(pixels.width(), pixels.height(), pixels.as_bytes().to_vec())?;
    let mut picture = RgbImage::new(width, height);
    for (from, to) in copies {
        let part = imageops::crop_imm(&whole, from[0], from[1], from[2], from[3]).to_image();
        if part.is_empty() || to[2] == 0 || to[3] == 0 {
            continue;
        }
        imageops::replace(
            &mut picture,
            &imageops::thumbnail(&part, to[2], to[3]),
            to[0].into(),
            to[1].into(),
        );
    }
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png).ok()?;
    Some(png.into_inner())
}
