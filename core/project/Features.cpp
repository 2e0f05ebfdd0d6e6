#include "core/project/Features.h"

#include "core/project/Query.h"
#include "core/project/Results.h"

namespace pairmark {
namespace {

constexpr StoredNames<Feature::Origin, 4> origins{{"overall", "discovered", "imported", "added"}};
constexpr StoredNames<Feature::Choice, 3> choices{{"auto", "keep", "drop"}};

} // namespace

std::vector<Feature> readFeatures(Project& project)
{
    std::vector<Feature> features;
    Query query(
        project,
        "SELECT id, origin, name, description, choice, merged_into FROM features ORDER BY id");
    while (query.next()) {
        Feature& feature = features.emplace_back();
        std::string origin;
        std::string choice;
        query.into(feature.id, origin, feature.name, feature.description, choice,
                   feature.mergedInto);
        feature.origin = origins.parse(origin);
        feature.choice = choices.parse(choice);
    }
    if (features.empty() || features.front().id != FeatureId::Overall) {
        throw damagedProject(project.path());
    }
    return features;
}

FeatureId addFeature(Project& project, const Feature& feature)
{
    discardFit(project);
    return Query(project,
                 "INSERT INTO features (origin, name, description, choice) VALUES (?, ?, ?, ?)",
                 origins.of(feature.origin), feature.name, feature.description,
                 choices.of(feature.choice))
        .insert<FeatureId>();
}

void updateFeature(Project& project, const Feature& feature)
{
    Query(project, "UPDATE features SET name = ?, description = ? WHERE id = ?", feature.name,
          feature.description, feature.id)
        .run();
    const int changed = Query(project,
                              "UPDATE features SET choice = ?1, merged_into = ?2 "
                              "WHERE id = ?3 AND (choice != ?1 OR merged_into IS NOT ?2)",
                              choices.of(feature.choice), feature.mergedInto, feature.id)
                            .run();
    if (changed > 0) {
        discardFit(project);
    }
}

QString foldedName(const QString& name)
{
    return name.normalized(QString::NormalizationForm_KC)
        .toCaseFolded()
        .replace(u'_', u' ')
        .simplified();
}

const Feature* findFeature(const std::vector<Feature>& features, const QString& name)
{
    const auto found = std::ranges::find(features, foldedName(name), [](const Feature& feature) {
        return foldedName(feature.name);
    });
    return found == features.end() ? nullptr : &*found;
}

bool isReservedName(const QString& name)
{
    static const QStringList reserved{u"item"_s,       u"name"_s,   u"overall"_s, u"overall se"_s,
                                      u"first"_s,      u"second"_s, u"judge"_s,   u"best rank"_s,
                                      u"worst rank"_s, u"ties"_s,   u"scale"_s,   u"flags"_s};
    return reserved.contains(foldedName(name));
}

} // namespace pairmark
