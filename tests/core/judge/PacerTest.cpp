#include "core/judge/requests/Pacer.h"

#include "core/stats/Random.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <map>

namespace pairmark {
namespace {

/// Given the time and the calls in flight: 0 to accept, or how long to wait.
using Limiter = std::function<double(double now, int inFlight)>;

struct Outcome {
    double seconds = 0; ///< Until the last call was accepted.
    double refusedShare = 0;
};

/// Runs on a made-up clock. A refusal comes back in 20 ms.
Outcome simulate(const Limiter& limiter, int calls, int places, double latency)
{
    Pacer pacer;
    std::multimap<double, std::pair<std::int64_t, double>>
        replies; // The call's number, and its wait.
    int accepted = 0;
    int refused = 0;
    int running = 0;
    double now = 0;
    while (accepted < calls) {
        const bool hasPlace = std::ssize(replies) < places;
        if (!replies.empty()
            && (!hasPlace || replies.begin()->first <= std::max(now, pacer.nextSlot()))) {
            const auto reply = replies.extract(replies.begin());
            const auto [number, wait] = reply.mapped();
            now = reply.key();
            running -= wait > 0 ? 0 : 1;
            wait > 0 ? pacer.refused(number, now, wait) : pacer.answered();
            continue;
        }
        now = std::max(now, pacer.nextSlot());
        const double wait = limiter(now, running);
        replies.emplace(now + (wait > 0 ? 0.02 : latency), std::pair(pacer.sent(now), wait));
        ++(wait > 0 ? refused : accepted);
        running += wait > 0 ? 0 : 1;
    }
    return {now, double(refused) / (accepted + refused)};
}

Limiter tokenBucket(double rate, double burst)
{
    return [=, tokens = burst, last = 0.0](double now, int) mutable {
        tokens = std::min(burst, tokens + (now - std::exchange(last, now)) * rate);
        if (tokens < 1) {
            return std::ceil((1 - tokens) / rate);
        }
        --tokens;
        return 0.0;
    };
}

Limiter fixedWindow(int allowed, double seconds)
{
    return [=, counts = std::map<int, int>()](double now, int) mutable {
        const int window = int(now / seconds);
        return ++counts[window] <= allowed ? 0 : std::ceil((window + 1) * seconds - now);
    };
}

void expectNearLimit(const Limiter& limiter, double idealSeconds, double latency)
{
    const Outcome outcome = simulate(limiter, 800, 64, latency);
    EXPECT_GT(idealSeconds / outcome.seconds, 0.9);
    EXPECT_LT(outcome.refusedShare, 0.05);
}

TEST(Pacer, RunsCloseUnderATokenBucket)
{
    for (const double rate : {0.5, 5.0, 20.0, 45.0}) {
        for (const double burst : {3.0, 20.0, 300.0}) {
            for (const double latency : {0.05, 1.0}) {
                SCOPED_TRACE(testing::Message()
                             << rate << " a second, burst " << burst << ", latency " << latency);
                expectNearLimit(tokenBucket(rate, burst),
                                std::max((800 - burst) / rate, 12 * latency), latency);
            }
        }
    }
}

TEST(Pacer, RunsCloseUnderAFixedWindow)
{
    for (const auto& [allowed, seconds] :
         {std::pair(10, 1), {40, 1}, {100, 5}, {50, 60}, {200, 60}}) {
        for (const double latency : {0.05, 1.0}) {
            SCOPED_TRACE(testing::Message()
                         << allowed << " in " << seconds << " s, latency " << latency);
            expectNearLimit(fixedWindow(allowed, seconds), 800.0 / allowed * seconds, latency);
        }
    }
}

TEST(Pacer, RunsCloseUnderALimitOnCallsAtOnce)
{
    for (const int limit : {4, 10, 40}) {
        SCOPED_TRACE(limit);
        expectNearLimit([=](double, int inFlight) { return inFlight < limit ? 0 : 1; },
                        800.0 / limit, 1);
    }
}

TEST(Pacer, RecoversFromAServerThatWasShutForAWhile)
{
    for (const double start : {0, 5}) {
        const auto shut = [=](double now, int) { return now >= start && now < start + 10 ? 1 : 0; };
        EXPECT_LT(simulate(shut, 800, 64, 1).seconds, 40);
    }
}

TEST(Pacer, CostsNothingWithoutALimitAndDoesNotCollapseUnderScatteredRefusals)
{
    EXPECT_LT(simulate([](double, int) { return 0; }, 800, 64, 1).seconds, 12.4);
    stats::Random random(1);
    EXPECT_LT(
        simulate([&](double, int) { return random.chance(0.07) ? 1 : 0; }, 800, 64, 1).seconds, 60);
}

} // namespace
} // namespace pairmark
