#include "core/llm/Endpoint.h"

#include "core/base/Error.h"
#include "core/base/Files.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QSettings>

namespace pairmark {
namespace {

QString approvalKey(const QString& projectIdentity)
{
    return u"approvedEndpoints/"_s
           + QString::fromLatin1(sha256(projectIdentity.toUtf8()).first(16).toHex());
}

} // namespace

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
    static const QRegularExpression route(u"(/chat/completions)?/*$"_s);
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

bool Endpoint::isOnThisComputer() const
{
    return m_url.host() == u"localhost" || QHostAddress(m_url.host()).isLoopback();
}

bool Endpoint::isEncrypted() const
{
    return m_url.scheme() == u"https";
}

void approveEndpoint(const QString& projectIdentity, const Endpoint& endpoint)
{
    QSettings().setValue(approvalKey(projectIdentity), endpoint.text());
}

bool isEndpointApproved(const QString& projectIdentity, const Endpoint& endpoint)
{
    return QSettings().value(approvalKey(projectIdentity)).toString() == endpoint.text();
}

} // namespace pairmark
