#pragma once

#include "core/base/Monitor.h"

#include <QUrl>

namespace pairmark {

/// The model that Pairmark offers for judging on this computer. docs/judges.md says why.
struct RecommendedModel {
    QString name;
    QUrl url;
    QByteArray sha256; ///< In hexadecimal, as its publisher gives it.
    QString path;      ///< Where it is kept, once downloaded.

    /// What a download would fetch, from where, and to where.
    QString offer() const;
};

RecommendedModel recommendedModel();

/// The file appears only once it is whole and has its checksum. An interrupted download goes on
/// from where it stopped.
void downloadModel(const RecommendedModel& model, Monitor& monitor);

} // namespace pairmark
