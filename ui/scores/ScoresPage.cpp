#include "ui/scores/ScoresPage.h"

#include "core/results/Explanations.h"
#include "core/results/Standings.h"
#include "ui/common/Banner.h"
#include "ui/common/Saving.h"
#include "ui/common/Widgets.h"
#include "ui/scores/ScoresModel.h"

#include <QMenu>
#include <QTableView>

namespace pairmark::ui {

using workflow::TableKind;

ScoresPage::ScoresPage(Document& document, Launcher& launcher)
    : Page(document, Tr::tr("Scores"),
           Tr::tr("0 is average. The ± and the range of ranks hold the truth 19 times out of 20; "
                  "scores whose ranges overlap are a tie."))
{
    auto* warnings = new Banner("scoresCaveats");
    QTableView* table = tableView(new ScoresModel(document, this), "scoresTable");
    table->sortByColumn(ScoresModel::Overall, Qt::DescendingOrder);

    auto* menu = new QMenu(this);
    menu->addAction(Tr::tr("Scores, a row for each &feature…"), this, [this] {
        exportTable(this, this->document(), TableKind::LongScores, u"scores-long"_s);
    });
    menu->addAction(Tr::tr("&Rubric…"), this, [this] {
        exportTable(this, this->document(), TableKind::Rubric, u"rubric"_s);
    });
    menu->addAction(Tr::tr("&Position bias…"), this, [this] {
        exportTable(this, this->document(), TableKind::PositionBiases, u"biases"_s);
    });
    menu->addAction(Tr::tr("&Verdicts…"), this, [this] {
        exportTable(this, this->document(), TableKind::Verdicts, u"verdicts"_s);
    });
    menu->addAction(Tr::tr("&Citations…"), this, [this] {
        exportTable(this, this->document(), TableKind::Citations, u"citations"_s);
    });
    menu->addAction(Tr::tr("&Items…"), this,
                    [this] { exportTable(this, this->document(), TableKind::Items, u"items"_s); });
    auto* others = new QPushButton(Tr::tr("Export &other tables"));
    others->setMenu(menu);
    QPushButton* exportScores =
        primary(button(Tr::tr("&Export scores…"), "exportScores", this, [this] {
            exportTable(this, this->document(), TableKind::Scores, u"scores"_s);
        }));
    body().addWidget(warnings);
    body().addWidget(table, 1);
    QLabel* match = plainLabel({}, "match");
    QPushButton* settle = button(Tr::tr("Se&ttle these…"), "settle", this, [=, this, &launcher] {
        workflow::Purchase purchase{.perItem = workflow::usualSettlement};
        for (const int index : selectedRows(*table)) {
            purchase.items.append(overview().published().items[index].identifier);
        }
        launcher.offerPurchase(this, purchase);
    });
    settle->setToolTip(Tr::tr("Buy more comparisons for the selected items only"));
    QHBoxLayout* footer = row({settle, others, exportScores});
    footer->insertWidget(0, match, 1);
    body().addLayout(footer);

    const auto showMatch = [=, this] {
        const Results& results = overview().published();
        const std::vector<int> rows = selectedRows(*table);
        settle->setEnabled(!rows.empty() && results.scale.isEmpty() && !this->document().isBusy());
        match->setText(
            rows.size() == 2
                ? Tr::tr("Overall: %1.").arg(matchText(results, results.overall, rows[0], rows[1]))
                : Tr::tr("Select two items to see how likely it is that one beats the other."));
    };
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this, showMatch);
    keepCurrent([=, this, &document] {
        const Results& results = overview().published();
        QStringList sentences =
            results.items.empty()
                ? QStringList{Tr::tr("Scores appear here once the items have been compared.")}
                : caveats(results);
        const auto tone = sentences.isEmpty() || results.items.empty() ? Banner::Tone::Neutral
                                                                       : Banner::Tone::Warning;
        if (!results.scale.isEmpty()) {
            sentences.prepend(Tr::tr("These scores are frozen as “%1”.").arg(results.scale));
        }
        warnings->say(sentences, tone);
        const bool hasNotes =
            std::ranges::count(results.isLate, true) > 0
            || std::ranges::count(results.doubts, stats::Doubts()) < std::ssize(results.doubts);
        table->setColumnHidden(ScoresModel::Note, !hasNotes);
        table->setColumnHidden(ScoresModel::Name,
                               std::ranges::all_of(results.items, &QString::isEmpty, &Item::name));
        showMatch();
        exportScores->setEnabled(!results.items.empty() && !document.isBusy());
        others->setEnabled(!document.isBusy());
    });
}

} // namespace pairmark::ui
