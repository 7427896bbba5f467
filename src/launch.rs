//! From the command line to the screen that the game opens on.

use std::path::{self, Path, PathBuf};

use safewalk::{Health, PuzzleId, Rules, Size, Text, least_burn};

use crate::cli::args::PlayArgs;
use crate::game::editor::{BLANK_SIZE, blank_level};
use crate::game::files::{
    Files, Input, InputError, Opened, Origin, Playable, folder_name, is_empty_or_missing, new_file,
    reason, shown,
};
use crate::game::workshop::PackFolder;
use crate::ui::Launch;

pub fn play(files: &dyn Files, args: &PlayArgs) -> Result<Launch, InputError> {
    if let Some(route) = &args.replay {
        return Ok(Launch::Replay(level_to_replay(files, args)?, route.clone()));
    }
    if args.riddle {
        return Ok(Launch::Riddle(args.generated.id().difficulty));
    }
    if args.is_random() {
        let id = args.generated.id();
        let level =
            (!is_generated_later(id)).then(|| Input::from_id(id)?.playable()).transpose()?;
        return Ok(Launch::Random(id, level.and_then(|mut opened| opened.levels.pop())));
    }
    let id_of = |name: &Path| name.to_str().filter(|_| !files.exists(name))?.parse().ok();
    let id = args.level.as_deref().map_or(Some(args.generated.id()), id_of);
    if let Some(id) = id.filter(|&id| is_generated_later(id) && args.health.is_none()) {
        return Ok(Launch::Id(id));
    }
    let playable = match &args.level {
        Some(folder) if files.is_folder(folder) => Playable::load(files, folder)?,
        Some(level) => Playable::from_input(Input::load(files, level)?.with_health(args.health))?,
        None => {
            Playable::from_input(Input::from_id(args.generated.id())?.with_health(args.health))?
        }
    };
    if let (Some(_), Playable::Pack(pack, _) | Playable::Loose { pack, .. }) =
        (args.health, &playable)
    {
        return Err(InputError::new(&pack.name, "--health is for one level, and this is a pack"));
    }
    Ok(Launch::Play(playable))
}

fn level_to_replay(files: &dyn Files, args: &PlayArgs) -> Result<Opened, InputError> {
    let input = match &args.level {
        Some(folder) if files.is_folder(folder) => {
            Err(InputError::new(&shown(folder), "--replay is for one level, and this is a pack"))
        }
        Some(level) => Input::load(files, level),
        None if !args.has_random_seed() => Input::from_id(args.generated.id()),
        None => Err(InputError::new(&Text::new("--replay"), "name the level, or give its --seed")),
    };
    input?.with_health(args.health).single()?.playable()
}

/// A mission may take seconds, so it is generated once the game can show that it is waiting. An ID
/// that may be refused is generated first, so that the refusal is a usage error.
fn is_generated_later(id: PuzzleId) -> bool {
    let own_size = PuzzleId::new(id.rules, id.difficulty, 0).size;
    id.rules == Rules::Mission && !id.is_riddle && id.size == own_size
}

pub fn watch(
    files: &dyn Files,
    input: &Path,
    health: Option<Health>,
) -> Result<Launch, InputError> {
    let opened = Input::load(files, input)?.with_health(health).single()?.playable()?;
    let level = &opened.levels[0];
    let Some(grid) = level.map.classic() else {
        let cause = "this is a mission, and the textbook searches solve only classic levels";
        return Err(InputError::new(&opened.origin.name, cause));
    };
    let health = level.health.unwrap_or_else(|| Health::needed_for(least_burn(grid)));
    Ok(Launch::Watch(grid.clone(), health))
}

pub fn edit(
    files: &dyn Files,
    name: Option<&Path>,
    size: Option<Size>,
) -> Result<Launch, InputError> {
    let is_folder = |name: &&Path| {
        files.is_folder(name) || name.to_string_lossy().ends_with(path::is_separator)
    };
    if let Some(folder) = name.filter(is_folder) {
        return workshop(files, folder, size);
    }
    // A name that is not a file stands for its `.bay` file, whether or not that exists yet.
    let is_new = |name: &Path| is_empty_or_missing(files, name);
    let path = name.map(|name| if is_new(name) { new_file(name).path } else { name.into() });
    let Some(name) = path.as_deref().filter(|name| !is_new(name)) else {
        let level = blank_level(size.unwrap_or(BLANK_SIZE))
            .ok_or_else(|| InputError::new(&Text::new("--size"), "a level needs a bay"))?;
        let file = path.as_deref().map(new_file);
        let origin = Origin { file, ..Origin::default() };
        return Ok(Launch::Edit(Opened { origin, levels: vec![level], omissions: Vec::new() }));
    };
    let opened = Opened::single(files, name)?;
    if size.is_some_and(|size| size != opened.levels[0].map.size()) {
        let cause = "--size is for a new level; resize this one in the editor, with Enter";
        return Err(InputError::new(&opened.origin.name, cause));
    }
    Ok(Launch::Edit(opened))
}

fn workshop(files: &dyn Files, folder: &Path, size: Option<Size>) -> Result<Launch, InputError> {
    let refusal = |cause: &str| InputError::new(&shown(folder), cause);
    if size.is_some() {
        return Err(refusal("--size is for a new level, and this is a pack"));
    }
    // Collecting drops the last separator, with which a file of that name would go unseen.
    let whole = path::absolute(folder).map_err(|error| refusal(&reason(&error)))?;
    let whole = PathBuf::from_iter(&whole);
    if files.exists(&whole) && !files.is_folder(&whole) {
        return Err(refusal("this is a file, not a folder"));
    }
    Ok(Launch::Workshop(PackFolder::new(whole, folder_name(files, folder))))
}
