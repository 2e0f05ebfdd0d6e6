#include "core/items/people/Grouping.h"

#include "core/items/blinding/Words.h"
#include "core/items/people/PartClues.h"

#include <QHash>
#include <QSet>

#include <numeric>
#include <ranges>

namespace pairmark {
namespace {

using Group = std::vector<std::size_t>;
using Origin = Applicant::Origin;

/// More that share a clue are not one person, and looking at each pair of them would be slow.
constexpr std::size_t mostGroupsOfOnePerson = 12;

QString folderOf(const Part& part)
{
    return part.label.section(u'/', 0, -2);
}

/// Joins groups by one clue after another, the surest first.
class Grouper {
public:
    explicit Grouper(const std::vector<Applicant>& applicants)
        : m_applicants(applicants)
        , m_groupOf(applicants.size())
    {
        std::ranges::iota(m_groupOf, 0);
        for (const auto& [index, applicant] : std::views::enumerate(applicants)) {
            m_groups.push_back({std::size_t(index)});
            m_nameKeys.append(nameKey(applicant.name));
        }
    }

    std::vector<Group> run() &&
    {
        const auto named = [this](std::size_t index, const QString& clue) {
            return m_nameKeys[qsizetype(index)].isEmpty() || clue.isEmpty()
                       ? QString()
                       : m_nameKeys[qsizetype(index)] + u'\n' + clue;
        };
        returnToStored(
            [](std::size_t, const Part& part) {
                return part.label.isEmpty() ? QString() : part.source + part.label;
            },
            &Grouper::mayBeOneWriter);
        returnToStored(
            [](std::size_t, const Part& part) {
                return part.text.isEmpty() ? QString()
                                           : u"%1\n%2"_s.arg(part.label).arg(qHash(part.text));
            },
            &Grouper::haveOneName);
        returnToStored([this](std::size_t index, const Part&) { return m_applicants[index].id; },
                       &Grouper::shareId);
        joinBy([&](std::size_t index, const Part& part) { return named(index, part.email); },
               &Grouper::agreeInName);
        joinBy(
            [&](std::size_t index, const Part& part) {
                return part.text.isEmpty()
                           ? QString()
                           : named(index, QString::number(qHash(wordingOf(part.text))));
            },
            &Grouper::haveOneAddress);
        joinBy([](std::size_t, const Part& part) { return part.email; }, &Grouper::complement);
        joinBy([](std::size_t, const Part& part) { return folderOf(part); }, &Grouper::shareFolder);
        joinBy([&](std::size_t index, const Part&) { return m_nameKeys[qsizetype(index)]; },
               &Grouper::shareName);
        std::erase_if(m_groups, std::ranges::empty);
        std::ranges::for_each(m_groups, std::ranges::sort);
        return std::move(m_groups);
    }

private:
    using Clue = std::function<QString(std::size_t, const Part&)>;
    using Test = bool (Grouper::*)(const Group&) const;

    /// What is imported again goes to the item that has it, whatever else is there.
    void returnToStored(const Clue& clue, Test test)
    {
        QHash<QString, std::size_t> stored;
        for (std::size_t index = 0; index < m_applicants.size(); ++index) {
            for (const Part& part : m_applicants[index].parts) {
                const QString key =
                    stored.isEmpty() && !isStored(index) ? QString() : clue(index, part);
                if (isStored(index) && !key.isEmpty()) {
                    stored.insert(key, stored.value(key, index));
                } else if (stored.contains(key) && m_groupOf[index] == index && !isStored(index)
                           && (this->*test)({stored[key], index})) {
                    join({stored[key], index});
                }
            }
        }
    }

    /// All who share the clue, or none: where one of them does not fit, any choice is a guess.
    void joinBy(const Clue& clue, Test test)
    {
        QHash<QString, std::size_t> places;
        std::vector<Group> sharers;
        for (std::size_t index = 0; index < m_applicants.size(); ++index) {
            for (const Part& part : m_applicants[index].parts) {
                if (const QString key = clue(index, part); !key.isEmpty()) {
                    const std::size_t place = places.value(key, sharers.size());
                    places.insert(key, place);
                    sharers.resize(std::size_t(places.size()));
                    sharers[place].push_back(index);
                }
            }
        }
        for (Group& groups : sharers) {
            std::ranges::transform(groups, groups.begin(),
                                   [this](std::size_t index) { return m_groupOf[index]; });
            std::ranges::sort(groups);
            groups.erase(std::ranges::unique(groups).begin(), groups.end());
            if (groups.size() > 1 && groups.size() <= mostGroupsOfOnePerson && mayJoin(groups)
                && (this->*test)(groups)) {
                join(groups);
            }
        }
    }

    void join(const Group& groups)
    {
        for (const std::size_t other : groups | std::views::drop(1)) {
            for (const std::size_t member : std::exchange(m_groups[other], {})) {
                m_groupOf[member] = groups.front();
                m_groups[groups.front()].push_back(member);
            }
        }
    }

    bool isStored(std::size_t index) const { return m_applicants[index].origin == Origin::Stored; }

    /// Each group's values, without the empty one.
    std::vector<QSet<QString>> valuesIn(const Group& groups, const Clue& clue) const
    {
        std::vector<QSet<QString>> values;
        for (const std::size_t group : groups) {
            QSet<QString>& own = values.emplace_back();
            for (const std::size_t member : m_groups[group]) {
                for (const Part& part : m_applicants[member].parts) {
                    own.insert(clue(member, part));
                }
            }
            own.remove({});
        }
        return values;
    }

    bool anyTwo(const Group& groups, const Clue& clue,
                const std::function<bool(const QSet<QString>&, const QSet<QString>&)>& holds) const
    {
        const std::vector<QSet<QString>> values = valuesIn(groups, clue);
        for (auto first = values.begin(); first != values.end(); ++first) {
            if (std::ranges::any_of(first + 1, values.end(), std::bind_front(holds, *first))) {
                return true;
            }
        }
        return false;
    }

    bool overlap(const Group& groups, const Clue& clue) const
    {
        return anyTwo(groups, clue, [](const auto& first, const auto& second) {
            return first.intersects(second);
        });
    }

    bool conflict(const Group& groups, const Clue& clue) const
    {
        return anyTwo(groups, clue, [](const auto& first, const auto& second) {
            return !first.isEmpty() && !second.isEmpty() && !first.intersects(second);
        });
    }

    bool mayJoin(const Group& groups) const
    {
        return std::ranges::count_if(groups, std::bind_front(&Grouper::isStored, this)) < 2
               && !overlap(
                   groups,
                   [this](std::size_t index, const Part& part) {
                       return m_applicants[index].origin == Origin::File ? QString() : part.source;
                   });
    }

    bool allPairs(const Group& groups, const Clue& clue,
                  bool (*fit)(const QString&, const QString&)) const
    {
        return !anyTwo(groups, clue,
                       [fit](const QSet<QString>& first, const QSet<QString>& second) {
                           return !std::ranges::all_of(
                               std::views::cartesian_product(first, second),
                               [fit](const auto& names) { return std::apply(fit, names); });
                       });
    }

    Clue names() const
    {
        return [this](std::size_t index, const Part&) { return m_applicants[index].name; };
    }

    bool haveOneName(const Group& groups) const { return allPairs(groups, names(), mayBeOneName); }
    bool agreeInName(const Group& groups) const { return allPairs(groups, names(), namesAgree); }

    /// Two tables may both count from 1.
    bool shareId(const Group& groups) const
    {
        return agreeInName(groups) && haveOneAddress(groups);
    }

    /// A file may be saved over by somebody else's. The name that the user gave says nothing of
    /// that.
    bool mayBeOneWriter(const Group& groups) const
    {
        const Clue writer = [](std::size_t, const Part& part) { return part.writer; };
        return allPairs(groups, writer, haveOneAddress(groups) ? mayBeOneName : namesAgree);
    }

    bool haveOneAddress(const Group& groups) const
    {
        return !conflict(groups, [](std::size_t, const Part& part) { return part.email; });
    }

    /// As a letter and a CV do, and two letters do not.
    bool complement(const Group& groups) const
    {
        return haveOneName(groups) && !overlap(groups, [](std::size_t, const Part& part) {
                   return part.kind == otherKind || part.text.isEmpty() ? QString() : part.kind;
               });
    }

    /// A folder may also hold one day's post.
    bool shareFolder(const Group& groups) const
    {
        return complement(groups) && agreeInName(groups);
    }

    bool shareName(const Group& groups) const
    {
        const auto ownFolder = [this](std::size_t index, const Part& part) {
            const QString folder = folderOf(part);
            return mayBeOneName(folder, m_applicants[index].name) ? folder : QString();
        };
        return shareFolder(groups) && haveOneAddress(groups) && !conflict(groups, ownFolder);
    }

    const std::vector<Applicant>& m_applicants;
    QStringList m_nameKeys;
    std::vector<std::size_t> m_groupOf; ///< A group is known by the position of its first member.
    std::vector<Group> m_groups;
};

} // namespace

std::vector<std::vector<std::size_t>> groupIntoPeople(const std::vector<Applicant>& applicants)
{
    return Grouper(applicants).run();
}

QString wordingOf(const QString& text)
{
    QString letters = text;
    return letters.removeIf([](QChar each) { return !each.isLetterOrNumber(); });
}

} // namespace pairmark
