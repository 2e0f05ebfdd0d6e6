#include "ui/shortlist/ShortlistPage.h"

#include "ui/common/Dialogs.h"
#include "ui/common/ReportView.h"
#include "ui/common/Widgets.h"

#include <QMenu>
#include <QSpinBox>

namespace pairmark::ui {

ShortlistPage::ShortlistPage(Document& document, Importer& importer)
    : Page(document, Tr::tr("Shortlist"),
           Tr::tr("The strongest, with each one's chance of truly belonging there. The decision is "
                  "yours."))
    , m_importer(importer)
    , m_size(named(new QSpinBox, "shortlistSize"))
    , m_groups(named(new QMenu(this), "groups"))
    , m_view(new ReportView(document, "shortlist"))
{
    m_size->setRange(1, 1'000'000);
    m_size->setValue(ShortlistChoice().size);
    auto* places = new QLabel(Tr::tr("P&laces"));
    places->setBuddy(m_size);
    QPushButton* groups = menuButton(Tr::tr("Compare &groups"), m_groups);
    QPushButton* audit =
        button(Tr::tr("Export for an &audit…"), "exportAudit", this, [this] { exportAudit(); });
    QPushButton* save = primary(button(Tr::tr("&Save the shortlist…"), "saveShortlist", this,
                                       [this] { m_view->save(u"shortlist"_s); }));
    body().addLayout(row({places, m_size, groups, nullptr}));
    body().addWidget(m_view, 1);
    body().addLayout(row({nullptr, audit, save}));
    explainWhileEmpty(Tr::tr("The shortlist appears here once the items have been compared."));

    for (QPushButton* each : {audit, save}) {
        connect(m_view, &ReportView::hasReportChanged, each, &QWidget::setEnabled);
    }
    connect(m_size, &QSpinBox::valueChanged, this, &ShortlistPage::showShortlist);
    document.follow({}, this, [this, shown = 0] mutable {
        const int planned = overview().settings.plan.shortlistSize;
        if (std::exchange(shown, planned) != planned && planned > 0) {
            m_size->setValue(planned);
        }
        listGroups();
    });
}

ShortlistChoice ShortlistPage::choice() const
{
    ShortlistChoice choice{m_size->value()};
    for (const QAction* action : m_groups->actions()) {
        if (action->isChecked()) {
            choice.groups.append(action->data().toString());
        }
    }
    return choice;
}

void ShortlistPage::listGroups()
{
    const QStringList chosen = choice().groups;
    m_groups->clear();
    for (const QString& name : overview().metadataNames) {
        QAction* action = m_groups->addAction(menuText(name), this, &ShortlistPage::showShortlist);
        action->setData(name);
        action->setCheckable(true);
        action->setChecked(chosen.contains(name));
    }
    m_groups->addSeparator();
    m_groups->addAction(Tr::tr("Attach a table of groups…"), this,
                        [this] { m_importer.chooseColumns(); });
    showShortlist();
}

void ShortlistPage::showShortlist()
{
    m_view->setSource([choice = choice()](Project& project, Monitor& monitor) {
        return shortlistFindings(project, choice, monitor);
    });
}

void ShortlistPage::exportAudit()
{
    askForFolder(this, Tr::tr("Choose a folder for the audit"), [this](const QStringList& paths) {
        document().start([paths, choice = choice()](const QString& path, Monitor& monitor) {
            Project project(path, Project::Access::Read);
            monitor.conclude(pairmark::exportAudit(project, choice, paths.front(), monitor));
        });
    });
}

} // namespace pairmark::ui
