#pragma once

#include "core/formats/Extract.h"

namespace pairmark {

/// The text that a browser would show, without running a script or fetching anything.
Extract readHtml(const QString& html);

/// The text that a Markdown viewer would show, with the writer's line breaks.
Extract readMarkdown(const QString& markdown);

/// The encoding that a page declares, or nothing.
QString declaredEncoding(const QByteArray& html);

} // namespace pairmark
