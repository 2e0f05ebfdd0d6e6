#include "core/feedback/Drafts.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/feedback/Quotations.h"
#include "core/judge/Schema.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/store/Texts.h"

#include <ranges>

namespace pairmark {
namespace {

constexpr std::size_t maxPoints = 3;
constexpr qsizetype maxLength = 20'000;

struct Focus {
    std::vector<const Feature*> strongest;
    std::vector<const Feature*> weakest;
};

/// By the item's own profile, so that every writer has strengths and next steps.
Focus focusOf(const Results& results, std::size_t item)
{
    std::vector<std::pair<double, const Feature*>> profile;
    for (std::size_t index = 0; const FittedFeature* fitted : results.scored()) {
        if (const stats::Estimate score = fitted->scores[item]; index > 0 && score.isKnown()) {
            profile.emplace_back(score.value / std::sqrt(results.covariance[index][index]),
                                 &fitted->feature);
        }
        ++index;
    }
    std::ranges::stable_sort(profile, {}, &decltype(profile)::value_type::first);
    Focus focus;
    const std::size_t count =
        std::min({maxPoints, profile.size(), std::max<std::size_t>(1, profile.size() / 3)});
    for (std::size_t rank = 0; rank < count; ++rank) {
        focus.strongest.push_back(profile[profile.size() - 1 - rank].second);
        focus.weakest.push_back(profile[rank].second);
    }
    return focus;
}

QString listOf(const std::vector<const Feature*>& features)
{
    QStringList lines;
    for (const Feature* feature : features) {
        lines.append(feature->name + u": "_s + feature->description.simplified());
    }
    return features.empty() ? u"Overall: How well the text serves the task."_s : lines.join(u'\n');
}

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

QStringList pointsIn(const Json& points, const QString& text, const Item& item, const Roll& roll)
{
    QStringList lines;
    for (const Json& point : points) {
        const QString comment = stringAt(point, "/comment").simplified();
        const QString line =
            Tr::tr("%1: %2").arg(stringAt(point, "/feature").simplified(), comment);
        const std::optional<QString> quote = findQuotation(stringAt(point, "/quote"), text);
        if (!comment.isEmpty() && !roll.namesAnother(line, item)) {
            lines.append(quote && !roll.namesAnother(*quote, item) ? line + u"\n> "_s + *quote
                                                                   : line);
        }
    }
    return lines;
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

Prompt feedbackPrompt()
{
    const Json points = schema::array(schema::object({{u"feature"_s, schema::string(100)},
                                                      {u"quote"_s, schema::string(250)},
                                                      {u"comment"_s, schema::string(400)}}),
                                      maxPoints);
    return {u"feedback.v1"_s,
            schema::object({{u"strengths"_s, points}, {u"next_steps"_s, points}})};
}

std::vector<std::size_t> itemsToDraft(Project& project, const Results& results)
{
    const std::map<ItemId, Feedback> written = feedbackInForce(project, results);
    std::vector<std::size_t> items;
    for (std::size_t index = 0; index < results.items.size(); ++index) {
        const Item& item = results.items[index];
        if (item.judgedText() && results.overall.scores[index].isKnown()
            && !written.contains(item.id)) {
            items.push_back(index);
        }
    }
    return items;
}

qsizetype draftFeedback(const Pipeline& pipeline, const QString& task, const Results& results,
                        const std::vector<std::size_t>& items)
{
    Project& project = pipeline.project();
    std::vector<RequestId> requests;
    recordWork(project, [&] {
        Request request = pipeline.draft(feedbackPrompt());
        for (const std::size_t item : items) {
            const auto [strongest, weakest] = focusOf(results, item);
            request.passages = {{u"TASK"_s, storeText(project, task), true},
                                {u"STRONGEST"_s, storeText(project, listOf(strongest))},
                                {u"WEAKEST"_s, storeText(project, listOf(weakest))},
                                {u"TEXT"_s, results.items[item].judgedText().value_or(TextId{})}};
            requests.push_back(
                storeRequest(project, request, QString::number(qint64(results.items[item].id))));
        }
    });
    const Roll roll(project, results.items);
    const auto storeDrafts = [&] {
        for (auto request = requests.begin(); const std::size_t index : items) {
            if (const std::optional<Json> answer = readAnswer(project, *request++)) {
                const Item& item = results.items[index];
                const QString text = originalText(project, item);
                storeFeedback(project, item,
                              {bodyOf(pointsIn(valueAt(*answer, "/strengths"), text, item, roll),
                                      pointsIn(valueAt(*answer, "/next_steps"), text, item, roll)),
                               false, featuresOf(focusOf(results, index))});
            }
        }
    };
    // A run that a cost cap or a request file stops short still gives its drafts, when it is
    // repeated.
    recordWork(project, storeDrafts);
    pipeline.answer(Tr::tr("Drafting feedback"), requests);
    recordWork(project, storeDrafts);
    pipeline.noteRefused(requests,
                         [&](std::size_t index) { return results.items[items[index]].label(); });
    pipeline.requireAnsweredOrRefused(requests);
    return std::ssize(requests) - std::ssize(unansweredAmong(project, requests));
}

QString feedbackBody(const std::map<ItemId, Feedback>& written, const Results& results,
                     std::size_t item)
{
    if (const auto found = written.find(results.items[item].id); found != written.end()) {
        return found->second.body;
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
