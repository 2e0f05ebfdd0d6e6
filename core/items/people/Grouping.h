#pragma once

#include "core/items/people/Parts.h"

namespace pairmark {

/// A stored item or an incoming one, as far as it says whose it is.
struct Applicant {
    enum class Origin { Stored, File, Row };

    Origin origin = Origin::File;
    QString id; ///< Its identifier, if it is stored, or a table or a platform gave it.
    QString name;
    ItemParts parts;
};

/// Sorts them into people, each a list of positions in rising order. It joins only where nothing
/// speaks against it, and never two stored items or two rows of one table. The stored ones must
/// come first.
std::vector<std::vector<std::size_t>> groupIntoPeople(const std::vector<Applicant>& applicants);

/// The same words in the same order, however they are laid out.
QString wordingOf(const QString& text);

} // namespace pairmark
