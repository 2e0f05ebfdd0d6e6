#pragma once

#include <QByteArray>
#include <QString>

#include <array>
#include <vector>

namespace pairmark {

/// A small sketch of a text, from which to estimate the share of three-word phrases that it has in
/// common with another: one-permutation MinHash (Li, Owen and Zhang, 2012).
class Fingerprint {
public:
    explicit Fingerprint(const QString& text);
    static Fingerprint fromBytes(const QByteArray& bytes);
    QByteArray toBytes() const;

    /// Whether about nine words in ten, or more, are the same and in the same order.
    bool isCloseTo(const Fingerprint& other) const;

    /// For each fingerprint, the position of another that is close to it, or -1. Only those that
    /// agree on a whole band of values are compared, so the time is about linear.
    static std::vector<qsizetype> findCloseOnes(const std::vector<Fingerprint>& all);

private:
    Fingerprint() = default;

    std::array<quint16, 64> m_minima{}; ///< 0 where no phrase fell.
};

} // namespace pairmark
