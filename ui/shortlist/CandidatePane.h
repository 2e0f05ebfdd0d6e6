#pragma once

#include "ui/Document.h"
#include "ui/common/SideRead.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace pairmark::ui {

class TextView;

/// One candidate's must-haves, which can be corrected, their scores, and their text with the
/// evidence for both marked.
class CandidatePane final : public QWidget {
    Q_OBJECT

public:
    explicit CandidatePane(Document& document);

    /// `row` is among the published items, or -1. Under an alias, the text is the blinded one.
    void showCandidate(int row, const QString& label);

private:
    using Quotes = std::map<FeatureId, QString>;

    void showEvidence(const Quotes& quotes);
    QWidget* answerPicker(const Claim& claim, const QString& mustHave);

    Document& m_document;
    OverviewPtr m_overview; ///< That `m_row` belongs to.
    int m_row = -1;
    QLabel* m_heading;
    QLabel* m_decision;
    QTreeWidget* m_evidence;
    TextView* m_text;
    SideRead<Quotes> m_read;
};

} // namespace pairmark::ui
