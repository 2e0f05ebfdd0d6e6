#include "ui/reasons/ReasonModels.h"

namespace pairmark::ui {

void ProfileModel::setScores(std::vector<Reasons::Score> scores)
{
    reset({}, [&] { m_scores = std::move(scores); });
}

QStringList ProfileModel::headers(const workflow::Overview& /*overview*/) const
{
    return Reasons::Score::headings();
}

TableModel::Cell ProfileModel::cell(int row, int column) const
{
    const Reasons::Score& score = m_scores[row];
    return isScoreColumn(column) ? scoreCell(score.value) : Cell{.text = score.cells().at(column)};
}

void MeetingsModel::setMeetings(std::vector<Reasons::Meeting> meetings)
{
    reset({}, [&] { m_meetings = std::move(meetings); });
}

QStringList MeetingsModel::headers(const workflow::Overview& /*overview*/) const
{
    return Reasons::Meeting::headings();
}

TableModel::Cell MeetingsModel::cell(int row, int column) const
{
    const Reasons::Meeting& meeting = m_meetings[row];
    const QString arrow = u"▽=▲"_s.at(meeting.outcome + 1) + u" "_s;
    return {.text = (column == 0 ? arrow : QString()) + meeting.cells().at(column)};
}

} // namespace pairmark::ui
