#include "core/rubric/scores/WhatIf.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/rubric/scores/LiveFit.h"
#include "core/rubric/scores/Scoring.h"

namespace pairmark {

WhatIf whatIf(Project& project, double minReliability, Monitor& monitor)
{
    requireWithin(minReliability, 0, 1, Tr::tr("The minimum reliability"));
    const Results present = requireResults(project, monitor);
    FitSettings settings = checkedSettings(project).fit;
    settings.minReliability = minReliability;
    const Results tried = scoreItems(project, settings, monitor).value_or(present);

    WhatIf result;
    for (const FittedFeature* fitted : tried.rubric()) {
        result.kept.insert(fitted->feature.id);
    }
    QStringList lost;
    QStringList gained;
    for (const FittedFeature& fitted : present.features) {
        if (fitted.isKept != result.kept.contains(fitted.feature.id)) {
            (fitted.isKept ? lost : gained).append(fitted.feature.name);
        }
    }
    result.summary =
        Tr::tr("At %1, the rubric would have %n feature(s).", nullptr, int(result.kept.size()))
            .arg(decimalText(minReliability, 2));
    if (!lost.isEmpty()) {
        result.changes.append(Tr::tr("It would lose %1.").arg(quotedList(lost)));
    }
    if (!gained.isEmpty()) {
        result.changes.append(Tr::tr("It would gain %1.").arg(quotedList(gained)));
    }

    return result;
}

} // namespace pairmark
