#include "core/rubric/import/RubricTable.h"

#include "core/base/Files.h"
#include "core/items/import/Table.h"
#include "core/rubric/import/LevelHeadings.h"

#include <QRegularExpression>

namespace pairmark {
namespace {

enum class Role { Name, Description, Low, High, Weight, Level };

Role roleOf(const QString& folded)
{
    static const std::array patterns{
        QRegularExpression(
            u"^(features?|criteri(on|a)( name)?|name|category|trait|dimension|skill|competency)$"_s),
        QRegularExpression(u"^(criteri(on|a) )?(description|definition|descriptor)$"_s),
        QRegularExpression(u"^low$"_s), QRegularExpression(u"^high$"_s),
        QRegularExpression(
            uR"(^(weight(ing)?|(max(imum)? )?(points|pts|marks)( possible)?|%)( ?\(?%\)?)?$)"_s)};
    return Role(std::ranges::find_if(
                    patterns, [&](const QRegularExpression& each) { return folded.contains(each); })
                - patterns.begin());
}

std::optional<double> weightIn(const QString& cell, const Table& table, const TableRow& row)
{
    // "1,000" could be one or a thousand.
    static const QRegularExpression form(
        uR"((?i)^(\d+(?:\.\d+|,\d{1,2})?(?:e[+-]\d\d)?) ?(%|pts?\.?|points?|marks?)?$)"_s);
    const QRegularExpressionMatch match =
        form.match(cell.normalized(QString::NormalizationForm_KC));
    if (!cell.isEmpty() && !match.hasMatch()) {
        throw table.errorAt(
            row, Tr::tr("“%1” is not a weight such as 2, 0.5 or 25%").arg(cell.left(40)));
    }
    return cell.isEmpty() ? std::nullopt
                          : std::optional(match.captured(1).replace(u',', u'.').toDouble());
}

Feature featureOf(const TableRow& row, const Table& table, const std::vector<Role>& roles,
                  const std::map<int, Level>& levels)
{
    Feature feature;
    QString others;
    for (qsizetype column = 0; column < row.cells.size(); ++column) {
        const QString& cell = row.cells[column];
        switch (roles[column]) {
        case Role::Name:
            feature.name = cell;
            break;
        case Role::Description:
            feature.description = cell;
            break;
        case Role::Low:
            feature.low = cell;
            break;
        case Role::High:
            feature.high = cell;
            break;
        case Role::Weight:
            feature.weight = weightIn(cell, table, row);
            break;
        case Role::Level:
            if (const auto level = levels.find(int(column)); level != levels.end()) {
                feature.levels.push_back({level->second.name, cell, level->second.worth});
                break;
            }
            others += cell.isEmpty() ? QString() : u" %1: %2"_s.arg(table.header[column], cell);
            break;
        }
    }
    feature.description = (feature.description + others).simplified();
    if (!feature.levels.empty() && !feature.weight) {
        feature.weight = std::ranges::max(feature.levels, {}, &Level::worth).worth;
    }
    if (feature.name.isEmpty()) {
        throw table.errorAt(row, Tr::tr("the feature has no name"));
    }
    return feature;
}

} // namespace

std::vector<Feature> readRubricTable(const QString& path, const QString& encoding, Monitor& monitor)
{
    const Table table = readTable(
        SourceFile::onDisk(path), {.encoding = encoding},
        [](const QString& name) { return roleOf(name) == Role::Name; }, monitor);
    std::vector<Role> roles;
    for (const QString& heading : table.header) {
        roles.push_back(roleOf(foldedName(heading)));
    }
    // A grid of levels often leaves its corner blank.
    if (table.header.front().isEmpty() && !std::ranges::contains(roles, Role::Name)) {
        roles.front() = Role::Name;
    }
    if (std::ranges::count(roles, Role::Name) != 1) {
        throw inputError(
            Tr::tr("%1 needs just one column of names, called “feature” or “criterion”; it has %2.")
                .arg(shownPath(path), quotedList(table.header)));
    }
    std::map<int, QString> others;
    for (int column = 0; column < table.header.size(); ++column) {
        if (roles[column] == Role::Level) {
            others[column] = table.header[column];
        }
    }
    const std::map<int, Level> levels = levelsNamedBy(others);
    if (levels.empty() && others.size() > 1) {
        monitor.notice(Tr::tr("The other columns join the descriptions. If they are levels, give "
                              "each its worth, as in “Meets (3)”."));
    }
    std::vector<Feature> features;
    for (const TableRow& row : table.rows) {
        if (foldedName(row.cells[std::ranges::find(roles, Role::Name) - roles.begin()])
            != u"total") {
            features.push_back(featureOf(row, table, roles, levels));
        }
    }
    return features;
}

} // namespace pairmark
