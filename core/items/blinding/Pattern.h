#pragma once

#include "core/base/Tr.h"

#include <QRegularExpression>

namespace pairmark::blinding {

inline QRegularExpression pattern(const QString& text)
{
    return QRegularExpression(text, QRegularExpression::UseUnicodePropertiesOption);
}

/// Titles that say nothing but someone's sex, and all titles.
inline const QString genderedTitle = u"(?:Mr|Mrs|Ms|Miss|Mx|Mme|Mlle|Herr|Frau|Sra?)"_s;
inline const QString anyTitle = u"(?:%1|Dr|Prof|Professor|Madame|Monsieur)"_s.arg(genderedTitle);

inline const QString namePlaceholder = u"[name]"_s;

} // namespace pairmark::blinding
