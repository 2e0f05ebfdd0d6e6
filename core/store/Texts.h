#pragma once

#include "core/store/Ids.h"

#include <QString>

#include <optional>

namespace pairmark {

/// Equal texts get the same id.
TextId storeText(Project& project, const QString& text);
std::optional<TextId> findText(Project& project, const QString& text);
QString readText(Project& project, TextId id);
qint64 textBytes(Project& project, TextId id);
QByteArray textDigest(Project& project, TextId id);

/// False once it has been erased.
bool hasText(Project& project, TextId id);

} // namespace pairmark
