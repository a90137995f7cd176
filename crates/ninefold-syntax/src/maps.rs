//! Maps, which give each cell of a square a label, and the sums that may follow them.

use ninefold_base::{Cell, LARGEST_SIZE};

/// The side of the smallest grid.
const SMALLEST_SIDE: usize = 4;

/// The labels in a line of a map: its words if they are all short, and otherwise its characters.
pub fn labels(text: &str) -> Vec<String> {
    let words = text.split(|sign: char| sign.is_whitespace() || ",;|\"".contains(sign));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    if words.len() >= SMALLEST_SIDE && words.iter().all(|word| word.len() <= 2) {
        words.into_iter().map(String::from).collect()
    } else {
        words.concat().chars().map(String::from).collect()
    }
}

/// Whether a label of a map stands for a cell that is in no region.
pub fn is_outside(label: &str) -> bool {
    matches!(label, "." | "-" | "_" | "0")
}

/// Whether there are as many labels as a grid has cells.
pub fn is_square<T>(labels: &[T]) -> bool {
    let side = labels.len().isqrt();
    side * side == labels.len() && (SMALLEST_SIDE..=LARGEST_SIZE).contains(&side)
}

/// Whether these are the labels of a jigsaw. A solution also has each label `size` times, but no two
/// of its neighbours are alike. A connected region has at least `size - 1` pairs of neighbours.
pub fn is_map<T: PartialEq>(labels: &[T]) -> bool {
    let size = labels.len().isqrt();
    let is_alike = |index: usize, step: usize| labels.get(index + step) == Some(&labels[index]);
    let alike_neighbours = |index| {
        let below = is_alike(index, size);
        let beside = index % size < size - 1 && is_alike(index, 1);
        usize::from(below) + usize::from(beside)
    };
    is_square(labels)
        && labels.iter().all(|label| labels.iter().filter(|&other| other == label).count() == size)
        && (0..labels.len()).map(alike_neighbours).sum::<usize>() >= size * (size - 1)
}

/// The cells of each label, in the order in which the labels first appear. `None` is no label.
pub fn grouped<T: PartialEq>(
    size: usize,
    labels: impl IntoIterator<Item = Option<T>>,
) -> Vec<Vec<Cell>> {
    let mut groups: Vec<(T, Vec<Cell>)> = Vec::new();
    for (cell, label) in Cell::all_in(size).zip(labels) {
        let Some(label) = label else { continue };
        match groups.iter_mut().find(|(known, _)| *known == label) {
            Some((_, cells)) => cells.push(cell),
            None => groups.push((label, vec![cell])),
        }
    }
    groups.into_iter().map(|(_, cells)| cells).collect()
}

/// The cells of each label of a square map, leaving out those that are in no region.
pub fn by_label(labels: &[String]) -> Vec<Vec<Cell>> {
    let inside = labels.iter().map(|label| (!is_outside(label)).then_some(label));
    grouped(labels.len().isqrt(), inside)
}

/// Labels each cell with the first cell of its connected component, given the pairs that are joined.
pub fn components(cell_count: usize, joins: impl IntoIterator<Item = [usize; 2]>) -> Vec<usize> {
    // This is union-find, in which a parent never comes after its child.
    let mut parents = Vec::from_iter(0..cell_count);
    let root_of = |parents: &[usize], mut cell: usize| {
        while parents[cell] != cell {
            cell = parents[cell];
        }
        cell
    };
    for join in joins {
        let [a, b] = join.map(|cell| root_of(&parents, cell));
        parents[a.max(b)] = a.min(b);
    }
    for cell in 0..cell_count {
        parents[cell] = parents[parents[cell]];
    }
    parents
}

/// The [`components`] of a square in which neighbours are joined if they have the same label.
pub fn patches<T: PartialEq>(labels: &[T]) -> Vec<usize> {
    let size = labels.len().isqrt();
    let edges = Cell::all_in(size).flat_map(|cell| {
        cell.neighbors(size).map(move |other| [cell.index_in(size), other.index_in(size)])
    });
    components(labels.len(), edges.filter(|&[a, b]| labels[a] == labels[b]))
}

/// A sum that follows a map of cages.
#[derive(Clone)]
pub struct CageSum {
    /// The label of its cage. Sums without labels go to the cages in order.
    pub label: Option<String>,
    /// The sum itself.
    pub total: i32,
}

/// The sums on a line, if it has nothing else. Each is written as `7`, `A=7`, `A: 7`, `A 7` or `A7`.
pub fn sums(text: &str) -> Option<Vec<CageSum>> {
    let text = normalized(text);
    let rest = match text.split_once([' ', '=']) {
        Some((first, rest)) if is_heading(first) => rest,
        _ => &text,
    };
    let mut words = rest.split(' ').filter(|word| !is_heading(word.trim_end_matches('=')));
    let mut sums = Vec::new();
    while let Some(word) = words.next() {
        let sum = if let Some((label, total)) = word.split_once('=') {
            labelled_sum(label, total)?
        } else if is_total(word) {
            CageSum { label: None, total: word.parse().ok()? }
        } else if word.len() <= 2 && !word.ends_with(char::is_numeric) {
            labelled_sum(word, words.next()?)?
        } else {
            let (label, total) = word.split_at(word.find(char::is_numeric)?);
            labelled_sum(label, total)?
        };
        sums.push(sum);
    }
    Some(sums)
}

/// The text with one space between words, and a bare `=` between each label and its sum.
fn normalized(text: &str) -> String {
    let words = text.split(|sign: char| sign.is_whitespace() || ",;\"".contains(sign));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    words.join(" ").replace(':', "=").replace(" =", "=").replace("= ", "=")
}

fn is_heading(word: &str) -> bool {
    ["sums", "sum", "totals"].iter().any(|heading| heading.eq_ignore_ascii_case(word))
}

fn is_total(word: &str) -> bool {
    word.len() <= 3 && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn labelled_sum(label: &str, total: &str) -> Option<CageSum> {
    if !(1..=2).contains(&label.chars().count()) || !is_total(total) {
        return None;
    }
    Some(CageSum { label: Some(label.to_owned()), total: total.parse().ok()? })
}
