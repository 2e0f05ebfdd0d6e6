#include "ui/items/ItemsPage.h"

#include "core/base/Error.h"
#include "core/intake/Sources.h"
#include "core/project/Project.h"
#include "core/project/Texts.h"
#include "core/workflow/Import.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Widgets.h"
#include "ui/items/ImportOptionsDialog.h"
#include "ui/items/ItemsModel.h"

#include <QPlainTextEdit>
#include <QSplitter>
#include <QTableView>
#include <QtConcurrentRun>

namespace pairmark::ui {
namespace {

QString textOrCause(const QString& path, std::optional<TextId> text)
{
    try {
        Project project(path, Project::Access::Read);
        return text ? readText(project, *text) : QString();
    } catch (const Error& error) {
        return error.message();
    }
}

} // namespace

ItemsPage::ItemsPage(Document& document)
    : Page(document, Tr::tr("Items"),
           Tr::tr("The texts to score: one .txt or .md file each, or one row each of a CSV table. "
                  "On the right is the text as the judge will see it, less the names and contact "
                  "details found in it."))
    , m_table(tableView(new ItemsModel(document, this), "itemsTable"))
    , m_text(named(new QPlainTextEdit, "judgedText"))
{
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_text->setReadOnly(true);
    m_text->document()->setDocumentMargin(12);
    auto* splitter = new QSplitter;
    splitter->addWidget(m_table);
    splitter->addWidget(m_text);
    splitter->setSizes({400, 560});

    const std::array imports{
        button(Tr::tr("Import &files…"), "importFiles", this, [this] { chooseFiles(); }),
        button(Tr::tr("Import a f&older…"), "importFolder", this, [this] { chooseFolder(); }),
        button(Tr::tr("Import &verdicts…"), "importVerdicts", this, [this] { chooseVerdicts(); })};
    imports[2]->setToolTip(Tr::tr("A table of comparisons that were made elsewhere"));
    QLabel* count = hintLabel();
    count->setWordWrap(false);
    QWidget* next = nextButton(Tr::tr("Next: choose the judge"));
    body().addLayout(row({imports[0], imports[1], nullptr, imports[2]}));
    body().addWidget(splitter, 1);
    body().addLayout(row({count, nullptr, next}));

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ItemsPage::showSelectedText);
    connect(&m_textReader, &QFutureWatcherBase::finished, this,
            [this] { m_text->setPlainText(m_textReader.result()); });
    connect(&document, &Document::changed, this, [this] {
        m_table->selectRow(0);
        showSelectedText();
    });
    keepCurrent([=, this, &document] {
        const int items = int(overview().items.size());
        count->setText(Tr::tr("%Ln item(s)", nullptr, items));
        m_text->setPlaceholderText(items == 0 ? Tr::tr("Import some files to begin.") : QString());
        next->setEnabled(items > 1);
        for (QPushButton* each : imports) {
            each->setEnabled(!document.isBusy());
        }
    });
}

void ItemsPage::chooseFiles()
{
    const QString filter =
        Tr::tr("Texts and tables (%1)").arg(u"*."_s + importableSuffixes().join(u" *."));
    askForFiles(this, Tr::tr("Import files"), filter,
                [this](const QStringList& paths) { importItems(paths, {}); });
}

void ItemsPage::chooseFolder()
{
    askForFolder(this, Tr::tr("Import a folder"),
                 [this](const QStringList& paths) { importItems(paths, {}); });
}

void ItemsPage::chooseVerdicts()
{
    askForFile(this, Tr::tr("Import verdicts"), Tr::tr("Tables (*.csv *.tsv)"),
               [this](const QStringList& paths) {
                   document().start([paths](const QString& project, Monitor& monitor) {
                       monitor.notice(
                           workflow::importVerdicts(project, paths.front(), {}, monitor));
                   });
               });
}

void ItemsPage::importItems(const QStringList& paths, const ImportOptions& options)
{
    const auto job = [=](const QString& project, Monitor& monitor) {
        monitor.notice(workflow::importItems(project, paths, options, monitor));
    };
    document().start(job, [=, this](const Outcome& outcome) {
        if (!outcome.error.isEmpty()) {
            auto* dialog = new ImportOptionsDialog(outcome.error, options, this);
            openDialog(dialog, [=, this] { importItems(paths, dialog->options()); });
        }
    });
}

void ItemsPage::showSelectedText()
{
    const std::vector<int> rows = selectedRows(*m_table);
    if (rows.empty() || rows.front() >= std::ssize(overview().items)) {
        m_textReader.setFuture(QtFuture::makeReadyFuture(QString()));
        return;
    }
    // Not a job, which would have to wait for a run to end.
    m_textReader.setFuture(QtConcurrent::run(textOrCause, document().path(),
                                             overview().items[rows.front()].judgedText));
}

} // namespace pairmark::ui
