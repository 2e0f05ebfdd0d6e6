#include "core/store/Texts.h"

#include "core/base/Files.h"
#include "core/store/Query.h"

namespace pairmark {
namespace {

template <typename T>
T required(Project& project, std::optional<T> value)
{
    if (!value) {
        throw damagedProject(project.path());
    }
    return *std::move(value);
}

} // namespace

TextId storeText(Project& project, const QString& text)
{
    const QByteArray digest = sha256(text.toUtf8());
    if (const auto id =
            Query(project, "SELECT id FROM texts WHERE digest = ?", digest).first<TextId>()) {
        return *id;
    }
    return Query(project, "INSERT INTO texts (digest, body) VALUES (?, ?)", digest, text)
        .insert<TextId>();
}

std::optional<TextId> findText(Project& project, const QString& text)
{
    return Query(project, "SELECT id FROM texts WHERE digest = ?", sha256(text.toUtf8()))
        .first<TextId>();
}

QString readText(Project& project, TextId id)
{
    const QByteArray body = required(
        project, Query(project, "SELECT body FROM texts WHERE id = ?", id).first<QByteArray>());
    if (!project.database().checkedTexts().contains(qint64(id))) {
        if (sha256(body) != textDigest(project, id)) {
            throw damagedProject(project.path());
        }
        project.database().checkedTexts().insert(qint64(id));
    }
    return QString::fromUtf8(body.constData(), body.size());
}

qint64 textBytes(Project& project, TextId id)
{
    return required(project,
                    Query(project, "SELECT length(CAST(body AS BLOB)) FROM texts WHERE id = ?", id)
                        .first<qint64>());
}

QByteArray textDigest(Project& project, TextId id)
{
    return required(
        project, Query(project, "SELECT digest FROM texts WHERE id = ?", id).first<QByteArray>());
}

bool hasText(Project& project, TextId id)
{
    return Query(project, "SELECT 1 FROM texts WHERE id = ?", id).next();
}

} // namespace pairmark
