#include "core/feedback/Sheets.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/feedback/Drafts.h"
#include "core/feedback/ItemReports.h"
#include "core/items/Quotations.h"
#include "core/scale/published/ReportParts.h"
#include "core/store/Query.h"
#include "core/store/Texts.h"

#include <ranges>

namespace pairmark {
namespace {

/// The headings that criteria get, by their folded names. Levels are never part of the words, which
/// a teacher may have edited before changing one.
using LevelHeadings = std::vector<std::pair<QString, QString>>;

LevelHeadings headingsOf(const Marks& marks, std::size_t item)
{
    LevelHeadings headings;
    for (const auto& [index, criterion] : std::views::enumerate(marks.criteria)) {
        if (const int level = marks.levels[item][index].level; level >= 0) {
            headings.emplace_back(foldedName(criterion.name),
                                  Tr::tr("%1: %2").arg(criterion.name, criterion.textAt(level)));
        }
    }
    return headings;
}

void addBody(Report& report, const QString& body, const QString& text, LevelHeadings headings)
{
    constexpr qsizetype maxLead = 40;
    for (const QString& untrimmed : body.split(u'\n')) {
        const QString line = untrimmed.trimmed();
        if (line.startsWith(u"# ")) {
            const auto level = std::ranges::find(headings, foldedName(line.sliced(2)),
                                                 &LevelHeadings::value_type::first);
            report.heading(level == headings.end() ? line.sliced(2) : level->second);
            headings.erase(level, std::ranges::next(level, 1, headings.end()));
        } else if (line.startsWith(u'>')) {
            if (const std::optional<QString> quote = findQuotation(line.sliced(1), text)) {
                report.add(Report::Quote{Tr::tr("“%1”").arg(*quote)});
            }
        } else if (const qsizetype lead = line.left(maxLead).indexOf(u": ") + 1; !line.isEmpty()) {
            report.say(line.sliced(lead).trimmed(), line.first(lead));
        }
    }
    for (const QString& heading : headings | std::views::values) {
        report.heading(heading);
    }
}

} // namespace

SheetMaker::SheetMaker(Project& project, const Results& results, const Marks& marks)
    : m_project(project)
    , m_results(results)
    , m_marks(marks)
    , m_style(readFeedbackStyle(project))
    , m_written(feedbackInForce(project, results))
{}

QString SheetMaker::bodyOf(std::size_t item) const
{
    return feedbackBody(m_project, m_written, m_results, m_marks, item);
}

Report SheetMaker::sheetOf(std::size_t item, const QString& task) const
{
    const Item& own = m_results.items[item];
    Report report{Tr::tr("Feedback for %1").arg(own.label()), subtitleFor(task)};
    if (const Mark& mark = m_marks.marks[item]; mark.isGiven()) {
        report.heading(Tr::tr("Mark: %1").arg(fullMarkText(m_marks.scheme, mark.points)));
    }
    addBody(report, bodyOf(item), own.text ? readText(m_project, *own.text) : QString(),
            headingsOf(m_marks, item));
    if (m_style.compares && m_results.isRankable(item)) {
        addProfile(report, m_results, item);
    }
    if (!m_style.teacher.isEmpty()) {
        report.say({}, u'\n' + m_style.teacher);
    }
    addSimulationNote(report, m_results);
    return report;
}

QByteArray SheetMaker::digestOf(std::size_t item) const
{
    QStringList facts{bodyOf(item),
                      QString::number(m_marks.marks[item].points / m_marks.scheme.max()),
                      QString::number(qint64(m_results.items[item].text.value_or(TextId{})))};
    for (const LevelCell& cell :
         m_marks.levels.empty() ? std::vector<LevelCell>() : m_marks.levels[item]) {
        facts.append(QString::number(cell.level));
    }
    return sha256(facts.join(QChar::Null).toUtf8());
}

std::set<ItemId> SheetMaker::approved() const
{
    std::set<ItemId> items;
    for (Query row(m_project, "SELECT item, digest FROM approvals"); row.next();) {
        const int item = indexOfItem(m_results.items, row.get<ItemId>(0));
        if (item >= 0 && digestOf(item) == row.get<QByteArray>(1)) {
            items.insert(row.get<ItemId>(0));
        }
    }
    return items;
}

void SheetMaker::approve(const QStringList& labels, bool isApproved) const
{
    perform(
        m_project, isApproved ? Tr::tr("approve feedback") : Tr::tr("take an approval back"), [&] {
            for (const QString& label : labels) {
                const std::size_t item = findItem(m_results.items, label);
                Query(m_project, "DELETE FROM approvals WHERE item = ?", m_results.items[item].id)
                    .run();
                if (isApproved) {
                    Query(m_project, "INSERT INTO approvals VALUES (?, ?)",
                          m_results.items[item].id, digestOf(item))
                        .run();
                }
            }
        });
}

} // namespace pairmark
