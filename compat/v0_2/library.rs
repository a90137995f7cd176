//! A program against what the Rust API gained in 0.2.

use std::error::Error;
use std::ops::ControlFlow;
use std::time::Duration;

use ninefold::{
    Book, Budget, Cancel, Candidate, Cell, Conflict, Document, Explainer, Format, Generator, Grid,
    InvalidFont, Level, Minimizer, Pattern, PdfError, PngError, Preset, Puzzle, RateError, Rater,
    ReadErrorKind, Reader, Rule, RuleError, RuleKind, Rules, Scan, ScanStatus, Scanner, Section,
    Solver, Symmetry, Typeface, Undecided, UnknownPreset, WriteError,
};

type Outcome = Result<(), Box<dyn Error>>;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const KILLER: &str = include_str!("stored/killer.txt");

#[test]
fn rules() -> Outcome {
    let kind: RuleKind = "cage".parse()?;
    assert!(RuleKind::all().any(|other| other == kind) && kind.id() == "cage");
    assert!(kind.usage().starts_with("cage") && !kind.sentence().is_empty());
    let cells = [Cell::new(1, 1).unwrap(), Cell::new(1, 2).unwrap()];
    let cage = Rule::new(kind).with_values([3]).with_cells(cells);
    assert_eq!(
        (cage.kind(), cage.values(), cage.groups().next()),
        (kind, &[3][..], Some(&cells[..]))
    );
    assert_eq!(cage, "cage 3 r1c1 r1c2".parse()?);

    let rules: Rules = Rules::new(4)?.with([cage.clone()])?;
    assert!(rules.has_clues() && !rules.is_classic() && kind.example().rules().has_clues());
    assert_eq!((rules.size(), rules.iter().len(), rules.sentences().len()), (4, 1, 2));
    assert_eq!(Solver::new().count(&Grid::empty(&rules).into(), 100).unwrap(), 48);
    let _: RuleError = Rules::new(3).unwrap_err();
    let _: WriteError = Format::Line.check(&rules).unwrap_err();

    let mut digits = [0; 16];
    digits[..2].copy_from_slice(&[3, 4]);
    let broken = Grid::from_digits_with_rules(&rules, &digits).unwrap();
    assert_eq!((broken.rules(), broken.broken_rules().next()), (&rules, Some(&cage)));
    let conflict: Conflict = Solver::new().conflict(&broken.into())?.unwrap();
    assert_eq!((conflict.rules(), conflict.digits().len()), (&[cage][..], 1));
    assert!(!conflict.needs_marks());
    Ok(())
}

#[test]
fn reading_and_writing() -> Outcome {
    let killer: Puzzle = KILLER.parse()?;
    for format in [Format::Rules, Format::Json, Format::Iss, Format::FPuzzles] {
        assert_eq!(killer.to_text(format).parse::<Puzzle>()?, killer);
    }
    let titled = format!("Killer\n{PUZZLE}");
    assert!(Reader::new(titled.as_bytes()).only().unwrap_err().may_be_classic());
    assert_eq!(Reader::new(titled.as_bytes()).classic(true).only()?.unread(), None);
    let ruled = Reader::new(PUZZLE.as_bytes()).rules(["diagonal".parse()?]).only()?.into_puzzle();
    assert_eq!(ruled, PUZZLE.parse::<Puzzle>()?.with_rules(["diagonal".parse()?])?);
    Ok(())
}

#[test]
fn budgets() -> Outcome {
    let (empty, cancel): (Puzzle, Cancel) = (".".repeat(81).parse()?, Cancel::new());
    let budget = Budget::new().time_limit(Duration::from_secs(600)).cancelled_by(&cancel).started();
    let solver = Solver::new().budget(budget.clone()).parallel(false);
    assert_eq!(solver.count_batch([&empty], 2), [Ok(2)]);
    assert_eq!(solver.solutions(&empty, 2)?.len(), 2);
    solver.for_each_solution(&empty, |_| ControlFlow::Break(()))?;
    cancel.cancel();
    let _: Undecided = solver.count(&empty, u64::MAX).unwrap_err();
    assert!(cancel.is_cancelled() && budget.check().is_err());
    let killer = KILLER.parse()?;
    assert!(Explainer::new().budget(budget).explain(&killer).unwrap_err().is_undecided());
    Ok(())
}

#[test]
fn teaching_and_grading() -> Outcome {
    let (killer, explainer): (Puzzle, _) = (KILLER.parse()?, Explainer::new());
    let explanation = explainer.explain(&killer)?;
    assert_eq!(explanation.positions().count(), explanation.steps().len());
    let verified = ninefold_check::verify_until(&explanation.to_json(), || false)?;
    assert_eq!((verified.steps(), verified.on_trust().count()), (explanation.steps().len(), 0));
    assert!(
        ninefold_check::verify_until(&explanation.to_json(), || true).unwrap_err().is_undecided()
    );
    assert!(!explainer.hint_next_digit(&killer).steps().is_empty());
    assert!(explainer.hardest(&killer)?.is_some());

    let rater = Rater::new().budget(Budget::new()).parallel(false);
    assert_eq!(
        (rater.level(&killer)?, rater.rate(&killer)),
        (Level::Easy, Err(RateError::NotClassic))
    );
    assert!(rater.effort(&PUZZLE.parse()?)? > 0);
    Ok(())
}

#[test]
fn setting() -> Outcome {
    let (puzzle, solver): (Puzzle, _) = (PUZZLE.parse()?, Solver::new());
    let spare: Vec<Candidate> = solver.redundant_givens(&puzzle)?;
    assert_eq!((spare.len(), solver.redundant_clues(&puzzle)?), (22, Vec::new()));
    let minimizer = Minimizer::new().seed(2).symmetry(Symmetry::Rotational).budget(Budget::new());
    assert!(Symmetry::Rotational.holds_for(minimizer.minimize(&puzzle)?.givens()));
    assert_eq!(solver.candidates(&puzzle)?.candidates().count(), 51);
    assert_eq!(puzzle.disguise(1, 0)?.givens().canonical(), puzzle.givens().canonical());

    let generator = Generator::new(1).size(6).rules(["killer".parse()?]).level(Level::Easy);
    // A seed's puzzles under rules changed after 0.2.0, so the program keeps the old one as a file.
    for killer in [generator.generate(0)?, include_str!("stored/killer-of-seed.txt").parse()?] {
        assert!(killer.rules().has_clues() && solver.solve(&killer)?.size() == 6);
    }
    let pattern: Pattern = "1x....x..x..x..x".parse()?;
    assert_eq!(Generator::new(1).pattern(pattern).generate(0)?.givens().filled().count(), 6);
    let near = Generator::new(1).near([puzzle]).clues(22..=22).effort(0..=u32::MAX).generate(0)?;
    assert_eq!(near.givens().filled().count(), 22);
    Ok(())
}

#[test]
fn pictures_in_and_out() -> Outcome {
    let puzzle: Puzzle = PUZZLE.parse()?;
    let document = Document::position(&puzzle).plain().typeface(Typeface::default());
    assert!(matches!(document.to_png(0), Err(PngError::Size { width: 0, .. })));
    let png = document.to_png(72)?;
    let scan: Scan = Scanner::new().rules([]).scan_file(&png[..])?;
    assert_eq!((scan.status(), scan.doubtful(), scan.reason()), (ScanStatus::Sure, &[][..], None));
    assert!(scan.to_json().contains(PUZZLE));
    let again = Scanner::new().corners(scan.corners().unwrap()).scan_file(&png[..])?;
    assert_eq!((again.puzzle(), &scan.into_sure_puzzle()?), (&puzzle, &puzzle));
    let blank = Scanner::new().scan(&[255; 100], 10, 10)?.into_sure_puzzle();
    assert_eq!(blank.unwrap_err().kind(), ReadErrorKind::Picture);
    assert!(Document::position(&puzzle).with_candidates().to_svg().starts_with("<svg"));
    Ok(())
}

#[test]
fn books() -> Outcome {
    let mut book = Book::new().subtitle("One").author("Two").copyright("Three").sort(true);
    book = book.how_to_play(true).contents(true).answer_pages(true).techniques(false);
    book = book.answers_per_page(4).large_print(false).typeface(Typeface::default());
    book = book.budget(Budget::new()).label("puzzle", "Rätsel {n}")?;
    book.start(
        Section::new("A").text("B").divider(true).per_page(12).answers_per_page(6).sort(false),
    );
    book.push_named(&PUZZLE.parse()?, "Monday")?;
    assert!(book.to_pdf()?.starts_with(b"%PDF"));
    assert!(matches!(book.clone().preset(Preset::Kdp).to_pdf(), Err(PdfError::Layout(_))));
    assert!(matches!(book.clone().label("puzle", ""), Err(PdfError::Label(_))));
    assert!(matches!(book.large_print(true).to_pdf(), Err(PdfError::Section { index: 0, .. })));
    let _: UnknownPreset = "none".parse::<Preset>().unwrap_err();
    let _: InvalidFont = Typeface::new(vec![0]).unwrap_err();
    let _: InvalidFont = Typeface::default().with_bold(vec![0]).unwrap_err();
    Ok(())
}
