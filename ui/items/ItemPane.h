#pragma once

#include "ui/Document.h"

#include <QWidget>

class QTabBar;

namespace pairmark::ui {

class Banner;
class TextView;

/// One item: what there is to check, and its text as the judge sees it or as it was imported.
class ItemPane final : public QWidget {
    Q_OBJECT

public:
    explicit ItemPane(const Document& document);

    /// Nothing shows no item.
    void showItem(const std::optional<Item>& item);

private:
    void showUnjudgedParts();
    void readText();

    const Document& m_document;
    std::optional<Item> m_item;
    std::vector<std::optional<TextId>> m_partTexts;
    Banner* m_concerns;
    QTabBar* m_version;
    TextView* m_text;
};

} // namespace pairmark::ui
