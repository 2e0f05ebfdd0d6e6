#pragma once

#include "core/judge/Ids.h"

#include <QString>

#include <vector>

namespace pairmark {

/// A text that a model is to read as data.
struct Passage {
    QString label;
    QString text;

    bool operator==(const Passage&) const = default;
};

/// A request as it goes to a model, in no provider's format yet.
struct Chat {
    QString prompt; ///< Name and version.
    QString system; ///< Pairmark's own words only.
    QString user;   ///< Everyone else's words, fenced.
    QString schema; ///< JSON Schema for the answer.

    qsizetype sharedLength = 0; ///< How much of `user` other requests begin with too.

    QString sharedPart() const { return user.first(sharedLength); }
    QString ownPart() const { return user.sliced(sharedLength); }
    qsizetype utf8Size() const;
};

Chat readChat(Project& project, RequestId id);

/// Puts each passage between a BEGIN and an END line that carry a digest of the passage. To close
/// its own fence, a text would have to contain its own digest.
QString fence(const std::vector<Passage>& passages);
/// The inverse of fence(). Empty if `fenced` did not come from it.
std::vector<Passage> unfence(QStringView fenced);

/// About the shortest context in which the request and an answer to it fit.
qint64 tokensNeeded(Project& project, RequestId id);

/// About how many tokens a text of this many bytes has.
double estimatedTokens(double utf8Size);

} // namespace pairmark
