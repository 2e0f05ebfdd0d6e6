#include "ui/common/Page.h"

#include "ui/common/Widgets.h"

namespace pairmark::ui {

Page::Page(Document& document, const QString& title, const QString& explanation)
    : m_document(document)
    , m_title(title)
    , m_body(new QVBoxLayout(new QWidget))
{
    setAccessibleName(title);
    m_body->setContentsMargins({});
    m_body->setSpacing(10);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 14, 20, 14);
    layout->setSpacing(8);
    layout->addWidget(headingLabel(title, 1.6));
    layout->addWidget(hintLabel(explanation));
    layout->addWidget(m_body->parentWidget(), 1);
}

QWidget* Page::nextButton(const QString& text, Step step)
{
    return nextButton([text, step] { return Onward{text, step}; });
}

QWidget* Page::nextButton(const std::function<Onward()>& onward)
{
    QPushButton* next =
        primary(button({}, "next", this, [this, onward] { emit stepWanted(onward().step); }));
    keepCurrent([next, onward] { next->setText(onward().text); });
    return next;
}

void Page::keepCurrent(const std::function<void()>& update)
{
    connect(&m_document, &Document::changed, this, update);
    connect(&m_document, &Document::busyChanged, this, update);
    update();
}

void Page::explainWhileEmpty(const QString& sentence, std::function<bool()> isEmpty)
{
    QLabel* advice = hintLabel();
    QWidget* empty =
        notice(sentence, advice,
               row({nullptr,
                    primary(button(Tr::tr("Take me there"), "takeMeThere", this,
                                   [this] { emit stepWanted(overview().status.next.step); })),
                    nullptr}));
    static_cast<QVBoxLayout*>(layout())->addWidget(empty, 1);
    keepCurrent([=, this, isEmpty = std::move(isEmpty)] {
        const bool hasNothing = isEmpty ? isEmpty() : !overview().published().hasScores();
        advice->setText(Tr::tr("Next: %1").arg(overview().status.next.sentence));
        m_body->parentWidget()->setVisible(!hasNothing);
        empty->setVisible(hasNothing);
    });
}

} // namespace pairmark::ui
