//! Choices that are remembered from one game to the next.

use safewalk::{Difficulty, Rules};
use serde::{Deserialize, Serialize};

use crate::game::as_text;
use crate::game::levels::LevelKind;

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ThemeName {
    /// Embers on a dark, cool floor
    #[default]
    Ember,
    /// Ink on paper
    Daylight,
    /// The strongest contrast
    Contrast,
    /// The terminal's own palette and background
    Terminal,
}

/// How many colours to draw with.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Colours {
    /// As many as the environment says that the terminal has.
    #[default]
    Auto,
    Rgb,
    #[strum(serialize = "256")]
    Indexed,
    #[strum(serialize = "16")]
    Sixteen,
    None,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: ThemeName,
    #[serde(with = "as_text")]
    pub colours: Colours,
    pub ascii: bool,
    /// Unicode was chosen. With neither this nor `ascii`, the terminal decides.
    pub unicode: bool,
    pub motion: bool,
    /// For quick play.
    #[serde(with = "as_text")]
    pub difficulty: Difficulty,
    /// The missions of quick play are riddles.
    #[serde(with = "as_text")]
    pub quick: Rules,
    #[serde(with = "as_text")]
    pub go_no_go: Rules,
    pub daily: LevelKind,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeName::default(),
            colours: Colours::default(),
            ascii: false,
            unicode: false,
            motion: true,
            difficulty: Difficulty::Easy,
            quick: Rules::Mission,
            go_no_go: Rules::Classic,
            daily: LevelKind::Riddle,
        }
    }
}

/// One setting and its new value. Settings are saved one at a time, so that a flag given for this
/// run is not saved along with them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Theme(ThemeName),
    Colours(Colours),
    Ascii(bool),
    Motion(bool),
    Difficulty(Difficulty),
    Quick(Rules),
    GoNoGo(Rules),
    Daily(LevelKind),
}

impl Settings {
    pub fn is_ascii(self, terminal_has_unicode: bool) -> bool {
        self.ascii || !(self.unicode || terminal_has_unicode)
    }

    pub fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Quick(rules) => self.quick = rules,
            Setting::GoNoGo(rules) => self.go_no_go = rules,
            Setting::Daily(kind) => self.daily = kind,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Colours(colours) => self.colours = colours,
            Setting::Ascii(ascii) => {
                self.ascii = ascii;
                self.unicode = !ascii;
            }
            Setting::Motion(motion) => self.motion = motion,
            Setting::Difficulty(difficulty) => self.difficulty = difficulty,
        }
    }
}
