//! Extends the book of riddles: `cargo run --release --example book -- MINUTES COUNT`.
//!
//! It searches on every core for MINUTES, and then appends the best COUNT of each difficulty to the
//! book. Either may be 0. Finds are kept in `target/finds.txt`, so each run builds on the last.

mod breed;
mod find;
mod pick;

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime};
use std::{env, thread};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use safewalk::{Difficulty, book};

use self::breed::Stock;
use self::find::Find;

const FINDS: &str = "target/finds.txt";
const BOOK: &str = "src/generator/riddles/book";

fn main() -> ExitCode {
    let numbers = Vec::from_iter(env::args().skip(1).map(|word| word.parse::<u16>()));
    let [Ok(minutes), Ok(count)] = numbers[..] else {
        eprintln!("usage: cargo run --release --example book -- MINUTES COUNT");
        return ExitCode::from(2);
    };
    match extend(Duration::from_secs(60 * u64::from(minutes)), count.into()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn extend(time: Duration, count: usize) -> Result<(), Box<dyn Error>> {
    if !Path::new(BOOK).is_dir() {
        return Err(format!("{BOOK} is not here: run this at the top of the repository").into());
    }
    fs::create_dir_all("target")?;
    let log = append_to(Path::new(FINDS))?;
    let mut finds = Vec::new();
    for (number, line) in (1..).zip(fs::read_to_string(FINDS)?.lines()) {
        finds.extend(Find::read(line).map_err(|cause| format!("{FINDS}:{number}: {cause}"))?);
    }
    let finds = search(finds, time, &log)?;
    eprintln!("{} finds are in {FINDS}.", finds.len());

    let shipped = Difficulty::ALL.iter().flat_map(|&difficulty| book(difficulty));
    let picked = pick::best(&finds, &Vec::from_iter(shipped), count)?;
    for find in picked {
        let path = Path::new(BOOK).join(format!("{}.txt", find.difficulty));
        writeln!(append_to(&path)?, "{}", find.book_line())?;
    }
    Ok(())
}

fn append_to(path: &Path) -> io::Result<File> {
    File::options().append(true).create(true).open(path)
}

/// `finds` and the new ones, each of which is written to `log` as it comes.
fn search(finds: Vec<Find>, time: Duration, log: &File) -> io::Result<Vec<Find>> {
    let (stock, began) = (Mutex::new(Stock::new(finds)), Instant::now());
    let work = |mut rng: Xoshiro256PlusPlus| {
        let lock = || stock.lock().unwrap_or_else(PoisonError::into_inner);
        while began.elapsed() < time {
            let search = lock().next_search(&mut rng);
            let found = search.run().filter(|it| Some(&it.puzzle.map) != search.start.as_ref());
            let Some(find) = found.and_then(|found| Find::new(search.difficulty, found)) else {
                continue;
            };
            let (mut stock, mut log) = (lock(), log);
            log.write_all(format!("{}\n", find.line()).as_bytes())?;
            stock.add(find);
        }
        io::Result::Ok(())
    };
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let mut seeds = Xoshiro256PlusPlus::seed_from_u64(now.as_nanos() as u64);
    let cores = thread::available_parallelism()?.get();
    thread::scope(|scope| {
        let rngs = (0..cores).map(|_| Xoshiro256PlusPlus::seed_from_u64(seeds.next_u64()));
        let workers = Vec::from_iter(rngs.map(|rng| scope.spawn(move || work(rng))));
        workers.into_iter().try_for_each(|worker| worker.join().expect("a search does not panic"))
    })?;
    Ok(stock.into_inner().unwrap_or_else(PoisonError::into_inner).into_finds())
}
