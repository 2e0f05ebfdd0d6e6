#pragma once

#include "core/workflow/Export.h"
#include "ui/common/Page.h"

namespace pairmark::ui {

class ScoresPage final : public Page {
    Q_OBJECT

public:
    explicit ScoresPage(Document& document);

private:
    void exportTable(workflow::TableKind kind, const QString& suffix);
};

} // namespace pairmark::ui
