//! Lets the elements that show one drawing share its texture. With OpenGL, Slint shares only the
//! pictures that have a cache key, and its public interface gives none to a picture made of pixels.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use i_slint_core::graphics::{ImageCacheKey, ImageInner, SharedImageBuffer};
use slint::Image;

/// Slint's own keys are addresses in the program, so these count down from the highest number.
static NEXT_KEY: AtomicUsize = AtomicUsize::new(usize::MAX);

pub fn shareable(buffer: SharedImageBuffer) -> Image {
    let cache_key = ImageCacheKey::EmbeddedData(NEXT_KEY.fetch_sub(1, Relaxed));
    ImageInner::EmbeddedImage { cache_key, buffer }.into()
}

#[cfg(test)]
mod tests {
    use slint::SharedPixelBuffer;

    use super::*;

    #[test]
    fn each_drawing_has_a_key_of_its_own_where_slint_gives_none() {
        let key = |image: Image| ImageCacheKey::new((&image).into());
        let drawing = || shareable(SharedImageBuffer::RGB8(SharedPixelBuffer::new(1, 1)));
        assert_eq!(key(Image::from_rgb8(SharedPixelBuffer::new(1, 1))), None);
        assert_ne!(key(drawing()).unwrap(), key(drawing()).unwrap());
    }
}
