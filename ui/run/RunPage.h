#pragma once

#include "ui/common/Page.h"

namespace pairmark::ui {

class Launcher;

/// Shows what a run would send and cost, starts it, and shows what has failed.
class RunPage final : public Page {
    Q_OBJECT

public:
    RunPage(Document& document, Launcher& launcher);

private:
    void buildStart();
    void buildState();
    void start();
    void exportRequests();
    void importAnswers();
    void cancelBatches();

    Launcher& m_launcher;
};

} // namespace pairmark::ui
