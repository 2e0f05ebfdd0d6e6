#include "core/formats/office/RtfTokens.h"

#include <algorithm>
#include <charconv>

namespace pairmark {
namespace {

using Kind = RtfToken::Kind;

std::string_view take(std::string_view& text, std::size_t size)
{
    const std::string_view taken = text.substr(0, size);
    text.remove_prefix(taken.size());
    return taken;
}

RtfToken takeSymbol(std::string_view& rtf)
{
    const std::string_view symbol = take(rtf, 1);
    if (symbol == "'") {
        const std::string_view digits = take(rtf, 2);
        unsigned char byte = '?';
        std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16);
        return {.byte = char(byte)};
    }
    if (symbol == "\\" || symbol == "{" || symbol == "}") {
        return {.byte = symbol.front()};
    }
    return {Kind::Word, symbol == "\n" || symbol == "\r" ? "par" : symbol};
}

RtfToken takeControl(std::string_view& rtf)
{
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    const auto letters = std::size_t(std::ranges::find_if_not(rtf, isLetter) - rtf.begin());
    if (letters == 0) {
        return takeSymbol(rtf);
    }
    RtfToken token{Kind::Word, take(rtf, letters)};
    int argument = 0;
    if (const char* end = std::from_chars(rtf.data(), rtf.data() + rtf.size(), argument).ptr;
        end != rtf.data()) {
        token.argument = argument;
        take(rtf, std::size_t(end - rtf.data()));
    }
    take(rtf, rtf.starts_with(' ') ? 1 : 0);
    if (token.word == "bin") {
        take(rtf, std::size_t(std::max(argument, 0)));
    }
    return token;
}

} // namespace

std::optional<RtfToken> takeRtfToken(std::string_view& rtf)
{
    take(rtf, rtf.find_first_not_of("\r\n"));
    if (rtf.empty()) {
        return std::nullopt;
    }
    switch (const char first = take(rtf, 1).front()) {
    case '{':
        return RtfToken{Kind::Open};
    case '}':
        return RtfToken{Kind::Close};
    case '\\':
        return takeControl(rtf);
    default:
        return RtfToken{.byte = first};
    }
}

} // namespace pairmark
