//! The flags that ask for a game's values rather than about heaps.

use lastmove::{Convention, Error};
use serde_json::{Value, json};

use super::answer::wide;
use crate::failure::{Failure, Result};
use crate::heaps::Solver;
use crate::input::number;
use crate::report::{Printer, Report, joined};

#[derive(clap::Args)]
#[group(multiple = false, conflicts_with_all = ["heaps", "all_moves"])]
pub struct Flags {
    /// Print heap, Grundy value and win or loss for the first N heaps, tab-separated
    #[arg(long, value_name = "N", value_parser = number, allow_negative_numbers = true)]
    list: Option<u64>,
    /// Compute exactly the first N Grundy values, and report the last and their sum
    #[arg(long, value_name = "N", value_parser = number, allow_negative_numbers = true)]
    values: Option<u64>,
    /// Print the finished table as a C array of this name, to keep in flash
    #[arg(long, value_name = "NAME", value_parser = identifier)]
    c_table: Option<String>,
}

fn identifier(text: &str) -> std::result::Result<String, &'static str> {
    let valid = text.starts_with(|c: char| !c.is_ascii_digit())
        && text.chars().all(|c| c == '_' || c.is_ascii_alphanumeric());
    valid.then(|| text.to_owned()).ok_or("expected a C identifier")
}

impl Flags {
    pub fn is_given(&self) -> bool {
        self.list.is_some() || self.values.is_some() || self.c_table.is_some()
    }

    pub fn run(
        self,
        solver: &mut dyn Solver,
        convention: Convention,
        printer: &mut Printer,
    ) -> Result {
        match self {
            Self { list: Some(count), .. } => list(solver, count, convention, printer),
            Self { c_table: Some(name), .. } => c_table(solver, &name, printer),
            _ if convention == Convention::Misere => {
                Err(Failure::bad(format_args!("--values: {}", Error::MisereSum)))
            }
            Self { values, .. } => printer.print(last_and_sum(solver, values.unwrap_or(0))?),
        }
    }
}

fn list(
    solver: &mut dyn Solver,
    count: u64,
    convention: Convention,
    printer: &mut Printer,
) -> Result {
    let mut heap = 0u64;
    solver.list(count, &mut |value| {
        let grundy = (convention == Convention::Normal).then_some(value);
        let (outcome, winner) = if value == 0 { ("loss", "second") } else { ("win", "first") };
        match grundy {
            _ if printer.json => writeln!(
                printer.out,
                "{}",
                json!({"heap": heap, "grundy": grundy, "winner": winner})
            )?,
            Some(value) => writeln!(printer.out, "{heap}\t{value}\t{outcome}")?,
            None => writeln!(printer.out, "{heap}\t-\t{outcome}")?,
        }
        heap += 1;
        Ok(())
    })
}

fn last_and_sum(solver: &mut dyn Solver, count: u64) -> Result<Report> {
    let found = (count > 0).then(|| solver.last_and_sum(count)).transpose()?;
    let mut report = Report::default();
    report.say(match found {
        Some((last, sum)) => {
            format!("Of the first {count} Grundy values the last is {last}, and the sum is {sum}.")
        }
        None => "No values were asked for.".to_owned(),
    });
    report.set("last", found.map(|(last, _)| last));
    report.set("sum", wide(found.map_or(0, |(_, sum)| sum)));
    report.set("preperiod", Value::Null);
    report.set("period", Value::Null);
    Ok(report)
}

fn c_table(solver: &mut dyn Solver, name: &str, printer: &mut Printer) -> Result {
    let table = solver.whole_table()?;
    let mut bytes = vec![0; table.size()];
    table.write(&mut bytes)?;
    writeln!(printer.out, "static const uint8_t {name}[{}] = {{", bytes.len())?;
    for row in bytes.chunks(24) {
        writeln!(printer.out, "    {},", joined(row, ", "))?;
    }
    Ok(writeln!(printer.out, "}};")?)
}
