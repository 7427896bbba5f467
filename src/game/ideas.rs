//! What is said of each idea. What it means exactly is the library's.

use safewalk::Idea;

pub struct Words {
    /// As a player sees it.
    pub name: &'static str,
    /// True of any state from which the idea is needed. It names no place.
    pub hint: &'static str,
    /// What to do with the bays that it concerns, once they are marked. It follows the name.
    pub marked: &'static str,
    /// Said once a mission that needs it is won.
    pub lesson: &'static str,
}

pub const fn words(idea: Idea) -> Words {
    let (name, hint, marked, lesson) = match idea {
        Idea::HoldThePad => (
            "Hold the pad",
            "You must fly into fire while hurt, although a pad is within reach.",
            "go on into fire without the marked pad, although hurt.",
            "A pad is worth most when you are nearly spent.",
        ),
        Idea::TakeTheBurn => (
            "Take the burn",
            "You must fly through fire, although there is a way round it.",
            "fly through the fire at each mark, and not round it.",
            "The way round can cost more than the fire does.",
        ),
        Idea::Outrun => (
            "Outrun",
            "You must fly over oil while fire is on its way to it.",
            "cross the marked oil before the fire gets there.",
            "Oil is free to cross until the fire gets there.",
        ),
        Idea::StrikeAMatch => (
            "Strike a match",
            "Fire from tinder must spread to what lies beside it.",
            "the marked tinder is to light the marked bay beside it.",
            "A fire of your own can open a way.",
        ),
        Idea::HoldTheValve => (
            "Hold the valve",
            "You must go on without a valve that is within reach and would help.",
            "save the marked valve for later, although it would help.",
            "A valve can do more later than it would now.",
        ),
        Idea::LetItBurn => (
            "Let it burn",
            "Water must put out oil or a carton after it has caught.",
            "open the marked valve as or after the other marks catch.",
            "What has burnt and been put out stays clean.",
        ),
        Idea::LightAndDouse => (
            "Light and douse",
            "Water must put out tinder after you have lit it.",
            "open the marked valve as or after the tinder catches.",
            "Tinder that is lit and put out is safe for good.",
        ),
        Idea::Firebreak => (
            "Firebreak",
            "A valve must stop a fire on its way through oil or cartons.",
            "open the marked valve just in time to save the other marks.",
            "Water in time saves all that fire has yet to reach.",
        ),
        _ => ("", "", "", ""),
    };
    Words { name, hint, marked, lesson }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_idea_has_its_words_and_they_fit_a_line() {
        for &idea in Idea::ALL {
            let Words { name, hint, marked, lesson } = words(idea);
            assert_eq!(name.parse(), Ok(idea));
            assert!((1..=78).contains(&hint.len()) && (1..=52).contains(&lesson.len()), "{idea}");
            assert!(!marked.is_empty() && name.len() + marked.len() <= 71, "{idea}");
        }
    }
}
