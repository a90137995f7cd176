//! Chains whose every link is "this cell is one of these digits".
//!
//! From a link follows whatever one house or one clue makes of it alone. A candidate is false if a chain
//! from it leaves something with no digit, or if two chains from it disagree. Failing that, `splits` looks
//! for what the chains from all the candidates of a cell or house agree on.

use std::collections::{BTreeMap, HashMap};

use ninefold_base::{Candidate, Cell, CompactSort, DigitSet};

use super::splits;
use super::web::Web;
use crate::filling::Sheet;
use crate::proof::{Case, Cases, Constraint, Fact, Implication, Inference};
use crate::technique::Flow;
use crate::technique::clues::{Offer, View};

/// Of one branch. A longer chain is no easier to follow than a net.
const MOST_LINKS: usize = 12;

/// The most empty cells of a sum in a chain: two lines of a box.
const MOST_STRAYS: usize = 6;
/// A link may try all the fillings of a line with so many empty cells.
const LONGEST_LINE: usize = 7;

type Link = (Cell, DigitSet);

#[derive(Clone, Copy)]
pub(super) enum By {
    Truth(Constraint),
    /// The cell sees all that is left of the truth.
    Pointing(Constraint),
    Demand(usize),
}

/// `None` is a contradiction.
type Edge = (Option<Link>, By);

pub struct Node {
    pub link: Link,
    pub length: usize,
    parent: Option<(usize, By)>,
}

pub(super) fn find(view: &View, offer: Offer) -> Flow {
    let web = Web::new(view, MOST_STRAYS, LONGEST_LINE);
    let mut graph = Graph { web: &web, sheet: view.sheet.clone(), edges: HashMap::new() };
    let (mut found, mut trees) = (Vec::new(), BTreeMap::new());
    for start in web.candidates().take_while(|_| view.budget.check().is_ok()) {
        match graph.grow(start) {
            Ok(tree) => drop(trees.insert(start, tree)),
            Err(failure) => found.push(Cases::refuting(failure)),
        }
    }
    // Any other is a classic chain.
    let reads_clue = |cases: &Cases| !cases.cases.iter().all(Case::is_flat);
    found.retain(reads_clue);
    if found.is_empty() {
        found.extend(splits::find(&web, &trees).into_iter().filter(reads_clue));
    }
    found.compact_sort_by_cached_key(Cases::size);
    found.iter().try_for_each(|cases| web.offer(cases, offer))
}

struct Graph<'a> {
    web: &'a Web<'a>,
    sheet: Sheet,
    edges: HashMap<Link, Vec<Edge>>,
}

impl Graph<'_> {
    /// The links that a candidate leads to, the nearest first, or else its contradiction.
    fn grow(&mut self, start: Candidate) -> Result<Vec<Node>, Case> {
        let (web, link) = (self.web, (start.cell, DigitSet::of(start.digit)));
        let mut tree = vec![Node { link, length: 0, parent: None }];
        let mut at_cell = vec![Vec::new(); self.sheet.size().pow(2)];
        at_cell[web.slot(start.cell)].push(0);
        let mut next = 0;
        while let Some(&Node { link, length, .. }) =
            tree.get(next).filter(|it| it.length < MOST_LINKS)
        {
            let sheet = &mut self.sheet;
            for &(reached, by) in
                &*self.edges.entry(link).or_insert_with(|| edges(web, sheet, link))
            {
                let Some(reached @ (cell, digits)) = reached else {
                    return Err(case(web, &tree, &[next], Some(by)));
                };
                let here = &at_cell[web.slot(cell)];
                if here.iter().any(|&node| tree[node].link.1.is_subset(digits)) {
                    continue;
                }
                let peers = if digits.len() == 1 { web.empty_peers(cell) } else { &[] };
                let mut of_peers = peers.iter().flat_map(|&peer| &at_cell[web.slot(peer)]);
                let rival = (here.iter().find(|&&node| (tree[node].link.1 & digits).is_empty()))
                    .or_else(|| of_peers.find(|&&node| tree[node].link.1 == digits))
                    .copied();
                at_cell[web.slot(cell)].push(tree.len());
                tree.push(Node { link: reached, length: length + 1, parent: Some((next, by)) });
                if let Some(rival) = rival {
                    let by = By::Truth(Constraint::Cell(cell));
                    return Err(case(web, &tree, &[rival, tree.len() - 1], Some(by)));
                }
            }
            next += 1;
        }
        Ok(tree)
    }
}

/// The candidates of the position that a link rules out.
pub(super) fn ruled_out(web: &Web, (cell, digits): Link) -> impl Iterator<Item = Candidate> {
    let start = &web.view.sheet;
    let in_peers = digits.single().into_iter().flat_map(move |digit| {
        let peers = web.empty_peers(cell).iter().filter(move |&&peer| start[peer].contains(digit));
        peers.map(move |&peer| Candidate::new(peer, digit))
    });
    start.candidates_in(cell).filter(move |it| !digits.contains(it.digit)).chain(in_peers)
}

/// All that follows from one link. The sheet is that of the position, and stays so.
fn edges(web: &Web, sheet: &mut Sheet, link: Link) -> Vec<Edge> {
    let gone = Vec::from_iter(ruled_out(web, link));
    gone.iter().for_each(|it| sheet[it.cell].remove(it.digit));

    let (mut edges, mut truths, mut demands) = (Vec::new(), Vec::new(), Vec::<usize>::new());
    for candidate in &gone {
        truths.push(Constraint::Cell(candidate.cell));
        let houses = web.houses(candidate.cell).iter();
        truths.extend(houses.map(|&house| Constraint::Digit(house, candidate.digit)));
        demands.extend(web.watchers(candidate.cell));
    }
    truths.compact_sort();
    truths.dedup();
    for truth in truths {
        match web.members(truth, sheet)[..] {
            [] => edges.push((None, By::Truth(truth))),
            [only] => edges.push((Some((only.cell, DigitSet::of(only.digit))), By::Truth(truth))),
            [first, ..] => {
                let cells =
                    truth.house().map_or(&[][..], |house| web.view.rules.layout().cells(house));
                let mut seeing = Vec::new();
                if !cells.is_empty() {
                    web.add_seeing_all(cells, first.digit, sheet, &mut seeing);
                }
                // An implication has one conclusion, so this link loses just that digit.
                let left = |it: &Candidate| (it.cell, web.view.sheet[it.cell].without(it.digit));
                let links = seeing.iter().map(left).filter(|(_, digits)| !digits.is_empty());
                edges.extend(links.map(|link| (Some(link), By::Pointing(truth))));
            }
        }
    }
    demands.compact_sort();
    demands.dedup();
    demands.retain(|&demand| link.1.len() == 1 || !web.is_line(demand));
    let mut lost = Vec::new();
    for demand in demands {
        if !web.consequences(demand, sheet, &mut lost) {
            edges.push((None, By::Demand(demand)));
            continue;
        }
        lost.compact_sort();
        for own in lost.chunk_by(|a, b| a.cell == b.cell) {
            let cell = own[0].cell;
            // Of a cell outside it, a demand tells only what it takes away itself.
            let before =
                if web.demands[demand].cells.contains(&cell) { &*sheet } else { &web.view.sheet };
            let left = before[cell] - own.iter().map(|it| it.digit).collect();
            edges.extend((!left.is_empty()).then_some((Some((cell, left)), By::Demand(demand))));
        }
    }
    gone.iter().for_each(|it| sheet[it.cell].insert(it.digit));
    edges.compact_sort_by_key(|(reached, _)| reached.map(|(_, digits)| digits.len()));
    edges
}

fn facts(web: &Web, (cell, digits): Link) -> Vec<Fact> {
    match digits.single() {
        Some(digit) => vec![Fact::is(Candidate::new(cell, digit))],
        None => ruled_out(web, (cell, digits)).map(Fact::is_not).collect(),
    }
}

/// The way to each of the ends, and then any contradiction that they make.
pub(super) fn case(web: &Web, tree: &[Node], ends: &[usize], failing: Option<By>) -> Case {
    let implication = |from, by, then| Inference::Implication(Implication { from, by, then });
    let inference = |from: Vec<Fact>, by: By, then: Vec<Fact>| match by {
        By::Truth(by) | By::Pointing(by) => implication(from, by, then.first().copied()),
        By::Demand(index) => web.inference(index, from, then),
    };
    let mut nodes: Vec<usize> = Vec::new();
    for &end in ends {
        let way = std::iter::successors(Some(end), |&node| Some(tree[node].parent?.0));
        let fresh = Vec::from_iter(way.filter(|node| !nodes.contains(node)));
        nodes.extend(fresh.into_iter().rev());
    }
    let (facts_of, mut proof) = (|node: usize| facts(web, tree[node].link), Vec::new());
    for node in nodes {
        let Some((parent, mut by)) = tree[node].parent else { continue };
        let (mut from, link @ (cell, digits)) = (facts_of(parent), tree[node].link);
        let is_outside = match by {
            By::Truth(_) => false,
            By::Pointing(_) => true,
            By::Demand(index) => !web.demands[index].cells.contains(&cell),
        };
        if is_outside && digits.len() == 1 {
            // The cell loses its other digits, and only so is this one.
            let gone =
                Vec::from_iter(ruled_out(web, link).filter(|it| it.cell == cell).map(Fact::is_not));
            proof.push(inference(from, by, gone.clone()));
            (from, by) = (gone, By::Truth(Constraint::Cell(cell)));
        }
        proof.push(inference(from, by, facts_of(node)));
    }
    proof
        .extend(failing.map(|by| {
            inference(ends.iter().copied().flat_map(facts_of).collect(), by, Vec::new())
        }));
    Case { assume: facts_of(0)[0], proof }
}
