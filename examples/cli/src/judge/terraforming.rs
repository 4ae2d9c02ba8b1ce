//! Money, income, two prices and a rating, answered with the fewest turns.

use std::io::Write;

use lastmove::tabletop::terraforming::{Corporation, MAX_VALUE, Prices};

use crate::failure::Result;
use crate::input::Tokens;

pub fn judge(input: &mut Tokens, out: &mut dyn Write) -> Result {
    let mut value = |what| input.number(what, 1..=MAX_VALUE);
    let (money, income) = (value("the money")?, value("the income")?);
    let prices = Prices {
        upgrade: value("the price of an upgrade")?,
        point: value("the price of a point")?,
    };
    let rating = value("the rating")?;
    input.end()?;
    let plan = Corporation::new(money, income, prices)?.reach(rating)?;
    Ok(writeln!(out, "{}", plan.turns)?)
}
