//! The default keys of every screen.

use safewalk::Direction::{Down, Left, Right, Up};

use super::Action::{self, *};
use crate::game::editor::brush::Tool;
use crate::game::fittings;

/// Which table is in force.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumIter)]
pub enum Context {
    Menu,
    Picker,
    Play,
    Debrief,
    Replay,
    Watch,
    Proof,
    Editor,
    Workshop,
    NoUndo,
    /// After a floor of an expedition, and at its end.
    Results,
    Question,
}

#[derive(Debug, Clone, Copy)]
pub struct Binding {
    pub action: Action,
    /// Separated by spaces; the footer shows the first.
    pub keys: &'static str,
    /// A word for the footer.
    pub label: &'static str,
    /// A phrase for the help; empty where the row above covers it.
    pub help: &'static str,
}

const fn bind(
    action: Action,
    keys: &'static str,
    label: &'static str,
    help: &'static str,
) -> Binding {
    Binding { action, keys, label, help }
}

const fn moves(label: &'static str, help: &'static str) -> [Binding; 4] {
    [
        bind(Move(Left), "left h a", label, help),
        bind(Move(Down), "down j s", label, ""),
        bind(Move(Up), "up k w", label, ""),
        bind(Move(Right), "right l d", label, ""),
    ]
}

const fn runs(help: &'static str) -> [Binding; 4] {
    [
        bind(Run(Left), "shift-left H A", "run", help),
        bind(Run(Down), "shift-down J S", "run", ""),
        bind(Run(Up), "shift-up K W", "run", ""),
        bind(Run(Right), "shift-right L D", "run", ""),
    ]
}

const UNDO: [Binding; 2] =
    [bind(Undo, "u backspace", "undo", "undo"), bind(Redo, "U", "redo", "redo")];

const EVERYWHERE: [Binding; 3] = [
    bind(Help, "?", "help", "this help"),
    bind(Back, "esc", "back", "go back"),
    bind(Quit, "q", "quit", "quit"),
];

const IDEAS_MET: Binding = bind(IdeasMet, "i", "ideas", "the ideas you have met");

const MENU: &[Binding] =
    &[bind(Confirm, "enter space", "choose", "take what is selected"), IDEAS_MET];

const PICKER: &[Binding] = &[
    bind(Replay, "p", "your best", "replay your best route"),
    bind(Edit, "e", "workshop", "the pack's workshop"),
    bind(Undo, "u", "undo", "undo an update of it"),
];

const PLAY: &[Binding] = &[
    bind(Hint, "space", "hint", "hint; again for more"),
    bind(NextTarget, "tab", "target", "aim at the next fitting"),
    bind(Aim, "enter g", "fly to", "choose a bay, fly there"),
    bind(Survey, "v", "survey", "survey the burn left"),
    bind(Look, "m", "look", "look around the map"),
    bind(ShowRoute, "o", "give up", "give up, see the route"),
    bind(CallImpossible, "x", "impossible", "call it impossible"),
    bind(Restart, "r", "restart", "restart"),
    bind(Next, "n", "skip", "skip it for now"),
    bind(Edit, "e", "edit", "open in the editor"),
    bind(Replay, "p", "watch", "watch the route sent"),
];

const DEBRIEF: &[Binding] = &[
    bind(Next, "n", "next", "next level"),
    bind(Restart, "r", "retry", "retry"),
    bind(Confirm, "enter", "go on", "next if solved, or retry"),
    bind(Rewind, "b", "rewind", "rewind to the mistake"),
    bind(ShowRoute, "o", "route", "the optimal route"),
    bind(Prove, "space", "prove it", "prove a right call"),
    bind(CallImpossible, "x", "barriers", "call it; see barriers"),
    bind(SwitchRoute, "f", "fastest", "fastest or safest route"),
    bind(Replay, "p", "replay", "replay it, or pause"),
    bind(StepOn, ".", "step", "step the replay on"),
    bind(StepBack, ",", "back", "step it back"),
    bind(Survey, "v", "survey", "survey the burn left"),
    IDEAS_MET,
    bind(WatchSolver, "t", "algorithms", "watch search algorithms"),
    bind(Share, "c", "share", "copy a code or result"),
    bind(Edit, "e", "edit", "open in the editor"),
];

const REPLAY: &[Binding] = &[
    bind(Replay, "space p", "pause", "pause, or play"),
    bind(StepOn, ".", "step", "one move on"),
    bind(StepBack, ",", "back", "one move back"),
    bind(Faster, "+ =", "faster", "faster"),
    bind(Slower, "-", "slower", "slower"),
];

const WATCH: &[Binding] = &[
    bind(Replay, "p space", "pause", "pause or go on"),
    bind(StepOn, ".", "step", "one visit on"),
    bind(StepBack, ",", "back", "one visit back"),
    bind(Faster, "+ =", "faster", "faster"),
    bind(Slower, "-", "slower", "slower"),
    bind(SwitchRoute, "f", "next search", "the next search"),
    bind(Restart, "r", "restart", "from the beginning"),
];

const PROOF: &[Binding] = &[
    bind(Draw, "space", "draw", "start or stop drawing"),
    bind(Confirm, "enter", "go on", "the same; next if proved"),
    bind(ToggleBay, "t", "one bay", "toggle one bay"),
    bind(EraseBarrier, "e delete", "erase", "erase a barrier"),
    bind(NextBarrier, "tab", "switch", "open another barrier"),
    bind(Restart, "r", "erase all", "erase them all"),
    bind(Next, "n", "next", "next level, once proved"),
];

const EDITOR_TOOLS: &[Binding] = &[
    bind(Paint, "space", "paint", "begin or end a stroke"),
    bind(Action::Tool(Tool::Toggle), "1", "toggle", "choose a tool"),
    bind(Action::Tool(Tool::Pen), "2", "pen", ""),
    bind(Action::Tool(Tool::Line), "3", "line", ""),
    bind(Action::Tool(Tool::Rectangle), "4", "rectangle", ""),
    bind(Action::Tool(Tool::Fill), "5", "fill", ""),
    bind(Select, "6", "select", "select a block; lock"),
    bind(Lock, "7", "lock", ""),
    bind(Copy, "y", "copy", "copy, move, paste it"),
    bind(Lift, "x", "move", ""),
    bind(Paste, "z ctrl-v", "paste", ""),
    bind(InsertRow, "]", "row", "add, cut row or column"),
    bind(DeleteRow, "[", "row", ""),
    bind(InsertColumn, "}", "column", ""),
    bind(DeleteColumn, "{", "column", ""),
    bind(Mission, "m", "mission", "mission or classic"),
    bind(NextTile, "tab", "tile", "in a mission, choose a tile"),
    bind(PreviousTile, "shift-tab", "tile", ""),
];

/// These follow the keys of the palette.
const EDITOR_COMMANDS: &[Binding] = &[
    bind(Invert, "i", "invert", "swap fire and floor"),
    bind(FlipAcross, "f", "flip", "flip across, or down"),
    bind(FlipDown, "F", "flip", ""),
    bind(Transpose, "t", "transpose", "transpose"),
    bind(Clear, "N", "clear", "start blank"),
    bind(Generate, "g", "generate", "start from an ID"),
    bind(MoreHealth, "+ =", "health", "more or less health"),
    bind(LessHealth, "-", "health", ""),
    bind(FitHealth, "n", "fit", "just the health needed"),
    bind(Details, "enter", "title, size", "title, note, size"),
    bind(Overlay, "v", "view", "wrong way, leaks, more"),
    bind(NextWay, "o", "ways", "the ways to win"),
    bind(PreviousWay, "O", "ways", ""),
    bind(Suggest, "e", "harder", "harder edits; ideas"),
    bind(Ideas, "I", "ideas", ""),
    bind(Playtest, "p", "playtest", "playtest; Esc returns"),
    bind(Share, "c", "share", "copy the share code"),
    bind(Save, "ctrl-s", "save", "save"),
    bind(SaveAs, "ctrl-n", "save as", "save under a new name"),
    bind(Reload, "ctrl-r", "reload", "reload a changed file"),
];

const WORKSHOP: &[Binding] = &[
    bind(Confirm, "enter space", "play", "play it"),
    bind(NewLevel, "n", "new", "a new level after it"),
    bind(Edit, "e", "edit", "open in the editor"),
    bind(Rename, "r", "rename", "give it a title"),
    bind(Duplicate, "y", "duplicate", "duplicate it"),
    bind(NewChapter, "N", "new chapter", "a new chapter"),
    bind(Delete, "x delete", "delete", "delete it"),
    bind(Playtest, "p", "playtest", "playtest the pack"),
    bind(Share, "c", "share", "copy the pack's code"),
    bind(Reload, "ctrl-r", "reload", "read the folder again"),
];

const NO_UNDO: &[Binding] = &[
    bind(Aim, "enter g", "sketch", "sketch; again to fly it"),
    bind(NextTarget, "tab", "target", "aim at the next fitting"),
    bind(Look, "m", "look", "look around the map"),
    bind(Undo, "u backspace", "take back", "shorten the sketch"),
    bind(Hint, "space", "hint", "buy a hint"),
    bind(Restart, "r", "fresh start", "buy a fresh start"),
    bind(ShowRoute, "o", "give up", "end the expedition"),
];

const RESULTS: &[Binding] = &[
    bind(Confirm, "enter", "go on", "go on"),
    bind(Next, "n", "new expedition", "a new expedition"),
    bind(Share, "c", "share", "copy the result"),
];

const QUESTION: &[Binding] = &[
    bind(Confirm, "enter", "yes", "yes"),
    bind(Discard, "delete X", "discard", "discard"),
    bind(Replay, "p", "watch", "watch"),
    bind(Share, "c", "share", "share"),
    bind(Duplicate, "y", "keep both", "keep both"),
];

impl Context {
    pub fn all() -> impl Iterator<Item = Self> {
        <Self as strum::IntoEnumIterator>::iter()
    }

    pub fn bindings(self) -> Vec<Binding> {
        let own = match self {
            Self::Menu => [&moves("select", "select, or change")[..], MENU].concat(),
            Self::Picker => [&moves("select", "select")[..], MENU, PICKER].concat(),
            Self::Play => {
                [&moves("move", "move")[..], &runs("run to the next turning"), PLAY, &UNDO].concat()
            }
            Self::Debrief => [&moves("look", "look around")[..], DEBRIEF, &UNDO].concat(),
            Self::Replay => {
                let steps = moves("step", "step; up to the start, down to the end");
                [&steps[..], &runs("look around"), REPLAY].concat()
            }
            Self::Watch => [&moves("look", "look around")[..], WATCH].concat(),
            Self::Proof => {
                [&moves("move", "move the cursor")[..], &runs("to the next fire"), PROOF, &UNDO]
                    .concat()
            }
            Self::Editor => {
                let choose = |tile| bind(Tile(tile), fittings::row(tile).key, "", "");
                let tiles = Vec::from_iter(fittings::palette().into_iter().map(choose));
                let (moves, runs) = (moves("move", "move the cursor"), runs("move it five bays"));
                [&moves[..], &runs, EDITOR_TOOLS, &tiles, EDITOR_COMMANDS, &UNDO].concat()
            }
            Self::NoUndo => {
                [&moves("fly", "fly, or sketch")[..], &runs("run to the next turning"), NO_UNDO]
                    .concat()
            }
            Self::Workshop => {
                let reorder = runs("move it; sideways, by chapter");
                let reorder = reorder.map(|run| Binding { label: "move", ..run });
                [&moves("select", "select")[..], &reorder, WORKSHOP, &UNDO].concat()
            }
            Self::Results => RESULTS.to_vec(),
            Self::Question => QUESTION.to_vec(),
        };
        [&own[..], &EVERYWHERE].concat()
    }
}
