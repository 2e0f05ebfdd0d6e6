#include "ui/KeyRing.h"

#include "core/judge/Keys.h"

#include <QFutureWatcher>

namespace pairmark::ui {

template <typename T, typename Use>
void KeyRing::await(const QFuture<T>& future, const Use& use)
{
    auto* watcher = new QFutureWatcher<T>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [watcher, use] {
        watcher->deleteLater();
        use(watcher->result());
    });
    watcher->setFuture(future);
}

void KeyRing::remember(const Endpoint& endpoint, const QString& key)
{
    m_typed.insert(endpoint.origin(), key);
    await(storeKey(endpoint, key), [this](bool stored) { emit remembered(stored); });
}

void KeyRing::withKey(const std::optional<Endpoint>& endpoint,
                      const std::function<void(const QString&)>& use)
{
    const QString typed = endpoint ? m_typed.value(endpoint->origin()) : QString();
    await(endpoint && typed.isEmpty() ? readKey(*endpoint) : QtFuture::makeReadyFuture(typed), use);
}

} // namespace pairmark::ui
