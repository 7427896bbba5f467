//! A file that holds just what LeetCode's editor holds, and the program that is built round it.

mod languages;

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use safewalk::{MAX_INPUT_BYTES, decode_text};
use tempfile::TempDir;

use super::program::{Interrupt, Program};
use super::{Failure, crash};
use crate::game::files::{Files, InputError, reason, shown};
use crate::store::Disk;
use languages::{BUILT, LANGUAGES, Language, ORIGIN, Words};

const BUILD_TIME: Duration = Duration::from_secs(120);

/// How long the code outside the solution's function may take.
const LOAD_TIME: Duration = Duration::from_secs(10);

/// The exit status of a driver that finds nothing to call.
const NO_FUNCTION: i32 = 3;

/// A compiler's first errors are the ones that matter.
const MAX_ERROR_LINES: usize = 40;

pub struct Source {
    path: PathBuf,
    language: &'static Language,
}

/// Dropping it removes the build, and whatever the solution has written there.
pub struct Built {
    pub program: Program,
    _folder: TempDir,
}

/// Such as `.py, .cpp, .java`.
pub fn extensions() -> String {
    LANGUAGES.map(|language| format!(".{}", language.extensions[0])).join(", ")
}

/// Whether the name is that of a file in one of the languages.
pub fn has_extension(path: &Path) -> bool {
    Language::of(path).is_some()
}

impl Source {
    /// `None` for what is run as a program. That takes a `#!` line as well as the permission,
    /// which every file has on some disks.
    pub fn at(path: &Path) -> Option<Self> {
        let language = Language::of(path).filter(|_| path.is_file())?;
        let is_script = || Disk.read_up_to(path, 2).is_ok_and(|start| start == b"#!");
        (!is_executable(path) || !is_script()).then(|| Self { path: path.to_owned(), language })
    }

    pub fn build(&self, interrupt: &Interrupt) -> Result<Built, Failure> {
        let text = self.read()?;
        let folder = self.lay_out(&text).map_err(|error| {
            let (place, cause) = (shown(&env::temp_dir()), reason(&error));
            self.refusal(format!("cannot build it in {place}: {cause}"))
        })?;
        let command = |words| self.command(words, folder.path(), interrupt);
        let builds: Result<Vec<_>, _> = self.language.builds.iter().copied().map(command).collect();
        let (builds, program) = (builds?, command(self.language.run)?);

        let attempt = |build: &Program| self.compile(build).and_then(|()| self.load(&program));
        match builds.split_first() {
            None => self.load(&program)?,
            Some((first, others)) => others
                .iter()
                .fold(attempt(first), |so_far, build| so_far.or_else(|_| attempt(build)))?,
        }
        Ok(Built { program, _folder: folder })
    }

    /// A tool's messages, as if it had been given the user's file: without the stack frames of
    /// other files, the imports that were added, or the name of the copy.
    pub fn own_words(&self, lines: &[String]) -> Vec<String> {
        let Language { copy, imports, .. } = *self.language;
        let is_foreign = |line: &str| line.starts_with("    at ") && !line.contains(copy);
        let (name, under_imports) = (shown(&self.path), " ".repeat(imports.len()));
        let restore = |line: &String| {
            let line =
                line.strip_prefix(imports).or(line.strip_prefix(&under_imports)).unwrap_or(line);
            match line.split_once(copy) {
                // A debugger's path to the copy starts at the root.
                Some((folder, place)) if folder.starts_with("    at /") => {
                    format!("    at {name}{place}")
                }
                _ => line.replace(copy, &name),
            }
        };
        lines.iter().filter(|line| !is_foreign(line)).map(restore).collect()
    }

    fn read(&self) -> Result<String, Failure> {
        let bytes = Disk.read_up_to(&self.path, MAX_INPUT_BYTES as u64 + 1);
        let bytes = bytes.map_err(|error| self.refusal(reason(&error)))?;
        let text = decode_text(&bytes)
            .map_err(|error| InputError::Unreadable { name: shown(&self.path), error })?;
        match text.contains("findSafeWalk") || text.contains("find_safe_walk") {
            true => Ok(text.into_owned()),
            false => Err(self.no_function()),
        }
    }

    fn lay_out(&self, text: &str) -> io::Result<TempDir> {
        let folder = TempDir::with_prefix("safewalk-")?;
        let copy = self.language.adapt(text);
        for (name, text) in self.language.files.iter().chain([&(self.language.copy, &*copy)]) {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
            fs::write(path, text)?;
        }
        Ok(folder)
    }

    fn command(
        &self,
        words: Words,
        folder: &Path,
        interrupt: &Interrupt,
    ) -> Result<Program, Failure> {
        let (first, arguments) = words.split_once(' ').unwrap_or((words, ""));
        let program = if first == BUILT { folder.join(BUILT) } else { self.tool(first)? };
        let mut origin = path::absolute(&self.path)?;
        origin.pop();
        let arguments = arguments.split_whitespace().map(|word| match word {
            ORIGIN => origin.as_os_str().to_owned(),
            _ => OsString::from(word),
        });
        let words = [program.into()].into_iter().chain(arguments).collect();
        Ok(Program::new(words, interrupt).driven_in(folder))
    }

    fn tool(&self, names: &str) -> Result<PathBuf, Failure> {
        names.split('|').find_map(find_in_path).ok_or_else(|| {
            let (language, names) = (self.language.name, names.replace('|', "` or `"));
            self.refusal(format!("{language} needs `{names}`, which is not in PATH"))
        })
    }

    fn compile(&self, build: &Program) -> Result<(), Failure> {
        let ended =
            build.finish(&[], BUILD_TIME).map_err(|error| self.cannot_run(build, &error))?;
        let Some(ended) = ended else {
            return Err(self.refusal(format!("it did not build in {} s", BUILD_TIME.as_secs())));
        };
        if ended.status.success() {
            return Ok(());
        }
        let mut errors = self.own_words(&ended.stderr);
        errors.truncate(MAX_ERROR_LINES);
        Err(self.refusal(format!("it does not compile\n{}", errors.join("\n"))))
    }

    /// Runs it on no cases, which is where an interpreter finds an error of syntax.
    fn load(&self, program: &Program) -> Result<(), Failure> {
        match program.finish(&[], LOAD_TIME).map_err(|error| self.cannot_run(program, &error))? {
            Some(ended) if ended.status.success() => Ok(()),
            Some(ended) if ended.status.code() == Some(NO_FUNCTION) => Err(self.no_function()),
            Some(ended) => {
                let errors = crash::excerpt(&self.own_words(&ended.stderr)).join("\n");
                Err(self.refusal(format!("it fails as it loads ({})\n{errors}", ended.status)))
            }
            None => Err(self.refusal(format!(
                "it did not load in {} s; look at the code outside its functions",
                LOAD_TIME.as_secs()
            ))),
        }
    }

    fn cannot_run(&self, program: &Program, error: &io::Error) -> Failure {
        self.refusal(format!("cannot start {}: {}", shown(program.path()), reason(error)))
    }

    fn no_function(&self) -> Failure {
        self.refusal(format!(
            "it needs {}. For a whole program, give the command that runs it: \
             `safewalk judge -- PROGRAM...`",
            self.language.function
        ))
    }

    fn refusal(&self, cause: impl ToString) -> Failure {
        InputError::new(&shown(&self.path), cause).into()
    }
}

/// From the root, since the tool is run in another folder.
fn find_in_path(tool: &str) -> Option<PathBuf> {
    let file = format!("{tool}{}", env::consts::EXE_SUFFIX);
    let mut places = Vec::from_iter(env::split_paths(&env::var_os("PATH")?)).into_iter();
    places.find_map(|place| path::absolute(place.join(&file)).ok().filter(|at| is_executable(at)))
}

pub fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    let is_allowed = |file: &fs::Metadata| std::os::unix::fs::MetadataExt::mode(file) & 0o111 != 0;
    #[cfg(not(unix))]
    let is_allowed = |_: &fs::Metadata| true;
    path.metadata().is_ok_and(|file| file.is_file() && is_allowed(&file))
}
