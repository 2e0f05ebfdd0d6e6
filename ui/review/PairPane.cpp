#include "ui/review/PairPane.h"

#include "core/rubric/scores/Agreement.h"
#include "ui/common/TextView.h"
#include "ui/common/Widgets.h"

#include <QShortcut>

namespace pairmark::ui {

PairPane::PairPane(Document& document)
    : m_document(document)
    , m_texts{new TextView("leftText", Tr::tr("The text on the left")),
              new TextView("rightText", Tr::tr("The text on the right"))}
    , m_agreement(plainLabel({}, "agreement"))
{
    const auto control = [this](const QString& text, const char* name, Qt::Key key,
                                const std::function<void()>& act) {
        (new QShortcut(key, this, this, act))->setAutoRepeat(false);
        QPushButton* result = button(text, name, this, act);
        result->setToolTip(
            Tr::tr("Key: %1").arg(QKeySequence(key).toString(QKeySequence::NativeText)));
        return result;
    };
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_agreement);
    layout->addLayout(row({m_texts[0], m_texts[1]}), 1);
    layout->addLayout(
        row({primary(control(Tr::tr("← The left is better"), "leftWins", Qt::Key_Left,
                             [this] { decide(true); })),
             nullptr, control(Tr::tr("Undo"), "undoVerdict", Qt::Key_Backspace, [this] { undo(); }),
             control(Tr::tr("Skip"), "skipPair", Qt::Key_S,
                     [this] {
                         ++m_skips;
                         showNextPair();
                     }),
             nullptr,
             primary(control(Tr::tr("The right is better →"), "rightWins", Qt::Key_Right,
                             [this] { decide(false); }))}));
    m_texts[0]->setPlaceholderText(Tr::tr("There is no pair of texts left to judge."));
    connect(&document, &Document::changed, this, &PairPane::follow);
    connect(&document, &Document::switched, this, [this] { showNextPair(); });
}

void PairPane::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    follow();
}

void PairPane::follow()
{
    const workflow::Overview& overview = *m_document.overview();
    m_verdicts = m_unsaved == 0 ? overview.ownVerdicts : m_verdicts;
    m_agreement->setText((overview.agreement.isEmpty() ? Tr::tr("Press ← or → for the better text.")
                                                       : overview.agreement)
                         + u' ' + effectOfOwnVerdicts(overview.published()));
    const auto isCurrent = [&](const Item& shown) {
        const int index = indexOfItem(overview.items, shown.id);
        return index >= 0 && overview.items[index].judgedText() == shown.judgedText();
    };
    if (!m_pair || !std::ranges::all_of(*m_pair, isCurrent)) {
        showNextPair();
    }
}

void PairPane::showNextPair()
{
    const std::vector<Item>& items = m_document.overview()->items;
    const std::optional<stats::Pair> pair =
        isVisible() ? nextPairToJudge(items, m_verdicts, m_skips) : std::nullopt;
    m_pair =
        pair ? std::optional(std::array{items[pair->first], items[pair->second]}) : std::nullopt;
    for (const int side : {0, 1}) {
        m_texts.at(side)->load(m_document.path(),
                               m_pair ? m_pair->at(side).judgedText() : std::nullopt);
    }
}

void PairPane::decide(bool firstWins)
{
    if (!m_pair || std::ranges::any_of(m_texts, &TextView::isLoading)) {
        return;
    }
    const OwnVerdict verdict =
        m_verdicts.emplace_back(OwnVerdict{m_pair->front().id, m_pair->back().id, firstWins});
    store([verdict](Project& project, Monitor&) { addOwnVerdict(project, verdict); });
}

void PairPane::undo()
{
    if (!m_verdicts.empty()) {
        m_verdicts.pop_back();
        store([](Project& project, Monitor&) { undoOwnVerdict(project); });
    }
}

void PairPane::store(const Document::Edit& change)
{
    ++m_unsaved;
    m_document.edit(change, [this](const Outcome&) {
        --m_unsaved;
        follow();
    });
    m_skips = 0;
    showNextPair();
}

} // namespace pairmark::ui
