//! How many more players each size needs: at least 1, between arrivals.
//!
//! A leaf holds its size's need less that of the size before, so a player changes two leaves, and a
//! search writes nothing. Sums are signed, and wrap only in a corrupt workspace.

use super::{Player, tree};

/// The sum of the leaves below a node, and the least sum of a first few of them.
pub type Node = [u32; 2];

/// The words for each size: two nodes.
pub const WORDS: usize = 4;

fn join([left_sum, left_least]: Node, [right_sum, right_least]: Node) -> Node {
    let least = (left_least as i32).min(left_sum.wrapping_add(right_least) as i32);
    [left_sum.wrapping_add(right_sum), least as u32]
}

/// With nobody waiting, each size needs one more than the size before.
pub fn clear(nodes: &mut [Node]) -> Option<()> {
    nodes.fill([1, 1]);
    (1..nodes.len() / 2).rev().try_for_each(|node| tree::refresh(nodes, node, join))
}

/// Adds `by` to the need of each size that `player` accepts.
pub fn change(nodes: &mut [Node], player: Player, by: i32) -> Option<()> {
    for (size, by) in [(player.fewest, by), (player.most + 1, -by)] {
        let leaf = tree::leaf(nodes.len() / 2, size);
        // No leaf follows the largest size.
        if let Some(node) = nodes.get_mut(leaf) {
            *node = [node[0].wrapping_add_signed(by); 2];
            tree::refresh_above(nodes, leaf, join)?;
        }
    }
    Some(())
}

/// The largest size that `player` accepts and that needs one player, or 0.
pub fn completed_by(nodes: &[Node], player: Player) -> Option<usize> {
    let leaves = nodes.len() / 2;
    // The need of the last size under the node in hand.
    let mut need = tree::cover(leaves, player.most)
        .try_fold(0_u32, |need, node| Some(need.wrapping_add(nodes.get(node)?[0])))?;
    // Says whether a size under `node` needs one player, and otherwise steps to the left of it.
    let mut holds = |node: usize| {
        let [sum, least] = *nodes.get(node)?;
        let before = need.wrapping_sub(sum);
        let found = before.wrapping_add(least) == 1;
        need = if found { need } else { before };
        Some(found)
    };
    for mut node in tree::cover(leaves, player.most) {
        if holds(node)? {
            while node < leaves {
                node = 2 * node + usize::from(holds(2 * node + 1)?);
            }
            let size = tree::size(leaves, node);
            return Some(if size >= player.fewest as usize { size } else { 0 });
        }
    }
    Some(0)
}
