#pragma once

#include "core/items/blinding/Words.h"

namespace pairmark::blinding {

/// A line that has words in it.
struct TextLine {
    enum class Block {
        Head, ///< Before the prose: a letterhead, a school heading or a title page.
        Body,
        Tail, ///< After it: a sign-off.
    };

    QStringView text;
    qsizetype start = 0; ///< In the whole text.
    qsizetype firstWord = 0;
    qsizetype endWord = 0;
    Block block = Block::Body;
    /// Under a heading such as "Education" or "References", where names are other people's.
    bool isInSection = false;

    bool isMargin() const { return block != Block::Body; }
};

/// The lines refer to the text.
std::vector<TextLine> linesIn(const Words& words);

} // namespace pairmark::blinding
