//! A step is its proof: words, pictures and JSON are all drawn from the values here.

mod conclusions;

pub(crate) use conclusions::Conclusions;
