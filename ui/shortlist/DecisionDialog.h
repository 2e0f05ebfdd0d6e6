#pragma once

#include "ui/Document.h"

class QWidget;

namespace pairmark::ui {

struct Deciding {
    Disposition disposition = Disposition::Hold;
    QStringList items; ///< Their identifiers.
    QString who;       ///< What to call them.
    QString caution;   ///< May be empty.
};

/// Asks for the reason, records the decision, and calls `then` if that worked.
void askForDecision(QWidget* parent, Document& document, const Deciding& deciding,
                    const std::function<void()>& then);

} // namespace pairmark::ui
