#include "core/base/Csv.h"
#include "core/sample/Letters.h"
#include "tests/support/Fixtures.h"
#include "tests/ui/WindowDriver.h"
#include "ui/common/TextView.h"
#include "ui/scores/ScoresModel.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTest>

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
        ASSERT_THAT(label("preview"), HasSubstr(server.endpoint()));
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

    void freeze()
    {
        followAdvice("freeze them");
        click("freeze");
        waitUntilIdle();
    }
};

TEST_F(Paths, ATeacherGoesFromADownloadToScoresInNineClicksAndOnToTheGradebook)
{
    Files download;
    std::string gradebook = "Student,ID,Essay (1)\nPoints Possible,,100\n";
    for (int id = 3101; const sample::Letter& letter : sample::writeLetters(30, 1)) {
        const QStringList names = letter.name.toLower().split(u' ');
        download.emplace_back(
            u"%1%2_%3_9%3_essay.txt"_s.arg(names.back(), names.front()).arg(id).toStdString(),
            letter.text.toStdString());
        gradebook += letter.name.toStdString() + "," + std::to_string(id++) + ",\n";
    }
    write("submissions.zip", zipOf(download));
    write("gradebook.csv", gradebook);

    screenshot("welcome");
    click("essaysPreset");
    choosePath("submissions.zip");
    waitForImport();
    screenshot("items");
    click("next");
    describe("Letters of application for a job at a food charity, written as an exercise.");
    EXPECT_EQ(label("runSize"), "300");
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
    waitUntil([&] { return find("rubricTable").isVisible(); });
    click("next");
    click("exportScores");
    choosePath("scores.csv");
    EXPECT_EQ(recordsIn(read("scores.csv")).size(), 30U);
    EXPECT_EQ(clicks, 9);
    EXPECT_TRUE(find<QListWidget>("steps").isRowHidden(int(Step::Shortlist)));

    freeze();
    followAdvice("Mark a few essays");
    click("suggestExample");
    for (const char* mark : {"92", "45", "84", "55", "78", "60", "73", "68"}) {
        type("ownMark", mark);
        press(Qt::Key_Return);
    }
    screenshot("marks");
    followAdvice("Hand back");
    EXPECT_THAT(report("sheet"), HasSubstr("out of 100"));
    screenshot("hand-back");
    click("gradebook");
    choosePath("gradebook.csv");
    EXPECT_THAT(report("gradebookPreview"), HasSubstr("30 grades to fill in"));
    acceptDialog();
    choosePath("filled.csv");
    EXPECT_THAT(columnOf(recordsIn(read("filled.csv")), "Essay (1)"),
                AllOf(testing::Contains("92"), Not(testing::Contains(""))));
}

TEST_F(Paths, AManagerApprovesTheRubricScoresALateLetterAndShortlists)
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
    writeLetters("late", 1, 7);

    click("lettersPreset");
    choosePath("applicants.csv");
    waitForImport();
    click("next");
    describe("Cover letters for an operations coordinator at a food charity.");
    click("start");
    auto& rubric = find<QTableView>("rubricTable");
    waitUntil([&] { return rubric.isVisible(); });
    clickCell(rubric, rowOf(rubric, "Availability"), 0);
    waitUntilIdle();
    find<QTabWidget>("featureTabs").setCurrentIndex(2);
    screenshot("map");

    freeze();
    click("importLate");
    choosePath("late/letter-001.txt");
    EXPECT_EQ(label("advice"), "Score 1 late item.");
    click("scoreLate");
    auto& scores = find<QTableView>("scoresTable");
    waitUntil([&] { return scores.isVisible(); });
    screenshot("scores");

    clickCell(scores, 0, ui::ScoresModel::Overall + 1);
    click("why");
    waitUntil([&] { return find<QTableView>("meetings").model()->rowCount() > 0; });
    screenshot("why");

    followAdvice("shortlist");
    type("shortlistSize", "8");
    find<QMenu>("groups").actions().front()->trigger();
    EXPECT_THAT(report("shortlist"), AllOf(HasSubstr("Shortlist of 8"), HasSubstr("female")));
    screenshot("shortlist");
    QDir().mkdir(u"audit"_s);
    click("exportAudit");
    choosePath("audit");
    EXPECT_GE(QDir(u"audit"_s).entryList(QDir::Files).size(), 4);
    EXPECT_TRUE(find<QListWidget>("steps").isRowHidden(int(Step::Marks)));
}

} // namespace
} // namespace pairmark::test
