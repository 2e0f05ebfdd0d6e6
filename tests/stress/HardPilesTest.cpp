#include "core/base/Json.h"
#include "core/judge/requests/Chat.h"
#include "tests/support/LoopbackServer.h"
#include "tests/support/Workspace.h"

namespace pairmark::test {
namespace {

/// Piles at the edge of what makes sense, before a judge that prefers the longer text.
class HardPiles : public Workspace {
protected:
    HardPiles()
    {
        server.intercept([](const LoopbackServer::Request& request) {
            const std::vector<Passage> passages =
                unfence(Json::parse(request.body)["messages"].back()["content"].get<QString>());
            const bool firstWins = passages.rbegin()[1].text.size() >= passages.back().text.size();
            return Response(LoopbackServer::completion(
                Json{{"criteria", Json::array()}, {"overall", firstWins ? "A" : "B"}}.dump()));
        });
    }

    Output importAndRun(const Words& more = {})
    {
        ok({"import", "p.pairmark", "in"});
        Words words{"run",     "p.pairmark", "--task", "Essays", "--endpoint", server.endpoint(),
                    "--model", "m",          "--plan", "plain"};
        words.insert(words.end(), more.begin(), more.end());
        return cli(words);
    }

    /// Every later step works, or says why not.
    void goOn()
    {
        const std::string item = table("items").at(0).at("item");
        for (const Words& words : {Words{"audit"},
                                   {"why", item},
                                   {"shortlist", "--top", "1"},
                                   {"freeze"},
                                   {"marks", "distribution", "70=50,40=50"},
                                   {"review"},
                                   {"report", "-o", "class.pdf"},
                                   {"report", item, "-o", "record.pdf"},
                                   {"feedback", "write", "sheets"},
                                   {"export", "correlations"}}) {
            Words whole = words;
            whole.insert(whole.begin() + 1, "p.pairmark");
            const Output output = cli(whole);
            EXPECT_THAT(output.out + output.err,
                        AllOf(Not(HasSubstr("unexpectedly")),
                              Not(testing::ContainsRegex("\\b(nan|inf)\\b|21474836"))))
                << words[0];
        }
    }

    static std::string repeated(const std::string& words, int times)
    {
        return QString::fromStdString(words).repeated(times).toStdString();
    }

    LoopbackServer server;
};

TEST_F(HardPiles, TwoItemsAreATieAndSaySo)
{
    write("in/a.txt", "A short essay on the matter.");
    write("in/b.txt", "A somewhat longer essay on the same matter.");
    EXPECT_THAT(importAndRun().out, HasSubstr("mostly noise"));
    EXPECT_THAT(ok({"versus", "p.pairmark", "a", "b"}), HasSubstr("a tie"));
    goOn();
}

TEST_F(HardPiles, TwoItemsGoThroughTheSmartPlanToo)
{
    server.intercept({});
    writeLetters("in", 2);
    ok({"import", "p.pairmark", "in"});
    EXPECT_THAT(ok({"run", "p.pairmark", "--task", "Letters", "--endpoint", server.endpoint(),
                    "--model", "m"}),
                HasSubstr("mostly noise"));
    goOn();
}

TEST_F(HardPiles, IdenticalItemsAreFlaggedAndNotCompared)
{
    for (int item = 0; item < 10; ++item) {
        write("in/" + std::to_string(item) + ".txt", "Every one of us handed in these very words.");
    }
    EXPECT_THAT(importAndRun().err, HasSubstr("two different texts"));
    EXPECT_THAT(columnOf(table("items"), "flags"), testing::Each(HasSubstr("duplicate")));
    EXPECT_TRUE(server.requests().empty());
}

TEST_F(HardPiles, AnEssayOf50000WordsIsSentWholeOrNotAtAll)
{
    for (int item = 1; item < 6; ++item) {
        write("in/" + std::to_string(item) + ".txt",
              repeated("Some words on the matter. ", 10 * item));
    }
    write("in/0.txt", repeated(repeated("It goes on and on. ", 20) + "\n\n", 500) + "The end.");
    EXPECT_THAT(importAndRun({"--context", "8000"}).err, HasSubstr("--skip-too-long"));
    EXPECT_TRUE(server.requests().empty());

    EXPECT_EQ(importAndRun({"--context", "200000"}).code, 0);
    EXPECT_EQ(table("items").at(0).at("words"), "50002");
    EXPECT_EQ(std::ranges::count_if(server.requests(),
                                    [](const auto& request) {
                                        return request.body.size() > 190'000
                                               && request.body.find("The end.")
                                                      != std::string::npos;
                                    }),
              10);
    goOn();
}

TEST_F(HardPiles, RightToLeftAndUnspacedScriptsComeThroughUnchanged)
{
    const Words sentences{"التعليم عن بعد مفيد للطلاب. ", "למידה מרחוק עוזרת לתלמידים. ",
                          "远程学习对学生有好处。", "遠隔授業は生徒の役に立つ。"};
    std::string csv = "id,name,text\n";
    for (int item = 0; item < 12; ++item) {
        csv += std::to_string(item) + (item % 4 < 2 ? ",ليلى حسن," : ",王小明,")
               + repeated(sentences[item % 4], 8 + 3 * item) + "END\n";
    }
    write("in/pile.csv", csv);
    EXPECT_EQ(importAndRun().code, 0);
    EXPECT_EQ(columnOf(table("items"), "text"), columnOf(recordsIn(csv), "text"));
    EXPECT_THAT(columnOf(table("items"), "flags"), testing::Each(Not(HasSubstr("short"))));
    goOn();
    EXPECT_THAT(read("sheets/王小明 2 feedback.html"), HasSubstr("王小明"));
}

} // namespace
} // namespace pairmark::test
