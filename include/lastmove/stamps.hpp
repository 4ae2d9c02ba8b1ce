// The number game: write 1, 2, 3, ... in turn as sums of stamps. The first that cannot be made
// loses.
#ifndef LASTMOVE_STAMPS_HPP
#define LASTMOVE_STAMPS_HPP

#include "play.hpp"

namespace lastmove {
namespace detail {

/// A search's own copy of its stamps, so that the caller's need not outlive it.
template <std::size_t Count, std::uint32_t Largest> struct StampSet : List<std::uint32_t, Count> {
    static_assert(Count > 0 && Largest > 0);

    /// Calls an `init` export, and keeps the stamps and the new state if it succeeds and they fit.
    template <class State, class Export, class Goal>
    Result<> init(State &state, Export function, Span<const std::uint32_t> stamps,
                  Goal goal) noexcept {
        // C goes first, so that bad input is named before a lack of room.
        State fresh{};
        const auto started = done(function(stamps.data(), stamps.size(), goal, &fresh));
        if (!started) return started;
        if (stamps.size() > Count) return Status::workspace_too_small;
        for (const auto stamp : stamps)
            if (stamp > Largest) return Status::workspace_too_small;
        state = fresh;
        for (this->count = 0; this->count < stamps.size(); this->count++)
            this->items[this->count] = stamps[this->count];
        return started;
    }
};

} // namespace detail

namespace stamps {

/// How the game ends.
struct Gap {
    /// The first total that cannot be made.
    std::uint64_t total;
    /// The first player has the odd totals, and so wins if the gap is even.
    Player winner;

    LASTMOVE_DETAIL_EQUALITY(Gap, total, winner)
};

/// A sum with the fewest terms.
struct Terms {
    /// How many of each stamp, in the order given. It lies in the search, until the next `init`.
    Span<const std::uint64_t> counts;
    /// How many terms in all.
    std::uint64_t count;
};

/// A search for the gap, with room for `Count` stamps of up to `Largest`.
template <std::size_t Count, std::uint32_t Largest> class GapSearch {
  public:
    /// Starts on the game in which a sum has at most `most` terms. Stamps may come in any order and
    /// repeat. Too many or too large is `workspace_too_small`, and a refusal changes nothing.
    Result<> init(detail::Input<std::uint32_t> stamps, std::uint32_t most) noexcept {
        return stamps_.init(state_, lastmove_stamps_gap_init, stamps, most);
    }

    /// Tries at most `budget` more totals. After `unfinished`, call it again to go on.
    Result<Gap> run(std::uint64_t budget) noexcept {
        if (stamps_.empty()) return Status::bad_state;
        std::uint64_t total = 0;
        std::uint8_t winner = 0;
        const auto status =
            lastmove_stamps_gap(&state_, stamps_.data(), stamps_.size(), workspace_.data(),
                                workspace_.size(), budget, &total, &winner);
        return detail::answer(status, [&] { return Gap{total, static_cast<Player>(winner)}; });
    }

    /// How many totals have been tried. While the search is unfinished, the gap is above this.
    Result<std::uint64_t> computed() const noexcept {
        std::uint64_t totals = 0;
        return detail::answer(lastmove_stamps_gap_computed(&state_, &totals),
                              [&] { return totals; });
    }

  private:
    lastmove_stamps_gap_search state_{};
    detail::StampSet<Count, Largest> stamps_{};
    std::array<std::uint32_t, LASTMOVE_STAMPS_GAP_WORKSPACE_LEN(Largest)> workspace_{};
};

/// A search for the fewest stamps that make a total, with room for `Count` stamps of up to
/// `Largest`.
template <std::size_t Count, std::uint32_t Largest> class TermsSearch {
  public:
    /// Takes and refuses stamps as `GapSearch::init` does.
    Result<> init(detail::Input<std::uint32_t> stamps, std::uint64_t total) noexcept {
        return stamps_.init(state_, lastmove_stamps_terms_init, stamps, total);
    }

    /// Computes at most `budget` more values. After `unfinished`, call it again to go on. The
    /// answer is empty if it is proved that no sum makes the total.
    Result<std::optional<Terms>> run(std::uint64_t budget) & noexcept {
        if (stamps_.empty()) return Status::bad_state;
        std::uint8_t made = 0;
        const auto status =
            lastmove_stamps_terms(&state_, stamps_.data(), stamps_.size(), workspace_.data(),
                                  workspace_.size(), budget, counts_.data(), counts_.size(), &made);
        return detail::answer(status, [&] {
            Terms terms{{counts_.data(), stamps_.size()}, 0};
            for (const auto copies : terms.counts) terms.count += copies;
            return detail::when(made != 0, terms);
        });
    }

    /// How many values have been computed.
    Result<std::uint64_t> computed() const noexcept {
        std::uint64_t values = 0;
        return detail::answer(lastmove_stamps_terms_computed(&state_, &values),
                              [&] { return values; });
    }

  private:
    lastmove_stamps_terms_search state_{};
    detail::StampSet<Count, Largest> stamps_{};
    std::array<std::uint64_t, Count> counts_{};
    std::array<std::uint32_t, LASTMOVE_STAMPS_TERMS_WORKSPACE_LEN(Count, Largest)> workspace_{};
};

} // namespace stamps
} // namespace lastmove

#endif
