//! The board and dice solvers. The files beside this one print the same lines.

use lastmove::Error;
use lastmove::tabletop::backgammon_safety::Track;
use lastmove::tabletop::brue_marble::{self, Arrow, Board, Cell, Event, Game};
use lastmove::tabletop::darts::{self, Accuracy, Percentages};
use lastmove::tabletop::kpk::{Color, Piece, Position, Promotion, Setup, Square};
use lastmove::tabletop::matchmaking::{self, Lobby, Player};
use lastmove::tabletop::orange_juice::{self, Duel, Fighter};
use lastmove::tabletop::yacht::{Category, Turn};

fn marble() -> Result<(), Error> {
    use Arrow::*;
    let board =
        Board::new(3, 3, [DownRight, Left, DownLeft, Down, Right, UpLeft, UpRight, Up, Left])?;
    let mut workspace = vec![0; brue_marble::workspace_len(3, 3)?];
    let mut game = Game::new(board, 100, &mut workspace)?;
    for turn in 1..=60 {
        let cell = Cell { row: turn % 2, column: turn % 3 };
        game.add(&mut workspace, Event::new(turn, cell, 1_000_000_000 - turn)?)?;
    }
    for i in 0..9 {
        println!("brue_marble {}", game.score(&workspace, Cell { row: i / 3, column: i % 3 })?);
    }
    Ok(())
}

fn lobby() -> Result<(), Error> {
    let mut workspace = vec![0; matchmaking::workspace_len(6)?];
    let mut lobby = Lobby::new(6, &mut workspace)?;
    for (fewest, most) in [(3, 4), (1, 1), (2, 3), (1, 6)] {
        let player = Player::new(fewest, most)?;
        let size = lobby.group_size(&workspace, player)?;
        let arrival = lobby.arrive(&mut workspace, player)?;
        println!("matchmaking {size} {}", arrival.number);
        arrival.group.iter().for_each(|number| println!("matchmaking {number}"));
    }
    Ok(())
}

fn endings() -> Result<(), Error> {
    use Color::{Black, White};
    for (strong_side, to_move, piece, [king, at, bare]) in [
        (White, White, Piece::Pawn, [42, 50, 48]),
        (Black, White, Piece::Rook, [56, 9, 0]),
        (Black, White, Piece::Queen, [56, 30, 11]),
    ] {
        let (strong_king, piece_square, bare_king) =
            (Square::new(king)?, Square::new(at)?, Square::new(bare)?);
        let position = Position::new(Setup {
            strong_side,
            to_move,
            piece,
            strong_king,
            piece_square,
            bare_king,
        })?;
        if let Some(mate) = position.mate()? {
            println!("kpk {} {} {}", mate.winner as u8, mate.plies, mate.moves);
        }
        for best in position.analyze()?.best_moves() {
            let to_rook = u8::from(best.promotion == Some(Promotion::Rook));
            println!("kpk {} {} {to_rook}", best.from.index(), best.to.index());
        }
    }
    Ok(())
}

fn throws() -> Result<(), Error> {
    let accuracy = Accuracy::new(Percentages {
        triple_hit: 40,
        triple_adjacent: 11,
        double_hit: 50,
        double_adjacent: 7,
        double_to_single: 20,
        single_hit: 80,
        single_adjacent: 6,
        single_bull_hit: 70,
        double_bull_hit: 30,
    })?;
    let mut workspace = [0; darts::workspace_len()];
    let table = accuracy.solve(&mut workspace)?;
    for (score, left) in [(100, 2), (50, 1), (169, 3), (41, 3), (75, 2)] {
        if let Some(aim) = table.aim(score, left)? {
            println!(
                "darts {score} {} {} {}",
                aim.target.ring as u8, aim.target.number, aim.chance
            );
        }
    }
    Ok(())
}

fn main() -> Result<(), Error> {
    for die in 1..=4 {
        if let Some(safe) = Track::new(&[2, 3, 0, 1, 2])?.safe_move(die)? {
            println!("backgammon_safety {die} {} {}", safe.from, safe.to);
        }
    }
    marble()?;
    lobby()?;
    endings()?;
    throws()?;

    let duel = Duel::new(Fighter::new(5, 1, -1, 2)?, Fighter::new(4, 2, 0, -2)?);
    let odds = duel.solve(&mut vec![0.0; orange_juice::workspace_len(5, 4)?])?;
    for figure in [odds.first_wins, odds.mean_strikes, odds.strikes_deviation] {
        println!("orange_juice {}", (figure * 1e9) as u64);
    }

    for open in Category::ALL.chunks(1).chain([&Category::ALL[..]]) {
        let best = Turn::new([3, 5, 4], open.iter().copied())?.best();
        let [first, .., low, high] = best.dice;
        println!("yacht {} {} {first} {low} {high}", best.score, 1 << best.category as u32);
    }
    Ok(())
}
