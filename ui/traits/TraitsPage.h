#pragma once

#include "ui/common/Page.h"
#include "ui/run/Launcher.h"

namespace pairmark::ui {

class CurveChart;
class TableView;

class TraitsPage final : public Page {
    Q_OBJECT

public:
    TraitsPage(Document& document, Launcher& launcher);

private:
    QWidget* buildTraits();
    QLayout* buildActions();
    QWidget* buildPreferences();
    std::vector<int> selectedNumbers() const;
    void find(const TraitSettings& initial, const QString& problem = {});
    void read(Reading reading);
    void addOwn();

    Launcher& m_launcher;
    TableView* m_traits;
    CurveChart* m_chart;
};

} // namespace pairmark::ui
