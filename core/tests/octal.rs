//! Octal games against values and game trees worked out from the rules.

use std::collections::HashMap;

use fastrand::Rng;
use lastmove::heaps::octal::{Code, Search, workspace_len};
use lastmove::heaps::{Grundy, Move, Period, Sum, Table};
use lastmove::{Error, Player, Saved};

/// The digits of a code, the leading one first.
struct Game(Vec<u8>);

impl Game {
    fn parse(code: &str) -> Self {
        Self(code.bytes().filter(|&byte| byte != b'.').map(|digit| digit - b'0').collect())
    }

    fn all_short() -> impl Iterator<Item = Self> {
        (0..1024).map(|n| Self::parse(&format!("{}.{:03o}", n / 512 * 4, n % 512)))
    }

    fn random(rng: &mut Rng) -> Self {
        let (zeros, kinds) = (rng.u8(..8), if rng.u8(..4) == 0 { 4 } else { 8 });
        let mut digits = vec![if rng.u8(..4) == 0 { 4 } else { 0 }];
        digits
            .extend((0..rng.u8(4..=32)).map(|_| rng.u8(..kinds) * u8::from(rng.u8(..8) >= zeros)));
        Self(digits)
    }

    fn search(&self) -> Search {
        Search::new(Code::new(self.0[0], &self.0[1..]).unwrap())
    }

    /// Calls `each` with the tokens taken and the two parts left, which may be 0, in order.
    fn moves(&self, heap: usize, mut each: impl FnMut(usize, usize, usize)) {
        for (take, digit) in self.0.iter().enumerate().take(heap + 1) {
            let rest = heap - take;
            if digit & if rest == 0 { 1 } else { 2 } != 0 {
                each(take, 0, rest);
            }
            if digit & 4 != 0 {
                (1..=rest / 2).for_each(|part| each(take, part, rest - part));
            }
        }
    }

    fn values(&self, count: usize) -> Vec<u64> {
        let (mut values, mut seen_at) = (vec![], vec![usize::MAX; 1 << 14]);
        for heap in 0..count {
            self.moves(heap, |_, a, b| seen_at[(values[a] ^ values[b]) as usize] = heap);
            values.push(seen_at.iter().position(|&at| at != heap).unwrap() as u64);
        }
        values
    }

    /// How many values the Guy-Smith theorem needs.
    fn needed(&self, Period { preperiod, period }: Period) -> u64 {
        2 * preperiod.max(1) + 2 * period + self.0.iter().rposition(|&d| d != 0).unwrap_or(0) as u64
    }

    /// The theorem, tried on every period.
    fn period(&self, values: &[u64]) -> Option<Period> {
        (1..values.len()).find_map(|p| {
            let last_odd = (0..values.len() - p).rfind(|&heap| values[heap] != values[heap + p]);
            let repeat =
                Period { preperiod: last_odd.map_or(0, |n| n as u64 + 1), period: p as u64 };
            (self.needed(repeat) <= values.len() as u64).then_some(repeat)
        })
    }

    /// The winning moves by the game tree, with no Grundy theory.
    fn winning_moves(&self, heaps: &[usize], lost: &mut HashMap<Vec<usize>, bool>) -> Vec<Move> {
        let mut winning = vec![];
        for (heap, &size) in heaps.iter().enumerate() {
            self.moves(size, |take, split, rest| {
                let mut next = [&heaps[..heap], &heaps[heap + 1..], &[split, rest]].concat();
                next.retain(|&size| size > 0);
                next.sort_unstable();
                if !lost.contains_key(&next) {
                    let is_lost = self.winning_moves(&next, lost).is_empty();
                    lost.insert(next.clone(), is_lost);
                }
                if lost[&next] {
                    winning.push(Move { heap, take: take as u64, split: split as u64 });
                }
            });
        }
        winning
    }
}

fn dirty(values: u64) -> Vec<u8> {
    vec![0xA5; workspace_len(values).unwrap()]
}

fn listed(table: Table) -> Vec<u64> {
    assert_eq!(table.period(), None);
    (0..).map_while(|heap| table.grundy(heap).ok()).map(|Grundy(value)| value).collect()
}

/// Checks the values in an exact workspace, a roomy one, and one that changes between budgets.
fn check_values(game: &Game, count: u64, rng: &mut Rng) -> Vec<u64> {
    let expected = game.values(count as usize);
    for room in [count, 1 << 16] {
        let (mut search, mut workspace) = (game.search(), dirty(room));
        search.compute(&mut workspace, count, count).unwrap();
        assert!(listed(search.table(&workspace).unwrap()) == expected, "{:?}", game.0);
    }
    let (mut search, mut workspace) = (game.search(), dirty(8 * count));
    while search.computed() < count {
        let next = count.min(search.computed() + rng.u64(1..40));
        let room = workspace_len(if rng.u8(..8) == 0 { next } else { 8 * count }).unwrap();
        workspace[room..].fill(0x5A);
        search.compute(&mut workspace[..room], next, u64::MAX).unwrap();
        search = Search::restore(&search.save()).unwrap();
    }
    assert!(listed(search.table(&workspace).unwrap()) == expected, "{:?} in steps", game.0);
    expected
}

#[test]
fn every_short_code_has_the_values_and_period_of_the_rules() {
    let mut rng = Rng::with_seed(1);
    for game in Game::all_short() {
        let values = check_values(&game, 1200, &mut rng);
        let mut search = game.search();
        let proved = search.prove(&mut dirty(1200), u64::MAX).ok();
        assert_eq!(proved, game.period(&values), "{:?}", game.0);
        assert_eq!(search.computed(), proved.map_or(1200, |repeat| game.needed(repeat)));
    }
}

#[test]
fn long_codes_and_large_values_match_the_rules() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..60 {
        let game = Game::random(&mut rng);
        let values = check_values(&game, 1500, &mut rng);
        assert_eq!(game.search().prove(&mut dirty(1500), 1500).ok(), game.period(&values));
    }
    let named = ["0.6", "0.007", "0.127", "0.161", "0.0004607", "0.104", "0.376", "0.60006470000"];
    let values = named.map(|code| check_values(&Game::parse(code), 14_000, &mut rng));
    assert!(values.iter().flatten().any(|&value| value > 2047));
}

#[test]
fn winning_moves_match_the_game_tree() {
    let mut rng = Rng::with_seed(3);
    let long: Vec<_> = (0..100).map(|_| Game::random(&mut rng)).collect();
    for game in Game::all_short().chain(long) {
        let (mut search, mut workspace, mut lost) = (game.search(), dirty(40), HashMap::new());
        // Some tables then have a period and some do not.
        let _ = search.prove(&mut workspace, 40);
        let table = search.table(&workspace).unwrap();
        let sums = (0..12).map(|_| vec![rng.usize(..7), rng.usize(..6), rng.usize(..4)]);
        for heaps in (0..=14).map(|heap| vec![heap]).chain(sums) {
            let expected = game.winning_moves(&heaps, &mut lost);
            let sum = Sum::new(heaps.iter().map(|&heap| table.heap(heap as u64))).unwrap();
            assert_eq!(sum.winning_moves().collect::<Vec<_>>(), expected, "{:?} {heaps:?}", game.0);
            assert_eq!(sum.analyze().winning_move, expected.first().copied());
            assert_eq!(sum.analyze().winner == Player::Second, expected.is_empty());
        }
    }
}

#[test]
fn huge_heaps_have_the_first_moves_of_small_ones_in_the_same_phase() {
    for game in Game::all_short() {
        let (mut search, mut workspace) = (game.search(), dirty(400));
        let Ok(repeat) = search.prove(&mut workspace, 400) else { continue };
        let (table, values) = (search.table(&workspace).unwrap(), game.values(1000));
        for heap in u64::MAX - 5..=u64::MAX {
            let small = (800 + (heap - 800) % repeat.period) as usize;
            let mut expected = None;
            game.moves(small, |take, split, rest| {
                let found = Move { heap: 0, take: take as u64, split: split as u64 };
                expected = expected.or((values[split] == values[rest]).then_some(found));
            });
            let analysis = Sum::new([table.heap(heap)]).unwrap().analyze();
            assert_eq!(analysis.grundy, Some(Grundy(values[small])), "{:?}", game.0);
            assert_eq!(analysis.winning_move, expected, "{:?}", game.0);
        }
    }
}

#[test]
fn a_search_says_why_it_stops() {
    assert_eq!(workspace_len(1 << 32), Err(Error::OutOfRange));
    let (mut search, mut workspace) = (Game::parse("0.77").search(), dirty(168));
    let short = &mut workspace[..workspace_len(168).unwrap() - 1];
    assert_eq!(search.compute(short, 168, 168), Err(Error::WorkspaceTooSmall));
    assert_eq!(search.compute(short, 100, 30), Err(Error::Unfinished));
    assert_eq!(search.prove(short, 0), Err(Error::Unfinished));
    assert_eq!(search.table(short).unwrap().grundy(30), Err(Error::Unfinished));
    assert_eq!(search.prove(short, u64::MAX), Err(Error::Unfinished));
    assert_eq!(search.prove(short, u64::MAX), Err(Error::WorkspaceTooSmall));
    assert_eq!(search.prove(&mut short[..40], 1), Err(Error::WorkspaceTooSmall));
    assert_eq!(search.computed(), 167);
    assert_eq!(search.prove(&mut workspace, 1), Ok(Period { preperiod: 71, period: 12 }));
}

#[test]
fn scribbles_cause_no_panic() {
    let mut rng = Rng::with_seed(4);
    for code in ["0.16", "0.007", "0.127", "4.7777777", "0.33"] {
        let (mut search, mut clean) = (Game::parse(code).search(), dirty(5000));
        search.compute(&mut clean, 4000, 4000).unwrap();
        for _ in 0..600 {
            let (mut words, mut workspace) = (search.save(), clean.clone());
            for _ in 0..rng.u8(..4) {
                let any = [0, 1, u32::MAX.into(), 1 << rng.u8(..34), rng.u64(..) >> rng.u8(..64)];
                words[rng.usize(..words.len())] = rng.choice(any).unwrap();
            }
            rng.clone().fill(&mut workspace[rng.usize(..=clean.len())..]);
            let Some(mut search) = Search::restore(&words) else { continue };
            let _ = search.compute(&mut workspace, 5000, 20);
            let _ = search.prove(&mut workspace, 20);
            let sum = search.table(&workspace).and_then(|table| Sum::new([table.heap(u64::MAX)]));
            let _ = sum.map(|sum| sum.analyze());
        }
    }
}

/// Checks the rows of the table whose proofs need a number of values in `needs`.
fn check_rows(needs: std::ops::Range<u64>, budgets: &[u64]) {
    let rows = include_str!("data/octal-periods.tsv").lines().filter(|row| !row.starts_with('#'));
    let mut checked = 0;
    for (code, numbers) in rows.skip(1).map(|row| row.split_once('\t').unwrap()) {
        let numbers: Vec<u64> = numbers.split('\t').map(|text| text.parse().unwrap()).collect();
        let [preperiod, period, most, at_1e18, at_max] = numbers[..] else { panic!("{code}") };
        let (game, repeat) = (Game::parse(code), Period { preperiod, period });
        let needed = game.needed(repeat);
        for &budget in budgets.iter().filter(|_| needs.contains(&needed)) {
            let (mut search, mut workspace) = (game.search(), dirty(needed));
            let (budget, started) = (budget.min(needed), std::time::Instant::now());
            for _ in 1..needed.div_ceil(budget) {
                assert_eq!(search.prove(&mut workspace, budget), Err(Error::Unfinished), "{code}");
            }
            assert_eq!(search.prove(&mut workspace, budget), Ok(repeat), "{code}");
            println!("{code}: {needed} values in {:.1?}", started.elapsed());
            let table = search.table(&workspace).unwrap();
            let value = |heap| table.grundy(heap).unwrap().0;
            assert_eq!((0..needed).map(value).max(), Some(most), "{code}");
            assert_eq!([10_u64.pow(18), u64::MAX].map(value), [at_1e18, at_max], "{code}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn published_periods_are_proved_by_exactly_the_values_of_the_theorem() {
    check_rows(0..1_000_000, &[u64::MAX, 1]);
}

#[test]
#[ignore = "slow: cargo test --release -p lastmove --test octal -- --ignored --nocapture"]
fn the_longest_published_periods_are_proved() {
    check_rows(1_000_000..u64::MAX, &[u64::MAX]);
}
