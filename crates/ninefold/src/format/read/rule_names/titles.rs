//! The names of variants in titles, comments and links.

use super::{has, words};

// A name of several words is listed with none between them, as people also write it.

/// Names that mean nothing else.
pub(super) const SURE_NAMES: &str = "antiknight antiking antidiagonal antiqueen anticonsecutive nonconsecutive \
    knightsmove kingsmove windoku kropki renban nabner nonomino hypersudoku sudokux xsudoku sumdoku \
    killersudoku jigsawsudoku littlekiller killercage killercages germanwhisper germanwhispers \
    dutchwhisper dutchwhispers disjointgroups extraregion extraregions regionsum betweenline \
    betweenlines sandwichsum sandwichsums bothdiagonals maindiagonals";

/// Names that are also common words.
pub(super) const COMMON_NAMES: &str = "killer cage cages arrow arrows thermo thermos thermometer thermometers \
    sandwich diagonal diagonals jigsaw irregular squiggly hyper nrc x xv xsum xsums consecutive \
    skyscraper skyscrapers palindrome palindromes whisper whispers oddeven evenodd greaterthan \
    inequality inequalities comparison disjoint offset asterisk argyle girandola centerdot centredot \
    quadruple quadruples zipper entropic clone clones fortress miracle chess knight samurai";

/// After a common name, these make it a variant's.
pub(super) const VARIANT_NOUNS: &str =
    "sudoku sudokus doku variant variants rule rules constraint constraints";
/// After any name, these make it a technique's, a symmetry's or a level's.
const OTHER_NOUNS: &str = "wing wings cycle cycles chain chains colors colours coloring colouring ray \
    symmetry symmetric symmetrical level difficulty";
/// A common name among only these, and numbers, is a variant's.
const FILLERS: &str = "no nr easy medium hard expert extreme daily type variant and with";
/// Alone, these name a technique or stand for anything.
const NEVER_ALONE: &str =
    "x xv skyscraper skyscrapers offset clone clones comparison quadruple quadruples";
const DENIALS: &str = "no not non without";

/// The most words in a name, as in "knight's move".
const LONGEST_NAME: usize = 3;

/// The name of a variant that a title or comment uses, as it is written there.
pub(crate) fn variant_in_text(text: &str) -> Option<String> {
    // Most notes beside a puzzle are ratings, which this spares the search.
    if !text.as_bytes().windows(4).any(|run| run.iter().all(u8::is_ascii_alphabetic)) {
        return None;
    }
    let words = words(text);
    let is_about_symmetry = words.iter().any(|word| word.starts_with("symmetr"));
    (0..words.len()).find_map(|start| {
        let mut ends = (start + 1..=words.len().min(start + LONGEST_NAME)).rev();
        let name =
            ends.find_map(|end| variant_at(&words[..start], &words[start..end], &words[end..]))?;
        (!(is_about_symmetry && name.ends_with("diagonals"))).then_some(name)
    })
}

fn variant_at(before: &[String], name: &[String], after: &[String]) -> Option<String> {
    let joined = name.concat();
    let is_sure = has(SURE_NAMES, &joined);
    if !is_sure && !has(COMMON_NAMES, &joined) {
        return None;
    }
    let next = after.first().map_or("", String::as_str);
    let mut earlier = before.iter().rev().filter(|word| !has("a an the", word));
    let previous = earlier.next().map_or("", String::as_str);
    // "Anti" and "little" start a longer name, which has been judged already.
    let is_denied = has(DENIALS, previous) || has("anti little", previous);
    if is_denied || has(OTHER_NOUNS, next) {
        return None;
    }
    let is_filler = |word: &String| {
        has(FILLERS, word) || has(COMMON_NAMES, word) || !word.contains(char::is_alphabetic)
    };
    let name = name.join(" ");
    if is_sure || (!has(NEVER_ALONE, &joined) && before.iter().chain(after).all(is_filler)) {
        Some(name)
    } else if has(VARIANT_NOUNS, next) {
        Some(format!("{name} {next}"))
    } else {
        has(VARIANT_NOUNS, previous).then(|| format!("{previous} {name}"))
    }
}

/// Whether a title says that what follows has the usual rules.
pub(crate) fn says_classic(text: &str) -> bool {
    words(text).iter().any(|word| has("classic standard normal regular plain", word))
}

/// The variant that the site and path of a Sudoku's link name. Their words run together.
pub(crate) fn variant_in_address(address: &str) -> Option<&'static str> {
    let letters = words(address).concat();
    let names = SURE_NAMES.split_ascii_whitespace().filter(|name| !name.contains("sudoku"));
    let mut names = names.chain(["killer", "jigsaw", "thermo", "sandwich", "diagonal", "samurai"]);
    names.find(|name| letters.contains(name))
}

/// The size that a title such as `size 9` or `Killer 6x6` gives.
pub(crate) fn size_in(title: &str) -> Option<usize> {
    if !title.contains(['x', 'X', 'z', 'Z']) {
        return None;
    }
    let side = |word: &String| {
        word.split_once('x').filter(|(rows, columns)| rows == columns)?.0.parse().ok()
    };
    match &words(title)[..] {
        [first, number] if first == "size" => number.parse().ok().or_else(|| side(number)),
        words => words.iter().find_map(side),
    }
}
