#pragma once

#include "core/hiring/Shortlist.h"
#include "ui/table/TableModel.h"

#include <unordered_map>

namespace pairmark::ui {

/// A row for each item. The must-haves have a column each, before the note.
class CandidatesModel final : public TableModel {
    Q_OBJECT

public:
    enum Column { Label, Decided, Score, Chance, FirstMustHave };
    using Standings = std::unordered_map<ItemId, Shortlist::Candidate>;

    using TableModel::TableModel;

    void setStandings(Standings standings, int places);
    /// Null for one who is not in the running.
    const Shortlist::Candidate* standingOf(int row) const;
    QStringList closeCalls() const;

    void setHidesNames(bool hides);
    bool hidesNames() const { return m_hidesNames; }
    QString labelOf(int row) const;
    /// Whether they came after the freeze, or have yet to be scored, and have not been decided on.
    bool isNew(int row) const;

    Cell cell(int row, int column) const override;
    const Item* item(int row) const override { return &overview().published().items[row]; }
    bool isScoreColumn(int column) const override { return column == Score; }

protected:
    workflow::Topics topics() const override
    {
        return workflow::Topic::Names | workflow::Topic::Casework;
    }
    std::size_t rows(const workflow::Overview& overview) const override;
    QStringList headers(const workflow::Overview& overview) const override;
    std::optional<double> sortValue(int row, int column) const override;

private:
    int noteColumn() const;
    Cell decisionCell(int row) const;
    Cell claimCell(int row, int mustHave) const;
    QString notesAt(int row) const;

    Standings m_standings;
    int m_places = 0;
    bool m_hidesNames = true;
};

} // namespace pairmark::ui
