#include "tests/ui/WindowDriver.h"

#include "ui/common/Banner.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QSortFilterProxyModel>
#include <QTest>

namespace pairmark::test {

WindowDriver::WindowDriver()
{
    QSettings().clear();
    window = std::make_unique<ui::MainWindow>();
    for (const QTableView* table : window->findChildren<QTableView*>()) {
        QAbstractItemModel* model =
            static_cast<QSortFilterProxyModel*>(table->model())->sourceModel();
        new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::Fatal,
                                     model);
    }
    window->show();
    EXPECT_TRUE(QTest::qWaitForWindowActive(window.get()));
}

void WindowDriver::click(const char* name)
{
    // Each page has its own "next".
    for (QWidget* widget : window->findChildren<QWidget*>(QLatin1StringView(name))) {
        if (widget->isVisible() && widget->isEnabled()) {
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

void WindowDriver::goToStep(int number)
{
    auto& steps = find<QListWidget>("steps");
    QTest::mouseClick(steps.viewport(), Qt::LeftButton, {},
                      steps.visualItemRect(steps.item(number - 1)).center());
    waitUntilIdle();
}

void WindowDriver::choosePath(const std::string& path)
{
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    ASSERT_NE(dialog, nullptr);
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
            QTest::mouseClick(button, Qt::LeftButton);
        }
    }
    window->activateWindow();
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
    window->openProject(QString::fromStdString(path));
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

void WindowDriver::screenshot(const char* name)
{
    if (const QString folder = qEnvironmentVariable("PAIRMARK_SCREENSHOTS"); !folder.isEmpty()) {
        QTest::qWait(100);
        QWidget* shown =
            QApplication::activeModalWidget() ? QApplication::activeModalWidget() : window.get();
        EXPECT_TRUE(shown->grab().save(u"%1/%2.png"_s.arg(folder, QString::fromUtf8(name))));
    }
}

} // namespace pairmark::test
