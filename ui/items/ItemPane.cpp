#include "ui/items/ItemPane.h"

#include "core/base/Error.h"
#include "core/project/Project.h"
#include "core/project/Texts.h"
#include "core/results/Review.h"
#include "ui/common/Banner.h"
#include "ui/common/Widgets.h"

#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTabBar>
#include <QtConcurrentRun>

namespace pairmark::ui {
namespace {

enum Version { Judged, Original };

QString textOrCause(const QString& path, std::optional<TextId> text)
{
    try {
        Project project(path, Project::Access::Read);
        return text ? readText(project, *text) : QString();
    } catch (const Error& error) {
        return error.message();
    }
}

/// Makes what was removed easy to spot, and so too what was not.
class PlaceholderMarker final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override
    {
        static const QRegularExpression placeholder(uR"(\[(name|email|phone|link|address|id)\])"_s);
        QTextCharFormat marked;
        marked.setBackground(QColor(40, 130, 200, 60));
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
            setFormat(int(match.capturedStart()), int(match.capturedLength()), marked);
        }
    }
};

} // namespace

ItemPane::ItemPane(const Document& document)
    : m_document(document)
    , m_concerns(new Banner("concerns"))
    , m_version(named(new QTabBar, "textVersion"))
    , m_text(named(new QPlainTextEdit, "judgedText"))
{
    m_version->addTab(Tr::tr("As the judge sees it"));
    m_version->addTab(Tr::tr("Original"));
    m_version->setExpanding(false);
    m_version->setDrawBase(false);
    m_text->setReadOnly(true);
    m_text->setAcceptDrops(false); // So that the window gets them.
    m_text->viewport()->setAcceptDrops(false);
    m_text->document()->setDocumentMargin(12);
    new PlaceholderMarker(m_text->document());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_version);
    layout->addWidget(m_concerns);
    layout->addWidget(m_text, 1);

    connect(m_version, &QTabBar::currentChanged, this, &ItemPane::readText);
    connect(&m_textReader, &QFutureWatcherBase::finished, this,
            [this] { m_text->setPlainText(m_textReader.result()); });
}

void ItemPane::showItem(const std::optional<Item>& item)
{
    m_item = item;
    const workflow::Overview& overview = *m_document.overview();
    QStringList sentences;
    if (item && item->isLeftOut) {
        sentences.append(Tr::tr("This item is left out, and will not be judged."));
    }
    if (item) {
        std::ranges::transform(overview.concernsOf(item->id), std::back_inserter(sentences),
                               concernSentence);
    }
    m_concerns->say(sentences, Banner::Tone::Warning);
    m_text->setPlaceholderText(overview.items.empty()
                                   ? Tr::tr("Drop files, folders or a download from Canvas, "
                                            "Moodle, Blackboard or Teams here.")
                                   : QString());
    readText();
}

void ItemPane::readText()
{
    const Item item = m_item.value_or(Item());
    const std::optional<TextId> text =
        m_version->currentIndex() == Original ? item.text : item.blindedText;
    // Not a job, which would have to wait for a run to end.
    m_textReader.setFuture(text ? QtConcurrent::run(textOrCause, m_document.path(), text)
                                : QtFuture::makeReadyFuture(QString()));
}

} // namespace pairmark::ui
