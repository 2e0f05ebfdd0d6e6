#include "ui/shortlist/FairnessDialog.h"

#include "core/base/Tr.h"
#include "core/hiring/Audit.h"
#include "core/hiring/fairness/FairnessReport.h"
#include "core/hiring/fairness/SwapTest.h"
#include "ui/common/Dialogs.h"
#include "ui/common/ReportView.h"
#include "ui/common/Saving.h"
#include "ui/common/Widgets.h"

#include <QBoxLayout>
#include <QDialog>
#include <QMenu>
#include <QPushButton>

namespace pairmark::ui {

namespace {

Findings fairnessFindings(const ShortlistChoice& choice, Project& project, Monitor& monitor)
{
    Report report{
        Tr::tr("Fairness"),
        (choice.needsMustHaves
             ? Tr::tr("For a shortlist of %1, drawn only from those who meet every must-have.")
             : Tr::tr("For a shortlist of %1, drawn from everyone."))
            .arg(choice.size)};
    if (choice.groups.isEmpty()) {
        report.say(Tr::tr("To see how each group fares at each stage, choose or attach columns of "
                          "groups. No judge sees them."));
    }
    addFairness(report, project, readSelection(project, choice, monitor));
    return {report};
}

class FairnessDialog final : public QDialog {
public:
    FairnessDialog(QWidget* parent, Document& document, Launcher& launcher, Importer& importer,
                   ShortlistChoice choice)
        : QDialog(parent)
        , m_document(document)

        , m_choice(std::move(choice))
        , m_groups(named(new QMenu(this), "groups"))
        , m_view(new ReportView(document, "fairness"))
    {
        setWindowTitle(Tr::tr("Fairness and audit"));
        resize(980, 640);
        QPushButton* audit = primary(button(Tr::tr("Export for an &audit…"), "exportAudit", this,
                                            [this] { askForAudit(); }));
        QPushButton* attach = button(Tr::tr("Attach a table of groups…"), "attachGroups", this,
                                     [&importer] { importer.chooseColumns(); });
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(
            row({attach, menuButton(Tr::tr("Compare &groups"), m_groups),
                 menuButton(Tr::tr("Run a &swap test"), swapMenu(launcher)), nullptr, audit}));
        layout->addWidget(m_view, 1);
        layout->addWidget(closeButton(this));
        connect(m_view, &ReportView::hasReportChanged, audit, &QWidget::setEnabled);
        document.follow({}, this, [this] { listGroups(); });
        listGroups();
    }

private:
    QMenu* swapMenu(Launcher& launcher)
    {
        // The test may outlast this dialog, so its questions belong to the page.
        const auto offer = [this, &launcher](const QString& cue) {
            launcher.offer(
                parentWidget(), Tr::tr("Compare"),
                [cue](Project& project, Delivery delivery, Monitor& monitor) {
                    return previewSwapTest(project, {cue}, delivery, monitor);
                },
                [cue](Project& project, const Access& access, Monitor& monitor) {
                    monitor.conclude(runSwapTest(project, {cue}, access, monitor).verdict());
                });
        };
        auto* menu = named(new QMenu(this), "swapTests");
        for (const QString& cue : swapCues()) {
            menu->addAction(cueText(cue), this, [=] { offer(cue); });
        }
        menu->addAction(Tr::tr("A sentence of your own…"), this, [=, this] {
            askForText(this, Tr::tr("Swap tests"),
                       Tr::tr("The sentence that one of each pair of twins is to gain"), {}, offer);
        });
        return menu;
    }

    /// A column that is new starts chosen if its name says that it holds groups.
    void listGroups()
    {
        const QStringList names = m_document.overview()->metadataNames;
        for (const QString& name : groupColumnsAmong(names)) {
            if (!m_known.contains(name)) {
                m_choice.groups.append(name);
            }
        }
        m_known = names;
        m_groups->clear();
        for (const QString& name : names) {
            QAction* action =
                m_groups->addAction(menuText(name), this, [this, name](bool isChosen) {
                    isChosen ? m_choice.groups.append(name) : void(m_choice.groups.removeAll(name));
                    m_view->setSource(std::bind_front(fairnessFindings, m_choice));
                });
            action->setCheckable(true);
            action->setChecked(m_choice.groups.contains(name));
        }

        m_view->setSource(std::bind_front(fairnessFindings, m_choice));
    }

    void askForAudit()
    {
        askForFolder(
            this, Tr::tr("Choose a folder for the audit"), [this](const QStringList& paths) {
                m_document.perform([paths, choice = m_choice](Project& project, Monitor& monitor) {
                    monitor.conclude(exportAudit(
                        project, choice, datedFolder(paths.front(), Tr::tr("audit")), monitor));
                });
                accept();
            });
    }

    Document& m_document;

    ShortlistChoice m_choice;
    QStringList m_known;
    QMenu* m_groups;
    ReportView* m_view;
};

} // namespace

void showFairness(QWidget* parent, Document& document, Launcher& launcher, Importer& importer,
                  const ShortlistChoice& choice)
{
    openDialog(new FairnessDialog(parent, document, launcher, importer, choice), [] {});
}

} // namespace pairmark::ui
