//! The terms that the lessons use, in a beginner's words. A test keeps `docs/glossary.md` in agreement.

/// A word of the field, and what it means.
#[derive(Debug, PartialEq, Eq)]
pub struct Term {
    /// The word, as a heading.
    pub name: &'static str,
    /// The phrases by which a text uses it, in lower case.
    words: &'static [&'static str],
    /// What it means, in whole sentences.
    pub meaning: &'static str,
}

/// The terms that a text uses, followed by those that their meanings use in turn.
pub(super) fn terms_in(text: &str) -> Vec<&'static Term> {
    let mut terms = Vec::from_iter(named_in(text));
    let mut explained = 0;
    while let Some(term) = terms.get(explained) {
        for further in named_in(term.meaning) {
            if !terms.contains(&further) {
                terms.push(further);
            }
        }
        explained += 1;
    }
    terms
}

/// The terms that a text itself uses. The most advanced come first, since they are the ones that are new.
pub(super) fn named_in(text: &str) -> impl Iterator<Item = &'static Term> + use<> {
    let spaced = format!(" {text} ")
        .to_ascii_lowercase()
        .replace(['.', ',', ':', ';', '-', '\n', '\''], " ");
    let is_used = move |words: &str| spaced.contains(&format!(" {words} "));
    TERMS.iter().rev().filter(move |term| term.words.iter().any(|words| is_used(words)))
}

/// From the most basic to the most advanced.
pub(super) static TERMS: &[Term] = &[
    Term {
        name: "Cell",
        words: &["r4c7"],
        meaning: "One square of the grid. Its name gives its row and its column, counted from the top left: r4c7 \
                  is in row 4 and column 7.",
    },
    Term {
        name: "Box",
        words: &["box", "boxes"],
        meaning: "One of the blocks with a thick border. They are numbered as you read: in a 9x9, box 1 is at the \
                  top left and box 9 at the bottom right.",
    },
    Term {
        name: "House",
        words: &["house", "houses"],
        meaning: "A row, a column, a box, or any other group of cells that must hold every digit exactly once.",
    },
    Term {
        name: "See",
        words: &["see", "sees", "seeing"],
        meaning: "Two cells see each other if they cannot hold the same digit, most often because they share a \
                  house.",
    },
    Term {
        name: "Given",
        words: &["given", "givens"],
        meaning: "A digit that is printed in the puzzle, and not one that you wrote.",
    },
    Term {
        name: "Candidate",
        words: &["candidate", "candidates"],
        meaning: "A digit that is still possible in a cell. Players write them small, as pencil marks, and remove \
                  each one that they rule out.",
    },
    Term {
        name: "Single",
        words: &["single"],
        meaning: "A digit that you can write at once. It is hidden if it has one place left in a house, and naked \
                  if it is the only digit left for its cell.",
    },
    Term {
        name: "Subset",
        words: &["naked pair", "hidden pair", "triple", "quad"],
        meaning: "Two, three or four cells of a house, and as many digits that must fill them: a pair, a triple \
                  or a quad. It is naked if those cells have no other candidates, and hidden if those digits have \
                  no other places.",
    },
    Term {
        name: "Strong link",
        words: &["strong link", "strong links"],
        meaning: "Two candidates of which at least one is true: if not this one, then that one. A cell with only \
                  3 and 7 is an example.",
    },
    Term {
        name: "Weak link",
        words: &["weak link", "weak links"],
        meaning: "Two candidates of which at most one is true: if this one, then not that one. Two 5s in a row \
                  are an example.",
    },
    Term {
        name: "Conjugate pair",
        words: &["conjugate pair", "conjugate pairs"],
        meaning: "The only two places that a digit has left in a house. It is in one of them, and not in the \
                  other.",
    },
    Term {
        name: "Chain",
        words: &["chain", "chains", "aic"],
        meaning: "Strong links and weak links in turn, which show that at least one of its two ends is true. In \
                  short, (5)r1c2=(5)r1c7 is a strong link between two 5s, and a dash is a weak link.",
    },
    Term {
        name: "Fish",
        words: &["fish"],
        meaning: "A digit whose places in some rows all lie in just as many columns, or the other way round. An \
                  X-wing has two of each, a swordfish three and a jellyfish four.",
    },
    Term {
        name: "Fin",
        words: &["fin", "fins"],
        meaning: "An extra place of the digit that spoils a fish. Either the digit is in a fin, or the fish \
                  holds.",
    },
    Term {
        name: "Pivot",
        words: &["pivot"],
        meaning: "The cell at the middle of a pattern. You try each of its candidates, and find that they all \
                  lead to the same result.",
    },
    Term {
        name: "Color",
        words: &["color", "colors"],
        meaning: "A label for candidates that are all true or all false together. Of two opposite colors, exactly \
                  one is true.",
    },
    Term {
        name: "Almost locked set",
        words: &["almost locked set", "almost locked sets", "als"],
        meaning: "Cells of one house that have one more candidate digit between them than there are cells, such \
                  as two cells with only 1, 2 and 3. If it loses one digit, it must hold all the others. ALS is \
                  short for it.",
    },
    Term {
        name: "Deadly pattern",
        words: &["deadly pattern"],
        meaning: "Cells, none of them given, whose digits could be swapped to make a second solution. A puzzle \
                  with one solution cannot end in one, so something must prevent it. The type, such as type 1, \
                  says in which way.",
    },
    Term {
        name: "Forcing",
        words: &["forcing"],
        meaning: "Supposing that a candidate is true, and following what that forces. If that breaks a rule, the \
                  candidate is false. In a net, a move may need several earlier ones.",
    },
    Term {
        name: "Clue",
        words: &["clue", "clues"],
        meaning: "Something drawn in or around the grid, such as a cage, a line or a dot, that sets a rule for \
                  its cells.",
    },
    Term {
        name: "Cage",
        words: &["cage", "cages"],
        meaning: "Cells within a dashed border, as in a killer Sudoku. Their digits are all different, and add up \
                  to the number in its corner.",
    },
    Term {
        name: "Thermometer",
        words: &["thermometer"],
        meaning: "A line with a bulb at one end. The digits rise from the bulb to the tip.",
    },
    Term {
        name: "Arrow",
        words: &["arrow"],
        meaning: "A line from a circle. The digits along it add up to the digit in the circle.",
    },
    Term {
        name: "Dot",
        words: &["dot", "dots"],
        meaning: "A mark between two cells. Across a white dot the digits differ by 1, and across a black dot one \
                  is twice the other.",
    },
    Term {
        name: "X, V",
        words: &["xv"],
        meaning: "A letter between two cells. Their digits add up to 10 across an X, and to 5 across a V.",
    },
    Term {
        name: "Renban line",
        words: &["renban"],
        meaning: "A line that holds a run of digits with no gap and no repeat, such as 3, 4 and 5, in any order.",
    },
    Term {
        name: "Whisper line",
        words: &["whisper"],
        meaning: "A line on which neighbouring digits are far apart: by at least 5 in a 9x9, and by at least 3 in \
                  a 6x6.",
    },
    Term {
        name: "Palindrome",
        words: &["palindrome", "palindromes"],
        meaning: "A line whose digits read the same from both ends.",
    },
    Term {
        name: "Sandwich",
        words: &["sandwich"],
        meaning: "A number outside a row or a column. It is the sum of the digits that lie between the lowest \
                  digit and the highest there.",
    },
    Term {
        name: "Little killer",
        words: &["little killer"],
        meaning: "A number outside the grid that points along a diagonal. The digits on that diagonal add up to \
                  it, and may repeat.",
    },
    Term {
        name: "Jigsaw",
        words: &["jigsaw"],
        meaning: "A Sudoku that has regions of any shape in place of boxes. Each region holds every digit once.",
    },
    Term {
        name: "Rule of 45",
        words: &["rule of 45"],
        meaning: "Every house of a 9x9 adds up to 45, since it holds the digits 1 to 9. In a 6x6 the total is 21.",
    },
    Term {
        name: "Innie, outie",
        words: &["innie", "innies", "outie", "outies"],
        meaning: "When cages nearly cover some houses, an innie is a cell of those houses that they leave out, \
                  and an outie is a cell by which they stick out.",
    },
];
