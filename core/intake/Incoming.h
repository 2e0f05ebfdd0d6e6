#pragma once

#include <QString>

namespace pairmark {

namespace limits {
inline constexpr qint64 documentBytes = 20'000'000;
inline constexpr qint64 tableBytes = 1'000'000'000;
inline constexpr qsizetype items = 1'000'000;
inline constexpr qsizetype verdictColumns = 100;
} // namespace limits

struct ImportOptions {
    QString idColumn;     ///< Empty: find it.
    QString textColumn;   ///< Empty: find it.
    QString nameColumn;   ///< Empty: find it.
    QString encoding;     ///< Empty: UTF-8.
    bool replace = false; ///< Whether a new text replaces an item's from another file.
};

/// An item that has been read, but is not in a project yet.
struct IncomingItem {
    /// Where the identifier comes from, which says how far it can be trusted.
    enum class Naming {
        Id,       ///< A table's id: the same id is the same item.
        Name,     ///< A file's or a person's, which may also be someone else's.
        Position, ///< A row's number, which any edit can shift.
    };

    QString identifier;
    Naming naming = Naming::Id;
    QString name; ///< The writer's, if it is known.
    QString text; ///< Empty for a row that has none.
    QString source;
};

/// Equal for the same file however its path is spelled, without recording the path.
QString sourceOf(const QString& path);

} // namespace pairmark
