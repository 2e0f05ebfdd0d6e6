#pragma once

#include "ui/Document.h"

#include <QFutureWatcher>
#include <QWidget>

class QPlainTextEdit;
class QTabBar;

namespace pairmark::ui {

class Banner;

/// One item: what there is to check, and its text as the judge sees it or as it was imported.
class ItemPane final : public QWidget {
    Q_OBJECT

public:
    explicit ItemPane(const Document& document);

    /// Nothing shows no item.
    void showItem(const std::optional<Item>& item);

private:
    void readText();

    const Document& m_document;
    std::optional<Item> m_item;
    Banner* m_concerns;
    QTabBar* m_version;
    QPlainTextEdit* m_text;
    QFutureWatcher<QString> m_textReader;
};

} // namespace pairmark::ui
