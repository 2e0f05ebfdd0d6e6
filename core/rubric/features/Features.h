#pragma once

#include "core/rubric/Ids.h"

#include <QString>

#include <optional>
#include <vector>

namespace pairmark {

/// A step of a criterion, such as "Meets".
struct Level {
    QString name;
    QString descriptor;
    double worth = 0; ///< It earns this share of the top level's worth of the criterion's points.

    bool operator==(const Level&) const = default;
};

/// Somebody's word that a criterion is related to the job.
struct Approval {
    QString by;   ///< Empty if nobody has given it.
    QString time; ///< ISO 8601, in UTC.

    /// By actingUser().
    static Approval now(const QString& by);

    bool isGiven() const { return !by.isEmpty(); }
    bool operator==(const Approval&) const = default;
};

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
    QString low; ///< What a weak text looks like.
    QString high;
    QString protectedAttribute; ///< Of the writer's, such as "age", that it may reflect.
    Choice choice = Choice::Auto;
    /// In the overall score. On that score itself, the weight of the features that have none.
    std::optional<double> weight;
    /// A merged feature keeps its own verdicts, so that the merge can be undone.
    std::optional<FeatureId> mergedInto;
    std::vector<Level> levels; ///< From the lowest up. None unless a rubric gave them.

    bool needsApproval = false; ///< Whether the project has a job's description.
    Approval approval;          ///< If so, a feature is kept only with this.

    /// Whether it is out of the rubric until the user says otherwise.
    bool isBarred() const
    {
        return (needsApproval || !protectedAttribute.isEmpty()) && choice != Choice::Keep
               && id != FeatureId::Overall;
    }
};

/// Such as "Beginning: No claim. Meets: A clear claim." Those without a descriptor are left out.
QString descriptorsOf(const std::vector<Level>& levels);

/// All of them, merged ones included, in order of id. The overall score comes first.
std::vector<Feature> readFeatures(Project& project);
FeatureId addFeature(Project& project, const Feature& feature);
void updateFeature(Project& project, const Feature& feature);

/// Empty unless the project is about a post.
QString readJobDescription(Project& project);
/// Features that were kept without an approval then wait for one.
void storeJobDescription(Project& project, const QString& description);

/// For the feature that stood for a group: it goes unless it has citations or verdicts of its own.
void removeIfUnused(Project& project, FeatureId id);

/// The user has shaped this feature, so it is never joined to another for scoring alike.
void keepApart(Project& project, FeatureId id);
std::vector<FeatureId> readKeptApart(Project& project);

/// The feature that this one counts as, after any merges.
FeatureId rootOf(const std::vector<Feature>& features, FeatureId id);

/// The column of a table of verdicts that tells named questions from open ones.
inline constexpr QStringView askedByNameColumn = u"asked by name";
/// The one that lists the features whose win was called clear, where margins were asked for.
inline constexpr QStringView clearWinsColumn = u"clear wins";
inline constexpr QStringView clearWinsSeparator = u" | ";

/// The feature that has this name, give or take folding, or null.
const Feature* findFeature(const std::vector<Feature>& features, const QString& name);
/// Whether the exported tables already have a column of this name.
bool isReservedName(const QString& name);

} // namespace pairmark
