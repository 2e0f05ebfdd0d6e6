#include "core/base/Csv.h"
#include "core/sample/Letters.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Levelled.h"
#include "tests/support/Posted.h"
#include "tests/ui/WindowDriver.h"
#include "ui/common/TextView.h"
#include "ui/scores/ScoresModel.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>

#include <ranges>
#include <thread>

namespace pairmark::test {
namespace {

using namespace std::chrono_literals;

/// Each user's whole path, by the window alone. The guides' pictures are taken here.
class Paths : public WindowDriver {
protected:
    /// The key chooses the provider. Typing over its address keeps the test on this computer.
    void describe(const std::string& task)
    {
        ASSERT_TRUE(find("task").hasFocus());
        type("task", task);
        press(Qt::Key_Tab);
        ASSERT_TRUE(find("key").hasFocus());
        type("key", "sk-proj-made-up");
        EXPECT_EQ(find<QComboBox>("provider").currentText(), u"OpenAI"_s);
        EXPECT_EQ(find<QComboBox>("model").currentText(), u"gpt-6-luna"_s);
        screenshot("judge");
        type("endpoint", server.endpoint());
        click("next");
        waitUntilIdle();
    }

    void followAdvice(const std::string& advice)
    {
        EXPECT_THAT(label("advice"), HasSubstr(advice));
        click("followAdvice");
    }

    void waitForImport()
    {
        waitUntil([&] { return banner().starts_with("Added") && !window->document().isBusy(); });
    }

    void beginWithApplicants()
    {
        CsvWriter applicants;
        applicants.texts(u"id,name,letter,sex"_s.split(u',')).endRow();
        for (int id = 1; const sample::Letter& letter : sample::writeLetters(60, 1)) {
            applicants
                .texts({u"A-%1"_s.arg(id), letter.name, letter.text,
                        id % 2 == 0 ? u"female"_s : u"male"_s})
                .endRow();
            ++id;
        }
        write("applicants.csv", applicants.utf8().toStdString());
        click("lettersPreset");
        choosePath("applicants.csv");
        waitForImport();
        click("next");
        describe("Cover letters for an operations coordinator at a food charity.");
    }

    void freeze()
    {
        followAdvice("freeze them");
        click("freeze");
        waitUntilIdle();
    }
};

TEST_F(Paths, ATeacherGoesFromADownloadAndARubricToTheGradebookAndPrintedFeedback)
{
    Files download;
    std::string gradebook = "Student,ID,Essay (1)\nPoints Possible,,12\n";
    for (int id = 3101; const sample::Letter& letter : sample::writeLetters(30, 1)) {
        const QStringList names = letter.name.toLower().split(u' ');
        download.emplace_back(
            u"%1%2_%3_9%3_essay.txt"_s.arg(names.back(), names.front()).arg(id).toStdString(),
            letter.text.toStdString());
        gradebook += letter.name.toStdString() + "," + std::to_string(id++) + ",\n";
    }
    write("submissions.zip", zipOf(download));
    write("gradebook.csv", gradebook);
    write("rubric.csv", departmentRubric);

    screenshot("welcome");
    click("essaysPreset");
    choosePath("submissions.zip");
    waitForImport();
    screenshot("items");
    click("next");
    click("chooseRubric");
    choosePath("rubric.csv");
    screenshot("criteria");
    click("next");
    describe("Letters of application for a job at a food charity, written as an exercise.");
    ASSERT_THAT(label("preview"), HasSubstr(server.endpoint()));
    EXPECT_THAT(label("preview"), HasSubstr("30 texts to read one by one"));
    screenshot("compare");

    server.intercept([](const auto&) {
        std::this_thread::sleep_for(60ms);
        return std::nullopt;
    });
    click("start");
    waitUntil([&] {
        return find<QListWidget>("featuresFound").count() > 0 && label("runSize").contains(" of ");
    });
    EXPECT_TRUE(window->document().isBusy());
    EXPECT_THAT(label("runCost"), testing::StartsWith("$0.0"));
    server.intercept({});
    waitUntil([&] { return find("marksTable").isVisible(); });

    click("suggestExample");
    // The suggestions come from the two ends in turn. The buttons run from each criterion's top
    // level down.
    for (const int step : {0, 3, 0, 3, 1, 2, 1, 2}) {
        for (const int criterion : {0, 1}) {
            ++clicks;
            window->findChildren<QAbstractButton*>(u"level"_s).at(4 * criterion + step)->click();
            waitUntilIdle();
        }
    }
    find<QTableView>("marksTable").selectRow(3);
    screenshot("marks");
    find<QTabWidget>("markLists").setCurrentIndex(1);
    EXPECT_THAT(label("riskCaveat"), HasSubstr("can miss"));
    EXPECT_GT(find<QListWidget>("readFirst").count(), 0);
    screenshot("read-first");
    EXPECT_THAT(label("advice"), HasSubstr("Hand back"));
    click("next");
    EXPECT_THAT(report("sheet"),
                AllOf(HasSubstr("out of 12"), HasSubstr(" of 8"), HasSubstr("Next step")));
    click("approve");
    waitUntilIdle();
    EXPECT_EQ(cell(find<QTableView>("feedbackTable"), 0, 1), "✓ approved");
    screenshot("hand-back");
    find<QTabBar>("reportKind").setCurrentIndex(2);
    EXPECT_THAT(report("sheet"), HasSubstr("Groups that share a next step"));
    screenshot("reteach");
    click("printSheets");
    choosePath("sheets.pdf");
    waitUntil([] { return exists("sheets.pdf"); });
    waitUntilIdle();
    click("gradebook");
    choosePath("gradebook.csv");
    EXPECT_THAT(report("gradebookPreview"), HasSubstr("30 grades to fill in"));
    acceptDialog();
    choosePath("filled.csv");
    EXPECT_THAT(columnOf(recordsIn(read("filled.csv")), "Essay (1)"),
                AllOf(testing::Contains("12"), Not(testing::Contains(""))));
    EXPECT_EQ(clicks, 36);
    EXPECT_NE(window->document().overview()->frozen(), nullptr);
    auto& steps = find<QListWidget>("steps");
    EXPECT_EQ(std::ranges::count_if(std::views::iota(0, steps.count()),
                                    [&](int row) { return !steps.isRowHidden(row); }),
              4);
}

TEST_F(Paths, AManagerGoesFromAJobsDescriptionToDecisionsAPackAndTheAudit)
{
    beginWithApplicants();
    ASSERT_EQ(window->document().overview()->settings.judge.endpoint.toStdString(),
              server.endpoint());
    type("jobDescription", postDescription);
    click("propose");
    waitUntilIdle();
    acceptDialog();
    waitUntil([&] { return find("approveProposals").isVisible(); });
    type("actor", "Pat Quill");
    click("approveProposals");
    waitUntilIdle();
    screenshot("job");
    click("next");
    click("start");
    auto& candidates = find<QTableView>("candidates");
    waitUntil([&] { return candidates.isVisible() && find("settleCloseCalls").isVisible(); });

    for (int count = 0; count < 10; ++count) {
        click(count % 3 == 2 ? "reject" : "advance");
        type("decisionReason", "Evidence of teamwork");
        acceptDialog();
        waitUntilIdle();
        if (count == 3) {
            screenshot("shortlist");
        }
    }
    QDir().mkdir(u"out"_s);
    trigger("exportPack");
    choosePath("out");
    const auto written = [](const QString& name) {
        const QStringList folders = QDir(u"out"_s).entryList({name + u" *"_s});
        return "out/" + folders.value(0).toStdString();
    };
    waitUntil([&] { return exists(written(u"panel"_s) + "/applications.pdf"); });
    click("showFairness");
    EXPECT_THAT(report("fairness"), AllOf(HasSubstr("Were advanced"), HasSubstr("female")));
    screenshot("fairness");
    click("exportAudit");
    choosePath("out");
    waitUntil([&] { return exists(written(u"audit"_s) + "/report.html"); });
    EXPECT_EQ(columnOf(recordsIn(read(written(u"audit"_s) + "/decisions.csv")), "by"),
              Words(10, "Pat Quill"));
    EXPECT_EQ(clicks, 36);
}

TEST_F(Paths, AManagerWithoutOneChecksTheRubricScoresALateLetterAndShortlists)
{
    writeLetters("late", 1, 7);
    beginWithApplicants();
    click("next");
    click("start");
    auto& rubric = find<QTableView>("rubricTable");
    waitUntil([&] { return rubric.isVisible(); });
    clickCell(rubric, rowOf(rubric, "Availability"), 0);
    waitUntilIdle();
    find<QTabWidget>("featureTabs").setCurrentIndex(2);

    freeze();
    click("importLate");
    choosePath("late/letter-001.txt");
    EXPECT_EQ(label("advice"), "Score 1 late item.");
    click("scoreLate");
    auto& scores = find<QTableView>("scoresTable");
    waitUntil([&] { return scores.isVisible(); });

    clickCell(scores, 0, ui::ScoresModel::Overall + 1);
    click("why");
    waitUntil([&] { return find<QTableView>("meetings").model()->rowCount() > 0; });

    followAdvice("shortlist");
    type("shortlistSize", "8");
    trigger("saveShortlist");
    choosePath("list.html");
    waitUntil([] { return exists("list.html"); });
    EXPECT_THAT(read("list.html"), HasSubstr("Shortlist of 8"));
    EXPECT_TRUE(find<QListWidget>("steps").isRowHidden(int(Step::Marks)));
}

} // namespace
} // namespace pairmark::test
