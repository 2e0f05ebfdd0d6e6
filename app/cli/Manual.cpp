#include "app/cli/Outline.h"
#include "core/base/Tr.h"

#include <QCoreApplication>

namespace pairmark::cli {

namespace {

QString roff(QString text)
{
    // The zero-width character keeps a line that starts with a dot from being a request.
    return u"\\&"_s
           + text.replace(u'\\', u"\\e"_s).replace(u'-', u"\\-"_s).replace(u'\n', u"\n\\&"_s);
}

void describe(const Outline& command, QString usage, QStringList& lines)
{
    usage += u' ' + command.name;
    QStringList entries;
    for (const Outline::Parameter& parameter : command.parameters) {
        const QString names = parameter.names.join(u", ");
        if (!parameter.isOption()) {
            usage += (parameter.isRequired ? u" %1"_s : u" [%1]"_s).arg(names);
        }
        if (names != u"PROJECT") {
            entries << u".TP"_s
                    << u"\\fB%1\\fR \\fI%2\\fR"_s.arg(roff(names), roff(parameter.value))
                    << roff(parameter.help);
        }
    }
    lines << u".SS "_s + roff(usage.trimmed()) << roff(command.summary) << entries;
    if (!command.footer.isEmpty()) {
        lines << u".PP"_s << roff(command.footer);
    }
    for (const Outline& subcommand : command.subcommands) {
        describe(subcommand, usage, lines);
    }
}

} // namespace

QString manualOf(const Outline& program)
{
    QStringList lines{
        uR"(.TH PAIRMARK-CLI 1 "" "Pairmark %1")"_s.arg(QCoreApplication::applicationVersion()),
        u".SH NAME\npairmark-cli \\- score texts by comparing them in pairs"_s,
        u".SH SYNOPSIS\n\\fBpairmark\\-cli\\fR \\fICOMMAND\\fR [\\fIARGUMENT\\fR...]"_s,
        u".SH DESCRIPTION"_s,
        roff(program.summary),
        u".PP\n.nf"_s,
        roff(program.footer),
        u".fi\n.SH COMMANDS"_s};
    for (const Outline& command : program.subcommands) {
        describe(command, {}, lines);
    }
    lines
        << u".SH EXIT STATUS\n0 on success, 1 on failure, 2 for wrong usage, 3 if answers are missing, and 130 if interrupted."_s
        << u".SH SEE ALSO\n.BR pairmark (1)"_s;
    return lines.join(u'\n');
}

} // namespace pairmark::cli
