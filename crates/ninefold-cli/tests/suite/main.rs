//! The command line, run as a user would run it.

mod auditing;
mod common;
mod converting;
mod crossing;
mod desk;
mod doubtful_hints;
mod doubting_links;
mod drawn;
mod explaining;
mod generating;
mod instructions;
mod keeping_files;
mod limits;
mod measuring;
mod presenting;
mod printing;
mod publishing;
mod rating;
mod reading_back;
mod readme;
mod repeats;
mod scanning;
mod scanning_doubts;
mod setters_pictures;
mod setting;
#[cfg(unix)]
mod shell;
mod solving;
mod streaming;
mod variants;

#[path = "../../../../compat/v0_1/command_line.rs"]
mod command_line_v0_1;
#[path = "../../../../compat/v0_2/command_line.rs"]
mod command_line_v0_2;
#[path = "../../../../compat/v0_1/library.rs"]
mod library_v0_1;
#[path = "../../../../compat/v0_2/library.rs"]
mod library_v0_2;
