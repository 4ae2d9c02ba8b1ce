//! The shape of a segment tree with a leaf for each group size.
//!
//! With `n` leaves, size `x` is node `n + x - 1`, and node `i` has children `2i` and `2i + 1`. Unless
//! `n` is a power of two, a few nodes join leaves that are not neighbours; no search reads those.

use core::iter;

/// The node of `size`, which counts from 1.
pub fn leaf(leaves: usize, size: u32) -> usize {
    leaves + size as usize - 1
}

/// The size at a leaf.
pub fn size(leaves: usize, leaf: usize) -> usize {
    leaf + 1 - leaves
}

/// The O(log n) nodes that together hold the sizes 1 to `largest`, the largest sizes first.
pub fn cover(leaves: usize, largest: u32) -> impl Iterator<Item = usize> {
    let mut left = largest as usize;
    iter::from_fn(move || {
        let end = leaves + left;
        let height = left.checked_ilog2()?.min(end.trailing_zeros());
        left -= 1 << height;
        Some((end >> height) - 1)
    })
}

/// Works out `node` again from its children.
pub fn refresh<T: Copy>(nodes: &mut [T], node: usize, join: impl Fn(T, T) -> T) -> Option<()> {
    *nodes.get_mut(node)? = join(*nodes.get(2 * node)?, *nodes.get(2 * node + 1)?);
    Some(())
}

/// Works out every node above `node` again.
pub fn refresh_above<T: Copy>(
    nodes: &mut [T],
    mut node: usize,
    join: impl Fn(T, T) -> T,
) -> Option<()> {
    while node > 1 {
        node /= 2;
        refresh(nodes, node, &join)?;
    }
    Some(())
}
