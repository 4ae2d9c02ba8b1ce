//! The waiting players, filed so that one who accepts a given size is found in O(log n).
//!
//! Those with the same `fewest` form a heap with the largest `most` on top, and a tournament over
//! the heaps holds the best top below each node. The heaps are weight-biased leftist trees: they
//! merge from the top with no stack, in a number of steps that has a small fixed bound.

use super::{MAX_PLAYERS, Player, tree};

/// A waiting player's `[most, weight, heavy, light]`: the weight counts the players of their
/// subheap, and the last two are its branches.
type Entry = [u32; 4];

/// The words for each player: an entry and two nodes.
pub const WORDS: usize = 6;

const NOBODY: u32 = 0;

/// A light branch has under half the weight, and a merge follows only light branches of two heaps.
const LONGEST_MERGE: u32 = 2 * (MAX_PLAYERS.ilog2() + 1);

pub struct Pool<'a> {
    tops: &'a mut [u32],
    entries: &'a mut [Entry],
}

/// The entry of a player. Nobody accepts no size and weighs nothing.
fn entry(entries: &[Entry], number: u32) -> Entry {
    entries.get(index(number)).map_or([0, 0, NOBODY, NOBODY], |&entry| entry)
}

/// Nobody's index is past the end.
fn index(number: u32) -> usize {
    (number as usize).wrapping_sub(1)
}

impl<'a> Pool<'a> {
    pub fn new(words: &'a mut [u32], capacity: usize) -> Option<Self> {
        let (tops, entries) = words.split_at_mut_checked(2 * capacity)?;
        Some(Self { tops, entries: entries.as_chunks_mut().0 })
    }

    pub fn clear(&mut self) {
        self.tops.fill(NOBODY);
    }

    pub fn insert(&mut self, number: u32, player: Player) -> Option<()> {
        *self.entries.get_mut(index(number))? = [player.most, 1, NOBODY, NOBODY];
        let leaf = tree::leaf(self.entries.len(), player.fewest);
        self.refile(leaf, *self.tops.get(leaf)?, number)
    }

    /// Removes some player who accepts `size`.
    pub fn take(&mut self, size: u32) -> Option<(u32, Player)> {
        let leaves = self.entries.len();
        let reaches = |node| self.tops.get(node).is_some_and(|&top: &u32| self.most(top) >= size);
        let mut node = tree::cover(leaves, size).find(|&node| reaches(node))?;
        while node < leaves {
            node = 2 * node + usize::from(reaches(2 * node + 1));
        }
        let number = *self.tops.get(node)?;
        let [most, _, heavy, light] = entry(self.entries, number);
        let player = Player::new(tree::size(leaves, node) as u32, most).ok()?;
        self.refile(node, heavy, light)?;
        Some((number, player))
    }

    fn most(&self, number: u32) -> u32 {
        entry(self.entries, number)[0]
    }

    fn weight(&self, number: u32) -> u32 {
        entry(self.entries, number)[1]
    }

    /// Makes the heap at `leaf` the union of two heaps.
    fn refile(&mut self, leaf: usize, one: u32, other: u32) -> Option<()> {
        *self.tops.get_mut(leaf)? = self.merge(one, other)?;
        let entries = &*self.entries;
        tree::refresh_above(self.tops, leaf, |one, other| ranked(entries, one, other).0)
    }

    fn merge(&mut self, one: u32, other: u32) -> Option<u32> {
        let (top, mut rest) = ranked(self.entries, one, other);
        let mut parent = top;
        for _ in 0..=LONGEST_MERGE {
            if rest == NOBODY {
                return Some(top);
            }
            // The rest joins the light branch, and the weights tell in advance which side that
            // union belongs on.
            let [most, weight, heavy, light] = entry(self.entries, parent);
            let added = self.weight(rest);
            let outweighs = self.weight(light).checked_add(added)? > self.weight(heavy);
            let (child, below) = ranked(self.entries, light, rest);
            let (heavy, light) = if outweighs { (child, heavy) } else { (heavy, child) };
            *self.entries.get_mut(index(parent))? =
                [most, weight.checked_add(added)?, heavy, light];
            (parent, rest) = (child, below);
        }
        None
    }
}

/// Two players, the one with the larger `most` first.
fn ranked(entries: &[Entry], one: u32, other: u32) -> (u32, u32) {
    if entry(entries, one)[0] >= entry(entries, other)[0] { (one, other) } else { (other, one) }
}
