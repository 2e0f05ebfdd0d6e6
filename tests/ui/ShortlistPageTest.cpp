#include "tests/support/Posted.h"
#include "tests/ui/WindowDriver.h"
#include "ui/shortlist/CandidatesModel.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QTest>

namespace pairmark::test {
namespace {

class ShortlistWork : public Posted<WindowDriver> {
protected:
    using Model = ui::CandidatesModel;
    static constexpr int decisionColumn = Model::Decided;

    ShortlistWork()
    {
        runForPost(server.endpoint());
        open("p.pairmark");
        waitUntil([&] { return !cell(candidates(), 0, Model::Chance).empty(); });
    }

    QTableView& candidates() { return find<QTableView>("candidates"); }
    int rows() { return candidates().model()->rowCount(); }

    void decideByKey(Qt::Key key, const std::string& reason)
    {
        candidates().setFocus();
        press(key);
        type("decisionReason", reason);
        acceptDialog();
        waitUntilIdle();
        window->activateWindow();
        waitUntil([&] { return window->isActiveWindow(); });
    }
};

TEST_F(ShortlistWork, NamesStayHiddenUntilAKeyDecidesAndMovesOn)
{
    const QAbstractItemModelTester tester(candidates().model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    const Words order = ranking();
    auto& text = find<QPlainTextEdit>("application");
    waitUntil([&] {
        return text.extraSelections().size() == 3
               && text.extraSelections().back().cursor.hasSelection();
    });
    EXPECT_THAT(cell(candidates(), 0, 0), testing::StartsWith("Candidate "));
    EXPECT_THAT(text.toPlainText().toStdString(), Not(HasSubstr(nameOf(order.back()))));

    QTest::keyClick(&candidates(), Qt::Key_Return);
    EXPECT_TRUE(candidates().isVisible());

    decideByKey(Qt::Key_A, "Strong");
    decideByKey(Qt::Key_H, "Unsure");
    EXPECT_EQ(cell(candidates(), 0, 0), nameOf(order.back()));
    EXPECT_THAT(cell(candidates(), 1, 0), testing::StartsWith("Candidate "));
    EXPECT_EQ(cell(candidates(), 1, decisionColumn), "on hold");
    EXPECT_EQ(candidates().currentIndex().row(), 2);

    find<QComboBox>("shownCandidates").setCurrentText(u"Undecided"_s);
    EXPECT_EQ(rows(), 28);
    candidates().selectAll();
    decideByKey(Qt::Key_R, "Others were stronger");
    EXPECT_EQ(rows(), 0);
    EXPECT_EQ(table("decisions").size(), 30U);
}

TEST_F(ShortlistWork, ACorrectionReachesTheFilterAndTwoStandSideBySide)
{
    click("needsMustHaves");
    const int meeting = rows();
    EXPECT_EQ(meeting, std::ranges::count(columnOf(table("must-haves"), "answer"), "met"));
    clickCell(candidates(), 0, 0);
    clickCell(candidates(), 1, 0, Qt::ControlModifier);
    EXPECT_TRUE(find("otherCandidate").isVisible());
    screenshot("side-by-side");

    clickCell(candidates(), 0, 0);
    waitUntil([] { return QThreadPool::globalInstance()->activeThreadCount() == 0; });
    QTest::qWait(20);
    QTest::keyClick(&find("mustHaveAnswer"), Qt::Key_Down);
    waitUntilIdle();
    EXPECT_EQ(rows(), meeting - 1);
}

TEST_F(ShortlistWork, NewApplicantsJoinTheFrozenScaleAndOneButtonSettlesTheCloseCalls)
{
    decideByKey(Qt::Key_A, "Strong");
    writeLetters("late", 1, 7);
    click("addApplicants");
    choosePath("late/letter-001.txt");
    waitUntilIdle();
    click("catchUp");
    waitUntilIdle();
    acceptDialog();
    waitUntil([&] { return !find("catchUp").isVisible(); });
    find<QComboBox>("shownCandidates").setCurrentText(u"New"_s);
    ASSERT_EQ(rows(), 1);
    waitUntil([&] { return !cell(candidates(), 0, Model::Chance).empty(); });
    EXPECT_EQ(cell(candidates(), 0, decisionColumn), "new");
    EXPECT_THAT(cell(candidates(), 0, Model::FirstMustHave), Not(HasSubstr("to check")));

    waitUntilIdle();
    click("settleCloseCalls");
    waitUntilIdle();
    acceptDialog();
    waitUntil([&] { return window->document().overview()->published().scale == u"v2"; });
    EXPECT_EQ(table("decisions").at(0).at("scale"), "v1");
}

} // namespace
} // namespace pairmark::test
