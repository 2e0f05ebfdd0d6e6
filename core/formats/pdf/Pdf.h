#pragma once

#include "core/formats/Extract.h"

#include <memory>
#include <vector>

class PDFDoc;

namespace pairmark {

/// Counted from 1, with both ends included.
struct PageRange {
    int first = 1;
    int last = 1;
    QString title; ///< Its bookmark's, if it has one.
};

class Pdf {
public:
    explicit Pdf(QByteArray bytes);
    ~Pdf();
    Q_DISABLE_COPY_MOVE(Pdf)

    int pageCount() const;
    /// From each top-level bookmark up to the next. A lone one is a heading over the real ones.
    std::vector<PageRange> bookmarkedParts();
    Extract read(const PageRange& pages);

private:
    QByteArray m_bytes;
    std::unique_ptr<PDFDoc> m_document;
};

} // namespace pairmark
