#include "ui/common/Dialogs.h"

#include "core/base/Tr.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QVBoxLayout>

namespace pairmark::ui {
namespace {

constexpr QLatin1StringView folderSetting("lastFolder");

QString lastFolder()
{
    return QSettings()
        .value(folderSetting, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
        .toString();
}

QFileDialog* fileDialog(QWidget* parent, const QString& title, const QString& filter,
                        QFileDialog::FileMode mode)
{
    auto* dialog = new QFileDialog(parent->window(), title, lastFolder(), filter);
    dialog->setFileMode(mode);
    dialog->setOption(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory);
    return dialog;
}

void ask(QFileDialog* dialog, const OnPaths& use)
{
    openDialog(dialog, [dialog, use] {
        QSettings().setValue(folderSetting, dialog->directory().absolutePath());
        use(dialog->selectedFiles());
    });
}

} // namespace

QString importedTables()
{
    return Tr::tr("Tables (*.csv *.tsv *.xlsx *.jsonl)");
}

QString projectFilter()
{
    return Tr::tr("Pairmark projects (*.pairmark)");
}

void askForFile(QWidget* parent, const QString& title, const QString& filter, const OnPaths& use)
{
    ask(fileDialog(parent, title, filter, QFileDialog::ExistingFile), use);
}

void askForFiles(QWidget* parent, const QString& title, const QString& filter, const OnPaths& use)
{
    ask(fileDialog(parent, title, filter, QFileDialog::ExistingFiles), use);
}

void askForFolder(QWidget* parent, const QString& title, const OnPaths& use)
{
    ask(fileDialog(parent, title, {}, QFileDialog::Directory), use);
}

void askWhereToSave(QWidget* parent, const QString& title, const QString& filter,
                    const QString& suggestion, bool mayReplace, const OnPaths& use)
{
    QFileDialog* dialog = fileDialog(parent, title, filter, QFileDialog::AnyFile);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite, !mayReplace);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& chosen) {
        if (!chosen.contains(u"*.")) {
            return;
        }
        const QString suffix = chosen.section(u"*."_s, -1).chopped(1);
        const QString name = QFileInfo(dialog->selectedFiles().value(0)).completeBaseName();
        dialog->setDefaultSuffix(suffix);
        dialog->selectFile(name + u'.' + suffix);
    });
    dialog->setDirectory(QFileInfo(suggestion).path());
    dialog->selectFile(QFileInfo(suggestion).fileName());
    ask(dialog, use);
}

void confirm(QWidget* parent, const QString& question, const QString& yes,
             const std::function<void()>& proceed)
{
    auto* box = new QMessageBox(QMessageBox::Question, Tr::tr("Pairmark"), {}, QMessageBox::Cancel,
                                parent->window());
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    box->addButton(yes, QMessageBox::AcceptRole);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(box, &QMessageBox::buttonClicked, parent,
                     [box, proceed](QAbstractButton* clicked) {
                         if (box->buttonRole(clicked) == QMessageBox::AcceptRole) {
                             proceed();
                         }
                     });
    openDialog(box, [] {});
}

void askForText(QWidget* parent, const QString& title, const QString& question,
                const QString& initial, const std::function<void(const QString&)>& use)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setLabelText(question);
    dialog->setTextValue(initial);
    openDialog(dialog, [dialog, use] { use(dialog->textValue()); });
}

void showText(QWidget* parent, const QString& text)
{
    auto* dialog = new QDialog(parent->window());
    auto* view = new QPlainTextEdit(text);
    view->setReadOnly(true);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(view);
    layout->addWidget(closeButton(dialog));
    dialog->resize(720, 420);
    openDialog(dialog, [] {});
}

QDialogButtonBox* okCancelButtons(QDialog* dialog)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

QWidget* closeButton(QDialog* dialog)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

void openDialog(QDialog* dialog, const std::function<void()>& onAccepted)
{
    QObject::connect(dialog, &QDialog::accepted, dialog, onAccepted);
    QObject::connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    dialog->open();
}

} // namespace pairmark::ui
