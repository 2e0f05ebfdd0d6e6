#include "core/marks/gradebook/RowMatching.h"

#include "core/base/Error.h"
#include "core/base/Text.h"

#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace pairmark {
namespace {

/// Brightspace puts # before an id, and a spreadsheet takes away its leading zeros.
QString keyOf(const QString& id)
{
    static const QRegularExpression padding(uR"(^#?(0+(?=\d+$))?)"_s);
    return foldedName(id).remove(padding);
}

class RowMatcher {
public:
    RowMatcher(const QList<QStringList>& rows, const GradebookLayout& layout, Project& project,
               const std::vector<Item>& items)
        : m_rows(rows)
        , m_layout(layout)
        , m_items(items)
    {
        for (const Item& item : items) {
            m_metadata.push_back(readDetails(project, item.id).metadata);
            m_platform = valueIn(m_metadata.back(), u"platform"_s).value_or(m_platform);
        }
    }

    RowMatches match() const
    {
        if (std::vector<int> groups = byGroup(); !groups.empty()) {
            return {std::move(groups), true};
        }
        std::vector<std::vector<int>> candidates(1);
        for (const int column : m_layout.idColumns) {
            if (holdsOwnIds(column)) {
                candidates.push_back(by(column, [this](int item) {
                    return m_items[item].isNumbered ? QString() : m_items[item].identifier;
                }));
            }
        }
        // A worksheet's numbers hold for one assignment, so an attached one may be another's.
        for (const int column : m_layout.isWorksheet ? std::vector<int>() : m_layout.idColumns) {
            candidates.push_back(by(
                column,
                [&](int item) {
                    return m_items[item].isLeftOut
                               ? QString()
                               : valueIn(m_metadata[item], m_rows[0][column]).value_or(QString());
                },
                true));
        }
        std::vector<int> best =
            std::ranges::max(candidates, {}, [this](const auto& each) { return merit(each); });
        if (merit(best).second == 0) {
            throw inputError(whyNoneMatch());
        }
        return {std::move(best)};
    }

private:
    /// A download's numbers mean something else in any other column, and could match there by
    /// chance.
    bool holdsOwnIds(int column) const
    {
        if (!QStringList{u"Canvas"_s, u"Moodle"_s, u"Blackboard"_s, u"Brightspace"_s}.contains(
                m_platform)) {
            return true;
        }
        return m_platform == m_layout.platform && column == m_layout.idColumns.front()
               && m_platform != u"Brightspace" && (m_platform != u"Moodle" || m_layout.isWorksheet);
    }

    QString whyNoneMatch() const
    {
        if (std::ranges::all_of(m_items, &Item::isNumbered)) {
            return Tr::tr("The items have no ids of their own, only row numbers, which say nothing "
                          "about who is "
                          "who in a gradebook; import a table with a column of the students' ids.");
        }
        if (!holdsOwnIds(m_layout.idColumns.front()) && m_platform != u"Brightspace") {
            return Tr::
                tr("The items' ids are from a %1 download, and this file does not have them; use "
                   "that course's gradebook or, for Moodle, the assignment's grading worksheet.")
                    .arg(m_platform);
        }
        return Tr::tr(
                   "No student in the gradebook has the id of an item, such as “%1”; marks are "
                   "never matched by name. "
                   "First attach this file to the items as their class list, and check the names.")
            .arg(m_items.front().identifier);
    }

    /// An id that two share is an error or, if `mayRepeat`, matches neither.
    std::vector<int> by(int column, const std::function<QString(int)>& idOfItem,
                        bool mayRepeat = false) const
    {
        static const QRegularExpression word(uR"(^\D+)"_s);
        QMultiHash<QString, int> itemsByKey;
        for (int item = 0; item < std::ssize(m_items); ++item) {
            if (const QString key = keyOf(idOfItem(item)); !key.isEmpty()) {
                itemsByKey.insert(key, item);
            }
        }
        std::vector<int> matches(m_rows.size(), -1);
        QSet<QString> seen;
        for (auto row = qsizetype(1); row < m_rows.size(); ++row) {
            QString id = m_rows[row].value(column);
            const QString key = keyOf(m_layout.isWorksheet ? id.remove(word) : id);
            const qsizetype count = itemsByKey.count(key);
            if (count == 0 || (count > 1 && mayRepeat)) {
                continue;
            }
            if (count > 1 || seen.contains(key)) {
                throw inputError(
                    Tr::tr("The id “%1” belongs to two students or two items, so it is "
                           "not clear whose mark is whose.")
                        .arg(id));
            }
            seen.insert(key);
            matches[row] = itemsByKey.value(key);
        }
        return matches;
    }

    /// Moodle names a group's folder after the group, with a number that is no participant's. Empty
    /// unless a column of the worksheet has most of the items' names.
    std::vector<int> byGroup() const
    {
        QMultiHash<QString, int> itemsByName;
        for (int item = 0; item < std::ssize(m_items); ++item) {
            itemsByName.insert(foldedName(m_items[item].name), item);
        }
        itemsByName.remove(QString());
        const bool mayHaveGroups = m_layout.isWorksheet && m_platform == u"Moodle";
        for (int column = 2; mayHaveGroups && column < m_layout.assignments.front().column;
             ++column) {
            std::vector<int> matches;
            QSet<int> matched{-1};
            for (const QStringList& row : m_rows) {
                const QString group = foldedName(row.value(column));
                matches.push_back(!matches.empty() && itemsByName.count(group) == 1
                                      ? itemsByName.value(group)
                                      : -1);
                matched.insert(matches.back());
            }
            if (2 * (matched.size() - 1) > std::ssize(m_items)
                && !std::ranges::contains(m_layout.nameColumns, column)) {
                return matches;
            }
        }
        return {};
    }

    /// Names only choose between the columns.
    std::pair<int, int> merit(const std::vector<int>& matches) const
    {
        std::pair<int, int> counts;
        for (const auto& [row, item] : std::views::zip(m_rows, matches)) {
            if (item >= 0) {
                counts.first += mayBeSameName(m_items[item].name, nameIn(row, m_layout)) ? 1 : 0;
                ++counts.second;
            }
        }
        return counts;
    }

    const QList<QStringList>& m_rows;
    const GradebookLayout& m_layout;
    const std::vector<Item>& m_items;
    std::vector<Metadata> m_metadata;
    QString m_platform;
};

} // namespace

RowMatches matchRows(const QList<QStringList>& rows, const GradebookLayout& layout,
                     Project& project, const std::vector<Item>& items)
{
    return RowMatcher(rows, layout, project, items).match();
}

bool mayBeSameName(const QString& one, const QString& other)
{
    static const QRegularExpression separators(uR"([^\p{L}]+)"_s);
    static const QRegularExpression accents(uR"(\p{M})"_s);
    const auto wordsOf = [](const QString& name) {
        return name.normalized(QString::NormalizationForm_KD)
            .toCaseFolded()
            .remove(accents)
            .split(separators, Qt::SkipEmptyParts);
    };
    const QStringList own = wordsOf(one);
    const QStringList listed = wordsOf(other);
    const auto shared = std::ranges::count_if(listed, [&](const QString& word) {
        return own.size() == 1 ? own.front().contains(word) : own.contains(word);
    });
    return shared >= std::min({qsizetype(2), own.size(), listed.size()});
}

QString nameIn(const QStringList& row, const GradebookLayout& layout)
{
    QString name;
    for (const int column : layout.nameColumns) {
        name += u' ' + row.value(column);
    }
    return name.simplified();
}

} // namespace pairmark
