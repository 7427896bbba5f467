//! Reads the source, and checks that its modules use each other in one direction only.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use pathfinding::prelude::strongly_connected_components;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The floors of `docs/architecture.md`, from the top. No module may use one on a higher floor.
const FLOORS: [&[&str]; 3] = [
    &["lib::generator", "lib::format", "lib::solver", "lib::puzzle"],
    &["main::launch", "main::cli main::terminal", "main::ui main::store", "main::game"],
    &[
        "main::game::modes main::game::expedition main::game::workshop main::game::saves",
        "main::game::session main::game::editor main::game::received",
        "main::game::coach main::game::proof main::game::progress main::game::files",
        "main::game::flight main::game::levels",
        "main::game::fittings main::game::ideas main::game::wording",
    ],
];

/// Neither of these may use the other.
const APART: [[&str; 2]; 2] = [["main::cli", "main::terminal"], ["main::ui", "main::store"]];

/// The segments of a path. That of a module starts with its crate: `lib` or `main`.
type Segments = Vec<String>;

#[derive(Default)]
struct Module {
    /// Every path written in it, outside its tests.
    paths: BTreeSet<Segments>,
    /// The path behind each name that it imports, so that a re-export hides nothing.
    imports: BTreeMap<String, Segments>,
}

#[derive(Default)]
struct Source(BTreeMap<Segments, Module>);

impl Source {
    fn read(&mut self, module: &[String], tokens: TokenStream) {
        self.0.entry(module.to_vec()).or_default();
        let mut rest = &Vec::from_iter(tokens)[..];
        while let Some((token, after)) = rest.split_first() {
            rest = after;
            match token {
                TokenTree::Group(group) if group.to_string().replace(' ', "") == "[cfg(test)]" => {
                    rest = &rest[rest.iter().take_while(|token| !ends_item(token)).count()..];
                    rest = rest.get(1..).unwrap_or_default();
                }
                TokenTree::Group(group) => self.read(module, group.stream()),
                TokenTree::Ident(word) if word == "mod" => {
                    let child = [module, &[rest[0].to_string()]].concat();
                    match &rest[1] {
                        TokenTree::Group(body) => self.read(&child, body.stream()),
                        _ => self.read(&child, file_of(&child[1..].join("/"))),
                    }
                    rest = &rest[2..];
                }
                TokenTree::Ident(word) if word == "use" && !is(&rest[0], '<') => {
                    let (tree, after) =
                        rest.split_at(rest.iter().take_while(|t| !is(t, ';')).count());
                    self.0.get_mut(module).unwrap().import(Vec::new(), tree);
                    rest = after;
                }
                TokenTree::Ident(word) => {
                    let mut path = vec![word.to_string()];
                    while let [a, b, TokenTree::Ident(word), after @ ..] = rest
                        && is(a, ':')
                        && is(b, ':')
                    {
                        path.push(word.to_string());
                        rest = after;
                    }
                    self.0.get_mut(module).unwrap().paths.insert(path);
                }
                _ => {}
            }
        }
    }

    /// The module that defines what `path` names in `module`.
    fn resolve(&self, module: &[String], path: &[String]) -> Segments {
        let Some((first, rest)) = path.split_first() else { return module.to_vec() };
        let child = [module, &path[..1]].concat();
        match (first.as_str(), self.0[module].imports.get(first)) {
            ("crate", _) => self.resolve(&module[..1], rest),
            ("super", _) => self.resolve(&module[..module.len() - 1], rest),
            ("self", _) => self.resolve(module, rest),
            _ if self.0.contains_key(&child) => self.resolve(&child, rest),
            (_, Some(full)) if full[0] != *first => self.resolve(module, &[full, rest].concat()),
            _ => module.to_vec(),
        }
    }

    /// Each module that uses a sibling, that sibling, and one place where it does.
    fn sibling_uses(&self) -> BTreeMap<[String; 2], String> {
        let mut uses = BTreeMap::new();
        for (user, Module { paths, .. }) in &self.0 {
            for path in paths {
                let used = self.resolve(user, path);
                if let Some(fork) = user.iter().zip(&used).position(|(a, b)| a != b) {
                    let place = format!("{} names {}", user.join("::"), path.join("::"));
                    uses.insert([user, &used].map(|side| side[..=fork].join("::")), place);
                }
            }
        }
        uses
    }

    fn faults(&self) -> Vec<String> {
        let uses = self.sibling_uses();
        let users = Vec::from_iter(uses.keys().map(|[user, _]| user));
        let circles = strongly_connected_components(&users, |&module| {
            uses.keys().filter(move |[user, _]| user == module).map(|[_, used]| used)
        });
        let fault = |([user, used], place): (&[String; 2], &String)| {
            let is_upward = |floors: &&[&str]| {
                let floor = |name| floors.iter().position(|f| f.split(' ').any(|on| on == name));
                floor(user).zip(floor(used)).is_some_and(|(user, used)| used < user)
            };
            let is_apart = |pair: &[&str; 2]| pair.contains(&&**user) && pair.contains(&&**used);
            if FLOORS.iter().any(is_upward) || APART.iter().any(is_apart) {
                return Some(format!("{user} may not use {used}: {place}"));
            }
            let is_circle = circles.iter().any(|all| all.contains(&user) && all.contains(&used));
            is_circle.then(|| format!("{user} uses {used} in a circle: {place}"))
        };
        uses.iter().filter_map(fault).collect()
    }
}

impl Module {
    /// Adds each path of a `use` tree such as `a::{b, c as d}`.
    fn import(&mut self, mut path: Segments, tree: &[TokenTree]) {
        let mut name = None;
        for (index, token) in tree.iter().enumerate() {
            match token {
                TokenTree::Group(group) => {
                    for branch in Vec::from_iter(group.stream()).split(|token| is(token, ',')) {
                        self.import(path.clone(), branch);
                    }
                }
                TokenTree::Ident(word) if word == "as" => {
                    name = Some(tree[index + 1].to_string());
                    break;
                }
                TokenTree::Ident(word) if word != "self" => path.push(word.to_string()),
                _ => {}
            }
        }
        if let Some(last) = path.last().filter(|_| !tree.is_empty() && !tree.iter().any(ends_item))
        {
            self.imports.insert(name.unwrap_or(last.clone()), path.clone());
            self.paths.insert(path);
        }
    }
}

fn is(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

fn ends_item(token: &TokenTree) -> bool {
    is(token, ';')
        || matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

fn file_of(module: &str) -> TokenStream {
    let path = Path::new("src").join(module);
    let text =
        fs::read_to_string(path.with_extension("rs")).or(fs::read_to_string(path.join("mod.rs")));
    text.unwrap().parse().unwrap()
}

#[test]
fn there_is_no_circle_and_no_import_from_a_higher_floor() {
    let mut source = Source::default();
    for root in ["lib", "main"] {
        source.read(&[root.to_owned()], file_of(root));
    }
    for name in FLOORS.concat().iter().flat_map(|floor| floor.split(' ')) {
        assert!(source.0.keys().any(|module| module.join("::") == name), "{name} is gone");
    }
    let faults = source.faults();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_fault_is_found_behind_a_re_export_and_not_in_a_test() {
    let text = "
        mod game { pub use a::{A as Renamed, B}; mod a { fn f() { super::b::g() } }
                   mod b { use crate::game::Renamed; }  #[cfg(test)] mod c { use crate::ui; } }
        mod ui { use crate::{game, store::{self}}; }  mod store {}
        mod launch {}  mod cli { use super::launch; }";
    let mut source = Source::default();
    source.read(&["main".to_owned()], text.parse().unwrap());
    let expected = [
        "main::cli may not use main::launch: main::cli names super::launch",
        "main::game::a uses main::game::b in a circle: main::game::a names super::b::g",
        "main::game::b uses main::game::a in a circle: main::game::b names crate::game::Renamed",
        "main::ui may not use main::store: main::ui names crate::store",
    ];
    assert_eq!(source.faults(), expected);
}
