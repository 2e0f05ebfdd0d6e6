#pragma once

#include "core/base/Monitor.h"

#include <QUrl>

namespace pairmark {

/// The model that Pairmark offers for judging on this computer. docs/judges.md says why.
struct RecommendedModel {
    QString name;
    QUrl url;
    QString path; ///< Where it is kept, once downloaded.

    /// What a download would fetch, from where, and to where.
    QString offer() const;
};

RecommendedModel recommendedModel();

/// Downloads a GGUF file to `path`, which appears only once it is whole. An interrupted download
/// goes on from where it stopped.
void downloadModel(const QUrl& url, const QString& path, Monitor& monitor);

} // namespace pairmark
