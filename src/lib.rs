mod puzzle;
mod solver;
pub use puzzle::{
    Bay, Cost, Direction, Grid, GridError, Health, HealthError, Level, Position, Route, Size,
    SizeError, Text, Unsafe,
};
pub use solver::{
    Barriers, LimitError, Survey, barriers, fastest_route, find_safe_walk, front, heap_search,
    least_burn, queue_search, safest_route,
};
mod format;
pub use format::{
    CodeError, Fault, Form, MAX_INPUT_BYTES, ReadError, RouteError, from_share_code, is_share_code,
    read_levels, write_level,
};
