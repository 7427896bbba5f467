//! The part of a crashed program's stderr that says why.
//!
//! Python puts the cause last. Node, Java and the sanitizers put it first, above a stack that may
//! be a thousand lines long. The program's own output may come before either.

/// A line that says why has one of these, in any case.
const SIGNS: [&str; 6] =
    ["error", "exception", "panic", "assert", "terminate called", "overflowed"];

/// Node quotes the source above the cause.
const BEFORE_CAUSE: usize = 4;
const FROM_CAUSE: usize = 8;
const LAST: usize = 5;

/// The lines around the cause and the last few, with a count in place of each run left out.
pub fn excerpt(lines: &[String]) -> Vec<String> {
    let cause = cause_in(lines).unwrap_or(0);
    let is_shown = |&index: &usize| {
        (cause.saturating_sub(BEFORE_CAUSE)..cause + FROM_CAUSE).contains(&index)
            || index + LAST >= lines.len()
    };
    let indexes = Vec::from_iter(0..lines.len());
    let runs = indexes.chunk_by(|a, b| is_shown(a) == is_shown(b));
    runs.flat_map(|run| match is_shown(&run[0]) || run.len() == 1 {
        true => lines[run[0]..][..run.len()].to_vec(),
        false => vec![format!("({} more lines)", run.len())],
    })
    .collect()
}

/// The line that heads the last stack trace or, if there is none, the last that could be a cause.
/// The program's own output may speak of errors too, so the first such line will not do.
fn cause_in(lines: &[String]) -> Option<usize> {
    let is_indented = |line: &String| line.starts_with([' ', '\t']);
    let has_sign = |line: &String| SIGNS.iter().any(|sign| line.to_lowercase().contains(sign));
    let is_cause = |&index: &usize| has_sign(&lines[index]) && !is_indented(&lines[index]);
    let heads_trace = |&index: &usize| lines[index..].iter().take(FROM_CAUSE).any(is_indented);
    let mut causes = (0..lines.len()).filter(is_cause);
    causes.clone().rfind(heads_trace).or(causes.next_back())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cause_is_shown_wherever_it_stands() {
        for cause in [
            "Exception in thread \"main\" java.lang.StackOverflowError",
            "RangeError: Maximum call stack size exceeded",
            "==7==ERROR: AddressSanitizer: heap-buffer-overflow",
            "thread 'main' panicked at sol.rs:3:5:",
            "IndexError: list index out of range",
        ] {
            for (before, after) in [(0, 0), (0, 1024), (500, 0), (500, 500)] {
                let frames = vec!["    at assertSafe (errors.js)"; after];
                let exit = vec!["exit: no error"; after.min(30)];
                let lines = [vec!["at 0,1 errors=0"; before], vec![cause], frames, exit].concat();
                let shown = excerpt(&Vec::from_iter(lines.into_iter().map(String::from)));
                assert!(shown.len() < 20 && shown.iter().any(|line| line == cause), "{shown:?}");
            }
        }
    }
}
