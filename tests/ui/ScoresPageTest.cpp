#include "tests/support/Scored.h"
#include "tests/ui/WindowDriver.h"
#include "ui/common/TextView.h"
#include "ui/scores/ScoresModel.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QTest>

namespace pairmark::test {
namespace {

class WindowScores : public Scored<WindowDriver> {
protected:
    WindowScores()
    {
        importAndRun(server.endpoint(), [](auto& all) { all[3].name = u"=Zed Quill"_s; });
        writeLetters("late", 2, 7);
        ok({"freeze", "p.pairmark"});
        ok({"score", "p.pairmark", "late/letter-001.txt"});
        ok({"import", "p.pairmark", "late/letter-002.txt"});
        open("p.pairmark");
    }

    QTableView& scores() { return find<QTableView>("scoresTable"); }
    int rows() { return scores().model()->rowCount(); }
};

TEST_F(WindowScores, AreSearchedFilteredAndCopiedForASpreadsheet)
{
    find<QComboBox>("scoresShown").setCurrentIndex(1);
    ASSERT_EQ(rows(), 1);
    EXPECT_EQ(cell(scores(), 0, ui::ScoresModel::Note), "late");
    find<QComboBox>("scoresShown").setCurrentIndex(0);

    press(QKeySequence::Find);
    QTest::keyClicks(QApplication::focusWidget(), u"zed q"_s);
    ASSERT_EQ(rows(), 1);
    scores().setFocus();
    press(QKeySequence::SelectAll);
    press(QKeySequence::Copy);

    const QStringList lines = QApplication::clipboard()->text().split(u'\n');
    const QStringList cells = lines.at(1).split(u'\t');
    const Record exported = table("scores").at(3);
    EXPECT_TRUE(lines.at(0).startsWith(u"Item\tName\tNote\tRank\tOverall\t±\t"));
    EXPECT_EQ(cells.at(1), u"'=Zed Quill"_s);
    EXPECT_NEAR(cells.at(4).toInt(), std::stod(exported.at("overall")), 0.6);
    EXPECT_NEAR(cells.at(5).toInt(), 1.96 * std::stod(exported.at("overall se")), 0.6);
}

TEST_F(WindowScores, SortingKeepsTheSelectionAndPutsTheUnscoredLast)
{
    clickCell(scores(), 0, 0);
    const std::string best = cell(scores(), 0, 0);
    for (const Qt::SortOrder order : {Qt::DescendingOrder, Qt::AscendingOrder}) {
        scores().sortByColumn(ui::ScoresModel::Overall, order);
        EXPECT_EQ(cell(scores(), rows() - 1, ui::ScoresModel::Overall), "not scored");
    }
    EXPECT_EQ(scores().currentIndex().row(), rows() - 2);
    EXPECT_EQ(cell(scores(), rows() - 2, 0), best);
}

TEST_F(WindowScores, AScoreLeadsToItsComparisonsAndEachToBothTexts)
{
    clickCell(scores(), rowOf(scores(), "101"), ui::ScoresModel::Overall + 1);
    press(Qt::Key_Return);
    auto& meetings = find<QTableView>("meetings");
    waitUntil([&] { return meetings.model()->rowCount() > 0; });
    EXPECT_EQ(find<QTableView>("profile").currentIndex().row(), 1);
    EXPECT_EQ(cell(find<QTableView>("profile"), 1, 1),
              cell(scores(), rowOf(scores(), "101"), ui::ScoresModel::Overall + 1));

    click("readBoth");
    waitUntil([&] { return !find<ui::TextView>("opponentText").isLoading(); });
    const auto other = std::ranges::find(letters, QString::fromStdString(cell(meetings, 0, 1)),
                                         &sample::Letter::name);
    ASSERT_NE(other, letters.end());
    EXPECT_TRUE(
        find<ui::TextView>("opponentText").toPlainText().contains(other->text.mid(100, 300)));
    screenshot("both-texts");
}

} // namespace
} // namespace pairmark::test
