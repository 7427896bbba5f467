//! `safewalk completions` and `safewalk man`, both made from the definition of the command line.

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Cli;
use super::{Outcome, Status};

pub fn completions(shell: Shell, out: &mut impl Write) -> Outcome {
    // clap panics on a failed write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "safewalk", &mut script);
    out.write_all(&script)?;
    Ok(Status::Yes)
}

/// One page, with a section for each command.
pub fn man_page(out: &mut impl Write) -> Outcome {
    let command = Cli::command();
    let page = Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    for sub in command.get_subcommands() {
        let help = sub
            .clone()
            .bin_name(format!("safewalk {}", sub.get_name()))
            .term_width(72)
            .render_help();
        verbatim(&format!("safewalk {}", sub.get_name()), &help.to_string(), out)?;
    }
    verbatim("notes", &command.get_after_help().map(ToString::to_string).unwrap_or_default(), out)?;
    Ok(Status::Yes)
}

fn verbatim(heading: &str, text: &str, out: &mut impl Write) -> std::io::Result<()> {
    let mut roff = clap_mangen::roff::Roff::new();
    roff.control("SH", [heading.to_uppercase().as_str()]).control("nf", []);
    roff.text([clap_mangen::roff::roman(text.trim_end())]).control("fi", []);
    roff.to_writer(out)
}
