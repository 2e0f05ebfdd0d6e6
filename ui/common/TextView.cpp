#include "ui/common/TextView.h"

#include "core/store/Texts.h"
#include "ui/common/Widgets.h"

#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace pairmark::ui {
namespace {

/// Makes what was removed easy to spot, and so too what was not.
class PlaceholderMarker final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override
    {
        static const QRegularExpression placeholder(
            uR"(\[(name|email|phone|link|address|id|detail)\])"_s);
        QTextCharFormat marked;
        marked.setBackground(QColor(40, 130, 200, 60));
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
            setFormat(int(match.capturedStart()), int(match.capturedLength()), marked);
        }
    }
};

} // namespace

TextView::TextView(const char* name, const QString& title)
    : m_read([this](const QString& text, const QString& error) {
        // Setting the same text again would lose the reader's place.
        if (text + error != toPlainText()) {
            setPlainText(text + error);
            markEvidence();
        }
    })
{
    named(this, name)->setAccessibleName(title);
    setReadOnly(true);
    setTabChangesFocus(true);
    setAcceptDrops(false); // So that the window gets them.
    viewport()->setAcceptDrops(false);
    document()->setDocumentMargin(12);
    new PlaceholderMarker(document());
}

void TextView::setEvidence(const QStringList& quotes)
{
    m_evidence = quotes;
    markEvidence();
}

void TextView::scrollTo(const QString& quote)
{
    if (const QTextCursor cursor = cursorOn(quote); cursor.hasSelection()) {
        setTextCursor(cursor);
    }
}

QTextCursor TextView::cursorOn(const QString& quote) const
{
    // A quotation has single spaces, where the text may break a line.
    const QRegularExpression words(QRegularExpression::escape(quote).replace(u"\\ "_s, u"\\s+"_s),
                                   QRegularExpression::UseUnicodePropertiesOption);
    QTextCursor cursor(document());
    if (const QRegularExpressionMatch match = words.match(toPlainText()); match.hasMatch()) {
        cursor.setPosition(int(match.capturedStart()));
        cursor.setPosition(int(match.capturedEnd()), QTextCursor::KeepAnchor);
    }
    return cursor;
}

void TextView::markEvidence()
{
    QList<QTextEdit::ExtraSelection> marks;
    for (const QString& quote : std::as_const(m_evidence)) {
        marks.append({cursorOn(quote), {}});
        marks.back().format.setBackground(QColor(250, 200, 40, 90));
    }
    setExtraSelections(marks);
}

void TextView::load(const QString& projectPath, std::optional<TextId> text)
{
    if (text) {
        m_read.start(projectPath,
                     [id = *text](Project& project, Monitor&) { return readText(project, id); });
    } else {
        m_read.cancel();
        clear();
    }
}

} // namespace pairmark::ui
