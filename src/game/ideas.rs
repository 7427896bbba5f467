//! What is said of each idea. What it means exactly is the library's.

use safewalk::Idea;

pub struct Words {
    /// As a player sees it.
    pub name: &'static str,
    /// True of any state from which the idea is needed. It names no place.
    pub hint: &'static str,
}

pub const fn words(idea: Idea) -> Words {
    let (name, hint) = match idea {
        Idea::HoldThePad => {
            ("Hold the pad", "You must fly into fire while hurt, although a pad is within reach.")
        }
        Idea::TakeTheBurn => {
            ("Take the burn", "You must fly into a fire that there is a way round.")
        }
        Idea::Outrun => ("Outrun", "You must fly over oil while fire is on its way to it."),
        Idea::StrikeAMatch => {
            ("Strike a match", "Fire from tinder must spread to what lies beside it.")
        }
        Idea::HoldTheValve => (
            "Hold the valve",
            "You must burn or fly onto tinder, although a valve within reach would help.",
        ),
        Idea::LetItBurn => {
            ("Let it burn", "Water must put out oil or a carton after it has caught.")
        }
        Idea::LightAndDouse => {
            ("Light and douse", "Water must put out tinder after you have lit it.")
        }
        Idea::Firebreak => {
            ("Firebreak", "A valve must stop a fire on its way through oil or cartons.")
        }
        _ => ("", ""),
    };
    Words { name, hint }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_idea_has_its_words_and_they_fit_a_line() {
        for &idea in Idea::ALL {
            let Words { name, hint } = words(idea);
            assert_eq!(name.parse(), Ok(idea));
            assert!((1..=78).contains(&hint.len()), "{idea}");
        }
    }
}
