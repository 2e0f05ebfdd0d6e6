#include "core/judge/Keys.h"

#include "core/base/Tr.h"
#include "core/judge/Providers.h"

#include <QPromise>
#include <QTimer>

#include <qt6keychain/keychain.h>

namespace pairmark {
namespace {

/// Long enough to type the keychain's password.
constexpr std::chrono::seconds patience(60);

/// Starts the job, which deletes itself. If the keychain stays silent, the result is empty.
template <typename Job, typename Read>
auto outcome(Job* job, const Endpoint& endpoint, Read read)
{
    using Result = decltype(read(*job));
    auto promise = std::make_shared<QPromise<Result>>();
    const auto settle = [promise](const Result& result) {
        if (!promise->future().isFinished()) {
            promise->addResult(result);
            promise->finish();
        }
    };
    promise->start();
    QObject::connect(job, &Job::finished, job, [=] { settle(read(*job)); });
    QTimer::singleShot(patience, job, [=] { settle({}); });
    job->setKey(endpoint.origin());
    job->start();
    return promise->future();
}

} // namespace

QFuture<QString> readKey(const Endpoint& endpoint)
{
    if (const QString key = qEnvironmentVariable("PAIRMARK_API_KEY").trimmed();
        qEnvironmentVariableIsSet("PAIRMARK_API_KEY") && !isRivalsKey(key, endpoint.text())) {
        return QtFuture::makeReadyFuture(key);
    }
    return outcome(new QKeychain::ReadPasswordJob(u"Pairmark"_s), endpoint, [](const auto& job) {
        return job.error() == QKeychain::NoError ? job.textData() : QString();
    });
}

QFuture<bool> storeKey(const Endpoint& endpoint, const QString& key)
{
    auto* job = new QKeychain::WritePasswordJob(u"Pairmark"_s);
    job->setTextData(key);
    return outcome(job, endpoint,
                   [](const auto& done) { return done.error() == QKeychain::NoError; });
}

} // namespace pairmark
