//! What the title offers, and what it says of each item.

use safewalk::{Difficulty, Direction, Rules};

use crate::game::coach::Stars;
use crate::game::levels::{LevelKind, campaign};
use crate::game::modes::daily;
use crate::game::progress::expedition::{FLOORS, Run};
use crate::game::progress::mode_id::PackSource;
use crate::game::progress::{InHand, SavedFlight, Setting, Settings};
use crate::ui::shared::Shared;
use crate::ui::widgets::menu::cycled;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Front,
    More,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    /// What was in hand.
    Continue,
    /// The campaign level to go on with.
    Start(usize),
    Draft,
    Campaign,
    Quick,
    Daily,
    Expedition,
    More,
    GoNoGo,
    MyLevels,
    Editor,
    Open,
    Settings,
    Quit,
    Back,
}

impl Page {
    /// At most seven.
    pub fn items(self, shared: &Shared) -> Vec<Item> {
        use Item::*;

        if self == Self::More {
            return vec![GoNoGo, MyLevels, Editor, Open, Settings, Quit, Back];
        }
        let progress = shared.player.progress();
        let in_hand = progress.in_hand().map(|_| Continue);
        let first = in_hand.or_else(|| progress.where_to_go_on(campaign()).map(Start));
        let draft = shared.drafts.latest_left().map(|_| Draft);
        first.into_iter().chain(draft).chain([Campaign, Quick, Daily, Expedition, More]).collect()
    }
}

impl Item {
    pub fn label(self) -> &'static str {
        match self {
            Self::Continue => "Continue",
            Self::Start(0) => "Start",
            Self::Start(_) => "Next level",
            Self::Draft => "Unsaved level",
            Self::Campaign => "Campaign map",
            Self::Quick => "Quick play",
            Self::Daily => "Daily",
            Self::Expedition => "Expedition",
            Self::More => "More",
            Self::GoNoGo => "Go or no-go",
            Self::MyLevels => "My levels",
            Self::Editor => "Editor",
            Self::Open => "Open",
            Self::Settings => "Settings",
            Self::Quit => "Quit",
            Self::Back => "Back",
        }
    }

    /// What stands beside the label, before any choice.
    pub fn detail(self, shared: &Shared) -> Option<String> {
        let (player, progress) = (&shared.player, shared.player.progress());
        let streak = |length: usize| (length > 0).then(|| format!("streak {length}"));
        match self {
            Self::Continue => Some(match progress.in_hand()? {
                InHand::Flight(flight) => title_of(flight),
                InHand::Expedition(run) => format!("expedition, {}", floor_of(run)),
            }),
            Self::Start(0) => Some("the main road".to_owned()),
            Self::Start(index) => Some(campaign().entries()[index].name.to_string()),
            Self::Draft => Some(shared.drafts.latest_left()?.name().to_string()),
            Self::Campaign => Some(progress.tally(campaign(), campaign().main_road()).to_string()),
            Self::Daily => streak(progress.daily_streak(player.today)),
            Self::GoNoGo => streak(progress.go_no_go(player.settings().go_no_go).now as usize),
            Self::Expedition => match progress.expeditions.unfinished(None) {
                Some(run) => Some(format!("on {}", floor_of(run))),
                None => {
                    Some(format!("best {}/{FLOORS}", progress.expeditions.best().first()?.cleared))
                }
            },
            Self::More => Some("editor, settings…".to_owned()),
            _ => None,
        }
    }

    /// What left and right have chosen, for an item that has a choice.
    pub fn choice(self, shared: &Shared) -> Option<String> {
        let (player, settings) = (&shared.player, shared.player.settings());
        let choice = match self {
            Self::Quick => format!("{} {}", settings.difficulty, quick_kind(settings)),
            Self::GoNoGo => settings.go_no_go.to_string(),
            Self::Daily => {
                let (kind, today) = (settings.daily, player.today);
                match player.progress().daily(kind, today) {
                    Stars::NONE => format!("{} {kind}", daily::level_id(kind, today).difficulty),
                    stars => format!("{stars} {kind}"),
                }
            }
            _ => return None,
        };
        Some(format!("‹ {choice} ›"))
    }

    /// The settings that make its next choice that `way`.
    pub fn changed(self, way: Direction, settings: Settings) -> Vec<Setting> {
        match self {
            Self::Quick => {
                let of = |&rules: &Rules| Difficulty::ALL.iter().map(move |&it| (rules, it));
                let choices = Vec::from_iter(Rules::ALL.iter().flat_map(of));
                let (rules, difficulty) =
                    cycled(&choices, (settings.quick, settings.difficulty), way);
                vec![Setting::Quick(rules), Setting::Difficulty(difficulty)]
            }
            Self::Daily => {
                let kinds = [LevelKind::Riddle, LevelKind::Classic, LevelKind::Mission];
                vec![Setting::Daily(cycled(&kinds, settings.daily, way))]
            }
            Self::GoNoGo => vec![Setting::GoNoGo(cycled(Rules::ALL, settings.go_no_go, way))],
            _ => Vec::new(),
        }
    }

    /// A line on the item, and one on the kind of level that is chosen for it.
    pub fn about(self, settings: Settings) -> [&'static str; 2] {
        let item = match self {
            Self::Continue => "Go on from the move where you left off.",
            Self::Start(0) => "The first levels teach you everything.",
            Self::Start(_) => "The next level on your road through the campaign.",
            Self::Draft => "Edits that were never saved are waiting for you.",
            Self::Campaign => "A main road, and side roads. No level blocks the way.",
            Self::Quick => "One new level after another.",
            Self::Daily => "One a day, and harder through the week. Any kind keeps the streak.",
            Self::Expedition => "Twelve floors on one drone, with three spares and no undo.",
            Self::More => "Go or no-go, making and opening levels, and settings.",
            Self::GoNoGo => "Half of these cannot be won. Cross it, or call it impossible.",
            Self::MyLevels => "The levels you have made or kept: play, arrange and share them.",
            Self::Editor => "Paint a level while the solver checks every stroke.",
            Self::Open => "A file, a folder, an ID or a code. Or just paste one here.",
            Self::Settings => "Colours, glyphs, motion and keys.",
            Self::Quit => "Your progress is saved.",
            Self::Back => "",
        };
        let kind = match self {
            Self::Quick => quick_kind(settings),
            Self::Daily => settings.daily,
            Self::GoNoGo => settings.go_no_go.into(),
            _ => return [item, ""],
        };
        let kind = match kind {
            LevelKind::Riddle => "A riddle is small, and cannot be won until you see its idea.",
            LevelKind::Classic => "A classic floor has only fire: find the way that burns least.",
            LevelKind::Mission => "A mission is generated, with beacons, pads, valves and more.",
        };
        [item, kind]
    }
}

/// The missions of quick play are riddles.
fn quick_kind(settings: Settings) -> LevelKind {
    if settings.quick == Rules::Classic { LevelKind::Classic } else { LevelKind::Riddle }
}

fn floor_of(run: &Run) -> String {
    format!("floor {}/{FLOORS}", run.cleared() + 1)
}

/// A level of the campaign may have been retitled since it was saved.
fn title_of(SavedFlight { mode, log }: &SavedFlight) -> String {
    let is_in_campaign = mode.pack() == Some(PackSource::Campaign);
    let entry = campaign().entries().iter().find(|it| is_in_campaign && log.is_of(&it.level));
    entry.map_or(&log.level, |it| &it.level).title.to_string()
}
