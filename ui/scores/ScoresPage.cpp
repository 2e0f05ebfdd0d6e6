#include "ui/scores/ScoresPage.h"

#include "core/base/Files.h"
#include "core/project/Project.h"
#include "core/results/Explanations.h"
#include "ui/common/Banner.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Widgets.h"
#include "ui/scores/ScoresModel.h"

#include <QDir>
#include <QMenu>
#include <QTableView>

namespace pairmark::ui {

using workflow::TableKind;

ScoresPage::ScoresPage(Document& document)
    : Page(document, Tr::tr("Scores"),
           Tr::tr("0 is the average of this pile. The ± is the 95% margin of error: treat scores "
                  "whose ranges "
                  "overlap as a tie."))
{
    auto* warnings = new Banner("scoresCaveats");
    QTableView* table = tableView(new ScoresModel(document, this), "scoresTable");
    table->sortByColumn(ScoresModel::Overall, Qt::DescendingOrder);

    auto* menu = new QMenu(this);
    menu->addAction(Tr::tr("Scores, a row for each &feature…"), this,
                    [this] { exportTable(TableKind::LongScores, u"scores-long"_s); });
    menu->addAction(Tr::tr("&Rubric…"), this,
                    [this] { exportTable(TableKind::Rubric, u"rubric"_s); });
    menu->addAction(Tr::tr("&Verdicts…"), this,
                    [this] { exportTable(TableKind::Verdicts, u"verdicts"_s); });
    menu->addAction(Tr::tr("&Items…"), this, [this] { exportTable(TableKind::Items, u"items"_s); });
    auto* others = new QPushButton(Tr::tr("Export &other tables"));
    others->setMenu(menu);
    QPushButton* exportScores =
        primary(button(Tr::tr("&Export scores…"), "exportScores", this,
                       [this] { exportTable(TableKind::Scores, u"scores"_s); }));
    body().addWidget(warnings);
    body().addWidget(table, 1);
    body().addLayout(row({nullptr, others, exportScores}));

    keepCurrent([=, this, &document] {
        const std::optional<Results>& results = overview().results;
        if (results) {
            warnings->say(caveats(*results), Banner::Tone::Warning);
        } else {
            warnings->say({Tr::tr("Scores appear here once the items have been compared.")});
        }
        table->setColumnHidden(
            ScoresModel::Name,
            std::ranges::all_of(overview().items, &QString::isEmpty, &Item::name));
        exportScores->setEnabled(results && !document.isBusy());
        others->setEnabled(!document.isBusy());
    });
}

void ScoresPage::exportTable(TableKind kind, const QString& suffix)
{
    const QFileInfo project(document().path());
    const QString suggestion =
        project.dir().filePath(u"%1-%2.csv"_s.arg(project.completeBaseName(), suffix));
    askWhereToSave(this, Tr::tr("Export"), Tr::tr("CSV tables (*.csv)"), suggestion, true,
                   [this, kind](const QStringList& paths) {
                       document().start(
                           [kind, target = paths.front()](const QString& path, Monitor& monitor) {
                               Project source(path, Project::Access::Read);
                               Monitor quiet; // The caveats are on this page already.
                               workflow::exportTableTo(target, source, kind, quiet);
                               monitor.notice(Tr::tr("Saved %1.").arg(shownPath(target)));
                           });
                   });
}

} // namespace pairmark::ui
