#include "core/rubric/features/Grouping.h"

#include "core/rubric/features/Citations.h"
#include "core/rubric/features/Features.h"
#include "core/stats/Random.h"
#include "core/store/Project.h"
#include "tests/support/LoopbackServer.h"
#include "tests/support/ScriptedJudge.h"
#include "tests/support/Workspace.h"

namespace pairmark::test {
namespace {

constexpr int topics = 30;

/// Citations called "T7 w123" are about topic 7, unless they are one-offs, called "Odd w123".
class Grouping : public Workspace {
protected:
    static void importCitations(const std::string& project, int count, int wordings,
                                const QString& description)
    {
        std::string lines;
        for (int comparison = 0; comparison < count / 5; ++comparison) {
            Json criteria = Json::array();
            for (int cited = 5 * comparison; cited < 5 * comparison + 5; ++cited) {
                const int wording = cited % wordings;
                const QString topic =
                    wording % 100 == 99 ? u"Odd"_s : u"T%1"_s.arg(wording % topics);
                criteria.push_back({{"name", u"%1 w%2"_s.arg(topic).arg(wording)},
                                    {"description", description},
                                    {"stronger", "A"}});
            }
            lines +=
                Json{{"first", comparison % 50}, {"second", "x"}, {"criteria", criteria}}.dump()
                + "\n";
        }
        write(project + ".jsonl", lines);
    }

    /// It proposes no more than it is allowed to, each at full length.
    static Json answer(const QString& user, const Json& schema)
    {
        const std::vector<Passage> passages = unfence(user);
        const bool isProposal = schema["properties"].contains("features");
        QStringList proposed;
        Json proposals = Json::array();
        Json assignments = Json::object();
        for (const QString& line : passages.at(2).text.split(u'\n')) {
            const QString topic = line.section(u' ', isProposal ? 0 : 1, isProposal ? 0 : 1);
            const bool isKnown = passages.at(1).text.contains(topic + u':');
            if (isProposal && !isKnown && topic != u"Odd" && !proposed.contains(topic)
                && proposals.size() < schema["properties"]["features"]["maxItems"]) {
                proposed.append(topic);
                proposals.push_back({{"name", topic},
                                     {"description", QString(200, u'd')},
                                     {"low", QString(60, u'l')},
                                     {"high", QString(60, u'h')},
                                     {"protected", "none"}});
            }
            assignments[line.section(u'.', 0, 0).toStdString()] =
                isKnown ? Json::array({topic}) : Json::array();
        }
        return isProposal ? Json{{"features", proposals}} : assignments;
    }

    struct Cost {
        qint64 calls = 0;
        qint64 bytes = 0;
        qint64 longest = 0; ///< Request and answer together.
    };

    Cost group(const std::string& name, int citations, int wordings, qint64 context,
               const QString& description)
    {
        importCitations(name, citations, wordings, description);
        ok({"import-verdicts", name, name + ".jsonl"});
        Project project(QString::fromStdString(name), Project::Access::Write);
        Cost cost;
        Monitor monitor;
        const auto script = [&](const Chat& chat) {
            const QString content =
                jsonText(answer(chat.user, Json::parse(chat.schema.toStdString())));
            const qint64 bytes = chat.utf8Size() + content.toUtf8().size();
            cost = {cost.calls + 1, cost.bytes + bytes, std::max(cost.longest, bytes)};
            return Reply{.content = content};
        };
        groupCitations(ScriptedJudge::pipeline(project, monitor, script, {.concurrency = 256}),
                       {QString(5000, u't'), context});
        expectSorted(project);
        return cost;
    }

    static void expectSorted(Project& project)
    {
        const std::vector<Feature> features = readFeatures(project);
        EXPECT_EQ(features.size(), 1U + topics);
        for (const Wording& wording : readWordings(project)) {
            const QString found =
                wording.meanings.empty()
                    ? u"Odd"_s
                    : std::ranges::find(features, wording.meanings[0].feature, &Feature::id)->name;
            ASSERT_EQ(found, wording.name.section(u' ', 0, 0));
        }
    }
};

TEST_F(Grouping, FiftyThousandCitationsFitTheContextAndCostInProportionToTheirWordings)
{
    const QString description(120, u'x');
    const Cost few = group("a.pairmark", 1000, 1000, 8000, description);
    const Cost repeated = group("b.pairmark", 50'000, 1000, 8000, description);
    const Cost many = group("c.pairmark", 50'000, 10'000, 8000, description);
    // Three bytes a token is fewer than any usual tokenizer manages.
    EXPECT_LT(many.longest / 3, 8000);
    EXPECT_EQ(repeated.calls, few.calls);
    EXPECT_LE(many.bytes, 10 * few.bytes);
}

TEST_F(Grouping, PlantedFeaturesSurviveASmallContextAndAnyScript)
{
    EXPECT_LT(group("p.pairmark", 5000, 1000, 4096, QString(300, u'語')).longest / 3, 4096);
}

TEST_F(Grouping, WithEmbeddingsTheModelReadsOnlyOneWordingOfEachCluster)
{
    LoopbackServer server;
    server.intercept([](const LoopbackServer::Request& request) {
        const Json body = Json::parse(request.body);
        if (!request.path.ends_with("/embeddings")) {
            const Json content = answer(body["messages"][1]["content"],
                                        body["response_format"]["json_schema"]["schema"]);
            return LoopbackServer::completion(content.dump());
        }
        Json data = Json::array();
        for (stats::Random random(request.body.size()); const Json& line : body["input"]) {
            std::vector<double> vector(topics + 1);
            std::ranges::generate(vector, [&] { return 0.02 * random.normal(); });
            const QString topic = line.get<QString>().section(u' ', 0, 0);
            vector[topic == u"Odd" ? topics : topic.sliced(1).toInt()] += 1;
            data.insert(data.begin(), Json{{"index", data.size()}, {"embedding", vector}});
        }
        return LoopbackServer::Response{200, Json{{"data", data}}.dump()};
    });
    importCitations("p", 3000, 3000, u"d"_s);
    ok({"import-verdicts", "p.pairmark", "p.jsonl"});
    ok({"group", "p.pairmark", "--endpoint", server.endpoint(), "--model", "m", "--provider",
        "llama.cpp", "--embedding-model", "e"});
    Project project(u"p.pairmark"_s, Project::Access::Read);
    expectSorted(project);
    const auto embedding =
        std::ranges::count(server.requests(), "/v1/embeddings", &LoopbackServer::Request::path);
    EXPECT_EQ(embedding, 30);
    EXPECT_LT(std::ssize(server.requests()) - embedding, 25)
        << "It would take over 60 to read them all";
}

} // namespace
} // namespace pairmark::test
