#pragma once

#include "core/feedback/Feedback.h"
#include "core/feedback/Style.h"
#include "core/marks/Cohort.h"

#include <set>

namespace pairmark {

/// Makes each writer's sheet. None says anything about another item, or about the class unless the
/// teacher asks.
class SheetMaker {
public:
    /// It refers to all three.
    SheetMaker(Project& project, const Results& results, const Marks& marks);

    /// As in Feedback.
    QString bodyOf(std::size_t item) const;
    /// A quotation that is not in the item's text is left out.
    Report sheetOf(std::size_t item, const QString& task) const;

    /// An approval lapses when the sheet's words, levels or mark change.
    std::set<ItemId> approved() const;
    void approve(const QStringList& labels, bool isApproved) const;

private:
    QByteArray digestOf(std::size_t item) const;

    Project& m_project;
    const Results& m_results;
    const Marks& m_marks;
    FeedbackStyle m_style;
    std::map<ItemId, Feedback> m_written;
};

} // namespace pairmark
