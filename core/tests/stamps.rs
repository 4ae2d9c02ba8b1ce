//! The number game, against its rules and the published ranges.

use lastmove::stamps::*;
use lastmove::{Error, Player};

/// Resumes in small steps on a dirty workspace of exactly `len`, after trying one that is too short.
fn drive<T>(len: usize, mut run: impl FnMut(&mut [u32], u64) -> Result<T, Error>) -> T {
    let mut workspace = vec![1; len + 1];
    assert_eq!(run(&mut workspace[..len - 1], 1).err(), Some(Error::WorkspaceTooSmall));
    for budget in 0.. {
        match run(&mut workspace[..len + budget % 2], budget as u64) {
            Err(Error::Unfinished) => assert_eq!(workspace[len], 1),
            result => return result.unwrap(),
        }
    }
    unreachable!()
}

fn gap(values: &[u32], most: u32) -> Gap {
    let stamps = Stamps::new(values).unwrap();
    let mut search = GapSearch::new(stamps, most);
    drive(gap_workspace_len(stamps.largest()).unwrap(), |ring, budget| {
        search.run(stamps, ring, budget)
    })
}

/// The number of terms, once they are seen to make the total.
fn terms(values: &[u32], total: u64) -> Option<u64> {
    let stamps = Stamps::new(values).unwrap();
    let mut search = TermsSearch::new(stamps, total);
    drive(terms_workspace_len(values.len(), stamps.largest()).unwrap(), |room, budget| {
        Ok(search.run(stamps, room, budget)?.map(|terms| {
            let parts = terms.counts().zip(values).map(|(count, &stamp)| count * u64::from(stamp));
            assert_eq!(parts.sum::<u64>(), total);
            terms.count()
        }))
    })
}

#[test]
fn it_agrees_with_a_full_table() {
    let mut rng = fastrand::Rng::with_seed(5);
    for round in 0..600 {
        let mut values: Vec<u32> = (0..rng.u32(1..6)).map(|_| rng.u32(1..25)).collect();
        values.extend((round % 3 > 0).then_some(1));
        let mut fewest = vec![Some(0u64)];
        for total in 1..2000usize {
            let before = values.iter().filter_map(|&v| fewest[total.checked_sub(v as usize)?]);
            fewest.push(before.min().map(|count| count + 1));
        }
        for most in [0, rng.u32(..10), rng.u32(..80)] {
            let first = fewest.iter().position(|f| f.is_none_or(|f| f > most.into())).unwrap();
            let found = gap(&values, most);
            assert_eq!(
                (found.total, found.winner == Player::First),
                (first as u64, first % 2 == 0)
            );
        }
        for total in [0, rng.usize(..50), rng.usize(..300), rng.usize(..2000)] {
            assert_eq!(terms(&values, total as u64), fewest[total], "{values:?} {total}");
        }
        let (largest, huge) = (u64::from(*values.iter().max().unwrap()), u64::MAX - round);
        let laps = (huge - 1000) / largest;
        assert_eq!(
            terms(&values, huge),
            fewest[(huge - laps * largest) as usize].map(|f| f + laps)
        );
    }
}

#[test]
fn it_reproduces_the_published_ranges() {
    let rows: Vec<_> = include_str!("data/stamp-ranges.tsv").lines().skip(2).collect();
    assert_eq!(rows.len(), 66);
    for row in rows {
        let cells: Vec<_> = row.split('\t').collect();
        for basis in cells[3].split(';') {
            let values: Vec<u32> = basis.split(',').map(|v| v.parse().unwrap()).collect();
            assert_eq!((gap(&values, cells[0].parse().unwrap()).total - 1).to_string(), cells[2]);
        }
    }
}

#[test]
fn it_answers_at_the_limits() {
    assert_eq!(gap(&[1], u32::MAX).total, 1 << 32);
    assert_eq!(gap(&[2], u32::MAX).total, 1);
    assert_eq!(gap(&[1, 3], u32::MAX).total, 3 * u64::from(u32::MAX) - 1);
    assert_eq!(terms(&[1], u64::MAX), Some(u64::MAX));
}

#[test]
fn it_refuses_bad_sets() {
    assert_eq!(Stamps::new(&[]).err(), Some(Error::EmptySet));
    assert_eq!(Stamps::new(&[1, 0]).err(), Some(Error::ZeroStamp));
    assert_eq!(Stamps::new(&[MAX_STAMP + 1]).err(), Some(Error::OutOfRange));
    assert_eq!(Stamps::new(&[1; MAX_STAMPS + 1]).err(), Some(Error::OutOfRange));
    let [one, other] = [&[1, 3], &[2, 3]].map(|values| Stamps::new(values).unwrap());
    assert_eq!(GapSearch::new(one, 5).run(other, &mut [0; 3], 9), Err(Error::BadState));
}
