#pragma once

#include "core/judge/protocols/Endpoint.h"

#include <QFuture>
#include <QHash>
#include <QObject>

#include <functional>
#include <optional>

namespace pairmark::ui {

/// The window's keys: the keychain's, and those typed since it opened, which work without one.
class KeyRing : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void remember(const Endpoint& endpoint, const QString& key);
    /// Calls `use` later, with an empty string if there is no endpoint or no key for it.
    void withKey(const std::optional<Endpoint>& endpoint,
                 const std::function<void(const QString&)>& use);

signals:
    void remembered(bool inKeychain);

private:
    template <typename T, typename Use>
    void await(const QFuture<T>& future, const Use& use);

    QHash<QString, QString> m_typed; ///< By origin.
};

} // namespace pairmark::ui
