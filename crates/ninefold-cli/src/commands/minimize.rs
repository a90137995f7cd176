//! `minimize`: each puzzle without its spare givens.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::front_ends::minimized;
use ninefold::{Minimizer, Symmetry};

use super::convert;
use crate::options::Common;
use crate::stream::{Answers, Batch, Job};

#[derive(Args)]
pub struct Minimize {
    /// Take a given out only together with its images, so that the puzzle keeps this symmetry
    #[arg(long, value_name = "SYMMETRY", default_value = "none", ignore_case = true,
        value_parser = PossibleValuesParser::new(Symmetry::all().map(Symmetry::name)).try_map(|name| name.parse::<Symmetry>()))]
    symmetry: Symmetry,

    /// Chooses the order in which the givens are tried; another seed may leave fewer
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    pub common: Common,
}

impl Job for Minimize {
    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        let minimizer =
            Minimizer::new().seed(self.seed).symmetry(self.symmetry).budget(self.common.budget());
        answers.each_record(batch, |answers, record| match minimized(record, &minimizer) {
            Err(error) => answers.no_answer(record, error),
            Ok(minimal) => {
                if !self.symmetry.holds_for(record.puzzle().givens()) {
                    let symmetry = self.symmetry;
                    answers.warn(record, format_args!("it has no {symmetry} symmetry to keep"));
                }
                convert::write(&minimal, answers);
            }
        });
    }
}
