//! The flags that every command with a screen takes.

use std::str::FromStr;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::{ParseError, VariantNames};

use crate::game::progress::{Colours, Setting, ThemeName};

/// How the game looks on this run. The settings screen has the same choices, and remembers them.
#[derive(Debug, Args)]
#[command(about = None, long_about = None)]
pub struct LookArgs {
    /// The colours
    #[arg(long, value_name = "NAME", help_heading = "Look", value_parser = names::<ThemeName>())]
    theme: Option<ThemeName>,
    /// How many colours to draw with, whatever the terminal seems to have
    #[arg(long, alias = "colors", value_name = "DEPTH", help_heading = "Look", value_parser = names::<Colours>())]
    colours: Option<Colours>,
    /// Draw with ASCII only
    #[arg(long, help_heading = "Look")]
    ascii: bool,
    /// Draw with Unicode, even if the terminal seems to lack it
    #[arg(long, help_heading = "Look", conflicts_with = "ascii")]
    unicode: bool,
    /// No flicker, flashes or ripples
    #[arg(long, help_heading = "Look")]
    no_motion: bool,
}

fn names<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse())
}

impl LookArgs {
    pub fn settings(&self) -> impl Iterator<Item = Setting> + use<> {
        [
            self.theme.map(Setting::Theme),
            self.colours.map(Setting::Colours),
            self.ascii.then_some(Setting::Ascii(true)),
            self.unicode.then_some(Setting::Ascii(false)),
            self.no_motion.then_some(Setting::Motion(false)),
        ]
        .into_iter()
        .flatten()
    }
}
