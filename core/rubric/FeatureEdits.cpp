#include "core/rubric/FeatureEdits.h"

#include "core/base/Error.h"
#include "core/project/Comparisons.h"
#include "core/project/Project.h"

namespace pairmark {
namespace {

Feature editable(Project& project, const QString& name)
{
    const std::vector<Feature> features = readFeatures(project);
    const Feature* feature = findFeature(features, name);
    if (!feature || feature->id == FeatureId::Overall) {
        throw inputError(Tr::tr("There is no feature called “%1”.").arg(name));
    }
    if (feature->mergedInto) {
        throw inputError(Tr::tr("“%1” has been merged into another feature.").arg(feature->name));
    }
    return *feature;
}

bool isAskedAbout(Project& project, FeatureId id)
{
    return std::ranges::any_of(readQuestions(project), [id](const Question& question) {
        return std::ranges::count(question.features, id, &Question::NamedFeature::feature) > 0;
    });
}

QString freeName(Project& project, const QString& name, FeatureId owner)
{
    const std::vector<Feature> features = readFeatures(project);
    if (foldedName(name).isEmpty() || isReservedName(name)) {
        throw inputError(Tr::tr("A feature cannot be called “%1”.").arg(name));
    }
    if (const Feature* taken = findFeature(features, name); taken && taken->id != owner) {
        throw inputError(Tr::tr("There already is a feature called “%1”.").arg(taken->name));
    }
    return name.simplified();
}

} // namespace

void chooseFeatures(Project& project, const QStringList& names, Feature::Choice choice)
{
    project.transact([&] {
        for (const QString& name : names) {
            Feature feature = editable(project, name);
            feature.choice = choice;
            updateFeature(project, feature);
        }
    });
}

void renameFeature(Project& project, const QString& name, const QString& newName,
                   const std::optional<QString>& description)
{
    project.transact([&] {
        Feature feature = editable(project, name);
        feature.name = freeName(project, newName, feature.id);
        const QString reworded = description.value_or(feature.description).simplified();
        if (feature.origin == Feature::Origin::Added && reworded != feature.description
            && isAskedAbout(project, feature.id)) {
            throw inputError(
                Tr::tr("The judge has been asked about “%1” in its present words; drop it, and add "
                       "the new description as another feature.")
                    .arg(name));
        }
        feature.description = reworded;
        updateFeature(project, feature);
    });
}

void mergeFeatures(Project& project, const QStringList& names)
{
    project.transact([&] {
        const FeatureId target = editable(project, names.value(0)).id;
        for (const QString& name : names.mid(1)) {
            Feature feature = editable(project, name);
            if (feature.id == target) {
                throw inputError(Tr::tr("“%1” cannot be merged with itself.").arg(feature.name));
            }
            feature.mergedInto = target;
            updateFeature(project, feature);
        }
    });
}

void unmergeFeature(Project& project, const QString& name)
{
    project.transact([&] {
        const FeatureId target = editable(project, name).id;
        std::vector<Feature> parts = readFeatures(project);
        std::erase_if(parts, [&](const Feature& part) { return part.mergedInto != target; });
        if (parts.empty()) {
            throw inputError(Tr::tr("Nothing has been merged into “%1”.").arg(name));
        }
        for (Feature& part : parts) {
            part.mergedInto.reset();
            updateFeature(project, part);
        }
    });
}

void addOwnFeature(Project& project, const QString& name, const QString& description)
{
    project.transact([&] {
        addFeature(project, {.origin = Feature::Origin::Added,
                             .name = freeName(project, name, {}),
                             .description = description.simplified(),
                             .choice = Feature::Choice::Keep});
    });
}

} // namespace pairmark
