#include "app/cli/Command.h"
#include "core/base/Error.h"
#include "core/project/Project.h"
#include "core/workflow/Export.h"

#include <QMap>

namespace pairmark::cli {

void addExport(const Command& program)
{
    using workflow::TableKind;
    static const QMap<QString, TableKind> kinds{{u"scores"_s, TableKind::Scores},
                                                {u"rubric"_s, TableKind::Rubric},
                                                {u"correlations"_s, TableKind::Correlations},
                                                {u"biases"_s, TableKind::PositionBiases},
                                                {u"verdicts"_s, TableKind::Verdicts},
                                                {u"citations"_s, TableKind::Citations},
                                                {u"failures"_s, TableKind::Failures},
                                                {u"marks"_s, TableKind::Marks},
                                                {u"overrides"_s, TableKind::Overrides},
                                                {u"items"_s, TableKind::Items}};
    struct Arguments {
        QString project;
        QString table;
        bool isLong = false;
        std::optional<QString> scale;
        bool isLive = false;
        std::optional<QString> output;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command =
        program.subcommand("export", Tr::tr("Write a table as CSV or for Excel"));
    command.project(given->project);
    command.argument("TABLE", given->table, kinds.keys().join(u", "), kinds.keys());
    command.flag("--long", given->isLong,
                 Tr::tr("Scores with a row for each item and feature, and 95% limits"));
    command.option("--scale", "NAME", given->scale,
                   Tr::tr("An earlier frozen scale (default: the latest)"));
    command.flag("--live", given->isLive, Tr::tr("The live fit, even if there is a frozen scale"));
    command.option("-o,--output", "FILE", given->output,
                   Tr::tr("Write here, as a workbook if it ends in .xlsx"));

    command.onRun([given](Console& console) {
        if (given->isLong && kinds[given->table] != TableKind::Scores) {
            throw inputError(Tr::tr("Only the scores table has a long form."));
        }
        const workflow::TableChoice choice{given->isLong ? TableKind::LongScores
                                                         : kinds[given->table],
                                           given->scale.value_or(QString()), given->isLive};
        Project project(given->project, Project::Access::Read);
        if (const std::optional<QString> output = given->output; output && output != u"-") {
            workflow::exportTableTo(*output, project, choice, console);
        } else {
            console.write(workflow::exportTable(project, choice, console));
        }
    });
}

} // namespace pairmark::cli
