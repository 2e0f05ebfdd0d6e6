#include "ui/scores/ScoresPage.h"

#include "core/rubric/scores/Explanations.h"
#include "core/rubric/scores/Standings.h"
#include "core/workflow/Export.h"
#include "ui/common/Banner.h"
#include "ui/common/Saving.h"
#include "ui/common/Widgets.h"
#include "ui/run/Launcher.h"
#include "ui/scores/ScoresModel.h"
#include "ui/table/TableView.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

namespace pairmark::ui {

ScoresPage::ScoresPage(Document& document, Launcher& launcher)
    : Page(document, Tr::tr("Scores"),
           Tr::tr("500 is average. The ± holds the true score 19 times out of 20, so items whose "
                  "bands overlap are tied. Scores are not marks."))
    , m_model(new ScoresModel(document, this))
    , m_table(new TableView(m_model, "scoresTable", title()))
{
    auto* warnings = new Banner("scoresCaveats");
    m_table->sortByColumn(ScoresModel::Overall, Qt::DescendingOrder);
    m_table->keepSelection();
    body().addWidget(warnings);
    body().addLayout(buildFilters());
    body().addWidget(m_table, 1);
    body().addLayout(buildFooter(launcher));
    setFocusProxy(m_table);

    connect(m_table, &TableView::rowOpened, this, &ScoresPage::explain);
    explainWhileEmpty(Tr::tr("Scores appear here once the items have been compared."));
    keepCurrent([=, this] {
        const Results& results = overview().published();
        QStringList sentences = caveats(results);
        const auto tone = sentences.isEmpty() ? Banner::Tone::Neutral : Banner::Tone::Warning;
        if (!results.scale.isEmpty()) {
            sentences.prepend(Tr::tr("These scores are frozen as “%1”.").arg(results.scale));
        }
        warnings->say(sentences, tone);
    });
}

void ScoresPage::exportScores()
{
    exportTable(this, document(), u"scores"_s);
}

QLayout* ScoresPage::buildFilters()
{
    enum Shown { All, Late, Doubtful };
    auto* shown = named(new QComboBox, "scoresShown");
    shown->setAccessibleName(Tr::tr("Which items to show"));
    shown->addItems({Tr::tr("All items"), Tr::tr("Late items"), Tr::tr("Doubtful or not scored")});
    connect(shown, &QComboBox::currentIndexChanged, this, [this](int choice) {
        m_table->setFilter([this, choice](int row) {
            const Results& results = overview().published();
            const bool isDoubtful = results.doubts[row] != stats::Doubts()
                                    || !results.overall.scores[row].isKnown()
                                    || !results.items[row].flags.empty();
            return choice == All || (choice == Late ? results.isLate[row] : isDoubtful);
        });
    });

    QLabel* match = plainLabel({}, "match");
    match->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    const auto showMatch = [=, this] {
        const Results& results = overview().published();
        const std::vector<int> rows = m_table->selectedRows();
        match->setText(
            rows.size() == 2
                ? Tr::tr("Overall: %1.").arg(matchText(results, results.overall, rows[0], rows[1]))
                : Tr::tr("Select two items to see how likely it is that one beats the other."));
    };
    connect(m_table, &TableView::selectionMoved, this, showMatch);
    keepCurrent(showMatch);

    QHBoxLayout* layout = row({m_table->searchField(), shown});
    layout->addWidget(match, 1);
    return layout;
}

QLayout* ScoresPage::buildFooter(Launcher& launcher)
{
    QPushButton* why = button(Tr::tr("&Why this score?"), "why", this,
                              [this] { explain(m_table->selectedRows().at(0)); });
    QPushButton* settle = button(Tr::tr("Compare &these more…"), "settle", this, [this, &launcher] {
        Purchase purchase{.perItem = usualSettlement};
        for (const int index : m_table->selectedRows()) {
            purchase.items.append(m_model->item(index)->identifier);
        }
        launcher.offerPurchase(this, purchase, [this](const Outcome& outcome) {
            // That page shows what the new comparisons would change.
            if (outcome.succeeded && overview().frozen() && isVisible()) {
                emit stepWanted(Step::Freeze);
            }
        });
    });
    settle->setToolTip(Tr::tr("Buy more comparisons for the selected items only"));
    QWidget* others = buildOtherExports();
    QPushButton* exporter = primary(
        button(Tr::tr("E&xport scores…"), "exportScores", this, [this] { exportScores(); }));

    const auto enable = [=, this] {
        const bool hasSelection = m_table->selectionModel()->hasSelection();
        why->setEnabled(hasSelection);
        settle->setEnabled(hasSelection && !document().isBusy());
        exporter->setEnabled(!document().isBusy());
        others->setEnabled(!document().isBusy());
    };
    connect(m_table, &TableView::selectionMoved, this, enable);
    keepCurrent(enable);
    return row({why, settle, nullptr, others, exporter});
}

QWidget* ScoresPage::buildOtherExports()
{
    auto* menu = new QMenu(this);
    for (const auto& [name, title] : workflow::listTables()) {
        if (!title.isEmpty()) {
            menu->addAction(title, this,
                            [this, table = name] { exportTable(this, document(), table); });
        }
    }
    return menuButton(Tr::tr("Export &other tables"), menu);
}

void ScoresPage::explain(int row)
{
    emit reasonsWanted(m_model->item(row)->identifier,
                       displayName(m_model->featureIn(m_table->currentIndex().column()).feature));
}

} // namespace pairmark::ui
