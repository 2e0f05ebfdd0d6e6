#pragma once

#include <QStringList>

#include <functional>
#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace pairmark {

/// Something for a person to read, in no format yet. Every string in it is plain text.
struct Report {
    struct Heading {
        QString text;
        bool startsPage = false;
    };
    struct Paragraph {
        QString text;
        QString lead; ///< In bold, before the text.
    };
    /// Small print.
    struct Note {
        QString text;
    };
    struct Quote {
        QString text;
    };
    struct Grid {
        QStringList header; ///< May be empty.
        QList<QStringList> rows;
    };
    /// Values with their intervals, on one axis.
    struct Bars {
        struct Row {
            QString label;
            double low = 0;
            double value = 0; ///< NaN for a row without a bar.
            double high = 0;
            QString text;
        };

        double from = 0;
        double to = 1;
        std::optional<double> reference; ///< Marked by a thin line.
        QStringList axis;                ///< Labels for the left end, the middle and the right end.
        std::vector<Row> rows;
    };
    using Block = std::variant<Heading, Paragraph, Note, Quote, Grid, Bars>;

    QString title;
    QString subtitle;
    std::vector<Block> blocks;

    void add(Block block) { blocks.push_back(std::move(block)); }
    void heading(const QString& text) { add(Heading{text}); }
    void say(const QString& text, const QString& lead = {}) { add(Paragraph{text, lead}); }
    void note(const QString& text) { add(Note{text}); }
};

/// A whole page that needs no other file, and that QTextDocument can show too.
QString htmlOf(const Report& report);
/// It needs a QGuiApplication, and works on any thread.
QByteArray pdfOf(const Report& report);
/// For printing: each starts a page. `onEach` is told how many it took.
QByteArray pdfOf(std::span<const Report> reports, const std::function<void(int pages)>& onEach);
QString plainTextOf(const Report& report);
/// The rows as lines, in columns.
QStringList aligned(const QList<QStringList>& rows);

bool isReportPath(const QString& path);
/// As PDF or HTML, by the path's ending.
void saveReport(const Report& report, const QString& path);

} // namespace pairmark
