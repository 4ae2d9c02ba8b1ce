// Halli Galli: the bell is rung if the pieces of some fruit add up to exactly five.
#ifndef LASTMOVE_HALLI_GALLI_HPP
#define LASTMOVE_HALLI_GALLI_HPP

#include "result.hpp"

namespace lastmove::halli_galli {

inline constexpr std::size_t max_cards = LASTMOVE_HALLI_GALLI_MAX_CARDS;

enum class Fruit : std::uint8_t {
    strawberry = LASTMOVE_HALLI_GALLI_STRAWBERRY,
    banana = LASTMOVE_HALLI_GALLI_BANANA,
    lime = LASTMOVE_HALLI_GALLI_LIME,
    plum = LASTMOVE_HALLI_GALLI_PLUM,
};

/// From 1 to 5 pieces of one fruit.
struct Card {
    Fruit fruit;
    std::uint8_t pieces;

    LASTMOVE_DETAIL_EQUALITY(Card, fruit, pieces)
};

// C reads an array of cards in place.
static_assert(sizeof(Card) == sizeof(lastmove_halli_galli_card));
static_assert(offsetof(Card, pieces) == offsetof(lastmove_halli_galli_card, pieces));

/// What the players must do about a table.
struct Bell {
    bool ring;

    LASTMOVE_DETAIL_EQUALITY(Bell, ring)
};

/// Whether to ring for these face-up cards, which may be none.
inline Result<Bell> bell(detail::Input<Card> cards) noexcept {
    const auto *raw = reinterpret_cast<const lastmove_halli_galli_card *>(cards.data());
    std::uint8_t ring = 0;
    return detail::answer(lastmove_halli_galli_bell(raw, cards.size(), &ring),
                          [&] { return Bell{ring != 0}; });
}

} // namespace lastmove::halli_galli

#endif
