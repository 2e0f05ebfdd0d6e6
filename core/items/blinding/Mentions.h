#pragma once

#include <QSet>
#include <QStringList>

#include <vector>

namespace pairmark {

/// Finds one person in what others have written, in any letter case, order or accents.
class Mentions {
public:
    /// `otherNames` are of the people who may be mentioned too, and may share a part of a name.
    Mentions(const QStringList& names, const QStringList& otherNames = {});

    /// Replaces two or more parts of the name that stand together.
    QString withoutFullName(const QString& text, const QString& placeholder) const;

    /// Also a first name or a surname by itself, unless it is part of `subject`, the name of the
    /// person whom the text is about, or stands in another's full name. In a hasty note it counts
    /// even without a capital, unless it is an everyday word.
    enum class Writing { Careful, Hasty };
    QString withoutAnyPart(const QString& text, const QString& placeholder, const QString& subject,
                           Writing writing) const;

    /// For a writer's own text, where a surname may be anybody's unless the full name is there too.
    QString withoutPerson(const QString& text, const QString& placeholder) const;

private:
    QString replaced(QString text, const QString& placeholder, const QSet<QString>& loneParts,
                     Writing writing = Writing::Careful) const;

    QStringList m_unspacedNames;
    QSet<QString> m_parts;
    std::vector<QStringList> m_namesakes; ///< The words of each other name that shares a part.
};

} // namespace pairmark
