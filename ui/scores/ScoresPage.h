#pragma once

#include "core/workflow/Export.h"
#include "ui/common/Page.h"
#include "ui/run/Launcher.h"

namespace pairmark::ui {

class ScoresPage final : public Page {
    Q_OBJECT

public:
    ScoresPage(Document& document, Launcher& launcher);

private:
    void exportTable(workflow::TableKind kind, const QString& suffix);
};

} // namespace pairmark::ui
