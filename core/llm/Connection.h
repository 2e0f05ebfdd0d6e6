#pragma once

#include "core/llm/Chat.h"

#include <chrono>
#include <functional>
#include <optional>

namespace pairmark {

struct Usage {
    qint64 inputTokens = 0; ///< Cached ones included.
    qint64 cachedTokens = 0;
    qint64 outputTokens = 0; ///< Thinking included.
};

/// Why a call brought no usable answer. The kind decides what happens next.
struct Fault {
    enum class Kind {
        Passing,     ///< The server is busy or the line dropped: wait, then try again.
        Unreachable, ///< Nothing listens there. Passing, if it did earlier in this run.
        Unreadable,  ///< The answer is not in the form asked for: ask again.
        Unfinished,  ///< The answer was cut off or refused, as the next probably will be.
        Rejected,    ///< This request will never be accepted, though others may be.
        Fatal,       ///< No request will be accepted: a wrong key, no credit, an unknown model.
    };

    Kind kind = Kind::Passing;
    QString cause; ///< A translated clause, without a full stop.
    std::optional<std::chrono::milliseconds> retryAfter;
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
