// Subtraction games: a move takes one of a set of amounts, which may come in any order and repeat.
//
// Each class holds its workspace, and needs `init` first. Input that the workspace cannot hold is
// `Status::workspace_too_small`. A spent budget is `Status::unfinished`, and keeps its progress.
#ifndef LASTMOVE_SUBTRACTION_HPP
#define LASTMOVE_SUBTRACTION_HPP

#include "heaps.hpp"

namespace lastmove::subtraction {

/// How far a tabulation has got.
struct Progress {
    /// The values computed: those of the heaps below this.
    std::uint64_t computed;
    std::uint64_t remaining;
    /// The two halves of the 128-bit sum of the values computed. In misere play it counts the wins.
    std::uint64_t sum_low;
    std::uint64_t sum_high;

    LASTMOVE_DETAIL_EQUALITY(Progress, computed, remaining, sum_low, sum_high)
};

/// A search for the period of the Grundy values or, in misere play, of the outcomes. It takes at
/// most 64 distinct moves, none above `Largest` or 65,535.
template <std::uint32_t Largest> class Search {
  public:
    Result<> init(detail::Input<std::uint32_t> moves,
                  Convention convention = Convention::normal) noexcept {
        return detail::done(lastmove_subtraction_search_init(
            moves.data(), moves.size(), static_cast<std::uint8_t>(convention), workspace_.data(),
            workspace_.size(), &state_));
    }

    /// Computes at most `budget` more values, replayed ones included.
    Result<heaps::Period> prove(std::uint64_t budget) noexcept {
        return detail::find_period(lastmove_subtraction_search_prove, &state_, workspace_.data(),
                                   workspace_.size(), budget);
    }

    /// Turns to the heaps already reached, so that `prove` finds any proof that they hold.
    Result<> look_back() noexcept {
        return detail::done(
            lastmove_subtraction_search_look_back(&state_, workspace_.data(), workspace_.size()));
    }

    /// The search has computed the heaps below this.
    Result<std::uint64_t> computed() const noexcept {
        return detail::heap_number<std::uint64_t>(lastmove_subtraction_search_computed, &state_);
    }

    /// The period of wins and losses in normal play, from a finished search in either convention.
    Result<heaps::Period> normal_outcome_period() const noexcept {
        return detail::find_period(lastmove_subtraction_normal_outcome_period, &state_,
                                   workspace_.data(), workspace_.size());
    }

  private:
    template <std::size_t, std::size_t> friend class Tabulation;
    template <std::size_t, std::uint32_t> friend class Window;

    lastmove_subtraction_search state_{};
    std::array<std::uint8_t, LASTMOVE_SUBTRACTION_SEARCH_WORKSPACE_LEN(Largest)> workspace_{};
};

} // namespace lastmove::subtraction

namespace lastmove::detail {

/// The members that `subtraction::Tabulation` and `subtraction::Window` share.
template <std::size_t Len> class Tabulator {
  public:
    /// Enough bytes for any table from this workspace.
    static constexpr std::size_t max_table_size = LASTMOVE_SUBTRACTION_TABLE_SIZE(Len);

    /// Computes at most `budget` more values.
    Result<> run(std::uint64_t budget) noexcept {
        return done(lastmove_subtraction_run(&state_, workspace_.data(), Len, budget));
    }

    Result<subtraction::Progress> progress() const noexcept {
        lastmove_subtraction_totals raw{};
        return answer(lastmove_subtraction_progress(&state_, &raw), [&] {
            return subtraction::Progress{raw.computed, raw.remaining, raw.sum_low, raw.sum_high};
        });
    }

    /// The bytes that `table` would write now.
    Result<std::size_t> table_size() const noexcept {
        return heap_number<std::size_t>(lastmove_subtraction_table_size, &state_, workspace_.data(),
                                        Len);
    }

    /// Writes the values so far to `room`, which must outlive the table.
    Result<heaps::Table> table(Span<std::uint8_t> room) const noexcept {
        return write_table(room, lastmove_subtraction_table, &state_, workspace_.data(), Len);
    }

  protected:
    lastmove_subtraction_tabulation state_{};
    std::array<std::uint8_t, Len> workspace_{};
};

} // namespace lastmove::detail

namespace lastmove::subtraction {

/// Computes a table of up to `Heaps` values for up to `MostMoves` moves: `init`, `run`, `table`.
template <std::size_t MostMoves, std::size_t Heaps>
class Tabulation : public detail::Tabulator<LASTMOVE_SUBTRACTION_WORKSPACE_LEN(MostMoves, Heaps)> {
  public:
    /// Starts on the first `count` heaps, with no search.
    Result<> init(detail::Input<std::uint32_t> moves, std::uint64_t count,
                  Convention convention = Convention::normal) noexcept {
        auto &bytes = this->workspace_;
        const auto result = detail::done(lastmove_subtraction_first_init(
            moves.data(), moves.size(), static_cast<std::uint8_t>(convention), count, bytes.data(),
            bytes.size(), &this->state_));
        if (result) move_count_ = moves.size();
        return result;
    }

    /// Starts on every heap, from a finished search. `Heaps` must cover the preperiod and a period.
    template <std::uint32_t Searched> Result<> init(const Search<Searched> &search) noexcept {
        auto &bytes = this->workspace_;
        const auto result = detail::done(lastmove_subtraction_whole_init(
            &search.state_, search.workspace_.data(), search.workspace_.size(), bytes.data(),
            bytes.size(), &this->state_));
        if (result) move_count_ = 0;
        return result;
    }

    /// Makes the table reach `heap` after the next `run`, keeping the work done.
    Result<> aim(std::uint64_t heap) noexcept {
        // A goal is never lowered, so one that does not fit would spoil every later run.
        if (move_count_ != 0) {
            if (heap >= this->workspace_.size()) return Status::workspace_too_small;
            const auto len = detail::heap_number<std::size_t>(lastmove_subtraction_workspace_len,
                                                              move_count_, heap + 1);
            if (!len || *len > this->workspace_.size()) return Status::workspace_too_small;
        }
        return detail::done(lastmove_subtraction_aim(&this->state_, heap));
    }

  private:
    /// 0 for a table of every heap, which never grows.
    std::size_t move_count_ = 0;
};

/// Computes the table of one heap and its options, for up to `MostMoves` moves of at most
/// `Largest`.
template <std::size_t MostMoves, std::uint32_t Largest>
class Window
    : public detail::Tabulator<LASTMOVE_SUBTRACTION_WINDOW_WORKSPACE_LEN(MostMoves, Largest)> {
  public:
    /// Starts with no search, and so computes every earlier heap.
    Result<> init(detail::Input<std::uint32_t> moves, std::uint64_t heap,
                  Convention convention = Convention::normal) noexcept {
        auto &bytes = this->workspace_;
        return detail::done(lastmove_subtraction_sweep_init(
            moves.data(), moves.size(), static_cast<std::uint8_t>(convention), heap, bytes.data(),
            bytes.size(), &this->state_));
    }

    /// Starts from a finished search: any heap costs at most the preperiod, a period and the
    /// largest move.
    template <std::uint32_t Searched>
    Result<> init(const Search<Searched> &search, std::uint64_t heap) noexcept {
        auto &bytes = this->workspace_;
        return detail::done(lastmove_subtraction_window_init(
            &search.state_, search.workspace_.data(), search.workspace_.size(), heap, bytes.data(),
            bytes.size(), &this->state_));
    }

    /// Moves on to another heap at the next `run`, starting again from 0 if it has been passed.
    Result<> aim(std::uint64_t heap) noexcept {
        return detail::done(lastmove_subtraction_aim(&this->state_, heap));
    }
};

} // namespace lastmove::subtraction

#endif
