#include "core/workflow/Presets.h"

#include "core/base/Error.h"
#include "core/base/Tr.h"

#include <algorithm>

namespace pairmark::workflow {

void Preset::applyTo(Settings& settings) const
{
    settings.preset = id;

    settings.plan.targetReliability = targetReliability;
}

std::vector<Preset> presets()
{
    using enum Step;
    const Settings usual;

    // A class is small, and every one of its marks must stand, so essays aim higher.
    return {{u"essays"_s,
             Tr::tr("Essays"),
             Tr::tr("Marks, feedback sheets and a filled gradebook"),
             Tr::tr("Essays by 15-year-olds on whether schools should offer classes from home."),
             0.9,
             {Items, Rubric, Marks, HandBack},
             {}},
            {u"letters"_s,
             Tr::tr("Cover letters"),
             Tr::tr("A shortlist, and a record for an audit"),
             Tr::tr("Cover letters for a warehouse supervisor, who leads a team of six and plans "
                    "the deliveries."),
             usual.plan.targetReliability,
             {Items, Judge, Job, Compare, Shortlist},
             {Rubric, Scores, Freeze, Review, Insights}},
            {u"other"_s,
             Tr::tr("Other texts"),
             Tr::tr("Scores and traits for any pile of texts"),
             Tr::tr("Product reviews, which should help a buyer to decide."),
             usual.plan.targetReliability,
             {Items, Judge, Compare, Rubric, Scores, Freeze},
             {Marks, Review, HandBack, Shortlist, Insights, Traits}}};
}

Preset findPreset(const QString& id)
{
    const std::vector<Preset> all = presets();
    const auto found =
        std::ranges::find(all, id.isEmpty() ? all.back().id : id.toLower(), &Preset::id);
    if (found == all.end()) {
        throw inputError(
            Tr::tr("There is no preset “%1”; choose essays, letters or other.").arg(id));
    }
    return *found;
}

} // namespace pairmark::workflow
