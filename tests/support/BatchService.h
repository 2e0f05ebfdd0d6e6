#pragma once

#include "core/base/Json.h"
#include "tests/support/LoopbackServer.h"

#include <atomic>
#include <mutex>

namespace pairmark::test {

/// OpenAI's and Anthropic's batch routes on a loopback server. Results come in reverse order.
class BatchService {
public:
    explicit BatchService(LoopbackServer& server);

    /// How many requests each batch had, in order of creation.
    std::vector<int> sizes();
    /// Adds a finished batch of another project's.
    void addForeignBatch(int size);

    Response post(const LoopbackServer::Request& request);

    std::atomic<bool> isHeld = false;             ///< Whether batches stay in progress.
    std::atomic<bool> losesCreationReply = false; ///< Once.
    std::atomic<bool> isPatchy = false; ///< Whether the first batch fails, expires or omits some.
    std::atomic<bool> garblesResults = false;
    std::atomic<int> maxQueued = std::numeric_limits<int>::max(); ///< In requests, for OpenAI.
    std::function<void()> onPoll;
    std::string resultsOrigin; ///< Where Anthropic's results are said to be.

private:
    struct Batch {
        Json requests = Json::array();
        Json metadata;
        bool isCancelled = false;
        Json inputFile;
    };

    Response get(const LoopbackServer::Request& request);
    Json describe(std::size_t index) const;
    /// OpenAI has separate files for answers and errors; Anthropic's has both.
    std::string results(std::size_t index, bool wantsAnswers, bool wantsErrors) const;

    std::mutex m_mutex;
    std::vector<std::string> m_files;
    std::vector<Batch> m_batches;
};

} // namespace pairmark::test
