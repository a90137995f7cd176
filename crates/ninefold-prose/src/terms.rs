//! Turns the words of a sentence into terms. Words that carry no meaning here are dropped, and words that mean
//! the same become one term, so that a wording needs only a few.

use std::sync::LazyLock;

use ninefold_base::words::unstyled;

use crate::pattern::Pattern;
use crate::stem::stem;

/// These are dropped.
const FILLERS: &str = "a an the of in on onto upon to is are be been being was were must should \
    shall will would need required that which who it its their them they itself themselves this these \
    those there s for as at along from into inside within by with also additionally addition further \
    furthermore moreover finally here note nb nbsp please such so always then when where whose do does \
    did have has having contain hold consist comprise include appear occur place put lie located \
    situated sit feature occupy form make made take up found digit number value numeral integer entry \
    cell grid puzzle well simply just actually we you your what how than together via per across \
    throughout strictly precisely clarify unambiguously therefore";

/// Any sentence may use these terms. They are kept, since some patterns need them.
const HARMLESS: &str = "all each any one two both and or but given bare usual rule clue ie if other \
    pair light dark small large thick respectively sudoku particular individual single following while \
    some corresponding only exactly mean called known type present visible same use follow satisfy @";

/// These change the meaning of no rule that they have been met with. But they may stand in any sentence only if a
/// search then bears the reading out.
const TOLERATED: &str = "though although however wherein whereby entirely completely totally defined \
    after necessarily effect whole entire individually separately independently go going pass through \
    among amongst part way matter around unknown solver out used find similar similarly likewise again \
    course really various several seen read order set group series shape shaped marking symbol colour \
    filled shaded outline start starting own above below see look enter get true case instance whether \
    long time either kind sort version direct directly immediately simple plain original main key \
    everywhere anywhere about usually";

/// Each term, with a pattern for the words that it replaces. They are replaced in this order, so a pattern may
/// use an earlier term.
const SYNONYMS: &[(&str, &str)] = &[
    ("may", "can|could|might"),
    ("not", "no|never|cannot|neither|nor|without|non|none|dont|cant|doesnt"),
    ("may", "may or not"),
    ("not", "may not|not may|not ever|not allowed|not permitted"),
    // These negations say nothing against a rule.
    ("", "not necessarily consecutive|not necessarily consecutively|not matter"),
    ("", "not other rule broken|not other rule violated|not broken|not violated"),
    ("diagonally", "not even diagonally"),
    ("", "not gap or|not gap|not trick|not particular"),
    ("exclusive", "not inclusive|not counting"),
    ("unshaded", "not shaded|not fortress|not grey"),
    ("bare", "not arrow|not line|not circle|not thermo|not attached arrow|not bulb|not marking"),
    ("each", "every"),
    ("3", "three"),
    ("4", "four"),
    ("5", "five"),
    ("6", "six"),
    ("7", "seven"),
    ("8", "eight"),
    ("9", "nine"),
    ("10", "ten"),
    ("1 9", "one 9|one through 9"),
    ("grey", "gray|silver"),
    ("purple", "violet|lavender|magenta|lilac|mauve|indigo"),
    ("pink", "fuchsia|rose"),
    ("yellow", "gold|golden"),
    ("orange", "amber"),
    ("light orange", "peach|beige|salmon"),
    ("teal", "turquoise|cyan|aqua|aquamarine|mint"),
    ("green", "lime|sage|olive"),
    ("light", "pale|lighter|bright"),
    ("dark", "darker|deep"),
    ("colour", "color"),
    ("shaded", "highlighted|tinted"),
    ("filled", "opaque|solid|hollow|open"),
    ("small", "tiny|mini"),
    ("large", "big"),
    ("thick", "thin|thicker|thinner|bold|wide|narrow|heavy"),
    (
        "usual",
        "normal|standard|regular|classic|classical|ordinary|traditional|typical|basic|conventional",
    ),
    ("rule", "constraint|ruleset|restriction|apply|variant|condition"),
    ("follow", "obey|respect|act|behave|function|work"),
    ("corresponding", "respective|associated|relevant|appropriate"),
    (
        "given",
        "give|show|shown|indicate|mark|provide|drawn|display|print|written|specified|denote|represent",
    ),
    ("given", "constitute|tell|stated|depicted|signify|labelled|listed|noted|supplied|says"),
    ("not all", "not necessarily all|not necessarily each"),
    ("not given", "not necessarily given"),
    ("any order", "not necessarily order|not necessarily increasing order"),
    ("clue", "hint|label"),
    ("same", "equal|identical|equally|matching|equivalent|constant"),
    ("sum", "add|total|summation"),
    ("join", "separated|seperated|connect|link|adjoin|attach|straddle"),
    (
        "adjacent",
        "neighbour|neighbor|share edge|share side|share common edge|next each other|next one another",
    ),
    ("differ", "difference"),
    ("consecutive", "consecutively|sequential"),
    (
        "unknown",
        "deduced solver|determined solver|solver determine|solver deduce|deduced|determined",
    ),
    ("orthogonal", "orthogonally"),
    ("center", "centre|central|centermost|midpoint"),
    ("end", "endpoint|extremity"),
    (
        "increase",
        "ascend|ascending order|increasing order|rise|grow|get larger|get bigger|get higher",
    ),
    ("greater", "larger|higher|bigger"),
    ("less", "smaller|lower|lesser"),
    ("some", "one or more"),
    ("thick", "3 3|3 x 3|9 9"),
    ("differ least", "minimum differ"),
    ("least", "or more|or greater|not less|greater or same"),
    ("box", "block|subgrid|nonet"),
    ("segment", "section|portion|stretch|piece"),
    ("line", "stripe|thread|ribbon|streak"),
    ("circle", "bubble|ring|disc|disk"),
    ("cage", "region enclosed dashed line|area surrounded dashed line|dashed outline"),
    ("cage", "dotted region|dashed region|dotted area|dashed area|dashed box|dotted box"),
    ("cage", "dotted cage|dashed cage|dashed line cage|dotted line cage"),
    ("outline", "dotted|dashed|outlined"),
    ("top", "upper|topmost|top most"),
    ("top", "top row|highest row"),
    ("left", "leftmost|left most|lefthand|left hand"),
    ("thermo", "thermometer"),
    ("quad", "quadruple"),
    ("palindrome", "palindromic"),
    ("entropic", "entropy"),
    ("modular", "mod|modulo"),
    ("middle", "mid|medium|middling|middly"),
    ("x", "xs|xes"),
    ("v", "vs"),
    ("x v", "xv|vx|xvs"),
    ("anti knight", "antiknight"),
    ("anti king", "antiking"),
    ("not consecutive", "nonconsecutive"),
    ("repeat", "repetition|duplicate|recur|reappear"),
    (
        "distinct",
        "not repeat|not any repeat|nonrepeating|unique|all different|not more once|not used more once|not used twice|not twice|most once",
    ),
    ("allowed", "permit|allow|possible|valid"),
    ("repeatable", "may repeat|repeat may|repeat allowed|allowed repeat|may freely repeat"),
];

struct Tables {
    fillers: Vec<String>,
    harmless: Vec<String>,
    tolerated: Vec<String>,
    synonyms: Vec<(Vec<String>, Pattern)>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables {
    fillers: stems(FILLERS),
    harmless: stems(HARMLESS),
    tolerated: stems(TOLERATED),
    synonyms: SYNONYMS.iter().map(|(term, words)| (stems(term), Pattern::new(words))).collect(),
});

/// The stems of a list of words.
pub(crate) fn stems(list: &str) -> Vec<String> {
    list.split_whitespace().map(stem).collect()
}

/// The terms that any sentence may use.
pub(crate) fn harmless() -> &'static [String] {
    &TABLES.harmless
}

/// Whether a lenient reading may pass over a term.
pub(crate) fn is_tolerated(term: &String) -> bool {
    TABLES.tolerated.contains(term)
}

/// Every stem that the tables here know.
pub(crate) fn known_stems() -> impl Iterator<Item = &'static String> {
    let synonyms = TABLES.synonyms.iter().flat_map(|(_, pattern)| pattern.terms());
    TABLES.fillers.iter().chain(&TABLES.harmless).chain(&TABLES.tolerated).chain(synonyms)
}

/// The stems of the words of a text, in lower case. The signs `<` and `>` are the word `inequality`.
pub(crate) fn words(text: &str) -> Vec<String> {
    let text = without_tags(&String::from_iter(text.chars().map(plain_symbol)).to_lowercase());
    let text = text.replace("can't", "cannot").replace("n't", " not").replace("i.e", "ie");
    let text = text
        .replace(['<', '>'], " inequality ")
        .replace("x-sum", "xsum")
        .replace("not including", "exclusive");
    let words = Vec::from_iter(
        text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty()),
    );
    let mut stems = Vec::new();
    for (place, word) in words.iter().enumerate() {
        if is_box_shape(word) {
            stems.push("thick".to_owned());
        } else if place == 0 || !counts_figures(&words[place - 1..]) {
            stems.push(stem(word));
        }
    }
    stems
}

/// Whether the second of some words only counts figures that are there to see, as in "the four blue lines".
fn counts_figures(words: &[&str]) -> bool {
    const COUNTS: [&str; 14] = [
        "3", "4", "5", "6", "7", "8", "9", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    const FIGURES: [&str; 10] = [
        "lines",
        "cages",
        "arrows",
        "thermos",
        "thermometers",
        "dots",
        "circles",
        "shapes",
        "regions",
        "outlined",
    ];
    let ["the", count, rest @ ..] = words else { return false };
    COUNTS.contains(count) && rest.iter().take(2).any(|word| FIGURES.contains(word))
}

/// Drops a letter that numbers an item, as in "b)", and the initials of a rule, as in "(gw)".
fn without_tags(text: &str) -> String {
    let mut kept = String::new();
    for piece in text.split_inclusive(')') {
        let before = piece.strip_suffix(')').unwrap_or_default();
        let rest = before.trim_end_matches(|symbol: char| symbol.is_ascii_lowercase());
        let tag = &before[rest.len()..];
        let most_letters =
            if rest.ends_with(['(', '/']) { 2 } else { usize::from(!rest.contains('(')) };
        let is_tag = (1..=most_letters).contains(&tag.len()) && !["x", "v", "xv"].contains(&tag);
        kept += if is_tag { rest } else { piece };
    }
    kept
}

fn plain_symbol(symbol: char) -> char {
    match symbol {
        '’' | '`' | '´' => '\'',
        '×' => 'x',
        _ => unstyled(symbol),
    }
}

/// A measure such as `3x3` only describes a box or the grid, as "thick" does. But rules speak of a `2x2`.
fn is_box_shape(word: &str) -> bool {
    let is_side = |side: &str| side.parse::<u8>().is_ok();
    word != "2x2"
        && word.split_once('x').is_some_and(|(height, width)| is_side(height) && is_side(width))
}

/// The terms for some stems.
pub(crate) fn terms(mut words: Vec<String>) -> Vec<String> {
    words.retain(|word| !TABLES.fillers.contains(word));
    for (term, pattern) in &TABLES.synonyms {
        let mut place = 0;
        while place < words.len() {
            match pattern.prefix_of(&words[place..]) {
                Some(length) => {
                    words.splice(place..place + length, term.iter().cloned());
                    place += term.len();
                }
                None => place += 1,
            }
        }
    }
    words.dedup();
    words
}
