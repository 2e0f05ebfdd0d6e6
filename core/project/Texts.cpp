#include "core/project/Texts.h"

#include "core/base/Files.h"
#include "core/project/Query.h"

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

QString readText(Project& project, TextId id)
{
    return required(project,
                    Query(project, "SELECT body FROM texts WHERE id = ?", id).first<QString>());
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
