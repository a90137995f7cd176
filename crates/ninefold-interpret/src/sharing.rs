//! Shares out the figures of one kind among the claims about it, mostly by their colours.

use ninefold_prose::{Claim, Figure, Tint};

use crate::figures::Instance;
use crate::palette::{self, NEAR, Paint};
use crate::paths;

/// A colour that a name fits this well goes by that name, even if a rule with no colour could take it.
const SAME_NAME: f32 = 10.0;

/// A line may happen to end in a circle. It is left alone if the prose gives its colour to a plain line, unless no
/// other could be meant.
pub(crate) fn leave_to_plain_lines(
    instances: &mut Vec<Instance>,
    figure: Figure,
    claims: &[Claim],
) {
    let misfit = |figure: Figure, paint: Paint| {
        let tints =
            claims.iter().filter(|claim| claim.figure == figure).flat_map(|claim| &claim.tints);
        tints.map(|&tint| paint.misfit(tint)).fold(NEAR, f32::min)
    };
    let is_plain_line =
        |instance: &Instance| misfit(Figure::Line, instance.paint) < misfit(figure, instance.paint);
    if !instances.iter().all(is_plain_line) {
        instances.retain(|instance| !is_plain_line(instance));
    }
}

/// For each claim about one kind of figure, the figures that it is about.
pub(crate) fn share_out(claims: &[&Claim], instances: &[Instance]) -> Vec<Vec<Instance>> {
    // A stated rule that the prose speaks of needs no colour to be found.
    let (restated, others): (Vec<&Instance>, _) = instances
        .iter()
        .partition(|instance| claims.iter().any(|claim| instance.is_stated_by(claim)));
    let colors = paths::components(others, |a, b| a.paint.is_like(b.paint));
    let coloring = Coloring::new(claims, Vec::from_iter(colors.iter().map(|color| color[0].paint)));

    let mut shares = Vec::new();
    for claim in claims {
        let own = Vec::from_iter(
            restated.iter().copied().filter(|instance| instance.is_stated_by(claim)),
        );
        let chosen = coloring.colors_of(claim, !own.is_empty());
        let mut share =
            Vec::from_iter(chosen.into_iter().flat_map(|color| colors[color].iter().copied()));
        let is_further_rule = own.is_empty() && (share.is_empty() || claim.figure == Figure::Cage);
        share.extend(if is_further_rule { &restated } else { &own });
        shares.push(share.into_iter().cloned().collect());
    }
    shares
}

/// Which of the colours that are drawn goes by which name.
struct Coloring {
    /// For each colour, the name by which the prose calls it.
    names: Vec<Option<Tint>>,
    /// For each colour that has none, the customary colour of a rule that it may be.
    customs: Vec<Option<Tint>>,
    /// Whether every claim names a colour.
    is_all_named: bool,
    /// Whether several rules that name no colour compete for them.
    has_rivals: bool,
}

impl Coloring {
    fn new(claims: &[&Claim], paints: Vec<Paint>) -> Coloring {
        let named = distinct(claims.iter().flat_map(|claim| claim.tints.clone()));
        let is_all_named = claims.iter().all(|claim| !claim.tints.is_empty());
        let names =
            palette::match_names(&paints, &named, if is_all_named { NEAR } else { SAME_NAME });

        let uncolored = claims.iter().filter(|claim| claim.tints.is_empty());
        let customary = distinct(uncolored.filter_map(|claim| customary_tint(claim)));
        let unnamed =
            paints.iter().zip(&names).filter(|(_, name)| name.is_none()).map(|(&paint, _)| paint);
        let mut matches =
            palette::match_names(&Vec::from_iter(unnamed), &customary, SAME_NAME).into_iter();
        let customs = names
            .iter()
            .map(|name| if name.is_none() { matches.next().flatten() } else { None })
            .collect();
        Coloring { names, customs, is_all_named, has_rivals: customary.len() > 1 }
    }

    /// The indexes of the colours that a claim is about.
    fn colors_of(&self, claim: &Claim, has_stated_rules: bool) -> Vec<usize> {
        let colors_where = |test: &dyn Fn(usize) -> bool| {
            Vec::from_iter((0..self.names.len()).filter(|&color| test(color)))
        };
        let unnamed = colors_where(&|color| self.names[color].is_none());
        let is_dot = claim.figure == Figure::Dot;
        if !claim.figure.has_color() {
            return colors_where(&|_| true);
        }
        if !claim.tints.is_empty() {
            let named = colors_where(&|color| {
                self.names[color].is_some_and(|name| claim.tints.contains(&name))
            });
            // The prose may call the one colour that is left by any name, but a dot is known by its colour alone.
            let is_misnamed = named.is_empty()
                && unnamed.len() == 1
                && self.is_all_named
                && !is_dot
                && !has_stated_rules;
            return if is_misnamed { unnamed } else { named };
        }
        let custom = customary_tint(claim);
        let customary = colors_where(&|color| custom.is_some() && self.customs[color] == custom);
        let is_only_guess = claim.is_customary() && custom.is_some();
        let needs_no_more = !customary.is_empty() && (self.has_rivals || is_dot);
        if is_only_guess || needs_no_more || (has_stated_rules && claim.figure == Figure::Line) {
            return customary;
        }
        // It takes the colours that no other rule has. With none left, it is a second rule for the same figures.
        let spare = colors_where(&|color| {
            self.names[color].is_none()
                && (self.customs[color].is_none() || self.customs[color] == custom)
        });
        match (spare.is_empty(), unnamed.is_empty()) {
            _ if is_dot => spare,
            (false, _) if custom.is_some() => spare,
            (_, false) => unnamed,
            (_, true) => colors_where(&|_| true),
        }
    }
}

fn customary_tint(claim: &Claim) -> Option<Tint> {
    claim.wording.hue.map(|hue| Tint { hue, tone: None })
}

fn distinct(tints: impl Iterator<Item = Tint>) -> Vec<Tint> {
    let mut distinct = Vec::new();
    for tint in tints {
        if !distinct.contains(&tint) {
            distinct.push(tint);
        }
    }
    distinct
}
