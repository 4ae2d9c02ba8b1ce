//! How the C interface keeps a solver's state between calls.

/// State that can be kept as `N` plain words. It is not part of the stable interface.
///
/// C can hand back any words at all. Whatever `restore` accepts may give a wrong answer, but must
/// never cause a panic, an overflow or a hang.
pub trait Saved<const N: usize>: Sized {
    /// The state as words.
    fn save(&self) -> [u64; N];
    /// The state that `save` described, or `None` for words that it cannot have written.
    fn restore(words: &[u64; N]) -> Option<Self>;
}
