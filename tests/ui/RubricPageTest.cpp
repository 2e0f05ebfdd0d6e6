#include "tests/ui/WindowDriver.h"

#include <QAction>
#include <QInputDialog>
#include <QListWidget>
#include <QMessageBox>
#include <QTabWidget>

namespace pairmark::test {
namespace {

class WindowRubric : public WindowDriver {
protected:
    WindowRubric()
    {
        writeLetters("in", 40);
        ok({"import", "p.pairmark", "in"});
    }

    void runAndOpen()
    {
        ok({"run", "p.pairmark", "--task", "Letters", "--endpoint", server.endpoint(), "--model",
            "gpt-6-luna"});
        open("p.pairmark");
    }

    void trigger(const char* action)
    {
        ASSERT_TRUE(find<QAction>(action).isEnabled()) << action;
        find<QAction>(action).trigger();
        waitUntilIdle();
    }

    /// Returns the question.
    std::string agreeToBuy()
    {
        waitUntil([&] { return window->findChild<QMessageBox*>() != nullptr; });
        const std::string question = window->findChild<QMessageBox*>()->text().toStdString();
        const std::size_t before = table("verdicts").size();
        acceptDialog();
        waitUntil([&] {
            return server.requests().size() > before && table("verdicts").size() > before
                   && !window->document().isBusy();
        });
        return question;
    }

    Words features() { return columnOf(table("rubric"), "feature"); }
};

TEST_F(WindowRubric, SplitsWeighsAndUndoes)
{
    runAndOpen();
    const Words original = features();
    auto& rubric = find<QTableView>("rubricTable");
    clickCell(rubric, rowOf(rubric, "Teamwork"), 1);
    find<QTabWidget>("featureTabs").setCurrentIndex(1);
    find<QListWidget>("citations").setCurrentRow(1);
    click("split");
    type("featureName", "Part");
    acceptDialog();
    waitUntilIdle();
    EXPECT_THAT(features(), testing::Contains("Part"));

    trigger("weigh");
    window->findChild<QInputDialog*>()->setDoubleValue(3);
    acceptDialog();
    waitUntilIdle();
    EXPECT_EQ(cell(rubric, rowOf(rubric, "Teamwork"), 4), "3");
    screenshot("rubric-citations");
    EXPECT_EQ(find<QAction>("undo").text(), u"&Undo weigh Teamwork"_s);
    trigger("undo");
    trigger("undo");
    EXPECT_EQ(features(), original);
    EXPECT_FALSE(find<QAction>("undo").isEnabled());
}

TEST_F(WindowRubric, TakesARubricBeforeAnyComparisonAndOffersAMerge)
{
    write("r.csv", "criterion,description\nTeam leadership,Has taken responsibility for other "
                   "people's work and development.\n");
    open("p.pairmark");
    goToStep(4);
    trigger("importRubric");
    choosePath("r.csv");
    auto& rubric = find<QTableView>("rubricTable");
    EXPECT_EQ(cell(rubric, 1, 1), "kept, not compared yet");

    runAndOpen();
    screenshot("rubric-suggestion");
    click("mergeSuggested");
    waitUntilIdle();
    EXPECT_THAT(features(),
                AllOf(testing::Contains("Team leadership"), Not(testing::Contains("Leadership"))));
}

TEST_F(WindowRubric, ImprovesAFeatureAndSettlesItemsAfterSayingWhatItCosts)
{
    runAndOpen();
    const std::size_t before = table("verdicts").size();
    clickCell(find<QTableView>("rubricTable"), 1, 1);
    trigger("improve");
    EXPECT_THAT(agreeToBuy(), AllOf(HasSubstr("80 comparisons"), HasSubstr("about $")));

    goToStep(5);
    clickCell(find<QTableView>("scoresTable"), 0, 0);
    clickCell(find<QTableView>("scoresTable"), 1, 0, Qt::ControlModifier);
    click("settle");
    EXPECT_THAT(agreeToBuy(), HasSubstr("20 comparisons"));
    EXPECT_EQ(table("verdicts").size(), before + 100);
}

} // namespace
} // namespace pairmark::test
