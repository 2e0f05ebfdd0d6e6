#include "core/rubric/FeatureEdits.h"

#include "core/base/Error.h"
#include "core/project/EditLog.h"
#include "core/project/Project.h"
#include "core/rubric/Protection.h"

namespace pairmark {
namespace {

constexpr qsizetype maxNameLength = 80;
constexpr qsizetype maxDescriptionLength = 2000;
constexpr std::size_t maxOwnFeatures = 40;

/// Collects an edit's changes along with what they replace.
class Draft {
public:
    explicit Draft(Project& project)
        : m_project(project)
    {}

    void change(const Feature& feature, const std::function<void(Feature&)>& how)
    {
        m_edit.before.features.push_back(feature);
        how(m_edit.after.features.emplace_back(feature));
    }

    /// It is stored as removed, which is what undoing the edit returns to.
    FeatureId add(Feature feature)
    {
        feature.isRemoved = true;
        feature.id = addFeature(m_project, feature);
        change(feature, [](Feature& added) { added.isRemoved = false; });
        return feature.id;
    }

    /// Takes the wordings out of the features that pass the test, and gives them the new meaning.
    /// Each keeps its direction, unless `isReversed` says which it has.
    void move(const QStringList& names, const std::function<bool(FeatureId)>& isSource,
              std::optional<FeatureId> target, std::optional<bool> isReversed = {})
    {
        const std::vector<Wording> all = readWordings(m_project);
        for (const QString& name : names) {
            const auto found = std::ranges::find(
                all, foldedName(name), [](const Wording& each) { return foldedName(each.name); });
            if (found == all.end()) {
                throw inputError(Tr::tr("Nothing was cited as “%1”.").arg(name));
            }
            m_edit.before.wordings.push_back(*found);
            Wording& moved = m_edit.after.wordings.emplace_back(*found);
            std::erase_if(moved.meanings, [&](const Meaning& each) {
                return isSource(each.feature) || each.feature == target;
            });
            const auto earlier = std::ranges::find_if(found->meanings, isSource, &Meaning::feature);
            if (target) {
                moved.meanings.push_back(
                    {*target,
                     isReversed.value_or(earlier != found->meanings.end() && earlier->isReversed)});
            }
            moved.proposals = placedByUser;
        }
    }

    LoggedEdit& edit() { return m_edit; }

private:
    Project& m_project;
    LoggedEdit m_edit;
};

void edit(Project& project, const QString& label, const std::function<void(Draft&)>& make)
{
    project.transact([&] {
        Draft draft(project);
        make(draft);
        draft.edit().label = label;
        applyEdit(project, draft.edit());
    });
}

void changeEach(Project& project, const QString& label, const QStringList& names,
                const std::function<void(Feature&)>& how)
{
    edit(project, label.arg(names.join(u", ")), [&](Draft& draft) {
        for (const QString& name : names) {
            draft.change(editableFeature(project, name), how);
        }
    });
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
    if (given.description.size() + given.low.size() + given.high.size() > maxDescriptionLength) {
        throw inputError(
            Tr::tr("The description of “%1” is longer than the limit of %L2 characters.")
                .arg(name)
                .arg(maxDescriptionLength));
    }
    feature.name = name;
    feature.description = given.description.simplified();
    feature.low = given.low.simplified();
    feature.high = given.high.simplified();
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

void chooseFeatures(Project& project, const QStringList& names, Feature::Choice choice)
{
    const std::array labels{Tr::tr("let reliability decide on %1"), Tr::tr("keep %1"),
                            Tr::tr("drop %1")};
    changeEach(project, labels.at(int(choice)), names,
               [&](Feature& feature) { feature.choice = choice; });
}

void rewordFeature(Project& project, const QString& name, const Feature& reworded)
{
    changeEach(project, Tr::tr("reword %1"), {name},
               [&](Feature& feature) { takeWords(feature, reworded, readFeatures(project)); });
}

void weighFeatures(Project& project, const QStringList& names, double weight)
{
    requireWeight(weight);
    changeEach(project, Tr::tr("weigh %1"), names,
               [&](Feature& feature) { feature.weight = weight; });
}

void clearWeights(Project& project)
{
    edit(project, Tr::tr("clear the weights"), [&](Draft& draft) {
        for (const Feature& feature : readFeatures(project)) {
            draft.change(feature, [](Feature& each) { each.weight.reset(); });
        }
    });
}

void mergeFeatures(Project& project, const QStringList& names)
{
    edit(project, Tr::tr("merge %1").arg(names.join(u", ")), [&](Draft& draft) {
        const Feature target = editableFeature(project, names.value(0));
        std::optional<double> weight = target.weight;
        for (const QString& name : names.mid(1)) {
            const Feature part = editableFeature(project, name);
            if (part.id == target.id) {
                throw inputError(Tr::tr("“%1” cannot be merged with itself.").arg(part.name));
            }
            if (part.isBarred() && !target.isBarred()) {
                throw inputError(
                    Tr::tr("“%1” may reflect who a writer is; keep it first if it is to count.")
                        .arg(part.name));
            }
            draft.change(part, [&](Feature& merged) { merged.mergedInto = target.id; });
            weight = part.weight ? weight.value_or(0) + *part.weight : weight;
        }
        draft.change(target, [&](Feature& whole) { whole.weight = weight; });
    });
}

void unmergeFeature(Project& project, const QString& name)
{
    edit(project, Tr::tr("unmerge %1").arg(name), [&](Draft& draft) {
        const Feature target = editableFeature(project, name);
        double freedWeight = 0;
        for (const Feature& part : readFeatures(project)) {
            if (part.mergedInto == target.id) {
                draft.change(part, [](Feature& freed) { freed.mergedInto.reset(); });
                freedWeight += part.weight.value_or(0);
            }
        }
        if (const double left = target.weight.value_or(0) - freedWeight; freedWeight > 0) {
            draft.change(target, [&](Feature& rest) {
                rest.weight = left > 0 ? std::optional(left) : std::nullopt;
            });
        }
        if (draft.edit().after.features.empty()) {
            throw inputError(Tr::tr("Nothing has been merged into “%1”.").arg(name));
        }
    });
}

void splitFeature(Project& project, const QString& name, const Feature& part,
                  const QStringList& wordings)
{
    edit(project, Tr::tr("split %1").arg(name), [&](Draft& draft) {
        Feature added{.protectedAttribute = discoveredFeature(project, name).protectedAttribute};
        takeWords(added, part, readFeatures(project));
        const auto isSource = isPartOf(project, name);
        draft.move(wordings, isSource, draft.add(added));
        for (const Wording& wording : draft.edit().before.wordings) {
            if (std::ranges::none_of(wording.meanings, isSource, &Meaning::feature)) {
                throw inputError(
                    Tr::tr("“%1” is not among the citations of “%2”.").arg(wording.name, name));
            }
        }
    });
}

void moveWordings(Project& project, const QStringList& wordings, const QString& from,
                  const QString& to, std::optional<bool> isReversed)
{
    edit(project, Tr::tr("move %1").arg(wordings.join(u", ")), [&](Draft& draft) {
        draft.move(wordings,
                   from.isEmpty() ? [](FeatureId) { return true; } : isPartOf(project, from),
                   to.isEmpty() ? std::nullopt : std::optional(discoveredFeature(project, to).id),
                   isReversed);
    });
}

void addOwnFeatures(Project& project, const std::vector<Feature>& features)
{
    const QString label =
        features.size() == 1 ? Tr::tr("add %1").arg(features.front().name) : Tr::tr("add a rubric");
    edit(project, label, [&](Draft& draft) {
        std::vector<Feature> all = readFeatures(project);
        if (std::ranges::count(all, Feature::Origin::Added, &Feature::origin) + features.size()
            > maxOwnFeatures) {
            throw inputError(
                Tr::tr("That is more than the limit of %1 added features.").arg(maxOwnFeatures));
        }
        for (const Feature& given : features) {
            requireWeight(given.weight.value_or(0));
            Feature feature{.origin = Feature::Origin::Added, .weight = given.weight};
            takeWords(feature, given, all);
            feature.choice = feature.protectedAttribute.isEmpty() ? Feature::Choice::Keep
                                                                  : Feature::Choice::Auto;
            feature.id = draft.add(feature);
            all.push_back(feature);
        }
        if (std::ranges::any_of(features,
                                [](const Feature& given) { return given.weight.has_value(); })) {
            draft.change(all.front(), [](Feature& overall) { overall.weight = 0; });
        }
    });
}

} // namespace pairmark
