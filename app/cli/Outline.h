#pragma once

#include <QStringList>

#include <vector>

namespace pairmark::cli {

/// A command as it was declared, from which its manual page and its completions follow.
struct Outline {
    struct Parameter {
        QStringList names; ///< An option's start with a dash.
        QString value;     ///< What an option takes, if anything.
        QString help;
        bool isRequired = false;

        bool isOption() const { return names.value(0).startsWith(u'-'); }
    };

    QString name;
    QString summary;
    QString footer;
    std::vector<Parameter> parameters;
    std::vector<Outline> subcommands;
};

/// In roff.
QString manualOf(const Outline& program);

/// What may follow these words. With none, the shell offers files.
QStringList completionsAfter(const Outline& program, const QStringList& words, bool wantsOption);

} // namespace pairmark::cli
