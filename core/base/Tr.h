#pragma once

#include <QCoreApplication>
#include <QString>

namespace pairmark {

// Lets the whole project write u"text"_s.
using namespace Qt::StringLiterals;

/// The one translation context: every sentence for the user goes through Tr::tr().
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(pairmark::Tr)
};

} // namespace pairmark
