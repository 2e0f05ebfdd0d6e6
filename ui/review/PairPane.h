#pragma once

#include "core/rubric/verdicts/OwnVerdicts.h"
#include "ui/Document.h"

#include <QWidget>

class QLabel;

namespace pairmark::ui {

class TextView;

/// Two texts side by side, for the user's verdict.
class PairPane final : public QWidget {
    Q_OBJECT

public:
    explicit PairPane(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();
    void showNextPair();
    void decide(bool firstWins);
    void undo();
    void store(const Document::Edit& change);

    Document& m_document;
    std::array<TextView*, 2> m_texts;
    QLabel* m_agreement;
    std::optional<std::array<Item, 2>> m_pair;
    /// Ahead of the document's, so that the next pair need not wait for a fit.
    std::vector<OwnVerdict> m_verdicts;
    int m_unsaved = 0;
    int m_skips = 0;
};

} // namespace pairmark::ui
