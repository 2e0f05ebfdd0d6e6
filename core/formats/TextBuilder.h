#pragma once

#include "core/formats/Extract.h"
#include "core/formats/Ink.h"

#include <QStringList>

#include <vector>

namespace pairmark {

/// Turns any format's structure into the same plain text, so that the format cannot sway a judge.
/// Cells are separated by tabs, a text box follows the paragraph that holds it, and notes come
/// last.
class TextBuilder {
public:
    /// Keeps the text if a reader can see it, and sets it aside otherwise.
    void add(QStringView text, const Ink& ink = {});
    /// As add(), but it does not run into a number before it.
    void addEquation(const QString& equation, Ink ink);
    /// No marker means a bullet. It appears only if some text follows it.
    void beginListItem(const QString& marker = {});
    void breakLine();
    void beginParagraph();
    void endParagraph();
    void beginCell();
    void endCell();
    void endRow();
    void notePicture() { m_extract.hasPictures = true; }

    /// Text goes into the note or the box until endAside().
    void beginNote();
    void beginBox();
    void endAside();

    Extract finish();

private:
    struct Flow {
        bool isNote = false;
        QString text;
        QString gap; ///< What is to separate the next text from the last.
        QString marker;
        bool isInList = false;
        bool isCellEmpty = false;
        QStringList boxes;
    };

    void append(QStringView text);
    void separate(const QString& gap);

    std::vector<Flow> m_flows = std::vector<Flow>(1);
    QStringList m_notes;
    Extract m_extract;
    bool m_isHiding = false;
    qsizetype m_size = 0;
};

} // namespace pairmark
