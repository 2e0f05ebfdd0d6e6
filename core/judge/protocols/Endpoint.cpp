#include "core/judge/protocols/Endpoint.h"

#include "core/base/Error.h"
#include "core/base/Files.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QSettings>

namespace pairmark {
QString settingFor(const QString& group, const QString& name)
{
    return group + u'/' + QString::fromLatin1(sha256(name.toUtf8()).first(16).toHex());
}

Endpoint::Endpoint(const QString& text)
    : m_url(text.trimmed(), QUrl::StrictMode)
{
    if (!m_url.userInfo().isEmpty() || m_url.hasQuery() || m_url.hasFragment()) {
        throw inputError(
            Tr::tr("The endpoint must be a plain URL, with no password or query in it."));
    }
    if (!m_url.isValid() || m_url.host().isEmpty()
        || !(isEncrypted() || m_url.scheme() == u"http")) {
        throw inputError(Tr::tr("The endpoint must be a URL such as http://127.0.0.1:8080/v1."));
    }
    // People often paste the whole route.
    static const QRegularExpression route(u"(/chat/completions|/messages)?/*$"_s);
    m_url.setPath(m_url.path().remove(route));
    if (m_url.port() == (isEncrypted() ? 443 : 80)) {
        m_url.setPort(-1);
    }
}

QString Endpoint::origin() const
{
    return m_url.toString(QUrl::RemovePath);
}

QUrl Endpoint::route(const QString& path) const
{
    return {m_url.toString(QUrl::FullyEncoded) + path};
}

bool Endpoint::hasOriginOf(const QUrl& url) const
{
    const int usualPort = isEncrypted() ? 443 : 80;
    return url.scheme() == m_url.scheme() && url.host() == m_url.host()
           && url.port(usualPort) == m_url.port(usualPort);
}

bool Endpoint::isOnThisComputer() const
{
    return m_url.host() == u"localhost" || QHostAddress(m_url.host()).isLoopback();
}

bool Endpoint::isEncrypted() const
{
    return m_url.scheme() == u"https";
}

void approveDestination(const QString& projectIdentity, const QString& destination)
{
    QSettings().setValue(settingFor(u"destinations"_s, projectIdentity), destination);
}

bool isDestinationApproved(const QString& projectIdentity, const QString& destination)
{
    return QSettings().value(settingFor(u"destinations"_s, projectIdentity)).toString()
           == destination;
}

void allowPlainHttp(const Endpoint& endpoint, bool isAllowed)
{
    QSettings().setValue(settingFor(u"plainHttp"_s, endpoint.origin()), isAllowed);
}

bool isPlainHttpAllowed(const Endpoint& endpoint)
{
    return QSettings().value(settingFor(u"plainHttp"_s, endpoint.origin())).toBool();
}

} // namespace pairmark
