//! Shell completions and the manual page, both made from the commands themselves.

use brav_core::words::Result;
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use serde_json::json;

use super::report::Report;

fn report(bytes: &[u8]) -> Report {
    let text = String::from_utf8_lossy(bytes).into_owned();
    Report { json: json!({ "text": text }), text }
}

pub fn completions(shell: Shell, mut root: Command) -> Report {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut root, "brav-cli", &mut script);
    report(&script)
}

/// Writes one manual page, with a part for each command.
pub fn page(root: Command) -> Result<Report> {
    let mut root = root.disable_help_subcommand(true);
    root.build();
    let (man, mut page) = (Man::new(root.clone()).section("6"), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    page.extend(b".SH COMMANDS\n");
    describe(&root, &mut page)?;
    page.extend(b".SH \"EXIT STATUS\"\n1 for bad input, and 2 for bad usage.\n.SH \"SEE ALSO\"\n.BR brav (6)\n");
    Ok(report(&page))
}

fn describe(command: &Command, page: &mut Vec<u8>) -> Result<()> {
    for command in command.get_subcommands() {
        if !command.has_subcommands() {
            let (man, mut part) = (Man::new(command.clone()), Vec::new());
            man.render_synopsis_section(&mut part)?;
            man.render_description_section(&mut part)?;
            man.render_options_section(&mut part)?;
            // A part's own headings become paragraph breaks.
            let lines = part.split(|byte| *byte == b'\n');
            let lines: Vec<&[u8]> =
                lines.map(|line| if line.starts_with(b".SH") { b".PP" } else { line }).collect();
            page.extend(
                format!(".SS \"{}\"\n", command.get_bin_name().unwrap_or_default()).bytes(),
            );
            page.extend(lines.join(&b'\n'));
        }
        describe(command, page)?;
    }
    Ok(())
}
