//! Darts, against a search of every sequence of throws.

mod support;

use std::collections::HashMap;

use fastrand::Rng;
use lastmove::Error;
use lastmove::tabletop::darts::{
    self, Accuracy, Aim, BULL, CERTAIN, Percentages, Ring, Table, Target,
};

const SECTORS: [u8; 20] = [20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5];
const PERFECT: [u8; 9] = [100, 0, 100, 0, 0, 100, 0, 100, 100];

fn accuracy(figures: [u8; 9]) -> Result<Accuracy, Error> {
    Accuracy::new(Percentages {
        triple_hit: figures[0],
        triple_adjacent: figures[1],
        double_hit: figures[2],
        double_adjacent: figures[3],
        double_to_single: figures[4],
        single_hit: figures[5],
        single_adjacent: figures[6],
        single_bull_hit: figures[7],
        double_bull_hit: figures[8],
    })
}

/// The aims for scores 1 to 180 with one dart, then two, then three.
fn aims(figures: [u8; 9]) -> Vec<Option<Aim>> {
    support::in_workspace(darts::workspace_len(), u32::MAX, |workspace| {
        let table = accuracy(figures)?.solve(workspace)?;
        (1..=3).flat_map(|darts| (1..=180).map(move |score| table.aim(score, darts))).collect()
    })
}

fn name(target: Target) -> String {
    format!("{:?} {}", target.ring, target.number).replace("25", "Bull")
}

/// Each target by name, with the percentage, multiplier and number of each place that it leads to.
type Board = Vec<(String, Vec<(u8, i32, u8)>)>;

fn board([a1, a2, b1, b2, b3, c1, c2, d1, e1]: [u8; 9]) -> Board {
    let mut board = vec![
        ("Single Bull".into(), vec![(d1, 1, 25), (100 - d1, 2, 25)]),
        ("Double Bull".into(), vec![(e1, 2, 25), (100 - e1, 1, 25)]),
    ];
    for (i, y) in SECTORS.into_iter().enumerate() {
        let (x, z) = (SECTORS[(i + 19) % 20], SECTORS[(i + 1) % 20]);
        let off = 100 - b1 - 2 * b2 - b3;
        board.extend([
            (
                format!("Triple {y}"),
                vec![(a1, 3, y), (a2, 3, x), (a2, 3, z), (100 - a1 - 2 * a2, 1, y)],
            ),
            (
                format!("Double {y}"),
                vec![(b1, 2, y), (b2, 2, x), (b2, 2, z), (b3, 1, y), (off, 0, 0)],
            ),
            (
                format!("Single {y}"),
                vec![(c1, 1, y), (c2, 1, x), (c2, 1, z), (100 - c1 - 2 * c2, 2, y)],
            ),
        ]);
    }
    board.sort();
    board
}

/// The best chance times 100^darts, and the first target of the board that has it.
fn brute(
    board: &Board,
    score: i32,
    darts: u32,
    seen: &mut HashMap<(i32, u32), (u32, usize)>,
) -> (u32, usize) {
    if score <= 0 || darts == 0 {
        return (0, 0);
    }
    if let Some(&known) = seen.get(&(score, darts)) {
        return known;
    }
    let mut best = (0, 0);
    for (index, (_, places)) in board.iter().enumerate() {
        let mut chance = 0;
        for &(percent, times, number) in places {
            let left = score - times * i32::from(number);
            let finished = left == 0 && times == 2;
            let then = if finished {
                100u32.pow(darts - 1)
            } else {
                brute(board, left, darts - 1, seen).0
            };
            chance += u32::from(percent) * then;
        }
        if chance > best.0 {
            best = (chance, index);
        }
    }
    seen.insert((score, darts), best);
    best
}

#[test]
fn every_position_agrees_with_the_search() {
    let mut rng = Rng::with_seed(27171);
    // Coarse percentages make ties.
    let random = [1, 1, 5, 25, 50].into_iter().cycle().take(30).map(|step| {
        let mut upto = |most: u8| rng.u8(..=most / step) * step;
        let [a2, b2, c2] = [upto(50), upto(50), upto(50)];
        let [a1, b1, c1] = [a2, b2, c2].map(|adjacent| upto(100 - 2 * adjacent));
        [a1, a2, b1, b2, upto(100 - b1 - 2 * b2), c1, c2, upto(100), upto(100)]
    });
    for figures in random.chain([PERFECT, [0; 9], [0, 50, 0, 50, 0, 0, 50, 100, 0]]) {
        let (board, mut seen) = (board(figures), HashMap::new());
        for (at, aim) in (0..).zip(aims(figures)) {
            let (score, darts) = (at as i32 % 180 + 1, at / 180 + 1);
            let (chance, index) = brute(&board, score, darts, &mut seen);
            let expected =
                (chance > 0).then(|| (board[index].0.clone(), chance * 100u32.pow(3 - darts)));
            assert_eq!(
                aim.map(|aim| (name(aim.target), aim.chance)),
                expected,
                "{figures:?} {score} {darts}"
            );
        }
    }
}

#[test]
fn a_perfect_player_has_the_known_checkouts() {
    let except = |most, gaps: [u32; 7]| (2..=most).filter(|score| !gaps.contains(score)).collect();
    let known: [Vec<u32>; 3] = [
        (2..=40).step_by(2).chain([50]).collect(),
        except(110, [99, 102, 103, 105, 106, 108, 109]),
        except(170, [159, 162, 163, 165, 166, 168, 169]),
    ];
    let aims = aims(PERFECT);
    assert!(aims.iter().flatten().all(|aim| aim.chance == CERTAIN));
    for (row, known) in aims.chunks(180).zip(known) {
        assert_eq!(
            Vec::from_iter((1..).zip(row).filter_map(|(score, aim)| aim.and(Some(score)))),
            known
        );
    }
    // Finishing sooner earns nothing.
    assert_eq!(name(aims[180 + 39].unwrap().target), "Double 1");
}

#[test]
fn the_targets_are_in_name_order_and_make_the_known_number_of_finishes() {
    assert!(Target::all().map(name).eq(board(PERFECT).into_iter().map(|(name, _)| name)));
    assert_eq!(Target::all().filter(|target| target.number == BULL).count(), 2);

    let points = |target: Target| target.ring as u32 * u32::from(target.number);
    let before: Vec<u32> = Target::all().map(points).chain([0]).collect();
    let mut totals = Vec::new();
    for last in Target::all().filter(|target| target.ring == Ring::Double) {
        for (i, one) in before.iter().enumerate() {
            totals.extend(before[i..].iter().map(|other| one + other + points(last)));
        }
    }
    assert_eq!(totals.len(), 42_336);
    assert_eq!(totals.iter().filter(|&&total| total < 100).count(), 38_182);
    assert_eq!(totals.iter().filter(|&&total| total == 6).count(), 11);
}

#[test]
fn bad_input_is_refused() {
    for (index, value) in (0..9).flat_map(|index| [(index, 101), (index, 255)]) {
        let mut figures = [0; 9];
        figures[index] = value;
        assert_eq!(accuracy(figures), Err(Error::OutOfRange));
    }
    let too_much = [
        [99, 1, 0, 0, 0, 0, 0, 0, 0],
        [0, 0, 50, 25, 1, 0, 0, 0, 0],
        [0, 0, 100, 100, 100, 0, 0, 0, 0],
        [0, 0, 0, 0, 0, 1, 50, 0, 0],
    ];
    assert_eq!(too_much.map(accuracy), [Err(Error::ChancesTooHigh); 4]);

    let mut workspace = [0; darts::workspace_len()];
    assert_eq!(Table::new(&workspace).unwrap().aim(40, 1), Err(Error::BadState));
    assert_eq!(Table::new(&[u32::MAX; 540]).unwrap().aim(40, 1), Err(Error::BadState));
    assert_eq!(Table::new(&workspace[1..]), Err(Error::WorkspaceTooSmall));
    let table = accuracy(PERFECT).unwrap().solve(&mut workspace).unwrap();
    for (score, darts) in [(0, 1), (181, 1), (2, 0), (2, 4), (u32::MAX, u32::MAX)] {
        assert_eq!(table.aim(score, darts), Err(Error::OutOfRange));
    }
}
