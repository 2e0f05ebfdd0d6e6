#pragma once

#include "core/hiring/Selection.h"
#include "ui/Document.h"

class QMenu;
class QWidget;

namespace pairmark::ui {

/// What the page shows at the moment when an entry is chosen.
struct ShortlistState {
    ShortlistChoice choice;
    QStringList selected; ///< Identifiers.
};

using ReadState = std::function<ShortlistState()>;

QMenu* panelMenu(QWidget* page, Document& document, const ReadState& state);
QMenu* exportMenu(QWidget* page, Document& document, const ReadState& state);

} // namespace pairmark::ui
