#pragma once

#include "core/store/Changes.h"
#include "core/store/Ids.h"

#include <QByteArray>

#include <memory>

struct sqlite3_session;

namespace pairmark {

/// Notes what changes during its life, with SQLite's session extension.
class Recorder {
public:
    /// Without `isForUndo` it notes just the table, unless some part depends on single columns of
    /// it.
    Recorder(Project& project, bool isForUndo);
    ~Recorder() = default;
    Q_DISABLE_COPY_MOVE(Recorder)

    /// Adds to `changes` and, if it is for undo, to the changeset `rows`.
    void addTo(Changes& changes, QByteArray& rows) const;

private:
    struct Deleter {
        void operator()(sqlite3_session* session) const;
    };

    bool tracksRowsOf(const char* table);

    Project& m_project;
    bool m_isForUndo;
    std::vector<std::string> m_outsideUndo;
    std::set<std::string, std::less<>> m_untracked;
    std::unique_ptr<sqlite3_session, Deleter> m_session;
};

} // namespace pairmark
