#include "core/feedback/Drafts.h"
#include "core/items/ItemEdits.h"
#include "core/marks/MarkEdits.h"
#include "tests/support/Scored.h"
#include "tests/ui/WindowDriver.h"
#include "ui/common/ReportView.h"
#include "ui/table/TableView.h"

#include <QScrollBar>
#include <QTabBar>

namespace pairmark::test {
namespace {

class Redrawing : public Scored<WindowDriver> {
protected:
    Redrawing()
    {
        importAndRun(server.endpoint());
        ok({"freeze", "p.pairmark"});
        open("p.pairmark");
    }

    void edit(const ui::Document::ScoredEdit& change)
    {
        window->document().editWithScores(change);
        waitUntilIdle();
    }

    /// The names of those that were read anew.
    Words tablesResetBy(const ui::Document::ScoredEdit& change)
    {
        Words names;
        const QObject listener;
        for (const char* name :
             {"itemsTable", "rubricTable", "scoresTable", "marksTable", "feedbackTable"}) {
            QObject::connect(find<QTableView>(name).model(), &QAbstractItemModel::modelReset,
                             &listener, [&, name] { names.emplace_back(name); });
        }
        edit(change);
        std::ranges::sort(names);
        return names;
    }

    /// Every cell of every table, and the advice.
    Words everythingShown()
    {
        Words shown{label("advice")};
        for (const ui::TableView* table : window->findChildren<ui::TableView*>()) {
            for (int index = 0; index < table->model()->rowCount() * table->model()->columnCount();
                 ++index) {
                shown.push_back(cell(*table, index / table->model()->columnCount(),
                                     index % table->model()->columnCount()));
            }
        }
        return shown;
    }

    static void distribute(Project& project, const Results& results, Monitor& monitor)
    {
        saveMarking(project, results,
                    {.method = Marking::Method::Distribution, .rule = u"80=50,60=50"_s}, monitor);
    }

    static void overrideOne(Project& project, const Results& results, Monitor& /*monitor*/)
    {
        overrideMark(project, results, u"101"_s, u"7"_s, u"Late"_s);
    }
    static void nameOne(Project& project, const Results& /*results*/, Monitor& /*monitor*/)
    {
        nameWriter(project, u"101"_s, u"Zed Quux"_s);
    }
    static void praiseOne(Project& project, const Results& /*results*/, Monitor& /*monitor*/)
    {
        editFeedback(project, u"101"_s, u"Good."_s);
    }
};

TEST_F(Redrawing, OnlyTheTablesThatShowAChangeAreRedrawn)
{
    // An approval lapses with its mark.
    EXPECT_EQ(tablesResetBy(distribute), (Words{"feedbackTable", "marksTable"}));
    EXPECT_EQ(tablesResetBy(overrideOne), (Words{"feedbackTable", "marksTable"}));
    EXPECT_EQ(tablesResetBy(praiseOne), Words{"feedbackTable"});
    EXPECT_EQ(tablesResetBy(nameOne),
              (Words{"feedbackTable", "itemsTable", "marksTable", "scoresTable"}));
    EXPECT_EQ(tablesResetBy([](Project& project, const Results&, Monitor&) {
                  leaveOut(project, {u"102"_s}, true);
              }).size(),
              5U);
}

TEST_F(Redrawing, TheWindowThenShowsWhatOpeningTheProjectWould)
{
    for (const auto change : {distribute, nameOne, overrideOne, praiseOne}) {
        const Words before = everythingShown();
        edit(change);
        const Words shown = everythingShown();
        EXPECT_NE(shown, before);
        open("p.pairmark");
        EXPECT_EQ(shown, everythingShown());
    }
}

TEST_F(Redrawing, WhatAnotherProgramChangedMeanwhileIsShownToo)
{
    ok({"items", "p.pairmark", "name", "102", "Yan Outside"});
    edit(overrideOne);
    EXPECT_THAT(everythingShown(), testing::Contains("Yan Outside"));
}

TEST_F(Redrawing, ATableKeepsItsSelectionAndItsPlace)
{
    goTo(Step::Scores);
    auto& table = find<ui::TableView>("scoresTable");
    table.setFixedHeight(200);
    clickCell(table, 0, 1);
    clickCell(table, 2, 1, Qt::ControlModifier);
    const std::vector<int> selected = table.selectedRows();
    ASSERT_EQ(selected.size(), 2U);
    table.verticalScrollBar()->setValue(12);

    edit(nameOne);
    writeLetters("late", 2, 7);
    ok({"import", "p.pairmark", "late"});
    edit(overrideOne);
    EXPECT_EQ(table.model()->rowCount(), 32);
    EXPECT_EQ(table.selectedRows(), selected);
    EXPECT_EQ(table.currentIndex(), table.model()->index(2, 1));
    EXPECT_EQ(table.verticalScrollBar()->value(), 12);
}

TEST_F(Redrawing, TheSelectionInTheReviewQueueFollowsItsItem)
{
    edit(distribute);
    auto& queue = find<ui::TableView>("reviewQueue");
    ASSERT_GT(queue.model()->rowCount(), 2);
    const std::string first = cell(queue, 0, 0);
    const std::string second = cell(queue, 1, 0);
    queue.selectRow(1);
    edit([&](Project& project, const Results& results, Monitor&) {
        overrideMark(project, results, QString::fromStdString(first), u"70"_s, u"Read"_s);
    });
    EXPECT_EQ(queue.selectedRows(), std::vector{0});
    EXPECT_EQ(cell(queue, 0, 0), second);
}

TEST_F(Redrawing, AReportKeepsItsPlace)
{
    goTo(Step::HandBack);
    find<QTabBar>("reportKind").setCurrentIndex(1);
    auto& view = find<ui::ReportView>("sheet");
    waitUntil([&] { return view.hasReport() && view.verticalScrollBar()->maximum() > 60; });
    view.verticalScrollBar()->setValue(60);
    edit(overrideOne);
    EXPECT_THAT(report("sheet"), HasSubstr("7 out of"));
    EXPECT_EQ(view.verticalScrollBar()->value(), 60);
}

} // namespace
} // namespace pairmark::test
