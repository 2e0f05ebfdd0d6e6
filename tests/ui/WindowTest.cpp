#include "core/base/Json.h"
#include "tests/ui/WindowDriver.h"
#include "ui/charts/ScoreChart.h"
#include "ui/common/Banner.h"
#include "ui/rubric/RubricModel.h"
#include "ui/scores/ScoresModel.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTest>

#include <thread>

namespace pairmark::test {
namespace {

using namespace std::chrono_literals;

class Window : public WindowDriver {
protected:
    /// A project with 30 comparisons made, and 120 to make.
    void openReadyProject()
    {
        writeLetters("in", 30);
        ok({"import", "p.pairmark", "in"});
        ok({"run", "p.pairmark", "--task", "Letters", "--endpoint", server.endpoint(), "--model",
            "m", "--per-item", "2", "--plan", "plain"});
        open("p.pairmark");
        goTo(Step::Judge);
        unfold();
        type("perItem", "10");
        goTo(Step::Compare);
    }

    void slowDownTheJudge()
    {
        server.intercept([](const auto&) {
            std::this_thread::sleep_for(300ms);
            return std::nullopt;
        });
    }
};

TEST_F(Window, GoesFromImportToExport)
{
    writeLetters("in", 40);
    screenshot("welcome");
    click("newProject");
    choosePath("Applicants");
    screenshot("items-empty");
    click("importFolder");
    choosePath("in");
    EXPECT_EQ(banner(), "Added 40 items.");
    waitUntil([&] { return find<QPlainTextEdit>("judgedText").toPlainText().endsWith(u"[name]"); });
    screenshot("items");

    click("next");
    type("task", "Cover letters for an operations coordinator at a food charity.");
    type("key", "sk-typed-secret");
    QTest::keyClicks(&find("provider"), u"Another"_s);
    type("endpoint", server.endpoint());
    type("model", "gpt-6-luna");
    unfold();
    type("perItem", "12");

    screenshot("judge-advanced");
    click("next");
    waitUntilIdle();
    EXPECT_THAT(label("preview"), AllOf(HasSubstr("Up to 480 readings"),
                                        HasSubstr(server.endpoint()), HasSubstr("about $")));
    EXPECT_TRUE(server.requests().empty());
    screenshot("compare");
    waitUntil([&] { return label("keyNote").starts_with("There is no system keychain"); });

    click("start");
    auto& rubric = find<QTableView>("rubricTable");
    waitUntil([&] { return rubric.isVisible(); });
    EXPECT_EQ(server.requests().at(0).header("authorization"), "Bearer sk-typed-secret");
    clickCell(rubric, rowOf(rubric, "Leadership"), 0);
    waitUntilIdle();
    EXPECT_EQ(cell(rubric, rowOf(rubric, "Leadership"), ui::RubricModel::Standing),
              "dropped by you");
    EXPECT_EQ(find<ui::ScoreChart>("chart").dotCount(), 40);
    screenshot("rubric");

    click("next");
    auto& scores = find<QTableView>("scoresTable");
    const std::string best = cell(scores, 0, 0);
    screenshot("scores");
    QHeaderView& header = *scores.horizontalHeader();
    QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                      {header.sectionViewportPosition(ui::ScoresModel::Overall) + 20, 8});
    EXPECT_EQ(cell(scores, 39, 0), best);

    click("exportScores");
    choosePath("out.csv");
    const auto exported = recordsIn(read("out.csv"));
    ASSERT_EQ(exported.size(), 40U);
    EXPECT_EQ(std::ranges::max(exported, {},
                               [](const Record& row) { return std::stod(row.at("overall")); })
                  .at("item"),
              best);
    EXPECT_TRUE(exported[0].contains("Teamwork"));
    EXPECT_FALSE(exported[0].contains("Leadership"));
    EXPECT_EQ(exported, table("scores", "Applicants.pairmark"));
    EXPECT_THAT(read("Applicants.pairmark") + read(QSettings().fileName().toStdString()),
                Not(HasSubstr("typed-secret")));
}

TEST_F(Window, TheSampleIsOneClickAwayAndThenARecentProject)
{
    click("trySample");
    waitUntilIdle();
    auto& rubric = find<QTableView>("rubricTable");
    ASSERT_TRUE(rubric.isVisible());
    EXPECT_THAT(label("rubricSummary"), HasSubstr("16 of 17 features kept"));
    clickCell(rubric, rowOf(rubric, "Leadership"), 1);
    EXPECT_EQ(clicks, 1);
    screenshot("sample");

    find<QAction>("closeProject").trigger();
    auto& recent = find<QListWidget>("recent");
    ASSERT_EQ(recent.count(), 1);
    screenshot("welcome-recent");
    recent.setCurrentRow(0);
    QTest::keyClick(&recent, Qt::Key_Return);
    waitUntilIdle();
    EXPECT_TRUE(rubric.isVisible());
}

TEST_F(Window, ARunShowsProgressAndCanBeCancelledAndContinued)
{
    openReadyProject();
    slowDownTheJudge();
    click("start");
    waitUntil(
        [&] { return find("progress").isVisible() && label("progressText").ends_with("left"); });
    EXPECT_THAT(label("runSize"), HasSubstr(" of 120"));
    screenshot("running");
    click("cancel");
    waitUntilIdle();
    EXPECT_THAT(banner(), HasSubstr("Cancelled"));
    EXPECT_GT(window->document().overview()->status.comparisons.pending, 0);

    server.intercept({});
    click("start");
    waitUntil([&] { return find("rubricTable").isVisible(); });
    EXPECT_EQ(table("verdicts").size(), 150U);
}

TEST_F(Window, ClosingDuringARunKeepsTheAnswers)
{
    openReadyProject();
    slowDownTheJudge();
    const std::size_t before = server.requests().size();
    click("start");
    waitUntil([&] { return server.requests().size() >= before + 32; });
    EXPECT_FALSE(window->close());
    acceptDialog();
    waitUntil([&] { return !window->isVisible(); });
    window.reset();
    EXPECT_GE(table("verdicts").size(), 38U);
    EXPECT_THAT(ok({"fit", "p.pairmark"}), HasSubstr("features kept"));
}

TEST_F(Window, AsksBeforeSendingToAnEndpointThatSomeoneElseChose)
{
    openReadyProject();
    QSettings().clear();
    open("p.pairmark");
    goTo(Step::Compare);
    const std::size_t before = server.requests().size();
    click("start");
    screenshot("confirm-endpoint");
    EXPECT_EQ(server.requests().size(), before);
    acceptDialog();
    waitUntil([&] { return find("rubricTable").isVisible(); });
}

TEST_F(Window, DoubtfulPeopleAreJoinedAndSplitSideBySide)
{
    write("in/Ida Voss cover letter.txt",
          "Dear Sir,\n\nI bake rye every morning before five.\n\nYours,\nIda Voss");
    write("in/Voss CV.txt",
          "Experience\nSeven years at the ovens.\n\nEducation\nA diploma in baking.");
    ok({"import", "p.pairmark", "in"});
    open("p.pairmark");
    goTo(Step::Items);
    EXPECT_TRUE(find("otherItem").isVisible());
    screenshot("matching");
    click("join");
    waitUntilIdle();
    EXPECT_EQ(columnOf(table("items"), "status"), Words{"ready"});
    EXPECT_FALSE(find("otherItem").isVisible());
    click("part");
    waitUntilIdle();
    EXPECT_THAT(columnOf(table("items"), "text")[0],
                AllOf(HasSubstr("ovens"), Not(HasSubstr("rye"))));
    screenshot("parts");
    click("split");
    waitUntilIdle();
    EXPECT_EQ(columnOf(table("items"), "status"), (Words{"missing part", "ready"}));
}

TEST_F(Window, AnImportThatNeedsHelpAsksForIt)
{
    write("t.csv", "who,draft,final\n<b>a</b>,One,Two\n");
    click("newProject");
    choosePath("p");
    click("importFiles");
    choosePath("t.csv");
    screenshot("import-options");
    EXPECT_EQ(find<QComboBox>("textColumn").itemText(2), u"final");
    type("textColumn", "final");
    type("idColumn", "who");
    acceptDialog();
    EXPECT_EQ(cell(find<QTableView>("itemsTable"), 0, 0), "<b>a</b>");
    EXPECT_EQ(columnOf(table("items"), "text"), Words{"Two"});
}

TEST_F(Window, FeaturesCanBeMergedRenamedAndAdded)
{
    ok({"demo", "."});
    open("sample.pairmark");
    auto& rubric = find<QTableView>("rubricTable");
    clickCell(rubric, 1, 1);
    clickCell(rubric, 2, 1, Qt::ControlModifier);
    find<QAction>("merge").trigger();
    waitUntilIdle();
    EXPECT_EQ(rubric.model()->rowCount(), 17);

    find<QAction>("rename").trigger();
    type("featureName", "Both");
    acceptDialog();
    find<QAction>("addFeature").trigger();
    waitUntil([&] { return window->findChildren<QWidget*>(u"featureName"_s).size() == 1; });
    type("featureName", "Both");
    type("featureDescription", "Worth keeping");
    acceptDialog();
    waitUntil([&] { return window->findChildren<QWidget*>(u"featureName"_s).size() == 1; });
    EXPECT_THAT(banner(), HasSubstr("Both"));
    type("featureName", "Mine");
    acceptDialog();
    EXPECT_THAT(columnOf(table("rubric", "sample.pairmark"), "description"),
                testing::Contains("Worth keeping"));
    EXPECT_THAT(columnOf(table("rubric", "sample.pairmark"), "feature"),
                testing::IsSupersetOf({"Both", "Mine"}));
}

TEST_F(Window, FreezesTheScoresAndScoresALateItem)
{
    ok({"demo", "."});
    writeLetters("late", 1, 7);
    open("sample.pairmark");
    goTo(Step::Scores);
    auto& scores = find<QTableView>("scoresTable");
    const std::string best = cell(scores, 0, ui::ScoresModel::Overall);
    clickCell(scores, 0, 0);
    clickCell(scores, 1, 0, Qt::ControlModifier);
    EXPECT_THAT(label("match"), HasSubstr("a tie within the error bars"));

    goTo(Step::Freeze);
    click("freeze");
    waitUntilIdle();
    click("importLate");
    choosePath("late/letter-001.txt");
    EXPECT_THAT(label("latePreview"), HasSubstr("1 late item to score. Up to 64 readings"));
    screenshot("freeze");
    click("scoreLate");
    waitUntil([&] { return scores.isVisible(); });
    EXPECT_EQ(cell(scores, rowOf(scores, "letter-001 (2)"), ui::ScoresModel::Note), "late");
    clickCell(scores, rowOf(scores, "letter-001 (2)"), 0);
    screenshot("scores-frozen");

    goTo(Step::Rubric);
    EXPECT_THAT(find<ui::Banner>("rubricCaveats").text().toStdString(),
                Not(HasSubstr("No scores")));
    clickCell(find<QTableView>("rubricTable"), 1, 0);
    waitUntilIdle();
    EXPECT_THAT(find<ui::Banner>("rubricCaveats").text().toStdString(),
                HasSubstr("the rubric has changed"));
    EXPECT_EQ(cell(scores, 0, ui::ScoresModel::Overall), best);
    goTo(Step::Freeze);
    type("scaleName", "Second");
    click("freeze");
    waitUntilIdle();
    EXPECT_THAT(label("scaleState"),
                HasSubstr("“Second” is in use, with the overall score and 15 features"));
}

TEST_F(Window, ARunCanBePausedWithoutLosingACall)
{
    openReadyProject();
    const std::size_t before = server.requests().size();
    slowDownTheJudge();
    click("start");
    waitUntil([&] { return find("pause").isVisible(); });
    click("pause");
    waitUntil([&] { return label("progressText").ends_with("paused"); });
    waitUntil([&] {
        return Json::parse(ok({"status", "p.pairmark", "--json"}))["comparisons"]["answered"]
               == 30 + server.requests().size() - before;
    });
    const std::size_t whilePaused = server.requests().size();
    QTest::qWait(300);
    EXPECT_EQ(server.requests().size(), whilePaused);
    EXPECT_TRUE(window->document().isBusy());

    server.intercept({});
    click("pause");
    waitUntil([&] { return find("rubricTable").isVisible(); });
}

TEST_F(Window, ListsModelsTestsTheJudgeAndTakesAPrice)
{
    openReadyProject();
    server.interceptGets(
        [](const auto&) { return Response({200, R"({"data":[{"id":"m"},{"id":"other"}]})"}); });
    server.intercept([](const auto&) {
        return Response(LoopbackServer::completion(R"({"criteria":[],"overall":"B"})"));
    });
    goTo(Step::Judge);
    click("listModels");
    waitUntil([&] { return find<QComboBox>("model").count() == 2; });
    type("model", "priced-in-window");
    click("testJudge");
    waitUntil([&] { return banner().starts_with("“priced-in-window” works"); });
    type("inputPrice", "1");
    type("outputPrice", "4");
    find("task").setFocus();
    screenshot("judge-tested");
    goTo(Step::Compare);
    EXPECT_THAT(label("preview"), HasSubstr("about $0."));

    goTo(Step::Judge);
    QTest::keyClicks(&find("provider"), u"On this"_s);
    EXPECT_TRUE(find("downloadModel").isVisible());
    EXPECT_FALSE(find("key").isVisible());
    screenshot("judge-local");
}

TEST_F(Window, SendsNothingToAFreeTierAndAsksAboutAKeyOnlyOnce)
{
    QSettings().remove(u"paidKeys"_s);
    openReadyProject();
    const std::size_t before = server.requests().size();
    goTo(Step::Judge);
    QTest::keyClicks(&find("provider"), u"Google"_s);
    type("endpoint", server.endpoint());
    find<QComboBox>("thinking").setCurrentIndex(2);
    server.intercept([](const auto&) {
        return Response(LoopbackServer::completion(R"({"criteria":[],"overall":"B"})"));
    });
    click("testJudge");
    waitUntil([&] { return window->findChild<QMessageBox*>() != nullptr; });
    EXPECT_THAT(window->findChild<QMessageBox*>()->text().toStdString(), HasSubstr("may train"));
    EXPECT_EQ(server.requests().size(), before);
    acceptDialog();
    waitUntil([&] { return banner().contains("works"); });
    screenshot("judge-advanced");
    EXPECT_THAT(server.requests().at(before).body, HasSubstr(R"("reasoning_effort":"medium")"));
    click("testJudge");
    waitUntil([&] { return server.requests().size() == before + 2; });
}

TEST_F(Window, ShowsFailuresAndGoesOnThroughRequestFiles)
{
    openReadyProject();
    server.intercept([](const auto& request) {
        return request.number % 40 == 0 ? Response({400, R"({"error":{"code":"invalid_request"}})"})
                                        : Response();
    });
    click("start");
    waitUntil([&] { return find("failures").isVisible() && !window->document().isBusy(); });
    EXPECT_THAT(cell(find<QTableView>("failures"), 0, 1), HasSubstr("rejected"));
    find<QComboBox>("delivery").setCurrentIndex(2);
    screenshot("failures");

    const std::size_t sent = server.requests().size();
    for (int round = 0; round < 6 && !find("rubricTable").isVisible(); ++round) {
        const std::string name = std::to_string(round) + ".jsonl";
        click("exportRequests");
        choosePath(name);
        write("answers.jsonl", answerRequestFile(read(name)));
        click("importAnswers");
        choosePath("answers.jsonl");
        click("start");
        waitUntil([&] { return find("rubricTable").isVisible() || banner().contains("queued"); });
    }
    EXPECT_EQ(table("verdicts").size(), 150U);
    EXPECT_EQ(server.requests().size(), sent);
}

TEST_F(Window, ErrorsAreShownAndLoseNothing)
{
    write("essay.pairmark", "Not a project, but somebody's essay.");
    open("essay.pairmark");
    EXPECT_THAT(banner(), HasSubstr("is not a Pairmark project"));
    click("newProject");
    choosePath("essay.pairmark");
    EXPECT_THAT(banner(), HasSubstr("already exists"));
    EXPECT_EQ(read("essay.pairmark"), "Not a project, but somebody's essay.");

    openReadyProject();
    server.stop();
    click("start");
    waitUntil([&] { return !banner().empty(); });
    EXPECT_THAT(banner(), HasSubstr("cannot reach"));
    screenshot("error");
}

} // namespace
} // namespace pairmark::test
