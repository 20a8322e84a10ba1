//! The typeface that comes with the program, and the system's fonts for the letters that it lacks.

use std::sync::Arc;

use brav_slint_support::font_collection;
use brav_slint_support::fontique::{Blob, FamilyId, GenericFamily, QueryStatus, SourceCache};

/// The usual families for Chinese and then Korean on Linux, Windows and macOS. Unless they are named,
/// Chinese is drawn with Japanese letter forms, and on Windows some of its characters are lost.
const EAST_ASIAN_FAMILIES: [&str; 16] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
    "Microsoft YaHei UI",
    "Microsoft YaHei",
    "PingFang SC",
    "Hiragino Sans GB",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "Noto Sans CJK KR",
    "Noto Sans KR",
    "Source Han Sans KR",
    "Malgun Gothic",
    "Apple SD Gothic Neo",
    "NanumGothic",
];

/// Puts Inter before the system's fonts, so that the window looks the same everywhere.
pub fn install_typeface() {
    let mut fonts = font_collection();
    let inter = Blob::new(Arc::new(damascene_fonts_inter::INTER_VARIABLE));
    let own = fonts.register_fonts(inter, None).into_iter().map(|(family, _)| family);
    let named = EAST_ASIAN_FAMILIES.into_iter().filter_map(|name| fonts.family_id(name));
    let preferred: Vec<FamilyId> = own.chain(named).collect();
    for generic in [GenericFamily::SansSerif, GenericFamily::SystemUi] {
        let system: Vec<FamilyId> = fonts.generic_families(generic).collect();
        fonts.set_generic_families(generic, preferred.iter().copied().chain(system));
    }
}

/// Whether each of the text's letters is in some font.
pub fn can_draw(text: &str) -> bool {
    let (mut fonts, mut files) = (font_collection(), SourceCache::default());
    let (mut query, mut missing) = (fonts.query(&mut files), text.to_owned());
    query.set_families([GenericFamily::SansSerif]);
    query.matches_with(|font| {
        if let Some(letters) = font.charmap() {
            missing.retain(|letter| letters.map(letter).is_none_or(|glyph| glyph == 0));
        }
        if missing.is_empty() { QueryStatus::Stop } else { QueryStatus::Continue }
    });
    missing.is_empty()
}
