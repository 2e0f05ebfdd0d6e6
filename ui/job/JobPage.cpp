#include "ui/job/JobPage.h"

#include "core/base/Application.h"
#include "core/base/Tr.h"
#include "core/hiring/job/Proposing.h"
#include "core/rubric/features/FeatureEdits.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Widgets.h"
#include "ui/job/MustHaveDialog.h"
#include "ui/job/RequirementsModel.h"
#include "ui/rubric/FeatureDialog.h"
#include "ui/table/TableView.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace pairmark::ui {

JobPage::JobPage(Document& document, Launcher& launcher)
    : Page(document, Tr::tr("Job"),
           Tr::tr("Must-haves are checked in each application, and criteria are what applications "
                  "are compared on. Nothing counts until you approve it as related to the job."))
    , m_description(named(new QPlainTextEdit, "jobDescription"))
    , m_actor(actorField())
    , m_model(new RequirementsModel(document, this))
{
    auto* actorLabel = new QLabel(Tr::tr("Appro&ved by"));
    actorLabel->setBuddy(m_actor);
    m_actor->setMaximumWidth(220);
    body().addWidget(buildDescription(launcher), 2);
    body().addWidget(buildRequirements(), 3);
    QPushButton* add = button(Tr::tr("Add a &must-have…"), "addMustHave", this, [this] {
        save();
        askForMustHave(this, this->document(), {});
    });
    QPushButton* approve = button({}, "approveProposals", this, [this] {
        this->document().edit(
            [names = openProposals(overview().mustHaves, overview().features)](
                Project& project, Monitor&) { approveForJob(project, names, {}); });
    });
    QWidget* next = nextButton([this] {
        return overview().status.next.step == Step::Shortlist
                   ? Onward{Tr::tr("Next: the shortlist"), Step::Shortlist}
                   : Onward{Tr::tr("Next: see the cost"), Step::Compare};
    });
    body().addLayout(row({add, nullptr, actorLabel, m_actor, approve, next}));
    setFocusProxy(m_description);

    keepCurrent([=, this] {
        const auto open = int(openProposals(overview().mustHaves, overview().features).size());
        approve->setText(Tr::tr("&Approve the %Ln proposal(s)", nullptr, open));
        approve->setVisible(open > 0);
        next->setEnabled(open == 0
                         || std::ranges::any_of(overview().features, [](const Feature& each) {
                                return each.approval.isGiven();
                            }));
        if (!m_description->document()->isModified()
            && m_description->toPlainText() != overview().job) {
            m_description->setPlainText(overview().job);
        }
    });
    connect(&document, &Document::switched, this,
            [this] { m_description->setPlainText(overview().job); });
}

QWidget* JobPage::buildDescription(Launcher& launcher)
{
    m_description->setAccessibleName(Tr::tr("The job's description"));
    m_description->setPlaceholderText(
        Tr::tr("Paste the job's description here, with what the post requires."));
    m_description->setTabChangesFocus(true);
    QPushButton* open =
        button(Tr::tr("&Open a document…"), "openDescription", this, [this] { openDescription(); });
    QPushButton* propose = primary(
        button(Tr::tr("&Propose must-haves and criteria…"), "propose", this, [this, &launcher] {
            save();
            launcher.offer(
                this, Tr::tr("Propose"),
                [](Project& project, Delivery delivery, Monitor&) {
                    return previewProposals(project, delivery);
                },
                [](Project& project, const Access& access, Monitor& monitor) {
                    monitor.conclude(proposeForJob(project, access, monitor));
                });
        }));
    const auto update = [=, this] {
        propose->setEnabled(!m_description->document()->isEmpty() && !document().isAsking());
    };
    connect(m_description, &QPlainTextEdit::textChanged, this, update);
    keepCurrent(update);

    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->addWidget(m_description, 1);
    column->addLayout(row({open, nullptr, propose}));
    return column->parentWidget();
}

QWidget* JobPage::buildRequirements()
{
    auto* table = new TableView(m_model, "requirements", Tr::tr("Must-haves and criteria"));
    table->setPlaceholderText(Tr::tr("The must-haves and criteria appear here, for you to tick."));
    table->keepSelection();
    connect(table, &TableView::rowOpened, this, &JobPage::reword);
    return table;
}

void JobPage::save()
{
    const QString typed = m_description->toPlainText();
    if (m_description->document()->isModified() && !typed.trimmed().isEmpty()
        && !document().path().isEmpty()) {
        document().edit([typed](Project& project, Monitor&) { describeJob(project, typed); },
                        [this, typed](const Outcome& outcome) {
                            // What could not be stored, or has been typed since, must stay on
                            // screen.
                            m_description->document()->setModified(
                                !outcome.succeeded || m_description->toPlainText() != typed);
                        });
    }
}

void JobPage::showEvent(QShowEvent* event)
{
    m_actor->setText(actingUser());
    Page::showEvent(event);
}

void JobPage::hideEvent(QHideEvent* event)
{
    save();
    Page::hideEvent(event);
}

void JobPage::openDescription()
{
    askForFile(this, Tr::tr("The job's description"), {}, [this](const QStringList& paths) {
        m_description->document()->setModified(false);
        document().edit([paths](Project& project, Monitor&) {
            describeJob(project, descriptionIn(paths.front()));
        });
    });
}

void JobPage::reword(int row)
{
    const QString name = m_model->requirementAt(row).name;
    if (m_model->requirementAt(row).kind == Requirement::Kind::MustHave) {
        askForMustHave(this, document(), *findMustHave(overview().mustHaves, name));
    } else if (const Feature* feature = findFeature(overview().features, name)) {
        askForWords(this, document(), Tr::tr("Reword the feature"), *feature,
                    [name](Project& project, const Feature& reworded, Monitor&) {
                        rewordFeature(project, name, reworded);
                    });
    }
}

} // namespace pairmark::ui
