#include "ui/common/Theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>
#include <QToolTip>

#include <algorithm>

namespace pairmark::ui {

namespace {

constexpr QLatin1StringView settingName("theme");

bool isDark(const QPalette& palette)
{
    return palette.window().color().lightness() < 128;
}

/// In dark colours, Fusion's own outlines vanish, and its selected tab looks like the others.
class OutlinedStyle final : public QProxyStyle {
public:
    OutlinedStyle()
        : QProxyStyle(QStringLiteral("Fusion"))
    {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (isDark(option->palette) && !option->state.testFlag(State_HasFocus)
            && (element == PE_IndicatorCheckBox || element == PE_FrameLineEdit)) {
            painter->save();
            painter->setPen(faded(option->palette.text().color(), 0.4));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        QProxyStyle::drawControl(element, option, painter, widget);
        if (element == CE_TabBarTabShape && option->state.testFlag(State_Selected)) {
            painter->fillRect(
                QRect(option->rect.topLeft() + QPoint(1, 0), QSize(option->rect.width() - 2, 2)),
                dataColor(option->palette));
        }
    }
};

struct Shades {
    QColor window, base, stripe, button, text, quiet, highlight;
};

QPalette paletteOf(const Shades& shades)
{
    QPalette palette(shades.button, shades.window);
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::AlternateBase, shades.stripe);
    palette.setColor(QPalette::ToolTipBase, shades.base);
    palette.setColor(QPalette::PlaceholderText, shades.quiet);
    palette.setColor(QPalette::Highlight, shades.highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role, faded(shades.text, 0.45));
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, shades.window);
    palette.setColor(QPalette::Disabled, QPalette::Light, shades.window);
    return palette;
}

QPalette darkPalette()
{
    return paletteOf({0x30353b, 0x1f2327, 0x272c31, 0x343a41, 0xe9edf0, 0xaab3bb, 0x1f6da5});
}

} // namespace

QPalette lightPalette()
{
    return paletteOf({0xf2f4f6, 0xffffff, 0xf6f8fa, 0xf2f4f6, 0x1c2730, 0x56636d, 0x1f6da5});
}

Theme chosenTheme()
{
    return Theme(std::clamp(QSettings().value(settingName).toInt(), 0, int(Theme::Dark)));
}

void chooseTheme(Theme theme)
{
    // Once the application has a palette of its own, the system's can no longer be read.
    static const bool isSystemDark = [] {
        const bool dark = isDark(QApplication::palette());
        QApplication::setStyle(new OutlinedStyle);
        return dark;
    }();
    QSettings().setValue(settingName, int(theme));
    const QPalette palette = theme == Theme::Dark || (theme == Theme::System && isSystemDark)
                                 ? darkPalette()
                                 : lightPalette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QColor dataColor(const QPalette& palette)
{
    return isDark(palette) ? QColor(0x6cbbf0) : accentColor;
}

QColor contrastColor(const QPalette& palette)
{
    return isDark(palette) ? QColor(0xf5a83d) : QColor(0xc85400);
}

QColor faded(QColor color, double opacity)
{
    color.setAlphaF(float(opacity));
    return color;
}

} // namespace pairmark::ui
