//! Times the gap search against trying every split of every total.

use std::hint::black_box;
use std::time::{Duration, Instant};

use lastmove::stamps::{GapSearch, Stamps};

fn quadratic(values: &[u32], most: u32) -> u64 {
    let mut fewest = vec![0u32];
    loop {
        let total = fewest.len();
        let splits = fewest[1..=total / 2].iter().zip(fewest.iter().rev()).map(|(a, b)| a + b);
        let best =
            if values.contains(&(total as u32)) { 1 } else { splits.fold(u32::MAX, u32::min) };
        if best > most {
            return total as u64;
        }
        fewest.push(best);
    }
}

fn best_of(runs: u32, mut run: impl FnMut() -> u64) -> (Duration, u64) {
    let timed = |_| {
        let start = Instant::now();
        let gap = black_box(run());
        (start.elapsed(), gap)
    };
    (0..runs).map(timed).min().unwrap()
}

fn main() {
    // The second set does not settle before its gap, so every total is computed.
    for (values, most) in
        [(&[1, 31, 170, 1000][..], 62), (&[1, 29, 850, 25000][..], 84), (&[1, 224][..], 444)]
    {
        let stamps = Stamps::new(values).unwrap();
        let mut ring = vec![0; stamps.largest() as usize];
        let (fast, gap) = best_of(50, || {
            GapSearch::new(stamps, most).run(black_box(stamps), &mut ring, u64::MAX).unwrap().total
        });
        let (slow, expected) = best_of(2, || quadratic(black_box(values), most));
        assert_eq!(gap, expected);
        println!(
            "{values:?}, K = {most}: gap {gap}, {fast:?} against {slow:?}, {:.0}x",
            slow.div_duration_f64(fast)
        );
    }
}
