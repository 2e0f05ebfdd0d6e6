#pragma once

#include "core/base/Monitor.h"
#include "core/report/Report.h"
#include "core/scale/Scales.h"

namespace pairmark {

/// The comparisons behind one item's scores, frozen or live as `results` are.
std::vector<Encounter> encountersOf(Project& project, const Results& results, std::size_t item);

/// The forms in which the item was shown in those comparisons. None if they were all imported.
std::vector<TextId> textsShownIn(Project& project, const std::vector<Encounter>& record,
                                 const Results& results, std::size_t item);

/// Why one item has its scores. It names other items, so it is not for handing out.
struct Reasons {
    struct Meeting {
        QString other;
        std::optional<TextId> otherText;    ///< As the judge saw it.
        double otherScore = stats::unknown; ///< On the feature, as shown.
        int outcome = 0; ///< +1 if the item was the stronger, -1 if the weaker, 0 if equal.
        QString verdict;
        int ranking = 0;     ///< The number of the one that it was in, from 1, if any.
        QString rankingText; ///< That one, written out.

        static QStringList headings();
        QStringList cells() const;
    };

    struct Score {
        QString feature;
        stats::Estimate value;         ///< As shown.
        std::vector<Meeting> meetings; ///< Those with a verdict, the strongest opponent first.
        QStringList rankings;          ///< Those that it was in, written out.

        static QStringList headings();
        QStringList cells() const;
    };

    Item item;
    std::vector<Score> scores; ///< Overall, then the rubric.
    QStringList notes;

    /// The profile, and the comparisons behind one feature, or with no name the overall score.
    Report report(const QString& feature) const;
};

Reasons reasonsFor(Project& project, const QString& item, Monitor& monitor);

} // namespace pairmark
