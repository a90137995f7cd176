//! Fills in the options that the docs list between `<!-- options: STRUCT... -->` and `<!-- end -->`.

use clap::{Arg, Args, Command};
use ninefold_protocol::options::{
    ConvertOptions, CountOptions, DisguiseOptions, ExplainOptions, GenerateOptions, HintOptions,
    InputOptions, MinimizeOptions, RateOptions, RuleOptions, ScanOptions, SolveOptions,
    StageOptions, TechniqueOptions, TimeOptions,
};

use crate::prose::{Language, alternatives, sentences, with_flags_as_code};
use crate::schema::{Definition, find};

const OPENING: &str = "<!-- options: ";
const CLOSING: &str = "<!-- end -->";

/// A list of more values than this is left to the page that explains them.
const MOST_LISTED_VALUES: usize = 6;

/// The command line's page, with a table of flags between each pair of markers.
pub fn with_flags(page: &str) -> String {
    filled(page, |structs| {
        let mut command = Command::new("ninefold");
        for name in structs {
            command = add_flags(command, name);
        }
        let rows: String = command.get_arguments().map(|flag| row(&command, flag)).collect();
        format!("\n\n| Option | Meaning |\n|---|---|\n{rows}\n")
    })
}

/// A package's page, with the names of options between each pair of markers.
pub fn with_names(page: &str, options: &[Definition], language: Language) -> String {
    filled(page, |structs| {
        let fields = structs.iter().flat_map(|name| &find(options, name).fields);
        Vec::from_iter(fields.map(|field| format!("`{}`", language.spell(&field.name)))).join(", ")
    })
}

/// Replaces what stands between each pair of markers. `content` gets the structs that the first names.
fn filled(page: &str, content: impl Fn(&[&str]) -> String) -> String {
    let mut sections = page.split(OPENING);
    let mut text = sections.next().unwrap_or_default().to_owned();
    for section in sections {
        let (names, rest) = section.split_once(" -->").expect("a marker is a comment");
        let (_, after) = rest.split_once(CLOSING).expect("each list of options has an end");
        let structs = Vec::from_iter(names.split(' '));
        text += &format!("{OPENING}{names} -->{}{CLOSING}{after}", content(&structs));
    }
    text
}

fn add_flags(command: Command, name: &str) -> Command {
    match name {
        "ConvertOptions" => ConvertOptions::augment_args(command),
        "CountOptions" => CountOptions::augment_args(command),
        "DisguiseOptions" => DisguiseOptions::augment_args(command),
        "ExplainOptions" => ExplainOptions::augment_args(command),
        "GenerateOptions" => GenerateOptions::augment_args(command),
        "HintOptions" => HintOptions::augment_args(command),
        "InputOptions" => InputOptions::augment_args(command),
        "MinimizeOptions" => MinimizeOptions::augment_args(command),
        "RateOptions" => RateOptions::augment_args(command),
        "RuleOptions" => RuleOptions::augment_args(command),
        "ScanOptions" => ScanOptions::augment_args(command),
        "SolveOptions" => SolveOptions::augment_args(command),
        "StageOptions" => StageOptions::augment_args(command),
        "TechniqueOptions" => TechniqueOptions::augment_args(command),
        "TimeOptions" => TimeOptions::augment_args(command),
        _ => panic!("`{name}` is not among the structs of flags"),
    }
}

fn row(command: &Command, flag: &Arg) -> String {
    let help = flag.get_help().map(ToString::to_string).unwrap_or_default();
    let mut help = with_flags_as_code(&help, |name| format!("--{name}"));
    if let Some(values) = listed_values(flag) {
        let end = help.find(" [default").unwrap_or(help.len());
        help.insert_str(end, &format!(". It takes {values}"));
    }
    let default = flag.get_default_values().first().map(|value| format!("`{}`", value.display()));
    let mut meaning = sentences(&help, default.as_deref());
    for other in command.get_arg_conflicts_with(flag) {
        meaning += &format!(" It does not go with `{}`.", usage(other));
    }
    format!("| `{}` | {} |\n", usage(flag), meaning.trim_end_matches('.'))
}

/// How a flag is written, such as `--limit N`.
fn usage(flag: &Arg) -> String {
    let mut usage = format!("--{}", flag.get_long().expect("each flag has a long name"));
    if let Some(short) = flag.get_short() {
        usage = format!("-{short}, {usage}");
    }
    match flag.get_value_names() {
        Some([value, ..]) if flag.get_action().takes_values() => format!("{usage} {value}"),
        _ => usage,
    }
}

fn listed_values(flag: &Arg) -> Option<String> {
    let values = flag.get_possible_values();
    let names = Vec::from_iter(values.iter().map(|value| value.get_name().to_owned()));
    let is_listed = (1..=MOST_LISTED_VALUES).contains(&names.len());
    (is_listed && flag.get_action().takes_values()).then(|| alternatives(&names))
}
