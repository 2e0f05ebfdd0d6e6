#include "ui/handback/HandBackPage.h"

#include "core/feedback/HandingBack.h"
#include "core/feedback/Sheets.h"
#include "core/scale/Freezing.h"
#include "ui/common/Dialogs.h"
#include "ui/common/ReportView.h"
#include "ui/common/Saving.h"
#include "ui/common/Widgets.h"
#include "ui/handback/EarlierDialog.h"
#include "ui/handback/FeedbackDialogs.h"
#include "ui/handback/GradebookDialog.h"
#include "ui/table/TableView.h"

#include <QCheckBox>
#include <QMenu>
#include <QTabBar>

namespace pairmark::ui {
namespace {

enum Kind { Sheet, Record, Class };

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
        if (overview().approved.contains(item.id)) {
            return {.text = Tr::tr("✓ approved")};
        }
        const auto found = overview().feedback.find(item.id);
        const bool isWritten = found != overview().feedback.end();
        if (!isWritten && !overview().alarms.contains(item.id)) {
            return {.text = Tr::tr("from the scores"), .isFaint = true};
        }
        return {.text = isWritten && found->second.isEdited ? Tr::tr("edited") : Tr::tr("drafted")};
    }

protected:
    workflow::Topics topics() const override
    {
        return workflow::Topic::Names | workflow::Topic::Marks | workflow::Topic::Feedback;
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
    m_kind->addTab(QString());
    m_kind->setExpanding(false);
    m_kind->setDrawBase(false);
    QPushButton* edit = button(Tr::tr("&Edit the feedback…"), "editFeedback", this, [this] {
        askForFeedback(this, this->document(), selectedItem().value_or(Item()));
    });
    QPushButton* approve = button({}, "approve", this, [this] { toggleApproval(); });
    QPushButton* save = button(Tr::tr("Sa&ve this…"), "saveSheet", this, [this] {
        m_view->save(
            QStringList{u"feedback"_s, u"record"_s, u"class"_s}.at(m_kind->currentIndex()));
    });
    QPushButton* earlier = button(Tr::tr("Ea&rlier…"), "earlierWork", this, [this] {
        offerEarlierWork(this, this->document(), selectedItem().value_or(Item()));
    });
    earlier->setToolTip(Tr::tr("Your marks and feedback that have since been replaced"));
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->addLayout(row({m_kind, nullptr, save}));
    layout->addWidget(m_view, 1);
    layout->addLayout(row({earlier, nullptr, edit, approve}));
    body().addWidget(sideBySide(m_table->withSearch(), pane, 3, 7), 1);
    m_kind->setAccessibleName(Tr::tr("Which report"));
    explainWhileEmpty(Tr::tr("Feedback sheets appear here once there are items."),
                      [this] { return overview().items.empty(); });
    buildFooter();

    const auto showButtons = [=, this] {
        m_kind->setTabText(Class, overview().marks.criteria.empty() ? Tr::tr("Class report")
                                                                    : Tr::tr("What to reteach"));
        approve->setText(overview().approved.contains(selectedItem().value_or(Item()).id)
                             ? Tr::tr("Take the &approval back")
                             : Tr::tr("&Approve, and go on"));
        for (QPushButton* each : {earlier, edit, approve}) {
            each->setVisible(m_kind->currentIndex() != Class);
        }
    };
    keepCurrent(showButtons);
    connect(m_table, &TableView::selectionMoved, this, showButtons);
    connect(m_kind, &QTabBar::currentChanged, this, showButtons);
    for (QPushButton* each : {earlier, edit, approve, save}) {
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
    const auto saveOne = [this](const QString& suffix, const QString& filter) {
        askWhereToSave(this, Tr::tr("Save the sheets"), filter,
                       besideProject(document(), Tr::tr("feedback") + suffix), true,
                       [this](const QStringList& paths) { writeSheets(paths.front()); });
    };
    auto* others = new QMenu(this);
    named(others->addAction(Tr::tr("A &file for each writer…"), this,
                            [this] {
                                askForFolder(this, Tr::tr("Choose a folder for the sheets"),
                                             [this](const QStringList& paths) {
                                                 writeSheets(paths.front());
                                             });
                            }),
          "writeSheets");
    named(others->addAction(Tr::tr("An &archive for Canvas or Moodle…"), this,
                            [saveOne] { saveOne(u".zip"_s, Tr::tr("Archives (*.zip)")); }),
          "archiveSheets");
    const std::array buttons{
        button(Tr::tr("&Draft feedback…"), "draftFeedback", this, [this] { draftFeedback(); }),
        button(Tr::tr("Your &name and style…"), "feedbackStyle", this,
               [this] { askForFeedbackStyle(this, document()); }),
        button(Tr::tr("Fill in the &gradebook…"), "gradebook", this,
               [this] { handOut([this] { offerGradebook(this, document()); }); }),
        menuButton(Tr::tr("Sheets as &files"), others),
        primary(button(Tr::tr("One PDF to &print…"), "printSheets", this,
                       [saveOne] { saveOne(u".pdf"_s, u"PDF (*.pdf)"_s); }))};
    body().addLayout(row({buttons[0], buttons[1], nullptr, buttons[2], buttons[3], buttons[4]}));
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
        if (kind == Class) {
            return Findings{teachersReportOf(project, monitor)};
        }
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

void HandBackPage::toggleApproval()
{
    const Item item = selectedItem().value_or(Item());
    const bool approves = !overview().approved.contains(item.id);
    document().editWithScores([=](Project& project, const Results& results, Monitor&) {
        SheetMaker(project, results, deriveMarks(project, results))
            .approve({item.identifier}, approves);
    });
    if (approves) {
        m_table->selectRow(m_table->currentIndex().row() + 1);
    }
}

void HandBackPage::handOut(const std::function<void()>& proceed)
{
    if (!overview().isPathShort() || overview().frozen() != nullptr
        || !overview().marks.followScores()) {
        proceed();
        return;
    }
    document().perform([](Project& project, Monitor& monitor) { freeze(project, {}, monitor); },
                       [proceed](const Outcome& outcome) {
                           if (outcome.succeeded) {
                               proceed();
                           }
                       });
}

void HandBackPage::writeSheets(const QString& path)
{
    handOut([this, path] {
        document().start([path](const QString& file, Monitor& monitor) {
            Project project(file, Project::Access::Read);
            monitor.conclude(
                writeFeedbackSheets(project, path, {}, {u"pdf"_s, u"html"_s}, monitor));
        });
    });
}

} // namespace pairmark::ui
