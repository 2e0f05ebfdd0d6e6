#include "core/judge/local/ModelDownload.h"
#include "tests/support/Judging.h"

#include <QSettings>

#include <csignal>

namespace pairmark::test {
namespace {

class LocalJudge : public Judging {
protected:
    static Words runWith(const std::string& model)
    {
        return {"run",
                "p.pairmark",
                "--task",
                "Letters",
                "--provider",
                "local",
                "--model",
                model,
                "--llama-server",
                builtProgram(FAKE_LLAMA).toStdString()};
    }
};

TEST_F(LocalJudge, IsStartedOnLoopbackAndStoppedAfterwards)
{
    write("a.gguf", "GGUF weights");
    const Output output = cli(runWith("a.gguf"));
    EXPECT_THAT(output.out, HasSubstr("features kept"));
    EXPECT_THAT(output.err, HasSubstr("Nothing leaves this computer"));
    EXPECT_EQ(status()["cost_usd"], 0.0);
    const std::string run = read("a.gguf.run");
    EXPECT_THAT(run, AllOf(HasSubstr("--host 127.0.0.1"), Not(HasSubstr("key"))));
    EXPECT_NE(kill(std::stoi(run), 0), 0);
}

TEST_F(LocalJudge, AnotherFileOfTheSameNameIsAnotherJudge)
{
    write("a.gguf", "GGUF weights");
    ok(runWith("a.gguf"));
    write("a.gguf", "GGUF other weights");
    EXPECT_THAT(cli(runWith("a.gguf")).err, HasSubstr("28 answers for an earlier model"));
}

TEST_F(LocalJudge, SaysWhatIsWrongOrMissing)
{
    write("essay.gguf", "Not a model");
    write("bad.gguf", "GGUF corrupt");
    EXPECT_THAT(refusal(runWith("essay.gguf")), HasSubstr("is not a GGUF model file"));
    EXPECT_THAT(refusal(runWith("bad.gguf")), HasSubstr("tensor data is not within the file"));

    QSettings().remove(u"llamaServer"_s);
    const QByteArray path = qgetenv("PATH");
    qputenv("PATH", "/nowhere");
    EXPECT_THAT(refusal({"run", "p.pairmark"}), HasSubstr("brew install llama.cpp"));
    qputenv("PATH", path);
    EXPECT_THAT(refusal({"download-model"}), HasSubstr("Add --yes"));
}

TEST_F(LocalJudge, SomeoneElsesProjectStartsNoProgram)
{
    write("a.gguf", "GGUF weights");
    ok({"compare", "p.pairmark", "--task", "t", "--provider", "local", "--model", "a.gguf",
        "--offline"});
    QSettings().clear();
    EXPECT_THAT(refusal({"run", "p.pairmark", "--provider", "local", "--llama-server",
                         builtProgram(FAKE_LLAMA).toStdString()}),
                HasSubstr("have not chosen"));
    EXPECT_FALSE(exists("a.gguf.run"));
}

TEST_F(LocalJudge, ADownloadAppearsOnlyWhenWholeAndGoesOnFromWhereItStopped)
{
    const std::string weights = "GGUF" + std::string(300'000, 'w') + "end";
    RecommendedModel model{.url = QUrl(QString::fromStdString(server.origin() + "/model")),
                           .sha256 = sha256(QByteArray::fromStdString(weights)).toHex(),
                           .path = u"models/m.gguf"_s};
    std::atomic<bool> isFlaky = true;
    std::string range;
    // The server cuts out the range that is asked for.
    server.interceptGets([&](const auto& request) {
        range = request.header("range");
        return Response({206, weights, {}, isFlaky});
    });
    Monitor monitor;
    EXPECT_THAT(errorOf([&] { downloadModel(model, monitor); }), HasSubstr("The download stopped"));
    EXPECT_FALSE(exists("models/m.gguf"));
    const std::size_t received = read("models/m.gguf.part").size();
    isFlaky = false;
    downloadModel(model, monitor);
    EXPECT_EQ(range, "bytes=" + std::to_string(received) + "-");
    EXPECT_TRUE(read("models/m.gguf") == weights);

    model.path = u"n.gguf"_s;
    for (const std::string& wrong : {std::string("<html>Please log in</html>"), weights + '!'}) {
        server.interceptGets([=](const auto&) { return Response({200, wrong}); });
        EXPECT_THAT(errorOf([&] { downloadModel(model, monitor); }), HasSubstr("checksum"));
        EXPECT_FALSE(exists("n.gguf") || exists("n.gguf.part"));
    }
}

} // namespace
} // namespace pairmark::test
