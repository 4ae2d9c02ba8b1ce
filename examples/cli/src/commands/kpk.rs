//! `lastmove kpk`.

use lastmove::tabletop::kpk::{Move, Promotion, Square};
use serde_json::Value;

use crate::failure::{Failure, Result};
use crate::input::fen;
use crate::report::{Report, counted};

#[derive(clap::Args)]
pub struct Args {
    /// The position, such as "8/8/8/1k6/8/8/K5P1/8 w"; the quotes and the last four fields are optional
    #[arg(required = true, allow_negative_numbers = true)]
    fen: Vec<String>,
}

impl Args {
    pub fn report(&self) -> Result<Report> {
        let analysis = fen(&self.fen.join(" ")).map_err(Failure::bad)?.analyze()?;
        let mut best: Vec<String> = analysis.best_moves().iter().map(uci).collect();
        best.sort();

        let mut report = Report::default();
        if let Some(mate) = analysis.mate {
            report.winner(mate.winner);
            match mate.plies {
                0 => report.say("It is checkmate."),
                plies => report.say(format_args!(
                    "It is mate in {} ({}).",
                    mate.moves,
                    counted(plies.into(), "ply", "plies")
                )),
            }
        } else {
            report.say(if best.is_empty() {
                "It is a draw by stalemate."
            } else {
                "It is a draw."
            });
            report.set("winner", Value::Null);
        }
        match &best[..] {
            [] => report.say("There is no legal move."),
            [only] => report.say(format_args!("The best move is {only}.")),
            _ => report.say(format_args!("The best moves are {}.", best.join(", "))),
        }
        report.set("plies", analysis.mate.map(|mate| mate.plies));
        report.set("best", best);
        Ok(report)
    }
}

fn uci(best: &Move) -> String {
    let name = |at: Square| format!("{}{}", char::from(b'a' + at.file()), at.rank() + 1);
    let promotion = match best.promotion {
        None => "",
        Some(Promotion::Queen) => "q",
        Some(Promotion::Rook) => "r",
        Some(Promotion::Bishop) => "b",
        Some(Promotion::Knight) => "n",
    };
    format!("{}{}{promotion}", name(best.from), name(best.to))
}
