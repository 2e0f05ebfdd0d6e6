#include "ui/handback/FeedbackEditor.h"

#include "ui/common/Widgets.h"

#include <QKeyEvent>
#include <QTextBlock>

namespace pairmark::ui {
namespace {

constexpr int kindProperty = QTextFormat::UserProperty;
const QStringList lineMarks{QString(), u"# "_s, u"> "_s};

} // namespace

FeedbackEditor::FeedbackEditor(const QString& body)
{
    named(this, "feedbackText")->setTabChangesFocus(true);
    setAcceptRichText(false);
    QTextCursor cursor(document());
    for (const QString& line : body.split(u'\n', Qt::SkipEmptyParts)) {
        const auto kind = Kind(std::max<qsizetype>(lineMarks.indexOf(line.left(2)), 0));
        if (!cursor.atStart()) {
            cursor.insertBlock();
        }
        cursor.insertText(line.sliced(lineMarks[int(kind)].size()));
        format(cursor, kind);
    }
    document()->clearUndoRedoStacks();
    moveCursor(QTextCursor::Start);
}

QString FeedbackEditor::body() const
{
    QString text;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (const QString line = block.text().simplified(); !line.isEmpty()) {
            text.append(kindOf(block) == Kind::Quotation ? u"\n" : u"\n\n")
                .append(lineMarks[int(kindOf(block))])
                .append(line);
        }
    }
    return text.trimmed();
}

void FeedbackEditor::toggleHeading()
{
    format(textCursor(),
           kindOf(textCursor().block()) == Kind::Heading ? Kind::Plain : Kind::Heading);
    setFocus();
}

void FeedbackEditor::quote(const QString& passage)
{
    QTextCursor cursor = textCursor();
    cursor.beginEditBlock();
    cursor.movePosition(QTextCursor::EndOfBlock);
    cursor.insertBlock();
    cursor.insertText(passage.simplified());
    format(cursor, Kind::Quotation);
    cursor.endEditBlock();
    setTextCursor(cursor);
    setFocus();
}

void FeedbackEditor::keyPressEvent(QKeyEvent* event)
{
    const int blocks = document()->blockCount();
    const bool hadSelection = textCursor().hasSelection();
    QTextEdit::keyPressEvent(event);
    // What follows a heading or a quotation, or is typed over several paragraphs, is the teacher's
    // own words.
    const bool isFresh = textCursor().block().text().isEmpty()
                         || (hadSelection && document()->blockCount() < blocks
                             && !event->text().isEmpty() && event->text().front().isPrint());
    if (isFresh && kindOf(textCursor().block()) != Kind::Plain) {
        format(textCursor(), Kind::Plain);
        setCurrentCharFormat({});
    }
}

FeedbackEditor::Kind FeedbackEditor::kindOf(const QTextBlock& block)
{
    return Kind(block.blockFormat().intProperty(kindProperty));
}

void FeedbackEditor::format(QTextCursor cursor, Kind kind)
{
    QTextBlockFormat block;
    block.setProperty(kindProperty, int(kind));
    block.setTopMargin(kind == Kind::Heading ? 12 : 4);
    block.setLeftMargin(kind == Kind::Quotation ? 24 : 0);
    QTextCharFormat letters;
    letters.setFontWeight(kind == Kind::Heading ? QFont::Bold : QFont::Normal);
    letters.setFontItalic(kind == Kind::Quotation);
    cursor.setBlockFormat(block);
    cursor.movePosition(QTextCursor::StartOfBlock);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    cursor.setCharFormat(letters);
}

} // namespace pairmark::ui
