//! Runs Solution.rs on the cases. It is a program of its own, and no part of this crate.

use std::io::{self, Write};
use std::{process, thread};

const NO_FUNCTION: i32 = 3;
const STACK_BYTES: usize = 256 << 20;

/// For a solution that says `use crate::Solution` or `use super::Solution`.
pub use supplied::Solution;

/// Imported by a glob, so each name gives way to the solution's own.
mod supplied {
    pub use std::cmp::{Ordering, Reverse, max, min};
    pub use std::collections::*;

    #[derive(Default)]
    pub struct Solution;

    pub struct Missing;

    pub const find_safe_walk: Missing = Missing;

    /// A type's own function is chosen before this.
    pub trait MayLackIt {
        const find_safe_walk: Missing = Missing;
    }

    impl<T> MayLackIt for T {}
}

mod solution {
    use crate::supplied::*;

    pub fn safewalk_function() -> Option<crate::Solve> {
        crate::Function::found(Solution::find_safe_walk).or(crate::Function::found(find_safe_walk))
    }

    include!("Solution.rs");
}

type Solve = Box<dyn Fn(&str, u8) -> bool>;

/// `Signature` only keeps the implementations apart.
#[diagnostic::on_unimplemented(
    message = "`find_safe_walk` must take a grid and a health, and return a bool",
    label = "as in `fn find_safe_walk(grid: Vec<Vec<i32>>, health: i32) -> bool`"
)]
trait Function<Signature> {
    fn found(self) -> Option<Solve>;
}

impl Function<()> for supplied::Missing {
    fn found(self) -> Option<Solve> {
        None
    }
}

macro_rules! take_grid_as {
    ($number:literal, $grid:ty $(, $($borrow:tt)+)?) => {
        impl<F, Bay, Health> Function<([Bay; $number], Health)> for F
        where
            F: Fn($grid, Health) -> bool + 'static,
            Bay: TryFrom<u8> + Default,
            Health: TryFrom<u8> + Default,
        {
            fn found(self) -> Option<Solve> {
                Some(Box::new(move |grid, health| self($($($borrow)+)? parse(grid), number(health))))
            }
        }
    };
}

take_grid_as!(0, Vec<Vec<Bay>>);
take_grid_as!(1, &Vec<Vec<Bay>>, &);
take_grid_as!(2, &[Vec<Bay>], &);
take_grid_as!(3, &mut Vec<Vec<Bay>>, &mut);
take_grid_as!(4, &mut [Vec<Bay>], &mut);

fn number<N: TryFrom<u8> + Default>(value: u8) -> N {
    N::try_from(value).unwrap_or_default()
}

fn parse<Bay: TryFrom<u8> + Default>(grid: &str) -> Vec<Vec<Bay>> {
    let bays =
        |row: &str| row.bytes().filter(u8::is_ascii_digit).map(|b| number(b - b'0')).collect();
    grid.split("],[").map(bays).collect()
}

fn answer_all() -> i32 {
    // Read before the solution can.
    let lines = Vec::from_iter(io::stdin().lines().map_while(Result::ok));
    let Some(solve) = solution::safewalk_function() else { return NO_FUNCTION };
    for case in lines.chunks(2) {
        let answer = solve(&case[0], case[1].parse().expect("a health is at most 100"));
        _ = writeln!(io::stdout(), "\nsafewalk-answer: {answer}");
    }
    0
}

fn main() -> io::Result<()> {
    let deep = thread::Builder::new().name("solution".into()).stack_size(STACK_BYTES);
    process::exit(deep.spawn(answer_all)?.join().unwrap_or(101))
}
