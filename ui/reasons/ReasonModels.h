#pragma once

#include "core/scale/published/Reasons.h"
#include "ui/table/TableModel.h"

namespace pairmark::ui {

/// One item's score on each feature.
class ProfileModel final : public TableModel {
    Q_OBJECT

public:
    using TableModel::TableModel;

    const std::vector<Reasons::Score>& scores() const { return m_scores; }
    void setScores(std::vector<Reasons::Score> scores);

    Cell cell(int row, int column) const override;
    bool isScoreColumn(int column) const override { return column == 1; }

protected:
    std::size_t rows(const workflow::Overview& /*overview*/) const override
    {
        return m_scores.size();
    }
    QStringList headers(const workflow::Overview& overview) const override;

private:
    std::vector<Reasons::Score> m_scores;
};

/// The comparisons behind one of those scores.
class MeetingsModel final : public TableModel {
    Q_OBJECT

public:
    using TableModel::TableModel;

    const std::vector<Reasons::Meeting>& meetings() const { return m_meetings; }
    void setMeetings(std::vector<Reasons::Meeting> meetings);

    Cell cell(int row, int column) const override;

protected:
    std::size_t rows(const workflow::Overview& /*overview*/) const override
    {
        return m_meetings.size();
    }
    QStringList headers(const workflow::Overview& overview) const override;

private:
    std::vector<Reasons::Meeting> m_meetings;
};

} // namespace pairmark::ui
