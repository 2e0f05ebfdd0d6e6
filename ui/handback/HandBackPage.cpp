#include "ui/handback/HandBackPage.h"

#include "core/feedback/Drafts.h"
#include "core/feedback/HandingBack.h"
#include "core/marks/ClassReport.h"
#include "ui/common/Banner.h"
#include "ui/common/Dialogs.h"
#include "ui/common/ReportView.h"
#include "ui/common/Saving.h"
#include "ui/common/Widgets.h"
#include "ui/handback/EarlierDialog.h"
#include "ui/handback/GradebookDialog.h"
#include "ui/table/TableView.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QTabBar>

namespace pairmark::ui {
namespace {

enum Kind { Sheet, Record };

class FeedbackModel final : public TableModel {
public:
    using TableModel::TableModel;

    const Item* item(int row) const override { return &overview().published().items[row]; }

    Cell cell(int row, int column) const override
    {
        const Item& item = overview().published().items[row];
        if (column == 0) {
            return {.text = item.label()};
        }
        const auto found = overview().feedback.find(item.id);
        if (found == overview().feedback.end()) {
            return {.text = Tr::tr("from the scores"), .isFaint = true};
        }
        return {.text = found->second.isEdited ? Tr::tr("edited") : Tr::tr("drafted")};
    }

protected:
    workflow::Topics topics() const override
    {
        return workflow::Topic::Names | workflow::Topic::Feedback;
    }
    std::size_t rows(const workflow::Overview& overview) const override
    {
        return overview.published().items.size();
    }
    QStringList headers(const workflow::Overview& /*overview*/) const override
    {
        return {Tr::tr("Item"), Tr::tr("Feedback")};
    }
};

} // namespace

HandBackPage::HandBackPage(Document& document, Launcher& launcher)
    : Page(document, Tr::tr("Hand back"),
           Tr::tr("Each sheet is about that writer's text alone, and every quotation is checked "
                  "against it. Read them before they go out."))
    , m_launcher(launcher)
    , m_table(new TableView(new FeedbackModel(document, this), "feedbackTable", title()))
    , m_kind(named(new QTabBar, "reportKind"))
    , m_view(new ReportView(document, "sheet"))
{
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->keepSelection();
    m_kind->addTab(Tr::tr("Feedback sheet"));
    m_kind->addTab(Tr::tr("Record for an appeal"));
    m_kind->setExpanding(false);
    m_kind->setDrawBase(false);
    QPushButton* edit =
        button(Tr::tr("&Edit the feedback…"), "editFeedback", this, [this] { editFeedback(); });
    QPushButton* save = button(Tr::tr("Sa&ve this…"), "saveSheet", this, [this] {
        m_view->save(m_kind->currentIndex() == Sheet ? u"feedback"_s : u"record"_s);
    });
    QPushButton* earlier = button(Tr::tr("Ea&rlier…"), "earlierWork", this, [this] {
        offerEarlierWork(this, this->document(), selectedItem().value_or(Item()));
    });
    earlier->setToolTip(Tr::tr("Your marks and feedback that have since been replaced"));
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->addLayout(row({m_kind, nullptr, earlier, edit, save}));
    layout->addWidget(m_view, 1);
    body().addWidget(sideBySide(m_table->withSearch(), pane, 3, 7), 1);
    m_kind->setAccessibleName(Tr::tr("Which report"));
    explainWhileEmpty(Tr::tr("Feedback sheets appear here once there are items."),
                      [this] { return overview().items.empty(); });
    buildFooter();

    for (QPushButton* each : {earlier, edit, save}) {
        connect(m_view, &ReportView::hasReportChanged, each, &QWidget::setEnabled);
    }
    connect(m_table, &TableView::selectionMoved, this, &HandBackPage::showReport);
    connect(m_kind, &QTabBar::currentChanged, this, &HandBackPage::showReport);
    connect(&document, &Document::changed, this, [this] {
        selectedItem() || m_table->model()->rowCount() == 0 ? showReport() : m_table->selectRow(0);
    });
}

void HandBackPage::buildFooter()
{
    const auto saveClassReport = [this] {
        saveAs(this, document(), u"class.pdf"_s, reportFilter(),
               [](const QString& path, Project& project, Monitor& monitor) {
                   saveReport(classReport(readCohort(project, monitor)), path);
               });
    };
    const std::array buttons{button(Tr::tr("&Draft feedback with quotations…"), "draftFeedback",
                                    this, [this] { draftFeedback(); }),
                             button(Tr::tr("&Class report…"), "classReport", this, saveClassReport),
                             button(Tr::tr("Fill in the &gradebook…"), "gradebook", this,
                                    [this] { offerGradebook(this, document()); }),
                             primary(button(Tr::tr("&Write all sheets…"), "writeSheets", this,
                                            [this] { writeSheets(); }))};
    body().addLayout(row({buttons[0], nullptr, buttons[1], buttons[2], buttons[3]}));
    keepCurrent([=, this] {
        for (QPushButton* each : buttons) {
            each->setEnabled(!overview().published().items.empty() && !document().isBusy());
        }
    });
}

std::optional<Item> HandBackPage::selectedItem() const
{
    return m_table->selectedIn(overview().published().items);
}

void HandBackPage::showReport()
{
    const std::optional<Item> item = selectedItem();
    const auto source = [label = item.value_or(Item()).identifier,
                         kind = m_kind->currentIndex()](Project& project, Monitor& monitor) {
        return Findings{kind == Sheet ? feedbackSheetOf(project, label, monitor)
                                      : appealRecordOf(project, label, monitor)};
    };
    m_view->setSource(item ? ReportView::Source(source) : nullptr);
}

void HandBackPage::draftFeedback()
{
    m_launcher.offer(this, Tr::tr("Draft"), previewFeedback,
                     [](Project& project, const Access& access, Monitor& monitor) {
                         monitor.conclude(draftMissingFeedback(project, access, monitor));
                     });
}

void HandBackPage::editFeedback()
{
    if (const std::optional<Item> item = selectedItem()) {
        askForWords(*item, feedbackBody(overview().feedback, overview().published(),
                                        findItem(overview().published().items, item->identifier)));
    }
}

void HandBackPage::askForWords(const Item& item, const QString& body, const QString& problem)
{
    auto* dialog = new QDialog(this);
    dialog->setWindowTitle(Tr::tr("Feedback for %1").arg(item.label()));
    dialog->resize(720, 520);
    auto* text = named(new QPlainTextEdit(body), "feedbackText");
    text->setTabChangesFocus(true);
    text->setAccessibleName(dialog->windowTitle());
    auto* banner = new Banner("feedbackProblem");
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(banner);
    layout->addWidget(hintLabel(Tr::tr("Start a heading with #, and a quotation from the text with "
                                       ">. Clear everything to have it drafted again.")));
    layout->addWidget(text, 1);
    layout->addWidget(okCancelButtons(dialog));
    banner->say(problem.isEmpty() ? QStringList() : QStringList{problem}, Banner::Tone::Error);
    openDialog(dialog, [=, this] {
        const QString typed = text->toPlainText();
        document().edit([=](Project& project,
                            Monitor&) { pairmark::editFeedback(project, item.identifier, typed); },
                        [=, this](const Outcome& outcome) {
                            if (!outcome.error.isEmpty()) {
                                askForWords(item, typed, outcome.error);
                            }
                        });
    });
}

void HandBackPage::writeSheets()
{
    askForFolder(this, Tr::tr("Choose a folder for the sheets"), [this](const QStringList& paths) {
        document().start([paths](const QString& path, Monitor& monitor) {
            Project project(path, Project::Access::Read);
            monitor.conclude(
                writeFeedbackSheets(project, paths.front(), {}, {u"pdf"_s, u"html"_s}, monitor));
        });
    });
}

} // namespace pairmark::ui
