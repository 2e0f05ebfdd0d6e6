#include "core/rubric/features/Features.h"

#include "core/base/Application.h"
#include "core/base/Text.h"
#include "core/rubric/features/FeatureCoding.h"
#include "core/rubric/features/Protection.h"
#include "core/store/Query.h"
#include "core/store/StoredSetting.h"

#include <QDateTime>

namespace pairmark {
namespace {

constexpr StoredNames<Feature::Origin, 4> origins{{"overall", "discovered", "imported", "added"}};
constexpr StoredNames<Feature::Choice, 3> choices{{"auto", "keep", "drop"}};

} // namespace

Approval Approval::now(const QString& by)
{
    return {actingUser(by), QDateTime::currentDateTimeUtc().toString(Qt::ISODate)};
}

QString descriptorsOf(const std::vector<Level>& levels)
{
    QStringList parts;
    for (const Level& level : levels) {
        if (!level.descriptor.isEmpty()) {
            parts.append(level.name + u": "_s + level.descriptor
                         + (level.descriptor.back().isPunct() ? u""_s : u"."_s));
        }
    }
    return parts.join(u' ');
}

std::vector<Feature> readFeatures(Project& project)
{
    std::vector<Feature> features;
    Query query(project,
                R"(
        SELECT id, origin, name, description, low, high, protected_attribute, choice, weight,
               merged_into, approved_by, approved_at, (SELECT 1 FROM settings WHERE name = 'job'), levels
        FROM features WHERE NOT is_removed ORDER BY id)");
    while (query.next()) {
        Feature& feature = features.emplace_back();
        std::string origin;
        std::string choice;
        query.into(feature.id, origin, feature.name, feature.description, feature.low, feature.high,
                   feature.protectedAttribute, choice, feature.weight, feature.mergedInto,
                   feature.approval.by, feature.approval.time, feature.needsApproval);
        feature.levels = levelsIn(parseJson(query.get<QByteArray>(13)).value_or(Json()));
        feature.origin = origins.parse(origin);
        feature.choice = choices.parse(choice);
        if (feature.origin == Feature::Origin::Imported && feature.protectedAttribute.isEmpty()) {
            feature.protectedAttribute = protectedAttributeIn(feature.name);
        }
    }
    if (features.empty() || features.front().id != FeatureId::Overall) {
        throw damagedProject(project.path());
    }
    return features;
}

FeatureId addFeature(Project& project, const Feature& feature)
{
    Feature added = feature;
    added.id = Query(project, "INSERT INTO features (origin, name) VALUES (?, '')",
                     origins.of(feature.origin))
                   .insert<FeatureId>();
    updateFeature(project, added);
    return added.id;
}

void updateFeature(Project& project, const Feature& feature)
{
    Query(project,
          "UPDATE features SET name = ?, description = ?, low = ?, high = ?, protected_attribute = "
          "?, choice = ?, weight = ?, merged_into = ?, levels = ?, approved_by = ?, approved_at = "
          "? WHERE id = ?",
          feature.name, feature.description, feature.low, feature.high, feature.protectedAttribute,
          choices.of(feature.choice), feature.weight, feature.mergedInto,
          jsonText(jsonOf(feature.levels)), feature.approval.by, feature.approval.time, feature.id)
        .run();
}

QString readJobDescription(Project& project)
{
    QString description;
    readSetting(project, "job", description);
    return description;
}

void storeJobDescription(Project& project, const QString& description)
{
    writeSetting(project, "job", description);
    Query(project, "UPDATE features SET choice = 'auto' WHERE choice = 'keep' AND approved_by = ''")
        .run();
}

void removeIfUnused(Project& project, FeatureId id)
{
    Query(project, R"(
        UPDATE features SET is_removed = 1 WHERE id = ?1 AND origin = 'discovered'
          AND ?1 NOT IN (SELECT feature FROM meanings UNION SELECT feature FROM question_features))",
          id)
        .run();
}

void keepApart(Project& project, FeatureId id)
{
    Query(project, "INSERT OR IGNORE INTO features_kept_apart VALUES (?)", id).run();
}

std::vector<FeatureId> readKeptApart(Project& project)
{
    return Query(project, "SELECT feature FROM features_kept_apart").all<FeatureId>();
}

FeatureId rootOf(const std::vector<Feature>& features, FeatureId id)
{
    // Bounded, in case a damaged file has a loop of merges.
    for (std::size_t hops = 0; hops < features.size(); ++hops) {
        const auto feature = std::ranges::lower_bound(features, id, {}, &Feature::id);
        const std::optional<FeatureId> parent =
            feature != features.end() && feature->id == id ? feature->mergedInto : std::nullopt;
        if (!parent) {
            break;
        }
        id = *parent;
    }
    return id;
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
                                      u"worst rank"_s, u"ties"_s,   u"scale"_s,   u"flags"_s,
                                      u"shown"_s};
    return reserved.contains(foldedName(name)) || foldedName(name) == askedByNameColumn
           || foldedName(name) == clearWinsColumn;
}

} // namespace pairmark
