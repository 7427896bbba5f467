//! What a key can mean.

use safewalk::{Direction, Tile};

use crate::game::editor::brush::Tool;

/// It is displayed by its name in `keys.toml`, which is a stored format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    #[strum(to_string = "{0}")]
    Move(Direction),
    #[strum(to_string = "run_{0}")]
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
    Aim,
    NextTarget,
    Undo,
    Redo,
    Restart,
    Edit,
    Share,

    Next,
    Rewind,
    IdeasMet,
    Replay,
    StepBack,
    StepOn,
    #[strum(to_string = "switch")]
    SwitchRoute,
    WatchSolver,
    Faster,
    Slower,

    Prove,
    #[strum(to_string = "follow_line")]
    Draw,
    ToggleBay,
    EraseBarrier,
    NextBarrier,

    Paint,
    #[strum(to_string = "{0}")]
    Tool(Tool),
    Mission,
    #[strum(to_string = "paint_{0}")]
    Tile(Tile),
    NextTile,
    PreviousTile,
    Select,
    Copy,
    Lift,
    Paste,
    InsertRow,
    DeleteRow,
    InsertColumn,
    DeleteColumn,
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
    NextWay,
    PreviousWay,
    Suggest,
    Ideas,
    Lock,
    Playtest,
    Save,
    SaveAs,
    Discard,

    NewLevel,
    NewChapter,
    Duplicate,
    Rename,
    Delete,
    Reload,
}
