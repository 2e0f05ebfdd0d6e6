#pragma once

#include "ui/common/Page.h"
#include "ui/run/Launcher.h"

class QTableView;

namespace pairmark::ui {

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
    QTableView* m_traits;
};

} // namespace pairmark::ui
