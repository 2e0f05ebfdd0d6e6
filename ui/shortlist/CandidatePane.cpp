#include "ui/shortlist/CandidatePane.h"

#include "core/base/Tr.h"
#include "core/rubric/scores/ShownScale.h"
#include "ui/common/TextView.h"
#include "ui/common/Widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>
#include <QWheelEvent>

#include <ranges>

namespace pairmark::ui {

namespace {

constexpr int quoteRole = Qt::UserRole;
constexpr int mostEvidenceRows = 8;

/// Scrolling past it must not correct anything.
class AnswerBox final : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

CandidatePane::CandidatePane(Document& document)
    : m_document(document)
    , m_heading(named(headingLabel({}, 1.15), "candidateName"))
    , m_decision(hintLabel({}, "candidateDecision"))
    , m_evidence(named(new QTreeWidget, "evidence"))
    , m_text(new TextView("application", Tr::tr("The text")))
    , m_read([this](const Quotes& quotes, const QString&) { showEvidence(quotes); })
{
    m_evidence->setAccessibleName(Tr::tr("Must-haves and criteria"));
    m_evidence->setColumnCount(2);
    m_evidence->setHeaderHidden(true);
    m_evidence->setRootIsDecorated(false);
    m_evidence->header()->setStretchLastSection(false);
    m_evidence->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_evidence->setColumnWidth(1, fontMetrics().averageCharWidth() * 16);
    m_text->setPlaceholderText(
        Tr::tr("Select a candidate to read their application, or two to set them side by side."));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_heading);
    column->addWidget(m_decision);
    column->addWidget(m_evidence);
    column->addWidget(m_text, 1);
    connect(
        m_evidence, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* entry) {
            m_text->scrollTo(entry != nullptr ? entry->data(0, quoteRole).toString() : QString());
        });
}

void CandidatePane::showCandidate(int row, const QString& label)
{
    m_overview = m_document.overview();
    m_row = row;
    const Item item = row < 0 ? Item() : m_overview->published().items.at(row);
    const DecisionEntry* decision = m_overview->casework.decisionOn(item.id);
    m_heading->setText(label);
    m_decision->setText(decision == nullptr ? QString()
                                            : Tr::tr("%1, by %2: %3")
                                                  .arg(dispositionText(decision->disposition),
                                                       decision->by, decision->reason));
    m_decision->setVisible(decision != nullptr);
    m_text->load(m_document.path(), label == item.label() ? item.text : item.blindedText);
    m_read.cancel();
    showEvidence({});
    if (row >= 0) {
        m_read.start(m_document.path(), [item, overview = m_overview](Project& project, Monitor&) {
            Quotes quotes;
            for (const FittedFeature* fitted : overview->published().rubric()) {
                quotes[fitted->feature.id] = readCriterionQuote(project, item, fitted->feature);
            }
            return quotes;
        });
    }
}

void CandidatePane::showEvidence(const Quotes& quotes)
{
    m_evidence->clear();
    m_evidence->setVisible(m_row >= 0);
    if (m_row < 0) {
        return;
    }
    QStringList marked;
    const auto addEntry = [&](const QString& name, const QString& value, const QString& quote) {
        auto* entry = new QTreeWidgetItem(m_evidence, {name, value});
        entry->setData(0, quoteRole, quote);
        entry->setToolTip(0, plainToolTip(quote));
        marked.append(quote);
        return entry;
    };
    const Results& results = m_overview->published();
    const Claims& claims = m_overview->casework.claims;
    for (const auto& [index, mustHave] : std::views::enumerate(claims.mustHaves())) {
        const Claim& claim = claims.on(results.items[m_row].id, index);
        m_evidence->setItemWidget(addEntry(mustHave.name, {}, claim.quote), 1,
                                  answerPicker(claim, mustHave.name));
    }
    for (const FittedFeature* fitted : results.rubric()) {
        const auto quote = quotes.find(fitted->feature.id);
        addEntry(fitted->feature.name, scoreText(fitted->shown(m_row)),
                 quote == quotes.end() ? QString() : quote->second);
    }
    int height = 2 * m_evidence->frameWidth();
    for (int row = 0; row < std::min(m_evidence->topLevelItemCount(), mostEvidenceRows); ++row) {
        height += m_evidence->sizeHintForRow(row);
    }
    m_evidence->setFixedHeight(height);
    m_text->setEvidence(marked);
}

QWidget* CandidatePane::answerPicker(const Claim& claim, const QString& mustHave)
{
    using enum Claim::Answer;
    auto* picker = named(new AnswerBox, "mustHaveAnswer");
    picker->setAccessibleName(mustHave);
    picker->setPlaceholderText(answerText(ToCheck));
    picker->setToolTip(Tr::tr("Choose another answer to correct it."));
    for (const Claim::Answer answer : {Met, NotStated, NotMet}) {
        picker->addItem(answerText(answer), int(answer));
    }
    picker->setCurrentIndex(picker->findData(int(claim.answer())));
    connect(picker, &QComboBox::activated, this,
            [=, this, item = m_overview->published().items[m_row].identifier] {
                m_document.edit([=, answer = Claim::Answer(picker->currentData().toInt())](
                                    Project& project, Monitor&) {
                    correctClaim(project, item, mustHave, answer, {});
                });
            });
    return picker;
}

} // namespace pairmark::ui
