//! `scoresheet man`

use clap::CommandFactory;

use super::args::Cli;

/// One page, with a section for each command.
pub(super) fn write(out: &mut Vec<u8>) -> std::io::Result<()> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let page = clap_mangen::Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    for subcommand in command.get_subcommands() {
        let (page, mut text) = (clap_mangen::Man::new(subcommand.clone()), Vec::new());
        page.render_description_section(&mut text)?;
        page.render_synopsis_section(&mut text)?;
        page.render_options_section(&mut text)?;
        if subcommand.get_after_help().is_some() {
            page.render_extra_section(&mut text)?;
        }
        let heading = format!(".SH \"SCORESHEET {}\"", subcommand.get_name().to_uppercase());
        let text = String::from_utf8_lossy(&text).replace(".SH EXTRA", ".PP").replace(".SH ", ".SS ");
        out.extend(text.replacen(".SS DESCRIPTION", &heading, 1).bytes());
    }
    let mut extra = Vec::new();
    page.render_extra_section(&mut extra)?;
    out.extend(String::from_utf8_lossy(&extra).replace(".SH EXTRA", ".SH NOTES").bytes());
    Ok(())
}
