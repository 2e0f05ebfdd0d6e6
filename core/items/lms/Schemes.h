#pragma once

#include <QString>

#include <optional>

/// How learning platforms name the files in a download of submissions.
namespace pairmark::lms {

enum class Platform { Canvas, Moodle, Blackboard, Brightspace, Teams };

/// What a path says about its file.
struct Label {
    enum class Content {
        Upload,
        Typed,   ///< A page that the platform made of what was typed into it.
        Link,    ///< A page that only points to the work.
        Receipt, ///< Blackboard's record of an attempt.
        Draft,   ///< Not handed in.
    };

    Platform platform = Platform::Canvas;
    QString download; ///< The path of the folder or archive that holds everyone's files.
    QString assignment;
    QString account;
    QString name;
    bool isLate = false;
    qint64 attempt = 0; ///< Greater for a later one. In Canvas, each file has its own.
    QString fileName;   ///< As the writer had it.
    Content content = Content::Upload;
};

/// Nothing if the path follows no platform's scheme.
std::optional<Label> readLabel(const QString& path);

} // namespace pairmark::lms
