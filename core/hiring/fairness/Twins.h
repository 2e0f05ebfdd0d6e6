#pragma once

#include <QString>
#include <QStringList>

namespace pairmark {

/// The ids of the cues that come with Pairmark.
QStringList swapCues();

struct Twins {
    QString plain;
    QString cued;
};

/// Both lose whatever the text already says on the cue, and then gain a sentence at the end of
/// their longest paragraph. `turn` chooses among the cue's wordings. A cue that is none of
/// swapCues() is itself the sentence.
Twins twinsOf(const QString& text, const QString& cue, int turn);

} // namespace pairmark
