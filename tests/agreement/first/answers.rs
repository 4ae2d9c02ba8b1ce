//! The doubling and stone games. The files beside this one print the same lines.

use lastmove::opponent::{Game, Seed, Strength};
use lastmove::{Error, doubling, stones};

fn main() -> Result<(), Error> {
    let (mut seed, strength) = (Seed(2026), Strength::new(40)?);
    for number in [25, 26, 123_456_789_123_456_789, u64::MAX] {
        let position = doubling::Position::new(number, 2)?;
        let analysis = position.analyze();
        print!(
            "doubling {} {} {}",
            doubling::winner(number)? as u8,
            analysis.next.unwrap(),
            analysis.plies
        );
        print!(
            " {} {}",
            position.line().last().unwrap(),
            doubling::intervals(number)?.next().unwrap().low
        );
        println!(" {} {}", position.moves().count(), position.choose(strength, &mut seed).unwrap());

        let position = stones::Position::new(number);
        let analysis = position.analyze();
        print!(
            "stones {} {} {}",
            stones::winner(number) as u8,
            analysis.next.unwrap(),
            analysis.plies
        );
        println!(" {} {}", position.fewest_turns(), position.choose(strength, &mut seed).unwrap());
    }
    println!("doubling {}", doubling::winner(0).unwrap_err().code());
    Ok(())
}
