//! Slint panics if the system lacks its usual sans-serif font, as Wine does.

use std::error::Error;

use slint::fontique_011::fontique::GenericFamily;

const STAND_INS: [&str; 4] = ["Segoe UI", "Tahoma", "Liberation Sans", "DejaVu Sans"];

pub fn find_a_font() -> Result<(), Box<dyn Error>> {
    let mut fonts = slint::fontique_011::shared_collection();
    if fonts.generic_families(GenericFamily::SansSerif).next().is_none() {
        let any: Option<String> = fonts.family_names().min().map(str::to_owned);
        let family =
            STAND_INS.into_iter().chain(any.as_deref()).find_map(|name| fonts.family_id(name));
        let family = family.ok_or(
            "no font is installed; on Debian, install libfontconfig1 and fonts-dejavu-core",
        )?;
        fonts.set_generic_families(GenericFamily::SansSerif, [family].into_iter());
    }
    Ok(())
}
