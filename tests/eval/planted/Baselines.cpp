#include "tests/eval/planted/Baselines.h"

#include "core/base/Tr.h"
#include "core/judge/Schema.h"
#include "core/rubric/Prompts.h"
#include "core/store/Texts.h"

#include <span>

namespace pairmark::test {
namespace {

constexpr std::size_t textsPerReader = 20;

using Passages = std::vector<Request::Passage>;

Prompt rubricPrompt(const QString& name)
{
    const Json feature =
        schema::object({{u"name"_s, schema::string(60)}, {u"description"_s, schema::string(250)}});
    return {name, schema::object({{u"features"_s, schema::array(feature, 30)}})};
}

class Baseline {
public:
    Baseline(const Pipeline& pipeline, const QString& task)
        : m_pipeline(pipeline)
        , m_task(storeText(pipeline.project(), task))
    {}

    Finding finding;

    void discover(std::span<const Item> items, std::size_t textsEach)
    {
        std::vector<Json> rubrics =
            ask(rubricPrompt(u"baseline-read.v1"_s), {}, inGroups(items, textsEach));
        if (rubrics.size() > 1) {
            rubrics = ask(rubricPrompt(u"baseline-merge.v1"_s), {},
                          {{passage(u"RUBRICS"_s, jsonText(rubrics))}});
        }
        for (const Json& feature : rubrics.front()["features"]) {
            finding.features.push_back({.name = stringAt(feature, "/name"),
                                        .description = stringAt(feature, "/description")});
        }
    }

    void score(std::span<const Item> items, std::size_t textsEach)
    {
        QStringList texts;
        for (std::size_t number = 1; number <= textsEach; ++number) {
            texts.append(labelOf(number));
        }
        schema::Fields fields;
        for (const QString& label : prompts::labels(finding.features)) {
            fields.emplace_back(label, schema::choice(u"1 2 3 4 5 6 7 8 9 10"_s.split(u' ')));
        }
        finding.scores.resize(finding.features.size());
        const Prompt prompt{u"baseline-score.v1"_s, schema::alike(texts, schema::object(fields))};
        for (const Json& answer :
             ask(prompt, {passage(u"FEATURES"_s, prompts::featureList(finding.features))},
                 inGroups(items, textsEach))) {
            for (const Json& ratings : answer) {
                for (auto scores = finding.scores.begin(); const Json& rating : ratings) {
                    scores++->push_back(rating.get<QString>().toDouble());
                }
            }
        }
    }

private:
    static QString labelOf(std::size_t number) { return u"T%1"_s.arg(number); }

    static std::vector<Passages> inGroups(std::span<const Item> items, std::size_t size)
    {
        std::vector<Passages> groups((items.size() + size - 1) / size);
        for (std::size_t index = 0; index < items.size(); ++index) {
            groups[index / size].push_back(
                {labelOf(index % size + 1), items[index].judgedText().value_or(TextId{})});
        }
        return groups;
    }

    Request::Passage passage(const QString& label, const QString& text) const
    {
        return {label, storeText(m_pipeline.project(), text)};
    }

    std::vector<Json> ask(const Prompt& prompt, const Passages& shared,
                          const std::vector<Passages>& calls)
    {
        std::vector<RequestId> requests;
        for (const Passages& own : calls) {
            Request request = m_pipeline.draft(prompt);
            request.passages = {{u"TASK"_s, m_task, true}};
            std::ranges::copy(shared, std::back_inserter(request.passages));
            std::ranges::copy(own, std::back_inserter(request.passages));
            requests.push_back(storeRequest(m_pipeline.project(), request));
        }
        m_pipeline.answer(prompt.name, requests);
        m_pipeline.requireAnswered(requests);
        std::vector<Json> answers;
        for (const RequestId id : requests) {
            finding.requests.push_back(id);
            answers.push_back(readAnswer(m_pipeline.project(), id).value_or(Json()));
        }
        return answers;
    }

    const Pipeline& m_pipeline;
    TextId m_task;
};

} // namespace

Finding runBaseline(const Pipeline& pipeline, const QString& task, const std::vector<Item>& items,
                    bool hasManyReaders, bool hasManyScorers)
{
    Baseline baseline(pipeline, task);
    baseline.discover(items, hasManyReaders ? textsPerReader : items.size());
    baseline.score(items, hasManyScorers ? 1 : items.size());
    return baseline.finding;
}

} // namespace pairmark::test
