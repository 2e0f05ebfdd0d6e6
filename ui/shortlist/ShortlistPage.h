#pragma once

#include "ui/common/Page.h"
#include "ui/common/SideRead.h"
#include "ui/items/Importer.h"
#include "ui/run/Launcher.h"
#include "ui/shortlist/CandidatesModel.h"
#include "ui/shortlist/RecordMenus.h"

class QCheckBox;
class QComboBox;
class QPushButton;
class QSpinBox;

namespace pairmark::ui {

class Banner;
class CandidatePane;
class TableView;

/// What the page works out beside the window.
struct Ranking {
    CandidatesModel::Standings standings;
    QStringList caveats;
};

class ShortlistPage final : public Page {
    Q_OBJECT

public:
    ShortlistPage(Document& document, Launcher& launcher, Importer& importer);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* buildHeader(Launcher& launcher, Importer& importer);
    QLayout* buildFooter(Launcher& launcher, Importer& importer);
    ShortlistState state() const;

    /// The chances take a while, so they are worked out beside the window, and only on screen.
    void rank();
    void showRanking(const Ranking& ranking, const QString& error);
    void filter();
    void showSelected();
    void decideOnSelected(Disposition disposition);

    CandidatesModel* m_model;
    TableView* m_table;
    std::array<CandidatePane*, 2> m_panes;
    Banner* m_caveats;
    QSpinBox* m_size;
    QComboBox* m_shown;
    QCheckBox* m_needsMustHaves;
    QPushButton* m_settle = nullptr;
    bool m_isStale = true;
    SideRead<Ranking> m_ranking;
};

} // namespace pairmark::ui
