#pragma once

#include <QUrl>

namespace pairmark {

/// The base URL of a provider's API.
class Endpoint {
public:
    /// Throws unless `text` is an http or https URL with no password or query, where a key could
    /// hide.
    explicit Endpoint(const QString& text);

    QString text() const { return m_url.toString(); }
    QString host() const { return m_url.host(); }
    /// Scheme, host and port: what a key belongs to.
    QString origin() const;
    QUrl route(const QString& path) const;

    bool hasOriginOf(const QUrl& url) const;
    bool isOnThisComputer() const;
    bool isEncrypted() const;

private:
    QUrl m_url;
};

/// Where the user's own settings keep something about `name`. It holds only a digest of that.
QString settingFor(const QString& group, const QString& name);

/// A project file says where its texts go, but may come from someone else. So the user's own
/// settings record which destination they chose for which project, and nothing is sent to any
/// other.
void approveDestination(const QString& projectIdentity, const QString& destination);
bool isDestinationApproved(const QString& projectIdentity, const QString& destination);

/// Whether the user lets a key go unencrypted to this origin, such as a server on their own
/// network.
void allowPlainHttp(const Endpoint& endpoint, bool isAllowed);
bool isPlainHttpAllowed(const Endpoint& endpoint);

} // namespace pairmark
