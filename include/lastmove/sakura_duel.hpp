// Sakura duel: how to survive known attacks, each taken wholly on aura or wholly on life.
#ifndef LASTMOVE_SAKURA_DUEL_HPP
#define LASTMOVE_SAKURA_DUEL_HPP

#include "result.hpp"

namespace lastmove::sakura_duel {

inline constexpr std::size_t max_attacks = LASTMOVE_SAKURA_DUEL_MAX_ATTACKS;
/// The most aura, and the most damage to it.
inline constexpr std::uint32_t max_aura = LASTMOVE_SAKURA_DUEL_MAX_AURA;
/// The most life, and the most damage to it.
inline constexpr std::uint32_t max_life = LASTMOVE_SAKURA_DUEL_MAX_LIFE;

/// Where an attack is taken.
enum class Side : std::uint8_t {
    aura = LASTMOVE_SAKURA_DUEL_AURA,
    life = LASTMOVE_SAKURA_DUEL_LIFE
};

/// The damage on each side that an attack has; it needs at least one. With both, it may be taken on
/// aura only if the aura covers it. With only an aura side, it takes what aura there is.
class Attack {
  public:
    using Damage = std::optional<std::uint32_t>;

    /// Has neither side, and so must be replaced before use.
    constexpr Attack() noexcept : Attack(std::nullopt, std::nullopt) {}
    constexpr Attack(Damage on_aura, Damage on_life) noexcept
        : raw_{to_c(on_aura), to_c(on_life)} {}

    [[nodiscard]] constexpr Damage aura() const noexcept { return from_c(raw_.aura); }
    [[nodiscard]] constexpr Damage life() const noexcept { return from_c(raw_.life); }

  private:
    /// Saturates, so that a huge damage is refused rather than wrapped to "no side".
    static constexpr std::int32_t to_c(Damage damage) noexcept {
        if (!damage) return LASTMOVE_SAKURA_DUEL_NO_SIDE;
        return *damage > std::uint32_t{INT32_MAX} ? INT32_MAX : static_cast<std::int32_t>(*damage);
    }

    static constexpr Damage from_c(std::int32_t damage) noexcept {
        return detail::when(damage != LASTMOVE_SAKURA_DUEL_NO_SIDE,
                            static_cast<std::uint32_t>(damage));
    }

    lastmove_sakura_duel_attack raw_;

    LASTMOVE_DETAIL_EQUALITY(Attack, raw_.aura, raw_.life)
};

// C reads an array of attacks in place.
static_assert(sizeof(Attack) == sizeof(lastmove_sakura_duel_attack) &&
              std::is_standard_layout_v<Attack>);

/// What is left after the last attack.
struct Defense {
    std::uint32_t aura;
    std::uint32_t life;

    LASTMOVE_DETAIL_EQUALITY(Defense, aura, life)
};

/// Holds the workspace for up to `MaxAttacks` attacks and `MaxLife` life: about a bit for each
/// pair, or 3.2 MB at the limits, so make a large one static.
template <std::size_t MaxAttacks, std::uint32_t MaxLife> class Solver {
    static_assert(MaxAttacks >= 1 && MaxAttacks <= max_attacks && MaxLife >= 1 &&
                  MaxLife <= max_life);

  public:
    /// The defense that keeps the most life and then the most aura, or none if life must fall to 0.
    /// If there is one, `sides[i]` is set to where `attacks[i]` is taken. There must be an attack,
    /// and a duel past either capacity is `workspace_too_small`.
    Result<std::optional<Defense>> survive(std::uint32_t aura, std::uint32_t life,
                                           detail::Input<Attack> attacks,
                                           Span<Side> sides) noexcept {
        // C is left to refuse, so that bad input is named before a lack of room.
        const std::size_t room =
            attacks.size() <= MaxAttacks && life <= MaxLife ? workspace_.size() : 0;
        const auto *given = reinterpret_cast<const lastmove_sakura_duel_attack *>(attacks.data());
        lastmove_sakura_duel_outcome raw{};
        const auto status =
            lastmove_sakura_duel_survive(aura, life, given, attacks.size(), workspace_.data(), room,
                                         detail::bytes(sides), sides.size(), &raw);
        return detail::answer(
            status, [&] { return detail::when(raw.survives != 0, Defense{raw.aura, raw.life}); });
    }

  private:
    std::array<std::uint32_t, LASTMOVE_SAKURA_DUEL_WORKSPACE_LEN(MaxAttacks, MaxLife)> workspace_{};
};

} // namespace lastmove::sakura_duel

#endif
