//! Keyboards that have no Latin letters.

/// The letters of each layout, and the QWERTY keys in the same places.
const LAYOUTS: [[&str; 2]; 3] = [
    ["йцукенгшщзхъфывапролджэячсмитьбюё", "qwertyuiop[]asdfghjkl;'zxcvbnm,.`"],
    // Where Ukrainian and Belarusian differ from Russian.
    ["іїєў", "s]'o"],
    ["ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"],
];

/// The Latin key in the place of `letter`, in the same case.
pub fn latin(letter: char) -> Option<char> {
    let small = letter.to_lowercase().next()?;
    let mut places = LAYOUTS.iter().flat_map(|[own, latin]| own.chars().zip(latin.chars()));
    let (_, latin) = places.find(|&(own, _)| own == small)?;
    Some(if small == letter { latin } else { latin.to_ascii_uppercase() })
}
