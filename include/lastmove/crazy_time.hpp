// Crazy Time: the hour to call for each card, and whether to slap the table.
#ifndef LASTMOVE_CRAZY_TIME_HPP
#define LASTMOVE_CRAZY_TIME_HPP

#include "result.hpp"

namespace lastmove::crazy_time {

/// The timepiece on a card.
enum class Kind : std::uint8_t {
    clock = LASTMOVE_CRAZY_TIME_CLOCK,
    watch = LASTMOVE_CRAZY_TIME_WATCH,
    hourglass = LASTMOVE_CRAZY_TIME_HOURGLASS,
};

/// A timepiece that shows an hour from 1 to 12.
struct Card {
    Kind kind;
    std::uint8_t hour;

    LASTMOVE_DETAIL_EQUALITY(Card, kind, hour)
};

/// The hour called for a card, and whether to slap the table.
struct Call {
    std::uint8_t hour;
    bool slap;

    LASTMOVE_DETAIL_EQUALITY(Call, hour, slap)
};

/// The hours are called round a clock face, from 1 forward. A card that shows the hour called is
/// slapped, and an hourglass reverses the count. A card that would do both does neither.
class Game {
  public:
    // Only a bad pointer can make this fail.
    Game() noexcept { static_cast<void>(lastmove_crazy_time_init(&state_)); }

    /// Turns over a card. A refused one leaves the game as it was.
    Result<Call> play(Card card) noexcept {
        lastmove_crazy_time_call raw{};
        const auto status = lastmove_crazy_time_play(&state_, static_cast<std::uint8_t>(card.kind),
                                                     card.hour, &raw);
        return detail::answer(status, [&] { return Call{raw.hour, raw.slap != 0}; });
    }

  private:
    lastmove_crazy_time_game state_{};
};

} // namespace lastmove::crazy_time

#endif
