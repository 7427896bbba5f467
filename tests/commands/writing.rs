//! `generate` and `convert`.

use serde_json::json;

use crate::{Folder, ZIGZAG, run};

#[test]
fn generate_names_its_levels_and_overwrites_nothing() {
    let ran = run("generate --difficulty easy --seed 4 --count 2 --unwinnable --to json", "");
    assert_eq!(ran.column("id"), json!(["easy-4-short", "easy-5-short"]));
    assert_eq!(run("solve - --json", &ran.out).column("winnable"), json!([false, false]));

    let folder = Folder::with(&[("pack/easy-2.bay", ZIGZAG)]);
    let ran = folder.run("generate --difficulty easy --seed 1 --count 3 --out pack", "");
    assert!(ran.status == 2 && ran.err.contains("not overwritten"), "{}", ran.err);
    let grades = folder.run("check pack --json", "").column("title");
    assert_eq!((grades.as_array().unwrap().len(), &grades[1]), (3, &json!("Zigzag")));
}

#[test]
fn generate_searches_for_an_idea() {
    let made = run("generate --idea hold-the-pad --difficulty easy --seed 1 --to json", "");
    assert_eq!(
        (made.column("id"), made.column("pins")),
        (json!([null]), json!([["hold-the-pad"]]))
    );
    assert!(run("check - --json", &made.out).column("ideas").to_string().contains("hold-the-pad"));
    for (flags, cause) in
        [("--idea fire", "firebreak"), ("--idea outrun --rules classic", "only a mission")]
    {
        let refused = run(&format!("generate {flags}"), "");
        assert!(refused.status == 2 && refused.err.contains(cause), "{}", refused.err);
    }
}

#[test]
fn a_level_comes_back_from_every_form() {
    for form in ["bay", "json", "leetcode", "code"] {
        let written = run(&format!("convert - --to {form}"), ZIGZAG).out;
        assert!(
            run("convert - --to bay", &written).out.ends_with("health: 2\n\n.#...\n.#.#.\n...#.\n")
        );
    }
    let code = run("convert - --to code", ZIGZAG).out;
    assert_eq!(run(&format!("verify {} ddrruurrdd", code.trim()), "").status, 0);
}

#[test]
fn several_levels_come_back_from_every_form() {
    let generate =
        |form| run(&format!("generate --difficulty easy --seed 1 --count 2 --to {form}"), "").out;
    let grids = |text: &str| run("convert - --to json", text).column("grid");
    let lines = generate("json");
    let expected = grids(&lines);
    assert_eq!(expected.as_array().unwrap().len(), 2);
    for form in ["bay", "json", "leetcode", "code"] {
        assert_eq!(grids(&generate(form)), expected, "{form}");
        assert_eq!(grids(&run(&format!("convert - --to {form}"), &lines).out), expected, "{form}");
        assert_eq!(grids(&run(&format!("convert easy-1 easy-2 --to {form}"), "").out), expected);
    }
}

#[test]
fn only_a_difficulty_with_an_easier_one_is_advised_to_try_it() {
    let advice = |grade| run(&format!("generate --difficulty {grade} --size 3x3 --seed 1"), "").err;
    assert!(advice("easy").ends_with("try a size nearer 8x12\n"), "{}", advice("easy"));
    assert!(advice("hard").ends_with("nearer 16x28, or an easier difficulty\n"));
}

#[test]
fn a_mission_id_is_an_input_and_names_what_generate_made() {
    let made = run("generate --rules mission --difficulty easy --seed 3 --to json", "").out;
    assert!(made.contains(r#""id":"mission-easy-3""#) && made.contains(r#""rules":"mission""#));
    assert_eq!(run("convert mission-easy-3 --to json", "").out, made);
    assert!(run("solve mission-easy-3-short --json", "").out.contains(r#""winnable":false"#));
    let resized = run("generate --rules mission --difficulty easy --size 9x9", "");
    assert!(resized.err.contains("easy missions are always 5x7"), "{}", resized.err);
}
