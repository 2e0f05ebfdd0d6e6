#pragma once

#include "core/store/Recorder.h"

#include <QString>

#include <functional>
#include <optional>

namespace pairmark {

/// For this folder only: what carries out every function of Operation.h.
class Transaction {
public:
    enum class Kind {
        Reading,
        Migration, ///< Nothing is noted, because the tables themselves change.
        Replay,    ///< Of a command's recorded rows, which include its followers'.
        JudgesWork,
        Derivation,
        Command,
        CommandForGood
    };

    /// Inside another, it is part of that one.
    static void run(Project& project, Kind kind, const QString& label,
                    const std::function<void()>& work);

private:
    Transaction(Project& project, Kind kind, const QString& label);

    void join(Kind kind, const QString& label, const std::function<void()>& work);
    void takeChanges(Changes& changes);
    void settle();
    void log();

    Project& m_project;
    Kind m_kind;
    QString m_label;
    bool m_isNamed;
    std::optional<Recorder> m_recorder;
    Changes m_changes;
    QByteArray m_rows;
};

} // namespace pairmark
