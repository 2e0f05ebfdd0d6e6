#pragma once

#include "core/base/Tr.h"

#include <QStringList>

#include <stdexcept>

namespace pairmark {

/// Anything that can go wrong without being a bug. Code decides by the kind; the message is one
/// translated sentence that names the cause.
class Error : public std::runtime_error {
public:
    enum class Kind {
        Input,      ///< A file or a setting that the user must correct.
        Storage,    ///< A file cannot be read or written.
        Busy,       ///< Another process is working on the project.
        Judge,      ///< The judge cannot be reached, or turns every request down.
        Incomplete, ///< Some answers are missing; running the step again asks for just those.
        Queued, ///< Not a failure: the step has queued its requests for a file, and cannot go on
                ///< yet.
        Cancelled,
    };

    Error(Kind kind, const QString& message, QStringList choices = {})
        : std::runtime_error(message.toStdString())
        , m_kind(kind)
        , m_choices(std::move(choices))
    {}

    Kind kind() const { return m_kind; }
    QString message() const { return QString::fromUtf8(what()); }

    /// The names among which the message asks the user to choose, if it does.
    const QStringList& choices() const { return m_choices; }

private:
    Kind m_kind;
    QStringList m_choices;
};

inline Error cancellation()
{
    return {Error::Kind::Cancelled, Tr::tr("Cancelled; every answer received so far is saved.")};
}

/// The commonest kind of error.
inline Error inputError(const QString& message, const QStringList& choices = {})
{
    return {Error::Kind::Input, message, choices};
}

} // namespace pairmark
