#pragma once

#include "core/judge/requests/Connection.h"

namespace pairmark::sample {

/// Answers as a model would, about the sample's letters only. It learns nothing but what the chat
/// says, and it has the habits of a capable model: it is very consistent, calls ties, and takes to
/// a letter on all features at once. The same chat always gets the same reply.
Reply simulatedReply(const Chat& chat);

class SimulatedJudge final : public Connection {
public:
    void ask(const Chat& chat, Callback done) override { done(simulatedReply(chat)); }
};

void registerSample();

} // namespace pairmark::sample
