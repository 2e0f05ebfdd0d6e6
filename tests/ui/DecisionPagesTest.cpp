#include "tests/support/Scored.h"
#include "tests/ui/WindowDriver.h"
#include "ui/common/ReportView.h"
#include "ui/common/TextView.h"

#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QMenu>
#include <QMessageBox>
#include <QTabWidget>
#include <QTest>

namespace pairmark::test {
namespace {

class WindowDecisions : public Scored<WindowDriver> {
protected:
    WindowDecisions()
    {
        importAndRun(server.endpoint());
        open("p.pairmark");
    }
};

TEST_F(WindowDecisions, ATeacherMarksTheSuggestedItemsAndOverridesOne)
{
    goTo(Step::Marks);
    type("highestMark", "20");
    type("letters", "A=90%, B=75%, C=60%, D=0");
    press(Qt::Key_Return);
    click("suggestExample");
    for (const char* mark : {"19", "8", "17"}) {
        type("ownMark", mark);
        press(Qt::Key_Return);
    }
    press(QKeySequence::Undo);
    EXPECT_EQ(banner(), "Undone: give a mark.");
    press(QKeySequence::Redo);
    EXPECT_EQ(std::ranges::count(columnOf(table("marks"), "source"), "scores"), 27);
    waitUntil([&] { return !find<ui::TextView>("markedText").isLoading(); });
    screenshot("marks");

    clickCell(find<QTableView>("marksTable"), 0, 0);
    click("override");
    type("overrideMark", "b");
    acceptDialog();
    EXPECT_THAT(banner(), HasSubstr("needs a reason"));
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    type("overrideReason", "Off topic");
    acceptDialog();
    EXPECT_EQ(cell(find<QTableView>("marksTable"), 0, 1), "16 (B)");
    trigger("exportMarks");
    choosePath("marks.csv");
    EXPECT_EQ(recordsIn(read("marks.csv")), table("marks"));
}

TEST_F(WindowDecisions, ANewVersionIsShownBeforeItIsAdopted)
{
    marks({"distribution", "80=50,40=50"});
    ok({"freeze", "p.pairmark"});
    ok({"features", "p.pairmark", "drop", "Teamwork"});
    open("p.pairmark");
    goTo(Step::Freeze);
    EXPECT_THAT(report("nextVersion"),
                AllOf(HasSubstr("“v2” beside “v1”"), HasSubstr("It would lose “Teamwork”")));
    screenshot("next-version");
    click("freeze");
    waitUntilIdle();
    EXPECT_EQ(table("scores").at(0).at("scale"), "v2");
    EXPECT_FALSE(find("nextVersion").isVisible());
}

TEST_F(WindowDecisions, ReplacedFeedbackIsRestored)
{
    for (const char* words : {"First thoughts.", "Second thoughts."}) {
        write("words.txt", words);
        ok({"feedback", "p.pairmark", "edit", "101", "words.txt"});
    }
    open("p.pairmark");
    goTo(Step::HandBack);
    EXPECT_THAT(report("sheet"), HasSubstr("Second thoughts."));
    click("earlierWork");
    waitUntilIdle();
    screenshot("earlier");
    acceptDialog();
    waitUntilIdle();
    EXPECT_THAT(report("sheet"), HasSubstr("First thoughts."));
}

TEST_F(WindowDecisions, AMarkIsGivenAndExportedBeforeAnyComparison)
{
    ok({"import", "q.pairmark", "in.csv"});
    open("q.pairmark");
    goTo(Step::Marks);
    clickCell(find<QTableView>("marksTable"), 0, 0);
    type("ownMark", "70");
    press(Qt::Key_Return);
    screenshot("marks-unscored");
    trigger("exportMarks");
    choosePath("marks.csv");
    EXPECT_THAT(columnOf(recordsIn(read("marks.csv")), "mark"), testing::Contains("70"));
}

TEST_F(WindowDecisions, ATableSortsByValueAndFollowsAChange)
{
    marks({"distribution", "80=50,9=50"});
    open("p.pairmark");
    goTo(Step::Marks);
    auto& view = find<QTableView>("marksTable");
    view.sortByColumn(1, Qt::DescendingOrder);
    const auto shownMarks = [&] {
        std::vector<double> shown(view.model()->rowCount());
        std::ranges::generate(shown,
                              [&, row = 0]() mutable { return std::stod(cell(view, row++, 1)); });
        return shown;
    };
    // As text, 100 would come last and 9 near the top.
    EXPECT_EQ(shownMarks().front(), 100);
    EXPECT_TRUE(std::ranges::is_sorted(shownMarks(), std::greater()));

    view.selectRow(29);
    click("override");
    type("overrideMark", "100");
    type("overrideReason", "Misread");
    acceptDialog();
    EXPECT_EQ(shownMarks().at(1), 100);
    EXPECT_TRUE(std::ranges::is_sorted(shownMarks(), std::greater()));
}

TEST_F(WindowDecisions, PairsAreJudgedByKeyboard)
{
    marks({"distribution", "80=50,40=50"});
    goTo(Step::Review);
    const std::size_t before = table("verdicts").size();
    for (const Qt::Key key :
         {Qt::Key_Left, Qt::Key_S, Qt::Key_Right, Qt::Key_Right, Qt::Key_Backspace}) {
        waitUntil([&] {
            return !find<ui::TextView>("leftText").isLoading()
                   && !find<ui::TextView>("rightText").isLoading();
        });
        press(key);
    }
    const Words winners = columnOf(table("verdicts"), "overall");
    EXPECT_EQ(Words(winners.begin() + std::ptrdiff_t(before), winners.end()), (Words{"A", "B"}));
    EXPECT_THAT(label("agreement"), HasSubstr("of your 2 verdicts"));
    screenshot("review-pairs");
    find<QTabWidget>("reviewTabs").setCurrentIndex(1);
    clickCell(find<QTableView>("reviewQueue"), 0, 0);
    waitUntil([&] { return !find<ui::TextView>("reviewedText").toPlainText().isEmpty(); });
    screenshot("review-queue");
}

TEST_F(WindowDecisions, FeedbackIsDraftedEditedAndWrittenAndTheGradebookFilled)
{
    marks({"distribution", "80=50,40=50"});
    goTo(Step::HandBack);
    click("draftFeedback");
    waitUntil([&] { return window->findChild<QMessageBox*>() != nullptr; });
    EXPECT_THAT(window->findChild<QMessageBox*>()->text().toStdString(), HasSubstr("30 items"));
    acceptDialog();
    waitUntil([&] { return cell(find<QTableView>("feedbackTable"), 0, 1) == "drafted"; });
    EXPECT_THAT(report("sheet"), HasSubstr("speaks to it"));
    screenshot("hand-back");
    click("editFeedback");
    waitUntilIdle();
    screenshot("feedback-editor");
    type("feedbackText", "See me.");
    acceptDialog();
    EXPECT_THAT(report("sheet"), AllOf(HasSubstr("See me."), Not(HasSubstr("speaks to it"))));

    QDir().mkdir(u"sheets"_s);
    trigger("writeSheets");
    choosePath("sheets");
    EXPECT_EQ(QDir(u"sheets"_s).entryList(QDir::Files).size(), 60);

    write("book.csv", "Student,ID,Essay (1)\n,101,\n");
    click("gradebook");
    choosePath("book.csv");
    waitUntil([&] {
        return find<QTextBrowser>("gradebookPreview").toPlainText().contains(u"does not say what");
    });
    type("gradebookOutOf", "100");
    EXPECT_THAT(report("gradebookPreview"), HasSubstr("1 grade to fill in"));
    screenshot("gradebook");
    acceptDialog();
    choosePath("filled.csv");
    EXPECT_EQ(read("filled.csv"), "Student,ID,Essay (1)\n,101," + markOf("101").at("mark") + "\n");
}

TEST_F(WindowDecisions, AManagerShortlistsAuditsAndErases)
{
    goTo(Step::Shortlist);
    type("shortlistSize", "5");
    click("showFairness");
    EXPECT_THAT(report("fairness"), AllOf(HasSubstr("Listed"), HasSubstr("Xfemale")));
    find<QMenu>("groups").actions().front()->trigger();
    EXPECT_THAT(report("fairness"), Not(HasSubstr("Xfemale")));
    find("fairness").window()->close();
    trigger("saveShortlist");
    choosePath("list.csv");
    EXPECT_THAT(columnOf(recordsIn(read("list.csv")), "listed"),
                AllOf(testing::SizeIs(30), testing::Contains("yes").Times(5)));

    goTo(Step::Insights);
    EXPECT_THAT(report("audit"), HasSubstr("Foretold by length alone"));
    screenshot("audit");

    goTo(Step::Items);
    click("erase");
    acceptDialog();
    EXPECT_THAT(banner(), HasSubstr("Erased 1 item"));
    EXPECT_THAT(read("p.pairmark"), Not(HasSubstr(letters[0].name.toStdString())));
}

} // namespace
} // namespace pairmark::test
