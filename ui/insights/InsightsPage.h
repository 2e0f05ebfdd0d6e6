#pragma once

#include "ui/common/Page.h"
#include "ui/items/Importer.h"
#include "ui/run/Launcher.h"

namespace pairmark::ui {

class InsightsPage final : public Page {
    Q_OBJECT

public:
    InsightsPage(Document& document, Launcher& launcher, Importer& importer);

private:
    QWidget* buildAudit();

    void askSecondOpinion();

    Launcher& m_launcher;
};

} // namespace pairmark::ui
