//! Looks for a window among values.
//!
//! These sequences nearly repeat all the time, so most of a window says little. A block of places
//! is tested at once, one value of the window after another, beginning near the value that ruled
//! out the last block.

const BLOCK: usize = 64;
/// How many values of the window are compared before asking whether any place is left.
const ROUND: usize = 8;

/// The first index at which `window` occurs in `values`, comparing only whether they are 0 if
/// `OUTCOMES`. `probe` carries the telling offset from one call to the next.
pub(super) fn find<const OUTCOMES: bool>(
    values: &[u8],
    window: &[u8],
    probe: &mut usize,
) -> Option<usize> {
    let key = |value: u8| if OUTCOMES { u8::from(value == 0) } else { value };
    let places = values.len().checked_sub(window.len())? + 1;
    let after = |offset: usize| if offset + 1 < window.len() { offset + 1 } else { 0 };
    let mut offset = if *probe < window.len() { *probe } else { 0 };
    let mut found = None;
    if places < BLOCK || cfg!(target_os = "none") {
        'places: for place in 0..places {
            for _ in window {
                if key(*values.get(place + offset)?) != key(*window.get(offset)?) {
                    continue 'places;
                }
                offset = after(offset);
            }
            found = Some(place);
            break;
        }
    } else {
        // The last block overlaps the one before it.
        'blocks: for start in (0..places).step_by(BLOCK).map(|start| start.min(places - BLOCK)) {
            let mut differs = [0; BLOCK];
            for _ in 0..window.len().div_ceil(ROUND) {
                let round = offset;
                for _ in 0..ROUND {
                    let wanted = key(*window.get(offset)?);
                    let block = values.get(start + offset..)?.first_chunk::<BLOCK>()?;
                    for (differs, &value) in differs.iter_mut().zip(block) {
                        *differs |= key(value) ^ wanted;
                    }
                    offset = after(offset);
                }
                if differs.iter().fold(u8::MAX, |least, &bits| least.min(bits)) != 0 {
                    offset = round;
                    continue 'blocks;
                }
            }
            found = differs.iter().position(|&bits| bits == 0).map(|place| start + place);
            break;
        }
    }
    *probe = offset;
    found
}
