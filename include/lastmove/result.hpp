// What every game's functions take and return: results, views of arrays, and bounded lists.
#ifndef LASTMOVE_RESULT_HPP
#define LASTMOVE_RESULT_HPP

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <type_traits>

#include "status.hpp"

namespace lastmove {

/// A few words of static English.
[[nodiscard]] inline const char *message(Status status) noexcept {
    return lastmove_status_message(static_cast<lastmove_status>(status));
}

template <class T = void> class Result;

/// Success, or the reason for a refusal.
template <> class [[nodiscard]] Result<void> {
  public:
    constexpr Result(Status status = Status::ok) noexcept : status_(status) {}

    constexpr explicit operator bool() const noexcept { return status_ == Status::ok; }
    [[nodiscard]] constexpr Status status() const noexcept { return status_; }
    [[nodiscard]] const char *message() const noexcept { return lastmove::message(status_); }

  private:
    Status status_;
};

/// An answer, or the reason why there is none. As with std::optional, test it before `*` or `->`.
template <class T> class [[nodiscard]] Result : public Result<void> {
  public:
    constexpr Result(T value) noexcept : value_(value) {}
    /// `status` must not be `Status::ok`.
    constexpr Result(Status status) noexcept : Result<void>(status) {}

    constexpr const T &operator*() const & noexcept { return *value_; }
    constexpr T operator*() && noexcept { return *value_; }
    constexpr const T *operator->() const noexcept { return &*value_; }
    [[nodiscard]] constexpr T value_or(T other) const noexcept { return value_.value_or(other); }

  private:
    std::optional<T> value_;
};

/// A view of an array, a container or a braced list, like C++20's std::span. It owns nothing.
template <class T> class Span {
  public:
    constexpr Span() noexcept = default;
    constexpr Span(T *data, std::size_t size) noexcept : data_(data), size_(size) {}

    template <class Array, class = std::enable_if_t<std::is_convertible_v<
                               decltype(std::data(std::declval<Array &>())), T *>>>
    constexpr Span(Array &&array) noexcept : Span(std::data(array), std::size(array)) {}

    /// The list lasts only until the end of the statement.
    template <class U = T, class = std::enable_if_t<std::is_const_v<U>>>
    constexpr Span(std::initializer_list<std::remove_const_t<T>> list) noexcept
        : Span(list.begin(), list.size()) {}

    [[nodiscard]] constexpr T *data() const noexcept { return data_; }
    [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
    [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }
    [[nodiscard]] constexpr T *begin() const noexcept { return data_; }
    [[nodiscard]] constexpr T *end() const noexcept { return data_ + size_; }
    constexpr T &operator[](std::size_t index) const noexcept { return data_[index]; }

  private:
    T *data_ = nullptr;
    std::size_t size_ = 0;
};

/// Up to `Capacity` items, held in place.
template <class T, std::size_t Capacity> struct List {
    std::array<T, Capacity> items{};
    std::size_t count = 0;

    [[nodiscard]] constexpr const T *data() const noexcept { return items.data(); }
    [[nodiscard]] constexpr std::size_t size() const noexcept { return count; }
    [[nodiscard]] constexpr bool empty() const noexcept { return count == 0; }
    [[nodiscard]] constexpr const T *begin() const noexcept { return data(); }
    [[nodiscard]] constexpr const T *end() const noexcept { return data() + count; }
    constexpr const T &operator[](std::size_t index) const noexcept { return items[index]; }
};

/// Not part of the stable interface.
namespace detail {

inline Result<> done(lastmove_status status) noexcept { return static_cast<Status>(status); }

/// The status of a refusal, or else what `make` builds from the outputs of the call.
template <class Make>
auto answer(lastmove_status status, Make make) noexcept -> Result<decltype(make())> {
    if (status != LASTMOVE_OK) return static_cast<Status>(status);
    return make();
}

template <class T> constexpr std::optional<T> when(bool present, T value) noexcept {
    return present ? std::optional<T>(value) : std::nullopt;
}

/// An array of byte-sized enums, as C takes it.
template <class Enum> auto *bytes(Span<Enum> span) noexcept {
    static_assert(sizeof(Enum) == 1);
    return reinterpret_cast<
        std::conditional_t<std::is_const_v<Enum>, const std::uint8_t, std::uint8_t> *>(span.data());
}

} // namespace detail
} // namespace lastmove

#endif
