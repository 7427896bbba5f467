//! Text to levels, routes and share codes, and back. `docs/formats.md` gives the rules.
//!
//! `bay`, `json` and `code` are our own forms, and strict. `import` forgives other people's.

mod bay;
mod cells;
mod code;
mod comments;
mod error;
mod import;
mod json;
mod keys;
mod mission;
mod read;
mod route;
mod text;
mod write;

pub use code::{
    CodeError, MAX_REPLAYED_MOVES, code_letters, code_with_route, from_share_code, is_share_code,
};
pub use error::{Fault, ReadError};
pub use read::{MAX_INPUT_BYTES, Reading, decode_text, read_levels, read_puzzles};
pub use route::RouteError;
pub use write::{Form, FormError, write_level, write_puzzle};
