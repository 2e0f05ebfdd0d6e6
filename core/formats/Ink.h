#pragma once

#include "core/formats/notation/Symbols.h"

#include <QString>

#include <optional>

namespace pairmark {

struct Rgb {
    int red = 0;
    int green = 0;
    int blue = 0;

    /// From "FFCC00" or "FC0", with or without "#".
    static std::optional<Rgb> fromHex(QStringView digits);
    /// Whether the eye can tell the two apart in print.
    bool standsOutFrom(const Rgb& other) const;
};

inline constexpr Rgb white{255, 255, 255};

/// How a run of text is drawn, as far as that decides whether a reader sees it, and as what.
struct Ink {
    bool isConcealed = false;              ///< Marked as hidden, so that it takes up no room.
    bool isTransparent = false;            ///< It takes up room, and leaves no mark.
    std::optional<Rgb> color;              ///< Nothing: automatic, which always stands out.
    std::optional<Rgb> background = white; ///< Nothing: unknown, such as a picture.
    double points = 12;
    bool isRaised = false;
    bool isStruck = false; ///< Crossed out, and so taken back by its writer.
    Alphabet alphabet = Alphabet::Unicode;

    bool isVisible() const;
};

/// Digits as superscripts, so that 10⁶ does not read as 106.
QString raised(QString text);

/// Takes out the characters that have no shape. Returns the message that Unicode's tag characters
/// spell among them, which a model can read and a person cannot.
QString removeShapeless(QString& text);

/// Fainter text counts as hidden.
inline constexpr double minOpacity = 0.15;

} // namespace pairmark
