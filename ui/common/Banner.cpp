#include "ui/common/Banner.h"

#include "ui/common/Dialogs.h"
#include "ui/common/Widgets.h"

namespace pairmark::ui {
namespace {

constexpr qsizetype maxLines = 4;

/// Translucent, so that it suits a light theme and a dark one.
QColor tintOf(Banner::Tone tone)
{
    if (tone == Banner::Tone::Neutral) {
        return {40, 130, 200, 40};
    }
    return tone == Banner::Tone::Warning ? QColor(240, 170, 20, 60) : QColor(220, 50, 40, 55);
}

} // namespace

Banner::Banner(const char* name)
    : m_label(plainLabel())
{
    named(this, name);
    setAutoFillBackground(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->addWidget(m_label, 1);
    layout->addWidget(
        button(Tr::tr("Show all…"), "showAll", this, [this] { showText(this, m_text); }));
    hide();
}

void Banner::say(const QStringList& sentences, Tone tone)
{
    m_text = sentences.join(u'\n');
    m_label->setText(sentences.mid(0, maxLines).join(u'\n'));
    findChild<QPushButton*>()->setVisible(sentences.size() > maxLines);
    QPalette colors;
    colors.setColor(QPalette::Window, tintOf(tone));
    setPalette(colors);
    setVisible(!sentences.isEmpty());
}

} // namespace pairmark::ui
