#pragma once

#include <optional>
#include <string_view>

namespace pairmark {

struct RtfToken {
    enum class Kind { Open, Close, Word, Byte };

    Kind kind = Kind::Byte;
    std::string_view word;       ///< A control word or symbol, without its backslash.
    std::optional<int> argument; ///< A control word's.
    char byte = 0;               ///< Of text, in the current font's code page.
};

/// Takes the next token off the front of `rtf`. Nothing at its end.
std::optional<RtfToken> takeRtfToken(std::string_view& rtf);

} // namespace pairmark
