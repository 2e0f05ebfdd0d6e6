#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace pairmark::sample {

/// An invented cover letter by an invented person.
struct Letter {
    QString identifier;
    QString name;
    QString text;
    std::vector<double> scores; ///< The truth about each planted feature, in logits.
};

/// Each letter's level of each feature is drawn independently.
std::vector<Letter> writeLetters(int count = 200, std::uint64_t seed = 1);

/// Recovers the planted scores from the words alone. Nothing for any text that writeLetters() could
/// not have written, whether or not its signature has been blinded.
std::optional<std::vector<double>> readLetter(QStringView text);

} // namespace pairmark::sample
