//! What a process has used, as Linux tells it. Elsewhere there is no figure.

use std::fs;
use std::time::Duration;

/// The time that all its threads have spent on a CPU.
pub fn cpu_time(pid: u32) -> Option<Duration> {
    let of_thread = |thread: fs::DirEntry| {
        let figures = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        figures.split(' ').next()?.parse().ok().map(Duration::from_nanos)
    };
    fs::read_dir(format!("/proc/{pid}/task")).ok()?.flatten().map(of_thread).sum()
}

pub fn peak_megabytes(pid: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(kibibytes.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1024.0 / 1e6)
}
