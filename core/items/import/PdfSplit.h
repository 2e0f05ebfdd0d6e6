#pragma once

#include "core/formats/pdf/Pdf.h"

namespace pairmark {

/// How to cut a PDF that holds several people's work: "bookmarks", "every 2" pages, or ranges such
/// as "1-2, 3, 4-6".
class PdfSplit {
public:
    /// Throws if the rule is none of those.
    explicit PdfSplit(const QString& rule);

    std::vector<PageRange> partsOf(Pdf& pdf) const;

private:
    int m_pagesEach = 0;
    std::vector<PageRange> m_ranges;
};

} // namespace pairmark
