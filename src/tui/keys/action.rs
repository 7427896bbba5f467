//! What a key can mean.

use safewalk::Direction;

use crate::game::brush::Tool;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Action {
    Move(Direction),
    Run(Direction),
    Confirm,
    Back,
    Help,
    Quit,

    Hint,
    ShowRoute,
    CallImpossible,
    Survey,
    Look,
    Undo,
    Redo,
    Restart,
    Edit,
    Share,

    Next,
    Rewind,
    Replay,
    StepBack,
    StepOn,
    SwitchRoute,
    WatchSolver,
    Faster,
    Slower,

    Paint,
    Tool(Tool),
    Invert,
    FlipAcross,
    FlipDown,
    Transpose,
    Clear,
    Generate,
    MoreHealth,
    LessHealth,
    FitHealth,
    Details,
    Overlay,
    Playtest,
    Save,
    SaveAs,
    Discard,
}

impl Action {
    /// Its name in `keys.toml`.
    pub fn name(self) -> String {
        let name = match self {
            Self::Move(direction) => return direction.to_string(),
            Self::Run(direction) => return format!("run_{direction}"),
            Self::Tool(tool) => tool.name(),
            Self::Confirm => "confirm",
            Self::Back => "back",
            Self::Help => "help",
            Self::Quit => "quit",
            Self::Hint => "hint",
            Self::ShowRoute => "show_route",
            Self::CallImpossible => "call_impossible",
            Self::Survey => "survey",
            Self::Look => "look",
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Restart => "restart",
            Self::Edit => "edit",
            Self::Share => "share",
            Self::Next => "next",
            Self::Rewind => "rewind",
            Self::Replay => "replay",
            Self::StepBack => "step_back",
            Self::StepOn => "step_on",
            Self::SwitchRoute => "switch",
            Self::WatchSolver => "watch_solver",
            Self::Faster => "faster",
            Self::Slower => "slower",
            Self::Paint => "paint",
            Self::Invert => "invert",
            Self::FlipAcross => "flip_across",
            Self::FlipDown => "flip_down",
            Self::Transpose => "transpose",
            Self::Clear => "clear",
            Self::Generate => "generate",
            Self::MoreHealth => "more_health",
            Self::LessHealth => "less_health",
            Self::FitHealth => "fit_health",
            Self::Details => "details",
            Self::Overlay => "overlay",
            Self::Playtest => "playtest",
            Self::Save => "save",
            Self::SaveAs => "save_as",
            Self::Discard => "discard",
        };
        name.to_owned()
    }
}
