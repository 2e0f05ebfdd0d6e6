#include "tests/ui/WindowDriver.h"

#include "core/base/Application.h"
#include "ui/common/Banner.h"
#include "ui/common/ReportView.h"
#include "ui/shell/StepDelegate.h"
#include "ui/table/TableModel.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QTest>

namespace pairmark::test {

WindowDriver::WindowDriver()
{
    QSettings().clear();
    restart();
}

WindowDriver::~WindowDriver()
{
    window.reset();
    chooseLanguage({});
    QLocale::setDefault(QLocale::system());
}

void WindowDriver::restart()
{
    window.reset();
    window = std::make_unique<ui::MainWindow>();
    for (QAbstractItemModel* model : window->findChildren<ui::TableModel*>()) {
        new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::Fatal,
                                     model);
    }
    // What a screen of 1366×768 leaves beside a title bar and a task bar.
    window->resize(1366, 697);
    window->show();
    EXPECT_TRUE(QTest::qWaitForWindowActive(window.get()));
}

void WindowDriver::click(const char* name)
{
    // Each page has its own "next".
    for (QWidget* widget : window->findChildren<QWidget*>(QLatin1StringView(name))) {
        if (widget->isVisible() && widget->isEnabled()) {
            ++clicks;
            QTest::mouseClick(widget, Qt::LeftButton);
            return;
        }
    }
    FAIL() << "Cannot click " << name;
}

void WindowDriver::type(const char* name, const std::string& text)
{
    auto* list = qobject_cast<QComboBox*>(&find(name));
    QWidget& field = list ? *list->lineEdit() : find(name);
    ASSERT_TRUE(field.isVisible() && field.isEnabled()) << name;
    field.setFocus();
    QTest::keySequence(&field, QKeySequence::SelectAll);
    QTest::keyClicks(&field, QString::fromStdString(text));
}

void WindowDriver::unfold()
{
    click("unfold");
    QCoreApplication::processEvents();
}

void WindowDriver::goTo(Step step)
{
    auto& steps = find<QListWidget>("steps");
    const int row = steps.model()
                        ->match(steps.model()->index(0, 0), ui::StepDelegate::stepRole, int(step),
                                1, Qt::MatchExactly)
                        .front()
                        .row();
    if (steps.isRowHidden(row)) {
        find<QCheckBox>("showAllSteps").click();
    }
    ++clicks;
    steps.scrollToItem(steps.item(row));
    QTest::mouseClick(steps.viewport(), Qt::LeftButton, {},
                      steps.visualItemRect(steps.item(row)).center());
    waitUntilIdle();
}

void WindowDriver::choosePath(const std::string& path)
{
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    ASSERT_NE(dialog, nullptr);
    // A file to open is clicked, and a name to save under is suggested.
    clicks += dialog->acceptMode() == QFileDialog::AcceptOpen ? 1 : 0;
    dialog->findChild<QLineEdit*>(u"fileNameEdit"_s)
        ->setText(QFileInfo(QString::fromStdString(path)).absoluteFilePath());
    acceptDialog();
}

void WindowDriver::acceptDialog()
{
    const QWidget* dialog = QApplication::activeModalWidget();
    ASSERT_NE(dialog, nullptr);
    const auto* box = dialog->findChild<QDialogButtonBox*>();
    for (QAbstractButton* button : box->buttons()) {
        if (box->buttonRole(button) == QDialogButtonBox::AcceptRole) {
            ++clicks;
            QTest::mouseClick(button, Qt::LeftButton);
        }
    }
    window->activateWindow();
    waitUntilIdle();
}

void WindowDriver::press(const QKeySequence& keys)
{
    waitUntil([] { return QApplication::focusWidget() != nullptr; });
    QTest::keySequence(QApplication::focusWidget(), keys);
    waitUntilIdle();
}

void WindowDriver::trigger(const char* action)
{
    ASSERT_TRUE(find<QAction>(action).isEnabled()) << action;
    find<QAction>(action).trigger();
    waitUntilIdle();
}

void WindowDriver::clickCell(QTableView& table, int row, int column,
                             Qt::KeyboardModifiers modifiers)
{
    const QModelIndex index = table.model()->index(row, column);
    table.scrollTo(index);
    // At the left edge, where a check box would be.
    const QRect area = table.visualRect(index);
    QTest::mouseClick(table.viewport(), Qt::LeftButton, modifiers,
                      {area.left() + 10, area.center().y()});
}

void WindowDriver::waitUntil(const std::function<bool()>& condition)
{
    ASSERT_TRUE(QTest::qWaitFor(condition, 60'000));
}

void WindowDriver::waitUntilIdle()
{
    waitUntil([this] { return !window->document().isBusy(); });
}

void WindowDriver::open(const std::string& path)
{
    window->files().open(QString::fromStdString(path));
    waitUntilIdle();
}

std::string WindowDriver::banner()
{
    return find<ui::Banner>("banner").text().toStdString();
}

std::string WindowDriver::label(const char* name)
{
    return find<QLabel>(name).text().toStdString();
}

std::string WindowDriver::report(const char* name)
{
    waitUntil([&] { return find<ui::ReportView>(name).hasReport(); });
    return find<ui::ReportView>(name).toPlainText().toStdString();
}

std::string WindowDriver::cell(const QTableView& table, int row, int column)
{
    return table.model()->index(row, column).data().toString().toStdString();
}

int WindowDriver::rowOf(const QTableView& table, const std::string& text)
{
    const QAbstractItemModel& model = *table.model();
    return model
        .match(model.index(0, 0), Qt::DisplayRole, QString::fromStdString(text), 1,
               Qt::MatchExactly)
        .value(0)
        .row();
}

void WindowDriver::screenshot(const std::string& name)
{
    if (const QString folder = qEnvironmentVariable("PAIRMARK_SCREENSHOTS"); !folder.isEmpty()) {
        QTest::qWait(100);
        QWidget* shown =
            QApplication::activeModalWidget() ? QApplication::activeModalWidget() : window.get();
        EXPECT_TRUE(shown->grab().save(u"%1/%2.png"_s.arg(folder, QString::fromStdString(name))));
    }
}

} // namespace pairmark::test
