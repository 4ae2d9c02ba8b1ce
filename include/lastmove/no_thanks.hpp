// No Thanks!: a hand scores the lowest card of each run of consecutive values.
#ifndef LASTMOVE_NO_THANKS_HPP
#define LASTMOVE_NO_THANKS_HPP

#include "result.hpp"

namespace lastmove::no_thanks {

inline constexpr std::uint8_t min_card = LASTMOVE_NO_THANKS_MIN_CARD;
inline constexpr std::uint8_t max_card = LASTMOVE_NO_THANKS_MAX_CARD;
/// The size of the whole deck, which has one card of each value.
inline constexpr std::size_t max_cards = LASTMOVE_NO_THANKS_MAX_CARDS;

/// The points of a hand, without chips. It may be empty and in any order, but may not repeat a
/// card.
inline Result<std::uint32_t> score(detail::Input<std::uint8_t> cards) noexcept {
    std::uint32_t points = 0;
    return detail::answer(lastmove_no_thanks_score(cards.data(), cards.size(), &points),
                          [&] { return points; });
}

} // namespace lastmove::no_thanks

#endif
