#pragma once

#include "core/store/Ids.h"
#include "ui/common/SideRead.h"

#include <QPlainTextEdit>

namespace pairmark::ui {

/// One of the project's texts, with what was removed from it marked.
class TextView final : public QPlainTextEdit {
    Q_OBJECT

public:
    /// `title` is what a screen reader calls it.
    TextView(const char* name, const QString& title);

    void load(const QString& projectPath, std::optional<TextId> text);
    /// Marks these quotations wherever the text, or the next to be loaded, has them.
    void setEvidence(const QStringList& quotes);
    void scrollTo(const QString& quote);

    bool isLoading() const { return m_read.isPending(); }

private:
    QTextCursor cursorOn(const QString& quote) const;
    void markEvidence();

    QStringList m_evidence;
    SideRead<QString> m_read;
};

} // namespace pairmark::ui
