#include "tests/ui/WindowDriver.h"
#include "ui/charts/CorrelationMap.h"
#include "ui/charts/ScoreChart.h"
#include "ui/rubric/RubricModel.h"

#include <QAction>
#include <QInputDialog>
#include <QListWidget>
#include <QMessageBox>
#include <QSlider>
#include <QTabWidget>
#include <QTest>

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

    /// Returns the question.
    std::string agreeToBuy()
    {
        waitUntil([&] { return window->findChild<QMessageBox*>() != nullptr; });
        const std::string question = window->findChild<QMessageBox*>()->text().toStdString();
        const std::size_t before = table("rankings").size();
        acceptDialog();
        waitUntil([&] {
            return server.requests().size() > before && table("rankings").size() > before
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
    EXPECT_EQ(cell(rubric, rowOf(rubric, "Teamwork"), ui::RubricModel::Weight), "3");
    screenshot("rubric-citations");
    EXPECT_EQ(find<QAction>("undo").text(), u"&Undo weigh Teamwork"_s);
    trigger("undo");
    trigger("undo");
    EXPECT_EQ(features(), original);
    EXPECT_FALSE(find<QAction>("undo").isEnabled());
}

TEST_F(WindowRubric, AWhatIfChangesNothingUntilItIsAdoptedAndThePresetStaysOnRecord)
{
    runAndOpen();
    const auto before = table("rubric");
    find<QSlider>("threshold").setValue(99);
    waitUntil(
        [&] { return label("thresholdNote") == "At 0.99, the rubric would have 0 features."; });
    EXPECT_EQ(cell(find<QTableView>("rubricTable"), 1, ui::RubricModel::Standing),
              "would be dropped");
    EXPECT_THAT(ok({"features", "p.pairmark", "what-if", "0,99"}),
                testing::StartsWith(label("thresholdNote") + "\nIt would lose"));
    EXPECT_EQ(table("rubric"), before);
    screenshot("what-if");

    click("useThreshold");
    waitUntilIdle();
    const std::string record =
        "Features need a reliability of 0.99; before comparing it was set at 0.50.";
    EXPECT_EQ(label("thresholdNote"), record);
    EXPECT_THAT(ok({"report", "p.pairmark"}), HasSubstr(record));

    trigger("undo");
    EXPECT_EQ(table("rubric"), before);
}

TEST_F(WindowRubric, TheChartNamesTheItemUnderThePointerAndOpensIt)
{
    runAndOpen();
    auto& chart = find<ui::ScoreChart>("chart");
    const std::string best = cell(find<QTableView>("scoresTable"), 0, 0);
    QTest::qWait(50);
    const QPoint strongest = chart.chart()->mapToPosition({39, 500}).toPoint();
    QTest::mouseMove(chart.viewport(), strongest);
    EXPECT_THAT(chart.pickedText().toStdString(), testing::StartsWith(best + ": "));

    screenshot("hover");
    QTest::keyClick(&chart, Qt::Key_Left);
    EXPECT_THAT(chart.pickedText().toStdString(),
                testing::StartsWith(cell(find<QTableView>("scoresTable"), 1, 0)));

    QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, strongest);
    waitUntil([&] { return label("reasonsFor") == best; });
    press(QKeySequence::Cancel);
    EXPECT_TRUE(chart.isVisible());
}

TEST_F(WindowRubric, ChartsSaveAsPicturesAndAsDrawings)
{
    runAndOpen();
    QCoreApplication::processEvents();
    const QSize size = find("chart").size();
    for (const std::string name : {"c.png", "c.svg", "c.PDF", "c.gif"}) {
        click("saveChart");
        choosePath(name);
    }
    EXPECT_THAT(banner(), HasSubstr("must end in .png, .svg or .pdf"));
    EXPECT_FALSE(exists("c.gif"));
    EXPECT_EQ(QImage(u"c.png"_s).size(), 3 * size);
    EXPECT_THAT(read("c.svg"), AllOf(HasSubstr("Overall"), Not(HasSubstr("<image"))));
    EXPECT_EQ(QByteArray::fromStdString(read("c.svg")).count("<circle"), 40);
    ok({"import", "q.pairmark", "c.PDF"});
    EXPECT_THAT(table("items", "q.pairmark").at(0).at("text"), HasSubstr("weakest to strongest"));

    find<QTabWidget>("featureTabs").setCurrentIndex(2);
    auto& map = find<ui::CorrelationMap>("correlations");
    QTest::keyClick(&map, Qt::Key_Down);
    const auto exported = table("correlations");
    EXPECT_THAT(map.caption().toStdString(),
                AllOf(HasSubstr(exported[0].at("feature")), HasSubstr(exported[1].at("feature"))));
    EXPECT_EQ(exported[0].at(exported[0].at("feature")), "1.000");
    click("saveChart");
    choosePath("map.svg");
    EXPECT_THAT(read("map.svg"), HasSubstr("Teamwork"));
}

TEST_F(WindowRubric, TakesARubricBeforeAnyComparisonAndOffersAMerge)
{
    write("r.csv", "criterion,description\nTeam leadership,Has taken responsibility for other "
                   "people's work and development.\n");
    open("p.pairmark");
    goTo(Step::Rubric);
    trigger("importRubric");
    choosePath("r.csv");
    auto& rubric = find<QTableView>("rubricTable");
    EXPECT_EQ(cell(rubric, 1, ui::RubricModel::Standing), "kept, not compared yet");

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
    const std::size_t before = table("rankings").size();
    clickCell(find<QTableView>("rubricTable"), 1, 1);
    trigger("improve");
    EXPECT_THAT(agreeToBuy(), AllOf(HasSubstr("80 readings"), HasSubstr("about $")));

    goTo(Step::Scores);
    clickCell(find<QTableView>("scoresTable"), 0, 0);
    clickCell(find<QTableView>("scoresTable"), 1, 0, Qt::ControlModifier);
    click("settle");
    EXPECT_THAT(agreeToBuy(), HasSubstr("24 readings"));
    EXPECT_EQ(table("rankings").size(), before + 18);
}

} // namespace
} // namespace pairmark::test
