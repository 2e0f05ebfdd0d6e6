#include "core/formats/TextBuilder.h"

namespace pairmark {
namespace {

const QString paragraphGap = u"\n\n"_s;

} // namespace

void TextBuilder::add(QStringView text, const Ink& ink)
{
    m_size += text.size();
    if (m_size > limits::characters) {
        throw Unreadable::tooLong();
    }
    if (ink.isVisible() && ink.isStruck) {
        return;
    }
    if (ink.isVisible()) {
        m_isHiding = m_isHiding && text.isEmpty();
        const QString seen = inAlphabet(text.toString(), ink.alphabet);
        append(ink.isRaised ? raised(seen) : seen);
        return;
    }
    if (!std::exchange(m_isHiding, true)) {
        m_extract.hidden += u' ';
    }
    m_extract.hidden += text;
    // White letters between two words look like a space.
    if (Flow& flow = m_flows.back(); !ink.isConcealed && flow.gap.isEmpty() && !text.isEmpty()) {
        flow.gap = u" "_s;
    }
}

void TextBuilder::addEquation(const QString& equation, Ink ink)
{
    if (Flow& flow = m_flows.back();
        flow.gap.isEmpty() && !flow.text.isEmpty() && flow.text.back().isDigit()) {
        flow.gap = u" "_s;
    }
    ink.alphabet = Alphabet::Unicode;
    add(equation, ink);
}

void TextBuilder::append(QStringView text)
{
    Flow& flow = m_flows.back();
    const QStringView words = text.trimmed();
    const qsizetype start = words.isEmpty() ? text.size() : words.data() - text.data();
    if (flow.gap.isEmpty()) {
        flow.gap = text.first(start).toString();
    }
    if (!words.isEmpty()) {
        flow.isInList = !flow.marker.isEmpty() || (flow.isInList && flow.gap != paragraphGap);
        flow.text.append(flow.text.isEmpty() ? QString() : flow.gap)
            .append(std::exchange(flow.marker, {}))
            .append(words);
        flow.isCellEmpty = false;
        flow.gap = text.sliced(start + words.size()).toString();
    }
}

void TextBuilder::beginListItem(const QString& marker)
{
    Flow& flow = m_flows.back();
    flow.gap = flow.isInList ? u"\n"_s : paragraphGap;
    flow.marker = marker.isEmpty() ? u"• "_s : marker + u' ';
}

void TextBuilder::breakLine()
{
    Flow& flow = m_flows.back();
    flow.gap = flow.gap.contains(u'\n') ? paragraphGap : u"\n"_s;
    m_isHiding = false;
}

void TextBuilder::beginParagraph()
{
    // The first paragraph of a list item or a cell needs no gap of its own.
    if (const Flow& flow = m_flows.back(); flow.marker.isEmpty() && !flow.isCellEmpty) {
        endParagraph();
    }
}

void TextBuilder::endParagraph()
{
    separate(paragraphGap);
}

void TextBuilder::beginCell()
{
    m_flows.back().isCellEmpty = true;
}

void TextBuilder::endCell()
{
    separate(u"\t"_s);
}

void TextBuilder::endRow()
{
    separate(u"\n"_s);
}

void TextBuilder::separate(const QString& gap)
{
    Flow& flow = m_flows.back();
    flow.marker.clear();
    flow.isCellEmpty = false;
    for (const QString& box : std::exchange(flow.boxes, {})) {
        flow.gap = paragraphGap;
        append(box);
    }
    flow.gap = gap;
    m_isHiding = false;
}

void TextBuilder::beginNote()
{
    m_flows.push_back({.isNote = true});
}

void TextBuilder::beginBox()
{
    m_flows.emplace_back();
}

void TextBuilder::endAside()
{
    separate({});
    const Flow aside = std::move(m_flows.back());
    m_flows.pop_back();
    if (aside.text.isEmpty()) {
        return;
    }
    if (aside.isNote) {
        const QString mark = u"[%1]"_s.arg(m_notes.size() + 1);
        m_notes.append(mark + u' ' + aside.text);
        append(mark);
    } else {
        m_flows.back().boxes.append(aside.text);
    }
}

Extract TextBuilder::finish()
{
    while (m_flows.size() > 1) {
        endAside();
    }
    endParagraph();
    append(m_notes.join(u'\n'));
    m_extract.text = m_flows.back().text;
    m_extract.hidden = m_extract.hidden.simplified();
    return m_extract;
}

} // namespace pairmark
