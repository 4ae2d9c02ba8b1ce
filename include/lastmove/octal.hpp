// Octal games: a move takes tokens from a heap, and may split the rest in two.
#ifndef LASTMOVE_OCTAL_HPP
#define LASTMOVE_OCTAL_HPP

#include "heaps.hpp"

namespace lastmove::octal {

/// A search through at most `Values` Grundy values; more are `Status::workspace_too_small`.
/// Call `init` first. A spent budget is `Status::unfinished`, and the next call goes on from there.
template <std::size_t Values> class Search {
  public:
    /// Enough bytes for any table of this search.
    static constexpr std::size_t max_table_size = LASTMOVE_OCTAL_TABLE_SIZE(Values);

    /// Starts on the code with these digits before and after the point.
    /// Kayles, 0.77, is `0, {7, 7}`.
    Result<> init(std::uint8_t leading, detail::Input<std::uint8_t> digits) noexcept {
        return detail::done(lastmove_octal_init(leading, digits.data(), digits.size(), &state_));
    }

    /// Goes on until the period is proved, computing at most `budget` more values.
    Result<heaps::Period> prove(std::uint64_t budget) noexcept {
        return detail::find_period(lastmove_octal_prove, &state_, workspace_.data(),
                                   workspace_.size(), budget);
    }

    /// Goes on until `count` values are known, computing at most `budget` more. It seeks no period.
    Result<> compute(std::uint64_t count, std::uint64_t budget) noexcept {
        return detail::done(
            lastmove_octal_compute(&state_, workspace_.data(), workspace_.size(), count, budget));
    }

    /// How many values are known: those of the heaps below this.
    Result<std::uint64_t> computed() const noexcept {
        return detail::heap_number<std::uint64_t>(lastmove_octal_computed, &state_);
    }

    /// The bytes that `table` would write now.
    Result<std::size_t> table_size() const noexcept {
        return detail::heap_number<std::size_t>(lastmove_octal_table_size, &state_,
                                                workspace_.data(), workspace_.size());
    }

    /// Writes what is known to `room`, which must outlive the table.
    Result<heaps::Table> table(Span<std::uint8_t> room) const noexcept {
        return detail::write_table(room, lastmove_octal_table, &state_, workspace_.data(),
                                   workspace_.size());
    }

  private:
    lastmove_octal_search state_{};
    std::array<std::uint8_t, LASTMOVE_OCTAL_WORKSPACE_LEN(Values)> workspace_{};
};

} // namespace lastmove::octal

#endif
