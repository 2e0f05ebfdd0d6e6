#include "core/feedback/Drafts.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/items/Quotations.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/store/Texts.h"

#include <ranges>

namespace pairmark {
namespace {

constexpr qsizetype maxLength = 20'000;

QString bodyOf(const QStringList& strengths, const QStringList& nextSteps)
{
    QStringList sections;
    for (const auto& [heading, points] :
         {std::pair(Tr::tr("Strengths"), strengths), {Tr::tr("Next steps"), nextSteps}}) {
        if (!points.isEmpty()) {
            sections.append(u"# "_s + heading + u"\n\n"_s + points.join(u"\n\n"));
        }
    }
    return sections.join(u"\n\n");
}

QString withQuotation(const QString& words, const QString& quote)
{
    return (quote.isEmpty() ? words : words + u"\n> "_s + quote).trimmed();
}

QString stepFrom(int level, const Criterion& criterion, const Inspection::Point& point)
{
    const auto drafted =
        level < 0 ? point.steps.end() : point.steps.find(foldedName(criterion.levels[level].name));
    if (drafted != point.steps.end() && !drafted->second.isEmpty()) {
        return drafted->second;
    }
    const QString aim =
        level < 0 || level == criterion.top() ? QString() : criterion.aimFrom(level).descriptor;
    return aim.isEmpty() ? aim : Tr::tr("Aim for this. %1").arg(aim);
}

QString bodyByLevels(const Inspection& inspection, const Criteria& criteria,
                     const std::vector<LevelCell>& cells)
{
    const QString lead =
        inspection.nextStepWords.isEmpty() ? Tr::tr("Next step") : inspection.nextStepWords;
    QStringList paragraphs{inspection.opening};
    for (const auto& [criterion, cell] : std::views::zip(criteria, cells)) {
        const Inspection::Point& point = inspection.pointOn(criterion.id);
        const QString step = stepFrom(cell.level, criterion, point);
        paragraphs << u"# "_s + criterion.name << withQuotation(point.comment, point.quote)
                   << (step.isEmpty() ? step : u"%1: %2"_s.arg(lead, step));
    }
    paragraphs.removeAll(QString());
    return paragraphs.join(u"\n\n");
}

QString originalText(Project& project, const Item& item)
{
    return item.text ? readText(project, *item.text) : QString();
}

std::vector<FeatureId> featuresOf(const Focus& focus)
{
    std::vector<FeatureId> ids;
    for (const auto* features : {&focus.strongest, &focus.weakest}) {
        ids.append_range(*features | std::views::transform(&Feature::id));
    }
    return ids;
}

/// Whether the draft speaks of a feature that is no longer in the rubric.
bool isOutdated(const Feedback& draft, const Results& results)
{
    const auto isKept = [&](FeatureId id) {
        return std::ranges::any_of(results.features, [id](const FittedFeature& each) {
            return each.isKept && each.feature.id == id;
        });
    };
    // A draft from release 0.1.0 does not list its features, but each point starts with one.
    const auto isNamedThoughDropped = [&](const FittedFeature& fitted) {
        return !fitted.isKept
               && draft.body.contains(u'\n' + fitted.feature.name + u':', Qt::CaseInsensitive);
    };
    return !std::ranges::all_of(draft.features, isKept)
           || (draft.features.empty()
               && std::ranges::any_of(results.features, isNamedThoughDropped));
}

} // namespace

std::map<ItemId, Feedback> feedbackInForce(Project& project, const Results& results)
{
    std::map<ItemId, Feedback> written = readFeedback(project);
    std::erase_if(written, [&](const auto& each) {
        return !each.second.isEdited && isOutdated(each.second, results);
    });
    return written;
}

Feedback draftWithoutLevels(const Inspection& inspection, const Focus& focus)
{
    const auto linesOn = [&](const std::vector<const Feature*>& features, bool isStrength) {
        QStringList lines;
        for (const Feature* feature : features) {
            const Inspection::Point& point = inspection.pointOn(feature->id);
            const QString step = point.steps.empty() ? QString() : point.steps.begin()->second;
            if (const QString words = isStrength ? point.comment : step; !words.isEmpty()) {
                lines.append(withQuotation(Tr::tr("%1: %2").arg(feature->name, words),
                                           isStrength ? point.quote : point.faultQuote));
            }
        }
        return lines;
    };
    const Feature overall{.id = FeatureId::Overall, .name = Tr::tr("Overall")};
    auto [strongest, weakest] = focus;
    if (strongest.empty()) {
        strongest = weakest = {&overall};
    }
    return {
        (inspection.opening + u"\n\n"_s + bodyOf(linesOn(strongest, true), linesOn(weakest, false)))
            .trimmed(),
        false, featuresOf(focus)};
}

QString feedbackBody(Project& project, const std::map<ItemId, Feedback>& written,
                     const Results& results, const Marks& marks, std::size_t item)
{
    const ItemId id = results.items[item].id;
    if (const auto found = written.find(id);
        found != written.end() && (found->second.isEdited || marks.criteria.empty())) {
        return found->second.body;
    }
    if (!marks.criteria.empty()) {
        return bodyByLevels(readInspection(project, id).value_or(Inspection()), marks.criteria,
                            marks.levels[item]);
    }
    const auto [strongest, weakest] = focusOf(results, item);
    if (strongest == weakest) {
        return {};
    }
    QStringList strengths;
    for (const Feature* feature : strongest) {
        strengths.append(
            Tr::tr("%1: This is among the stronger sides of your work.").arg(feature->name));
    }
    QStringList nextSteps;
    for (const Feature* feature : weakest) {
        const QString aim =
            (feature->high.isEmpty() ? feature->description : feature->high).simplified();
        nextSteps.append(aim.isEmpty()
                             ? Tr::tr("%1: You have most to gain here.").arg(feature->name)
                             : Tr::tr("%1: What to aim for: %2").arg(feature->name, aim));
    }
    return bodyOf(strengths, nextSteps);
}

void editFeedback(Project& project, const QString& label, const QString& body)
{
    const std::vector<Item> items = readItems(project);
    const std::size_t item = findItem(items, label);
    if (body.size() > maxLength) {
        throw inputError(Tr::tr("Feedback can have at most %L1 characters.").arg(maxLength));
    }
    const QString text = originalText(project, items[item]);
    const Roll roll(project, items);
    for (const QString& line : body.split(u'\n')) {
        if (line.trimmed().startsWith(u'>') && !findQuotation(line.trimmed().sliced(1), text)) {
            throw inputError(Tr::tr("The quotation “%1” is not in this item's text.")
                                 .arg(excerpt(line.trimmed().sliced(1), 60)));
        }
        if (roll.namesAnother(line, items[item])) {
            throw inputError(
                Tr::tr("“%1” names another writer, and feedback must not.").arg(excerpt(line, 60)));
        }
    }
    perform(project, Tr::tr("edit the feedback for %1").arg(label),
            [&] { storeFeedback(project, items[item], {body.trimmed(), true}); });
}

} // namespace pairmark
