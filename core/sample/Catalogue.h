#pragma once

#include <QStringList>

#include <vector>

namespace pairmark::sample {

/// Something that the simulated judge cites.
struct Quality {
    QString name;
    QString description;
    QStringList wordings; ///< Other names for it.
    /// For a planted feature: the sentences that show each level of it, weakest first.
    std::vector<QStringList> levels;
};

/// One way to lay out a letter.
struct Template {
    QString greeting;
    QString opening;
    std::vector<std::vector<int>> paragraphs; ///< Of indices into Catalogue::planted.
    QString signOff;
};

/// What the sample is made of: the files in resources/sample.
struct Catalogue {
    QString task;
    std::vector<Quality> planted;
    Quality noise;       ///< Cited often, at random: a feature that deserves to be dropped.
    QStringList oneOffs; ///< Cited rarely, at random: citations that deserve to be left over.
    std::vector<Template> templates;
    QStringList givenNames;
    QStringList familyNames;
};

const Catalogue& catalogue();

} // namespace pairmark::sample
