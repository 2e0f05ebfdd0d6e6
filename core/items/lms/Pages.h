#pragma once

#include <QString>

/// The files that platforms write themselves.
namespace pairmark::lms {

/// What a platform's own file says of the writer and their work.
struct Page {
    QString name;
    QString html; ///< What was typed into the platform, if anything.
};

/// Canvas heads the typed text with the assignment's title and the writer's name.
Page readCanvasPage(const QString& html);
Page readBlackboardReceipt(const QString& receipt);

} // namespace pairmark::lms
