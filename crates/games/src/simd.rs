//! What the engines know of the processor.

/// The widest vector instructions that this processor has.
pub fn vectors() -> fearless_simd::Level {
    fearless_simd::Level::new()
}
