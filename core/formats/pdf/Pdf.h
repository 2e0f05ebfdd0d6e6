#pragma once

#include "core/formats/Extract.h"

#include <memory>
#include <vector>

namespace pairmark {

namespace pdf {
class Engine;
}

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
    /// A file that has only these pages, and their title.
    QByteArray copyOf(const PageRange& pages) const;

private:
    std::unique_ptr<pdf::Engine> m_engine;
};

} // namespace pairmark
