#pragma once

#include "core/items/Items.h"
#include "core/rubric/Ids.h"

#include <map>

namespace pairmark {

/// What the judge made of one text by itself. Every quotation in it is the text's own.
struct Inspection {
    enum class Alarm { None, Refused, Risk };

    struct Point {
        FeatureId feature{};
        QString quote;
        QString comment;
        QString fault; ///< In a few words that could be about any text.
        QString faultQuote;
        std::map<QString, QString>
            steps; ///< By the folded name of the level that the writer is at.
    };

    QByteArray signature; ///< Of what was asked.
    Alarm alarm = Alarm::None;
    QString passage; ///< That suggests the risk, if the judge's quotation was found.
    QString opening;
    QString nextStepWords; ///< In the text's language.
    std::vector<Point> points;

    /// An empty one if it has none.
    const Point& pointOn(FeatureId feature) const;
};

using Inspections = std::map<ItemId, Inspection>;

/// Of the items' present texts.
Inspections readInspections(Project& project);
/// The same with only the signature, the alarm and the passage, which is far quicker.
Inspections readAlarms(Project& project);
std::optional<Inspection> readInspection(Project& project, ItemId item);
void storeInspection(Project& project, const Item& item, const Inspection& inspection);

} // namespace pairmark
