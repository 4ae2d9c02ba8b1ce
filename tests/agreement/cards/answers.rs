//! The card games and small duels. The files beside this one print the same lines.

use lastmove::Error;
use lastmove::tabletop::crazy_time::{self, Kind};
use lastmove::tabletop::dominion::{self, Card::Act, Card::Point};
use lastmove::tabletop::halli_galli::{self, Fruit};
use lastmove::tabletop::sakura_duel::{Attack, Duel, Side};
use lastmove::tabletop::terraforming::{Corporation, Prices};
use lastmove::tabletop::{divisor_duel, no_thanks};

fn main() -> Result<(), Error> {
    let hand = [30, 9, 8, 35, 3, 29];
    let mut table = Vec::new();
    for (fruit, pieces) in [
        (Fruit::Lime, 1),
        (Fruit::Plum, 4),
        (Fruit::Lime, 4),
        (Fruit::Lime, 5),
        (Fruit::Banana, 1),
        (Fruit::Strawberry, 5),
    ] {
        table.push(halli_galli::Card::new(fruit, pieces)?);
    }
    for count in 0..=6 {
        println!("no_thanks {}", no_thanks::Hand::new(&hand[..count])?.score().points);
        let bell = halli_galli::Table::new(table[..count].iter().copied())?.bell();
        println!("halli_galli {}", u8::from(bell.ring));
    }

    let mut game = crazy_time::Game::new();
    for (kind, hour) in [
        (Kind::Hourglass, 6),
        (Kind::Watch, 12),
        (Kind::Hourglass, 11),
        (Kind::Clock, 10),
        (Kind::Clock, 4),
    ] {
        let call = game.play(crazy_time::Card::new(kind, hour)?);
        println!("crazy_time {} {}", call.hour, u8::from(call.slap));
    }

    let deck = [Point(6), Point(3), Point(2), Act { actions: 0, draws: 2 }];
    let shop = [Point(1), Point(8), Act { actions: 1, draws: 3 }];
    for count in 1..=4 {
        let purchase =
            dominion::Deck::new(deck[..count].iter().copied(), &mut [0; 4])?.buy(shop)?;
        println!("dominion {} {}", purchase.card, purchase.score);
    }

    let attacks = [(Some(1), Some(2)), (Some(4), Some(9)), (None, Some(1)), (Some(2), None)]
        .map(|(aura, life)| Attack { aura, life });
    for aura in [3, 4, 9] {
        match Duel::new(aura, 5, attacks)?.survive(&mut [0; 9])? {
            Some(defence) => {
                println!("sakura_duel {} {}", defence.aura, defence.life);
                for side in defence.sides() {
                    println!("sakura_duel {}", u8::from(side == Side::Life));
                }
            }
            None => println!("sakura_duel"),
        }
    }

    for score in divisor_duel::Players::new(&[10, 5, 7, 60, 1])?.scores(&mut [0; 60])? {
        println!("divisor_duel {score}");
    }

    for rating in [1, 30, 100_000] {
        let plan = Corporation::new(7, 2, Prices { upgrade: 11, point: 40 })?.reach(rating)?;
        println!("terraforming {} {}", plan.turns, plan.upgrades);
    }
    Ok(())
}
