//! A program against the Rust API of 0.1.

use std::error::Error;
use std::ops::{ControlFlow, RangeInclusive};

use ninefold::{
    Book, Candidate, Cell, ChangedGiven, Clash, Deduction, Document, Engine, Explainer,
    Explanation, Format, GenerateError, Generation, Generator, Grid, Hint, InvalidScore,
    InvalidSize, Length, Level, Mistake, MistakeKind, Page, Paper, PdfError, Puzzle, RateError,
    Rater, Rating, ReadError, ReadErrorKind, Reader, Record, Score, SolveError, Solver, Stage,
    Step, Sweep, Symmetry, Technique, Techniques, TextStyle, UnknownFormat, UnknownLevel,
    UnknownSymmetry, UnknownTechnique,
};

type Outcome = Result<(), Box<dyn Error>>;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const X_WING: &str =
    "..75.....8..1...4...694.17.6..........9..768..7....9....84......3......89.4.61..3";
const TWO_WAYS: &str =
    "349618572782359...651742389273895...195476238864231957527164893918523764436987125";

/// The puzzle with this digit in r1c3, where the solution has 4.
fn with_r1c3(digit: &str) -> Puzzle {
    PUZZLE.replacen('.', digit, 1).parse().unwrap()
}

#[test]
fn grids_and_puzzles() -> Outcome {
    let (puzzle, cell): (Puzzle, Cell) = (PUZZLE.parse()?, Cell::new(1, 3).unwrap());
    let givens: &Grid = puzzle.givens();
    assert_eq!((cell.row(), cell.column(), cell.to_string()), (1, 3, "r1c3".into()));
    assert_eq!((givens.size(), givens.get(cell), givens.is_full()), (9, None, false));
    assert_eq!(Puzzle::new(Grid::from_digits(givens.digits()).unwrap()), puzzle);
    assert_eq!(Puzzle::from(givens.filled().collect::<Grid>()).to_string(), PUZZLE);

    let played = puzzle.with_progress(&with_r1c3("5"))?;
    let entry: Candidate = played.entries().next().unwrap();
    let clash: Clash = played.grid().clash().unwrap();
    assert_eq!((entry.cell(), entry.digit(), clash.cells()[1], clash.digit()), (cell, 5, cell, 5));
    assert_eq!(
        (played.grid().clashes().count(), played.grid().canonical().err()),
        (1, Some(clash))
    );
    assert!(!played.without_marks().has_marks() && puzzle.candidates().count() == 153);
    let changed: ChangedGiven = puzzle.with_progress(&X_WING.parse()?).unwrap_err();
    assert_eq!(changed.given().digit(), 5);
    Ok(())
}

#[test]
fn reading_and_writing() -> Outcome {
    let table = format!("id,board,solution\n7,{PUZZLE},{SOLUTION}\n8,123,\n");
    let mut reader = Reader::new(table.as_bytes()).format(Format::Csv).column("board");
    let record: Record = reader.next_batch(1).remove(0)?;
    assert_eq!((record.line(), record.format(), record.warning()), (2, Format::Csv, None));
    assert_eq!((record.columns().next(), record.title()), (Some(("id", "7")), None));
    assert_eq!(record.stated_solution().as_deref(), Some(SOLUTION));
    let error: ReadError = reader.next().unwrap().unwrap_err();
    assert_eq!((error.kind(), error.line()), (ReadErrorKind::Malformed, Some(3)));
    assert!(error.column() != Some(0) && error.to_string().ends_with(error.reason()));

    use Format::{Boxed, Cells, Csv, Grid, Hodoku, Json, Line, Marks, Spaced, Sukaku};
    for format in [Line, Grid, Spaced, Boxed, Cells, Marks, Sukaku, Hodoku, Csv, Json] {
        assert!(Format::all().any(|known| known == format) && format.name().parse() == Ok(format));
        let copy = record.clone().with_puzzle(record.puzzle().to_text(format).parse()?);
        assert_eq!(Solver::new().solve(&copy.into_puzzle())?.to_string(), SOLUTION);
    }
    assert!(Hodoku.keeps_marks() && Hodoku.keeps_entries());
    Ok(())
}

#[test]
fn solving() -> Outcome {
    let solution: Grid = ninefold::solve(PUZZLE)?;
    assert_eq!(solution.to_string(), SOLUTION);
    assert!(matches!(ninefold::solve("?"), Err(ninefold::Error::Read(_))));
    assert_eq!(
        ninefold::solve(TWO_WAYS),
        Err(ninefold::Error::Solve(SolveError::MultipleSolutions))
    );
    let puzzles: [Puzzle; 3] = [PUZZLE.parse()?, TWO_WAYS.parse()?, with_r1c3("1")];
    for solver in [Engine::Fast, Engine::Dlx].map(|engine| Solver::new().engine(engine)) {
        assert_eq!(solver.solve_batch(&puzzles)[2], Err(SolveError::NoSolution));
        assert!(matches!(solver.solve(&with_r1c3("5")), Err(SolveError::Clash(_))));
        assert_eq!(solver.count_batch(&puzzles, 9), [Ok(1), solver.count(&puzzles[1], 9), Ok(0)]);
        assert_eq!(solver.first_batch(&puzzles)[1], solver.first(&puzzles[1]));
        let mut listed = Vec::new();
        solver
            .for_each_solution(&puzzles[1], |solution| {
                listed.push(solution);
                ControlFlow::Continue(())
            })
            .unwrap();
        assert_eq!((listed.len(), listed), (2, solver.solutions(&puzzles[1], 9).unwrap()));
        assert_eq!(solver.redundant_givens(&puzzles[0]).unwrap().len(), 22);
    }
    Ok(())
}

#[test]
fn explaining_and_verifying() -> Outcome {
    let (puzzle, x_wing): (Puzzle, Technique) = (X_WING.parse()?, "x-wing".parse()?);
    let explainer = Explainer::new().using("singles,x-wing".parse()?);
    let explanation: Explanation = explainer.explain(&puzzle)?.essential();
    assert!(explanation.is_solved() && !explanation.is_ambiguous());
    assert!(explanation.end().grid().is_full() && explanation.summary().contains(&(x_wing, 1)));
    let verified: ninefold_check::Verified = ninefold_check::verify(&explanation.to_json())?;
    assert_eq!(verified.steps(), explanation.steps().len());
    let error: ninefold_check::Error = ninefold_check::verify("[").unwrap_err();
    assert!(error.is_unreadable() && error.step().is_none() && !error.reason().is_empty());

    let stuck: Deduction = explainer.clone().without("fish".parse()?).deduce(&puzzle)?;
    assert!(!stuck.is_solved() && stuck.to_json().parse::<Puzzle>()? == *stuck.end());
    let step: Step = explainer.hint_all(stuck.end()).steps()[0].clone();
    assert_eq!((step.technique(), step.placements().count()), (x_wing, 0));
    assert!(step.eliminations().count() > 0 && !step.text().is_empty());
    let stages = [Stage::Look, Stage::Technique, Stage::Pattern, Stage::Move];
    assert!(Stage::all().eq(stages) && stages.iter().all(|&stage| !step.hint(stage).is_empty()));

    let sweep: Sweep = Explainer::new().sweep(&PUZZLE.parse()?)?;
    let (_, last): (&str, Puzzle) = sweep.passes().last().unwrap();
    assert!(sweep.is_solved() && last.grid().is_full() && sweep.to_json().contains("passes"));
    Ok(())
}

#[test]
fn hints() -> Outcome {
    let hint: Hint =
        Explainer::new().hint(&PUZZLE.parse::<Puzzle>()?.with_progress(&with_r1c3("1"))?);
    let mistake: Mistake = hint.mistakes()[0];
    assert_eq!((mistake.kind(), mistake.candidate().digit()), (MistakeKind::WrongEntry, 1));
    assert_ne!(mistake.kind(), MistakeKind::MissingCandidate);
    assert!(!hint.is_solved() && ninefold_check::verify(&hint.to_json())?.steps() == 1);
    let broken = Explainer::new().hint(&with_r1c3("1"));
    assert_eq!(broken.problem(), Some(SolveError::NoSolution));
    assert!(broken.repairs().any(|repair| repair == [mistake.candidate()]));
    Ok(())
}

#[test]
fn techniques() -> Outcome {
    for line in include_str!("stored/techniques.tsv").lines() {
        let (id, group) = line.split_once('\t').unwrap();
        let technique: Technique = id.parse()?;
        assert_eq!((technique.id(), technique.group()), (id, group));
        assert!(group.parse::<Techniques>()?.contains(technique));
        assert!(!technique.name().is_empty() && !technique.summary().is_empty());
        let alone = Explainer::new().using(Techniques::from_iter([technique]));
        assert_eq!(alone.hint(&technique.example()).steps()[0].technique(), technique);
    }
    assert!(Techniques::all().iter().eq(Technique::all()));
    Ok(())
}

#[test]
fn rating() -> Outcome {
    let puzzle: Puzzle = X_WING.parse()?;
    let rating: Rating = Rater::new().canonical(true).rate(&puzzle)?;
    assert_eq!(rating.to_string(), format!("3.2/{}/{}", rating.ep(), rating.ed()));
    assert_eq!((rating.er().value(), rating.er().level()), (3.2, Level::Hard));
    assert_eq!(
        (rating.hardest(), rating.level()),
        (Some("x-wing".parse()?), Rater::new().level(&puzzle)?)
    );
    let limit: Score = "3".parse()?;
    assert_eq!(
        Rater::new().up_to(limit).rate_batch([&puzzle, &TWO_WAYS.parse()?]),
        [Err(RateError::Above(limit)), Err(RateError::Solve(SolveError::MultipleSolutions))]
    );
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];
    assert!(
        Level::all().eq(levels) && levels.iter().all(|level| level.name().parse() == Ok(*level))
    );
    Ok(())
}

#[test]
fn generating() -> Outcome {
    let generator = Generator::new(7).level(Level::Hard).symmetry(Symmetry::Rotational).threads(2);
    assert_eq!(
        generator.generate(0)?.to_string(),
        "...2....5..43.96....9.7..8..4...7.3.7.......4.3.9...7..6..3.2....54.68..8....1..."
    );
    let mut generation: Generation = generator.start(3..5)?;
    let found: Vec<Vec<Puzzle>> = generation.by_ref().collect::<Result<_, _>>()?;
    assert!(found.concat() == generator.generate_batch(3..5)? && generation.attempts() >= 2);

    let easy: RangeInclusive<Score> = Level::Easy.scores();
    let impossible = Generator::new(1).levels([Level::Hard]).rating(easy).generate(0);
    assert!(matches!(impossible, Err(GenerateError::Impossible(_))));
    let rare = Generator::new(1).clues(17..=17).budget(10).generate(0);
    assert!(matches!(rare, Err(GenerateError::Undecided(_))));
    let drill = Generator::new(1).needs("pointing".parse()?).drill(true).generate(0)?;
    assert_eq!(Explainer::new().hint(&drill).steps()[0].technique().id(), "pointing");
    for symmetry in [Symmetry::None, Symmetry::Mirror, Symmetry::Diagonal, Symmetry::QuarterTurn] {
        assert_eq!(Symmetry::all().find(|&known| known == symmetry), symmetry.name().parse().ok());
    }
    Ok(())
}

#[test]
fn drawing_and_printing() -> Outcome {
    let (puzzle, explainer): (Puzzle, _) = (PUZZLE.parse()?, Explainer::new());
    let mut whole = Document::hint(&explainer.hint(&puzzle), Stage::Move);
    whole.append(Document::position(&puzzle));
    whole.append(Document::explanation(&explainer.explain(&puzzle)?));
    whole.append(Document::sweep(&explainer.sweep(&puzzle)?));
    let page: &Page = &whole.pages()[0];
    assert!(page.board_svg().contains("<svg") && page.paragraphs().count() > 0);
    let document = Document::from_iter([page.clone()]).title("Monday");
    let style = TextStyle::new().color(false).boards(true).fold_singles(false);
    for text in [document.to_svg(), document.to_html(), document.to_text(&style)] {
        assert!(text.contains("Monday") && text.contains(page.heading()));
    }

    let size = Paper::new(Length::inches(6.0), Length::millimeters(228.6))?;
    let mut book = Book::new().title("Monday").per_page(2).sort(true).gutter("5mm".parse()?);
    book.push(&puzzle)?;
    for paper in [size, Paper::A4, Paper::A5, Paper::LETTER, "6x9in".parse()?] {
        assert!(book.clone().paper(paper).to_pdf()?.starts_with(b"%PDF"));
    }
    assert!(document.to_pdf(Paper::default())?.starts_with(b"%PDF"));
    assert!(matches!(book.per_page(0).to_pdf(), Err(PdfError::Layout(_))));
    Ok(())
}

#[test]
fn errors_have_their_types_and_values_can_cross_threads() {
    fn refused<T: std::str::FromStr<Err = E>, E: Error + Send + Sync>() -> bool {
        "?".parse::<T>().is_err()
    }
    assert!(refused::<Format, UnknownFormat>() && refused::<Level, UnknownLevel>());
    assert!(refused::<Symmetry, UnknownSymmetry>() && refused::<Techniques, UnknownTechnique>());
    assert!(refused::<Score, InvalidScore>() && refused::<Paper, InvalidSize>());

    fn shareable<T: Clone + Send + Sync + std::fmt::Debug>() {}
    shareable::<(Puzzle, Record, Solver, Explainer, Explanation, Hint, Deduction, Sweep)>();
    shareable::<(Rater, Rating, Generator, Generation, Document, Book)>();
}
