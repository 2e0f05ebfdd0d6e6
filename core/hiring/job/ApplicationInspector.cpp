#include "core/hiring/job/ApplicationInspector.h"

#include "core/hiring/job/Evidence.h"
#include "core/items/Quotations.h"
#include "core/items/ReadingAlone.h"
#include "core/items/Workload.h"
#include "core/judge/Schema.h"
#include "core/store/Query.h"
#include "core/store/Texts.h"

#include <ranges>

namespace pairmark {
namespace {

QString keyOf(const MustHave& /*kind*/, qsizetype index)
{
    return u"must_have_%1"_s.arg(index + 1);
}

QString keyOf(const Feature& /*kind*/, qsizetype index)
{
    return u"criterion_%1"_s.arg(index + 1);
}

QString questionsOn(const auto& subjects)
{
    QStringList lines;
    for (const auto& [index, each] : std::views::enumerate(subjects)) {
        lines.append(u"%1. %2: %3"_s.arg(keyOf(each, index), each.name, each.description));
    }
    return lines.join(u'\n');
}

/// An answer either way must rest on words that are really there.
Claim claimIn(const Json& field, const QString& text)
{
    const Claim::Answer answer = answerNamed(stringAt(field, "/answer"));
    if (answer == Claim::Answer::NotStated) {
        return {answer};
    }
    const std::optional<QString> quote = findQuotation(stringAt(field, "/quote"), text);
    return quote ? Claim{answer, *quote} : Claim();
}

} // namespace

ApplicationInspector::ApplicationInspector(Project& project)
    : m_project(project)
    , m_mustHaves(readApprovedMustHaves(project))
    , m_criteria(readApprovedCriteria(project))
{
    if (m_mustHaves.empty() && m_criteria.empty()) {
        return;
    }
    const std::vector<ItemId> done = Query(project, R"(
        SELECT id FROM items AS i
        WHERE NOT EXISTS (
            SELECT id FROM must_haves WHERE approved_by != ''
            EXCEPT SELECT must_have FROM must_have_answers WHERE item = i.id AND text = i.text)
          AND NOT EXISTS (
            SELECT id, checksum(description) FROM features
            WHERE approved_by != '' AND merged_into IS NULL AND NOT is_removed
            EXCEPT SELECT feature, words FROM criterion_quotes WHERE item = i.id AND text = i.text)
        ORDER BY id)")
                                         .all<ItemId>();
    m_pending = readItems(project);
    std::erase_if(m_pending, [&](const Item& item) {
        return !item.judgedText() || std::ranges::binary_search(done, item.id);
    });
}

Prompt ApplicationInspector::prompt() const
{
    using namespace schema;
    const Json quote = string(300);
    Fields fields;
    for (const auto& [index, each] : std::views::enumerate(m_mustHaves)) {
        fields.emplace_back(
            keyOf(each, index),
            object({{u"quote"_s, quote},
                    {u"answer"_s, choice({u"met"_s, u"not met"_s, u"not stated"_s})}}));
    }
    for (const auto& [index, each] : std::views::enumerate(m_criteria)) {
        fields.emplace_back(keyOf(each, index), quote);
    }
    return {u"application-inspection.v1"_s, object(fields)};
}

Workload ApplicationInspector::workload() const
{
    constexpr double tokensPerAnswer = 40;
    return {.calls = std::ssize(m_pending),
            .prompt = prompt(),
            .sharedText = questionsOn(m_mustHaves) + questionsOn(m_criteria),
            .answerTokens = tokensPerAnswer * double(m_mustHaves.size() + m_criteria.size()),
            .textsPerCall = 1};
}

QString ApplicationInspector::preview(Delivery delivery) const
{
    return previewWork(m_project, checkedJudgeSettings(m_project), delivery, {workload()},
                       inspectionsText(std::ssize(m_pending)))
        .text;
}

void ApplicationInspector::inspect(const Pipeline& pipeline) const
{
    const auto items = m_pending | std::views::transform([](const Item& item) { return &item; })
                       | std::ranges::to<std::vector>();
    Request request = pipeline.draft(prompt());
    const auto ask = [&](std::size_t index) {
        // Copies of a text share a request, and so their answers.
        request.passages = {{u"MUST_HAVES"_s, storeText(m_project, questionsOn(m_mustHaves)), true},
                            {u"CRITERIA"_s, storeText(m_project, questionsOn(m_criteria)), true},
                            {u"TEXT"_s, items[index]->judgedText().value_or(TextId{})}};
        return storeRequest(m_project, request);
    };
    pipeline.requireAnsweredOrRefused(
        readEachAlone(pipeline, items, ask, [&](std::size_t index, RequestId answered) {
            store(*items[index], answered);
        }));
}

void ApplicationInspector::store(const Item& item, RequestId request) const
{
    const std::optional<Json> answer = readAnswer(m_project, request);
    if (!answer && !isRefused(m_project, request)) {
        return;
    }
    // What the provider refuses to read is left for a person to check.
    const QString text = readText(m_project, item.blindedText.value_or(TextId{}));
    for (const auto& [index, each] : std::views::enumerate(m_mustHaves)) {
        storeClaim(m_project, item, each.id,
                   answer ? claimIn(answer->at(keyOf(each, index).toStdString()), text) : Claim());
    }
    for (const auto& [index, each] : std::views::enumerate(m_criteria)) {
        const QString quote =
            answer ? answer->at(keyOf(each, index).toStdString()).get<QString>() : QString();
        storeCriterionQuote(m_project, item, each, findQuotation(quote, text).value_or(QString()));
    }
}

} // namespace pairmark
