#include "core/feedback/Inspecting.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/feedback/Drafts.h"
#include "core/feedback/Focus.h"
#include "core/feedback/ReadingList.h"
#include "core/feedback/Style.h"
#include "core/items/Quotations.h"
#include "core/items/ReadingAlone.h"
#include "core/judge/Schema.h"
#include "core/store/Operation.h"
#include "core/store/Texts.h"

#include <QRegularExpression>

#include <ranges>

namespace pairmark {
namespace {

Prompt inspectionPrompt()
{
    using namespace schema;
    const Json yesOrNo = choice({u"no"_s, u"yes"_s});
    // Objects here would be nested deeper than some providers allow.
    const Json steps = array(string(500), 12);
    const Json points = array(object({{u"criterion"_s, string(100)},
                                      {u"quote"_s, string(250)},
                                      {u"comment"_s, string(400)},
                                      {u"fault"_s, string(60)},
                                      {u"fault_quote"_s, string(250)},
                                      {u"steps"_s, steps}}),
                              40);
    return {u"inspection.v1"_s, object({{u"risk"_s, yesOrNo},
                                        {u"risk_quote"_s, string(400)},
                                        {u"off_topic"_s, yesOrNo},
                                        {u"off_topic_reason"_s, string(250)},
                                        {u"opening"_s, string(400)},
                                        {u"criteria"_s, points},
                                        {u"next_step_words"_s, string(40)}})};
}

QString listOf(const Criteria& criteria)
{
    QStringList lines;
    for (const Criterion& criterion : criteria) {
        lines.append(criterion.name + u": "_s + criterion.description.simplified());
        for (const Level& level : criterion.levels) {
            lines.append(u"- "_s + level.name + u": "_s + level.descriptor);
        }
    }
    return lines.join(u'\n');
}

/// Takes from an answer only what is fit to show this item's writer.
struct Censor {
    QString text;
    const Item* item = nullptr;
    const Roll* roll = nullptr;

    QString words(const Json& json, const char* path) const
    {
        static const QRegularExpression markup(u"^[#> ]+"_s);
        const QString said = stringAt(json, path).simplified().remove(markup);
        return roll->namesAnother(said, *item) ? QString() : said;
    }

    QString quotation(const Json& json, const char* path) const
    {
        const QString quote = findQuotation(stringAt(json, path), text).value_or(QString());
        return roll->namesAnother(quote, *item) ? QString() : quote;
    }
};

/// Each starts with its level's name and a colon, or else is known by its place.
std::map<QString, QString> stepsIn(const Json& lines, const std::vector<Level>& levels,
                                   const Censor& censor)
{
    std::map<QString, QString> steps;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const QString line = censor.words(lines[index], "");
        const auto named = std::ranges::find_if(levels, [&](const Level& level) {
            return line.startsWith(level.name + u':', Qt::CaseInsensitive);
        });
        if (named != levels.end()) {
            steps.try_emplace(foldedName(named->name),
                              line.sliced(named->name.size() + 1).trimmed());
        } else if (levels.empty() || lines.size() == levels.size()) {
            steps.try_emplace(levels.empty() ? QString() : foldedName(levels[index].name), line);
        }
    }
    return steps;
}

std::vector<Inspection::Point> pointsIn(const Json& entries, const Criteria& criteria,
                                        const Censor& censor)
{
    std::vector<Inspection::Point> points;
    for (const auto& [index, criterion] : std::views::enumerate(criteria)) {
        auto entry = std::ranges::find(entries, foldedName(criterion.name), [](const Json& each) {
            return foldedName(stringAt(each, "/criterion"));
        });
        // A model that writes in the text's language may translate the names too.
        entry = entry == entries.end() && entries.size() == criteria.size()
                    ? entries.begin() + index
                    : entry;
        if (entry == entries.end()) {
            continue;
        }
        Inspection::Point& point = points.emplace_back(
            criterion.id, censor.quotation(*entry, "/quote"), censor.words(*entry, "/comment"),
            censor.words(*entry, "/fault"), censor.quotation(*entry, "/fault_quote"));
        point.steps = stepsIn(valueAt(*entry, "/steps"), criterion.levels, censor);
    }
    return points;
}

} // namespace

Inspector::Inspector(Project& project, const Results& results, QString task)
    : m_project(project)
    , m_results(results)
    , m_task(std::move(task))
    , m_reader(readFeedbackStyle(project).readingLevel)
    , m_criteria(readCriteria(project))
{
    m_reader = m_reader.isEmpty() ? u"No harder than TEXT itself."_s : m_reader;
    m_signature =
        sha256(QStringList{m_task, m_reader, listOf(m_criteria)}.join(QChar::Null).toUtf8());
    const Inspections done = readAlarms(project);
    const std::map<ItemId, Feedback> written =
        hasLevels() ? std::map<ItemId, Feedback>() : feedbackInForce(project, results);
    for (const auto& [index, item] : std::views::enumerate(results.items)) {
        const auto earlier = done.find(item.id);
        const auto feedback = written.find(item.id);
        const bool isCurrent = earlier != done.end() && earlier->second.signature == m_signature;
        const bool isDrafted = feedback != written.end()
                               && (isCurrent || earlier == done.end() || feedback->second.isEdited);
        if (item.judgedText()
            && (hasLevels() ? !isCurrent : results.overall.scores[index].isKnown() && !isDrafted)) {
            m_pending.push_back(index);
        }
    }
}

Workload Inspector::workload() const
{
    constexpr double frameTokens = 90;
    constexpr double criterionTokens = 90;
    constexpr double stepTokens = 35;
    const Criteria criteria = m_pending.empty() ? Criteria() : criteriaFor(m_pending.front());
    double tokens = frameTokens;
    for (const Criterion& criterion : criteria) {
        tokens += criterionTokens + stepTokens * double(std::max(criterion.levels.size(), 1UZ));
    }
    return {.calls = pendingCount(),
            .prompt = inspectionPrompt(),
            .sharedText = m_task + m_reader + listOf(criteria),
            .answerTokens = tokens,
            .textsPerCall = 1};
}

Criteria Inspector::criteriaFor(std::size_t item) const
{
    if (hasLevels()) {
        return m_criteria;
    }
    const auto [strongest, weakest] = focusOf(m_results, item);
    Criteria criteria;
    for (const Feature* feature : std::array{strongest, weakest} | std::views::join) {
        if (!std::ranges::contains(criteria, feature->id, &Criterion::id)) {
            criteria.push_back({feature->id, feature->name, feature->description});
        }
    }
    if (criteria.empty()) {
        criteria.push_back(
            {FeatureId::Overall, u"Overall"_s, u"How well the text serves the task."_s});
    }
    return criteria;
}

qsizetype Inspector::inspect(const Pipeline& pipeline) const
{
    const auto items =
        m_pending
        | std::views::transform([this](std::size_t item) { return &m_results.items[item]; })
        | std::ranges::to<std::vector>();
    Request request = pipeline.draft(inspectionPrompt());
    const auto ask = [&](std::size_t index) {
        request.passages = {{u"TASK"_s, storeText(m_project, m_task), true},
                            {u"CRITERIA"_s,
                             storeText(m_project, listOf(criteriaFor(m_pending[index]))),
                             hasLevels()},
                            {u"READER"_s, storeText(m_project, m_reader), hasLevels()},
                            {u"TEXT"_s, items[index]->judgedText().value_or(TextId{})}};
        return storeRequest(m_project, request, QString::number(qint64(items[index]->id)));
    };
    const Roll roll(m_project, m_results.items);
    const std::vector<RequestId> requests =
        readEachAlone(pipeline, items, ask, [&](std::size_t index, RequestId answered) {
            store(m_pending[index], answered, roll);
        });
    warnOfRisks(m_project, pipeline.monitor());
    pipeline.requireAnsweredOrRefused(requests);
    return std::ssize(requests) - std::ssize(unansweredAmong(m_project, requests));
}

Workload inspectionsOfRun(Project& project, const QString& task)
{
    if (readCriteria(project).empty()) {
        return {};
    }
    const Results unscored = unscoredResults(project);
    return Inspector(project, unscored, task).workload();
}

void Inspector::store(std::size_t index, RequestId request, const Roll& roll) const
{
    const Item& item = m_results.items[index];
    const std::optional<Json> answer = readAnswer(m_project, request);
    if (!answer) {
        // No question has this signature, so it is asked again once the refusal is forgotten.
        if (isRefused(m_project, request) && !readInspection(m_project, item.id)) {
            storeInspection(m_project, item,
                            {.signature = "-", .alarm = Inspection::Alarm::Refused});
        }
        return;
    }
    const Censor censor{readText(m_project, item.text.value_or(TextId{})), &item, &roll};
    const Inspection earlier = readInspection(m_project, item.id).value_or(Inspection());
    const bool isAtRisk = stringAt(*answer, "/risk") == u"yes";
    const QString passage = stringAt(*answer, "/risk_quote");
    const QString judged = readText(m_project, item.blindedText.value_or(TextId{}));
    // A second reading that misses the risk does not take it back.
    const Inspection inspection{
        .signature = m_signature,
        .alarm = isAtRisk || earlier.alarm == Inspection::Alarm::Risk ? Inspection::Alarm::Risk
                                                                      : Inspection::Alarm::None,
        .passage = isAtRisk ? findQuotation(passage, judged).value_or(QString()) : earlier.passage,
        .opening = censor.words(*answer, "/opening"),
        .nextStepWords = censor.words(*answer, "/next_step_words").left(40).remove(u':'),
        .points = pointsIn(valueAt(*answer, "/criteria"), criteriaFor(index), censor)};
    storeInspection(m_project, item, inspection);

    std::vector<Concern> concerns;
    if (stringAt(*answer, "/off_topic") == u"yes") {
        concerns.push_back({Concern::Kind::OffTopic, censor.words(*answer, "/off_topic_reason")});
    }
    replaceConcerns(m_project, item.id, concerns,
                    [](Concern::Kind kind) { return kind != Concern::Kind::OffTopic; });
    if (!hasLevels()) {
        storeFeedback(m_project, item, draftWithoutLevels(inspection, focusOf(m_results, index)));
    }
}

} // namespace pairmark
