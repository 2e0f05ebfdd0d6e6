#pragma once

#include <QFrame>

class QLabel;

namespace pairmark::ui {

/// A strip of sentences that does not interrupt. It is hidden while it has none.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Tone { Neutral, Warning, Error };

    explicit Banner(const char* name);

    void say(const QStringList& sentences, Tone tone = Tone::Neutral);
    /// All of it, including what did not fit.
    const QString& text() const { return m_text; }

private:
    QLabel* m_label;
    QString m_text;
};

} // namespace pairmark::ui
