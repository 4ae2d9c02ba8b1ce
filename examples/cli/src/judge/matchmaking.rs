//! A count, then each player's fewest and most. Each is answered with a group's size and players.

use std::io::Write;

use lastmove::tabletop::matchmaking::{self, Lobby, MAX_PLAYERS, Player};

use crate::failure::Result;
use crate::input::Tokens;

pub fn judge(input: &mut Tokens, out: &mut dyn Write) -> Result {
    let players = input.number("the number of players", 1..=MAX_PLAYERS)?;
    let mut workspace = vec![0; matchmaking::workspace_len(players)?];
    let mut lobby = Lobby::new(players, &mut workspace)?;
    for _ in 0..players {
        let fewest = input.number("a smallest group size", 1..=players)?;
        let most = input.number("a largest group size", fewest..=players)?;
        let group = lobby.arrive(&mut workspace, Player::new(fewest, most)?)?.group;
        write!(out, "{}", group.len())?;
        for number in group {
            write!(out, " {number}")?;
        }
        writeln!(out)?;
        if input.may_wait() {
            out.flush()?;
        }
    }
    input.end()
}
