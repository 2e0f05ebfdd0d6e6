#include "ui/common/Page.h"

#include "ui/common/Widgets.h"

namespace pairmark::ui {

Page::Page(Document& document, const QString& title, const QString& explanation)
    : m_document(document)
    , m_title(title)
    , m_body(new QVBoxLayout(this))
{
    m_body->setContentsMargins(20, 16, 20, 16);
    m_body->setSpacing(10);
    m_body->addWidget(headingLabel(title, 1.6));
    m_body->addWidget(hintLabel(explanation));
}

QWidget* Page::nextButton(const QString& text)
{
    return primary(button(text, "next", this, [this] { emit advanced(); }));
}

void Page::keepCurrent(const std::function<void()>& update)
{
    connect(&m_document, &Document::changed, this, update);
    connect(&m_document, &Document::busyChanged, this, update);
    update();
}

} // namespace pairmark::ui
