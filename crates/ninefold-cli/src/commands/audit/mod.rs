//! `audit`: what is wrong with a collection.

mod findings;
mod pairing;

use anyhow::Result;
use clap::Args;
use ninefold::front_ends::{Envelope, Redundant, Status};
use ninefold::{Budget, Format, Level, ReadError, Record, Rule, Solver};
use serde_json::{Value, json};

use crate::exit::Exit;
use crate::options::{Common, Target, offer_targets};
use crate::output::sanitize;
use crate::stream::{self, Answers, Batch, InOrder, Job};
use findings::{Examined, Kind, Ledger};

const TARGETS: [Target; 3] = [Target::Text, Target::CSV, Target::JSON];
const LONGEST_BAR: u64 = 40;

#[derive(Args)]
#[command(mut_arg("to", offer_targets(&TARGETS)))]
pub struct Audit {
    /// In text, list only the failures, and not the puzzles that are merely non-minimal
    #[arg(long)]
    brief: bool,

    #[command(flatten)]
    common: Common,
}

struct Auditing {
    is_brief: bool,
    budget: Budget,
    ledger: InOrder<Ledger>,
}

impl Audit {
    pub fn run(&self) -> Result<Exit> {
        let (is_brief, budget) = (self.brief, self.common.budget());
        stream::run(&self.common, &Auditing { is_brief, budget, ledger: InOrder::default() })
    }
}

impl Job for Auditing {
    fn targets(&self) -> &[Target] {
        &TARGETS
    }

    fn default_target(&self, _: Format) -> Target {
        Target::Text
    }

    fn columns(&self) -> &[&str] {
        &["line", "status", "level", "findings", "redundant_givens", "redundant_clues"]
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        let solutions = Solver::new().budget(self.budget.clone()).solve_batch(batch.puzzles());
        let solved = batch.records().zip(solutions);
        let mut examined = Vec::from_iter(
            solved.map(|(record, solution)| Examined::alone(record, solution, &self.budget)),
        );
        self.ledger.visit(batch, |ledger| {
            let mut examined = examined.iter_mut();
            for record in &batch.items {
                match record.as_ref().ok().and_then(|record| Some((record, examined.next()?))) {
                    Some((record, examined)) => ledger.enter(&batch.input_name, record, examined),
                    None => ledger.enter_unreadable(),
                }
            }
        });
        let mut examined = examined.iter();
        for record in &batch.items {
            match record {
                Ok(record) => {
                    self.report(batch, record, examined.next().expect("each was examined"), answers)
                }
                Err(error) => report_unreadable(batch, error, answers),
            }
        }
    }

    fn conclude(&self, batch: &Batch, _: Exit, answers: &mut Answers) {
        let (totals, is_clean) = self.ledger.visit(batch, |ledger| {
            let is_listed = |&kind: &Kind| kind != Kind::NonMinimal || !self.is_brief;
            (totals(ledger), !ledger.kinds.keys().any(is_listed))
        });
        match answers.target() {
            Target::Text => answers.raw(&format!("{}{totals}", if is_clean { "" } else { "\n" })),
            _ => totals.lines().for_each(|line| answers.note(line)),
        }
    }
}

impl Auditing {
    fn report(&self, batch: &Batch, record: &Record, examined: &Examined, answers: &mut Answers) {
        if let Some(warning) = record.warning() {
            answers.warn(record, warning);
        }
        let (findings, level) = (&examined.findings, examined.level.map(Level::name));
        let failure =
            findings.first().map(|&(kind, _)| kind).filter(|&kind| kind != Kind::NonMinimal);
        let status = failure
            .map_or(if examined.is_answer { Status::Solution } else { Status::Ok }, |kind| {
                kind.names().0
            });
        if failure.is_some() {
            answers.fail(Exit::NoAnswer);
        }
        match answers.target() {
            Target::JSON => {
                let findings = findings
                    .iter()
                    .map(|(kind, message)| json!({"kind": kind.names().0, "message": message}));
                let object = Envelope::new(record.puzzle().givens(), status)
                    .field("file", &*batch.input_name)
                    .field("line", record.line());
                let object =
                    object.field("level", level).field("findings", Value::from_iter(findings));
                let [givens, clues] =
                    examined.redundant.as_ref().map(Redundant::values).unwrap_or_default();
                answers.json(
                    record,
                    object.field("redundant_givens", givens).field("redundant_clues", clues),
                );
            }
            Target::Format(_) => {
                let findings = Vec::from_iter(
                    findings
                        .iter()
                        .map(|(kind, message)| format!("{}: {message}", kind.names().0.name())),
                );
                let redundant = || examined.redundant.iter();
                answers.row(
                    record,
                    &[
                        &*record.line().to_string(),
                        status.name(),
                        level.unwrap_or(""),
                        &findings.join("; "),
                        &Vec::from_iter(
                            redundant().flat_map(|it| &it.givens).map(|it| it.cell().to_string()),
                        )
                        .join(" "),
                        &Vec::from_iter(redundant().flat_map(|it| &it.clues).map(Rule::to_string))
                            .join("; "),
                    ],
                );
            }
            _ => {
                for (kind, message) in
                    findings.iter().filter(|(kind, _)| *kind != Kind::NonMinimal || !self.is_brief)
                {
                    report_line(
                        answers,
                        &answers.located(record, format_args!("{}: {message}", kind.names().1)),
                    );
                }
            }
        }
    }
}

fn report_unreadable(batch: &Batch, error: &ReadError, answers: &mut Answers) {
    match error.line().filter(|_| answers.target() == Target::Text) {
        Some(line) => {
            answers.fail(Exit::Unreadable);
            report_line(
                answers,
                &format!("{}:{line}: unreadable: {}", batch.input_name, error.reason()),
            );
        }
        None => answers.unreadable(error),
    }
}

fn report_line(answers: &mut Answers, line: &str) {
    answers.raw(&format!("{}\n", sanitize::line(line)));
}

fn totals(ledger: &Ledger) -> String {
    let width = ledger.records.to_string().len();
    let row = |name: &str, count: u64| format!("{name:16}{count:width$}");
    let mut lines = vec![row("puzzles", ledger.records)];
    // Only a time limit leaves a puzzle undecided.
    let is_shown = |kind: &Kind| *kind != Kind::Undecided || ledger.kinds.contains_key(kind);
    for kind in Kind::ALL.into_iter().filter(is_shown) {
        let remark = if kind == Kind::NonMinimal { "  (not a failure)" } else { "" };
        lines.push(row(kind.names().1, ledger.kinds.get(&kind).copied().unwrap_or(0)) + remark);
    }
    lines.push(String::new());
    let most = ledger.levels.values().copied().max().unwrap_or(1);
    for level in Level::all() {
        let count = ledger.levels.get(&level).copied().unwrap_or(0);
        let bar = "#".repeat((LONGEST_BAR * count).div_ceil(most) as usize);
        lines.push(format!("{}  {bar}", row(level.name(), count)).trim_end().to_owned());
    }
    lines.join("\n") + "\n"
}
