#include "core/base/Application.h"
#include "tests/support/Scored.h"
#include "tests/ui/WindowDriver.h"
#include "ui/common/Theme.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QLabel>
#include <QTabBar>
#include <QTest>

namespace pairmark::test {
namespace {

/// Visits every page on a small screen, in each language.
// NOLINTNEXTLINE(misc-multiple-inheritance): GoogleTest asks for both.
class Looks : public Scored<WindowDriver>,
              public testing::WithParamInterface<std::pair<const char*, ui::Theme>> {
protected:
    static void expectWhole(const QWidget& widget, const std::string& page)
    {
        const auto* button = qobject_cast<const QAbstractButton*>(&widget);
        if (button != nullptr && !button->text().isEmpty()
            && !button->inherits("QCommandLinkButton")) {
            EXPECT_GE(button->width(), button->sizeHint().width())
                << page << ": " << button->text().toStdString();
        }
        if (const auto* label = qobject_cast<const QLabel*>(&widget);
            label != nullptr && !label->text().isEmpty()) {
            EXPECT_GE(label->height(), label->heightForWidth(label->width()))
                << page << ": " << label->text().toStdString();
        }
    }

    static void expectNamed(QWidget& widget, const std::string& page)
    {
        if ((widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy()) {
            EXPECT_FALSE(
                QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty())
                << page << ": " << widget.metaObject()->className() << ' '
                << widget.objectName().toStdString();
        }
    }

    void inspect(const std::string& page)
    {
        waitUntil([] { return QThreadPool::globalInstance()->activeThreadCount() == 0; });
        QTest::qWait(30);
        EXPECT_EQ(window->size(), QSize(1366, 697)) << page;
        for (QWidget* widget : window->findChildren<QWidget*>()) {
            if (widget->isVisible()) {
                expectWhole(*widget, page);
                expectNamed(*widget, page);
            }
        }
        screenshot("looks-" + std::string(GetParam().first)
                   + (GetParam().second == ui::Theme::Dark ? "-dark-" : "-light-") + page);
    }

    void inspectWithTabs(const std::string& page)
    {
        inspect(page);
        for (QTabBar* tabs : window->findChildren<QTabBar*>()) {
            for (int tab = 1; tabs->isVisible() && tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                inspect(page + "-" + std::to_string(tab));
            }
        }
    }
};

TEST_P(Looks, NothingIsClippedAndEveryControlHasAName)
{
    importAndRun(server.endpoint());
    marks({"distribution", "80=30,60=40,40=30"});
    ok({"features", "p.pairmark", "drop", "Availability"});
    chooseLanguage(QString::fromLatin1(GetParam().first));
    QLocale::setDefault(QLocale(QString::fromLatin1(GetParam().first)));
    ui::chooseTheme(GetParam().second);
    restart();
    inspect("00");

    open("p.pairmark");
    for (int step = 0; step <= int(Step::Traits); ++step) {
        goTo(Step(step));
        if (Step(step) == Step::Judge || Step(step) == Step::Compare) {
            unfold();
        }
        inspectWithTabs(std::to_string(101 + step).substr(1));
    }
    goTo(Step::Scores);
    clickCell(find<QTableView>("scoresTable"), 0, 0);
    click("why");
    waitUntil([&] { return find<QTableView>("meetings").model()->rowCount() > 0; });
    inspect("13");
}

INSTANTIATE_TEST_SUITE_P(Languages, Looks,
                         testing::Values(std::pair("en", ui::Theme::Light),
                                         std::pair("fr", ui::Theme::Dark),
                                         std::pair("es", ui::Theme::Light)),
                         [](const auto& run) { return std::string(run.param.first); });

} // namespace
} // namespace pairmark::test
