//! A line that answers the last key, and goes with the next.

#[derive(Clone)]
pub enum Remark {
    Plain(String),
    Good(String),
    Warning(String),
}
