//! Reproduces every row of data/subtraction-periods.tsv. `-- --nocapture` shows each row's time.

use std::time::Instant;

use lastmove::Convention::{Misere, Normal};
use lastmove::heaps::subtraction::{Search, search_workspace_len, workspace_len};
use lastmove::heaps::{Grundy, Period};

fn check(row: &str) {
    let (set, figures) = row.split_once('\t').unwrap();
    let moves: Vec<u32> = set.split(',').map(|take| take.parse().unwrap()).collect();
    let figures: Vec<u64> = figures.split('\t').map(|figure| figure.parse().unwrap()).collect();
    let period = |at: usize| Ok(Period { preperiod: figures[at], period: figures[at + 1] });
    let started = Instant::now();

    let mut searched = vec![0; search_workspace_len(400).unwrap()];
    let mut search = Search::new(&moves, Misere, &mut searched).unwrap();
    assert_eq!(search.prove(&mut searched, 1_000_000_000), period(7), "{set}");
    assert_eq!(search.normal_outcome_period(&searched), period(5), "{set}");
    let mut search = Search::new(&moves, Normal, &mut searched).unwrap();
    assert_eq!(search.prove(&mut searched, 1_000_000_000), period(0), "{set}");
    assert_eq!(search.normal_outcome_period(&searched), period(5), "{set}");

    let count = figures[0] + figures[1];
    let mut values = vec![0; workspace_len(moves.len(), count).unwrap().max(2000)];
    let mut whole = search.whole(&searched, &mut values).unwrap();
    whole.run(&mut values, count).unwrap();
    let table = whole.table(&values).unwrap();
    let most = (0..count).map(|heap| table.grundy(heap).unwrap()).max();
    assert_eq!(most, Some(Grundy(figures[2])), "{set}");
    for (heap, grundy) in [(10u64.pow(18), figures[3]), (u64::MAX, figures[4])] {
        let mut window = search.window(&searched, heap, &mut values).unwrap();
        window.run(&mut values, count + 400).unwrap();
        assert_eq!(window.table(&values).unwrap().grundy(heap), Ok(Grundy(grundy)), "{set}");
    }
    println!("{set}\t{:.3} s", started.elapsed().as_secs_f64());
}

#[test]
fn every_row_is_reproduced() {
    let rows = include_str!("data/subtraction-periods.tsv").lines();
    assert_eq!(rows.skip(2).map(check).count(), 34);
}
