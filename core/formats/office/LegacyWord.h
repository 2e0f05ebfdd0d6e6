#pragma once

#include <QByteArray>

namespace pairmark {

/// Has LibreOffice convert an old Word document, and returns the DOCX file.
QByteArray convertedToDocx(const QByteArray& doc);

} // namespace pairmark
