#pragma once

#include "core/marks/Marking.h"

#include <cmath>

namespace pairmark {

/// The parts of a list such as "A=90, B=80". Throws if it is not one.
std::vector<std::pair<QString, QString>> splitAssignments(const QString& list);

/// The marks that can be given, and how they are written.
class MarkScheme {
public:
    /// Throws, naming the cause, unless the range, the step and the letters make sense.
    explicit MarkScheme(const Marking& marking);
    MarkScheme()
        : MarkScheme(Marking())
    {}

    double min() const { return m_min; }
    double max() const { return m_max; }
    double step() const { return m_step; }
    bool hasLetters() const { return !m_letters.empty(); }
    /// The points at which a new letter starts, rising.
    std::vector<double> boundaries() const;

    /// Reads points, "85%", "17/20" or a letter, which stands for the middle of its points.
    double read(const QString& mark) const;
    /// The same, but a letter stands for its lowest points.
    double readLowest(const QString& mark) const;

    /// As read(), with what it takes to keep the mark's meaning. `isRangeChosen` is false while the
    /// highest mark is only the default.
    GivenMark given(const QString& mark, bool isRangeChosen) const;
    /// The same share of the highest mark as when it was given, or the same letter.
    double pointsOf(const GivenMark& mark) const;

    /// To a step, and within range.
    double nearest(double points) const;
    double atOrBelow(double points) const;
    /// The most points that have the same letter.
    double topOfLetter(double points) const;

    /// A difference that is worth reading a text for: about a fifth of the range.
    double wideGap() const { return std::ceil((m_max - m_min) / 5 / m_step - 1e-9) * m_step; }

    QString letterOf(double points) const;
    double percentOf(double points) const { return 100 * points / m_max; }
    /// Such as "17 (B)".
    QString text(double points) const;

private:
    double readPoints(const QString& mark) const;

    double m_min;
    double m_max;
    double m_step;
    std::map<double, QString> m_letters; ///< By their lowest points.
};

} // namespace pairmark
