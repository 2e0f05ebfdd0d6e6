#include "core/rubric/features/FeatureEdits.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/rubric/features/Citations.h"
#include "core/rubric/features/Protection.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"

#include <QSet>

namespace pairmark {
namespace {

constexpr qsizetype maxNameLength = 80;
constexpr qsizetype maxDescriptionLength = 4000;
constexpr std::ptrdiff_t maxOwnFeatures = 40;

void change(Project& project, Feature feature, const std::function<void(Feature&)>& how)
{
    how(feature);
    updateFeature(project, feature);
    keepApart(project, feature.id);
}

void changeEach(Project& project, const QString& label, const QStringList& names,
                const std::function<void(Feature&)>& how)
{
    perform(project, label.arg(names.join(u", ")), [&] {
        for (const QString& name : names) {
            change(project, editableFeature(project, name), how);
        }
    });
}

std::vector<Wording> wordingsNamed(Project& project, const QStringList& names)
{
    const std::vector<Wording> all = readWordings(project);
    std::vector<Wording> named;
    for (const QString& name : names) {
        const auto found = std::ranges::find(
            all, foldedName(name), [](const Wording& each) { return foldedName(each.name); });
        if (found == all.end()) {
            throw inputError(Tr::tr("Nothing was cited as “%1”.").arg(name));
        }
        named.push_back(*found);
    }
    return named;
}

/// Takes the wording out of the features that pass the test, and gives it the new meaning. It keeps
/// its direction, unless `isReversed` says which it has.
void moveWording(Project& project, const Wording& wording,
                 const std::function<bool(FeatureId)>& isSource, std::optional<FeatureId> target,
                 std::optional<bool> isReversed = {})
{
    std::vector<Meaning> meanings = wording.meanings;
    std::erase_if(meanings, [&](const Meaning& each) {
        return isSource(each.feature) || each.feature == target;
    });
    const auto earlier = std::ranges::find_if(wording.meanings, isSource, &Meaning::feature);
    if (target) {
        meanings.push_back({*target, isReversed.value_or(earlier != wording.meanings.end()
                                                         && earlier->isReversed)});
    }
    setMeanings(project, wording.id, meanings);
    setProposals(project, wording.id, placedByUser);
}

std::vector<Level> checkedLevels(std::vector<Level> levels, const QString& feature)
{
    constexpr std::size_t maxLevels = 12;
    std::ranges::stable_sort(levels, {}, &Level::worth);
    QSet<QString> names{QString()};
    for (Level& level : levels) {
        level = {level.name.simplified().left(maxNameLength), level.descriptor.simplified(),
                 level.worth};
        names.insert(foldedName(level.name));
    }
    if (levels.size() < 2 || levels.size() > maxLevels || names.size() <= std::ssize(levels)
        || levels.front().worth < 0 || !std::isfinite(levels.back().worth)
        || std::ranges::adjacent_find(levels, {}, &Level::worth) != levels.end()) {
        throw inputError(
            Tr::tr(
                "“%1” needs 2 to %2 levels, each with its own name and its own worth of 0 or more.")
                .arg(feature, QString::number(maxLevels)));
    }
    return levels;
}

/// Gives `feature` the words of `given`, if they are fit to use beside the other features.
void takeWords(Feature& feature, const Feature& given, const std::vector<Feature>& others)
{
    const QString name = given.name.simplified();
    if (foldedName(name).isEmpty() || isReservedName(name) || name.size() > maxNameLength) {
        throw inputError(
            Tr::tr("A feature cannot be called “%1”.").arg(name.left(2 * maxNameLength)));
    }
    if (const Feature* taken = findFeature(others, name); taken && taken->id != feature.id) {
        throw inputError(Tr::tr("There already is a feature called “%1”.").arg(taken->name));
    }
    if (given.description.size() + given.low.size() + given.high.size()
            + descriptorsOf(given.levels).size()
        > maxDescriptionLength) {
        throw inputError(
            Tr::tr("The description of “%1” is longer than the limit of %L2 characters.")
                .arg(name)
                .arg(maxDescriptionLength));
    }
    feature.name = name;
    feature.description = given.description.simplified();
    feature.low = given.low.simplified();
    feature.high = given.high.simplified();
    if (!given.levels.empty()) {
        feature.levels = checkedLevels(given.levels, name);
    }
    // A new name does not change what the citations were about.
    if (feature.protectedAttribute.isEmpty()) {
        feature.protectedAttribute = protectedAttributeIn(name);
    }
}

void requireWeight(double weight)
{
    if (std::isnan(weight) || weight < 0 || weight > 1e6) {
        throw inputError(Tr::tr("A weight must be between 0 and a million."));
    }
}

void choose(Feature& feature, Feature::Choice choice, const QString& by = {})
{
    feature.choice = choice;
    if (choice != Feature::Choice::Keep) {
        feature.approval = {};
    } else if (feature.needsApproval && !feature.approval.isGiven()) {
        feature.approval = Approval::now(by);
    }
}

void addOrReplace(Project& project, const Feature& given, std::vector<Feature> all, bool mayReplace)
{
    Feature feature{.origin = Feature::Origin::Added, .needsApproval = all.front().needsApproval};
    bool isNew = true;
    if (const Feature* same = mayReplace ? findFeature(all, given.name) : nullptr) {
        if (same->origin == Feature::Origin::Discovered) {
            // It means what its citations do, and not what was promised.
            change(project, *same,
                   [](Feature& found) { found.name = Tr::tr("%1 (discovered)").arg(found.name); });
            all = readFeatures(project);
        } else if (same->id != FeatureId::Overall) {
            feature = *same;
            isNew = false;
        }
    }

    takeWords(feature, given, all);
    feature.weight = given.weight;
    feature.approval = {};
    choose(feature,
           feature.protectedAttribute.isEmpty() ? Feature::Choice::Keep : Feature::Choice::Auto);
    isNew ? void(addFeature(project, feature)) : updateFeature(project, feature);
}

/// Only these can hold citations: the others' silence would mean nothing.
Feature discoveredFeature(Project& project, const QString& name)
{
    Feature feature = editableFeature(project, name);
    if (feature.origin != Feature::Origin::Discovered) {
        throw inputError(
            Tr::tr("“%1” was not discovered, so it holds no citations.").arg(feature.name));
    }
    return feature;
}

std::function<bool(FeatureId)> isPartOf(Project& project, const QString& name)
{
    return [all = readFeatures(project), root = editableFeature(project, name).id](FeatureId id) {
        return rootOf(all, id) == root;
    };
}

} // namespace

Feature editableFeature(Project& project, const QString& name)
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

void chooseFeatures(Project& project, const QStringList& names, Feature::Choice choice,
                    const QString& by)
{
    const std::array labels{Tr::tr("let reliability decide on %1"), Tr::tr("keep %1"),
                            Tr::tr("drop %1")};
    changeEach(project, labels.at(int(choice)), names,
               [&](Feature& feature) { choose(feature, choice, by); });
}

void rewordFeature(Project& project, const QString& name, const Feature& reworded)
{
    changeEach(project, Tr::tr("reword %1"), {name}, [&](Feature& feature) {
        const bool wasProtected = !feature.protectedAttribute.isEmpty();
        takeWords(feature, reworded, readFeatures(project));
        // An approval is of the words, so whoever changes them answers for the new ones.
        if (std::exchange(feature.approval, {}).isGiven()) {
            const bool isNewlyProtected = !wasProtected && !feature.protectedAttribute.isEmpty();
            choose(feature, isNewlyProtected ? Feature::Choice::Auto : Feature::Choice::Keep);
        }
    });
}

void weighFeatures(Project& project, const QStringList& names, double weight)
{
    requireWeight(weight);
    changeEach(project, Tr::tr("weigh %1"), names,
               [&](Feature& feature) { feature.weight = weight; });
}

void clearWeights(Project& project)
{
    perform(project, Tr::tr("clear the weights"), [&] {
        for (Feature& feature : readFeatures(project)) {
            feature.weight.reset();
            updateFeature(project, feature);
        }
    });
}

void mergeFeatures(Project& project, const QStringList& names)
{
    perform(project, Tr::tr("merge %1").arg(names.join(u", ")), [&] {
        const Feature target = editableFeature(project, names.value(0));
        std::optional<double> weight = target.weight;
        for (const QString& name : names.mid(1)) {
            const Feature part = editableFeature(project, name);
            if (part.id == target.id) {
                throw inputError(Tr::tr("“%1” cannot be merged with itself.").arg(part.name));
            }
            if (part.isBarred() && !target.isBarred()) {
                throw inputError(
                    (part.protectedAttribute.isEmpty()
                         ? Tr::tr("“%1” has not been approved; keep it first if it is to count.")
                         : Tr::tr("“%1” may reflect who a writer is; keep it first if it is to "
                                  "count."))
                        .arg(part.name));
            }
            change(project, part, [&](Feature& merged) { merged.mergedInto = target.id; });
            weight = part.weight ? weight.value_or(0) + *part.weight : weight;
        }
        change(project, target, [&](Feature& whole) { whole.weight = weight; });
    });
}

void unmergeFeature(Project& project, const QString& name)
{
    perform(project, Tr::tr("unmerge %1").arg(name), [&] {
        const Feature target = editableFeature(project, name);
        double freedWeight = 0;
        bool hasParts = false;
        for (const Feature& part : readFeatures(project)) {
            if (part.mergedInto == target.id) {
                change(project, part, [](Feature& freed) { freed.mergedInto.reset(); });
                hasParts = true;
                freedWeight += part.weight.value_or(0);
            }
        }
        if (const double left = target.weight.value_or(0) - freedWeight; freedWeight > 0) {
            change(project, target, [&](Feature& rest) {
                rest.weight = left > 0 ? std::optional(left) : std::nullopt;
            });
        }
        removeIfUnused(project, target.id);
        if (!hasParts) {
            throw inputError(Tr::tr("Nothing has been merged into “%1”.").arg(name));
        }
    });
}

void splitFeature(Project& project, const QString& name, const Feature& part,
                  const QStringList& wordings)
{
    perform(project, Tr::tr("split %1").arg(name), [&] {
        Feature added{.protectedAttribute = discoveredFeature(project, name).protectedAttribute};
        takeWords(added, part, readFeatures(project));
        const auto isSource = isPartOf(project, name);
        const FeatureId target = addFeature(project, added);
        keepApart(project, target);
        keepApart(project, editableFeature(project, name).id);
        for (const Wording& wording : wordingsNamed(project, wordings)) {
            if (std::ranges::none_of(wording.meanings, isSource, &Meaning::feature)) {
                throw inputError(
                    Tr::tr("“%1” is not among the citations of “%2”.").arg(wording.name, name));
            }
            moveWording(project, wording, isSource, target);
        }
    });
}

void moveWordings(Project& project, const QStringList& wordings, const QString& from,
                  const QString& to, std::optional<bool> isReversed)
{
    perform(project, Tr::tr("move %1").arg(wordings.join(u", ")), [&] {
        const auto isSource =
            from.isEmpty() ? [](FeatureId) { return true; } : isPartOf(project, from);
        const auto target =
            to.isEmpty() ? std::nullopt : std::optional(discoveredFeature(project, to).id);
        for (const Wording& wording : wordingsNamed(project, wordings)) {
            moveWording(project, wording, isSource, target, isReversed);
        }
    });
}

bool addProposedFeature(Project& project, const Feature& proposal)
{
    const std::vector<Feature> all = readFeatures(project);
    Feature feature{.origin = Feature::Origin::Added};
    try {
        takeWords(feature, proposal, all);
    } catch (const Error&) {
        return false;
    }
    const bool hasRoom =
        std::ranges::count(all, Feature::Origin::Added, &Feature::origin) < maxOwnFeatures;
    if (hasRoom) {
        addFeature(project, feature);
    }
    return hasRoom;
}

void addOwnFeatures(Project& project, const std::vector<Feature>& features)
{
    const QString label =
        features.size() == 1 ? Tr::tr("add %1").arg(features.front().name) : Tr::tr("add a rubric");
    perform(project, label, [&] {
        std::vector<Feature> all = readFeatures(project);
        QSet<QString> names;
        for (const Feature& given : features) {
            requireWeight(given.weight.value_or(0));
            addOrReplace(project, given, all,
                         !given.levels.empty() && !names.contains(foldedName(given.name)));
            names.insert(foldedName(given.name));
            all = readFeatures(project);
            if (std::ranges::count(all, Feature::Origin::Added, &Feature::origin)
                > maxOwnFeatures) {
                throw inputError(Tr::tr("That is more than the limit of %1 added features.")
                                     .arg(maxOwnFeatures));
            }
        }
        if (std::ranges::any_of(features,
                                [](const Feature& given) { return given.weight.has_value(); })) {
            change(project, all.front(), [](Feature& overall) { overall.weight = 0; });
        }
    });
}

} // namespace pairmark
