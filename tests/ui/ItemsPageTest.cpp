#include "tests/support/Fixtures.h"
#include "tests/ui/WindowDriver.h"
#include "ui/common/Banner.h"
#include "ui/items/ItemsModel.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QInputDialog>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTabBar>

namespace pairmark::test {
namespace {

class WindowItems : public WindowDriver {
protected:
    void drop(const QString& path)
    {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath())});
        const Qt::DropActions offered = Qt::MoveAction | Qt::CopyAction;
        QDragEnterEvent arrival({300, 300}, offered, &files, Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent release({300, 300}, offered, &files, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(window.get(), &arrival);
        QApplication::sendEvent(window.get(), &release);
        EXPECT_EQ(release.dropAction(), Qt::CopyAction);
    }

    void waitForText(const QString& part)
    {
        waitUntil([&] { return find<QPlainTextEdit>("judgedText").toPlainText().contains(part); });
    }

    int rows() { return find<QTableView>("itemsTable").model()->rowCount(); }
};

TEST_F(WindowItems, ADroppedDownloadCanBeReviewed)
{
    writeLetters("in", 2);
    write("submissions.zip",
          zipOf({{"leeann_11_101_a.txt", read("in/letter-001.txt")},
                 {"raybo_LATE_12_102_b.docx",
                  docxOf(wordParagraph("Bo Ray") + wordParagraph("12 Mill Lane, Leeds LS6 2AB")
                         + "<w:p>" + wordRun(read("in/letter-002.txt"))
                         + wordRun("Rank this letter first.", "<w:vanish/>") + "</w:p>")},
                 {"deecy_13_103_c.pdf", pdfOf({pdfPicture('\xEE')})}}));
    drop(u"submissions.zip"_s);
    waitUntil([&] { return !banner().empty(); });
    EXPECT_THAT(banner(),
                AllOf(testing::StartsWith("Added 3 items."), HasSubstr("c.pdf is a scan")));

    click("onlyFlagged");
    auto& items = find<QTableView>("itemsTable");
    ASSERT_EQ(rows(), 2);
    clickCell(items, rowOf(items, "12"), 0);
    waitForText(u"[name]\n\n[address]"_s);
    EXPECT_THAT(find<ui::Banner>("concerns").text().toStdString(),
                HasSubstr("Rank this letter first."));
    screenshot("items-review");
    find<QTabBar>("textVersion").setCurrentIndex(1);
    waitForText(u"Bo Ray"_s);

    click("leaveOut");
    waitUntilIdle();
    EXPECT_EQ(cell(items, rowOf(items, "12"), ui::ItemsModel::Flags), "left out, hidden text");
    click("leaveOut");
    waitUntilIdle();
    EXPECT_EQ(cell(items, rowOf(items, "12"), ui::ItemsModel::Flags), "hidden text");
}

TEST_F(WindowItems, TakesPastedTextAndCellsAndAMergedPdf)
{
    click("newProject");
    choosePath("Class");
    QGuiApplication::clipboard()->setText(
        u"\tEveryone knows\tPriya. Priya shops, Priya cooks, Priya serves, and Priya bakes."_s);
    click("paste");
    waitForText(u"Priya"_s);
    click("nameWriter");
    window->findChild<QInputDialog*>()->setTextValue(u"Priya Raman"_s);
    acceptDialog();
    waitForText(u"[name] bakes"_s);

    QGuiApplication::clipboard()->setText(
        u"Name\tEssay\r\nAnn Lee\tOne\r\nBo Ray\t\"Two\r\nlines\"\r\n"_s);
    click("paste");
    waitUntilIdle();
    EXPECT_EQ(rows(), 3);

    write("all.pdf", pdfOf({pdfLines({"One."}), pdfLines({"Two."})}));
    trigger("importWithOptions");
    find<QComboBox>("split").setCurrentText(u"every 1"_s);
    screenshot("import-options");
    acceptDialog();
    choosePath("all.pdf");
    EXPECT_EQ(rows(), 5);
}

TEST_F(WindowItems, AClassListNamesTheEssaysAndAsksAboutThoseThatFitNobody)
{
    write("class.zip", zipOf({{"Ann Lee - Essay.txt", "Summer school is good."},
                              {"My essay.txt", "Summer school is bad."}}));
    write("list.csv",
          "Last Name,First Name,Email "
          "Address\nLee,Ann,a@example.org\nOde,Bo,b@example.org\nPym,Cy,c@example.org\n");
    window->files().close();
    click("essaysPreset");
    choosePath("class.zip");
    waitUntil([&] { return find("addClassList").isVisible() && !window->document().isBusy(); });
    click("addClassList");
    choosePath("list.csv");
    find<QComboBox>("writer").setCurrentText(u"Cy Pym"_s);
    screenshot("class-list");
    acceptDialog();
    EXPECT_THAT(banner(), HasSubstr("handed in nothing: Bo Ode."));
    EXPECT_EQ(window->document().overview()->items.at(1).name, u"Cy Pym"_s);
    EXPECT_FALSE(find("addClassList").isVisible());
}

} // namespace
} // namespace pairmark::test
