#include "core/store/Changes.h"

#include <algorithm>

namespace pairmark {

namespace {

bool covers(std::string_view whole, std::string_view part)
{
    return part == whole || part.substr(0, part.find('.')) == whole;
}

} // namespace

bool Changes::touches(const Columns& wanted) const
{
    return std::ranges::find_first_of(columns, wanted,
                                      [](std::string_view own, std::string_view other) {
                                          return covers(own, other) || covers(other, own);
                                      })
           != columns.end();
}

bool Changes::isWithin(const Columns& allowed) const
{
    return std::ranges::all_of(columns, [&](std::string_view own) {
        return std::ranges::any_of(allowed,
                                   [&](std::string_view other) { return covers(other, own); });
    });
}

} // namespace pairmark
