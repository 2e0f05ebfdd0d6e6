#pragma once

#include <QTextEdit>

namespace pairmark::ui {

/// Feedback as it will look, with headings and quotations in place of their marks.
class FeedbackEditor final : public QTextEdit {
    Q_OBJECT

public:
    /// `body` is as in Feedback.
    explicit FeedbackEditor(const QString& body);

    QString body() const;
    /// Of the paragraph that the cursor is in.
    void toggleHeading();
    /// Below that paragraph.
    void quote(const QString& passage);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Kind { Plain, Heading, Quotation };

    static Kind kindOf(const QTextBlock& block);
    static void format(QTextCursor cursor, Kind kind);
};

} // namespace pairmark::ui
