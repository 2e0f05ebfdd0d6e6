#include "ui/handback/FeedbackDialogs.h"

#include "core/feedback/Drafts.h"
#include "core/feedback/Sheets.h"
#include "core/store/Project.h"
#include "ui/common/Banner.h"
#include "ui/common/Dialogs.h"
#include "ui/common/TextView.h"
#include "ui/common/Widgets.h"
#include "ui/handback/FeedbackEditor.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace pairmark::ui {
namespace {

void openEditor(QWidget* parent, Document& document, const Item& item, const QString& body,
                const QString& problem)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Tr::tr("Feedback for %1").arg(item.label()));
    dialog->resize(1080, 620);
    auto* text = new TextView("feedbackSubject", Tr::tr("The text"));
    text->load(document.path(), item.text);
    auto* editor = new FeedbackEditor(body);
    editor->setAccessibleName(dialog->windowTitle());
    QPushButton* quote = button(Tr::tr("&Quote the selection"), "quote", editor,
                                [=] { editor->quote(text->textCursor().selectedText()); });
    QPushButton* heading =
        button(Tr::tr("&Heading"), "heading", editor, [editor] { editor->toggleHeading(); });
    quote->setEnabled(false);
    quote->setAutoDefault(false);
    heading->setAutoDefault(false);
    QObject::connect(text, &QPlainTextEdit::copyAvailable, quote, &QWidget::setEnabled);
    auto* banner = new Banner("feedbackProblem");
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(banner);
    layout->addLayout(row({text, editor}), 1);
    QHBoxLayout* foot = row({quote, heading, okCancelButtons(dialog)});
    foot->insertWidget(
        2,
        hintLabel(
            Tr::tr("Levels are added to the headings. Clear everything to get the draft back.")),
        1);
    layout->addLayout(foot);
    banner->say(problem.isEmpty() ? QStringList() : QStringList{problem}, Banner::Tone::Error);
    editor->setFocus();
    openDialog(dialog, [=, &document] {
        const QString typed = editor->body();
        document.edit(
            [=](Project& project, Monitor&) { editFeedback(project, item.identifier, typed); },
            [=, &document](const Outcome& outcome) {
                if (!outcome.error.isEmpty()) {
                    openEditor(parent, document, item, typed, outcome.error);
                }
            });
    });
}

} // namespace

void askForFeedback(QWidget* parent, Document& document, const Item& item)
{
    const auto body = std::make_shared<QString>();
    document.start(
        [=](const QString& path, Monitor& monitor) {
            Project project(path, Project::Access::Read);
            const Cohort cohort = readCohort(project, monitor);
            *body = SheetMaker(project, cohort.results, cohort.marks)
                        .bodyOf(findItem(cohort.results.items, item.identifier));
        },
        [=, &document](const Outcome& outcome) {
            if (outcome.succeeded) {
                openEditor(parent, document, item, *body, {});
            }
        });
}

void askForFeedbackStyle(QWidget* parent, Document& document)
{
    const FeedbackStyle& style = document.overview()->feedbackStyle;
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Tr::tr("How the feedback reads"));
    dialog->setMinimumWidth(480);
    auto* teacher = named(new QLineEdit(style.teacher), "teacher");
    auto* level = named(new QLineEdit(style.readingLevel), "readingLevel");
    auto* compares =
        named(new QCheckBox(Tr::tr("&Show how each text stands in its class")), "compares");
    level->setPlaceholderText(Tr::tr("Such as “age 11” or “B1”"));
    compares->setChecked(style.compares);
    auto* form = new QFormLayout(dialog);
    form->addRow(Tr::tr("Your &name"), teacher);
    form->addRow(Tr::tr("&Reading level"), level);
    form->addRow(QString(),
                 hintLabel(Tr::tr("After changing the reading level, draft the feedback again.")));
    form->addRow(compares);
    form->addRow(okCancelButtons(dialog));
    openDialog(dialog, [=, &document] {
        document.edit(
            [typed = FeedbackStyle{teacher->text(), level->text(), compares->isChecked()}](
                Project& project, Monitor&) { saveFeedbackStyle(project, typed); });
    });
}

} // namespace pairmark::ui
