#pragma once

#include "core/judge/requests/Chat.h"
#include "core/judge/requests/Requests.h"

#include <array>
#include <chrono>
#include <functional>
#include <optional>

namespace pairmark {

struct Usage {
    qint64 inputTokens = 0; ///< Those read from and written to a cache included.
    qint64 cachedTokens = 0;
    qint64 cacheWriteTokens = 0;
    qint64 outputTokens = 0;       ///< Thinking included.
    std::optional<double> costUsd; ///< Some providers say.
};

/// Why a call brought no usable answer. The kind decides what happens next.
struct Fault {
    enum class Kind {
        Throttled,   ///< Over a rate limit: slow down, and try again.
        Passing,     ///< The server is failing: wait, then try again.
        Lost,        ///< The line dropped. As Passing, but the call may have been billed.
        Unreachable, ///< Nothing listens there. As Passing, if something did earlier in this run.
        Unreadable,  ///< The answer is not in the form asked for: ask again.
        Unfinished,  ///< The answer was cut off or refused, as the next probably will be.
        Rejected,    ///< This request will never be accepted, though others may be.
        Fatal,       ///< No request will be accepted: a wrong key, no credit, an unknown model.
    };

    Kind kind = Kind::Passing;
    QString cause; ///< A translated clause, without a full stop.
    std::optional<std::chrono::milliseconds> retryAfter;
    Objection objection = Objection::None;

    int maxAttempts() const
    {
        constexpr std::array attempts{20, 8, 8, 8, 6, 2, 1, 1};
        return attempts.at(std::size_t(kind));
    }
    bool needsWait() const { return kind <= Kind::Unreachable; }
};

struct Reply {
    QString content;
    std::optional<Usage> usage; ///< Nothing if the server reported none.
    std::optional<Fault> fault;
};

/// A way to reach a judge. Destroying it abandons the calls in flight.
class Connection {
public:
    using Callback = std::function<void(Reply)>;

    Connection() = default;
    virtual ~Connection() = default;
    Q_DISABLE_COPY_MOVE(Connection)

    /// Calls `done` once: at once, or later from this thread's event loop.
    virtual void ask(const Chat& chat, Callback done) = 0;
};

} // namespace pairmark
