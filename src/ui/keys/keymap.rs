//! The keys in force: the defaults, with the player's own laid over them.

use safewalk::Direction::{Down, Left, Right, Up};

use super::rebind::{self, Rebinding};
use super::tables::Binding;
use super::{Action, Code, Context, Key};

pub struct Keymap {
    /// For each context, in the order of [`Context::all`].
    tables: Vec<Vec<(Binding, Vec<Key>)>>,
}

impl Keymap {
    /// The keymap for the text of `keys.toml`, and what is wrong with that text.
    pub fn new(toml: &str) -> (Self, Vec<String>) {
        let (own, mut warnings) = rebind::read(toml);
        let mut tables = Vec::new();
        for context in Context::all() {
            let bindings = context.bindings();
            let here: Vec<&Rebinding> =
                own.iter().filter(|own| bindings.iter().any(|b| b.action == own.action)).collect();
            // Of two lines that want one key on one screen, the first has it.
            let owner = |key: &Key| here.iter().find(|own| own.keys.contains(key));
            let mut spare_keys =
                (2..=12).map(|number| Key::new(Code::F(number))).filter(|key| owner(key).is_none());
            let table = bindings.iter().map(|&binding| {
                let own = here.iter().find(|own| own.action == binding.action);
                let wanted = match own {
                    Some(own) => own.keys.clone(),
                    None => binding.keys.split(' ').filter_map(|key| key.parse().ok()).collect(),
                };
                let is_free = |key: &Key| owner(key).is_none_or(|own| own.action == binding.action);
                let mut keys: Vec<_> = wanted.iter().copied().filter(is_free).collect();
                // The file may be older than the action whose key it takes, which is no fault.
                if keys.is_empty() && own.is_none() {
                    keys.extend(spare_keys.next());
                }
                if let Some(own) = wanted.first().and_then(owner).filter(|_| keys.is_empty()) {
                    let warning = rebind::warning(
                        own.line,
                        &format!("this leaves `{}` without a key", binding.action),
                    );
                    if !warnings.contains(&warning) {
                        warnings.push(warning);
                    }
                }
                (binding, keys)
            });
            tables.push(table.collect());
        }
        (Self { tables }, warnings)
    }

    fn table(&self, context: Context) -> &[(Binding, Vec<Key>)] {
        &self.tables[context as usize]
    }

    /// An unbound key may stand for another, as a capital does for its small letter.
    pub fn action(&self, context: Context, key: Key) -> Option<Action> {
        let bound_to = |key| self.table(context).iter().find(|(_, keys)| keys.contains(&key));
        key.with_fallbacks().into_iter().find_map(bound_to).map(|(binding, _)| binding.action)
    }

    /// The word for `action` in a footer.
    pub fn label(&self, context: Context, action: Action) -> &'static str {
        self.table(context)
            .iter()
            .find(|(binding, _)| binding.action == action)
            .map_or("", |(binding, _)| binding.label)
    }

    /// The main key for `action`. Any one direction stands for all four.
    pub fn key_name(&self, context: Context, action: Action) -> String {
        self.key_names(context, action).into_iter().next().unwrap_or_else(|| "(no key)".to_owned())
    }

    /// The rows of the help for each action that `applies`: keys, and what they do.
    pub fn help(
        &self,
        context: Context,
        applies: impl Fn(Action) -> bool,
    ) -> Vec<(String, &'static str)> {
        let mut rows: Vec<(String, _)> = Vec::new();
        let bindings = self.table(context).iter().map(|(binding, _)| binding);
        for Binding { action, help, .. } in bindings.filter(|it| applies(it.action)) {
            let keys = self.key_names(context, *action).join(" ");
            match (action, rows.last_mut().filter(|_| help.is_empty())) {
                (_, None) => rows.push((keys, *help)),
                // The first direction has named all four.
                (Action::Move(_) | Action::Run(_), Some(_)) => {}
                (_, Some((above, _))) => *above += &format!(" {keys}"),
            }
        }
        rows
    }

    fn key_names(&self, context: Context, action: Action) -> Vec<String> {
        let names_of = |action| -> Vec<String> {
            let bound = self.table(context).iter().filter(|(binding, _)| binding.action == action);
            bound.flat_map(|(_, keys)| keys).map(Key::to_string).collect()
        };
        let family = match action {
            Action::Move(_) => Action::Move,
            Action::Run(_) => Action::Run,
            _ => return names_of(action),
        };
        let directions = [Left, Down, Up, Right].map(|direction| names_of(family(direction)));
        let sets = (0..).map(|nth| {
            Vec::from_iter(directions.iter().filter_map(|keys| keys.get(nth).map(String::as_str)))
        });
        sets.take_while(|set| !set.is_empty()).map(|set| set_name(&set)).collect()
    }
}

/// One name for the keys of the four directions.
fn set_name(keys: &[&str]) -> String {
    match keys {
        ["Left", "Down", "Up", "Right"] => "arrows".to_owned(),
        ["Shift-Left", "Shift-Down", "Shift-Up", "Shift-Right"] => "Shift-arrows".to_owned(),
        ["a", "s", "w", "d"] => "wasd".to_owned(),
        ["A", "S", "W", "D"] => "WASD".to_owned(),
        _ if keys.iter().all(|key| key.chars().count() == 1) => keys.concat(),
        _ => keys.join("/"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn action(keymap: &Keymap, key: &str) -> Option<Action> {
        keymap.action(Context::Play, key.parse().unwrap())
    }

    #[test]
    fn every_default_key_is_a_key_and_has_one_meaning_on_its_screen() {
        let (keymap, _) = Keymap::new("");
        for context in Context::all() {
            for Binding { action, keys, .. } in context.bindings() {
                for key in keys.split(' ') {
                    assert_eq!(
                        keymap.action(context, key.parse().unwrap()),
                        Some(action),
                        "{key} in {context:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn the_manual_names_every_action() {
        let manual = include_str!("../../../docs/playing.md");
        for binding in Context::all().flat_map(Context::bindings) {
            assert!(manual.contains(&format!("`{}`", binding.action)), "{:?}", binding.action);
        }
    }

    #[test]
    fn a_rebinding_replaces_the_defaults_and_the_help_follows() {
        let (keymap, warnings) = Keymap::new("hint = [\n  \"i\",\n  \"ctrl-t\",\n]\nundo = 'w'");
        assert!(warnings.is_empty(), "{warnings:?}");
        assert_eq!([action(&keymap, "i"), action(&keymap, "space")], [Some(Action::Hint), None]);
        assert_eq!(
            [action(&keymap, "w"), action(&keymap, "k")],
            [Some(Action::Undo), Some(Action::Move(Up))]
        );
        assert!(
            keymap
                .help(Context::Play, |_| true)
                .contains(&("i Ctrl-T".to_owned(), "hint; again for more"))
        );
    }

    #[test]
    fn an_unbound_key_acts_as_the_one_it_stands_for() {
        let (keymap, _) = Keymap::new("");
        for (pressed, meant) in [
            ("R", "r"),
            ("к", "r"),
            ("К", "r"),
            ("ρ", "r"),
            ("О", "J"),
            ("Ξ", "J"),
            ("ctrl-h", "u"),
        ] {
            assert_eq!(
                action(&keymap, pressed),
                Some(action(&keymap, meant).unwrap()),
                "{pressed}"
            );
        }
        assert_ne!(action(&keymap, "U"), action(&keymap, "u"));
        assert_eq!("ctrl-с".parse(), Ok(Key::INTERRUPT));

        let (keymap, _) = Keymap::new("hint = ['ctrl-h', 'к', 'Q']");
        for key in ["ctrl-h", "к", "К", "Q"] {
            assert_eq!(action(&keymap, key), Some(Action::Hint), "{key}");
        }
        assert_eq!(action(&keymap, "backspace"), Some(Action::Undo));
    }

    #[test]
    fn a_key_that_never_arrives_is_named_and_costs_no_other() {
        for key in ["ctrl-i", "ctrl-m", "ctrl-[", "ctrl-1", "shift-1", "shift-enter", "f0", "f99"] {
            let (keymap, warnings) = Keymap::new(&format!("hint = '{key}'\nundo = ['z', '{key}']"));
            assert!(warnings.len() == 2 && warnings[0].contains(key), "{warnings:?}");
            assert_eq!(action(&keymap, "space"), Some(Action::Hint));
            assert_eq!(action(&keymap, "z"), Some(Action::Undo));
        }
    }

    #[test]
    fn an_action_whose_key_is_taken_gets_a_function_key() {
        let (keymap, warnings) = Keymap::new("hint = 'tab'\nundo = 'f2'");
        assert_eq!((action(&keymap, "f3"), warnings), (Some(Action::NextTarget), vec![]));
    }

    #[test]
    fn a_bad_line_is_named_and_the_others_still_count() {
        let (keymap, warnings) = Keymap::new(
            "hnit = 'i'\nundo = 'bogus'\nredo =\nrestart = 'o'\nedit = 'ctrl-c'\nlook = 'o'",
        );
        assert_eq!(
            [action(&keymap, "o"), action(&keymap, "u")],
            [Some(Action::Restart), Some(Action::Undo)]
        );
        let all = warnings.join("\n");
        for expected in [
            "line 1: `hnit` is not an action; did you mean `hint`?",
            "line 2: `bogus` is not a key",
            "line 3: ",
            "line 4: this leaves `look` without a key",
            "line 5: Ctrl-C cannot be rebound",
        ] {
            assert!(all.contains(expected), "no {expected:?} in {all}");
        }
    }
}
