#include "ui/items/ItemPane.h"

#include "core/items/ConcernWords.h"
#include "ui/common/Banner.h"
#include "ui/common/TextView.h"
#include "ui/common/Widgets.h"

#include <QTabBar>

namespace pairmark::ui {
namespace {

/// A tab for each part that is not judged follows these.
enum Version { Judged, Original, FirstPart };

} // namespace

ItemPane::ItemPane(const Document& document)
    : m_document(document)
    , m_concerns(new Banner("concerns"))
    , m_version(named(new QTabBar, "textVersion"))
    , m_text(new TextView("judgedText", Tr::tr("The text")))
{
    m_version->addTab(Tr::tr("As the judge sees it"));
    m_version->addTab(Tr::tr("Original"));
    m_version->setAccessibleName(Tr::tr("Which version of the text"));
    m_version->setExpanding(false);
    m_version->setDrawBase(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_version);
    layout->addWidget(m_concerns);
    layout->addWidget(m_text, 1);

    connect(m_version, &QTabBar::currentChanged, this, &ItemPane::readText);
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
    showUnjudgedParts();
    readText();
}

void ItemPane::showUnjudgedParts()
{
    const workflow::Overview& overview = *m_document.overview();
    const QSignalBlocker quiet(m_version);
    const int shown = m_version->currentIndex();
    while (m_version->count() > FirstPart) {
        m_version->removeTab(FirstPart);
    }
    m_partTexts.clear();
    const auto parts = overview.parts.find(m_item.value_or(Item()).id);
    for (const PartOutline& part :
         parts == overview.parts.end() ? std::vector<PartOutline>() : parts->second) {
        if (std::ranges::any_of(overview.partKinds, [&](const PartKind& each) {
                return each.kind == part.kind && !each.isJudged;
            })) {
            m_version->addTab(menuText(Tr::tr("%1 (not judged)").arg(partName(part.kind))));
            m_partTexts.push_back(part.text);
        }
    }
    m_version->setCurrentIndex(shown < m_version->count() ? shown : Judged);
}

void ItemPane::readText()
{
    const Item item = m_item.value_or(Item());
    const int version = m_version->currentIndex();
    const std::optional<TextId> whole = version == Original ? item.text : item.blindedText;
    m_text->load(m_document.path(),
                 version < FirstPart ? whole : m_partTexts.at(version - FirstPart));
}

} // namespace pairmark::ui
