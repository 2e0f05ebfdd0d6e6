#pragma once

#include "core/hiring/job/Post.h"

#include <QStringList>

namespace pairmark {

/// A must-have or a feature, as one who approves them sees it.
struct Requirement {
    enum class Kind { MustHave, Criterion, Discovered };

    Kind kind = Kind::MustHave;
    QString name;
    QString description;
    Approval approval;
    QString standing; ///< Whether it counts, in words.

    static QStringList headings();
    QStringList cells() const;
};

/// By kind. `features` are in order of id, and those that were merged are named with their wholes.
std::vector<Requirement> requirementsOf(const std::vector<MustHave>& mustHaves,
                                        const std::vector<Feature>& features);

} // namespace pairmark
