// Dominion: the last card to buy, for the best score in one turn with a stacked deck.
#ifndef LASTMOVE_DOMINION_HPP
#define LASTMOVE_DOMINION_HPP

#include "result.hpp"

namespace lastmove::dominion {

/// The most cards in a deck, and in a shop.
inline constexpr std::size_t max_cards = LASTMOVE_DOMINION_MAX_CARDS;
inline constexpr std::uint32_t max_actions = LASTMOVE_DOMINION_MAX_ACTIONS;
inline constexpr std::uint32_t max_draws = LASTMOVE_DOMINION_MAX_DRAWS;
inline constexpr std::uint32_t max_points = LASTMOVE_DOMINION_MAX_POINTS;

enum class Kind : std::uint32_t { point = LASTMOVE_DOMINION_POINT, act = LASTMOVE_DOMINION_ACT };

/// A card of the deck or the shop, made by `point` or `act`. The fields of the other kind must be
/// 0.
struct Card {
    Kind kind = Kind::point;
    std::uint32_t points = 0;
    std::uint32_t actions = 0;
    std::uint32_t draws = 0;

    /// Scores while it is in hand.
    static constexpr Card point(std::uint32_t worth) noexcept { return {Kind::point, worth, 0, 0}; }
    /// Is played for one action, and then grants actions and draws cards.
    static constexpr Card act(std::uint32_t granted, std::uint32_t drawn) noexcept {
        return {Kind::act, 0, granted, drawn};
    }

    LASTMOVE_DETAIL_EQUALITY(Card, kind, points, actions, draws)
};

// C reads an array of cards in place.
static_assert(sizeof(Card) == sizeof(lastmove_dominion_card));
static_assert(offsetof(Card, points) == offsetof(lastmove_dominion_card, points));
static_assert(offsetof(Card, actions) == offsetof(lastmove_dominion_card, actions));
static_assert(offsetof(Card, draws) == offsetof(lastmove_dominion_card, draws));

/// The best card of a shop.
struct Purchase {
    /// Its index in the shop; the first, if several are as good.
    std::size_t card;
    /// The highest score of the deck with it.
    std::uint32_t score;

    LASTMOVE_DETAIL_EQUALITY(Purchase, card, score)
};

/// Holds the workspace for a deck of up to `MaxDeck` cards, at 4 bytes a card.
template <std::size_t MaxDeck> class Solver {
    static_assert(MaxDeck >= 1 && MaxDeck <= max_cards);

  public:
    /// The card of the shop to add to the deck. The turn starts with the top card and one action,
    /// and scores the point cards in hand at its end. Neither list may be empty, and a deck past
    /// the capacity is `workspace_too_small`.
    Result<Purchase> buy(detail::Input<Card> deck, detail::Input<Card> shop) noexcept {
        lastmove_dominion_purchase raw{};
        const auto status = lastmove_dominion_buy(in_c(deck), deck.size(), in_c(shop), shop.size(),
                                                  workspace_.data(), workspace_.size(), &raw);
        return detail::answer(status, [&] { return Purchase{raw.card, raw.score}; });
    }

  private:
    static const lastmove_dominion_card *in_c(Span<const Card> cards) noexcept {
        return reinterpret_cast<const lastmove_dominion_card *>(cards.data());
    }

    std::array<std::uint32_t, LASTMOVE_DOMINION_WORKSPACE_LEN(MaxDeck)> workspace_{};
};

} // namespace lastmove::dominion

#endif
