#include "tests/support/Pile.h"
#include "tests/ui/WindowDriver.h"
#include "ui/common/ReportView.h"

#include <QComboBox>
#include <QMessageBox>
#include <QTabWidget>

namespace pairmark::test {
namespace {

class WindowTraits : public Pile<WindowDriver> {
protected:
    /// Returns the question.
    std::string agree()
    {
        waitUntil([&] { return window->findChild<QMessageBox*>() != nullptr; });
        const std::string question = window->findChild<QMessageBox*>()->text().toStdString();
        acceptDialog();
        return question;
    }
};

TEST_F(WindowTraits, AreFoundFilteredRatedAndAddedToTheRubric)
{
    importPile(server);
    cli({"traits", "p.pairmark", "check", "--endpoint", server.endpoint(), "--model",
         "gpt-6-luna"});
    open("p.pairmark");
    goTo(Step::Traits);
    click("findTraits");
    type("scorer", "toy");
    type("embedder", "e");
    screenshot("traits-settings");
    acceptDialog();
    EXPECT_THAT(agree(), AllOf(HasSubstr("Up to 200 calls"), HasSubstr("about $")));
    auto& traits = find<QTableView>("traitsTable");
    waitUntil([&] { return traits.model()->rowCount() > 0 && !window->document().isBusy(); });
    EXPECT_THAT(cell(traits, 0, 1), HasSubstr("apple"));
    clickCell(traits, 1, 1);
    EXPECT_EQ(find<QTableView>("traitGrid").model()->rowCount(), 13);
    clickCell(find<QTableView>("traitGrid"), 0, 0);
    screenshot("traits");
    click("traitToRubric");
    waitUntilIdle();
    EXPECT_THAT(banner(), HasSubstr("Added 1 trait"));

    find<QTabWidget>("traitTabs").setCurrentIndex(1);
    find<QComboBox>("preferencesColumn").setCurrentText(u"fruit"_s);
    click("rateTraits");
    agree();
    waitUntil([&] { return find<ui::ReportView>("preferences").hasReport(); });
    EXPECT_TRUE(find<ui::ReportView>("preferences").toPlainText().contains(u"The highest ranked"));
    screenshot("traits-preferences");
}

} // namespace
} // namespace pairmark::test
