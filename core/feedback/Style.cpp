#include "core/feedback/Style.h"

#include "core/store/Query.h"

namespace pairmark {

FeedbackStyle readFeedbackStyle(Project& project)
{
    FeedbackStyle style;
    if (Query query(project, "SELECT teacher, reading_level, compares FROM feedback_style");
        query.next()) {
        query.into(style.teacher, style.readingLevel, style.compares);
    }
    return style;
}

void saveFeedbackStyle(Project& project, const FeedbackStyle& style)
{
    constexpr qsizetype maxStyleLength = 200;
    if (std::max(style.teacher.size(), style.readingLevel.size()) > maxStyleLength) {
        throw inputError(Tr::tr("A name or a reading level can have at most %L1 characters.")
                             .arg(maxStyleLength));
    }
    if (style != readFeedbackStyle(project)) {
        perform(project, Tr::tr("change the feedback's style"), [&] {
            Query(project, "INSERT OR REPLACE INTO feedback_style VALUES (1, ?, ?, ?)",
                  style.teacher.simplified(), style.readingLevel.simplified(), style.compares)
                .run();
        });
    }
}

} // namespace pairmark
