// Matchmaking: after each arrival, the largest group whose players all accept its size leaves.
#ifndef LASTMOVE_MATCHMAKING_HPP
#define LASTMOVE_MATCHMAKING_HPP

#include "result.hpp"

namespace lastmove::matchmaking {

/// The largest capacity of a lobby.
inline constexpr std::uint32_t max_players = LASTMOVE_MATCHMAKING_MAX_PLAYERS;

/// What came of an arrival.
struct Arrival {
    /// The newcomer's number, from 1.
    std::uint32_t number;
    /// The rising numbers of the players who leave together, or none if the newcomer waits. It
    /// points into the lobby, and lasts until the next arrival.
    Span<const std::uint32_t> group;
};

} // namespace lastmove::matchmaking

template <> inline constexpr bool lastmove::detail::has_list<lastmove::matchmaking::Arrival> = true;

namespace lastmove::matchmaking {

/// A waiting pool that takes `Capacity` arrivals in all, seated or not. It takes 48 bytes for each,
/// so make a large one static. A refusal changes nothing.
template <std::uint32_t Capacity> class Lobby {
    static_assert(Capacity >= 1 && Capacity <= max_players);

  public:
    /// An empty lobby. The capacity was checked at compile time, so this cannot fail.
    Lobby() noexcept {
        static_cast<void>(detail::done(
            lastmove_matchmaking_init(Capacity, workspace_.data(), workspace_.size(), &state_)));
    }

    /// The size of the group that this player would complete by arriving now, or 0.
    Result<std::size_t> group_size(std::uint32_t fewest, std::uint32_t most) const noexcept {
        std::size_t size = 0;
        return detail::answer(lastmove_matchmaking_group_size(&state_, workspace_.data(),
                                                              workspace_.size(), fewest, most,
                                                              &size),
                              [&] { return size; });
    }

    /// Lets in a player who accepts groups of `fewest` to `most`, both from 1 to `Capacity`.
    Result<Arrival> arrive(std::uint32_t fewest, std::uint32_t most) & noexcept {
        std::size_t count = 0;
        const auto status =
            lastmove_matchmaking_arrive(&state_, workspace_.data(), workspace_.size(), fewest, most,
                                        group_.data(), group_.size(), &count);
        return detail::answer(status, [&] {
            return Arrival{++arrivals_, Span<const std::uint32_t>(group_.data(), count)};
        });
    }

  private:
    lastmove_matchmaking_lobby state_{};
    std::uint32_t arrivals_ = 0;
    std::array<std::uint32_t, LASTMOVE_MATCHMAKING_WORKSPACE_LEN(Capacity)> workspace_{};
    std::array<std::uint32_t, Capacity> group_{};
};

} // namespace lastmove::matchmaking

#endif
