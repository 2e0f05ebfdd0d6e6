#include "core/stats/Random.h"
#include "core/store/Query.h"
#include "tests/support/Judging.h"

#include <QDirIterator>
#include <QProcess>
#include <QTcpServer>
#include <QTcpSocket>

#include <latch>
#include <ranges>
#include <thread>

namespace pairmark::test {
namespace {

using namespace std::chrono_literals;

class Resilience : public Judging {
protected:
    static QString ask(const char* sql)
    {
        Project project(u"p.pairmark"_s, Project::Access::Read);
        return Query(project, sql).first<QString>().value_or(QString());
    }
};

TEST_F(Resilience, SixtyCallsAreInFlightAtOnce)
{
    std::latch everyone(60);
    server.intercept([&](const auto&) {
        everyone.arrive_and_wait(); // Nobody is answered until all have arrived.
        return Response();
    });
    ok(command("compare", {"--concurrency", "64"}));
    EXPECT_EQ(calls(), 60);
}

TEST_F(Resilience, WithAFifthOfRepliesFailingTheVerdictsAreThoseOfACleanRun)
{
    ok({"import", "clean.pairmark", "in"});
    ok({"run", "clean.pairmark", "--task", "Cover letters", "--endpoint", server.endpoint(),
        "--model", "m", "--per-item", "20"});
    const int cleanCalls = calls();
    const std::vector<LoopbackServer::Response> faults{
        {429, "{}", {{"retry-after-ms", "5"}}},
        {503, "Unavailable"},
        {200, LoopbackServer::completion("{}").body, {}, true},
        {200, R"({"error":{"code":502}})"},
        {200, R"({"choices":[{"mess)"},
        LoopbackServer::completion(R"({"criteria":[],"overall":)")};
    std::mutex mutex;
    std::map<std::string, int> failures;
    server.intercept([&](const auto& request) {
        const std::scoped_lock lock(mutex);
        // Twice at most for one request, so that the test does not depend on the order of arrival.
        stats::Random random(request.number);
        return random.chance(0.22) && ++failures[request.body] <= 2 ? Response(random.pick(faults))
                                                                    : Response();
    });
    ok(command("run", {"--per-item", "20", "--concurrency", "32"}));
    EXPECT_GT(calls() - cleanCalls, 1.15 * cleanCalls);
    EXPECT_EQ(table("verdicts"), table("verdicts", "clean.pairmark"));
}

TEST_F(Resilience, ACallThatIsDroppedUnansweredIsNotResentBehindOurBack)
{
    QTcpServer rude;
    ASSERT_TRUE(rude.listen(QHostAddress::LocalHost));
    int posts = 0;
    QObject::connect(&rude, &QTcpServer::newConnection, [&] {
        QTcpSocket* socket = rude.nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, [&posts, socket] {
            if (const QByteArray bytes = socket->peek(socket->bytesAvailable());
                bytes.contains("json_schema") && bytes.endsWith("}")) {
                ++posts;
                socket->close();
            }
        });
    });
    EXPECT_THAT(refusal({"test-judge", "--endpoint",
                         "http://127.0.0.1:" + std::to_string(rude.serverPort()), "--model", "m",
                         "--context", "9000"}),
                HasSubstr("ended before the answer came"));
    EXPECT_EQ(posts, 1);
}

TEST_F(Resilience, AHundredKillsLoseNothingButCallsInFlightAndLeaveTheKeyNowhere)
{
    constexpr int concurrency = 4;
    writeLetters("in", 200);
    ok({"import", "p.pairmark", "in"});
    qputenv("PAIRMARK_API_KEY", "sk-very-secret");
    const auto arguments = command("compare", {"--concurrency", "4"})
                           | std::views::transform(&QString::fromStdString)
                           | std::ranges::to<QStringList>();

    stats::Random random(1);
    int stored = 0;
    QByteArray printed;
    for (int kill = 0; kill < 100; ++kill) {
        const int callsBefore = calls();
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(builtProgram(PAIRMARK_CLI), arguments);
        // At any moment of starting up, or during the first few calls.
        const int callsToWaitFor = random.below(8);
        while (calls() < callsBefore + callsToWaitFor && !process.waitForFinished(1)) {
        }
        std::this_thread::sleep_for(1us * random.below(callsToWaitFor == 0 ? 100'000 : 8000));
        process.kill();
        process.waitForFinished();
        printed += process.readAll();

        ASSERT_EQ(ask("PRAGMA integrity_check"), u"ok"_s);
        const int now = comparisons("answered");
        ASSERT_GE(now, stored);
        stored = now;
        ASSERT_LE(calls() - stored, concurrency * (kill + 1));
    }
    EXPECT_GT(stored, 50);
    const int callsBefore = calls();
    ok({"compare", "p.pairmark", "--concurrency", "32"});
    EXPECT_LE(calls() - callsBefore, 1000 - stored + concurrency);
    EXPECT_EQ(ask("SELECT count(*) FROM answers WHERE failure IS NULL"), u"1000"_s);

    EXPECT_FALSE(printed.contains("very-secret"));
    for (const QString& folder : {QDir::currentPath(), QDir::homePath()}) {
        for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            EXPECT_FALSE(readFile(files.next()).contains("very-secret"));
        }
    }
}

} // namespace
} // namespace pairmark::test
