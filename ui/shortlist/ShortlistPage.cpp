#include "ui/shortlist/ShortlistPage.h"

#include "core/base/Tr.h"
#include "core/rubric/scores/Explanations.h"
#include "ui/common/Banner.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Widgets.h"
#include "ui/shortlist/CandidatePane.h"
#include "ui/shortlist/DecisionDialog.h"
#include "ui/shortlist/FairnessDialog.h"
#include "ui/shortlist/JudgeButtons.h"
#include "ui/table/TableView.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QSpinBox>

#include <ranges>

namespace pairmark::ui {

namespace {

enum class Shown { Everyone, NearTheTop, Undecided, New, Advanced, Held, Rejected };

QStringList caveatsOn(const workflow::Overview& overview, bool hidesNames)
{
    Results results = overview.published();
    for (Item& item : results.items) {
        item.name = hidesNames ? aliasOf(item.id) : item.name;
    }
    QStringList sentences = caveats(results);
    const auto waiting = int(std::ranges::count_if(overview.features, [](const Feature& each) {
        return each.needsApproval && each.origin == Feature::Origin::Discovered
               && each.choice == Feature::Choice::Auto && !each.mergedInto
               && each.protectedAttribute.isEmpty();
    }));
    if (waiting > 0 && overview.frozen() == nullptr) {
        sentences.append(Tr::tr("The judge found %Ln further feature(s), which count only if you "
                                "approve them on the Job page.",
                                nullptr, waiting));
    }
    return sentences;
}

Ranking rankingOf(const workflow::Overview& overview, const ShortlistChoice& choice,
                  bool hidesNames)
{
    const Results& results = overview.published();
    const Shortlist shortlist = shortlistOf(results, choice.size, [&](ItemId item) {
        return !choice.needsMustHaves || overview.casework.claims.meetsAll(item);
    });
    Ranking ranking{.caveats = caveatsOn(overview, hidesNames)};
    for (const Shortlist::Candidate& each : shortlist.candidates) {
        ranking.standings[results.items[each.item].id] = each;
    }
    return ranking;
}

} // namespace

ShortlistPage::ShortlistPage(Document& document, Launcher& launcher, Importer& importer)
    : Page(document, Tr::tr("Shortlist"),
           Tr::tr("The decision is yours. In the table, the arrow keys move, and A, H or R "
                  "advances, holds or rejects. Select two to set them side by side."))
    , m_model(new CandidatesModel(document, this))
    , m_table(new TableView(m_model, "candidates", title()))
    , m_panes{new CandidatePane(document), named(new CandidatePane(document), "otherCandidate")}
    , m_caveats(new Banner("shortlistCaveats"))
    , m_size(named(new QSpinBox, "shortlistSize"))
    , m_shown(named(new QComboBox, "shownCandidates"))
    , m_needsMustHaves(named(new QCheckBox(Tr::tr("&Meet every must-have")), "needsMustHaves"))
    , m_ranking(std::bind_front(&ShortlistPage::showRanking, this))
{
    auto* texts = new QWidget;
    texts->setLayout(row({m_panes[0], m_panes[1]}));
    texts->layout()->setContentsMargins({});
    m_table->sortByColumn(CandidatesModel::Score, Qt::DescendingOrder);
    m_table->setPlaceholderText(Tr::tr("Nobody fits what you have chosen to show."));
    m_table->keepSelection();
    body().addLayout(buildHeader(launcher, importer));
    body().addWidget(m_caveats);
    body().addWidget(sideBySide(m_table, texts, 3, 2), 1);
    body().addLayout(buildFooter(launcher, importer));
    setFocusProxy(m_table);
    explainWhileEmpty(Tr::tr("The shortlist appears here once the items have been compared."));

    connect(m_table, &TableView::selectionMoved, this, &ShortlistPage::showSelected);
    connect(m_table, &TableView::rowOpened, this, [this](int row) {
        // That page names the candidate, and those whom they were compared with.
        if (!m_model->hidesNames()) {
            emit reasonsWanted(m_model->item(row)->identifier, {});
        }
    });
    document.follow(
        workflow::Topic::Names | workflow::Topic::Casework, this, [this, shown = 0] mutable {
            const int planned = overview().settings.plan.shortlistSize;
            if (std::exchange(shown, planned) != planned && planned > 0) {
                m_size->setValue(planned);
            }
            m_needsMustHaves->setVisible(!overview().casework.claims.mustHaves().empty());
            if (overview().hasChanged() || m_needsMustHaves->isChecked()) {
                rank();
            }
            showSelected();
        });
    connect(&document, &Document::switched, this, [this] {
        m_model->setStandings({}, 0);
        m_needsMustHaves->setChecked(false);
        m_shown->setCurrentIndex(0);
    });
    filter();
}

QLayout* ShortlistPage::buildHeader(Launcher& launcher, Importer& importer)
{
    m_size->setRange(1, 100'000);
    m_size->setValue(ShortlistChoice().size);
    auto* places = new QLabel(Tr::tr("P&laces"));
    places->setBuddy(m_size);
    m_shown->setAccessibleName(Tr::tr("Whom to show"));
    m_shown->addItems({Tr::tr("Everyone"), Tr::tr("Listed or close"), Tr::tr("Undecided"),
                       Tr::tr("New"), Tr::tr("Were advanced"), Tr::tr("On hold"),
                       Tr::tr("Rejected")});
    auto* hidesNames = named(new QCheckBox(Tr::tr("Hide &names")), "hideNames");
    hidesNames->setToolTip(Tr::tr("Until a candidate is advanced or rejected"));
    hidesNames->setChecked(true);
    m_settle = button({}, "settleCloseCalls", this, [this, &launcher] {
        offerSettling(this, launcher, overview(), m_model->closeCalls());
    });
    m_settle->hide();
    QPushButton* add = button(Tr::tr("Add appl&icants…"), "addApplicants", this,
                              [&importer] { importer.chooseFiles(); });
    QPushButton* catchUp = primary(button({}, "catchUp", this, [this, &launcher] {
        // Before the freeze, newcomers simply join the comparisons.
        overview().frozen() != nullptr ? offerCatchingUp(this, launcher, overview())
                                       : emit stepWanted(Step::Compare);
    }));

    connect(m_size, &QSpinBox::valueChanged, this, &ShortlistPage::rank);
    connect(m_shown, &QComboBox::currentIndexChanged, this, &ShortlistPage::filter);
    connect(m_needsMustHaves, &QCheckBox::toggled, this, [this] {
        filter();
        rank();
    });
    connect(hidesNames, &QCheckBox::toggled, this, [this](bool hides) {
        m_model->setHidesNames(hides);
        m_caveats->say({});
        showSelected();
        rank();
    });
    keepCurrent([=, this] {
        const auto waiting = int(std::max(
            overview().status.lateItems, overview().job.isEmpty() ? 0 : overview().dueInspections));
        catchUp->setText(Tr::tr("Assess the %Ln &waiting…", nullptr, waiting));
        catchUp->setVisible(waiting > 0);
        add->setVisible(waiting == 0);
        for (QPushButton* each : {m_settle, add, catchUp}) {
            each->setEnabled(!document().isAsking());
        }
    });
    return row(
        {places, m_size, m_shown, m_needsMustHaves, hidesNames, nullptr, m_settle, add, catchUp});
}

QLayout* ShortlistPage::buildFooter(Launcher& launcher, Importer& importer)
{
    const auto decider = [this](const QString& text, const char* name, Qt::Key key,
                                Disposition disposition) {
        QPushButton* each =
            button(text, name, this, [this, disposition] { decideOnSelected(disposition); });
        new QShortcut(key, m_table, each, &QPushButton::click, Qt::WidgetShortcut);
        return each;
    };
    const ReadState read = [this] { return state(); };
    return row(
        {decider(Tr::tr("&Advance…"), "advance", Qt::Key_A, Disposition::Advance),
         decider(Tr::tr("H&old…"), "hold", Qt::Key_H, Disposition::Hold),
         decider(Tr::tr("&Reject…"), "reject", Qt::Key_R, Disposition::Reject), nullptr,
         menuButton(Tr::tr("Panel"), panelMenu(this, document(), read)),
         menuButton(Tr::tr("E&xport"), exportMenu(this, document(), read)),
         button(Tr::tr("&Fairness and audit…"), "showFairness", this, [this, &launcher, &importer] {
             showFairness(this, document(), launcher, importer, state().choice);
         })});
}

ShortlistState ShortlistPage::state() const
{
    const Results& results = overview().published();
    const auto rankable =
        std::ranges::count_if(std::views::iota(0UZ, results.items.size()),
                              [&](std::size_t item) { return results.isRankable(item); });
    ShortlistState now{
        {std::clamp(int(rankable), 1, m_size->value()), m_needsMustHaves->isChecked()}};
    for (const int row : m_table->selectedRows()) {
        now.selected.append(m_model->item(row)->identifier);
    }
    return now;
}

void ShortlistPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    if (m_isStale) {
        rank();
    }
    showSelected();
}

void ShortlistPage::rank()
{
    m_ranking.cancel();
    m_isStale = !isVisible() || !overview().published().hasScores();
    if (!m_isStale) {
        m_ranking.start(document().path(), [now = document().overview(), choice = state().choice,
                                            hides = m_model->hidesNames()](Project&, Monitor&) {
            return rankingOf(*now, choice, hides);
        });
    }
}

void ShortlistPage::showRanking(const Ranking& ranking, const QString& error)
{
    m_model->setStandings(ranking.standings, m_size->value());
    const auto close = int(m_model->closeCalls().size());
    m_settle->setText(Tr::tr("&Settle %Ln close call(s)…", nullptr, close));
    m_settle->setVisible(close > 0);
    QStringList sentences = QStringList{error} + ranking.caveats;
    sentences.removeAll(QString());
    m_caveats->say(sentences, Banner::Tone::Warning);
    m_table->selectionModel()->hasSelection() ? showSelected() : m_table->selectRow(0);
}

void ShortlistPage::filter()
{
    m_table->setFilter([this, shown = Shown(m_shown->currentIndex()),
                        needsMustHaves = m_needsMustHaves->isChecked()](int row) {
        const Item& item = *m_model->item(row);
        const Casework& casework = overview().casework;
        const DecisionEntry* decision = casework.decisionOn(item.id);
        const Shortlist::Candidate* standing = m_model->standingOf(row);
        if (item.isLeftOut || (needsMustHaves && !casework.claims.meetsAll(item.id))) {
            return false;
        }
        switch (shown) {
        case Shown::Everyone:
            return true;
        case Shown::NearTheTop:
            return standing != nullptr && (standing->isListed || standing->isClose());
        case Shown::Undecided:
            return decision == nullptr;
        case Shown::New:
            return m_model->isNew(row);
        default:
            return decision != nullptr
                   && decision->disposition == Disposition(int(shown) - int(Shown::Advanced));
        }
    });
}

void ShortlistPage::showSelected()
{
    const std::vector<int> rows = isVisible() ? m_table->selectedRows() : std::vector<int>();
    const std::array shown{rows.empty() ? -1 : rows.front(), rows.size() == 2 ? rows.back() : -1};
    for (const auto& [pane, row] : std::views::zip(m_panes, shown)) {
        pane->showCandidate(row, row < 0 ? QString() : m_model->labelOf(row));
        // Two take their room from the table.
        pane->setMinimumWidth(rows.size() == 2 ? width() * 3 / 10 : 0);
    }
    m_panes[1]->setVisible(rows.size() == 2);
}

void ShortlistPage::decideOnSelected(Disposition disposition)
{
    const std::vector<int> rows = m_table->selectedRows();
    if (rows.empty()) {
        return;
    }
    const int next = m_model->positionOf(rows.back()) + 1;
    const ItemId following =
        next < m_model->rowCount() ? m_model->item(m_model->rowAt(next))->id : ItemId{};
    const QString who = rows.size() == 1 ? m_model->labelOf(rows.front())
                                         : Tr::tr("%Ln candidate(s)", nullptr, int(rows.size()));
    const auto lacking = int(std::ranges::count_if(rows, [this](int row) {
        return !overview().casework.claims.meetsAll(m_model->item(row)->id);
    }));
    const QString caution =
        disposition == Disposition::Advance && lacking > 0
            ? Tr::tr("Not every must-have is shown to be met, for %Ln candidate(s).", nullptr,
                     lacking)
            : QString();
    askForDecision(
        this, document(), {disposition, state().selected, who, caution}, [this, following] {
            if (const int row = indexOfItem(overview().published().items, following); row >= 0) {
                m_table->goToRow(row);
            }
            m_table->setFocus();
        });
}

} // namespace pairmark::ui
