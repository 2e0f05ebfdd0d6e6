#include "tests/support/Scored.h"
#include "tests/ui/WindowDriver.h"
#include "ui/common/Theme.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QSplitter>
#include <QTest>

namespace pairmark::test {
namespace {

using Desktop = Scored<WindowDriver>;

TEST_F(Desktop, UndoAndRedoReachAcrossPagesAndSittings)
{
    importAndRun(server.endpoint());
    open("p.pairmark");
    const auto state = [&] {
        return std::tuple(table("rubric"), table("items"),
                          cli({"export", "p.pairmark", "marks"}).out);
    };
    const auto before = state();

    clickCell(find<QTableView>("rubricTable"), 1, 0);
    press(Qt::CTRL | Qt::Key_1);
    click("leaveOut");
    goTo(Step::Marks);
    click("suggestExample");
    type("ownMark", "70");
    press(Qt::Key_Return);
    const auto after = state();
    ASSERT_NE(after, before);

    restart();
    open("p.pairmark");
    for (const char* edit : {"give a mark", "leave out 1 item", "drop"}) {
        press(QKeySequence::Undo);
        EXPECT_THAT(banner(), HasSubstr(std::string("Undone: ") + edit));
    }
    EXPECT_EQ(state(), before);
    for (int edit = 0; edit < 3; ++edit) {
        press(QKeySequence::Redo);
    }
    EXPECT_EQ(state(), after);
}

TEST_F(Desktop, TheLayoutAndTheThemeAreRemembered)
{
    importAndRun(server.endpoint());
    open("p.pairmark");
    const auto splitter = [&] {
        return static_cast<QSplitter*>(find("rubricList").parentWidget());
    };
    QWidget* handle = splitter()->handle(1);
    QTest::mousePress(handle, Qt::LeftButton);
    QTest::mouseMove(handle, handle->rect().center() + QPoint(60, 0));
    QTest::mouseRelease(handle, Qt::LeftButton);
    const QList<int> moved = splitter()->sizes();
    ui::chooseTheme(ui::Theme::Dark);

    restart();
    open("p.pairmark");
    QCoreApplication::processEvents();
    EXPECT_EQ(splitter()->sizes(), moved);
    EXPECT_GT(moved.front(), moved.back() + 120);
    EXPECT_LT(window->palette().window().color().lightness(), 128);
}

TEST_F(Desktop, SavingAsMakesACopyAndNeverReplacesAProject)
{
    importAndRun(server.endpoint());
    open("p.pairmark");
    trigger("saveAs");
    choosePath("q.pairmark");
    EXPECT_EQ(window->windowTitle(), u"q – Pairmark"_s);
    EXPECT_EQ(table("scores", "q.pairmark"), table("scores"));

    trigger("saveAs");
    choosePath("p.pairmark");
    EXPECT_THAT(banner(), HasSubstr("already exists"));
}

TEST_F(Desktop, AnEmptyPageSaysWhatToDoAndLeadsThere)
{
    click("newProject");
    choosePath("p");
    goTo(Step::Scores);
    EXPECT_FALSE(find("scoresTable").isVisible());
    screenshot("empty");
    click("takeMeThere");
    EXPECT_TRUE(find("chooseFiles").isVisible());
}

TEST_F(Desktop, AKeyIsNeverKeptForItsIssuersRival)
{
    click("newProject");
    choosePath("p");
    goTo(Step::Judge);
    type("key", "sk-ant-made-up");
    EXPECT_EQ(find<QComboBox>("provider").currentText(), u"Anthropic"_s);
    QTest::keyClicks(&find("provider"), u"Google"_s);
    EXPECT_EQ(find<QLineEdit>("key").text(), QString());
}

} // namespace
} // namespace pairmark::test
