#pragma once

#include "core/project/Ids.h"

#include <QString>

#include <optional>
#include <vector>

namespace pairmark {

struct Feature {
    enum class Origin {
        Overall,    ///< The overall winner, which is fitted like a feature.
        Discovered, ///< Grouped from citations.
        Imported,   ///< A column of an imported table of verdicts.
        Added,      ///< The user's own, which the judge is asked about by name.
    };
    /// The user's word on whether it belongs in the rubric. Auto leaves it to the reliability.
    enum class Choice { Auto, Keep, Drop };

    FeatureId id{};
    Origin origin = Origin::Discovered;
    QString name;
    QString description;
    Choice choice = Choice::Auto;
    /// A merged feature keeps its own verdicts, so that the merge can be undone.
    std::optional<FeatureId> mergedInto;
};

/// All of them, merged ones included, in order of id. The overall score comes first.
std::vector<Feature> readFeatures(Project& project);
FeatureId addFeature(Project& project, const Feature& feature);
void updateFeature(Project& project, const Feature& feature);

/// What two names share when they differ only in letter case or spacing.
QString foldedName(const QString& name);
/// The feature that has this name, give or take folding, or null.
const Feature* findFeature(const std::vector<Feature>& features, const QString& name);
/// Whether the exported tables already have a column of this name.
bool isReservedName(const QString& name);

} // namespace pairmark
